//! Proves that a person can clear the runner's courses.
//!
//! A scout plays each seed. As each obstacle appears, it searches for a jump or a duck that still
//! works when every press and release is up to `MARGIN` frames early or late, that leaves time to
//! react, and that starts after the last move has ended. So no move depends on how another was
//! mistimed. Then the real game plays the plan again, mistimed in many ways.

use super::runner::{GAME, decimal, jump_arc};
use super::{begun, shapes};
use crate::common::Scratch;
use crate::common::player::Player;
use arcade::Rect;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;
use std::ops::Range;

/// 83 ms each way.
const MARGIN: i64 = 5;
/// A quarter of a second, from when an obstacle appears to the earliest press.
const REACTION: i64 = 15;
/// Long enough for a whole jump, even if the press is late and the release is early.
const HOLD: i64 = 27 + 2 * MARGIN;
/// Two minutes: the top speed comes after 100 seconds.
const COURSE_FRAMES: i64 = 7200;

/// The run starts in frame 1.
fn speed_in(frame: i64) -> f64 {
    (10 + ((frame - 1) / 600).min(10)) as f64
}

struct Move {
    key: &'static str,
    press: i64,
    release: i64,
}

/// The robot's boxes and its highest jump, measured from the game.
struct Body {
    standing: Rect,
    ducking: Rect,
    arc: Vec<f64>,
}

impl Body {
    fn measure() -> Body {
        let mut player = begun(GAME, &[]);
        Body {
            standing: shapes(&mut player, "area", "player")[0].rect,
            ducking: shapes(player.hold("down", 1), "area", "player")[0].rect,
            arc: jump_arc("space", 27),
        }
    }

    /// A move for an obstacle that has these boxes in these frames, and when it is surely over.
    fn search(&self, path: &[(i64, Rect)], earliest: i64) -> Option<(Move, i64)> {
        if path
            .iter()
            .any(|(_, obstacle)| obstacle.touches(self.ducking))
        {
            self.search_jump(path, earliest)
        } else {
            self.search_duck(path, earliest)
        }
    }

    fn search_duck(&self, path: &[(i64, Rect)], earliest: i64) -> Option<(Move, i64)> {
        let mut danger = path
            .iter()
            .filter(|(_, obstacle)| obstacle.touches(self.standing));
        let (first_frame, _) = danger.next()?;
        let (last_frame, _) = danger.next_back()?;
        let press = first_frame - MARGIN;
        let release = last_frame + 1 + MARGIN;
        if press - MARGIN < earliest {
            return None;
        }
        let duck = Move {
            key: "down",
            press,
            release,
        };
        Some((duck, release + MARGIN))
    }

    fn search_jump(&self, path: &[(i64, Rect)], earliest: i64) -> Option<(Move, i64)> {
        let (last_frame, _) = path.last()?;
        for press in earliest + MARGIN..*last_frame {
            let mut mistimed = press - MARGIN..=press + MARGIN;
            if mistimed.all(|real_press| self.jump_clears(path, real_press)) {
                let jump = Move {
                    key: "space",
                    press,
                    release: press + HOLD,
                };
                return Some((jump, press + MARGIN + self.arc.len() as i64));
            }
        }
        None
    }

    fn jump_clears(&self, path: &[(i64, Rect)], press: i64) -> bool {
        path.iter().all(|(frame, obstacle)| {
            let height = self.arc.get((frame - press) as usize).unwrap_or(&0.0);
            let body = Rect {
                y: self.standing.y - height,
                ..self.standing
            };
            !obstacle.touches(body)
        })
    }
}

/// The frames and words of a plan's events, each shifted by `error(move, is_release)`.
fn events(plan: &[Move], mut error: impl FnMut(usize, bool) -> i64) -> Vec<(i64, String)> {
    let mut events = Vec::new();
    for (index, one) in plan.iter().enumerate() {
        events.push((
            one.press + error(index, false),
            format!("press {}", one.key),
        ));
        events.push((
            one.release + error(index, true),
            format!("release {}", one.key),
        ));
    }
    events
}

/// An obstacle's box in each later frame, until it has left the screen.
fn path_after(mut frame: i64, mut obstacle: Rect) -> Vec<(i64, Rect)> {
    let mut path = Vec::new();
    loop {
        frame += 1;
        obstacle.x -= speed_in(frame);
        if obstacle.right() <= 0.0 {
            return path;
        }
        path.push((frame, obstacle));
    }
}

/// Plays a course, and notes each speed and kind of obstacle that it meets.
fn scout(seed: u64, body: &Body, met: &mut BTreeSet<(i32, String)>) -> Vec<Move> {
    let mut player = begun(GAME, &["--seed", &seed.to_string()]);
    let mut plan = Vec::new();
    let mut free_from = 0;
    loop {
        let past = player.0.frame as i64;
        let now = past + i64::from(player.number("next_in"));
        if now > COURSE_FRAMES {
            return plan;
        }
        let recent = &plan[plan.len().saturating_sub(4)..];
        for (frame, event) in events(recent, |_, _| 0) {
            if frame > past && frame <= now {
                player.step_to(frame as u64 - 1).send(&event);
            }
        }
        assert!(
            !player.step_to(now as u64).is("game_over"),
            "seed {seed}, frame {now}"
        );
        assert_eq!(decimal(&player, "speed"), speed_in(now));
        met.insert((
            player.number("speed"),
            player.cell("newest_kind").to_owned(),
        ));

        let newest = shapes(&mut player, "area", "obstacle").pop().unwrap();
        let path = path_after(now, newest.rect);
        let found = body.search(&path, free_from.max(now + REACTION));
        let (next, ended) = found
            .unwrap_or_else(|| panic!("seed {seed}: no fair way past the obstacle of frame {now}"));
        plan.push(next);
        free_from = ended;
    }
}

fn survives(seed: u64, plan: &[Move], error: impl FnMut(usize, bool) -> i64) -> bool {
    let mut replay = format!("seed {seed}\n1 press enter\n");
    for (frame, event) in events(plan, error) {
        replay += &format!("{frame} {event}\n");
    }
    let scratch = Scratch::new();
    let path = scratch.write("plan.replay", replay);
    let mut player = Player::with_flags(GAME, &["--replay", path.to_str().unwrap()]);
    // The score is the witness: a later press of Space would start a new run after a crash.
    player.step_to(COURSE_FRAMES as u64 + 1);
    i64::from(player.number("score") - 25 * player.number("coins")) == COURSE_FRAMES / 6
}

fn prove(seeds: Range<u64>) {
    let body = Body::measure();
    let mut met = BTreeSet::new();
    for seed in seeds {
        let plan = scout(seed, &body, &mut met);
        let sign = |is_late: bool| if is_late { MARGIN } else { -MARGIN };
        for late in [false, true] {
            assert!(survives(seed, &plan, |_, _| sign(late)), "seed {seed}");
            assert!(
                survives(seed, &plan, |index, _| sign((index % 2 == 0) == late)),
                "seed {seed}"
            );
            assert!(
                survives(seed, &plan, |_, is_release| sign(is_release == late)),
                "seed {seed}"
            );
        }
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        assert!(
            survives(seed, &plan, |_, _| random.random_range(-MARGIN..=MARGIN)),
            "seed {seed}"
        );
        assert!(
            !survives(seed, &plan, |_, _| 30),
            "half a second late must crash"
        );
    }
    // Three kinds at speed 10, four at 11, and all five at each speed from 12 to 20.
    assert_eq!(met.len(), 3 + 4 + 5 * 9, "{met:?}");
}

#[test]
fn a_person_can_clear_these_courses_at_every_speed() {
    prove(0..6);
}

#[test]
#[ignore = "slow: plays 200 courses nine times each"]
fn a_person_can_clear_many_more_courses_at_every_speed() {
    prove(6..206);
}

//! Counts a hundred obstacles and more, since a wrong chance does not show in a few.

use super::follow::{JUMP_X, ROCK_HEIGHT, SPEED, START_X};
use crate::judge::player::Player;
use crate::judge::verdict::Outcome;
use arcade::internal::{Message, message};
use std::ops::RangeInclusive;

const WAITS: RangeInclusive<i64> = 120..=179;
/// The count stops as soon as all looks fair. A right answer needs about 150, and almost never 900.
const MOST_OBSTACLES: usize = 1500;
const FEWEST_OBSTACLES: usize = 120;
/// How far from a half the share of towers may be.
const LEEWAY: f64 = 0.06;
/// An obstacle is at `JUMP_X` 71 frames after it appears.
const FRAMES_BEFORE_JUMP: i64 = 70;
/// This is less than that, so no obstacle is missed.
const FRAMES_BETWEEN_LOOKS: u64 = 65;

/// No wait is too short or too long.
pub fn leaves_time(game: &mut Player) -> Outcome {
    Survey::of_new_game(game)?;
    Ok(())
}

/// Also, the shortest and the longest wait both come, and each kind is like the toss of a coin.
pub fn is_fair(game: &mut Player) -> Outcome {
    let mut survey = Survey::of_new_game(game)?;
    while let Some(doubt) = survey.doubt() {
        if survey.are_towers.len() >= MOST_OBSTACLES {
            return Err(game.failure(doubt.expected, doubt.happened));
        }
        survey.meet_next(game)?;
    }
    Ok(())
}

#[derive(Default)]
struct Survey {
    /// The frame in which the newest obstacle was, or would have been, at `START_X`.
    newest_appeared: Option<i64>,
    waits: Vec<i64>,
    are_towers: Vec<bool>,
}

/// A way in which the obstacles do not look fair so far.
struct Doubt {
    expected: Message,
    happened: Message,
}

impl Survey {
    /// Starts the game again, and meets the fewest obstacles that can tell anything.
    fn of_new_game(game: &mut Player) -> Outcome<Survey> {
        game.restart()?;
        let mut survey = Survey::default();
        for _ in 0..FEWEST_OBSTACLES {
            survey.meet_next(game)?;
        }
        Ok(survey)
    }

    /// Plays until the robot has jumped for the next obstacle.
    fn meet_next(&mut self, game: &mut Player) -> Outcome {
        let appeared = wait_for_obstacle(game)?;
        if let Some(before) = self.newest_appeared {
            let wait = appeared - before;
            game.require(
                WAITS.contains(&wait),
                rule_of_waits(),
                message!("the wait for the newest one was {wait}.", wait),
            )?;
            self.waits.push(wait);
        }
        self.newest_appeared = Some(appeared);
        let height = game.number("newest_height")?;
        self.are_towers.push(height > ROCK_HEIGHT);

        let frames_to_jump = appeared + FRAMES_BEFORE_JUMP - game.frame as i64;
        game.skip(frames_to_jump.max(1) as u64)?;
        game.press("space");
        game.release("space");
        Ok(())
    }

    fn doubt(&self) -> Option<Doubt> {
        let count = self.are_towers.len();
        let is_about_half = |part: usize| (part as f64 / count as f64 - 0.5).abs() <= LEEWAY;

        let towers = self.are_towers.iter().filter(|tower| **tower).count();
        if !is_about_half(towers) {
            let rocks = count - towers;
            return Some(Doubt {
                expected: message!("there are about as many rocks as towers."),
                happened: message!("{rocks} rocks and {towers} towers came.", rocks, towers),
            });
        }

        let neighbours = self.are_towers.windows(2);
        let changes = neighbours.filter(|two| two[0] != two[1]).count();
        if !is_about_half(changes) {
            return Some(Doubt {
                expected: message!("a rock or a tower comes by chance, in no fixed order."),
                happened: message!(
                    "{count} obstacles came, and {changes} were not like the one before.",
                    count,
                    changes
                ),
            });
        }

        let shortest = *self.waits.iter().min()?;
        let longest = *self.waits.iter().max()?;
        if (shortest..=longest) != WAITS {
            return Some(Doubt {
                expected: message!("the waits are random, from 120 to 179 frames."),
                happened: message!(
                    "{count} obstacles came, and the waits were only {shortest} to {longest}.",
                    count,
                    shortest,
                    longest
                ),
            });
        }
        None
    }
}

/// Plays until there is an obstacle to jump, and gives the frame in which it appeared.
fn wait_for_obstacle(game: &mut Player) -> Outcome<i64> {
    for _ in 0..4 {
        game.skip(FRAMES_BETWEEN_LOOKS)?;
        let reason = message!("the robot jumps each obstacle in time.");
        game.expect_flag("game_over", false, reason)?;
        if let Some(x) = game.maybe("newest_x")?
            && x > JUMP_X
        {
            let distance = START_X - x.min(START_X).floor();
            let frames_since = (distance / SPEED) as i64;
            return Ok(game.frame as i64 - frames_since);
        }
    }
    Err(game.failure(rule_of_waits(), message!("none has come.")))
}

fn rule_of_waits() -> Message {
    message!("an obstacle comes 120 to 179 frames after the one before.")
}

//! What a check plays the learner's game with.

use super::{Kind, Moment, Outcome, Verdict, mishap};
use crate::build::Program;
use crate::exercise::Exercise;
use crate::pilot::{Pilot, Scene, Silence};
use arcade::Color;
use std::fmt::Display;
use std::time::{Duration, Instant};

/// The longest wait for one frame, and for a whole check.
const PATIENCE: Duration = Duration::from_secs(5);
const TIME_LIMIT: Duration = Duration::from_secs(40);
/// Sums done in another order, or in `f32`, may differ by this much.
const TOLERANCE: f64 = 0.01;

pub struct Player<'a> {
    /// 1, 2 or 3. Use it to vary the input too.
    pub seed: u64,
    exercise: &'a Exercise,
    program: &'a Program,
    pilot: Pilot,
    deadline: Instant,
}

/// Playing.
impl<'a> Player<'a> {
    pub(super) fn examine(
        exercise: &'a Exercise,
        program: &'a Program,
        seeds: &[u64],
        check: fn(&mut Player) -> Outcome,
    ) -> Outcome {
        let deadline = Instant::now() + TIME_LIMIT;
        for &seed in seeds {
            let pilot = start(program, seed)?;
            let mut player = Player {
                seed,
                exercise,
                program,
                pilot,
                deadline,
            };
            for name in &exercise.watches {
                player.text(name)?;
            }
            check(&mut player)?;
            player.look()?;
        }
        Ok(())
    }

    /// Starts the program again at frame 0, with `self.seed`.
    pub fn restart(&mut self) -> Outcome {
        self.pilot = start(self.program, self.seed)?;
        Ok(())
    }

    pub fn frame(&self) -> u64 {
        self.pilot.frame
    }

    /// Puts a key down for the next frame, and holds it. Names are a replay's: `"mouse-left"`.
    pub fn press(&mut self, key: &str) {
        self.pilot.send(&format!("press {key}"));
    }

    pub fn release(&mut self, key: &str) {
        self.pilot.send(&format!("release {key}"));
    }

    pub fn point_at(&mut self, x: f64, y: f64) {
        self.pilot
            .send(&format!("mouse {} {}", x.round() as i32, y.round() as i32));
    }

    /// Plays one frame with the key down, and lets go of it for the next.
    pub fn tap(&mut self, key: &str) -> Outcome {
        self.press(key);
        self.step()?;
        self.release(key);
        Ok(())
    }

    /// Plays one frame.
    pub fn step(&mut self) -> Outcome {
        self.skip(1)
    }

    /// Like `wait`, but quicker, and a game that gets stuck is placed less exactly.
    pub fn skip(&mut self, frames: u64) -> Outcome {
        if Instant::now() > self.deadline {
            let message = "Your game is too slow to check. Take out any `sleep`, and any loop that \
                runs very many times in each frame.";
            return Err(self.here(Verdict::new(Kind::Stuck, message)));
        }
        let (first, last) = (self.frame() + 1, self.frame() + frames);
        let when = || match frames {
            1 => format!("in frame {first}"),
            _ => format!("in one of frames {first} to {last}"),
        };
        if frames > 0 {
            self.pilot
                .step(frames)
                .map_err(|why| self.silent(why, &when()))?;
        }
        // A fault in `draw` must not pass just because a check reads only the watches.
        if (first..=last).any(|frame| frame % 60 == 1) {
            self.look()?;
        }
        Ok(())
    }

    pub fn wait(&mut self, frames: u64) -> Outcome {
        (0..frames).try_for_each(|_| self.step())
    }
}

/// Observing.
impl Player<'_> {
    /// A watched value as a trace shows it: empty for `None`.
    pub fn text(&self, name: &str) -> Outcome<String> {
        self.pilot.value(name).map(str::to_owned).ok_or_else(|| {
            let message = format!(
                "The check needs to see a value called \"{name}\", but your game does not watch it.\n\
                 Add a line like this to `fn watch`:  watch.value(\"{name}\", self.{name});"
            );
            Verdict::new(Kind::MissingWatch, message)
        })
    }

    pub fn number(&self, name: &str) -> Outcome<f64> {
        self.maybe(name)?
            .ok_or_else(|| self.failure(format!("a number in {name}"), "it is empty"))
    }

    /// A watched `Option` of a number.
    pub fn maybe(&self, name: &str) -> Outcome<Option<f64>> {
        let text = self.text(name)?;
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Some(number)),
            _ if text.is_empty() => Ok(None),
            _ => Err(self.failure(format!("a number in {name}"), format!("it is {text}"))),
        }
    }

    /// Two watched numbers: `pair("ball")` is `ball_x` and `ball_y`.
    pub fn pair(&self, name: &str) -> Outcome<(f64, f64)> {
        Ok((
            self.number(&format!("{name}_x"))?,
            self.number(&format!("{name}_y"))?,
        ))
    }

    pub fn flag(&self, name: &str) -> Outcome<bool> {
        let text = self.text(name)?;
        text.parse()
            .map_err(|_| self.failure(format!("true or false in {name}"), format!("it is {text}")))
    }

    /// The sounds that started in this frame. Their names are plain: `"Pop.wav"` is `"pop"`.
    pub fn sounds(&self) -> Vec<String> {
        let latest = self
            .pilot
            .sounds
            .iter()
            .rev()
            .take_while(|(frame, _)| *frame == self.frame());
        latest
            .map(|(_, name)| super::scene::plain_name(name))
            .collect()
    }

    pub fn music(&self) -> Option<String> {
        self.pilot.music.as_deref().map(super::scene::plain_name)
    }

    /// What this frame draws.
    pub fn look(&mut self) -> Outcome<Scene> {
        let when = format!("while drawing frame {}", self.frame());
        self.pilot.look().map_err(|why| self.silent(why, &when))
    }

    /// The colour that the player sees at a place, or `None` if that is outside the window.
    pub fn pixel(&mut self, x: f64, y: f64) -> Outcome<Option<Color>> {
        if !self.window().contains(x, y) {
            return Ok(None);
        }
        let when = format!("while drawing frame {}", self.frame());
        self.pilot
            .pixel(x as u32, y as u32)
            .map_err(|why| self.silent(why, &when))
    }

    pub fn window(&self) -> arcade::Rect {
        arcade::Rect::new(0, 0, self.pilot.size.0, self.pilot.size.1)
    }

    /// The game's program, for a check that needs its assets folder or flags of its own.
    pub fn program(&self) -> &Program {
        self.program
    }
}

/// Judging. Write `expected` and `happened` in a learner's words, with no full stop.
impl Player<'_> {
    pub fn failure(&self, expected: impl Display, happened: impl Display) -> Verdict {
        let heading = format!("At frame {}:", self.frame());
        self.here(Verdict::wrong(&heading, expected, happened))
    }

    pub fn require(&self, holds: bool, expected: impl Display, happened: impl Display) -> Outcome {
        if holds {
            Ok(())
        } else {
            Err(self.failure(expected, happened))
        }
    }

    /// Requires a watched number. `because` finishes "lives is 4, because ...".
    pub fn expect(&self, name: &str, wanted: f64, because: impl Display) -> Outcome {
        let found = self.number(name)?;
        if is_near(found, wanted) {
            return Ok(());
        }
        let expected = format!("{name} is {}, because {because}", rounded(wanted));
        Err(self.failure(expected, format!("{name} is {}", rounded(found))))
    }

    pub fn expect_pair(&self, name: &str, (x, y): (f64, f64), because: impl Display) -> Outcome {
        self.expect(&format!("{name}_x"), x, &because)?;
        self.expect(&format!("{name}_y"), y, &because)
    }

    pub fn expect_flag(&self, name: &str, wanted: bool, because: impl Display) -> Outcome {
        let expected = format!("{name} is {wanted}, because {because}");
        self.require(
            self.flag(name)? == wanted,
            expected,
            format!("{name} is {}", !wanted),
        )
    }

    fn here(&self, verdict: Verdict) -> Verdict {
        let (id, seed, frame) = (&self.exercise.id, self.seed, self.frame());
        let events: String = self
            .pilot
            .events
            .iter()
            .map(|event| format!("{event}\n"))
            .collect();
        // One frame more, so that stepping on from a pause shows a crash with the same input.
        let replay = format!("replay 1 {id}\nseed {seed}\n{events}end {}\n", frame + 1);
        Verdict {
            moment: Some(Moment { frame, replay }),
            ..verdict
        }
    }

    fn silent(&self, why: Silence, when: &str) -> Verdict {
        let mut verdict = self.here(match why {
            Silence::Stuck => mishap::stuck(when),
            Silence::Ended(errors) => {
                mishap::explain(&errors, when).unwrap_or_else(|| mishap::ended(when))
            }
        });
        // The frame that cannot be drawn cannot be shown either.
        if let Some(moment) = verdict.moment.as_mut().filter(|_| when.contains("drawing")) {
            moment.frame = moment.frame.saturating_sub(1);
        }
        verdict
    }
}

fn start(program: &Program, seed: u64) -> Outcome<Pilot> {
    let when = "before frame 1";
    let started = Pilot::start(
        program.confined().args(["--seed", &seed.to_string()]),
        PATIENCE,
    );
    started.map_err(|why| match why {
        Silence::Stuck => mishap::stuck(when),
        Silence::Ended(errors) => mishap::explain(&errors, when).unwrap_or_else(mishap::not_a_game),
    })
}

pub fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

/// A number that is fit to show: 6.05 for 6.050000000000001, and never -0.
pub fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

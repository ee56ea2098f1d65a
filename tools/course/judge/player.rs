//! What a check plays the learner's game with.

use super::answer::Answer;
use super::pilot::Pilot;
use super::scene::Scene;
use super::verdict::{Kind, Moment, Outcome, Setting, Stop, Verdict, When};
use crate::base::files;
use crate::compile::Program;
use arcade::Rect;
use std::fmt::Display;

/// Sums done in another order, or in `f32`, may differ by this much.
pub const TOLERANCE: f64 = 0.01;

/// An exercise's id, and the function that plays it.
pub type Bot = (&'static str, fn(&mut Player) -> Outcome);

pub struct Player<'a> {
    pub program: &'a Program,
    /// A bot's is 1, 2 or 3. Use it to vary the input too.
    pub seed: u64,
    pub frame: u64,
    pub window: Rect,
    /// The watches, sounds and music of this frame.
    pub state: Answer,
    setting: Setting,
    pilot: Pilot,
    unsent: String,
    /// All input so far, as the lines of a replay.
    events: String,
}

/// Playing.
impl<'a> Player<'a> {
    /// Starts the program, and waits for frame 0.
    pub fn start(program: &'a Program, seed: u64, setting: Setting) -> Outcome<Player<'a>> {
        let mut command = program.confined();
        command.args(["--seed", &seed.to_string()]);
        let mut player = Player {
            program,
            seed,
            frame: 0,
            window: Rect::default(),
            state: Answer::default(),
            pilot: Pilot::start(command.args(&setting.flags))?,
            setting,
            unsent: String::new(),
            events: String::new(),
        };
        player.state = player.ask("", When::Starting)?;
        player.window = player.state.window();
        Ok(player)
    }

    /// Starts the program again at frame 0, with `self.seed`.
    pub fn restart(&mut self) -> Outcome {
        *self = Player::start(self.program, self.seed, self.setting.clone())?;
        Ok(())
    }

    /// Gives the next frame an event, in a replay's words: `"press left"`, `"mouse 400 300"`.
    pub fn send(&mut self, event: &str) {
        self.unsent += &format!("{event}\n");
        self.events += &format!("{} {event}\n", self.frame + 1);
    }

    /// Puts a key down for the next frame, and holds it.
    pub fn press(&mut self, key: &str) {
        self.send(&format!("press {key}"));
    }

    pub fn release(&mut self, key: &str) {
        self.send(&format!("release {key}"));
    }

    pub fn point_at(&mut self, x: f64, y: f64) {
        self.send(&format!("mouse {} {}", x.round() as i32, y.round() as i32));
    }

    /// Plays one frame with the key down, and lets go of it for the next.
    pub fn tap(&mut self, key: &str) -> Outcome {
        self.press(key);
        self.step()?;
        self.release(key);
        Ok(())
    }

    pub fn step(&mut self) -> Outcome {
        self.skip(1)
    }

    /// Plays one frame or more, as quickly as one. A game that fails is placed less exactly.
    pub fn skip(&mut self, frames: u64) -> Outcome {
        let (first, last) = (self.frame + 1, self.frame + frames);
        let when = match frames {
            1 => When::Frame(first),
            _ => When::Between(first, last),
        };
        self.state = self.ask(&format!("step {frames}\n"), when)?;
        self.frame = last;
        if is_look_due(first, last) {
            self.drawing("look\n")?;
        }
        Ok(())
    }

    /// Sends ahead all that the check is going to ask, in order.
    pub fn send_ahead(&mut self, commands: String) {
        self.pilot.tell_all(commands);
    }

    /// Gives a command that makes the game draw.
    pub fn drawing(&mut self, command: &str) -> Outcome<Answer> {
        self.ask(command, When::Drawing(self.frame))
    }

    fn ask(&mut self, command: &str, when: When) -> Outcome<Answer> {
        self.unsent += command;
        self.pilot.tell(&self.unsent);
        self.unsent.clear();
        self.pilot.answer()?.map_err(|kind| match (kind, when) {
            (Kind::Ended, When::Starting) => self.verdict(Kind::NotAGame, when),
            (kind, _) => self.verdict(kind, when),
        })
    }
}

/// A fault in `draw` must not pass just because a check reads only the watches. So the game draws
/// once a second, whatever the check asks.
pub fn is_look_due(first: u64, last: u64) -> bool {
    (first - 1).div_ceil(60) != last.div_ceil(60)
}

/// Observing.
impl Player<'_> {
    /// A watched value as a trace shows it: empty for `None`.
    pub fn text(&self, name: &str) -> Outcome<&str> {
        self.state.value(name).ok_or_else(|| {
            let name = name.to_owned();
            Verdict::new(Kind::MissingWatch { name }, When::Frame(self.frame)).into()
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
        let x = self.number(&format!("{name}_x"))?;
        Ok((x, self.number(&format!("{name}_y"))?))
    }

    /// What this frame draws.
    pub fn look(&mut self) -> Outcome<Scene> {
        Ok(Scene::of(&self.drawing("look\n")?, self.window))
    }
}

/// Judging. Write `expected` and `happened` in a learner's words, with no full stop.
impl Player<'_> {
    pub fn failure(&self, expected: impl Display, happened: impl Display) -> Stop {
        self.verdict(Kind::wrong(expected, happened), When::Frame(self.frame))
    }

    pub fn require(&self, holds: bool, expected: impl Display, happened: impl Display) -> Outcome {
        match holds {
            true => Ok(()),
            false => Err(self.failure(expected, happened)),
        }
    }

    /// Requires a watched number. `because` finishes "lives is 4, because ...".
    pub fn expect(&self, name: &str, wanted: f64, because: impl Display) -> Outcome {
        let found = self.number(name)?;
        self.require(
            is_near(found, wanted),
            format_args!("{name} is {}, because {because}", rounded(wanted)),
            format_args!("{name} is {}", rounded(found)),
        )
    }

    pub fn expect_pair(&self, name: &str, (x, y): (f64, f64), because: impl Display) -> Outcome {
        self.expect(&format!("{name}_x"), x, &because)?;
        self.expect(&format!("{name}_y"), y, &because)
    }

    pub fn expect_flag(&self, name: &str, wanted: bool, because: impl Display) -> Outcome {
        let found = self.text(name)?;
        self.require(
            found.parse() == Ok(wanted),
            format_args!("{name} is {wanted}, because {because}"),
            format_args!("{name} is {found}"),
        )
    }

    fn verdict(&self, kind: Kind, when: When) -> Stop {
        let Setting { changes, note, .. } = &self.setting;
        // A replay plays the learner's own file, so it cannot show a game that the check changed.
        let can_be_shown = when != When::Starting && changes.is_empty() && note.is_empty();
        let moment = can_be_shown.then(|| Moment {
            // The frame that cannot be drawn cannot be shown either.
            frame: (self.frame).saturating_sub(matches!(when, When::Drawing(_)).into()),
            replay: self.replay(),
        });
        Stop::from(Verdict {
            kind,
            when,
            setting: self.setting.clone(),
            moment,
        })
    }

    fn replay(&self) -> String {
        let name = files::stem(&self.program.path);
        let is_new =
            |event: &str| matches!(event.split(' ').nth(1), Some("type" | "wheel" | "tune"));
        let version = 1 + u8::from(self.events.lines().any(is_new));
        let mut text = format!("replay {version} {name}\nseed {}\n", self.seed);
        for flag in (self.setting.flags).chunk_by(|_, next| !next.starts_with("--")) {
            let flag = flag.join(" ").replacen('=', " ", 1);
            let (name, value) = flag.split_once(' ').unwrap_or((&flag, "true"));
            text += &format!("option {} {value}\n", name.trim_start_matches('-'));
        }
        // One frame more, so that stepping on from a pause shows a crash with the same input.
        format!("{text}{}end {}\n", self.events, self.frame + 1)
    }
}

pub fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

/// A number that is fit to show: 6.05 for 6.050000000000001, and never -0.
pub fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

//! What a check plays the learner's game with.

use super::answer::Answer;
use super::describe::{excerpt, rounded};
use super::launch::start_in_lockstep;
use super::lockstep::Lockstep;
use super::scene::Scene;
use super::verdict::{Kind, Moment, Outcome, Setting, Stop, Verdict, When};
use crate::base::files;
use crate::compile::Program;
use arcade::Rect;
use arcade::internal::{Message, message};

/// Sums done in another order, or in `f32`, may differ by this much.
pub const TOLERANCE: f64 = 0.01;
const FRAMES_PER_SECOND: u64 = 60;

/// A place or a speed.
#[derive(Clone, Copy, PartialEq)]
pub struct Pair {
    pub x: f64,
    pub y: f64,
}

pub struct Player<'a> {
    pub program: &'a Program,
    /// A bot's is 1, 2 or 3. Use it to vary the input too.
    pub seed: u64,
    pub frame: u64,
    pub window: Rect,
    /// The watches, sounds and music of this frame.
    pub state: Answer,
    setting: Setting,
    game: Box<dyn Lockstep>,
    /// Input that goes to the game with the next command.
    unsent: String,
    /// All input so far, as the lines of a replay.
    events: String,
}

/// Playing.
impl<'a> Player<'a> {
    /// Starts the program, and waits for frame 0.
    pub fn start(program: &'a Program, seed: u64, setting: Setting) -> Outcome<Player<'a>> {
        let mut flags = vec!["--seed".to_owned(), seed.to_string()];
        flags.extend_from_slice(&setting.flags);
        let mut player = Player {
            program,
            seed,
            frame: 0,
            window: Rect::default(),
            state: Answer::default(),
            setting,
            game: start_in_lockstep(program, &flags)?,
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
        let first = self.frame + 1;
        let last = self.frame + frames;
        let when = if frames == 1 {
            When::Frame(first)
        } else {
            When::Between { first, last }
        };
        self.state = self.ask(&format!("step {frames}\n"), when)?;
        self.frame = last;
        if is_look_due(first, last) {
            self.ask_about_drawing("look\n")?;
        }
        Ok(())
    }

    /// Sends ahead all that the check is going to ask, in order.
    pub fn send_ahead(&mut self, commands: String) {
        self.game.send_all(commands);
    }

    /// Gives a command that makes the game draw.
    pub fn ask_about_drawing(&mut self, command: &str) -> Outcome<Answer> {
        self.ask(command, When::Drawing(self.frame))
    }

    /// Gives a PNG of this frame, if the game is in the interpreter.
    #[cfg(feature = "teacher")]
    pub fn screenshot(&mut self) -> Outcome<Option<Vec<u8>>> {
        self.ask_about_drawing("screenshot frame.png\n")?;
        Ok(self.game.take_file("frame.png"))
    }

    fn ask(&mut self, command: &str, when: When) -> Outcome<Answer> {
        self.unsent += command;
        self.game.send(&self.unsent);
        self.unsent.clear();
        match self.game.reply()? {
            Ok(answer) => Ok(answer),
            Err(Kind::Ended) if when == When::Starting => Err(self.stop_at(Kind::NotAGame, when)),
            Err(kind) => Err(self.stop_at(kind, when)),
        }
    }
}

/// A fault in `draw` must not pass just because a check reads only the watches. So the game draws
/// once a second, whatever the check asks. Does a new second begin in these frames?
pub fn is_look_due(first: u64, last: u64) -> bool {
    let second_before = (first - 1).div_ceil(FRAMES_PER_SECOND);
    second_before != last.div_ceil(FRAMES_PER_SECOND)
}

/// Observing.
impl Player<'_> {
    /// A watched value as a trace shows it: empty for `None`.
    pub fn text(&self, name: &str) -> Outcome<&str> {
        let value = self.state.value(name);
        value.ok_or_else(|| self.missing_watch(name))
    }

    pub fn number(&self, name: &str) -> Outcome<f64> {
        match self.maybe(name)? {
            Some(number) => Ok(number),
            None => Err(self
                .failure(
                    message!("{name} is a number.", name),
                    message!("{name} is empty.", name),
                )
                .about_value(name)),
        }
    }

    /// A watched `Option` of a number.
    pub fn maybe(&self, name: &str) -> Outcome<Option<f64>> {
        let value = self.text(name)?;
        if value.is_empty() {
            return Ok(None);
        }
        match value.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Some(number)),
            _ => Err(self
                .failure(
                    message!("{name} is a number.", name),
                    message!("{name} is {value}.", name, value = excerpt(value, "")),
                )
                .about_value(name)),
        }
    }

    /// Two watched numbers: `pair("ball")` is `ball_x` and `ball_y`.
    pub fn pair(&self, name: &str) -> Outcome<Pair> {
        Ok(Pair {
            x: self.number(&format!("{name}_x"))?,
            y: self.number(&format!("{name}_y"))?,
        })
    }

    /// What this frame draws.
    pub fn look(&mut self) -> Outcome<Scene> {
        let answer = self.ask_about_drawing("look\n")?;
        Ok(Scene::of(&answer, self.window))
    }
}

/// Judging. Each message is a sentence that starts with a small letter.
impl Player<'_> {
    pub fn require(&self, holds: bool, expected: Message, happened: Message) -> Outcome {
        if holds {
            return Ok(());
        }
        Err(self.failure(expected, happened))
    }

    pub fn require_watches(&self, names: &[String]) -> Outcome {
        for name in names {
            self.text(name)?;
        }
        Ok(())
    }

    /// Requires a watched number to be `wanted`.
    pub fn expect(&self, name: &str, wanted: f64, reason: Message) -> Outcome {
        let found = self.number(name)?;
        if is_near(found, wanted) {
            return Ok(());
        }
        Err(self
            .failure_because(
                message!("{name} is {value}.", name, value = rounded(wanted)),
                message!("{name} is {value}.", name, value = rounded(found)),
                reason,
            )
            .about_value(name))
    }

    pub fn expect_pair(&self, name: &str, wanted: Pair, reason: Message) -> Outcome {
        self.expect(&format!("{name}_x"), wanted.x, reason.clone())?;
        self.expect(&format!("{name}_y"), wanted.y, reason)
    }

    pub fn expect_flag(&self, name: &str, wanted: bool, reason: Message) -> Outcome {
        let found = self.text(name)?;
        if found.parse() == Ok(wanted) {
            return Ok(());
        }
        Err(self
            .failure_because(
                message!("{name} is {value}.", name, value = wanted.to_string()),
                message!("{name} is {value}.", name, value = excerpt(found, "")),
                reason,
            )
            .about_value(name))
    }

    pub fn failure(&self, expected: Message, happened: Message) -> Stop {
        self.stop_at(Kind::wrong(expected, happened), When::Frame(self.frame))
    }

    pub fn failure_because(&self, expected: Message, happened: Message, reason: Message) -> Stop {
        let kind = Kind::wrong_because(expected, happened, reason);
        self.stop_at(kind, When::Frame(self.frame))
    }

    /// It has no replay, since no frame would show what is missing.
    pub fn missing_watch(&self, name: &str) -> Stop {
        let name = name.to_owned();
        Verdict::new(Kind::MissingWatch { name }, When::Frame(self.frame)).into()
    }

    fn stop_at(&self, kind: Kind, when: When) -> Stop {
        Stop::from(Verdict {
            setting: self.setting.clone(),
            moment: self.moment(when),
            ..Verdict::new(kind, when)
        })
    }

    fn moment(&self, when: When) -> Option<Moment> {
        // A replay plays the learner's own file, so it cannot show a game that the check changed.
        if !self.setting.changes.is_empty() || self.setting.note.is_some() {
            return None;
        }
        let frame = match when {
            When::Starting => return None,
            // The frame that cannot be drawn cannot be shown either.
            When::Drawing(_) => self.frame.saturating_sub(1),
            _ => self.frame,
        };
        let replay = self.replay();
        Some(Moment {
            frame,
            replay,
            value: None,
        })
    }

    fn replay(&self) -> String {
        let needs_version_2 = self.events.lines().any(is_event_of_version_2);
        let version = if needs_version_2 { 2 } else { 1 };
        let name = files::stem(&self.program.path);
        let mut text = format!("replay {version} {name}\nseed {}\n", self.seed);
        text += &option_lines(&self.setting.flags);
        text += &self.events;
        // One frame more, so that stepping on from a pause shows a crash with the same input.
        text += &format!("end {}\n", self.frame + 1);
        text
    }
}

fn is_event_of_version_2(line: &str) -> bool {
    matches!(line.split(' ').nth(1), Some("type" | "wheel" | "tune"))
}

/// A replay's words for some flags: `--sprites 9` becomes `option sprites 9`.
fn option_lines(flags: &[String]) -> String {
    let mut lines = String::new();
    for flag_and_value in flags.chunk_by(|_, next| !next.starts_with("--")) {
        let words = flag_and_value.join(" ").replacen('=', " ", 1);
        let (flag, value) = words.split_once(' ').unwrap_or((&words, "true"));
        lines += &format!("option {} {value}\n", flag.trim_start_matches('-'));
    }
    lines
}

pub fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
}

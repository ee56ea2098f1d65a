//! `--lockstep`: another program plays the game frame by frame, as `docs/lockstep.md` describes.

pub mod answer;
mod look;
mod trial;

use super::crash::Panic;
use super::session::Session;
use crate::formats::replay::parse_event;
use crate::platform::program;
use crate::values::input::Event;
use crate::values::message::{Message, explain, label, message};
use crate::values::words::at_place;
use answer::{Answer, show};
use anyhow::{Error, Result, bail};
use std::fmt::{self, Display};

/// The error of a command, with the number of its line. That means nothing to the game's author,
/// so a `fault` line leaves it out.
#[derive(Debug)]
struct FailedCommand {
    line: usize,
    error: Error,
}

impl Display for FailedCommand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let place = label!("at line {line} of standard input", line = self.line);
        let problem = Message::verbatim(explain(&self.error));
        at_place(&place.to_string(), problem).fmt(out)
    }
}

impl std::error::Error for FailedCommand {}

/// Known even if the rest of the command line cannot be read.
pub fn is_asked_for() -> bool {
    let words = program::words();
    words
        .iter()
        .any(|word| word == "--lockstep" || word == "--lockstep=true")
}

/// Written as it stands, since an overflow leaves no room to put a line together.
pub const OVERFLOW_LINE: &str = "\n@@fault\toverflow\n";

pub fn report_panic(panic: &Panic) {
    report_fault(&["panic", &panic.message, &panic.place]);
}

pub fn report_error(error: &Error) {
    let error = match error.downcast_ref::<FailedCommand>() {
        Some(command) => &command.error,
        None => error,
    };
    report_fault(&["error", &explain(error)]);
}

fn report_fault(fields: &[&str]) {
    let mut answer = Answer::default();
    answer.line("fault", fields);
    answer.send();
}

pub fn play(session: &mut Session) -> Result<()> {
    session.begin()?;
    let mut lockstep = Lockstep {
        session,
        waiting: Vec::new(),
        painted: Vec::new(),
        answer: Answer::default(),
    };
    lockstep.describe_start();
    if !lockstep.finish_answer() {
        return Ok(());
    }
    for (command, line) in program::input_lines().zip(1..) {
        let has_answer = lockstep
            .obey(&command?)
            .map_err(|error| FailedCommand { line, error })?;
        if has_answer && !lockstep.finish_answer() {
            break;
        }
    }
    Ok(())
}

struct Lockstep<'a> {
    session: &'a mut Session,
    /// Input for the next step.
    waiting: Vec<Event>,
    /// The pictures and fonts that a trial has painted without an error.
    painted: Vec<String>,
    answer: Answer,
}

impl Lockstep<'_> {
    fn describe_start(&mut self) {
        let game = &self.session.game_info;
        self.answer
            .line("size", &[&game.width.to_string(), &game.height.to_string()]);
        describe_state(self.session, &mut self.answer);
    }

    /// Sends it. False if the game is over, or the other program has gone.
    fn finish_answer(&mut self) -> bool {
        self.answer.line("done", &[]);
        self.answer.send() && !self.session.is_over()
    }

    /// True if the command has an answer. Input has none: it waits for the next step.
    fn obey(&mut self, command: &str) -> Result<bool> {
        let words: Vec<&str> = command.split_whitespace().take(4).collect();
        match words[..] {
            [] => return Ok(false),
            ["step"] => self.step(1)?,
            ["step", count] => self.step(whole_number(count)?)?,
            ["look"] => look::describe_drawing(self.session, &mut self.answer)?,
            ["trial", every, ..] => {
                let (_, replay) = command.split_once('\t').unwrap_or_default();
                let every = whole_number(every)? as u64;
                trial::play(
                    replay,
                    every,
                    self.session,
                    &mut self.painted,
                    &mut self.answer,
                )?;
            }
            ["pixel", x, y] => self.describe_pixel(whole_number(x)?, whole_number(y)?)?,
            ["screenshot", _, ..] => {
                let file = command.trim()["screenshot".len()..].trim();
                self.session.save_screenshot(file.as_ref())?;
            }
            _ => {
                let event = parse_event(command)?;
                if self.session.game_info.sees(&event) {
                    self.waiting.push(event);
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn step(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            if self.session.is_over() {
                break;
            }
            let timeline = &mut self.session.timeline;
            let effects = timeline.step(|_| std::mem::take(&mut self.waiting))?;
            let frame = timeline.frame();
            self.session.play_sounds(&effects)?;
            for sound in &effects.sounds {
                self.answer.line("sound", &[&frame.to_string(), sound]);
            }
        }
        describe_state(self.session, &mut self.answer);
        Ok(())
    }

    fn describe_pixel(&mut self, x: usize, y: usize) -> Result<()> {
        self.session.draw()?;
        let picture = &self.session.picture;
        if x >= picture.width || y >= picture.height {
            bail!(message!("({x}, {y}) is not on the screen.", x, y));
        }
        let rgba = picture.pixels[y * picture.width + x].rotate_left(8);
        self.answer.line("pixel", &[&format!("{rgba:08x}")]);
        Ok(())
    }
}

fn whole_number(word: &str) -> Result<usize, Message> {
    word.parse()
        .map_err(|_| message!("\"{word}\" is not a whole number.", word))
}

fn describe_state(session: &Session, answer: &mut Answer) {
    let now = session.timeline.now();
    answer.line("frame", &[&now.frame().to_string()]);
    answer.values(&now.watch());
    let world = now.world();
    if let Some(music) = &world.music {
        answer.line("music", &[music]);
    }
    if world.volume != 1.0 || world.music_volume != 1.0 {
        answer.line("volume", &[&show(world.volume), &show(world.music_volume)]);
    }
    for entry in &world.saved.entries {
        answer.line("saved", &[&entry.name, &entry.value]);
    }
    for slider in world.asked_for.sliders.borrow().iter() {
        let value = show(slider.value_in(world));
        answer.line(
            "tune",
            &[&slider.word, &value, &show(slider.low), &show(slider.high)],
        );
    }
    if world.wants_text.get() {
        answer.line("typing", &[]);
    }
    if world.has_quit {
        answer.line("quit", &[]);
    }
}

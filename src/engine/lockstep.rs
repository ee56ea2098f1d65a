//! `--lockstep`: another program plays the game frame by frame, as `docs/lockstep.md` describes.

mod answer;
mod look;
mod trial;

use super::crash::Panic;
use super::session::Session;
use crate::formats::replay::parse_event;
use crate::formats::trace::DECIMAL_PLACES;
use crate::platform::program;
use crate::values::input::Event;
use answer::{Answer, show};
use anyhow::{Context, Error, Result};
use std::fmt::{self, Display};

/// Where an error arose. It means nothing to the game's author, so a `fault` line leaves it out.
#[derive(Debug)]
struct InputLine(usize);

impl Display for InputLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "at line {} of standard input", self.0)
    }
}

/// Known even if the rest of the command line cannot be read.
pub fn is_asked_for() -> bool {
    let words = program::words();
    (words.iter()).any(|word| word == "--lockstep" || word == "--lockstep=true")
}

/// Written as it stands, since an overflow leaves no room to put a line together.
pub const OVERFLOW_LINE: &str = "\n@@fault\toverflow\n";

pub fn report_panic(panic: &Panic) {
    report_fault(&["panic", &panic.message, &panic.place]);
}

pub fn report_error(error: &Error) {
    let causes = error.chain().skip(usize::from(error.is::<InputLine>()));
    let causes: Vec<String> = causes.map(ToString::to_string).collect();
    report_fault(&["error", &causes.join(": ")]);
}

fn report_fault(fields: &[&str]) {
    let mut answer = Answer::default();
    answer.line("fault", fields);
    answer.send();
}

pub fn play(session: &mut Session) -> Result<()> {
    session.begin()?;
    let mut answer = Answer::default();
    let (mut waiting, mut painted) = (Vec::new(), Vec::new());
    answer.line(
        "size",
        &[
            &session.blueprint.width.to_string(),
            &session.blueprint.height.to_string(),
        ],
    );
    describe_state(session, &mut answer);
    let mut lines = program::input().lines().zip(1..);
    loop {
        answer.line("done", &[]);
        if !answer.send() || session.is_over() {
            return Ok(());
        }
        // Input gets no answer: it waits for the next step.
        loop {
            let Some((line, number)) = lines.next() else {
                return Ok(());
            };
            let answered = obey(&line?, session, &mut waiting, &mut painted, &mut answer);
            if answered.context(InputLine(number))? {
                break;
            }
        }
    }
}

/// True if the command has an answer.
fn obey(
    line: &str,
    session: &mut Session,
    waiting: &mut Vec<Event>,
    painted: &mut Vec<String>,
    answer: &mut Answer,
) -> Result<bool> {
    let words: Vec<&str> = line.split_whitespace().take(4).collect();
    let whole = |word: &str| {
        word.parse::<usize>()
            .with_context(|| format!("\"{word}\" is not a whole number"))
    };
    match words[..] {
        [] => return Ok(false),
        ["step"] => step(session, 1, waiting, answer)?,
        ["step", count] => step(session, whole(count)?, waiting, answer)?,
        ["look"] => look::describe_drawing(session, answer)?,
        ["trial", every, ..] => {
            let replay = line.split_once('\t').unwrap_or_default().1;
            trial::play(replay, whole(every)? as u64, session, painted, answer)?
        }
        ["pixel", x, y] => {
            session.draw()?;
            let (x, y, picture) = (whole(x)?, whole(y)?, &session.picture);
            anyhow::ensure!(
                x < picture.width && y < picture.height,
                "({x}, {y}) is not on the screen"
            );
            answer.line(
                "pixel",
                &[&format!(
                    "{:08x}",
                    picture.pixels[y * picture.width + x].rotate_left(8)
                )],
            );
        }
        ["screenshot", _, ..] => {
            session.save_screenshot(line.trim()["screenshot".len()..].trim().as_ref())?
        }
        _ => {
            let event = parse_event(line).map_err(Error::msg)?;
            waiting.extend(session.blueprint.sees(&event).then_some(event));
            return Ok(false);
        }
    }
    Ok(true)
}

fn step(
    session: &mut Session,
    count: usize,
    waiting: &mut Vec<Event>,
    answer: &mut Answer,
) -> Result<()> {
    for _ in 0..count {
        if session.is_over() {
            break;
        }
        let effects = session.timeline.step(|_| std::mem::take(waiting))?;
        session.play_sounds(&effects)?;
        for sound in &effects.sounds {
            answer.line("sound", &[&session.timeline.frame().to_string(), sound]);
        }
    }
    describe_state(session, answer);
    Ok(())
}

fn describe_state(session: &Session, answer: &mut Answer) {
    let now = session.timeline.now();
    answer.line("frame", &[&now.frame().to_string()]);
    for (name, value) in &now.watch().values {
        answer.line("value", &[name, &value.show(DECIMAL_PLACES)]);
    }
    let world = now.world();
    if let Some(music) = &world.music {
        answer.line("music", &[music]);
    }
    if (world.volume, world.music_volume) != (1.0, 1.0) {
        answer.line("volume", &[&show(world.volume), &show(world.music_volume)]);
    }
    for entry in &world.saved.0 {
        answer.line("saved", &[&entry.0, &entry.1]);
    }
    for knob in world.habits.knobs.borrow().iter() {
        let [value, low, high] = [knob.value_in(world), knob.low, knob.high].map(show);
        answer.line("tune", &[&knob.word, &value, &low, &high]);
    }
    for (kind, is_so) in [("typing", world.wants_text.get()), ("quit", world.has_quit)] {
        if is_so {
            answer.line(kind, &[]);
        }
    }
}

//! Judges a program by playing it. Nothing here prints.

mod answer;
mod bare;
mod checks;
mod mishap;
mod pilot;
mod player;
pub mod record;
mod scene;
pub mod shake;
mod spy;
pub mod together;
mod twin;
mod verdict;

use crate::compile::{Built, Compiler, Program};
use crate::model::exercise::Exercise;
use anyhow::{Result, bail};
use player::Player;
pub use twin::wander::Wander;
pub use verdict::{Kind, Verdict};
use verdict::{Outcome, Setting, Stop, When};

/// A bot plays once with each, so that it tests rules and not luck.
const SEEDS: [u64; 3] = [1, 2, 3];

/// Always ends, whatever the program does. An `Err` is the fault of the machine or the course, and
/// never the learner's.
pub fn judge(compiler: &Compiler, exercise: &Exercise, program: &Program) -> Result<Verdict> {
    judge_with(2 * together::cores(), compiler, exercise, program)
}

/// Plays so many games of the check at once. With 1, it does the least work, which suits a caller
/// that judges many programs side by side.
pub fn judge_with(
    threads: usize,
    compiler: &Compiler,
    exercise: &Exercise,
    program: &Program,
) -> Result<Verdict> {
    let id = if exercise.is_added() {
        ""
    } else {
        &exercise.id
    };
    if id == checks::keep_plus::REFUSING {
        return verdict_of(checks::keep_plus::refuses_hopeless_rooms(program));
    }
    let rounds = exercise.check()?;
    let bot = checks::BOTS.concat().into_iter().find(|it| it.0 == id);
    let watcher = checks::BARE.iter().find(|it| it.0 == id);
    if rounds.is_empty() && bot.is_none() && watcher.is_none() {
        let place = exercise.place();
        bail!("{place} has no `== check`. docs/writing-checks.md says how to write one.");
    }
    let play = || {
        if !exercise.is_added() {
            checks::testing::examine(compiler, exercise, program)?;
        }
        if !rounds.is_empty() {
            twin::play(compiler, exercise, program, &rounds, threads)?;
        }
        if let Some((_, bot)) = bot {
            together::side_by_side(&SEEDS, threads, |seed| {
                let mut game = Player::start(program, *seed, Setting::default())?;
                for name in &exercise.watches {
                    game.text(name)?;
                }
                bot(&mut game)?;
                game.look().map(drop)
            })?;
        }
        watcher.map_or(Ok(()), |(_, watcher)| {
            watcher(&bare::with_spy(compiler, program)?)
        })
    };
    verdict_of(play())
}

/// Builds one of an exercise's own programs, such as its starter or a wrong answer.
pub fn build(compiler: &Compiler, exercise: &Exercise, source: &str) -> Result<Built> {
    let no_assets = compiler.course.target().join("no-assets");
    compiler.compile_files(&exercise.id, &exercise.files_of(source), &no_assets)
}

/// Saves a frame from one second into any game, after the usual ways past a title screen.
pub fn photograph(program: &Program) -> Result<(Verdict, Option<Vec<u8>>)> {
    let png = program.picture_file();
    let verdict = verdict_of(Player::start(program, 1, Setting::default()).and_then(
        |mut game| {
            game.point_at(game.window.center_x(), game.window.center_y());
            for key in ["enter", "space", "mouse-left"] {
                game.press(key);
                game.skip(5)?;
                game.release(key);
            }
            game.skip(45)?;
            game.drawing(&format!("screenshot {}\n", png.display()))
                .map(drop)
        },
    ))?;
    Ok((verdict, program.take_picture()))
}

/// A PNG of the frame that a verdict is about, if it has one.
pub fn failing_frame(program: &Program, verdict: &Verdict) -> Option<Vec<u8>> {
    let moment = verdict.moment.as_ref()?;
    std::fs::write(program.scratch().join("failure.replay"), &moment.replay).ok()?;
    let setting = Setting {
        flags: ["--replay", "failure.replay"].map(String::from).into(),
        ..Setting::default()
    };
    let seed = moment
        .replay
        .lines()
        .find_map(|line| line.strip_prefix("seed ")?.parse().ok())?;
    let mut game = Player::start(program, seed, setting).ok()?;
    game.skip(moment.frame).ok()?;
    game.drawing(&format!(
        "screenshot {}\n",
        program.picture_file().display()
    ))
    .ok()?;
    drop(game);
    program.take_picture()
}

fn verdict_of(outcome: Outcome) -> Result<Verdict> {
    match outcome {
        Ok(()) => Ok(Verdict::new(Kind::Passed, When::Running)),
        Err(Stop::NotYet(verdict)) => Ok(*verdict),
        Err(Stop::Fault(error)) => Err(error),
    }
}

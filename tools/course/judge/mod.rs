//! Judges a program by playing it. Nothing here prints.

mod answer;
#[cfg(feature = "teacher")]
mod at_home;
mod bare;
#[cfg(feature = "teacher")]
mod cause;
mod checks;
#[cfg(feature = "teacher")]
mod class_compilers;
mod compare;
pub mod describe;
mod ending;
#[cfg(feature = "teacher")]
mod interpreted;
mod launch;
mod lockstep;
#[cfg(feature = "teacher")]
pub mod own_tests;
mod panicked_line;
pub mod parallel;
mod player;
mod process;
pub mod proof;
pub mod record;
mod scene;
#[cfg(feature = "teacher")]
mod screenshot;
pub mod shake;
mod spy;
mod terminal_layout;
mod verdict;
pub mod wording;

#[cfg(feature = "teacher")]
pub use at_home::may_pass_at_home;
#[cfg(feature = "teacher")]
pub use class_compilers::{ClassCompilers, calls_sdl};
pub use compare::recordings::Recordings;
pub use panicked_line::panicked_line;
#[cfg(feature = "teacher")]
pub use screenshot::{failing_frame, photograph};
#[cfg(feature = "teacher")]
pub use verdict::When;
pub use verdict::{Kind, Verdict};

use crate::compile::{Built, Compiler, Program};
use crate::model::exercise::Exercise;
use anyhow::{Result, anyhow};
use arcade::internal::message;
use checks::{Bot, Check};
use player::Player;
use verdict::{Outcome, Setting, Stop};

/// A bot plays once with each, so that it tests rules and not luck.
const SEEDS: [u64; 3] = [1, 2, 3];

/// Always ends, whatever the program does. An `Err` is the fault of the machine or the course, and
/// never the learner's.
pub fn judge(compiler: &Compiler, exercise: &Exercise, program: &Program) -> Result<Verdict> {
    judge_with(2 * parallel::cores(), compiler, exercise, program)
}

/// Plays so many games of the check at once. With 1, it does the least work, which suits a caller
/// that judges many programs side by side.
pub fn judge_with(
    threads: usize,
    compiler: &Compiler,
    exercise: &Exercise,
    program: &Program,
) -> Result<Verdict> {
    // It gets one thread. On a teacher's computer, the other processors are for the classmates.
    #[cfg(feature = "teacher")]
    if program.is_wasm {
        let play = || run_checks(1, compiler, exercise, program);
        let mut verdict = Verdict::from_outcome(crate::runtime::on_large_stack(play)?)?;
        at_home::add_note(&mut verdict, &program.sources);
        verdict.find_panicked_line(&program.sources);
        return Ok(verdict);
    }
    let mut verdict = Verdict::from_outcome(run_checks(threads, compiler, exercise, program))?;
    verdict.find_panicked_line(&program.sources);
    Ok(verdict)
}

/// Builds one of an exercise's own programs, such as its starter or a wrong answer.
pub fn build(compiler: &Compiler, exercise: &Exercise, source: &str) -> Result<Built> {
    let no_assets = compiler.course.target().join("no-assets");
    compiler.compile_files(&exercise.id, &exercise.files_of(source), &no_assets)
}

/// Stops at the first check that the program does not pass.
fn run_checks(
    threads: usize,
    compiler: &Compiler,
    exercise: &Exercise,
    program: &Program,
) -> Outcome {
    let rounds = exercise.check()?;
    let check_in_rust = checks::for_exercise(exercise);
    if rounds.is_empty() && check_in_rust.is_none() {
        return Err(Stop::Fault(anyhow!(message!(
            "{file} has no `== check`. docs/writing-checks.md says how to write one.",
            file = exercise.shown_file()
        ))));
    }

    checks::testing::judge_tests(compiler, exercise, program)?;
    if !rounds.is_empty() {
        compare::play(compiler, exercise, program, &rounds, threads)?;
    }
    match check_in_rust {
        None => Ok(()),
        Some(Check::Bot(bot)) => {
            parallel::side_by_side(&SEEDS, threads, |seed| {
                play_bot(bot, exercise, program, *seed)
            })?;
            Ok(())
        }
        Some(Check::Spied(check)) => check(&bare::with_spy(compiler, program)?),
        Some(Check::Unstarted(check)) => check(program),
    }
}

fn play_bot(bot: Bot, exercise: &Exercise, program: &Program, seed: u64) -> Outcome {
    let mut game = Player::start(program, seed, Setting::default())?;
    game.require_watches(&exercise.watches)?;
    bot(&mut game)?;
    // The last frame must be drawn too, or a panic in its `draw` would pass.
    game.look()?;
    Ok(())
}

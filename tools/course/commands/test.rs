//! `test`: runs the `#[test]` functions of one game. `cargo test` would build the library again,
//! and stop at any unfinished exercise.

use crate::base::messages::{Usage, tell};
use crate::compile::Compiler;
use crate::model::package;
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, building};
use anyhow::{Context as _, Result, bail};
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "test",
    usage: "[ID] [FLAGS]",
    example: "my_game",
    summary: || label!("Run the tests that you have written in a game"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let (course, work, spelling) = (&context.course, &context.work, &context.spelling);
    let Game { name, is_stage, .. } = Game::to_play(context, arguments)?;
    if is_stage {
        bail!(Usage(arcade::internal::Message::verbatim(format!(
            "{name} is a stage, and has no tests in it. To write some, make a copy: {spelling} new my_game --from {name}"
        ))));
    }
    let built = building::with_notice(|| {
        package::prepare(course, work)?;
        Compiler::new(course)?.for_tests().compile(work, &name)
    })?;
    let program = match built {
        Ok(program) => program,
        Err(refusal) => {
            tell!("{refusal}");
            return Ok(ExitCode::FAILURE);
        }
    };
    // Cargo starts a test in that folder too.
    let tests = || {
        let mut tests = program.command();
        tests.current_dir(&work.folder);
        tests
    };
    let list = tests().args(["--list", "--format=terse"]).output();
    if list.is_ok_and(|list| list.status.success() && list.stdout.is_empty()) {
        bail!(
            "{name} has no tests yet. A test is a function with #[test] above it. To learn how: {spelling} read testing"
        );
    }
    let status = tests().args(&arguments.flags).status();
    let passed = status.context("could not start the tests")?.success();
    Ok(ExitCode::from(u8::from(!passed)))
}

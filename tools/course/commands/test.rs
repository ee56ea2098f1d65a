//! `test`: runs the `#[test]` functions of one game. `cargo test` would build the library again,
//! and stop at any unfinished exercise.

use crate::base::messages::{Usage, tell};
use crate::compile::{Compiler, Program};
use crate::model::package;
use crate::model::work::Work;
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, building};
use anyhow::{Context as _, Result, bail};
use arcade::internal::{label, message};
use std::process::{self, ExitCode};

pub const COMMAND: Command = Command {
    name: "test",
    usage: "[ID] [FLAGS]",
    example: "my_game",
    summary: || label!("Run the tests that you have written in a game"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Context { course, work, .. } = context;
    let Game { name, is_stage, .. } = Game::to_play(context, arguments)?;
    if is_stage {
        let problem = message!(
            "{name} is a stage, and has no tests in it. To write some, make a copy:",
            name
        );
        let command = context.command_line(&format!("new my_game --from {name}"));
        bail!(Usage(problem.and(command)));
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
    if has_no_tests(&program, work) {
        let problem = message!(
            "{name} has no tests yet. A test is a function with #[test] above it. To learn how:",
            name
        );
        bail!(problem.and(context.command_line("read testing")));
    }

    let status = test_command(&program, work)
        .args(&arguments.flags)
        .status()
        .context(message!("the tests could not be started."))?;
    if status.success() {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::FAILURE)
    }
}

fn has_no_tests(program: &Program, work: &Work) -> bool {
    let list = test_command(program, work)
        .args(["--list", "--format=terse"])
        .output();
    list.is_ok_and(|list| list.status.success() && list.stdout.is_empty())
}

/// It runs in the work folder, as it would under Cargo.
fn test_command(program: &Program, work: &Work) -> process::Command {
    let mut command = program.command();
    command.current_dir(&work.folder);
    command
}

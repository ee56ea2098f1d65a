//! `check`: the course plays the learner's exercise.

use crate::base::messages::say;
use crate::judge::Verdict;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::game::{Build, Game};
use crate::terminal::suggestions::Suggestions;
use crate::terminal::verdict::judge_and_report;
use crate::terminal::{Arguments, Command, Context, choice, listing, next_steps};
use anyhow::{Result, bail};
use arcade::internal::{label, message};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "check",
    usage: "[ID]",
    example: "bounce_move",
    summary: || label!("Let the course play your exercise, and say how it went"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let exercise = choice::exercise(context, arguments)?;
    let id = &exercise.id;
    if !context.work.source(id).exists() {
        let command = context.command_line(&format!("start {id}"));
        bail!(message!("you have not started {id} yet. To start it:", id).and(command));
    }

    let Build { compiler, built } = Game::named(context, id)?.build(context)?;
    let verdict = judge_and_report(context, &compiler, &exercise, &built)?;
    if verdict.passed() {
        show_next_steps(context)?;
        Ok(ExitCode::SUCCESS)
    } else {
        offer_help(context, id, &verdict);
        Ok(ExitCode::FAILURE)
    }
}

fn show_next_steps(context: &Context) -> Result<()> {
    let exercises = exercise::all(&context.course)?;
    let progress = Progress::load(&context.work)?;
    say!("\n{}", listing::tally(&exercises, &progress));
    say!("{}", next_steps::describe(context, &exercises, &progress)?);
    Ok(())
}

fn offer_help(context: &Context, id: &str, verdict: &Verdict) {
    let mut suggestions = Suggestions::new(context);
    if let Some(moment) = &verdict.moment {
        let game = suggestions.with_checks_replay(id);
        let command = format!("play {game} --pause-at {}", moment.frame);
        suggestions.add_replay_command(&verdict.kind, &command);
    }
    suggestions.add_why_check_failed(id, verdict);
    suggestions.add_command(label!("Get a hint:"), &format!("hint {id}"));
    say!("\n{}", suggestions.table());
}

//! `check`: the course plays the learner's exercise.

use crate::base::files;
use crate::base::messages::say;
use crate::judge::Kind;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::game::Game;
use crate::terminal::verdict::judge_and_report;
use crate::terminal::{Arguments, Command, Context};
use crate::terminal::{choice, standing};
use anyhow::{Result, ensure};
use arcade::internal::label;
use arcade::internal::shell_word;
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
    ensure!(
        context.work.source(id).exists(),
        "you have not started {id} yet. To start it: {} start {id}",
        context.spelling
    );
    let (compiler, built) = Game::named(context, id)?.build(context)?;
    let verdict = judge_and_report(context, &compiler, &exercise, &built)?;
    if verdict.passed() {
        let (exercises, progress) = (
            exercise::all(&context.course)?,
            Progress::load(&context.work)?,
        );
        say!("\n{}", standing::tally(&exercises, &progress));
        say!("{}", standing::what_next(context, &exercises, &progress)?);
        return Ok(ExitCode::SUCCESS);
    }
    let mut rows = Vec::new();
    if let Some(moment) = &verdict.moment {
        let file = shell_word(&files::shown(&context.work.note(id, "replay")));
        let purpose = match verdict.kind {
            Kind::Wrong { .. } => "See that frame:",
            _ => "See just before:",
        };
        rows.push((
            purpose,
            format!("play {id} --replay {file} --pause-at {}", moment.frame),
        ));
    }
    rows.push(("Get a hint:", format!("hint {id}")));
    say!("\n{}", context.suggestions(&rows));
    Ok(ExitCode::FAILURE)
}

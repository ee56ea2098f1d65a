//! `check`, and telling the learner how it went.

use super::{chosen, overview, suggestions};
use crate::build::{self, Built};
use crate::check::{self, Kind, Verdict};
use crate::command::{Context, say};
use crate::exercise::{self, Exercise};
use crate::files;
use crate::progress::Progress;
use crate::words::shell_word;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::process::ExitCode;

pub fn check(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let exercise = chosen(context, arguments)?;
    let id = &exercise.id;
    ensure!(
        context.work.source(id).exists(),
        "you have not started {id} yet. To start it: {} start {id}",
        context.spelling
    );
    let built = build::build_one(&context.course, &context.work, id)?;
    let passed = judge_and_report(context, &exercise, &built)?;
    Ok(ExitCode::from(u8::from(!passed)))
}

/// Saves the result too. True for a pass.
pub fn judge_and_report(context: &Context, exercise: &Exercise, built: &Built) -> Result<bool> {
    let verdict = match built {
        Ok(program) => check::judge(exercise, program),
        Err(refusal) => refusal.clone(),
    };
    let id = &exercise.id;
    let progress = Progress::update(&context.work, |progress| {
        progress.current = Some(id.clone());
        let record = progress.record_mut(id);
        record.passed |= verdict.passed();
        record.tries = record.tries.saturating_add(usize::from(!record.passed));
        progress.clone()
    })?;
    if let Some(warning) = built.iter().flat_map(|program| &program.warnings).next() {
        say!("The compiler has a remark. It does not stop the game.\n\n{warning}\n");
    }
    if verdict.passed() {
        let exercises = exercise::all(&context.course)?;
        say!(
            "Passed: {id} ({})\n\n{}\n",
            exercise.title,
            exercise.explanation
        );
        say!("{}", overview::tally(&exercises, &progress));
        say!("{}", overview::what_next(context, &exercises, &progress)?);
    } else {
        report_failure(context, exercise, &verdict)?;
    }
    Ok(verdict.passed())
}

fn report_failure(context: &Context, exercise: &Exercise, verdict: &Verdict) -> Result<()> {
    let id = &exercise.id;
    // A compile error has its full paths already.
    let message = match verdict.kind {
        Kind::CompileError => verdict.message.clone(),
        _ => build::with_full_paths(&context.work, &verdict.message),
    };
    say!("Not yet: {id} ({})\n\n{message}\n", exercise.title);
    let mut rows = Vec::new();
    if let Some(moment) = &verdict.moment {
        let file = context
            .work
            .folder
            .join("replays")
            .join(format!("{id}.replay"));
        files::write(&file, &moment.replay)?;
        let file = shell_word(&files::shown(&file));
        let purpose = if verdict.kind == Kind::Wrong {
            "See that frame:"
        } else {
            "See just before:"
        };
        rows.push((
            purpose,
            format!("play {id} --replay {file} --pause-at {}", moment.frame),
        ));
    }
    rows.push(("Get a hint:", format!("hint {id}")));
    say!("{}", suggestions(context, &rows));
    Ok(())
}

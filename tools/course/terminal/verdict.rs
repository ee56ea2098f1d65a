//! Telling the learner how a check went.

use super::Context;
use crate::base::files;
use crate::base::messages::say;
use crate::compile::{Built, Compiler, Refusal};
use crate::judge::record;
use crate::judge::{Kind, Verdict};
use crate::model::exercise::Exercise;
use anyhow::Result;

/// Saves the result too: the progress, a failure's replay, and what the window should say.
pub fn judge_and_report(
    context: &Context,
    compiler: &Compiler,
    exercise: &Exercise,
    built: &Built,
) -> Result<Verdict> {
    let (Exercise { id, title, .. }, work) = (exercise, &context.work);
    let verdict = record::judge_and_keep(compiler, work, exercise, built)?;
    if let Some(moment) = &verdict.moment {
        files::write(&work.note(id, "replay"), &moment.replay)?;
    }
    files::write(&work.note(id, "notice"), notice(&verdict))?;
    if let Some(warning) = built.iter().flat_map(|program| &program.warnings).next() {
        say!("The compiler has a remark. It does not stop the game.\n\n{warning}\n");
    }
    if verdict.passed() {
        say!("Passed: {id} ({title})\n\n{}", exercise.explanation);
    } else {
        say!("Not yet: {id} ({title})\n\n{verdict}");
    }
    Ok(verdict)
}

/// For a game that has no check.
pub fn report_build(context: &Context, name: &str, built: &Built) -> Result<()> {
    let notice = match built {
        Ok(program) => {
            program
                .warnings
                .iter()
                .take(1)
                .for_each(|warning| say!("{warning}"));
            String::new()
        }
        Err(refusal) => {
            say!("{refusal}");
            notice(&refusal.into())
        }
    };
    files::write(&context.work.note(name, "notice"), notice)
}

/// The text for `ARCADE_NOTICE`, which the game's window shows.
pub fn notice(verdict: &Verdict) -> String {
    const STALE: &str = "Your file does not compile. This is the game from before.";
    match (&verdict.kind, &verdict.moment) {
        (Kind::NotCompiled(Refusal::Errors(errors)), _) => match errors[0].marks.first() {
            Some(mark) => format!("{STALE}\nLine {}: {}", mark.line, errors[0].message),
            None => STALE.to_owned(),
        },
        (Kind::NotCompiled(_), _) => STALE.to_owned(),
        (_, Some(moment)) => format!("frame {}\n{verdict}", moment.frame),
        (_, None) => String::new(),
    }
}

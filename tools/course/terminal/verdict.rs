//! Tells the learner how a check or a build went, in the terminal and in the game's window.

use super::Context;
use super::speech::wrapped_text;
use crate::base::files;
use crate::base::messages::say;
use crate::compile::{Built, Compiler, Refusal};
use crate::judge::record;
use crate::judge::{Kind, Verdict};
use crate::model::exercise::Exercise;
use anyhow::Result;
use arcade::internal::language::in_english;
use arcade::internal::{BEFORE_ENGLISH_NOTICE, Message, label, message};

/// Saves the result too: the progress, a failure's replay, and what the window should say.
pub fn judge_and_report(
    context: &Context,
    compiler: &Compiler,
    exercise: &Exercise,
    built: &Built,
) -> Result<Verdict> {
    let (id, title) = (&exercise.id, exercise.shown_title());
    let work = &context.work;
    let verdict = record::judge_and_keep(compiler, work, exercise, built)?;
    if let Some(moment) = &verdict.moment {
        files::write(&work.game_file(id, "replay"), &moment.replay)?;
    }
    let notice = with_its_english(|| notice(&verdict));
    files::write(&work.game_file(id, "notice"), notice)?;

    if let Ok(program) = built
        && let Some(warning) = program.warnings.first()
    {
        say!(
            "{}",
            message!("The compiler has a remark. It does not stop the game.")
        );
        say!("\n{warning}\n");
    }
    if verdict.passed() {
        say!("{}", label!("Passed: {id} ({title})", id, title));
        say!("\n{}", wrapped_text(&exercise.shown_explanation()));
    } else {
        say!("{}", label!("Not yet: {id} ({title})", id, title));
        say!("\n{verdict}");
    }
    Ok(verdict)
}

/// For a game that has no check.
pub fn report_build(context: &Context, name: &str, built: &Built) -> Result<()> {
    let notice_file = context.work.game_file(name, "notice");
    match built {
        Ok(program) => {
            if let Some(warning) = program.warnings.first() {
                say!("{warning}");
            }
            files::write(&notice_file, "")
        }
        Err(refusal) => {
            say!("{refusal}");
            let notice = with_its_english(|| refusal_notice(refusal).to_string());
            files::write(&notice_file, notice)
        }
    }
}

/// A window that has no font for the learner's language shows the English.
fn with_its_english(notice: impl Fn() -> String) -> String {
    let (shown, english) = (notice(), in_english(&notice));
    if shown == english {
        return english;
    }
    format!("{shown}{BEFORE_ENGLISH_NOTICE}{english}")
}

/// The text for `ARCADE_NOTICE`, which the game's window shows.
fn notice(verdict: &Verdict) -> String {
    if let Kind::NotCompiled(refusal) = &verdict.kind {
        return refusal_notice(refusal).to_string();
    }
    let Some(moment) = &verdict.moment else {
        return String::new();
    };
    // The first line is no message: the library reads it, and shows the rest in that frame.
    match &moment.value {
        Some(name) => format!("frame {} value {name}\n{verdict}", moment.frame),
        None => format!("frame {}\n{verdict}", moment.frame),
    }
}

fn refusal_notice(refusal: &Refusal) -> Message {
    let notice = message!("Your file does not compile. This is the game from before.");
    if let Refusal::Errors(errors) = refusal
        && let Some(error) = errors.first()
        && let Some(mark) = error.marks.first()
    {
        let place = label!(
            "Line {line}: {error}",
            line = mark.line,
            error = error.message
        );
        return notice.and_line(place);
    }
    notice
}

//! Builds and verdicts, as a page gets them: the `Outcome` of `web/class/types.d.ts`.

use super::message::Reply;
use crate::base::bundle::Bundle;
use crate::compile::{Built, Compiler, Diagnostic, Refusal};
use crate::judge::Verdict;
use crate::model::work::Work;
use crate::web::{Source, pack};
use anyhow::Result;
use jzon::{JsonValue, object};

const MOST_PROBLEMS: usize = 20;
pub const NEEDS_SDL: &str = "This program opens a window with SDL itself, so it cannot play in a \
    browser. You can still write it and check it here. To play it, you need the course on a \
    computer of your own: lesson 0 shows how.";

/// Builds a copy, so that saving can go on meanwhile and the verdict is about one version.
pub fn build(compiler: &Compiler, work: &Work, name: &str, sources: &Bundle) -> Result<Built> {
    compiler.compile_files(name, sources, &work.assets())
}

pub fn needs_sdl(sources: &Bundle) -> bool {
    Source::of(sources).uses_sdl()
}

/// `json`, with the game or the reasons why there is none. `built` is for the browser.
pub fn with_game(
    compiler: &Compiler,
    name: &str,
    built: &Built,
    mut json: JsonValue,
) -> Result<Reply> {
    json["problems"] = problems(built).into();
    let Ok(program) = built else {
        return Reply::json(json);
    };
    let (game, files) = pack::unpacked_game(compiler.course, program, name)?;
    json["game"] = game;
    Ok(Reply::with_files(json, files))
}

pub fn verdict(verdict: &Verdict) -> JsonValue {
    let moment = verdict.moment.as_ref();
    object! {
        passed: verdict.passed(),
        words: verdict.to_string(),
        moment: moment.map(|it| object! { frame: it.frame, replay: &*it.replay }),
    }
}

pub fn problems(built: &Built) -> Vec<JsonValue> {
    let said = match built {
        Ok(program) => &program.warnings,
        Err(Refusal::Errors(errors)) => errors,
        Err(other) => {
            return vec![
                object! { isError: true, message: other.to_string(), words: other.to_string() },
            ];
        }
    };
    said.iter().take(MOST_PROBLEMS).map(problem).collect()
}

fn problem(said: &Diagnostic) -> JsonValue {
    let place = said.marks.first().map(|mark| {
        let path = mark.file.replace('\\', "/").replacen("work/", "", 1);
        object! { path: path, line: mark.line, column: mark.column, length: mark.length }
    });
    let tip = said.tip.as_ref().map(|tip| &*tip.words);
    let label = said
        .marks
        .first()
        .map(|mark| &*mark.label)
        .filter(|it| !it.is_empty());
    let lines = Vec::from_iter([Some(&*said.message), label, tip].into_iter().flatten());
    object! {
        isError: said.is_error,
        message: lines.join("\n"),
        words: format!("{said:#}"),
        tip: said.tip.as_ref().map(|tip| object! { words: &*tip.words, rust: tip.rust.join("\n") }),
        place: place,
    }
}

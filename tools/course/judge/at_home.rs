//! The few reasons why an answer can pass at home, and fail while it is confined.

use super::verdict::{Kind, Verdict};
use crate::base::file_set::FileSet;
use crate::compile::Refusal;
use crate::syntax::ProgramOutline;
use arcade::internal::message;

/// These always fail in the interpreter.
const NEED_A_COMPUTER: [&str; 5] = [
    "std::fs",
    "std::net",
    "std::process::Command",
    "std::thread::scope",
    "std::thread::spawn",
];

pub fn may_pass_at_home(verdict: &Verdict, sources: &FileSet) -> bool {
    match verdict.kind {
        Kind::NotCompiled(Refusal::NotAllowed(_) | Refusal::TooBig) => true,
        _ => may_have_needed_a_computer(verdict, sources),
    }
}

/// Rust's own words for such a failure, "not supported on this platform", tell a pupil nothing.
pub fn add_note(verdict: &mut Verdict, sources: &FileSet) {
    if verdict.setting.note.is_none() && may_have_needed_a_computer(verdict, sources) {
        verdict.setting.note = Some(message!(
            "Your program uses files, threads or the network. On your teacher's computer, those always \
             fail. Read a file with `files.text`, and keep a value with `frame.save`."
        ));
    }
}

fn may_have_needed_a_computer(verdict: &Verdict, sources: &FileSet) -> bool {
    if !matches!(verdict.kind, Kind::Panicked { .. } | Kind::Error { .. }) {
        return false;
    }
    let program = ProgramOutline::of(sources);
    NEED_A_COMPUTER.iter().any(|path| program.uses(path))
}

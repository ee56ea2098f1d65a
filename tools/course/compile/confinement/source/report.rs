//! Turns a fault into an error like the compiler's own.

use super::file::File;
use super::mentions::Setting;
use super::problem::{Fault, Problem};
use crate::compile::diagnostic::{Diagnostic, Help, Mark};
use std::path::PathBuf;

/// `shown_sources` is how the compiler's errors name the folder `src`.
pub fn of(fault: Fault, file: &File, shown_sources: &str) -> Diagnostic {
    let Fault { problem, place } = first_mistake_behind(&fault, file).unwrap_or(fault);
    let mut shown = PathBuf::from(shown_sources);
    shown.pop();
    shown.extend(file.path.split('/'));
    let mark = Mark::at(&shown.display().to_string(), &file.text, place);
    let mut error = Diagnostic::error(problem.explanation(), Some(mark));
    error.help = Some(Help {
        message: problem.advice().to_string(),
        change: None,
        fixed: Vec::new(),
    });
    error
}

/// After a mistake, a refused word may be in a comment. Then the mistake is the thing to fix.
fn first_mistake_behind(fault: &Fault, file: &File) -> Option<Fault> {
    let start = fault.place.start;
    let mistake = file.first_mistake().filter(|&mistake| mistake < start)?;
    let mut earlier = file.mentions().iter().rev();
    let last_word = earlier.find(|word| word.place.start <= start)?;
    let is_in_doubt = last_word.setting == Setting::Unknown || fault.problem == Problem::Unreadable;
    is_in_doubt.then(|| Problem::Unreadable.at(mistake..mistake))
}

//! Turns a fault into an error like the compiler's own.

use super::file::File;
use super::mentions::Setting;
use super::problem::{Fault, Problem};
use crate::compile::diagnostic::{Diagnostic, Help, Mark};
use std::ops::Range;
use std::path::PathBuf;

/// `shown_sources` is how the compiler's errors name the folder `src`.
pub fn of(fault: Fault, file: &File, shown_sources: &str) -> Diagnostic {
    let Fault { problem, place } = first_mistake_behind(&fault, file).unwrap_or(fault);
    let mut shown = PathBuf::from(shown_sources);
    shown.pop();
    shown.extend(file.path.split('/'));
    Diagnostic {
        is_error: true,
        code: None,
        message: problem.explanation().to_string(),
        marks: vec![mark(shown.display().to_string(), &file.text, place)],
        help: Some(Help {
            message: problem.advice().to_string(),
            fixed: None,
        }),
        tip: None,
    }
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

fn mark(file: String, text: &str, place: Range<usize>) -> Mark {
    let (before, rest) = text.split_at(place.start);
    let line_start = before.rsplit('\n').next().unwrap_or_default();
    let line_start = line_start.trim_start_matches('\u{feff}');
    let line_end = rest.lines().next().unwrap_or_default();
    let marked = &line_end[..place.len().min(line_end.len())];
    Mark {
        file,
        line: before.matches('\n').count() + 1,
        column: line_start.chars().count() + 1,
        length: marked.chars().count().max(1),
        source: format!("{line_start}{line_end}"),
        label: String::new(),
    }
}

//! What tells a game of the learner's own from an exercise.

use super::course::Course;
use super::exercise::{self, Exercise};
use crate::base::files::suits_windows;
use crate::base::messages::Usage;
use anyhow::{Result, bail};
use arcade::internal::quoted;

const LONGEST_NAME: usize = 40;

/// Names that Cargo or this course keeps for itself.
const RESERVED: &str = "arcade assets build course deps examples incremental main sdl2";

pub fn check_name(course: &Course, name: &str) -> Result<()> {
    let is_allowed = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-');
    // To Cargo, `-` and `_` are the same letter.
    let plain = name.replace('-', "_");
    let problem = if !name.starts_with(|letter: char| letter.is_ascii_lowercase())
        || !name.chars().all(is_allowed)
        || name.len() > LONGEST_NAME
    {
        format!(
            "Start with a letter, and use up to {LONGEST_NAME} of a to z, 0 to 9 and _, as in space_cats."
        )
    } else if !suits_windows(name)
        || RESERVED.split(' ').any(|word| word == name)
        || course.stages().contains(&plain)
        || exercise::find(&exercise::all(course)?, &plain).is_ok()
    {
        format!("That name is taken. Try my_{name}.")
    } else {
        return Ok(());
    };
    bail!(Usage(arcade::internal::Message::verbatim(format!(
        "a game cannot be called {}. {problem}",
        quoted(name)
    ))))
}

/// "Space cats" for `space_cats`.
pub fn title_of(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..].replace(['_', '-'], " ")
}

/// The first line that `new` writes.
pub fn heading(name: &str) -> String {
    format!("//! {}.\n", title_of(name))
}

pub fn is_one(namesake: &Exercise, source: &str) -> bool {
    source.starts_with(&heading(&namesake.id))
}

//! The file in which `course` keeps a game's own words, in the language that a learner has chosen.

use crate::platform::{files, program};
use crate::values::language::Language;
use crate::values::limits::TEXT_BYTES;
use std::path::{Path, PathBuf};

/// Its name in a work folder.
pub const GAME_WORDS_FILE: &str = ".game-words";

/// `None` if the file is missing or damaged, which means English.
pub fn load() -> Option<Language> {
    let path = place().filter(|path| files::is_file(path))?;
    let bytes = files::read(&path, TEXT_BYTES).ok()?;
    Language::unpacked(str::from_utf8(&bytes).ok()?)
}

/// `course` and a page set the first variable. `cargo run` sets the second, to a work folder or to
/// the course's own.
fn place() -> Option<PathBuf> {
    if let Some(file) = program::variable("ARCADE_WORDS") {
        return Some(file.into());
    }
    let package = program::variable("CARGO_MANIFEST_DIR")?;
    let in_package = Path::new(&package).join(GAME_WORDS_FILE);
    if files::is_file(&in_package) {
        return Some(in_package);
    }
    Some(Path::new(&package).join("work").join(GAME_WORDS_FILE))
}

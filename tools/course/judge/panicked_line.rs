//! Finds the line that panicked, which makes a tip more exact.

use crate::base::file_set::FileSet;
use arcade::internal::code_at;

/// It is empty for a place in none of the sources. The game names the place, so no file is opened.
pub fn panicked_line(sources: &FileSet, place: &str) -> String {
    let read = |file: &str| {
        let (_, bytes) = sources.iter().find(|(path, _)| file.ends_with(*path))?;
        Some(String::from_utf8_lossy(bytes).into_owned())
    };
    code_at(place, &read).unwrap_or_default()
}

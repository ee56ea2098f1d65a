//! Finds the program that a file is meant to be, whatever it was saved as.

use super::names;
use crate::base::bundle::Bundle;
use crate::model::exercise::Exercise;
use crate::model::sources::program_of;
use arcade::internal::decode;

/// A source's name without its ending. Notepad adds `.txt`.
pub fn source_stem(file: &str) -> Option<&str> {
    let ending = [".rs", ".rs.txt"]
        .into_iter()
        .find(|ending| file.to_ascii_lowercase().ends_with(ending))?;
    Some(&file[..file.len() - ending.len()])
}

/// The exercise that a file's name or its first lines tell of, and the other words of that name.
pub fn exercise_in<'a>(
    stem: &str,
    source: &[u8],
    exercises: &'a [Exercise],
) -> (Option<&'a Exercise>, String) {
    let words: Vec<&str> = stem
        .split(|letter: char| {
            letter.is_ascii() && !letter.is_alphabetic() && !letter.is_ascii_digit()
        })
        .filter(|word| !word.is_empty())
        .collect();
    let named = exercises.iter().filter_map(|exercise| {
        let id = names::words(&exercise.id);
        let at = words
            .windows(id.len())
            .position(|part| names::words(&part.join(" ")) == id)?;
        Some((exercise, [&words[..at], &words[at + id.len()..]].concat()))
    });
    let (exercise, rest) = match named.max_by_key(|(exercise, _)| exercise.id.len()) {
        Some((exercise, rest)) => (Some(exercise), rest),
        None => {
            let source = decode(source);
            let is_titled = |exercise: &&Exercise| {
                let rest = source
                    .strip_prefix("//! ")
                    .and_then(|line| line.strip_prefix(&exercise.title));
                rest.is_some_and(|rest| {
                    rest.starts_with(&format!(" (lesson {})", exercise.lesson))
                        || rest.starts_with(": a solution")
                })
            };
            (exercises.iter().find(is_titled), words)
        }
    };
    let is_name = |word: &&str| {
        word.parse::<u32>().is_err()
            && !["copy", "of", "main"].contains(&word.to_lowercase().as_str())
    };
    (
        exercise,
        rest.into_iter()
            .filter(is_name)
            .collect::<Vec<_>>()
            .join(" "),
    )
}

/// Gives `Bounce_Move.rs`, `bounce_move.rs.txt` and `bounce_move (1).rs` the name that they need,
/// unless the work has that program already. Returns a sentence about each file that it leaves out.
pub fn rename_sources(files: &mut Bundle, exercises: &[Exercise]) -> Vec<String> {
    let mut notes = Vec::new();
    for path in files.keys().cloned().collect::<Vec<_>>() {
        let Some(file) = path
            .strip_prefix("src/bin/")
            .or(path.strip_prefix("src/"))
            .filter(|file| !file.contains('/'))
        else {
            continue;
        };
        let Some(stem) = source_stem(file).or(file.strip_suffix(".txt")) else {
            notes.push(format!("{path} is not a Rust file, so it was not marked."));
            continue;
        };
        let name = match exercise_in(stem, b"", exercises) {
            (Some(exercise), rest) if rest.is_empty() => exercise.id.clone(),
            _ if !decode(&files[&path]).contains("fn main") => continue,
            _ => stem.replace(
                |letter: char| !letter.is_alphanumeric() && letter != '-',
                "_",
            ),
        };
        if program_of(&path) == Some(&name) {
            continue;
        }
        let bytes = files.remove(&path).unwrap_or_default();
        if files.keys().any(|other| program_of(other) == Some(&name)) {
            notes.push(format!(
                "{path} was not marked, because {name} is there under its own name."
            ));
        } else {
            files.insert(format!("src/bin/{name}.rs"), bytes);
        }
    }
    notes
}

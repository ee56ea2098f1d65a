//! Finds the program that a file is meant to be, whatever it was saved as.

use super::opening_comment;
use crate::base::file_set::FileSet;
use crate::base::tree::Node;
use crate::marking::names;
use crate::model::exercise::Exercise;
use crate::model::sources::program_of;
use crate::syntax::has_main;
use arcade::internal::decode;

/// Notepad adds `.txt`.
const SOURCE_ENDINGS: [&str; 2] = [".rs", ".rs.txt"];
/// Words in a file's name that are nobody's name, as in `Copy of main.rs`.
const FILLER_WORDS: [&str; 3] = ["copy", "of", "main"];
/// A larger source is not read here. It is refused when it is taken.
const LARGEST_SOURCE: u64 = 1_000_000;

/// What is known of a program that came with no work folder.
pub struct Loose {
    /// The id of an exercise, or the name of a game of the pupil's own.
    pub program: String,
    /// The rest of the file's name, which may be the pupil's.
    pub pupil: Option<String>,
}

/// A file's name that has an exercise's id in it.
struct NameWithId<'a> {
    exercise: &'a Exercise,
    /// The other words that could be a pupil's name.
    pupil: Option<String>,
}

/// A source's name without its ending. `None` if it is no source.
pub fn source_stem(file: &str) -> Option<&str> {
    let ending = SOURCE_ENDINGS
        .into_iter()
        .find(|ending| file.to_ascii_lowercase().ends_with(ending))?;
    Some(&file[..file.len() - ending.len()])
}

/// Goes by the name of the file or folder, and then by the comment at the top of `main`.
pub fn identify_loose(stem: &str, main: &Node, exercises: &[Exercise]) -> Loose {
    if let Some(name) = find_id(stem, exercises) {
        return Loose {
            program: name.exercise.id.clone(),
            pupil: name.pupil,
        };
    }
    if let Some(source) = read_source(main)
        && let Some(exercise) = opening_comment::exercise_of(&source, exercises)
    {
        return Loose {
            program: exercise.id.clone(),
            pupil: pupil_in(&words_of(stem)),
        };
    }
    Loose {
        program: stem.replace(|letter: char| !letter.is_alphanumeric(), "_"),
        pupil: None,
    }
}

fn read_source(file: &Node) -> Option<String> {
    if file.is_link() || file.size() >= LARGEST_SOURCE {
        return None;
    }
    Some(decode(&file.read().ok()?))
}

/// If the name has several ids in it, the longest counts.
fn find_id<'a>(stem: &str, exercises: &'a [Exercise]) -> Option<NameWithId<'a>> {
    let words = words_of(stem);
    let mut found = Vec::new();
    for exercise in exercises {
        let id = names::words(&exercise.id);
        let start = words
            .windows(id.len())
            .position(|window| names::words(&window.join(" ")) == id);
        if let Some(start) = start {
            let other_words = [&words[..start], &words[start + id.len()..]].concat();
            let pupil = pupil_in(&other_words);
            found.push(NameWithId { exercise, pupil });
        }
    }
    found.into_iter().max_by_key(|name| name.exercise.id.len())
}

/// The words keep their capitals and accents, since they may be a pupil's name.
fn words_of(stem: &str) -> Vec<&str> {
    stem.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect()
}

fn pupil_in(words: &[&str]) -> Option<String> {
    let mut name = Vec::new();
    for &word in words {
        let is_number = word.parse::<u32>().is_ok();
        if !is_number && !FILLER_WORDS.contains(&word.to_lowercase().as_str()) {
            name.push(word);
        }
    }
    if name.is_empty() {
        None
    } else {
        Some(name.join(" "))
    }
}

/// Gives `Bounce_Move.rs`, `bounce_move.rs.txt` and `bounce_move (1).rs` the name that they need,
/// unless the work has that program already. Returns a sentence about each file that it leaves out.
pub fn rename_sources(files: &mut FileSet, exercises: &[Exercise]) -> Vec<String> {
    let mut notes = Vec::new();
    let paths: Vec<String> = files.keys().cloned().collect();
    for path in paths {
        let Some(file) = name_in_source_folder(&path) else {
            continue;
        };
        let Some(stem) = source_stem(file).or(file.strip_suffix(".txt")) else {
            notes.push(format!("{path} is not a Rust file, so it was not marked."));
            continue;
        };
        let Some(program) = program_in_work_folder(stem, &files[&path], exercises) else {
            continue;
        };
        if program_of(&path) == Some(&program) {
            continue;
        }

        let source = files.remove(&path).unwrap_or_default();
        if files
            .keys()
            .any(|other| program_of(other) == Some(&program))
        {
            notes.push(format!(
                "{path} was not marked, because {program} is there under its own name."
            ));
        } else {
            files.insert(format!("src/bin/{program}.rs"), source);
        }
    }
    notes
}

/// The name of a file that lies directly in `src` or in `src/bin`.
fn name_in_source_folder(path: &str) -> Option<&str> {
    match path.rsplit_once('/') {
        Some(("src" | "src/bin", name)) => Some(name),
        _ => None,
    }
}

/// `None` for a file that is no program, such as a module.
fn program_in_work_folder(stem: &str, source: &[u8], exercises: &[Exercise]) -> Option<String> {
    if let Some(name) = find_id(stem, exercises)
        && name.pupil.is_none()
    {
        return Some(name.exercise.id.clone());
    }
    if !has_main(&decode(source)) {
        return None;
    }
    let is_forbidden = |letter: char| !letter.is_alphanumeric() && letter != '-';
    Some(stem.replace(is_forbidden, "_"))
}

//! Finds the program that a file is meant to be, whatever it was saved as.

use super::opening_comment;
use crate::base::file_set::FileSet;
use crate::base::tree::Node;
use crate::marking::tokens::{self, Token};
use crate::model::exercise::Exercise;
use crate::model::sources::program_of;
use crate::syntax::has_main;
use arcade::internal::decode;
use std::ops::Range;

/// Notepad adds `.txt`.
const SOURCE_ENDINGS: [&str; 2] = [".rs", ".rs.txt"];
/// Words in a file's name that are nobody's name, as in `Copy of main.rs`.
const FILLER_WORDS: [&str; 3] = ["copy", "of", "main"];
/// It stands where words were taken out of a name, so that their neighbours stay apart.
const GAP: &str = "|";
/// A larger source is not read here. It is refused when it is taken.
const LARGEST_SOURCE: u64 = 1_000_000;

/// What is known of a program that came with no work folder.
pub struct Loose {
    /// The id of an exercise, or the name of a game of the pupil's own.
    pub program: String,
    /// The file's name, without the exercise's id.
    pub rest_of_name: String,
    /// The words of that, if they may be the pupil's name.
    pub pupil: Option<String>,
}

/// A file's name that has an exercise's id in it.
struct NameWithId<'a> {
    exercise: &'a Exercise,
    rest: String,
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
            pupil: pupil_in(&name.rest),
            rest_of_name: name.rest,
        };
    }
    let rest_of_name = without_fillers(stem);
    if let Some(source) = read_source(main)
        && let Some(exercise) = opening_comment::exercise_of(&source, exercises)
    {
        return Loose {
            program: exercise.id.clone(),
            pupil: pupil_in(&rest_of_name),
            rest_of_name,
        };
    }
    Loose {
        program: stem.replace(|letter: char| !letter.is_alphanumeric(), "_"),
        pupil: None,
        rest_of_name,
    }
}

fn read_source(file: &Node) -> Option<String> {
    if file.is_link() || file.size() >= LARGEST_SOURCE {
        return None;
    }
    Some(decode(&file.read().ok()?))
}

/// If the name has several ids in it, the last counts, since a platform puts the task's name first.
fn find_id<'a>(stem: &str, exercises: &'a [Exercise]) -> Option<NameWithId<'a>> {
    let words = tokens::of(stem);
    let mut best: Option<(Range<usize>, &Exercise)> = None;
    for exercise in exercises {
        let id = tokens::of(&exercise.id);
        let is_id = |window: &[Token]| window.iter().zip(&id).all(|(a, b)| a.word == b.word);
        let Some(start) = words.windows(id.len()).rposition(is_id) else {
            continue;
        };
        let place = words[start].place.start..words[start + id.len() - 1].place.end;
        let rank = |place: &Range<usize>| (place.end, place.len());
        if best
            .as_ref()
            .is_none_or(|(other, _)| rank(other) < rank(&place))
        {
            best = Some((place, exercise));
        }
    }
    let (place, exercise) = best?;
    let rest = format!("{}{GAP}{}", &stem[..place.start], &stem[place.end..]);
    Some(NameWithId {
        exercise,
        rest: without_fillers(&rest),
    })
}

/// `Copy of`, and the number that a copy gets, are nobody's name. Any other number may be.
fn without_fillers(text: &str) -> String {
    let mut rest = text.to_owned();
    let words = tokens::of(text);
    for (index, word) in words.iter().enumerate().rev() {
        let is_last = index + 1 == words.len();
        let counts_copies = word.is_number()
            && word.word.len() <= 2
            && (word.gap_before.contains('(') || (is_last && word.gap_before.contains(GAP)));
        if counts_copies || FILLER_WORDS.contains(&word.word.as_str()) {
            rest.replace_range(word.place.clone(), GAP);
        }
    }
    rest
}

/// The words keep their capitals and accents.
fn pupil_in(rest: &str) -> Option<String> {
    let is_gap = |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric();
    let words: Vec<&str> = rest.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        None
    } else {
        Some(words.join(" "))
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
        && !name.rest.contains(char::is_alphabetic)
    {
        return Some(name.exercise.id.clone());
    }
    if !has_main(&decode(source)) {
        return None;
    }
    let is_forbidden = |letter: char| !letter.is_alphanumeric() && letter != '-';
    Some(stem.replace(is_forbidden, "_"))
}

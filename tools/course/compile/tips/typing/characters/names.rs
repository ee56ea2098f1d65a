//! Names that may be real words of another language. One is suspected only if it is made nowhere,
//! or if the compiler misses the English name that it stands for.

use super::scan::Scan;
use super::{keyboards, signs, table};
use crate::compile::tips::typing::grammar::KEYWORDS;
use crate::compile::tips::typing::places::Blamed;
use crate::compile::tips::typing::suspect::Suspect;
use crate::syntax::Edit;
use arcade::internal::{Message, label, message};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// In bytes.
const LONGEST_NAME: usize = 100;
/// The name after one of these is a new one.
const MAKE_A_NAME: [&str; 9] = [
    "let", "let mut", "for", "fn", "const", "static", "struct", "enum", "mod",
];

#[derive(Clone, Copy)]
enum Cause {
    LookAlike,
    Accent,
    Vietnamese,
    Korean,
    Russian,
}

/// The English name that was perhaps meant.
struct Reading {
    cause: Cause,
    english: String,
}

struct Names<'a> {
    source: &'a str,
    /// The keywords and the file's English names, by their [`sorted_letters`].
    english: HashMap<Vec<char>, Vec<&'a str>>,
    /// The places of the other names.
    foreign: Vec<Range<usize>>,
    /// Those of them that the learner has given to something.
    made: HashSet<&'a str>,
}

pub fn suspects(blamed: &Blamed, source: &str, scan: &Scan) -> Vec<Suspect> {
    if source.is_ascii() || !(blamed.is_syntax || blamed.is_unknown_name) {
        return Vec::new();
    }
    let names = Names::of(source, scan);
    let marked = &source[blamed.place.clone()];
    let mut suspects = Vec::new();
    for place in &names.foreign {
        let is_blamed = if blamed.is_syntax {
            blamed.line.contains(&place.start)
        } else {
            blamed.place.contains(&place.start)
        };
        let is_unknown = is_blamed && !names.is_made(place);
        let reading = names.known_reading(place);
        if let Some(reading) = reading
            && (is_unknown || (blamed.is_unknown_name && reading.english == marked))
        {
            return vec![names.suspect(place, &reading, scan)];
        }
        if is_unknown && blamed.is_unknown_name && suspects.is_empty() {
            suspects = names.guesses(place, scan);
        }
    }
    suspects
}

impl<'a> Names<'a> {
    fn of(source: &'a str, scan: &Scan) -> Names<'a> {
        let mut english: Vec<&str> = KEYWORDS.split(' ').collect();
        let mut foreign = Vec::new();
        let mut made = HashSet::new();
        let mistyped: HashSet<_> = scan
            .odd
            .iter()
            .filter_map(|odd| odd.name.as_ref())
            .collect();
        for place in &scan.names {
            let name = &source[place.clone()];
            if name.is_ascii() {
                english.push(name);
            } else if name.len() <= LONGEST_NAME && !mistyped.contains(place) {
                foreign.push(place.clone());
                if is_being_made(source, place) {
                    made.insert(name);
                }
            }
        }
        english.sort_unstable();
        english.dedup();
        let mut by_letters: HashMap<Vec<char>, Vec<&str>> = HashMap::new();
        for name in english {
            by_letters
                .entry(sorted_letters(name))
                .or_default()
                .push(name);
        }
        Names {
            source,
            english: by_letters,
            foreign,
            made,
        }
    }

    fn is_made(&self, place: &Range<usize>) -> bool {
        self.made.contains(&self.source[place.clone()])
    }

    /// A reading that is a keyword, or a name which the file has too.
    fn known_reading(&self, place: &Range<usize>) -> Option<Reading> {
        for Reading { cause, english } in readings(&self.source[place.clone()]) {
            let Some(same_letters) = self.english.get(&sorted_letters(&english)) else {
                continue;
            };
            let fits = |known: &&&str| match cause {
                Cause::Vietnamese => known.chars().next() == english.chars().next(),
                _ => **known == english,
            };
            if let Some(known) = same_letters.iter().find(fits) {
                let english = known.to_string();
                return Some(Reading { cause, english });
            }
        }
        None
    }

    /// It may be a name of the library. Only the compiler can tell.
    fn guesses(&self, place: &Range<usize>, scan: &Scan) -> Vec<Suspect> {
        let name = &self.source[place.clone()];
        let mut suspects = Vec::new();
        for reading in readings(name).iter().take(2) {
            suspects.push(self.suspect(place, reading, scan));
        }
        let cause = if keyboards::korean(name).is_some() {
            Cause::Korean
        } else if keyboards::is_surely_vietnamese(name) {
            Cause::Vietnamese
        } else {
            return suspects;
        };
        // Somebody who has other names in their language means this one too.
        if self.made.is_empty() {
            suspects.push(Suspect {
                place: place.clone(),
                message: message!("Rust does not know the name `{name}`.", name),
                label: label_for(cause),
                tip: message!(
                    "Did you mean an English name? Then switch your keyboard to English, and type it again."
                ),
                edits: Vec::new(),
                is_guess: false,
            });
        }
        suspects
    }

    /// Its edits also mend each other name that is made nowhere, and has a known reading.
    fn suspect(&self, place: &Range<usize>, reading: &Reading, scan: &Scan) -> Suspect {
        let name = &self.source[place.clone()];
        let english = &reading.english;
        let mut edits = signs::edits(scan);
        for other in &self.foreign {
            if &self.source[other.clone()] == name {
                edits.push(Edit::replace(other.clone(), english));
            } else if !self.is_made(other)
                && let Some(known) = self.known_reading(other)
            {
                edits.push(Edit::replace(other.clone(), &known.english));
            }
        }
        let tip = match reading.cause {
            Cause::LookAlike => message!(
                "It has a character that only looks like Rust's. Type `{english}` with an English keyboard.",
                english
            ),
            Cause::Accent => message!("Type `{english}`, with no accent.", english),
            Cause::Vietnamese | Cause::Korean | Cause::Russian => message!(
                "Your keyboard was set to another language. Switch it to English, and type `{english}` again.",
                english
            ),
        };
        let mut label = label_for(reading.cause);
        if let (Cause::LookAlike, Some(character)) =
            (reading.cause, name.chars().find_map(table::find))
        {
            label = Message::from_file(&character.name, Vec::new());
        }
        Suspect {
            place: place.clone(),
            message: message!(
                "for Rust, `{name}` is not the same as `{english}`.",
                name,
                english
            ),
            label,
            tip,
            edits,
            is_guess: true,
        }
    }
}

fn readings(name: &str) -> Vec<Reading> {
    let mut all = vec![(Cause::LookAlike, table::plain_name(name))];
    for keys in keyboards::telex(name) {
        all.push((Cause::Vietnamese, Some(keys)));
    }
    let accent = (Cause::Accent, keyboards::without_accents(name));
    if keyboards::is_surely_vietnamese(name) {
        all.push(accent);
    } else {
        all.insert(1, accent);
    }
    all.push((Cause::Korean, keyboards::korean(name)));
    all.push((Cause::Russian, keyboards::russian(name)));
    let reading = |(cause, english): (Cause, Option<String>)| {
        Some(Reading {
            cause,
            english: english?,
        })
    };
    all.into_iter().filter_map(reading).collect()
}

fn label_for(cause: Cause) -> Message {
    match cause {
        Cause::LookAlike => label!("letter of another alphabet"),
        Cause::Accent => label!("letter with an accent"),
        Cause::Vietnamese => label!("Vietnamese letters"),
        Cause::Korean => label!("Korean letters"),
        Cause::Russian => label!("Cyrillic letters"),
    }
}

fn sorted_letters(name: &str) -> Vec<char> {
    let mut letters: Vec<char> = name.chars().collect();
    letters.sort_unstable();
    letters
}

/// Does a variable, an input, a field or an item get its name here?
fn is_being_made(source: &str, place: &Range<usize>) -> bool {
    let before = source[..place.start].trim_end();
    let after = source[place.end..].trim_start();
    let has_type = after.starts_with(':') && !after.starts_with("::");
    let is_closures_input = before.ends_with('|') && after.starts_with(['|', ',']);
    has_type || is_closures_input || MAKE_A_NAME.iter().any(|word| before.ends_with(word))
}

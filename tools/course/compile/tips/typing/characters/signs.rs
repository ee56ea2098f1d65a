//! Tells of a character that is surely not meant, and mends all such characters at once.

use super::scan::{Odd, Scan};
use super::table;
use crate::compile::tips::typing::places::{Blamed, line_number};
use crate::compile::tips::typing::suspect::Suspect;
use crate::syntax::Edit;
use arcade::internal::{Message, counted, label, message};

/// How many of the other lines are named.
const MOST_LINES: usize = 8;

pub fn suspects(blamed: &Blamed, source: &str, scan: &Scan) -> Vec<Suspect> {
    let Some(odd) = cause(blamed, source, scan) else {
        return Vec::new();
    };
    let suspect = suspect(odd, source, scan);
    // If the compiler has stopped at it, it is wrong, though other mistakes may spoil the fix.
    let is_cause = odd.place.contains(&blamed.place.start) || odd.rust == Some("\"");
    if !is_cause || odd.name.is_some() || suspect.edits.is_empty() {
        return vec![suspect];
    }
    let without_fix = Suspect {
        edits: Vec::new(),
        ..suspect.clone()
    };
    vec![suspect, without_fix]
}

fn suspect(odd: &Odd, source: &str, scan: &Scan) -> Suspect {
    let character = table::find(odd.letter);
    let name = match character {
        Some(character) => Message::from_file(&character.name, Vec::new()),
        None => label!("special sign"),
    };
    let message = match odd.name {
        Some(_) => message!("this name has a wrong character in it: {name}.", name),
        None => message!("Rust cannot read this character: {name}.", name),
    };
    let mut suspect = Suspect {
        place: odd.place.clone(),
        message,
        label: name,
        tip: message!("It can stand only in text or in a comment. Delete it, or move it there."),
        edits: Vec::new(),
        is_guess: false,
    };
    if let Some(rust) = odd.rust {
        suspect.tip = what_to_type(rust).and(other_lines(odd, source, scan));
        suspect.edits = edits(scan);
    } else if let Some(tip) = character.and_then(|character| character.tip.as_ref()) {
        suspect.tip = Message::from_file(tip, Vec::new());
    }
    suspect
}

/// They mend every character that has a sure fix.
pub fn edits(scan: &Scan) -> Vec<Edit> {
    let edit = |odd: &Odd| Some(Edit::replace(odd.place.clone(), odd.rust?));
    scan.odd.iter().filter_map(edit).collect()
}

fn cause<'a>(blamed: &Blamed, source: &str, scan: &'a Scan) -> Option<&'a Odd> {
    let fixable = || scan.odd.iter().filter(|odd| odd.rust.is_some());
    let is_marked = |odd: &&Odd| {
        let place = odd.name.as_ref().unwrap_or(&odd.place);
        place.contains(&blamed.place.start)
    };
    let is_on_line = |odd: &&Odd| blamed.line.contains(&odd.place.start);
    if blamed.is_syntax {
        // After a curly closing mark, the compiler reads on to the next straight one.
        let is_earlier_mark =
            |odd: &&Odd| odd.rust == Some("\"") && odd.place.end <= blamed.line.end;
        let found = fixable()
            .find(is_earlier_mark)
            .filter(|odd| odd.place.start < blamed.place.start);
        let found = found.or_else(|| scan.odd.iter().find(is_marked));
        return found.or_else(|| fixable().find(is_on_line));
    }
    // The compiler may mark the right spelling, and the wrong one is where the name is made.
    let marked = &source[blamed.place.clone()];
    let mut in_names = fixable().filter(|odd| {
        let name = odd.name.as_ref();
        name.is_some_and(|name| source[name.start..odd.place.start].is_ascii())
    });
    let is_same_name = |odd: &&Odd| {
        let name = &source[odd.name.clone().unwrap_or_default()];
        table::plain_name(name).is_some_and(|plain| plain == marked)
    };
    let found = in_names.clone().find(is_marked);
    let found = found.or_else(|| in_names.clone().find(is_same_name));
    found.or_else(|| in_names.find(is_on_line))
}

fn what_to_type(rust: &str) -> Message {
    match rust {
        "" => message!("You cannot see it in your code. Delete it, or type this part again."),
        " " => message!("It only looks like a space. Delete it, and press the space bar."),
        "\"" | "'" => message!("Type the straight mark `{rust}` in its place.", rust),
        _ => message!(
            "Delete it, and type `{rust}` with an English keyboard.",
            rust
        ),
    }
}

/// So that they are not found one at a time.
fn other_lines(shown: &Odd, source: &str, scan: &Scan) -> Message {
    let mut others: Vec<&Odd> = scan.odd.iter().collect();
    others.retain(|odd| odd.rust.is_some() && odd.place != shown.place);
    let mut lines = Vec::new();
    let mut named_until = 0;
    for odd in &others {
        let at = odd.place.start;
        if at < named_until {
            continue;
        }
        if lines.len() == MOST_LINES {
            lines.push("...".to_owned());
            break;
        }
        lines.push(line_number(source, at).to_string());
        named_until = source[at..].find('\n').map_or(source.len(), |n| at + n);
    }
    let count = others.len();
    match &lines[..] {
        [] => Message::EMPTY,
        [line] => counted!(
            "Line {line} has {count} more wrong character.",
            "Line {line} has {count} more wrong characters.",
            count = count,
            line
        ),
        _ => message!(
            "Your code has {count} more wrong characters (lines {lines}).",
            count,
            lines = lines.join(", ")
        ),
    }
}

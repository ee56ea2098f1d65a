//! The table of characters that stand in place of Rust's. The pupil's page reads the same file, and
//! `docs/typing.md` gives its format.

use jzon::JsonValue;
use std::collections::HashMap;
use std::sync::LazyLock;

static TABLE: LazyLock<HashMap<char, Character>> = LazyLock::new(read);

pub struct Character {
    pub name: String,
    /// What to type instead, if that is sure.
    pub rust: Option<String>,
    /// What a quotation mark stands for if it is not one of a pair.
    pub alone: Option<String>,
    /// For a character with no `rust`.
    pub tip: Option<String>,
    pub in_name: InName,
}

/// When a character is a mistake, if Rust allows it in a name.
#[derive(Clone, Copy, PartialEq)]
pub enum InName {
    Always,
    /// Among English letters.
    Mixed,
    /// Only if the compiler does not know the name.
    Unknown,
}

pub fn find(letter: char) -> Option<&'static Character> {
    TABLE.get(&letter)
}

pub fn rust_for(letter: char) -> Option<&'static str> {
    find(letter)?.rust.as_deref()
}

/// The first of Rust's characters that this one stands for, or else itself.
pub fn plain(letter: char) -> char {
    match rust_for(letter) {
        Some(rust) => rust.chars().next().unwrap_or(' '),
        None => letter,
    }
}

/// `None` if the name has a letter that stands for none of Rust's.
pub fn plain_name(name: &str) -> Option<String> {
    let mut plain = String::new();
    for letter in name.chars() {
        if letter.is_ascii() {
            plain.push(letter);
        } else {
            plain += rust_for(letter)?;
        }
    }
    (!plain.contains(['"', '\''])).then_some(plain)
}

fn read() -> HashMap<char, Character> {
    let json = include_str!("../../../../../../web/class/characters.json");
    let rows = jzon::parse(json).expect("the table of characters is JSON");
    let mut table = HashMap::new();
    for row in rows.members() {
        let text = |field: &str| row[field].as_str().unwrap_or_default();
        for letter in text("any").chars() {
            table.insert(
                letter,
                character(row, row["rust"].as_str().map(str::to_owned)),
            );
        }
        for (letter, rust) in text("each").chars().zip(text("rust").chars().cycle()) {
            table.insert(letter, character(row, Some(rust.to_string())));
        }
    }
    table
}

fn character(row: &JsonValue, rust: Option<String>) -> Character {
    Character {
        name: row["name"].to_string(),
        rust,
        alone: row["alone"].as_str().map(str::to_owned),
        tip: row["tip"].as_str().map(str::to_owned),
        in_name: match row["inName"].as_str() {
            Some("mixed") => InName::Mixed,
            Some("unknown") => InName::Unknown,
            _ => InName::Always,
        },
    }
}

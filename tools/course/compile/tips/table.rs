//! Reads `lessons/tips.txt`. docs/writing-tips.md describes it.

use std::collections::BTreeMap;

/// Only the test of the tips reads these.
const TEST_FIELDS: [&str; 4] = ["wrong", "right", "in", "layout"];

#[derive(Default)]
pub struct Entry {
    /// The codes of the errors that it is for.
    pub codes: Vec<String>,
    pub conditions: Vec<Condition>,
    pub words: String,
    pub rust: Vec<String>,
    /// Each is a list of changes that are made together. The first that works is shown.
    pub fixes: Vec<Vec<String>>,
}

pub struct Condition {
    /// Where to look, such as `code` or `expected`.
    pub field: String,
    /// One of them must fit.
    pub patterns: Vec<String>,
    /// None of them may fit.
    pub is_negated: bool,
}

pub fn entries_in(table: &str) -> Vec<Entry> {
    let mut texts = table.split("\n== ");
    let mut sets = BTreeMap::new();
    for line in texts.next().unwrap_or_default().lines() {
        let set = line
            .strip_prefix("set ")
            .and_then(|set| set.split_once(": "));
        if let Some((name, choices)) = set {
            sets.insert(name, expanded(choices, &sets));
        }
    }
    texts.map(|text| Entry::read(text, &sets)).collect()
}

impl Entry {
    fn read(text: &str, sets: &BTreeMap<&str, String>) -> Entry {
        let mut entry = Entry::default();

        for line in text.lines().filter(|line| !line.starts_with(['#', '-'])) {
            let Some((field, value)) = line.split_once(": ") else {
                continue;
            };
            match field {
                "when" => entry.codes.extend(value.split(' ').map(str::to_owned)),
                "tip" => entry.words = value.to_owned(),
                "rust" => entry.rust.push(value.to_owned()),
                "fix" => {
                    let changes = value.split(" ;; ").map(str::to_owned);
                    entry.fixes.push(changes.collect());
                }
                _ if TEST_FIELDS.contains(&field) => {}
                _ => entry.add_condition(field, expanded(value, sets)),
            }
        }
        entry
    }

    /// A line with the same field as the one before it is another choice, unless it has `and`.
    fn add_condition(&mut self, heading: &str, pattern: String) {
        let (first_word, field) = heading.split_once(' ').unwrap_or(("", heading));
        if let Some(last) = self.conditions.last_mut()
            && first_word.is_empty()
            && last.field == field
            && !last.is_negated
        {
            last.patterns.push(pattern);
            return;
        }
        self.conditions.push(Condition {
            field: field.to_owned(),
            patterns: vec![pattern],
            is_negated: first_word == "not",
        });
    }
}

/// The pattern, with the choices of each set in the place of its name.
fn expanded(pattern: &str, sets: &BTreeMap<&str, String>) -> String {
    let mut text = String::new();
    for piece in pattern.split_inclusive([' ', '|', '=']) {
        let word = piece.trim_end_matches([' ', '|', '=']);
        text += sets.get(word).map_or(word, String::as_str);
        text += &piece[word.len()..];
    }
    text
}

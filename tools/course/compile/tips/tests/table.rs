//! The examples in `lessons/tips.txt`.

use super::game::Place;
use crate::compile::diagnostic::Tip;
use crate::model::course::Course;
use std::collections::BTreeSet;

pub struct Example {
    /// The name of its entry.
    pub name: String,
    words: String,
    pub place: Place,
    pub wrong: String,
    /// What a learner would write after a tip that changes no line by itself.
    pub right: Option<String>,
    /// The mistake is about the end of a line, as with a comment.
    pub needs_its_lines: bool,
}

impl Example {
    /// Is this its entry's tip, with every blank filled in?
    pub fn gave(&self, tip: &Tip) -> bool {
        let mut shown = tip.words.split_whitespace();
        let mut fixed_words = self
            .words
            .split_whitespace()
            .filter(|word| !word.contains('$'));
        let is_filled = !tip.words.contains('$') && !tip.rust.concat().contains('$');
        is_filled && fixed_words.all(|word| shown.any(|other| other == word))
    }
}

fn examples_of(name: &str, fields: &str) -> Vec<Example> {
    let fields: Vec<_> = fields
        .lines()
        .filter_map(|line| line.split_once(": "))
        .collect();
    let (_, words) = fields.iter().find(|(field, _)| *field == "tip").unwrap();
    let mut examples: Vec<Example> = Vec::new();
    let mut place = Place::Update;
    for (field, value) in &fields {
        let code = value.replace("\\n", "\n");
        match *field {
            "in" => place = Place::named(value),
            "right" => examples.last_mut().unwrap().right = Some(code),
            "wrong" => examples.push(Example {
                name: name.to_owned(),
                words: words.to_string(),
                place,
                wrong: code,
                right: None,
                needs_its_lines: fields.contains(&("layout", "lines")),
            }),
            _ => {}
        }
    }
    assert!(!examples.is_empty(), "{name} has no example");
    examples
}

/// Those of the entries that `TIPS` chooses, or of all.
pub fn chosen_examples(course: &Course) -> Vec<Example> {
    let table = std::fs::read_to_string(course.root.join("lessons/tips.txt")).unwrap();
    let mut names = BTreeSet::new();
    let mut examples = Vec::new();
    for text in table.split("\n== ").skip(1) {
        let (name, fields) = text.split_once('\n').unwrap();
        assert!(names.insert(name), "two entries are called {name}");
        examples.extend(examples_of(name, fields));
    }

    let setting = std::env::var("TIPS").unwrap_or_default();
    let filters: Vec<&str> = setting.split_whitespace().collect();
    for filter in &filters {
        let is_used = names.iter().any(|name| name.contains(filter));
        assert!(is_used, "TIPS has `{filter}`, which is in no entry's name");
    }
    if !filters.is_empty() {
        examples.retain(|example| filters.iter().any(|filter| example.name.contains(filter)));
    }
    assert!(!examples.is_empty());
    examples
}

//! The one-page reference names every public item of the library, and nothing else.
//!
//! The items are read from the source, whose layout rustfmt makes regular. A mistake in that reading
//! shows too, as a name on the page that the library seems to lack.

use super::page::{Findings, require, source};
use crate::common::checkout;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const PAGE: &str = "lessons/reference.md";

/// How the page must spell each item, such as `rect.grow` or `Color::rgb`, and how many arguments it
/// takes if it is a function.
type Items = BTreeMap<String, Option<usize>>;

fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    pieces.filter(|word| !word.is_empty())
}

fn sources_in(folder: &Path) -> String {
    let paths = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let read = |path: &Path| match path.is_dir() {
        true => sources_in(path),
        false => std::fs::read_to_string(path).unwrap_or_default(),
    };
    let paths = paths.filter(|path| !path.ends_with("bin"));
    paths.map(|path| read(&path)).collect()
}

fn exports() -> BTreeSet<String> {
    let front = source("src/lib.rs").unwrap();
    let lists = front.split("\npub use ").skip(1);
    let lists = lists.map(|rest| rest.split(';').next().unwrap().rsplit("::").next().unwrap());
    lists.flat_map(words).map(str::to_owned).collect()
}

/// What the page calls a value of this type: `text_file` for a `TextFile`.
fn variable(kind: &str) -> String {
    let gap = |(place, letter): (usize, char)| match place > 0 && letter.is_uppercase() {
        true => format!("_{letter}"),
        false => letter.to_string(),
    };
    let name: String = kind.char_indices().map(gap).collect();
    name.to_lowercase()
}

/// What is between the first `(` and its `)`, cut at its own commas.
fn arguments(text: &str) -> Vec<String> {
    let (mut depth, mut found) = (0, vec![String::new()]);
    for letter in text.split_once('(').unwrap().1.chars() {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        match letter {
            _ if depth < 0 => break,
            ',' if depth == 0 => found.push(String::new()),
            _ => found.last_mut().unwrap().push(letter),
        }
    }
    found.retain(|argument| !argument.trim().is_empty());
    found
}

/// The public members of one `impl`, `struct`, `enum` or `trait`, whose own lines have this indent.
fn members(kind: &str, keyword: &str, body: &str, indent: &str) -> Items {
    let mut items = Items::new();
    for (start, _) in body.match_indices(&format!("\n{indent}")) {
        let rest = &body[start + 1 + indent.len()..];
        let is_public = rest.starts_with("pub ") || ["trait", "enum"].contains(&keyword);
        if !is_public || !rest.starts_with(char::is_alphabetic) {
            continue;
        }
        let rest = rest.trim_start_matches("pub ");
        let name = words(rest).find(|word| !["const", "fn"].contains(word));
        let name = name.unwrap();
        let is_function = rest.starts_with("fn ") || rest.starts_with("const fn ");
        let list = is_function.then(|| arguments(rest));
        let has_self = list.iter().flatten().any(|first| first.ends_with("self"));
        let count = list.map(|list| list.len() - usize::from(has_self));
        match keyword {
            "trait" if is_function => items.insert(format!("fn {name}"), None),
            "trait" => items.insert(format!("const {name}"), None),
            _ if has_self || keyword == "struct" => {
                items.insert(format!("{}.{name}", variable(kind)), count)
            }
            _ => items.insert(format!("{kind}::{name}"), count),
        };
    }
    items
}

fn library_items(exports: &BTreeSet<String>) -> Items {
    let library = sources_in(&checkout("src"));
    let mut items = Items::new();
    let mut start = 0;
    for line in library.split_inclusive('\n') {
        start += line.len();
        let heading = line.trim().trim_start_matches("pub ");
        let keyword = words(heading).next().unwrap_or_default();
        let opens = ["impl", "struct", "enum", "trait"].contains(&keyword);
        if !opens || !heading.ends_with('{') || heading.contains(" for ") {
            continue;
        }
        // `impl<G: Game> Test<G>` is about `Test`.
        let named = match heading.strip_prefix("impl<") {
            Some(rest) => rest.split_once("> ").unwrap().1,
            None => &heading[keyword.len()..],
        };
        let Some(kind) = words(named).next().filter(|kind| exports.contains(*kind)) else {
            continue;
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        let body = library[start - 1..].split(&format!("\n{indent}}}")).next();
        let inner = format!("{indent}    ");
        items.extend(members(kind, keyword, body.unwrap(), &inner));
    }
    let keys = library.split("\nkeys! {").nth(1).unwrap();
    let keys = keys.split("\n}").next().unwrap().split('"').step_by(2);
    let keys = keys.flat_map(words);
    items.extend(keys.map(|key| (format!("Key::{key}"), None)));
    items
}

/// "`F1` to `F10`" and "`A` to `Z`" stand for all that lies between.
fn between(first: &str, last: &str) -> Vec<String> {
    let stem = first.trim_end_matches(char::is_numeric);
    let number = |name: &str| name.strip_prefix(stem)?.parse::<u32>().ok();
    match (number(first), number(last), first.parse(), last.parse()) {
        (Some(low), Some(high), ..) => (low..=high).map(|n| format!("{stem}{n}")).collect(),
        (.., Ok::<char, _>(low), Ok(high)) => (low..=high).map(String::from).collect(),
        _ => Vec::new(),
    }
}

/// The names in the page's tables. A table of bare names follows "Write `Key::` before each".
fn page_items(page: &str) -> Vec<(String, Option<usize>)> {
    let (mut items, mut prefix) = (Vec::new(), "");
    for line in page.lines() {
        let pieces: Vec<&str> = line.split('`').collect();
        if line.starts_with('#') {
            prefix = "";
        } else if line.starts_with("Write `") && pieces[1].ends_with("::") {
            prefix = pieces[1];
        }
        if !line.starts_with('|') {
            continue;
        }
        for (place, span) in pieces.iter().enumerate().skip(1).step_by(2) {
            let is_declared = span.starts_with("fn ") || span.starts_with("const ");
            let name = span.split('(').next().unwrap().split(": ").next().unwrap();
            let name = name
                .split("::<")
                .map(|part| part.rsplit('>').next().unwrap());
            let count = (span.contains('(') && !is_declared).then(|| arguments(span).len());
            items.push((prefix.to_owned() + &name.collect::<String>(), count));
            if pieces[place - 1] == " to " {
                let family = between(pieces[place - 2], span).into_iter();
                items.extend(family.map(|name| (format!("{prefix}{name}"), None)));
            }
        }
    }
    items
}

#[test]
fn the_reference_has_every_public_item_and_no_other() {
    let (page, exports) = (source(PAGE).unwrap(), exports());
    let (library, listed) = (library_items(&exports), page_items(&page));
    let mut findings = Findings::default();
    let code: String = page
        .split('`')
        .skip(1)
        .step_by(2)
        .collect::<Vec<_>>()
        .join(" ");
    for name in &exports {
        let is_named = words(&code).any(|word| word == name);
        findings.note(PAGE, require(is_named, || format!("name `{name}`")));
    }
    for name in library.keys() {
        let has_row = listed.iter().any(|(listed, _)| listed == name);
        let fault = || format!("add a row for `{name}`");
        findings.note(PAGE, require(has_row, fault));
    }
    for (name, count) in &listed {
        let is_ours = |kind: &String| {
            name.starts_with(&format!("{kind}::")) || name.starts_with(&(variable(kind) + "."))
        };
        let is_declared = name.starts_with("fn ") || name.starts_with("const ");
        // `Result` and `Context` are another crate's.
        if name.starts_with("result.") || !is_declared && !exports.iter().any(is_ours) {
            continue;
        }
        let verdict = match library.get(name) {
            None => Err(format!("the library has no `{name}`")),
            Some(wanted) => require(wanted == count, || {
                format!("`{name}` takes {wanted:?} arguments, not {count:?}")
            }),
        };
        findings.note(PAGE, verdict);
    }
    findings.assert_none();
}

//! Holds the words for a learner to the rules of `docs/writing-messages.md`.

use crate::common::checkout;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::fs;
use std::path::{Path, PathBuf};

/// These speak to a teacher, an author or a translator, or write the comments of a stored file.
const MAY_USE_PLAIN_STRINGS: [&str; 17] = [
    "tools/course/commands/grade",
    "tools/course/commands/kit.rs",
    "tools/course/commands/prove",
    "tools/course/commands/translate",
    "tools/course/compile/confinement",
    "tools/course/judge/cause.rs",
    "tools/course/judge/checks/testing",
    "tools/course/judge/compare/recordings.rs",
    "tools/course/marking",
    "tools/course/model/exercise",
    "tools/course/model/package.rs",
    "tools/course/runtime",
    "tools/course/sandbox",
    "tools/course/server",
    "tools/course/translating",
    "tools/course/web/editor.rs",
    "tools/course/web/script.rs",
];
/// The strings in these calls are rustdoc, or are about a bug of our own.
const NOT_FOR_LEARNERS: [&str; 5] = ["assert", "expect", "keys", "panic", "unreachable"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Sentence,
    Label,
    PlainString,
}

struct Words {
    kind: Kind,
    text: String,
    file: PathBuf,
}

/// The files below a folder of the checkout, without the stages and the tests.
fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(checkout("").join(folder)).unwrap() {
        let path = folder.join(entry.unwrap().file_name());
        let stem = path.file_stem().unwrap();
        if stem == "bin" || stem == "tests" {
            continue;
        }
        if checkout("").join(&path).is_dir() {
            found.extend(files(&path, ending));
        } else if path.extension().is_some_and(|found| found == ending) {
            found.push(path);
        }
    }
    found
}

fn read(file: &Path) -> String {
    fs::read_to_string(checkout("").join(file)).unwrap()
}

/// The kind of words that a call takes, and how many texts come first among its arguments.
fn call_named(name: &str) -> Option<(Kind, usize)> {
    match name {
        "message" => Some((Kind::Sentence, 1)),
        "counted" => Some((Kind::Sentence, 2)),
        "label" => Some((Kind::Label, 1)),
        _ => None,
    }
}

fn words_in_rust() -> Vec<Words> {
    let mut found = Vec::new();
    for folder in ["src", "tools/course"] {
        for file in files(Path::new(folder), "rs") {
            let source = read(&file);
            let without_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            add_strings(without_tests.parse().unwrap(), None, &file, &mut found);
        }
    }
    found
}

/// `call` is the macro whose arguments these tokens are, if it is one of ours.
fn add_strings(
    tokens: TokenStream,
    call: Option<(Kind, usize)>,
    file: &Path,
    found: &mut Vec<Words>,
) {
    let (call_kind, mut texts_left) = call.unwrap_or((Kind::PlainString, 0));
    let mut name_before = String::new();
    let mut sign_before = ' ';
    for token in tokens {
        match token {
            TokenTree::Ident(name) => {
                name_before = name.to_string();
                sign_before = ' ';
            }
            TokenTree::Punct(sign) => sign_before = sign.as_char(),
            TokenTree::Group(group) => {
                let is_attribute = sign_before == '#' && group.delimiter() == Delimiter::Bracket;
                let is_doc_of_file = sign_before == '!' && name_before.is_empty();
                let is_skipped = NOT_FOR_LEARNERS.contains(&name_before.as_str());
                if !is_attribute && !is_doc_of_file && !is_skipped {
                    let inner_call = call_named(&name_before).filter(|_| sign_before == '!');
                    add_strings(group.stream(), inner_call, file, found);
                }
                name_before.clear();
            }
            TokenTree::Literal(literal) => {
                let syn::Lit::Str(string) = syn::Lit::new(literal) else {
                    continue;
                };
                let mut kind = Kind::PlainString;
                if texts_left > 0 {
                    kind = call_kind;
                    texts_left -= 1;
                }
                found.push(Words {
                    kind,
                    text: string.value(),
                    file: file.to_owned(),
                });
            }
        }
    }
}

fn words_in_pages() -> Vec<Words> {
    let mut found = Vec::new();
    for file in files(Path::new("web"), "js") {
        if file.ends_with("common/words.js") {
            continue;
        }
        let source = read(&file);
        for (bracket, _) in source.match_indices('(') {
            let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '.';
            let name = source[..bracket]
                .rsplit(|letter| !is_in_name(letter))
                .next();
            let Some((kind, count)) = name.and_then(call_named) else {
                continue;
            };
            let mut rest = &source[bracket + 1..];
            for _ in 0..count {
                let Some((text, after)) = leading_string(rest) else {
                    panic!("{file:?}: the text must be written out in {name:?}({rest:.60}");
                };
                found.push(Words {
                    kind,
                    text: text.to_owned(),
                    file: file.clone(),
                });
                rest = after;
            }
        }
    }
    found
}

/// What the first argument holds, if it is one whole string, and the code after it.
fn leading_string(code: &str) -> Option<(&str, &str)> {
    let code = code.trim_start().trim_start_matches(',').trim_start();
    let (text, after) = match code.strip_prefix('"') {
        Some(inside) => inside.split_once('"')?,
        None => code.strip_prefix('\'')?.split_once('\'')?,
    };
    let is_whole = after.trim_start().starts_with([',', ')']);
    is_whole.then_some((text, after))
}

fn ends_a_sentence(text: &str) -> bool {
    text.trim_end_matches([')', '"'])
        .ends_with(['.', '?', '!', ':'])
}

fn fault_of(kind: Kind, text: &str) -> Option<&'static str> {
    let without_braces = text.replace("{{", "").replace("}}", "");
    for after_brace in without_braces.split('{').skip(1) {
        let blank = after_brace.split('}').next().unwrap();
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        if !blank.starts_with(char::is_alphabetic) || !blank.chars().all(is_in_name) {
            return Some("each blank needs a name, and no format");
        }
    }
    if text != text.trim() || text.starts_with([',', ';', ':']) {
        Some("it is a piece of something longer")
    } else if text.contains("because {") {
        Some("a reason needs a line of its own")
    } else if kind == Kind::Sentence && !ends_a_sentence(text) {
        Some("it is not a whole sentence")
    } else {
        None
    }
}

#[test]
fn every_message_is_a_whole_sentence_with_named_blanks() {
    let mut messages = words_in_rust();
    messages.retain(|words| words.kind != Kind::PlainString);
    let in_pages = words_in_pages();
    assert!(messages.len() > 500 && in_pages.len() > 50);

    let mut faults = Vec::new();
    for Words { kind, text, file } in messages.iter().chain(&in_pages) {
        if let Some(fault) = fault_of(*kind, text) {
            faults.push(format!("{}: {text:?}: {fault}", file.display()));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_sentence_for_a_learner_is_a_plain_string() {
    let mut faults = Vec::new();
    for Words { kind, text, file } in words_in_rust() {
        let is_exempt = MAY_USE_PLAIN_STRINGS
            .iter()
            .any(|path| file.starts_with(path));
        // A command may end with ` .`, for the current folder.
        let is_sentence =
            text.split(' ').count() >= 3 && ends_a_sentence(text.trim()) && !text.ends_with(" .");
        if kind == Kind::PlainString && is_sentence && !is_exempt {
            faults.push(format!("{}: {text:?}", file.display()));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_message_that_reaches_the_pupils_page_names_a_command() {
    let reach_the_page = [
        "src",
        "tools/course/base",
        "tools/course/compile",
        "tools/course/judge",
        "tools/course/model/hand_in",
        "tools/course/runtime",
        "tools/course/server",
        "tools/course/web",
        "web",
    ];
    // They answer somebody who has opened a wrong address.
    let before_the_page = [
        "tools/course/server/keys.rs",
        "tools/course/server/routes.rs",
    ];
    let mut messages = words_in_rust();
    messages.extend(words_in_pages());
    messages.retain(|Words { kind, file, .. }| {
        *kind != Kind::PlainString
            && reach_the_page.iter().any(|path| file.starts_with(path))
            && !before_the_page.iter().any(|path| file.starts_with(path))
    });
    assert!(messages.len() > 500);
    for Words { text, file, .. } in messages {
        for command in ["./course", "`course ", "`cargo ", "cargo run"] {
            assert!(!text.contains(command), "{}: {text:?}", file.display());
        }
    }
}

#[test]
fn a_piece_of_a_sentence_is_noticed() {
    for piece in [
        "{expected}, because {reason}.",
        " Did you mean it?",
        "while it ran",
        "It has {} lives.",
        "It is at {x:.1}.",
    ] {
        assert!(fault_of(Kind::Sentence, piece).is_some(), "{piece}");
    }
    assert_eq!(fault_of(Kind::Sentence, "Write {{ {name} }} here."), None);
}

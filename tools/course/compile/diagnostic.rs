//! What the compiler says about a source, as data.

use arcade::internal::Message;
use arcade::internal::language::in_english;
use jzon::JsonValue;
use std::ops::Range;

/// A suggestion with one of these in it hides a bug, or needs Rust that a beginner has not met.
const MISLEADING: [&str; 18] = [
    "let _",
    "_ = ",
    ".clone()",
    "try_into",
    ".into()",
    "unwrap",
    "expect(",
    "todo!",
    "unsafe",
    "'a",
    "'static",
    "Box",
    "f32",
    "&self",
    "use std::",
    "use core::",
    "ref ",
    "/*",
];

/// An error or a warning.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub is_error: bool,
    /// Such as `E0425`, or a lint's name.
    pub code: Option<String>,
    pub message: String,
    /// The same for a teacher, whatever the learner speaks.
    #[cfg_attr(not(feature = "teacher"), expect(dead_code))]
    pub english: String,
    /// Places in the learner's own files. The first is where it went wrong.
    pub marks: Vec<Mark>,
    /// The words of the notes that come with it.
    pub notes: Vec<String>,
    /// Every way to change the code that the compiler offers, wise or not.
    pub suggestions: Vec<Vec<Change>>,
    /// The compiler's own advice, if a beginner can safely follow it.
    pub help: Option<Help>,
    pub tip: Option<Tip>,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub file: String,
    pub line: usize,
    /// In letters, from 1.
    pub column: usize,
    /// How many letters of that line are marked.
    pub length: usize,
    /// The bytes of the file that are marked, on this line and on later ones.
    pub place: Range<usize>,
    /// The whole line.
    pub source: String,
    pub label: String,
}

/// New text for a marked place.
#[derive(Clone, Debug)]
pub struct Change {
    pub mark: Mark,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Help {
    pub message: String,
    /// What it would change. The learner sees that only once it has been tried, as `fixed`.
    pub change: Option<Change>,
    pub fixed: Vec<FixedLine>,
}

/// A line as it would be if the advice were followed.
#[derive(Clone, Debug)]
pub struct FixedLine {
    /// The name of its file, if that is not the file of the error.
    pub file: Option<String>,
    pub number: usize,
    /// Where it first differs from the learner's line.
    pub column: usize,
    pub text: String,
}

/// The course's own advice.
#[derive(Clone, Debug)]
pub struct Tip {
    pub words: String,
    /// The same for a teacher, whatever the learner speaks.
    #[cfg_attr(not(feature = "teacher"), expect(dead_code))]
    pub english: String,
    /// An example.
    pub rust: Vec<String>,
    pub fixed: Vec<FixedLine>,
}

/// Why a source did not become a program. It is never the machine's fault.
#[derive(Clone, Debug)]
pub enum Refusal {
    Errors(Vec<Diagnostic>),
    NotUtf8 {
        file: String,
    },
    TooSlow,
    /// The program, or the compiler's work on it, is more than a teacher's computer takes.
    #[cfg(feature = "teacher")]
    TooBig,
    /// It is Rust, but it could reach the teacher's computer.
    #[cfg(feature = "teacher")]
    NotAllowed(Box<Diagnostic>),
}

impl Tip {
    /// With no example, and no changed line.
    pub(super) fn saying(words: &Message) -> Tip {
        Tip {
            words: words.to_string(),
            english: in_english(|| words.to_string()),
            rust: Vec::new(),
            fixed: Vec::new(),
        }
    }
}

impl Diagnostic {
    /// An error that the course has found, and not the compiler.
    pub(super) fn error(words: Message, mark: Option<Mark>) -> Diagnostic {
        Diagnostic {
            is_error: true,
            code: None,
            message: words.to_string(),
            english: in_english(|| words.to_string()),
            marks: mark.into_iter().collect(),
            notes: Vec::new(),
            suggestions: Vec::new(),
            help: None,
            tip: None,
        }
    }

    /// The learner's files are those whose names start with `own`.
    pub(super) fn read(json: &JsonValue, own: &str) -> Option<Diagnostic> {
        let mut spans: Vec<&JsonValue> = json["spans"].members().collect();
        spans.sort_by_key(|span| (span["is_primary"] != true, span["byte_start"].as_usize()));
        let marks: Vec<Mark> = spans
            .iter()
            .filter_map(|span| Mark::read(span, own))
            .collect();
        let is_error = json["level"] == "error";
        if !is_error && marks.is_empty() {
            return None;
        }
        let message = json["message"].as_str()?;
        let notes = || json["children"].members();
        Some(Diagnostic {
            is_error,
            code: json["code"]["code"].as_str().map(str::to_owned),
            message: message.to_owned(),
            english: message.to_owned(),
            marks,
            notes: notes().map(|note| note["message"].to_string()).collect(),
            suggestions: notes().flat_map(|note| suggestions_in(note, own)).collect(),
            help: notes().find_map(|note| Help::read(note, own)),
            tip: None,
        })
    }

    /// A summary is not, and neither is a fault of the linker or the disk.
    pub(super) fn is_about_source(&self) -> bool {
        !self.marks.is_empty() || self.code.is_some()
    }

    /// Its code, or `syntax` if it has none.
    pub(super) fn code(&self) -> &str {
        self.code.as_deref().unwrap_or("syntax")
    }
}

/// The pieces of Rust that the compiler's words quote, in order, and without their paths. A number
/// whose type is still open is `integer` or `float`, which the compiler does not always quote.
pub(super) fn quotes_in(words: &str) -> Vec<String> {
    let mut quotes = Vec::new();
    // Every second piece lies between two backticks.
    for (index, piece) in words.split('`').enumerate() {
        if index % 2 == 1 {
            let piece = piece
                .replace("{integer}", "integer")
                .replace("{float}", "float");
            quotes.push(without_paths(&piece.replace("'static ", "")));
            continue;
        }
        for word in piece.split([' ', ',']) {
            match word {
                "integer" => quotes.push("integer".to_owned()),
                "floating-point" => quotes.push("float".to_owned()),
                _ => {}
            }
        }
    }
    quotes
}

/// `Option<Rect>` for `std::option::Option<arcade::Rect>`.
fn without_paths(rust: &str) -> String {
    let mut text = String::new();
    for piece in rust.split_inclusive("::") {
        let before = piece.strip_suffix("::").unwrap_or(piece);
        let start =
            before.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        let is_module = before != piece && before[start.len()..].starts_with(char::is_lowercase);
        text += if is_module { start } else { piece };
    }
    text
}

impl Mark {
    /// A mark with no label, on some bytes of a file's text.
    pub(super) fn at(file: &str, text: &str, place: Range<usize>) -> Mark {
        let (before, rest) = text.split_at(place.start);
        let line_start = before.rsplit('\n').next().unwrap_or_default();
        let line_start = line_start.trim_start_matches('\u{feff}');
        let line_end = rest.lines().next().unwrap_or_default();
        let marked = &line_end[..place.len().min(line_end.len())];
        Mark {
            file: file.to_owned(),
            line: before.matches('\n').count() + 1,
            column: line_start.chars().count() + 1,
            length: marked.chars().count().max(1),
            place,
            source: format!("{line_start}{line_end}"),
            label: String::new(),
        }
    }

    fn read(mut span: &JsonValue, own: &str) -> Option<Mark> {
        let label = span["label"].as_str().unwrap_or_default().to_owned();
        // A place inside another crate's macro stands for the call of that macro.
        while !span["file_name"].as_str()?.starts_with(own) {
            span = &span["expansion"]["span"];
        }
        let first_line = &span["text"][0];
        let column = span["column_start"].as_usize()?;
        let end_column = first_line["highlight_end"].as_usize().unwrap_or(0);
        Some(Mark {
            file: span["file_name"].to_string(),
            line: span["line_start"].as_usize()?,
            column,
            length: end_column.saturating_sub(column),
            place: span["byte_start"].as_usize()?..span["byte_end"].as_usize()?,
            source: first_line["text"].as_str().unwrap_or_default().to_owned(),
            label,
        })
    }
}

impl Help {
    fn read(note: &JsonValue, own: &str) -> Option<Help> {
        let message = note["message"].as_str()?.to_owned();
        // Those signs come with lists, links and attributes.
        if is_misleading(&message) || message.contains(['\n', '/', '#']) {
            return None;
        }
        let spans: Vec<&JsonValue> = note["spans"].members().collect();
        let change = match spans[..] {
            [] => None,
            [span] => Some(Change::read(span, own).filter(|change| !is_misleading(&change.text))?),
            // Several changes may be parts of one fix, or different fixes.
            _ => return None,
        };
        Some(Help {
            message,
            change,
            fixed: Vec::new(),
        })
    }
}

impl Change {
    fn read(span: &JsonValue, own: &str) -> Option<Change> {
        Some(Change {
            text: span["suggested_replacement"].as_str()?.to_owned(),
            mark: Mark::read(span, own)?,
        })
    }
}

/// Changes of one and the same place are different suggestions. Others are the parts of one.
fn suggestions_in(note: &JsonValue, own: &str) -> Vec<Vec<Change>> {
    let spans = note["spans"].members();
    let changes: Vec<Change> = spans.filter_map(|span| Change::read(span, own)).collect();
    match &changes[..] {
        [] => Vec::new(),
        [first, second, ..] if first.mark.place == second.mark.place => {
            changes.into_iter().map(|change| vec![change]).collect()
        }
        _ => vec![changes],
    }
}

fn is_misleading(text: &str) -> bool {
    text.starts_with('_') || MISLEADING.iter().any(|code| text.contains(code))
}

//! What the compiler says about a source, as data.

use jzon::JsonValue;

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
    /// Places in the learner's own files. The first is where it went wrong.
    pub marks: Vec<Mark>,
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
    /// The whole line.
    pub source: String,
    pub label: String,
}

#[derive(Clone, Debug)]
pub struct Help {
    pub message: String,
    pub fixed: Option<FixedLine>,
}

/// A line as it would be if the advice were followed.
#[derive(Clone, Debug)]
pub struct FixedLine {
    pub number: usize,
    pub text: String,
}

/// The course's own advice.
#[derive(Clone, Debug)]
pub struct Tip {
    pub words: String,
    pub rust: Vec<String>,
    pub keeps_help: bool,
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

impl Diagnostic {
    /// The learner's files are those whose names start with `own`.
    pub(super) fn read(json: &JsonValue, own: &str) -> Option<Diagnostic> {
        let mut spans: Vec<&JsonValue> = json["spans"].members().collect();
        spans.sort_by_key(|span| (span["is_primary"] != true, span["line_start"].as_usize()));
        let marks: Vec<Mark> = spans
            .iter()
            .filter_map(|span| Mark::read(span, own))
            .collect();
        let is_error = json["level"] == "error";
        if !is_error && marks.is_empty() {
            return None;
        }
        let mut notes = json["children"].members();
        Some(Diagnostic {
            is_error,
            code: json["code"]["code"].as_str().map(str::to_owned),
            message: json["message"].as_str()?.to_owned(),
            marks,
            help: notes.find_map(|note| Help::read(note, own)),
            tip: None,
        })
    }

    /// A summary is not, and neither is a fault of the linker or the disk.
    pub(super) fn is_about_source(&self) -> bool {
        !self.marks.is_empty() || self.code.is_some()
    }

    /// The pieces of Rust that its message and its first label quote, in order.
    pub(super) fn names(&self) -> Vec<&str> {
        let label = self.marks.first().map_or("", |mark| &mark.label);
        let mut names = Vec::new();
        for text in [self.message.as_str(), label] {
            // Every second piece lies between two backticks.
            names.extend(text.split('`').skip(1).step_by(2));
        }
        names
    }
}

impl Mark {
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
        let changes: Vec<&JsonValue> = note["spans"].members().collect();
        let fixed = match changes[..] {
            [] => None,
            [change] => Some(FixedLine::read(change, own)?),
            // Several changes may be parts of one fix, or different fixes.
            _ => return None,
        };
        Some(Help { message, fixed })
    }
}

impl FixedLine {
    fn read(change: &JsonValue, own: &str) -> Option<FixedLine> {
        let new = change["suggested_replacement"].as_str()?;
        if is_misleading(new) || change["line_start"] != change["line_end"] {
            return None;
        }
        let mark = Mark::read(change, own)?;
        let start = mark.column - 1;
        let before: String = mark.source.chars().take(start).collect();
        let after: String = mark.source.chars().skip(start + mark.length).collect();
        let changed = before + new + &after;
        Some(FixedLine {
            number: mark.line,
            text: changed.lines().next()?.to_owned(),
        })
    }
}

fn is_misleading(text: &str) -> bool {
    text.starts_with('_') || MISLEADING.iter().any(|code| text.contains(code))
}

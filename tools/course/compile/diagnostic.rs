//! What the compiler says about a source, as data.

use jzon::JsonValue;

/// A suggestion with one of these in it hides a bug, or needs Rust that a beginner has not met.
const ASTRAY: [&str; 18] = [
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
    /// A line's number, and the line as it would then be.
    pub fixed: Option<(usize, String)>,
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
    NotUtf8 { file: String },
    TooSlow,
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
        (is_error || !marks.is_empty()).then_some(Diagnostic {
            is_error,
            code: json["code"]["code"].as_str().map(str::to_owned),
            message: json["message"].as_str()?.to_owned(),
            marks,
            help: json["children"]
                .members()
                .find_map(|child| Help::read(child, own)),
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
        let texts = [self.message.as_str(), label].into_iter();
        texts
            .flat_map(|text| text.split('`').skip(1).step_by(2))
            .collect()
    }
}

impl Mark {
    fn read(mut span: &JsonValue, own: &str) -> Option<Mark> {
        let label = span["label"].as_str().unwrap_or_default().to_owned();
        // A place inside another crate's macro stands for the call of that macro.
        while !span["file_name"].as_str()?.starts_with(own) {
            span = &span["expansion"]["span"];
        }
        let (line, column) = (&span["text"][0], span["column_start"].as_usize()?);
        Some(Mark {
            file: span["file_name"].to_string(),
            line: span["line_start"].as_usize()?,
            column,
            length: line["highlight_end"]
                .as_usize()
                .unwrap_or(0)
                .saturating_sub(column),
            source: line["text"].as_str().unwrap_or_default().to_owned(),
            label,
        })
    }
}

impl Help {
    fn read(child: &JsonValue, own: &str) -> Option<Help> {
        let message = child["message"].as_str()?.to_owned();
        let changes: Vec<&JsonValue> = child["spans"].members().collect();
        let new = |change: &JsonValue| change["suggested_replacement"].as_str().map(str::to_owned);
        let is_astray =
            |text: &str| text.starts_with('_') || ASTRAY.iter().any(|code| text.contains(code));
        if is_astray(&message)
            || message.contains(['\n', '/', '#'])
            || changes
                .iter()
                .any(|change| new(change).is_none_or(|new| is_astray(&new)))
        {
            return None;
        }
        // Several changes may be parts of one fix, or rivals. Only a single one is shown.
        let fixed = match changes[..] {
            [] => None,
            [change] if change["line_start"] == change["line_end"] => {
                let mark = Mark::read(change, own)?;
                let before: String = mark.source.chars().take(mark.column - 1).collect();
                let after: String = mark
                    .source
                    .chars()
                    .skip(mark.column - 1 + mark.length)
                    .collect();
                let line = before + &new(change)? + &after;
                Some((mark.line, line.lines().next()?.to_owned()))
            }
            _ => return None,
        };
        Some(Help { message, fixed })
    }
}

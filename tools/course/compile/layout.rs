//! An error and its tip, laid out to fit a terminal of 80 by 24 with room to spare.

use super::diagnostic::{Diagnostic, FixedLine, Mark, Refusal, Tip};
use super::excerpt::Excerpt;
use crate::base::messages::{WIDTH, wrapped};
use arcade::internal::{Message, counted, label, message};
use std::fmt;
use std::ops::Range;

const MOST_LINES: usize = 14;
/// What stands before a line that has no number.
const MARGIN: &str = "     | ";
/// How many letters of code fit beside the margin.
const CODE_WIDTH: usize = WIDTH - MARGIN.len();
const MOST_FIXED_LINES: usize = 3;
/// What stands before the later lines of a tip.
const WORDS_INDENT: &str = "     ";
/// What stands before the Rust of a tip.
const EXAMPLE_INDENT: &str = "         ";

/// `{:#}` leaves the tip out, for a page that wraps it to its own width.
impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut advice = self.help_lines();
        if !out.alternate() {
            advice.extend(self.tip_lines());
        }
        let mut lines = shortened(labelled(self.heading(), &self.message), 2);
        let room = MOST_LINES.saturating_sub(lines.len() + advice.len());
        lines.extend(self.code_lines(room));
        lines.extend(advice);
        // The learner's own letters must not be able to work the terminal.
        for line in &mut lines {
            *line = line.replace(char::is_control, "?");
        }
        out.write_str(&lines.join("\n"))
    }
}

impl Diagnostic {
    fn heading(&self) -> Message {
        if !self.is_error {
            return Message::verbatim("warning:");
        }
        match &self.code {
            Some(code) if code.starts_with('E') => Message::verbatim(format!("error[{code}]:")),
            _ => Message::verbatim("error:"),
        }
    }

    /// Where it went wrong, and as many of the other marks as fit in `room` lines.
    fn code_lines(&self, room: usize) -> Vec<String> {
        let Some((first, others)) = self.marks.split_first() else {
            return Vec::new();
        };
        let place = format!("    --> {}:{}:{}", first.file, first.line, first.column);
        let first_lines = underlined(first, "^");
        let mut used = 1 + first_lines.len();
        let mut by_line_number = vec![(first.line, first_lines)];
        for other in others {
            let is_useful =
                !other.label.is_empty() && other.file == first.file && other.line != first.line;
            let more = underlined(other, "-");
            if is_useful && used + more.len() <= room {
                used += more.len();
                by_line_number.push((other.line, more));
            }
        }
        by_line_number.sort();

        let mut lines = vec![place];
        for (_, more) in by_line_number {
            lines.extend(more);
        }
        lines
    }

    fn help_lines(&self) -> Vec<String> {
        let Some(help) = &self.help else {
            return Vec::new();
        };

        let mut lines = shortened(labelled(Message::verbatim("help:"), &help.message), 3);
        lines.extend(help.fixed.iter().take(1).map(fixed_excerpt));
        lines
    }

    fn tip_lines(&self) -> Vec<String> {
        let Some(tip) = &self.tip else {
            return Vec::new();
        };
        let mut lines = labelled(Message::verbatim("tip:"), &tip.words);
        for example in &tip.rust {
            let indent = example.len() - example.trim_start().len();
            let start = format!("{EXAMPLE_INDENT}{}", &example[..indent]);
            lines.extend(wrapped(&start, example));
        }
        if let Some(heading) = tip.fix_heading() {
            lines.push(format!("{WORDS_INDENT}{heading}"));
            lines.extend(fixed_rows(&tip.fixed));
        }
        lines
    }
}

impl Tip {
    /// What stands above the learner's changed lines, if it has any.
    pub fn fix_heading(&self) -> Option<Message> {
        let heading = match &self.fixed.first()?.file {
            Some(file) => label!("Try this, in {file}:", file),
            None => label!("Try this:"),
        };
        if self.fixed.len() <= MOST_FIXED_LINES {
            return Some(heading);
        }
        Some(counted!(
            "Change {count} line in this way:",
            "Change {count} lines in this way:",
            count = self.fixed.len()
        ))
    }

    /// The learner's changed lines with their numbers, for a page, where they may be of any width.
    #[cfg(feature = "teacher")]
    pub fn fixed_lines(&self) -> Vec<String> {
        let lines = self.fixed.iter().take(MOST_FIXED_LINES);
        lines
            .map(|line| numbered(line.number, line.text.trim()))
            .collect()
    }
}

/// A single long line is wrapped, so that the learner can copy all of it.
fn fixed_rows(fixed: &[FixedLine]) -> Vec<String> {
    if let [line] = fixed
        && line.text.trim().chars().count() > CODE_WIDTH
    {
        let rows = wrapped(&numbered(line.number, ""), &line.text);
        let is_whole = line
            .text
            .split_whitespace()
            .all(|word| word.len() <= CODE_WIDTH);
        if is_whole && rows.len() <= MOST_FIXED_LINES {
            return rows;
        }
    }
    let first = fixed.iter().take(MOST_FIXED_LINES);
    first.map(fixed_excerpt).collect()
}

fn fixed_excerpt(line: &FixedLine) -> String {
    let fits = line.text.trim().chars().count() <= CODE_WIDTH;
    let column = if fits { 0 } else { line.column };
    numbered(
        line.number,
        &Excerpt::around(&line.text, column, CODE_WIDTH).text,
    )
}

fn labelled(label: Message, text: &str) -> Vec<String> {
    wrapped(&format!("{label} "), text)
}

fn numbered(line: usize, code: &str) -> String {
    format!("{line:4} | {code}")
}

/// At most this many of the lines. If some are left out, the last one ends with `...`.
fn shortened(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len() > most {
        lines.truncate(most);
        let (kept, _last_word) = lines[most - 1].rsplit_once(' ').unwrap_or_default();
        let kept: String = kept.chars().take(WIDTH - " ...".len()).collect();
        lines[most - 1] = kept + " ...";
    }
    lines
}

/// A line of code, with strokes under the marked part, and the mark's label.
fn underlined(mark: &Mark, stroke: &str) -> Vec<String> {
    let excerpt = Excerpt::marked(&mark.source, mark.column, mark.length, CODE_WIDTH);
    let Range { start, end } = excerpt.marked;
    let strokes = format!(
        "{MARGIN}{}{}",
        " ".repeat(start),
        stroke.repeat(end - start)
    );

    let mut lines = vec![numbered(mark.line, &excerpt.text)];
    if strokes.len() + 1 + mark.label.chars().count() <= WIDTH {
        lines.push(format!("{strokes} {}", mark.label).trim_end().to_owned());
    } else {
        lines.push(strokes);
        lines.extend(shortened(wrapped(MARGIN, &mark.label), 2));
    }
    lines
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words = match self {
            Refusal::TooSlow => too_slow(),
            #[cfg(feature = "teacher")]
            Refusal::TooBig => too_big(),
            #[cfg(feature = "teacher")]
            Refusal::NotAllowed(why) => not_allowed(why),
            Refusal::NotUtf8 { file } => not_utf8(file),
            Refusal::Errors(errors) => first_of(errors),
        };
        write!(out, "{words}")
    }
}

fn too_slow() -> Message {
    let problem = message!("The compiler took too long over this file, and was stopped.");
    let advice = message!("Look for a huge array, or a `const` or macro that never ends.");
    problem.and_line(advice)
}

#[cfg(feature = "teacher")]
fn too_big() -> Message {
    let problem = message!("Your program is too big to build on your teacher's computer.");
    let advice = message!(
        "Look for a huge array, such as [[1.0; 6000]; 6000]. Make it smaller, or use `vec!`."
    );
    problem.and_line(advice)
}

#[cfg(feature = "teacher")]
fn not_allowed(why: &Diagnostic) -> Message {
    let heading = message!("Your file has code that is not allowed on your teacher's computer.");
    Message::joined("\n\n", vec![heading, Message::verbatim(why)])
}

fn not_utf8(file: &str) -> Message {
    let lines = vec![
        message!("Rust cannot read the letters of {file}.", file),
        message!("Save it as UTF-8."),
        message!("In Notepad: File, Save as, and choose UTF-8 beside Encoding."),
        message!("In VS Code: click the encoding at the bottom right, then Save with Encoding."),
    ];
    Message::joined("\n", lines)
}

/// Later errors often follow from the first, and would push it off the screen.
fn first_of(errors: &[Diagnostic]) -> Message {
    let mut heading = message!("Your file does not compile yet.");
    if errors.len() > 1 {
        heading = heading.and(counted!(
            "This is the first of {count} error.",
            "This is the first of {count} errors.",
            count = errors.len()
        ));
    }
    Message::joined("\n\n", vec![heading, Message::verbatim(&errors[0])])
}

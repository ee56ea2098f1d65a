//! An error and its tip, laid out to fit a terminal of 80 by 24 with room to spare.

use super::diagnostic::{Diagnostic, Mark, Refusal};
use crate::base::messages::{WIDTH, wrapped};
use std::fmt;

const MOST_LINES: usize = 14;

/// `{:#}` leaves the tip out, for a page that wraps it to its own width.
impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let heading = match (&self.code, self.is_error) {
            (Some(code), true) if code.starts_with('E') => format!("error[{code}]: "),
            (_, true) => "error: ".to_owned(),
            (_, false) => "warning: ".to_owned(),
        };
        let mut lines = shortened(wrapped(&heading, &self.message), 2);
        let mut advice = Vec::new();
        if let Some(help) = self
            .help
            .as_ref()
            .filter(|_| self.tip.as_ref().is_none_or(|tip| tip.keeps_help))
        {
            advice = shortened(wrapped("help: ", &help.message), 3);
            advice.extend(
                help.fixed
                    .iter()
                    .map(|(line, text)| format!("{line:4} | {}", excerpt(text, 0).0)),
            );
        }
        if let Some(tip) = self.tip.as_ref().filter(|_| !out.alternate()) {
            advice.extend(wrapped("tip: ", &tip.words));
            advice.extend(tip.rust.iter().flat_map(|line| wrapped("         ", line)));
        }
        if let Some((first, others)) = self.marks.split_first() {
            lines.push(format!(
                "    --> {}:{}:{}",
                first.file, first.line, first.column
            ));
            let mut shown = vec![(first.line, underlined(first, '^'))];
            let is_useful = |mark: &&Mark| {
                !mark.label.is_empty() && mark.file == first.file && mark.line != first.line
            };
            for other in others.iter().filter(is_useful) {
                let used = lines.len()
                    + advice.len()
                    + shown.iter().map(|(_, lines)| lines.len()).sum::<usize>();
                shown.extend(
                    Some((other.line, underlined(other, '-')))
                        .filter(|(_, more)| used + more.len() <= MOST_LINES),
                );
            }
            shown.sort();
            lines.extend(shown.into_iter().flat_map(|(_, lines)| lines));
        }
        // The learner's own letters must not be able to work the terminal.
        let safe = [lines, advice]
            .concat()
            .into_iter()
            .map(|line| line.replace(char::is_control, "?"));
        out.write_str(&safe.collect::<Vec<_>>().join("\n"))
    }
}

fn shortened(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len() > most {
        lines.truncate(most);
        let kept = lines[most - 1].rsplit_once(' ').unwrap_or_default().0;
        lines[most - 1] = kept.chars().take(WIDTH - 4).collect::<String>() + " ...";
    }
    lines
}

/// As much of a line as fits, from its first word or from near `column`, and how many letters went.
fn excerpt(source: &str, column: usize) -> (String, usize) {
    const ROOM: usize = WIDTH - 7;
    let indent = source
        .chars()
        .take_while(|letter| letter.is_whitespace())
        .count();
    let skipped = if column > indent + ROOM - 10 {
        column - ROOM / 2
    } else {
        indent
    };
    let shown: String = source.chars().skip(skipped).take(ROOM).collect();
    (shown.replace('\t', " "), skipped)
}

fn underlined(mark: &Mark, stroke: char) -> Vec<String> {
    const MARGIN: &str = "     | ";
    let (text, skipped) = excerpt(&mark.source, mark.column);
    let start = mark.column.saturating_sub(1 + skipped);
    let length = mark
        .length
        .min(text.chars().count().saturating_sub(start))
        .max(1);
    let strokes = format!("{MARGIN}{:start$}{}", "", stroke.to_string().repeat(length));
    let mut lines = vec![format!("{:4} | {text}", mark.line)];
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
        match self {
            Refusal::TooSlow => out.write_str(
                "The compiler took too long over this file, and was stopped.\n\
                 Look for a huge array, or a `const` or macro that never ends.",
            ),
            Refusal::NotUtf8 { file } => write!(
                out,
                "Rust cannot read the letters of {file}.\nSave it as UTF-8.\n\
                 In Notepad: File, Save as, and choose UTF-8 beside Encoding.\n\
                 In VS Code: click the encoding at the bottom right, then Save with Encoding."
            ),
            // Later errors often follow from the first, and would push it off the screen.
            Refusal::Errors(errors) => match &errors[..] {
                [only] => write!(out, "Your file does not compile yet.\n\n{only}"),
                _ => write!(
                    out,
                    "Your file does not compile yet. This is the first of {} errors.\n\n{}",
                    errors.len(),
                    errors[0]
                ),
            },
        }
    }
}

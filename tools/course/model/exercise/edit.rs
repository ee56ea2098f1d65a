//! Changes to a source file that find their place by its text, so that they cannot drift.

use anyhow::{Result, bail};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Edit {
    /// Where it stands in the exercise's file.
    pub line: usize,
    /// How the lines to find begin. `...` stands for all lines up to the next one given.
    pub anchor: Vec<String>,
    /// True if the new lines go after the anchor, and not in its place.
    pub keeps_anchor: bool,
    pub new: Vec<String>,
    /// Where the new lines stand in the exercise's file.
    pub first_new_line: usize,
}

pub fn apply(source: &str, edits: &[Edit]) -> Result<String> {
    let mut lines: Vec<&str> = source.lines().collect();
    for edit in edits {
        let replaced = edit.lines_to_replace(&lines)?;
        lines.splice(replaced, edit.new.iter().map(String::as_str));
    }
    Ok(tidy(&lines))
}

/// The numbers, from 0, of the source's lines that the edits take away and do not give back.
pub fn removed(source: &str, edits: &[Edit]) -> Result<Vec<usize>> {
    let mut lines: Vec<&str> = source.lines().collect();
    // The number that each of `lines` has in the source. A line that an edit has added has none.
    let mut numbers: Vec<Option<usize>> = (0..lines.len()).map(Some).collect();
    let mut removed = Vec::new();
    for edit in edits {
        let replaced = edit.lines_to_replace(&lines)?;
        for index in replaced.clone() {
            let comes_back = edit.new.iter().any(|new| new == lines[index]);
            if !comes_back && let Some(number) = numbers[index] {
                removed.push(number);
            }
        }
        numbers.splice(replaced.clone(), vec![None; edit.new.len()]);
        lines.splice(replaced, edit.new.iter().map(String::as_str));
    }
    Ok(removed)
}

impl Edit {
    /// The range is empty for an edit that only adds lines.
    fn lines_to_replace(&self, lines: &[&str]) -> Result<Range<usize>> {
        let anchor = self.find_anchor(lines)?;
        if self.keeps_anchor {
            Ok(anchor.end..anchor.end)
        } else {
            Ok(anchor)
        }
    }

    fn find_anchor(&self, lines: &[&str]) -> Result<Range<usize>> {
        let mut places = Vec::new();
        for start in 0..lines.len() {
            if let Some(end) = self.end_of_match(lines, start) {
                places.push(start..end);
            }
        }
        let line = self.line;
        let first = self.anchor.first().map_or("", |text| text.trim());
        match places.len() {
            1 => Ok(places.remove(0)),
            0 => bail!(
                "line {line}: the text from `{first}` is not in the program. Copy how each line \
                 begins, with its indentation."
            ),
            count => bail!(
                "line {line}: the text from `{first}` is in {count} places, and must be in one. \
                 Give more of the line, or add the line before or after it."
            ),
        }
    }

    /// If the anchor matches from the line `start`, this is the first line after it.
    fn end_of_match(&self, lines: &[&str], start: usize) -> Option<usize> {
        let mut index = start;
        let mut anchor = self.anchor.iter();
        while let Some(wanted) = anchor.next() {
            if wanted.trim() == "..." {
                let last = anchor.next()?;
                index += lines[index..].iter().position(|line| line == last)?;
            } else if !begins_with(lines.get(index)?, wanted) {
                return None;
            }
            index += 1;
        }
        Some(index)
    }
}

/// A blank line in an anchor matches only a blank line.
fn begins_with(line: &str, wanted: &str) -> bool {
    if wanted.is_empty() {
        line.is_empty()
    } else {
        line.starts_with(wanted)
    }
}

/// Joins lines, without the blank ones that removing a piece leaves behind.
pub fn tidy(lines: &[&str]) -> String {
    let mut text = String::new();
    for line in lines {
        let follows_blank_line = text.ends_with("\n\n");
        let is_first_in_block = text.is_empty() || text.ends_with("{\n");
        if line.is_empty() && (follows_blank_line || is_first_in_block) {
            continue;
        }
        if line.trim() == "}" && follows_blank_line {
            text.pop();
        }
        text += line;
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "fn a() {\n    if x {\n        y();\n    }\n\n    z();\n}\nfn b() {\n}\n";

    fn remove(anchor: &[&str]) -> Result<String> {
        let edit = Edit {
            line: 7,
            anchor: anchor.iter().map(ToString::to_string).collect(),
            keeps_anchor: false,
            new: Vec::new(),
            first_new_line: 0,
        };
        apply(SOURCE, &[edit])
    }

    #[test]
    fn dots_reach_to_the_brace_at_the_same_depth() {
        assert_eq!(remove(&["fn a", "...", "}"]).unwrap(), "fn b() {\n}\n");
        let rest = remove(&["    if x", "...", "    }"]).unwrap();
        assert_eq!(rest, "fn a() {\n    z();\n}\nfn b() {\n}\n");
    }

    #[test]
    fn an_anchor_must_be_in_exactly_one_place() {
        let found_twice = remove(&["fn "]).unwrap_err().to_string();
        assert!(found_twice.contains("in 2 places"));
        let not_found = remove(&["fn c"]).unwrap_err().to_string();
        assert!(not_found.starts_with("line 7"));
    }
}

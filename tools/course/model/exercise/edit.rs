//! Changes to a source file that find their place by its text, so that they cannot drift.

use anyhow::{Result, bail};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Edit {
    /// Where it stands in the exercise's file.
    pub line: usize,
    /// How the lines to find begin. `...` stands for all lines up to the next one given.
    pub anchor: Vec<String>,
    pub keeps_anchor: bool,
    pub new: Vec<String>,
}

pub fn apply(source: &str, edits: &[Edit]) -> Result<String> {
    Ok(tidy(edited(source, edits)?.0.into_iter()))
}

/// The numbers, from 0, of the source's lines that the edits take away and do not give back.
pub fn removed(source: &str, edits: &[Edit]) -> Result<Vec<usize>> {
    Ok(edited(source, edits)?.1)
}

fn edited<'a>(source: &'a str, edits: &'a [Edit]) -> Result<(Vec<&'a str>, Vec<usize>)> {
    let mut lines: Vec<&str> = source.lines().collect();
    let (mut numbers, mut removed) = (Vec::from_iter((0..lines.len()).map(Some)), Vec::new());
    for edit in edits {
        let mut place = edit.place(&lines)?;
        if edit.keeps_anchor {
            place.start = place.end;
        }
        let old_numbers = numbers.splice(place.clone(), vec![None; edit.new.len()]);
        let old = lines.splice(place, edit.new.iter().map(String::as_str));
        let gone = old
            .zip(old_numbers)
            .filter(|(old, _)| !edit.new.iter().any(|it| it == old));
        removed.extend(gone.filter_map(|(_, number)| number));
    }
    Ok((lines, removed))
}

impl Edit {
    fn place(&self, lines: &[&str]) -> Result<Range<usize>> {
        let found = |start| Some(start..self.end_of_match(lines, start)?);
        let mut places: Vec<Range<usize>> = (0..lines.len()).filter_map(found).collect();
        if places.len() != 1 {
            let first = self.anchor.first().map_or("", |line| line.trim());
            let count = places.len();
            bail!(
                "line {}: the text from `{first}` is in {count} places, and must be in one",
                self.line
            );
        }
        Ok(places.remove(0))
    }

    fn end_of_match(&self, lines: &[&str], mut at: usize) -> Option<usize> {
        let mut anchor = self.anchor.iter();
        while let Some(wanted) = anchor.next() {
            if wanted.trim() == "..." {
                let last = anchor.next()?;
                at += lines[at..].iter().position(|line| line == last)?;
            } else {
                let line = lines.get(at)?;
                (line.starts_with(wanted) && line.is_empty() == wanted.is_empty()).then_some(())?;
            }
            at += 1;
        }
        Some(at)
    }
}

/// Joins lines, without the blank ones that removing a piece leaves behind.
pub fn tidy<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for line in lines {
        let is_opening = text.is_empty() || text.ends_with("\n\n") || text.ends_with("{\n");
        if line.is_empty() && is_opening {
            continue;
        }
        if line.trim() == "}" && text.ends_with("\n\n") {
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
        let anchor = anchor.iter().map(ToString::to_string).collect();
        apply(
            SOURCE,
            &[Edit {
                line: 7,
                anchor,
                keeps_anchor: false,
                new: Vec::new(),
            }],
        )
    }

    #[test]
    fn dots_reach_to_the_brace_at_the_same_depth() {
        assert_eq!(remove(&["fn a", "...", "}"]).unwrap(), "fn b() {\n}\n");
        let rest = remove(&["    if x", "...", "    }"]).unwrap();
        assert_eq!(rest, "fn a() {\n    z();\n}\nfn b() {\n}\n");
    }

    #[test]
    fn an_anchor_must_be_in_exactly_one_place() {
        assert!(
            remove(&["fn "])
                .unwrap_err()
                .to_string()
                .contains("in 2 places")
        );
        assert!(
            remove(&["fn c"])
                .unwrap_err()
                .to_string()
                .starts_with("line 7")
        );
    }
}

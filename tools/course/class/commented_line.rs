//! The line that a comment is about, and how to find it again after the pupil has typed on.

use crate::base::file_set::FileSet;
use crate::model::sources::program_of;
use arcade::internal::decode;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const MOST_LETTERS: usize = 300;
/// In lines.
const NEARBY: usize = 5;
const FARTHEST_MOVE_OF_A_CHANGED_LINE: usize = 30;
/// How alike a changed line must be, from 0 to 1, with no neighbour left and with one.
const LEAST_LIKENESS: [f64; 2] = [0.7, 0.5];

/// The line as the teacher saw it. No text here has an indent.
#[derive(Clone, Deserialize, Serialize)]
pub struct CommentedLine {
    /// From the work folder.
    pub path: String,
    /// From 1.
    pub number: usize,
    pub text: String,
    /// The nearest lines that are not empty.
    above: String,
    below: String,
    /// None of these is this line after a change, however alike they look.
    nearby: Vec<String>,
    /// How many lines of the file had this text.
    copies: usize,
}

/// Where a line is now.
#[derive(Serialize)]
pub struct FoundLine {
    pub path: String,
    pub number: usize,
    /// The whole line, as it is now.
    pub text: String,
}

impl CommentedLine {
    /// `None` if the source has no such line.
    pub fn new(path: &str, number: usize, source: &str) -> Option<CommentedLine> {
        let lines = tidy_lines(source);
        let index = number.checked_sub(1)?;
        let text = lines.get(index)?;
        Some(CommentedLine {
            path: path.to_owned(),
            number,
            text: text.clone(),
            above: line_above(&lines, index).to_owned(),
            below: line_below(&lines, index).to_owned(),
            nearby: lines[index.saturating_sub(NEARBY)..lines.len().min(index + 1 + NEARBY)]
                .to_vec(),
            copies: lines.iter().filter(|line| *line == text).count(),
        })
    }

    /// `None` if the line is gone. `files` are those of its program.
    pub fn find_in(&self, files: &FileSet) -> Option<FoundLine> {
        // A game's main file moves when the game gets a second file.
        let program = program_of(&self.path);
        let (path, bytes) = files.iter().find(|(path, _)| {
            **path == self.path || (program.is_some() && program_of(path) == program)
        })?;
        let source = decode(bytes);
        let index = self.index_in(&tidy_lines(&source))?;
        let text = source.split('\n').nth(index)?.trim_end_matches('\r');
        Some(FoundLine {
            path: path.clone(),
            number: index + 1,
            text: text.to_owned(),
        })
    }

    fn index_in(&self, lines: &[String]) -> Option<usize> {
        self.with_same_text(lines)
            .or_else(|| self.between_same_neighbours(lines))
            .or_else(|| self.with_like_text(lines))
    }

    /// If the file has lost a copy of the line, the one that is left may be another.
    fn with_same_text(&self, lines: &[String]) -> Option<usize> {
        let mut copies: Vec<usize> = (0..lines.len()).collect();
        copies.retain(|index| lines[*index] == self.text);
        if copies.len() < self.copies || self.text.is_empty() {
            return None;
        }
        copies.into_iter().max_by_key(|index| {
            let neighbours = self.same_neighbours(lines, *index);
            (neighbours, Reverse(self.distance_to(*index)))
        })
    }

    fn between_same_neighbours(&self, lines: &[String]) -> Option<usize> {
        let mut places: Vec<usize> = (0..lines.len()).collect();
        places.retain(|index| {
            lines[*index].is_empty() == self.text.is_empty()
                && self.same_neighbours(lines, *index) == 2
        });
        if let [only] = places[..] {
            return Some(only);
        }
        places.retain(|index| self.distance_to(*index) == 0 || lines[*index] == self.text);
        places
            .into_iter()
            .min_by_key(|index| self.distance_to(*index))
    }

    /// A pupil often mends a line and deletes the TODO above it.
    fn with_like_text(&self, lines: &[String]) -> Option<usize> {
        let mut places: Vec<usize> = (0..lines.len()).collect();
        places.retain(|index| {
            let line = &lines[*index];
            let neighbours = self.same_neighbours(lines, *index).min(1);
            self.distance_to(*index) <= FARTHEST_MOVE_OF_A_CHANGED_LINE
                && !self.nearby.contains(line)
                && strsim::sorensen_dice(line, &self.text) >= LEAST_LIKENESS[neighbours]
                && (neighbours > 0 || self.distance_to(*index) <= NEARBY)
        });
        places
            .into_iter()
            .min_by_key(|index| self.distance_to(*index))
    }

    fn distance_to(&self, index: usize) -> usize {
        self.number.abs_diff(index + 1)
    }

    fn same_neighbours(&self, lines: &[String], index: usize) -> usize {
        usize::from(line_above(lines, index) == self.above)
            + usize::from(line_below(lines, index) == self.below)
    }
}

/// An editor has an empty line after the last line break, so this has too.
fn tidy_lines(source: &str) -> Vec<String> {
    let tidy = |line: &str| line.trim().chars().take(MOST_LETTERS).collect();
    source.split('\n').map(tidy).collect()
}

fn line_above(lines: &[String], index: usize) -> &str {
    first_with_text(lines[..index].iter().rev())
}

fn line_below(lines: &[String], index: usize) -> &str {
    first_with_text(lines[index + 1..].iter())
}

/// It looks only nearby, or a file of empty lines would be slow to search.
fn first_with_text<'a>(lines: impl Iterator<Item = &'a String>) -> &'a str {
    let found = lines.take(NEARBY).find(|line| !line.is_empty());
    found.map_or("", String::as_str)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A `|` stands for a line break.
    fn found(before: &str, number: usize, after: &str) -> Option<usize> {
        let source = |lines: &str| lines.replace('|', "\n");
        let line = CommentedLine::new("src/bin/a.rs", number, &source(before)).unwrap();
        let files = FileSet::from([("src/bin/a/main.rs".into(), source(after).into())]);
        line.find_in(&files).map(|line| line.number)
    }

    #[test]
    fn a_line_is_found_when_it_moves_or_changes_and_no_other_is_taken_for_it() {
        assert_eq!(found("a|b|c", 2, "x|y|a|b|c"), Some(4));
        assert_eq!(found("a|b|c", 2, "a|c|x|b"), Some(4));
        assert_eq!(found("a|b|c", 2, "x|a|B|c"), Some(3));
        assert_eq!(found("a|b|c", 2, "a|c"), None);
        assert_eq!(found("a| |c", 2, "x|a| |c"), Some(3));
        assert_eq!(found("a|}|b|}|c", 2, "x|x|a|}|b|}|c"), Some(4));
        assert_eq!(found("a|x|b|c|x|d", 2, "a|X|b|c|x|d"), Some(2));
        assert_eq!(found("a|x|b|c|x|d", 2, "a|b|c|x|d"), None);
        assert_eq!(found("a|x|b|c|x|d", 5, "a|b|c|x|d"), Some(4));

        let speeds = "// TODO|speed_x: 5.0,|speed_y: 5.0,|}";
        assert_eq!(found(speeds, 2, "speed_x: 10.0,|speed_y: 5.0,|}"), Some(1));
        assert_eq!(found(speeds, 2, "// TODO|speed_y: 5.0,|}"), None);
    }
}

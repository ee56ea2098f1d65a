//! A change to one of the learner's files. It is only ever made in a copy.

use super::blanks::{Blanks, Piece, pieces_of};
use super::files::Files;
use crate::base::file_set::FileSet;
use crate::compile::diagnostic::{Change, FixedLine};
use crate::syntax::{self, Edit};

#[derive(PartialEq)]
pub struct Fix {
    pub file: usize,
    /// In order. No two overlap.
    edits: Vec<Edit>,
    /// Other edits might give Rust too, so it must leave no new error in its lines.
    pub is_guess: bool,
}

impl Fix {
    /// `None` if the edits are not a change that can be shown line by line.
    pub fn new(files: &Files, file: usize, mut edits: Vec<Edit>) -> Option<Fix> {
        edits.sort_by_key(|edit| (edit.place.start, edit.place.end));
        let source = files.text(file);
        let is_sound =
            |edit: &Edit| source.get(edit.place.clone()).is_some() && !edit.text.contains('\n');
        let overlap = |pair: &[Edit]| pair[0].place.end > pair[1].place.start;
        if edits.is_empty() || !edits.iter().all(is_sound) || edits.windows(2).any(overlap) {
            return None;
        }
        Some(Fix {
            file,
            edits,
            is_guess: false,
        })
    }

    /// One of the compiler's suggestions.
    pub fn of_suggestion(files: &Files, changes: &[Change]) -> Option<Fix> {
        let mut edits = Vec::new();
        for Change { mark, text } in changes {
            let edit = Edit::replace(mark.place.clone(), text);
            edits.push((files.number_of(&mark.file)?, edit));
        }
        Fix::in_one_file(files, edits)
    }

    /// From the changes of an entry's `fix` line, such as `$list -> &mut $list`.
    pub fn of_entry(files: &Files, changes: &[String], blanks: &Blanks) -> Option<Fix> {
        let mut edits = Vec::new();
        for change in changes {
            if let Some((target, ending)) = change.split_once(" without ") {
                let blank = blanks.get(target.strip_prefix('$')?)?;
                let rest = blank.text.strip_suffix(ending)?;
                edits.push((blank.file?, Edit::replace(blank.place.clone(), rest)));
                continue;
            }
            let (target, new) = change.split_once(" ->")?;
            let new = new.strip_prefix(' ').unwrap_or(new);
            // An editor would take a space away from the end of the table's line.
            let new = new.strip_suffix("NOTHING").unwrap_or(new);
            let (first, last) = target.split_once("..").unwrap_or((target, target));
            let (first, last) = (first.strip_prefix('$')?, last.strip_prefix('$')?);
            let (start, end) = (blanks.get(first)?, blanks.get(last)?);
            let file = start.file?;
            let place = start.place.start..end.place.end;

            // What is only wrapped keeps its own lines and comments.
            let pieces = pieces_of(new);
            let is_kept = |piece: &Piece| match piece {
                Piece::Plain(name) | Piece::AsOneValue(name) => *name == first && first == last,
                Piece::Words(_) => false,
            };
            let Some(kept) = pieces.iter().position(is_kept) else {
                edits.push((file, Edit::replace(place, &blanks.join(&pieces))));
                continue;
            };
            let mut before = blanks.join(&pieces[..kept]);
            let mut after = blanks.join(&pieces[kept + 1..]);
            if pieces[kept] == Piece::AsOneValue(first) && !start.is_one_value {
                before.push('(');
                after.insert(0, ')');
            }
            if start.is_short_field {
                before = format!("{}: {before}", start.text);
            }
            edits.push((file, Edit::insert(place.start, &before)));
            edits.push((file, Edit::insert(place.end, &after)));
        }
        Fix::in_one_file(files, edits)
    }

    fn in_one_file(files: &Files, edits: Vec<(usize, Edit)>) -> Option<Fix> {
        let file = edits.first()?.0;
        if edits.iter().any(|(other, _)| *other != file) {
            return None;
        }
        let edits = edits.into_iter().map(|(_, edit)| edit);
        Fix::new(files, file, edits.collect())
    }

    fn new_text(&self, files: &Files) -> String {
        syntax::edit(files.text(self.file), self.edits.clone())
    }

    /// A copy of the whole program, with the change made.
    pub fn copy_of(&self, files: &Files) -> FileSet {
        let mut copy = files.sources.clone();
        let path = files.path(self.file).to_owned();
        copy.insert(path, self.new_text(files).into());
        copy
    }

    /// The lines that it changes. `shown_file` names their file, if that is not the error's.
    pub fn lines(&self, files: &Files, shown_file: Option<String>) -> Vec<FixedLine> {
        let new_text = self.new_text(files);
        let mut lines = Vec::new();
        let pairs = files.text(self.file).lines().zip(new_text.lines());
        for (index, (old, new)) in pairs.enumerate().filter(|(_, (old, new))| old != new) {
            let letters = old.chars().zip(new.chars());
            lines.push(FixedLine {
                file: shown_file.clone(),
                number: index + 1,
                column: letters.take_while(|(old, new)| old == new).count() + 1,
                text: new.trim_start_matches('\u{feff}').to_owned(),
            });
        }
        lines
    }

    /// Where a byte of the copy was in the learner's file. New text is where its edit starts.
    pub fn old_byte(&self, files: &Files, new_byte: usize) -> usize {
        let source = files.text(self.file);
        let (mut old_end, mut new_end) = (0, 0);
        for Edit { place, text } in &self.edits {
            let new_start = new_end + (place.start - old_end);
            if new_byte < new_start {
                break;
            }
            let kept_line_ends = source[place.clone()].matches('\n').count();
            (old_end, new_end) = (place.end, new_start + text.len() + kept_line_ends);
            if new_byte < new_end {
                return place.start;
            }
        }
        old_end + (new_byte - new_end)
    }

    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }
}

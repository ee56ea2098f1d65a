//! Writes the marks into the export's text.

use super::column::{self, Column};
use super::layout::{self, DASH, Layout};
use super::numbers;
use super::score::Scoring;
use crate::marking::class_list::ClassList;
use crate::marking::marks::Pupil;
use crate::marking::set_work::SetWork;
use crate::marking::table::{BYTE_ORDER_MARK, CsvEdit, Row};
use anyhow::Result;
use arcade::internal::decode;
use std::collections::BTreeMap;

const MOST_NAMES: usize = 40;

/// The teacher's options.
#[derive(Default, PartialEq)]
pub struct Wishes {
    pub column: Option<String>,
    pub out_of: Option<f64>,
    pub replaces_marks: bool,
}

pub struct Export {
    /// With its own line ends, and its byte-order mark if it had one.
    text: String,
    separator: u8,
    layout: Layout,
    /// `None` if the marks get a column of their own.
    column: Option<Column>,
    wishes: Wishes,
}

pub struct Filled {
    pub text: String,
    /// What was filled in, and what was not.
    pub notices: Vec<String>,
}

impl Export {
    /// `bytes` are the list's file. A column that cannot be used is refused here.
    pub fn of(list: &ClassList, headings: &Row, bytes: Vec<u8>, wishes: Wishes) -> Result<Export> {
        let layout = Layout::of(list, headings)?;
        let column = match &wishes.column {
            Some(heading) => Some(column::named(
                &layout,
                heading,
                wishes.out_of,
                wishes.replaces_marks,
            )?),
            None => column::obvious(&layout, wishes.out_of)?,
        };
        let is_same_file = decode(&bytes) == list.text;
        let text = match String::from_utf8(bytes) {
            Ok(text) if is_same_file && !text.contains('\0') => text,
            // The importers expect UTF-8, so UTF-16 does not go back as it came.
            _ => format!("{BYTE_ORDER_MARK}{}", list.text),
        };
        Ok(Export {
            text,
            separator: list.separator,
            layout,
            column,
            wishes,
        })
    }

    /// `None` if what was set can earn no points.
    pub fn fill(&self, set: &SetWork, class: &[Pupil]) -> Option<Filled> {
        let scoring = Scoring::of(set, class);
        let total = scoring.total();
        if total == 0.0 {
            return None;
        }
        let column = self.column.clone().unwrap_or_else(|| {
            let title = set.title.to_string();
            column::of_our_own(&self.layout, &title, total, self.wishes.out_of)
        });
        let mut edit = CsvEdit::of_column(&self.text, self.separator, column.index);
        let mut notices = vec![format!(
            "The marks are in its column {:?}. A pupil with all {total} points gets {}.",
            column.heading, column.out_of
        )];
        if column.is_new {
            self.add_column(&column, &mut edit);
            notices.push(self.advice_on_columns());
        }

        let decimal_sign = self.decimal_sign(&column);
        let mut left_out: BTreeMap<_, Vec<String>> = BTreeMap::new();
        let mut kept = Vec::new();
        let mut replaced = Vec::new();
        for pupil in class {
            let Some(listed) = &pupil.listed else {
                continue;
            };
            let mark = match scoring.score_of(pupil) {
                Ok(score) => numbers::write(score / total * column.out_of, decimal_sign),
                Err(reason) => {
                    left_out.entry(reason).or_default().push(pupil.name.clone());
                    continue;
                }
            };
            let old = listed.row.cell(column.index);
            let old_number = numbers::parse(old);
            let change = format!("{} ({old:?}, and now {mark})", pupil.name);
            if layout::is_without_mark(old) {
                edit.set(listed.row.line, &mark);
            } else if old_number == numbers::parse(&mark) {
                continue;
            } else if self.wishes.replaces_marks
                && (old_number.is_some() || self.may_replace_words())
            {
                edit.set(listed.row.line, &mark);
                replaced.push(change);
            } else {
                kept.push(change);
            }
        }

        add_notice(
            &mut notices,
            "These pupils' earlier marks were replaced:",
            &replaced,
        );
        let sentence = "These pupils keep what the export had for them. To replace a number, add \
                        --replace-marks:";
        add_notice(&mut notices, sentence, &kept);
        for (reason, names) in left_out {
            add_notice(&mut notices, reason.sentence(), &names);
        }
        Some(Filled {
            text: edit.finish(),
            notices,
        })
    }

    /// Moodle refuses a file whose rows differ in length, so every row gets the new cell.
    fn add_column(&self, column: &Column, edit: &mut CsvEdit) {
        let layout = &self.layout;
        let no_mark = if layout.is_moodle_gradebook() {
            DASH
        } else {
            ""
        };
        edit.set(layout.headings.line, &column.heading);
        for row in &layout.rows {
            if layout.is_pupil(row) {
                edit.set(row.line, no_mark);
            } else if row.cells.len() > 1 {
                edit.set(row.line, "");
            }
        }
        if let Some(points) = layout.points_row() {
            let maximum = numbers::write(column.out_of, self.decimal_sign(column));
            edit.set(points.line, &maximum);
        }
    }

    fn advice_on_columns(&self) -> String {
        let mut advice = "That column is new. To fill in one that is there already, mark again \
                          with --column and its heading."
            .to_owned();
        let mut empty = self.layout.assignment_columns();
        empty.retain(|&index| self.layout.cells(index).any(layout::is_without_mark));
        if !empty.is_empty() {
            advice += &format!(
                " These have empty cells: {}.",
                column::quoted(&self.layout, empty)
            );
        }
        advice
    }

    /// Such as "Needs Grading". In Canvas a word is a mark of its own, such as `EX` for excused.
    fn may_replace_words(&self) -> bool {
        self.wishes.column.is_some() && self.layout.points_row().is_none()
    }

    fn decimal_sign(&self, column: &Column) -> char {
        let maximum = self.layout.maximum_of(column.index).unwrap_or_default();
        numbers::decimal_sign_in(maximum).unwrap_or_else(|| self.layout.decimal_sign())
    }
}

/// An export may hold a whole school, so a long list of names is cut short.
fn add_notice(notices: &mut Vec<String>, sentence: &str, names: &[String]) {
    if names.is_empty() {
        return;
    }
    let (shown, others) = names.split_at(names.len().min(MOST_NAMES));
    let mut notice = format!("{sentence} {}", shown.join("; "));
    if !others.is_empty() {
        notice += &format!("; and {} more", others.len());
    }
    notices.push(notice + ".");
}

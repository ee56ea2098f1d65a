//! The teacher's comments and points: where they are read from, and the copies that keep them safe.

use super::saving;
use crate::base::files;
use crate::base::messages::tell;
use crate::marking::class_list::ClassList;
use crate::marking::filled_table::{self, FilledTable};
use crate::marking::marks::Pupil;
use crate::marking::set_work::SetWork;
use crate::marking::table::BYTE_ORDER_MARK;
use crate::terminal::Arguments;
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};

/// An emptied file may still have a byte-order mark, or a line end.
const MOST_BYTES_WHEN_EMPTY: u64 = 8;

pub struct Comments {
    /// From `--comments`, or else from a `--class` that is a table of the marks.
    table: Option<FilledTable>,
    is_list_a_table: bool,
    /// The text of each given file that has comments or points in it.
    texts: Vec<String>,
    id_headings: Vec<String>,
    rubric: Vec<String>,
}

impl Comments {
    pub fn read(arguments: &Arguments, set: &SetWork, list: &ClassList) -> Result<Comments> {
        let mut comments = Comments {
            table: None,
            is_list_a_table: list
                .headings
                .as_ref()
                .is_some_and(filled_table::is_table_of_marks),
            texts: Vec::new(),
            id_headings: list.id_headings.clone(),
            rubric: set.rubric.clone(),
        };
        if comments.is_list_a_table {
            comments.table = Some(FilledTable::parse(list.text.clone())?);
        }
        if has_comments_or_points(list, set) {
            comments.texts.push(list.text.clone());
        }
        if let Some(file) = arguments.value("comments") {
            let table = FilledTable::read(Path::new(file))?;
            ensure!(
                table.has_comment_column() || set.rubric.iter().any(|row| table.has_column(row)),
                "{} has no column \"comment\". Write that heading above your comments.",
                file.display()
            );
            if table.is_filled_in(&set.rubric) {
                comments.texts.push(table.text.clone());
            } else {
                tell!(
                    "{} has no comments or points in it. Was it saved?",
                    file.display()
                );
            }
            comments.table = Some(table);
        }
        Ok(comments)
    }

    pub fn is_list_a_table(&self) -> bool {
        self.is_list_a_table
    }

    /// A later run may replace every page and table that has the comments. It never touches these.
    pub fn keep_copies(&self, report: &Path) -> Result<()> {
        for text in &self.texts {
            let contents = format!("{BYTE_ORDER_MARK}{text}");
            let copies = copies(report);
            let is_kept = copies
                .iter()
                .rev()
                .take(self.texts.len())
                .any(|(_, copy)| files::has_contents(copy, contents.as_bytes()));
            if !is_kept {
                let number = copies.last().map_or(0, |(number, _)| *number) + 1;
                files::write(
                    &folder_of_copies(report).join(format!("{number}.csv")),
                    contents,
                )?;
            }
        }
        Ok(())
    }

    /// Gives a notice for each row that is for nobody.
    pub fn give_to(&self, class: &mut [Pupil]) -> Vec<String> {
        match &self.table {
            Some(table) => filled_table::give_to(class, table, &self.id_headings, &self.rubric),
            None => Vec::new(),
        }
    }

    /// They are not used by themselves, since they may be for another class or another week.
    pub fn tell_of_unused(&self, report: &Path, set: &SetWork) {
        if self.table.is_some() || !self.texts.is_empty() {
            return;
        }
        let mut candidates = vec![saving::numbered(report, "", 1, "csv")];
        candidates.extend(copies(report).pop().map(|(_, copy)| copy));
        let is_for_this_work = |table: &FilledTable| {
            let mut exercises = set.exercises.iter();
            table.is_filled_in(&set.rubric)
                && exercises.all(|exercise| table.has_column(&exercise.id))
        };
        for file in candidates {
            let Ok(table) = FilledTable::read(&file) else {
                continue;
            };
            if is_for_this_work(&table) {
                tell!(
                    "The pupils' pages have none of your comments or points. To add those in {0}, \
                     mark again with --comments {0}",
                    file.display()
                );
                return;
            }
        }
    }
}

/// `--class marks.csv > marks.csv` empties that file before `grade` starts.
pub fn refuse_emptied_files(arguments: &Arguments, report: &Path) -> Result<()> {
    for option in ["class", "comments"] {
        let Some(file) = arguments.value(option).map(Path::new) else {
            continue;
        };
        let is_small = file
            .metadata()
            .is_ok_and(|metadata| metadata.is_file() && metadata.len() <= MOST_BYTES_WHEN_EMPTY);
        if !is_small || !files::read_text(file)?.is_empty() {
            continue;
        }
        let mut problem = format!(
            "{0} is empty, so nothing was marked, and no other file was changed.\nhelp: If your \
             command ends in `> {0}`, that emptied it. Leave that part out, since `grade` saves \
             the marks itself. If the file is still open in your spreadsheet, save it again now.",
            file.display()
        );
        if let Some((_, copy)) = copies(report).last() {
            problem += &format!(
                "\nhelp: The last comments that `grade` read are safe in {}. You can give that \
                 file to --{option}.",
                copy.display()
            );
        }
        bail!(problem);
    }
    Ok(())
}

fn has_comments_or_points(list: &ClassList, set: &SetWork) -> bool {
    list.pupils.iter().any(|listed| {
        !listed.comment.is_empty() || set.rubric.iter().any(|row| !listed.cell(row).is_empty())
    })
}

fn folder_of_copies(report: &Path) -> PathBuf {
    saving::beside(report, "-comments")
}

/// With their numbers. The newest comes last.
fn copies(report: &Path) -> Vec<(u64, PathBuf)> {
    let mut copies = Vec::new();
    for file in files::entries(&folder_of_copies(report)) {
        if let Ok(number) = files::stem(&file).parse::<u32>() {
            copies.push((u64::from(number), file));
        }
    }
    copies.sort();
    copies
}

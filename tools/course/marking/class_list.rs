//! A class list: a gradebook's export, an earlier table of marks, or names that someone typed.

use super::names;
use super::table;
use crate::base::files;
use crate::model::hand_in::tidy_name;
use anyhow::{Context, Result, ensure};
use arcade::internal::decode;
use std::path::Path;

const MOST_BYTES: u64 = 2_000_000;
const MOST_PUPILS: usize = 3000;

// Headings, as `names::bare_words` gives them.
const WHOLE_NAME: &str = "name,names,full name,student,students,student name,pupil,pupils,pupil name,learner,learner name,ho va ten,ho ten,이름,성명,الاسم,nombre completo,nom complet,vollstandiger name";
const GIVEN_NAME: &str = "first name,firstname,first,given name,forename,vorname,prenom,nombre,ten";
const FAMILY_NAME: &str = "last name,lastname,last,family name,surname,nachname,nom,nom de famille,apellido,apellidos,apellido s,ho";
const COMMENT: &str = "comment,comments,feedback,feedback comments";
/// A heading with one of these words in it names a pupil to some gradebook.
const IDENTITY: &str = "id,identifier,email,mail,username,login,number,no,section";
/// Gradebooks put these rows among the pupils.
const NOT_PUPILS: &str = "points possible,points,date,student test,test student,total,average";

#[derive(Default)]
pub struct ClassList {
    /// The columns that are carried into the marks.
    pub id_headings: Vec<String>,
    pub pupils: Vec<Listed>,
    pub notices: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Listed {
    pub name: String,
    pub ids: Vec<String>,
    /// The number in the names of Moodle's or Canvas's files, if the list is that platform's own.
    pub account: Option<String>,
    pub comment: String,
    /// Every cell under a heading, for the rubric's points.
    pub cells: Vec<(String, String)>,
}

fn is_among(list: &str, text: &str) -> bool {
    let text = names::bare_words(text).join(" ");
    list.split(',')
        .any(|known| names::bare_words(known).join(" ") == text)
}

impl Listed {
    pub fn cell(&self, heading: &str) -> &str {
        let found = self
            .cells
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(heading));
        found.map_or("", |(_, cell)| cell)
    }
}

impl ClassList {
    pub fn read(path: &Path) -> Result<ClassList> {
        let size = path.metadata().map_or(0, |about| about.len());
        ensure!(
            size <= MOST_BYTES,
            "{} is too big for a class list, which may have 2 MB.",
            path.display()
        );
        ClassList::parse(&files::read(path)?).with_context(|| path.display().to_string())
    }

    fn parse(bytes: &[u8]) -> Result<ClassList> {
        let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf");
        ensure!(
            !is_workbook,
            "this is a workbook. In your spreadsheet, save it as \"CSV UTF-8\", and name that file."
        );
        let text = decode(bytes);
        if let Some(line) = text
            .lines()
            .position(|line| line.contains(['\u{fffd}', '\0']))
        {
            anyhow::bail!(
                "line {}: some letters cannot be read. Save the file as UTF-8 (in a spreadsheet, \"CSV UTF-8\").",
                line + 1
            );
        }
        // "Lovelace, Ada" has a comma whatever parts the columns, so the comma must be the commonest.
        let lines_with = |separator: &u8| {
            text.lines()
                .filter(|line| line.as_bytes().contains(separator))
                .count()
        };
        let separator = b",|;\t"
            .iter()
            .copied()
            .max_by_key(lines_with)
            .unwrap_or(b',');
        let mut rows = table::parse(&text, separator);
        let is_remark = |row: &[String]| {
            row[0].starts_with("sep=") || row[0].starts_with("# ") && row.len() == 1
        };
        rows.retain(|(_, row)| !names::words(&row.concat()).is_empty() && !is_remark(row));
        let is_heading = |cell: &String| {
            [WHOLE_NAME, GIVEN_NAME, FAMILY_NAME]
                .iter()
                .any(|list| is_among(list, cell))
        };
        let mut list = ClassList::default();
        match rows
            .iter()
            .take(12)
            .position(|(_, row)| row.iter().any(is_heading))
        {
            Some(at) => list.add_table(&rows[at].1, &rows[at + 1..]),
            None => list.add_typed(&rows)?,
        }
        ensure!(
            !list.pupils.is_empty(),
            "there are no names in it. Write one on each line."
        );
        ensure!(
            list.pupils.len() <= MOST_PUPILS,
            "it has more than {MOST_PUPILS} names. Mark one class at a time."
        );
        Ok(list)
    }

    fn add_table(&mut self, headings: &[String], rows: &[(u64, Vec<String>)]) {
        let column = |list| headings.iter().position(|heading| is_among(list, heading));
        // German has "Vorname" and "Name".
        let parts = match (column(GIVEN_NAME), column(FAMILY_NAME), column(WHOLE_NAME)) {
            (Some(_), Some(_), Some(whole)) | (None, _, Some(whole)) => vec![whole],
            (given, family, whole) => given.into_iter().chain(family.or(whole)).collect(),
        };
        let is_carried = |at: &usize| {
            let is_name = parts.contains(at) && !is_among("name", &headings[*at]);
            is_name
                || names::bare_words(&headings[*at])
                    .iter()
                    .any(|word| is_among(IDENTITY, word))
        };
        let carried: Vec<usize> = (0..headings.len()).filter(is_carried).collect();
        let account = column("identifier")
            .or(column("id").filter(|_| column("sis login id,sis user id").is_some()));
        self.id_headings = carried.iter().map(|at| headings[*at].clone()).collect();
        for (line, row) in rows.iter().filter(|(_, row)| row != headings) {
            let cell = |at: usize| row.get(at).cloned().unwrap_or_default();
            let mut name = parts
                .iter()
                .map(|at| cell(*at))
                .collect::<Vec<_>>()
                .join(" ");
            if headings.len() == 1 {
                name = row.join(", ");
            }
            if name.trim().is_empty() && !row.iter().any(|cell| is_among(NOT_PUPILS, cell)) {
                self.notices.push(format!(
                    "Line {line} of the class list has no name, so it was left out."
                ));
            } else if !name.trim().is_empty() && !is_among(NOT_PUPILS, &name) {
                self.pupils.push(Listed {
                    name: tidy_name(&name),
                    ids: carried.iter().map(|at| cell(*at)).collect(),
                    account: account
                        .map(|at| cell(at).replace(|letter: char| !letter.is_ascii_digit(), "")),
                    comment: column(COMMENT).map(cell).unwrap_or_default(),
                    cells: headings.iter().cloned().zip(row.iter().cloned()).collect(),
                });
            }
        }
    }

    /// A name on each line, perhaps numbered, perhaps with an ID or an address beside it.
    fn add_typed(&mut self, rows: &[(u64, Vec<String>)]) -> Result<()> {
        for (line, row) in rows {
            let is_id = |cell: &&String| {
                cell.contains('@')
                    || !cell.contains(' ') && cell.contains(|letter: char| letter.is_ascii_digit())
            };
            let (ids, parts): (Vec<_>, Vec<_>) =
                row.iter().filter(|cell| !cell.is_empty()).partition(is_id);
            let is_numbering = |letter: char| letter.is_ascii_digit() || "-*•.) ".contains(letter);
            let parts: Vec<&str> = parts
                .iter()
                .map(|part| part.trim_start_matches(is_numbering))
                .collect();
            let name = tidy_name(&parts.join(", "));
            if name.is_empty()
                || name.ends_with(':')
                || name.contains(|letter: char| letter.is_ascii_digit())
            {
                self.notices.push(format!(
                    "Line {line} of the class list, {:?}, is not a name, so it was left out.",
                    row.join(" ").trim()
                ));
            } else if rows.len() == 1 && parts.len() > 2 {
                self.pupils.extend(parts.iter().map(|name| Listed {
                    name: tidy_name(name),
                    ..Listed::default()
                }));
            } else {
                ensure!(
                    parts.len() <= 2,
                    "line {line}: which of its columns is the name? Write the heading \"name\" above that one."
                );
                if !ids.is_empty() {
                    self.id_headings = vec!["id".to_owned()];
                }
                self.pupils.push(Listed {
                    name,
                    ids: ids.into_iter().take(1).cloned().collect(),
                    ..Listed::default()
                });
            }
        }
        Ok(())
    }
}

//! A class list with no headings: a name on each line, perhaps numbered, and perhaps with an ID or
//! an address beside it.

use super::columns;
use super::list::{ClassList, Listed};
use crate::marking::names::{self, has_digit};
use crate::marking::table::Row;
use crate::model::hand_in::tidy_name;
use anyhow::{Result, bail};

/// As in "Lovelace, Ada".
const MOST_NAME_PARTS: usize = 2;

pub fn read(rows: &[Row]) -> Result<ClassList> {
    let mut list = ClassList::default();
    for row in rows {
        let parts = name_parts(row);
        let name = tidy_name(&parts.join(", "));
        // A title is such as "Class 9B" or "Pupils:".
        if name.is_empty() || name.ends_with(':') || has_digit(&name) {
            list.notices.push(format!(
                "Line {} of the class list, {:?}, is not a name, so it was left out.",
                row.line,
                row.cells.join(" ").trim()
            ));
        } else if parts.len() <= MOST_NAME_PARTS {
            let mut pupil = named(&name);
            pupil.row = row.clone();
            if let Some(id) = row.cells.iter().find(|cell| is_id(cell)) {
                if columns::is_login(id) {
                    pupil.signs.logins.push(id.clone());
                } else if let Some(number) = columns::number_in(id) {
                    pupil.signs.numbers.push(number.to_owned());
                }
                pupil.ids.push(id.clone());
                list.id_headings = vec!["id".to_owned()];
            }
            list.pupils.push(pupil);
        } else if rows.len() == 1 {
            // The whole class is on one line.
            list.pupils = parts.into_iter().map(named).collect();
        } else {
            bail!(
                "it is not clear which column of line {} is the name. Write the heading \"name\" \
                 above that column.",
                row.line
            );
        }
    }
    doubt_first_line(&mut list);
    Ok(list)
}

/// One word above whole names is likely to be their heading.
fn doubt_first_line(list: &mut ClassList) {
    if let [first, others @ ..] = &mut list.pupils[..]
        && others.len() > 1
        && !names::is_whole(&first.name)
        && others.iter().all(|pupil| names::is_whole(&pupil.name))
    {
        list.notices.push(first.doubt_being_a_pupil());
    }
}

fn named(name: &str) -> Listed {
    Listed {
        name: tidy_name(name),
        ..Listed::default()
    }
}

fn name_parts(row: &Row) -> Vec<&str> {
    row.cells
        .iter()
        .filter(|cell| !cell.is_empty() && !is_id(cell))
        .map(|cell| without_numbering(cell))
        .collect()
}

fn is_id(cell: &str) -> bool {
    cell.contains('@') || (has_digit(cell) && !cell.contains(' '))
}

/// As in "12. Ada" or "- Ada".
pub fn without_numbering(name: &str) -> &str {
    name.trim_start_matches(|letter: char| {
        letter.is_ascii_digit() || matches!(letter, '-' | '*' | '•' | '.' | ')' | ' ')
    })
}

//! The options for the export that goes back to the gradebook, and its file.

use super::saving::{self, Saver};
use crate::base::files;
use crate::base::messages::{Usage, tell};
use crate::marking::class_list::ClassList;
use crate::marking::export::{Export, Wishes, parse_number};
use crate::marking::marks::Pupil;
use crate::marking::set_work::SetWork;
use crate::terminal::Arguments;
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::path::Path;

const MIDDLE_OF_NAME: &str = "-gradebook";
const HIGHEST_OUT_OF: f64 = 10_000.0;

/// `None` if the class list is only names, or is a table of the marks.
pub fn read(arguments: &Arguments, list: &ClassList, is_table: bool) -> Result<Option<Export>> {
    let wishes = wishes(arguments)?;
    if let (Some(file), Some(headings)) = (arguments.value("class"), &list.headings)
        && headings.cells.len() > 1
        && !is_table
    {
        let file = Path::new(file);
        // A pipe cannot be read a second time.
        let bytes = if file.is_file() {
            files::read(file)?
        } else {
            Vec::new()
        };
        let export = Export::of(list, headings, bytes, wishes)
            .with_context(|| format!("the marks cannot be filled into {}.", file.display()))?;
        return Ok(Some(export));
    }
    if wishes != Wishes::default() {
        bail!(Usage(message!(
            "--column, --out-of and --replace-marks need your gradebook's export. Give it to --class."
        )));
    }
    Ok(None)
}

fn wishes(arguments: &Arguments) -> Result<Wishes> {
    let mut wishes = Wishes {
        replaces_marks: arguments.has("replace-marks"),
        ..Wishes::default()
    };
    if let Some(heading) = arguments.value("column") {
        wishes.column = Some(heading.to_string_lossy().into_owned());
    }
    if let Some(word) = arguments.value("out-of") {
        match parse_number(&word.to_string_lossy()) {
            Some(number) if (1.0..=HIGHEST_OUT_OF).contains(&number) => {
                wishes.out_of = Some(number)
            }
            _ => bail!(Usage(message!(
                "--out-of takes a number from 1 to {most}, as in --out-of 100.",
                most = HIGHEST_OUT_OF
            ))),
        }
    }
    Ok(wishes)
}

pub fn save(export: Option<&Export>, set: &SetWork, class: &[Pupil], saver: &mut Saver) {
    let Some(filled) = export.and_then(|export| export.fill(set, class)) else {
        let earlier = saving::numbered(saver.report, MIDDLE_OF_NAME, 1, "csv");
        if earlier.exists() {
            tell!(
                "{} is from an earlier run. To get a new one, give your gradebook's export to \
                 --class, and any comments to --comments.",
                earlier.display()
            );
        }
        return;
    };
    if let Some(file) = saver.save_table(MIDDLE_OF_NAME, "csv", filled.text.as_bytes()) {
        tell!(
            "Your export, to import into your gradebook, is {}",
            file.display()
        );
        for notice in filled.notices {
            tell!("  {notice}");
        }
    }
}

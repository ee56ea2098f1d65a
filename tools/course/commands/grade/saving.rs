//! Saves what `grade` makes. It replaces its own earlier files, and never one of the teacher's.

use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::base::messages::tell;
use crate::marking::{pages, table};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{self, Path, PathBuf};

/// Is there nothing here, or only a page that `grade` wrote?
pub fn may_replace_page(page: &Path) -> bool {
    !page.exists() || files::read_text(page).is_ok_and(|html| pages::is_ours(&html))
}

pub fn save_report(report: &Path, html: &str) -> Result<()> {
    files::write(report, html)?;
    tell!("The report is {}", path::absolute(report)?.display());
    Ok(())
}

/// If the teacher has saved changes in an earlier workbook, the new one gets a number.
pub fn save_workbook(report: &Path, workbook: &[u8]) -> Result<()> {
    let mut file = beside(report, ".xlsx");
    let mut number = 1;
    while file.exists() && !table::is_untouched(&file) {
        number += 1;
        file = beside(report, &format!("-{number}.xlsx"));
    }
    files::write(&file, workbook)?;
    tell!("The marks, for a spreadsheet, are {}", file.display());
    Ok(())
}

/// All earlier pages are removed, so that none is left for a pupil who has no work this time.
pub fn save_feedback(report: &Path, pages: &FileSet) -> Result<()> {
    let folder = beside(report, "-feedback");
    for (name, old_file) in file_set::children(&folder) {
        if may_replace_page(&old_file) {
            fs::remove_file(&old_file)?;
        } else {
            ensure!(
                !pages.contains_key(&name),
                "{} is not an earlier page, so it is left alone. Move it away.",
                old_file.display()
            );
        }
    }
    file_set::write_all(&folder, pages)?;
    tell!("A page to return to each pupil is in {}", folder.display());
    Ok(())
}

/// The report's path, with another ending.
fn beside(report: &Path, ending: &str) -> PathBuf {
    report.with_file_name(files::stem(report) + ending)
}

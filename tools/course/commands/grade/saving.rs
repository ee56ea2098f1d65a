//! Saves what `grade` makes. It replaces its own earlier files, unless the teacher has changed them.

use super::checksums::Checksums;
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::base::messages::tell;
use crate::marking::{pages, table};
use anyhow::{Result, anyhow, ensure};
use arcade::internal::explain;
use std::path::{self, Path, PathBuf};

pub fn ensure_report_may_be_replaced(report: &Path) -> Result<()> {
    ensure!(
        may_replace_page(report, &Checksums::beside(report)),
        "{} is not an earlier report, or it has been changed, so it is left alone. Choose another \
         name with --report.",
        report.display()
    );
    Ok(())
}

/// The report's path, with another ending.
pub fn beside(report: &Path, ending: &str) -> PathBuf {
    report.with_file_name(files::stem(report) + ending)
}

/// `class-report.csv`, then `class-report-2.csv`, and so on.
pub fn numbered(report: &Path, middle: &str, number: u32, ending: &str) -> PathBuf {
    if number == 1 {
        beside(report, &format!("{middle}.{ending}"))
    } else {
        beside(report, &format!("{middle}-{number}.{ending}"))
    }
}

/// One file that cannot be saved does not stop the others. `finish` tells of it.
pub struct Saver<'a> {
    pub report: &'a Path,
    checksums: Checksums,
    problems: Vec<anyhow::Error>,
}

impl<'a> Saver<'a> {
    pub fn beside(report: &'a Path) -> Saver<'a> {
        Saver {
            report,
            checksums: Checksums::beside(report),
            problems: Vec::new(),
        }
    }

    pub fn save_report(&mut self, html: &str) {
        match self.write(self.report, html.as_bytes()) {
            Ok(()) => {
                let report = path::absolute(self.report).unwrap_or(self.report.to_owned());
                tell!("The report is {}", report.display());
            }
            Err(problem) => self.problems.push(problem),
        }
    }

    pub fn save_feedback(&mut self, pages: &FileSet) {
        let folder = beside(self.report, "-feedback");
        match self.replace_pages(&folder, pages) {
            Ok(()) => tell!("A page to return to each pupil is in {}", folder.display()),
            Err(problem) => self.problems.push(problem),
        }
    }

    /// All earlier pages are removed, so that none is left for a pupil who has no work this time.
    fn replace_pages(&mut self, folder: &Path, pages: &FileSet) -> Result<()> {
        for (_, old_file) in file_set::children(folder) {
            if may_replace_page(&old_file, &self.checksums) {
                files::remove(&old_file)?;
            }
        }
        let mut free_pages = FileSet::new();
        for (name, html) in pages {
            let file = folder.join(name);
            if files::is_taken(&file) {
                self.problems.push(anyhow!(
                    "{} is not an earlier page, or it has been changed, so it is left alone. To \
                     get a new one, move it away and mark again.",
                    file.display()
                ));
            } else {
                self.checksums.add(&file, html);
                free_pages.insert(name.clone(), html.clone());
            }
        }
        self.checksums.save()?;
        file_set::write_all(folder, &free_pages)
    }

    pub fn save_tables(&mut self, workbook: &[u8], csv: &str) {
        if let Some(file) = self.save_table("", "xlsx", workbook) {
            tell!("The marks, for a spreadsheet, are {}", file.display());
        }
        if let Some(file) = self.save_table("", "csv", csv.as_bytes()) {
            tell!("The marks, as CSV, are {}", file.display());
        }
    }

    /// If the teacher has saved changes in an earlier table, the new one gets a number.
    pub fn save_table(&mut self, middle: &str, ending: &str, contents: &[u8]) -> Option<PathBuf> {
        let mut number = 1;
        let mut file = numbered(self.report, middle, number, ending);
        while !self.may_replace_table(&file) && !files::has_contents(&file, contents) {
            number += 1;
            file = numbered(self.report, middle, number, ending);
        }
        match self.write(&file, contents) {
            Ok(()) => Some(file),
            Err(problem) => {
                // On Windows, a file that is open in Excel cannot be replaced.
                self.problems.push(anyhow!(
                    "{}\nhelp: If it is open in a spreadsheet, close it and mark again.",
                    explain(&problem)
                ));
                None
            }
        }
    }

    pub fn finish(self) -> Result<()> {
        let problems: Vec<String> = self.problems.iter().map(explain).collect();
        ensure!(problems.is_empty(), problems.join("\n"));
        Ok(())
    }

    fn may_replace_table(&self, file: &Path) -> bool {
        let is_unchanged = self.checksums.is_unchanged(file);
        !files::is_taken(file) || is_unchanged.unwrap_or_else(|| table::is_untouched(file))
    }

    fn write(&mut self, file: &Path, contents: &[u8]) -> Result<()> {
        self.checksums.add(file, contents);
        self.checksums.save()?;
        files::write(file, contents)
    }
}

/// A page that has no checksum is known by a line in its head.
fn may_replace_page(page: &Path, checksums: &Checksums) -> bool {
    let has_our_head = || files::read_text(page).is_ok_and(|html| pages::is_ours(&html));
    !page.exists() || checksums.is_unchanged(page).unwrap_or_else(has_our_head)
}

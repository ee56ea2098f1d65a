//! Counts how far the build of the teacher's tools has come.

use crate::model::course::Course;
use crate::terminal::building::Progress;
use std::collections::BTreeSet;

/// Counts one part for each package, and one more for the program itself.
pub struct PartCounter<'a> {
    course: &'a Course,
    progress: &'a Progress,
    built_packages: BTreeSet<String>,
    /// `None` until something needs building, so that an up-to-date program starts in silence.
    all_parts: Option<usize>,
    shown_parts: usize,
}

impl<'a> PartCounter<'a> {
    pub fn new(course: &'a Course, progress: &'a Progress) -> PartCounter<'a> {
        PartCounter {
            course,
            progress,
            built_packages: BTreeSet::new(),
            all_parts: None,
            shown_parts: 0,
        }
    }

    pub fn start(&mut self) {
        if self.all_parts.is_none() {
            self.all_parts = Some(count_packages(self.course) + 1);
        }
    }

    pub fn add_package(&mut self, id: String) {
        self.built_packages.insert(id);
        if let Some(all) = self.all_parts {
            // Even if the count was too low, the last part is kept for the program.
            self.show(self.built_packages.len().min(all - 1), all);
        }
    }

    pub fn finish(&mut self) {
        if let Some(all) = self.all_parts {
            self.show(all, all);
        }
    }

    fn show(&mut self, done: usize, all: usize) {
        while self.shown_parts < done {
            self.shown_parts += 1;
            self.progress.add_part(all);
        }
    }
}

/// Gives 0 if Cargo cannot say. That costs only the progress line.
fn count_packages(course: &Course) -> usize {
    let mut tree = course.cargo("tree");
    tree.args(["--features=teacher", "--edges=no-dev"]);
    tree.args(["--prefix=none", "--no-dedupe"]);
    let Ok(output) = tree.output() else {
        return 0;
    };
    let text = String::from_utf8_lossy(&output.stdout);
    let packages: BTreeSet<&str> = text.lines().collect();
    packages.len()
}

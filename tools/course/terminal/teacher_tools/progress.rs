//! Shows how far the build of the teacher's tools has come.

use crate::base::messages::tell;
use crate::model::course::Course;
use crate::terminal::progress_line;
use arcade::internal::{label, message};
use std::collections::BTreeSet;
use std::sync::Once;

/// Says why the teacher must wait. Only the first call prints anything.
pub fn announce() {
    static ANNOUNCEMENT: Once = Once::new();
    ANNOUNCEMENT.call_once(|| {
        let wait = message!(
            "The teacher's tools are being built. The first time, this takes a few minutes."
        );
        let advice = message!(
            "The last parts take longest. If you stop the build, it goes on from there next time."
        );
        tell!("{}", wait.and_line(advice));
    });
}

/// Counts one part for each package, and one more for the program itself.
pub struct Progress<'a> {
    course: &'a Course,
    built_packages: BTreeSet<String>,
    /// `None` until something needs building, so that an up-to-date program starts in silence.
    all_parts: Option<usize>,
    shown_parts: usize,
}

impl<'a> Progress<'a> {
    pub fn new(course: &'a Course) -> Progress<'a> {
        Progress {
            course,
            built_packages: BTreeSet::new(),
            all_parts: None,
            shown_parts: 0,
        }
    }

    pub fn start(&mut self) {
        if self.all_parts.is_none() {
            announce();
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

    /// Ends the line, if the build has left it unfinished.
    pub fn break_off(&self) {
        if self.shown_parts > 0 && self.all_parts != Some(self.shown_parts) {
            progress_line::break_off();
        }
    }

    fn show(&mut self, done: usize, all: usize) {
        while self.shown_parts < done {
            self.shown_parts += 1;
            let words = label!("Parts built: {done} of {all}", done = self.shown_parts, all);
            progress_line::show(self.shown_parts, all, words);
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

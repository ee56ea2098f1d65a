//! One program to build, and what both ways of building it share.

use crate::model::work::Work;
use std::path::Path;

/// A work folder allows this lint. It is turned on again, because some of its warnings have tips.
pub const UNUSED_VARIABLES: &str = "unused_variables";

pub struct Job<'a> {
    pub work: &'a Work,
    pub name: &'a str,
    /// The program is to run its `#[test]` functions in place of `main`.
    pub builds_tests: bool,
    /// Only the errors and warnings are wanted, and no program.
    pub only_checks: bool,
}

impl Job<'_> {
    /// The flags that `rustc` gets last, whoever starts it.
    pub fn flags(&self) -> [String; 2] {
        [
            format!("--remap-path-prefix=src={}", self.shown_sources()),
            format!("-W{UNUSED_VARIABLES}"),
        ]
    }

    /// How errors and panics name the folder `src`. A learner would look for a plain `src/bin` in
    /// the course, so it is `work/src`.
    pub fn shown_sources(&self) -> String {
        // The flag cannot give a name that has `=` in it.
        let folder = if self.work.shown.contains('=') {
            "work"
        } else {
            &self.work.shown
        };
        Path::new(folder).join("src").display().to_string()
    }
}

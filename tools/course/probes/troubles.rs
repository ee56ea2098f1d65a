//! The lines at which a probed copy did not compile.
//!
//! A probe may look at a value that was moved away, or whose type cannot be shown. The next copy
//! then shows no values at that line. If the line fails again, its function gets no probes.

use super::source_map::Lines;
use crate::compile::Diagnostic;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Troubles {
    /// For each file and line, in how many builds it had an error.
    counts: BTreeMap<(String, usize), usize>,
}

impl Troubles {
    pub fn add(&mut self, errors: &[Diagnostic]) {
        let mut lines = BTreeSet::new();
        for mark in errors.iter().flat_map(|error| &error.marks) {
            let shown = mark.file.replace('\\', "/");
            let file = shown.strip_prefix("work/").unwrap_or(&shown);
            lines.insert((file.to_owned(), mark.line));
        }
        for line in lines {
            *self.counts.entry(line).or_default() += 1;
        }
    }

    pub fn allow_values(&self, lines: &Lines) -> bool {
        self.most_in(lines) == 0
    }

    pub fn allow_steps(&self, lines: &Lines) -> bool {
        self.most_in(lines) <= 1
    }

    fn most_in(&self, lines: &Lines) -> usize {
        let range = (lines.file.clone(), lines.first)..=(lines.file.clone(), lines.last);
        let counts = self.counts.range(range).map(|(_, count)| *count);
        counts.max().unwrap_or(0)
    }
}

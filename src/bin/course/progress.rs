//! What a learner has done, kept in `work/progress.txt`. `docs/course.md` gives the format.

use crate::files;
use crate::work::Work;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fmt;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub passed: bool,
    /// How many checks said "not yet" before the first pass.
    pub tries: usize,
    /// How many hints have been shown.
    pub hints: usize,
    pub saw_solution: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The exercise that was last started or checked.
    pub current: Option<String>,
    records: BTreeMap<String, Record>,
    /// Lines that mean nothing to this release. They are kept as they are.
    unknown: Vec<String>,
}

impl Progress {
    pub fn load(work: &Work) -> Result<Progress> {
        let file = work.progress_file();
        if !file.exists() {
            return Ok(Progress::default());
        }
        Progress::parse(&files::read_text(&file)?).with_context(|| files::shown(&file))
    }

    /// Loads, changes and saves, while holding the work folder's lock.
    pub fn update<T>(work: &Work, change: impl FnOnce(&mut Progress) -> T) -> Result<T> {
        let _lock = work.lock()?;
        let mut progress = Progress::load(work)?;
        let result = change(&mut progress);
        files::write(&work.progress_file(), progress.to_string())?;
        Ok(result)
    }

    /// A damaged line costs only itself.
    pub fn parse(text: &str) -> Result<Progress> {
        let mut progress = Progress::default();
        for line in text.trim_start_matches('\u{feff}').lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            match (
                &words[..],
                words.get(2).and_then(|count| count.parse().ok()),
            ) {
                ([], _) => {}
                (["progress", version], _) => ensure!(
                    !version.parse().is_ok_and(|version: u32| version > VERSION),
                    "it was written by a newer course (format {version}). Update this one."
                ),
                (["current", id], _) => progress.current = Some((*id).to_owned()),
                (["passed", id], _) => progress.record_mut(id).passed = true,
                (["solution", id], _) => progress.record_mut(id).saw_solution = true,
                (["tries", id, _], Some(count)) => progress.record_mut(id).tries = count,
                (["hints", id, _], Some(count)) => progress.record_mut(id).hints = count,
                _ => progress.unknown.push(line.to_owned()),
            }
        }
        Ok(progress)
    }

    pub fn record(&self, id: &str) -> Record {
        self.records.get(id).copied().unwrap_or_default()
    }

    pub fn record_mut(&mut self, id: &str) -> &mut Record {
        self.records.entry(id.to_owned()).or_default()
    }

    /// Adds what was done on another machine. Nothing that was done here is lost.
    pub fn merge(&mut self, other: &Progress) {
        for (id, theirs) in &other.records {
            let ours = self.record_mut(id);
            ours.passed |= theirs.passed;
            ours.saw_solution |= theirs.saw_solution;
            ours.tries = ours.tries.max(theirs.tries);
            ours.hints = ours.hints.max(theirs.hints);
        }
        self.current = other.current.clone().or(self.current.take());
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "progress {VERSION}")?;
        if let Some(id) = &self.current {
            writeln!(out, "current {id}")?;
        }
        for (id, record) in &self.records {
            for (word, count) in [("tries", record.tries), ("hints", record.hints)] {
                if count > 0 {
                    writeln!(out, "{word} {id} {count}")?;
                }
            }
            for (word, is_so) in [("solution", record.saw_solution), ("passed", record.passed)] {
                if is_so {
                    writeln!(out, "{word} {id}")?;
                }
            }
        }
        self.unknown
            .iter()
            .try_for_each(|line| writeln!(out, "{line}"))
    }
}

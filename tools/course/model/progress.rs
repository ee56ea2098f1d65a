//! What a learner has done, kept in `work/progress.txt`. `docs/course.md` gives the format.

use super::exercise::Exercise;
use super::work::Work;
use crate::base::files;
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
        for line in text.lines() {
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

    /// The exercise that was last started or checked. It stays current after a pass, so that `play`
    /// still shows what the learner has just made.
    pub fn current<'a>(&self, exercises: &'a [Exercise]) -> Result<&'a Exercise> {
        let last = self.onward(exercises).first();
        let found = last.or(self.next(exercises)).or(exercises.last());
        found.context("this course has no exercises")
    }

    /// The first exercise from the current one on that is not passed, or else one that was skipped.
    pub fn next<'a>(&self, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
        let mut all = self.onward(exercises).iter().chain(exercises);
        all.find(|exercise| !self.record(&exercise.id).passed)
    }

    /// The current exercise, and those after it.
    pub fn onward<'a>(&self, exercises: &'a [Exercise]) -> &'a [Exercise] {
        let is_current = |exercise: &Exercise| self.current.as_ref() == Some(&exercise.id);
        &exercises[exercises
            .iter()
            .position(is_current)
            .unwrap_or(exercises.len())..]
    }

    /// How many of an exercise's hints the learner may now see.
    pub fn take_hint(&mut self, exercise: &Exercise) -> usize {
        let shown = &mut self.record_mut(&exercise.id).hints;
        *shown = shown.saturating_add(1).min(exercise.hints.len());
        *shown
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

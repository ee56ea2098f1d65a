//! What a learner has done, kept in `work/progress.txt`. `docs/work-folder.md` gives the format.

use super::exercise::Exercise;
use super::work::Work;
use crate::base::files;
use anyhow::{Context, Result, bail};
use arcade::internal::message;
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
        Progress::parse(&files::read_text(&file)?)
            .with_context(|| message!("could not use {file}.", file = files::shown(&file)))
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
            if let ["progress", version] = words[..] {
                check_version(version)?;
            } else if !words.is_empty() && !progress.read_line(&words) {
                progress.unknown.push(line.to_owned());
            }
        }
        Ok(progress)
    }

    /// False if the line means nothing to this release.
    fn read_line(&mut self, words: &[&str]) -> bool {
        match *words {
            ["current", id] => self.current = Some(id.to_owned()),
            ["passed", id] => self.record_mut(id).passed = true,
            ["solution", id] => self.record_mut(id).saw_solution = true,
            ["tries", id, count] => match count.parse() {
                Ok(count) => self.record_mut(id).tries = count,
                Err(_) => return false,
            },
            ["hints", id, count] => match count.parse() {
                Ok(count) => self.record_mut(id).hints = count,
                Err(_) => return false,
            },
            _ => return false,
        }
        true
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
        if let Some(current) = self.current_and_later(exercises).first() {
            return Ok(current);
        }
        self.next(exercises)
            .or(exercises.last())
            .context(message!("this course has no exercises."))
    }

    /// The first exercise from the current one on that is not passed, or else one that was skipped.
    pub fn next<'a>(&self, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
        let mut all = self.current_and_later(exercises).iter().chain(exercises);
        all.find(|exercise| !self.record(&exercise.id).passed)
    }

    /// The current exercise, and those after it.
    pub fn current_and_later<'a>(&self, exercises: &'a [Exercise]) -> &'a [Exercise] {
        let is_current = |exercise: &Exercise| self.current.as_ref() == Some(&exercise.id);
        match exercises.iter().position(is_current) {
            Some(index) => &exercises[index..],
            None => &[],
        }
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
        if other.current.is_some() {
            self.current = other.current.clone();
        }
    }
}

fn check_version(word: &str) -> Result<()> {
    if let Ok(version) = word.parse::<u32>()
        && version > VERSION
    {
        bail!(message!(
            "a newer course wrote progress.txt (format {version}). Update this one.",
            version
        ));
    }
    Ok(())
}

/// The text of the file.
impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "progress {VERSION}")?;
        if let Some(id) = &self.current {
            writeln!(out, "current {id}")?;
        }
        for (id, record) in &self.records {
            if record.tries > 0 {
                writeln!(out, "tries {id} {}", record.tries)?;
            }
            if record.hints > 0 {
                writeln!(out, "hints {id} {}", record.hints)?;
            }
            if record.saw_solution {
                writeln!(out, "solution {id}")?;
            }
            if record.passed {
                writeln!(out, "passed {id}")?;
            }
        }
        for line in &self.unknown {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}

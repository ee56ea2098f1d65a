//! The steps of one frame. Those of a long loop are counted, and only some are kept.

use super::changes::StepId;
use super::source_map::SourceMap;
use crate::engine::lockstep::answer::Answer;

/// Past this, only the first and the last run of each site are kept.
const MOST_STEPS: usize = 10_000;
/// So many steps on each side of the focus are kept.
const NEAR_FOCUS: u64 = 30;
/// A branch that is first taken late in a loop keeps so many of the steps that led to it.
const BEFORE_A_NEW_BRANCH: u64 = 6;
const MOST_NOTES: usize = 12;

/// A line of the answer: its kind, and its fields.
pub struct Note(pub &'static str, pub Vec<String>);

enum Entry {
    Part(&'static str),
    Skipped(u64),
    Step(KeptStep),
}

pub struct KeptStep {
    id: StepId,
    depth: usize,
    notes: Vec<Note>,
    /// For the first step of a loop.
    pub turns: Option<u64>,
}

impl KeptStep {
    pub fn add(&mut self, note: Note) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(note);
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Runs {
    so_far: u64,
    kept: u64,
    /// In the whole frame, if it has been played before.
    in_all: u64,
    times_true: u64,
    times_false: u64,
}

pub struct StepLog {
    map: &'static SourceMap,
    kept_of_each_site: u64,
    focus: Option<u64>,
    /// One for each site.
    runs: Vec<Runs>,
    entries: Vec<Entry>,
    /// The newest step, if it was not kept. It may be the one that panics.
    newest_skipped: Option<(StepId, usize)>,
    /// The first steps of sites that came straight after a skipped one, by their numbers.
    new_branches: Vec<u64>,
}

impl StepLog {
    pub fn new(map: &'static SourceMap, kept_of_each_site: u64, focus: Option<u64>) -> StepLog {
        StepLog {
            map,
            kept_of_each_site,
            focus,
            runs: vec![Runs::default(); map.sites.len()],
            entries: Vec::new(),
            newest_skipped: None,
            new_branches: Vec::new(),
        }
    }

    pub fn has_skipped(&self) -> bool {
        self.runs.iter().any(|runs| runs.kept < runs.so_far)
    }

    /// For the same frame again. This time, the last run of each site is known when it comes.
    pub fn start_again(&mut self) {
        self.entries.clear();
        self.newest_skipped = None;
        for runs in &mut self.runs {
            *runs = Runs {
                in_all: runs.so_far,
                ..Runs::default()
            };
        }
    }

    pub fn begin_part(&mut self, name: &'static str) {
        self.entries.push(Entry::Part(name));
    }

    /// Gives the step's index, if it is kept.
    pub fn add(&mut self, id: StepId, depth: usize) -> Option<usize> {
        let runs = &mut self.runs[id.site];
        runs.so_far += 1;
        let has_room = runs.so_far <= self.kept_of_each_site && self.entries.len() < MOST_STEPS;
        let is_first_or_last = runs.so_far == 1 || runs.so_far == runs.in_all;
        let is_near = |focus: u64| focus.abs_diff(id.number) <= NEAR_FOCUS;
        if runs.so_far == 1 && runs.in_all == 0 && self.newest_skipped.is_some() {
            self.new_branches.push(id.number);
        }
        let next = self
            .new_branches
            .partition_point(|number| *number < id.number);
        let leads_to_branch = self
            .new_branches
            .get(next)
            .is_some_and(|number| number - id.number <= BEFORE_A_NEW_BRANCH);
        if has_room || is_first_or_last || leads_to_branch || self.focus.is_some_and(is_near) {
            runs.kept += 1;
            self.newest_skipped = None;
            return Some(self.keep(id, depth));
        }
        self.newest_skipped = Some((id, depth));
        match self.entries.last_mut() {
            Some(Entry::Skipped(count)) => *count += 1,
            _ => self.entries.push(Entry::Skipped(1)),
        }
        None
    }

    pub fn count_condition(&mut self, site: usize, is_true: bool) {
        self.runs[site].times_true += u64::from(is_true);
        self.runs[site].times_false += u64::from(!is_true);
    }

    fn keep(&mut self, id: StepId, depth: usize) -> usize {
        self.entries.push(Entry::Step(KeptStep {
            id,
            depth,
            notes: Vec::new(),
            turns: None,
        }));
        self.entries.len() - 1
    }

    pub fn step_at(&mut self, index: usize) -> Option<&mut KeptStep> {
        match self.entries.get_mut(index)? {
            Entry::Step(step) => Some(step),
            _ => None,
        }
    }

    /// For a frame that fails: its last step is shown, though its values were not kept.
    pub fn keep_newest(&mut self) {
        let Some((id, depth)) = self.newest_skipped.take() else {
            return;
        };
        if let Some(Entry::Skipped(count)) = self.entries.pop()
            && count > 1
        {
            self.entries.push(Entry::Skipped(count - 1));
        }
        self.keep(id, depth);
    }

    pub fn describe(&self, answer: &mut Answer) {
        for entry in &self.entries {
            match entry {
                Entry::Part(name) => answer.line("part", &[name]),
                Entry::Skipped(count) => answer.line("skipped", &[&count.to_string()]),
                Entry::Step(step) => self.describe_step(step, answer),
            }
        }
        self.describe_runs(answer);
        self.describe_sites(answer);
        for lines in self.map.unprobed {
            let (first, last) = (lines.first.to_string(), lines.last.to_string());
            answer.line("unprobed", &[lines.file, &first, &last]);
        }
    }

    fn describe_step(&self, step: &KeptStep, answer: &mut Answer) {
        let lines = self.map.sites[step.id.site];
        let number = step.id.number.to_string();
        let (first, last) = (lines.first.to_string(), lines.last.to_string());
        let (depth, site) = (step.depth.to_string(), step.id.site.to_string());
        answer.line("step", &[&number, lines.file, &first, &last, &depth, &site]);
        for Note(kind, fields) in &step.notes {
            let fields: Vec<&str> = fields.iter().map(String::as_str).collect();
            answer.line(kind, &fields);
        }
        if let Some(turns) = step.turns {
            answer.line("turns", &[&turns.to_string()]);
        }
    }

    fn describe_sites(&self, answer: &mut Answer) {
        for (site, runs) in self.runs.iter().enumerate() {
            if runs.kept < runs.so_far {
                let numbers = [site as u64, runs.so_far, runs.times_true, runs.times_false];
                let [site, count, trues, falses] = numbers.map(|number| number.to_string());
                answer.line("site", &[&site, &count, &trues, &falses]);
            }
        }
    }

    /// A line with several sites has run as often as the busiest of them.
    fn describe_runs(&self, answer: &mut Answer) {
        let mut lines: Vec<(&str, u32, u64)> = Vec::new();
        for (site, runs) in self.map.sites.iter().zip(&self.runs) {
            if runs.kept == runs.so_far {
                continue;
            }
            let mut known = lines.iter_mut();
            match known.find(|(file, line, _)| *file == site.file && *line == site.first) {
                Some((_, _, count)) => *count = runs.so_far.max(*count),
                None => lines.push((site.file, site.first, runs.so_far)),
            }
        }
        for (file, line, count) in lines {
            answer.line("runs", &[file, &line.to_string(), &count.to_string()]);
        }
    }
}

//! Leaves out the turns of a loop that tell nothing new, so that a frame can be read in a terminal.

use super::asking::Answer;

/// So many turns of a loop are always shown.
const FIRST_TURNS: usize = 2;
/// Up to so many are shown if they change something, or take a new way. The last is shown too.
const MOST_TURNS: usize = 10;

pub enum Entry<'a> {
    Step(Step<'a>),
    Skipped(usize),
}

#[derive(Clone)]
pub struct Step<'a> {
    pub file: &'a str,
    pub first_line: usize,
    pub last_line: usize,
    pub depth: usize,
    /// It tells apart the steps of one line.
    site: usize,
    /// Lines of the answer.
    pub notes: Vec<&'a [String]>,
}

impl Step<'_> {
    fn changes_something(&self) -> bool {
        let mut notes = self.notes.iter();
        notes.any(|note| matches!(note, [kind, _, old, new] if kind == "set" && old != new))
    }
}

/// The steps of an answer that are worth printing.
pub fn folded(answer: &Answer) -> Vec<Entry<'_>> {
    let number_in = |field: &String| field.parse().unwrap_or(0);
    let mut entries = Vec::new();
    for line in &answer.lines {
        match (line[0].as_str(), &line[1..], entries.last_mut()) {
            ("step", [_number, file, first, last, depth, site], _) => {
                entries.push(Entry::Step(Step {
                    file,
                    first_line: number_in(first),
                    last_line: number_in(last),
                    depth: number_in(depth),
                    site: number_in(site),
                    notes: Vec::new(),
                }))
            }
            ("skipped", [count], _) => entries.push(Entry::Skipped(number_in(count))),
            (_, _, Some(Entry::Step(step))) => step.notes.push(line),
            _ => {}
        }
    }
    let mut kept = Vec::new();
    fold(&entries, &mut kept);
    kept
}

fn fold<'a>(mut entries: &[Entry<'a>], kept: &mut Vec<Entry<'a>>) {
    while !entries.is_empty() {
        let mut shown_ways = Vec::new();
        while let Some(length) = length_of_turn(entries) {
            let turn;
            (turn, entries) = entries.split_at(length);
            let way = way_of(turn);
            let is_news = !shown_ways.contains(&way) || steps_of(turn).any(Step::changes_something);
            if shown_ways.len() < FIRST_TURNS || (is_news && shown_ways.len() < MOST_TURNS) {
                shown_ways.push(way);
                keep(&turn[0], kept);
                fold(&turn[1..], kept);
            } else {
                keep(&Entry::Skipped(turn.iter().map(step_count).sum()), kept);
            }
        }
        keep(&entries[0], kept);
        entries = &entries[1..];
    }
}

fn keep<'a>(entry: &Entry<'a>, kept: &mut Vec<Entry<'a>>) {
    match (entry, kept.last_mut()) {
        (Entry::Skipped(more), Some(Entry::Skipped(count))) => *count += more,
        (Entry::Skipped(count), _) => kept.push(Entry::Skipped(*count)),
        (Entry::Step(step), _) => kept.push(Entry::Step(step.clone())),
    }
}

/// How far it is until the first step comes again, in the same run of its loop or closure.
fn length_of_turn(entries: &[Entry]) -> Option<usize> {
    let Entry::Step(first) = entries.first()? else {
        return None;
    };
    for (index, entry) in entries.iter().enumerate().skip(1) {
        let Entry::Step(step) = entry else {
            continue;
        };
        // Sites are numbered in the order of the source.
        let is_above = step.depth == first.depth && step.site < first.site;
        if step.depth < first.depth || is_above {
            return None;
        }
        if step.depth == first.depth && step.site == first.site {
            return Some(index);
        }
    }
    None
}

fn steps_of<'a, 'b>(turn: &'b [Entry<'a>]) -> impl Iterator<Item = &'b Step<'a>> {
    turn.iter().filter_map(|entry| match entry {
        Entry::Step(step) => Some(step),
        Entry::Skipped(_) => None,
    })
}

/// The lines that a turn has run, and each true or false that it has met.
fn way_of(turn: &[Entry]) -> Vec<(usize, Option<bool>)> {
    let mut way = Vec::new();
    for step in steps_of(turn) {
        let mut notes = step.notes.iter().filter(|note| note.len() == 2);
        way.push((step.first_line, notes.find_map(|note| note[1].parse().ok())));
    }
    way
}

fn step_count(entry: &Entry) -> usize {
    match entry {
        Entry::Step(_) => 1,
        Entry::Skipped(count) => *count,
    }
}

//! Prints the steps of a frame.

use super::asking::{Answer, Asker};
use super::listing::{Line, Listing, Row, table};

use arcade::internal::{Message, counted, label, message};

/// Of a line that runs more often in one frame, only these runs and the last are printed.
const RUNS_OF_EACH_LINE: u64 = 20;
const DEEPEST_INDENT: usize = 40;

/// `focus` is the number of a step whose neighbours must not be left out.
pub fn ask(asker: &mut Asker, frame: u64, focus: Option<u64>) -> Answer {
    let mut question = vec!["steps".to_owned(), frame.to_string(), "update".to_owned()];
    question.push(RUNS_OF_EACH_LINE.to_string());
    question.extend(focus.map(|number| number.to_string()));
    asker.try_to_ask(&question)
}

pub fn last_if_others_are_skipped(answer: &Answer) -> Option<u64> {
    answer.first("skipped")?;
    answer.all("step").last()?.first()?.parse().ok()
}

/// `None` if the game did not get to this frame.
pub fn describe(answer: &Answer, frame: u64, listing: &Listing) -> Option<Message> {
    answer.first("part")?;
    let mut printer = Printer {
        listing,
        rows: Vec::new(),
        calls: Vec::new(),
    };
    for line in &answer.lines {
        printer.add(line);
    }
    // A further step of a line may have had no notes.
    let rows = &mut printer.rows;
    rows.retain(|row| !row.code.is_empty() || !row.notes.is_empty());
    let first_file = answer.first("step").and_then(|step| step.get(1));
    let file = first_file.map_or("", |file| listing.short_name(file));
    let mut text = match frame {
        _ if file.is_empty() => label!("Frame {frame}", frame),
        0 => label!("Frame 0, new and load in {file}", file),
        _ => label!("Frame {frame}, update in {file}", frame, file),
    };
    text = text.and_line(table(&printer.rows));

    let mut counts = Vec::new();
    for runs in answer.all("runs") {
        if let [file, number, count] = runs {
            let times = label!("runs: {count}", count);
            counts.push(listing.row(&Line::read(file, number), times.to_string()));
        }
    }
    if !counts.is_empty() {
        let heading = message!("These lines ran too often to show each time:");
        text = Message::joined("\n\n", vec![text, heading.and_line(table(&counts))]);
    }

    let mut unprobed = Vec::new();
    for function in answer.all("unprobed") {
        if let [file, number, _last] = function {
            unprobed.push(listing.row(&Line::read(file, number), String::new()));
        }
    }
    if !unprobed.is_empty() {
        let heading = message!("The course cannot look inside this code:");
        text = Message::joined("\n\n", vec![text, heading.and_line(table(&unprobed))]);
    }
    Some(text)
}

fn number_in(field: &str) -> usize {
    field.parse().unwrap_or(0)
}

struct Printer<'a> {
    listing: &'a Listing,
    rows: Vec<Row>,
    /// One for each call that has not ended.
    calls: Vec<Call>,
}

/// A call's lines stand under the line that made it, whatever their indent in the source.
struct Call {
    /// That of its first line, in the source and in print.
    source_indent: usize,
    printed_indent: usize,
    newest_indent: usize,
    newest_place: String,
}

impl Printer<'_> {
    fn add(&mut self, line: &[String]) {
        let note = match (line[0].as_str(), &line[1..]) {
            ("step", [_number, file, first, last, depth]) => {
                return self.add_step(&Line::read(file, first), number_in(last), number_in(depth));
            }
            ("skipped", [count]) => return self.add_skipped(number_in(count)),
            ("condition", [value]) => value.clone(),
            ("bound", [name, value]) => format!("{name} = {value}"),
            ("set", [name, old, new]) => self.change(name, old, new),
            ("result", [value]) => label!("gives {value}", value).to_string(),
            ("turns", [count]) => label!("turns: {count}", count).to_string(),
            _ => return,
        };
        if let Some(row) = self.rows.last_mut() {
            if !row.notes.is_empty() {
                row.notes += ", ";
            }
            row.notes += &note;
        }
    }

    fn add_step(&mut self, line: &Line, last: usize, depth: usize) {
        let place = self.listing.place(line);
        let source_indent = self.listing.indent(line);
        let is_same_line = self
            .calls
            .last()
            .is_some_and(|call| call.newest_place == place);
        self.calls.truncate(depth + 1);
        while self.calls.len() <= depth {
            let caller = self.calls.last();
            let step_in = if is_same_line { 0 } else { 2 };
            let printed_indent = caller.map_or(0, |caller| caller.newest_indent + step_in);
            self.calls.push(Call {
                source_indent,
                printed_indent,
                newest_indent: printed_indent,
                newest_place: String::new(),
            });
        }
        let call = &mut self.calls[depth];
        let indent = call.printed_indent + source_indent.saturating_sub(call.source_indent) / 2;
        call.newest_indent = indent;
        call.newest_place = place.clone();

        if !is_same_line {
            let code = " ".repeat(indent.min(DEEPEST_INDENT)) + &self.listing.code(line, last);
            let notes = String::new();
            self.rows.push(Row { place, code, notes });
        } else if self.rows.last().is_some_and(|row| !row.notes.is_empty()) {
            // More steps of one line, such as those of a closure, have only their notes.
            self.rows.push(Row::default());
        }
    }

    fn add_skipped(&mut self, count: usize) {
        let words = counted!(
            "{count} step is left out here.",
            "{count} steps are left out here.",
            count = count
        );
        self.rows.push(Row {
            code: format!("… {words}"),
            ..Row::default()
        });
        if let Some(call) = self.calls.last_mut() {
            call.newest_place.clear();
        }
    }

    /// It needs no name where the line starts with that name.
    fn change(&self, name: &str, old: &str, new: &str) -> String {
        let code = self.rows.last().map_or("", |row| row.code.trim_start());
        let rest = code.strip_prefix(name);
        if old.is_empty() {
            format!("{name} = {new}")
        } else if rest.is_some_and(|rest| rest.starts_with([' ', '.'])) {
            format!("{old} -> {new}")
        } else {
            format!("{name}: {old} -> {new}")
        }
    }
}

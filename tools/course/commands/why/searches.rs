//! Prints the answers to `--value` and `--line`.

use super::asking::{Answer, Asker};
use super::listing::{Line, Listing, printable, table};
use super::values;
use crate::base::messages::Usage;
use anyhow::{Result, bail};
use arcade::internal::{Message, did_you_mean, label, message, quoted};

pub fn last_run(asker: &mut Asker, frame: u64, line: &Line, listing: &Listing) -> Result<Message> {
    let answer = asker.ask("ran", frame, &[line.file.clone(), line.number.to_string()])?;
    let words = if let Some([last]) = answer.first("frame") {
        message!("This line last ran in frame {frame}:", frame = last)
    } else if answer.first("never").is_some() {
        message!("Up to frame {frame}, this line has never run:", frame)
    } else if answer.first("no-step").is_some_and(<[_]>::is_empty) {
        message!("This line does nothing by itself in a frame. Ask about another line:")
    } else {
        message!("The course cannot look inside this code:")
    };
    let Some([first]) = answer.first("part-of") else {
        return Ok(words.and_line(table(&[listing.row(line, String::new())])));
    };
    let heading = message!(
        "Line {line} is a part of the code that starts at line {first}.",
        line = line.number,
        first
    );
    let row = listing.row(&Line::read(&line.file, first), String::new());
    Ok(heading.and_line(words).and_line(table(&[row])))
}

pub fn last_change(
    asker: &mut Asker,
    frame: u64,
    name: &str,
    listing: &Listing,
) -> Result<Message> {
    let path = path_in(name);
    let watched = asker.ask("watched", frame, &[])?;
    let state = asker.state(frame, &path)?;
    let mut watched_values = watched.all("value").into_iter();
    let watched_value = watched_values.find(|fields| fields[0] == name);

    let (mut now, changes) = match (watched_value, state.first("whole")) {
        (Some([_, text, ..]), whole) => {
            // The parts follow as a tree, so one line need not hold them all.
            let text = match (whole, state.first("part")) {
                (Some([short, _]), Some(_)) if text.len() > short.len() => short,
                _ => text,
            };
            let changes = asker.ask("changed-watched", frame, &[name.to_owned()])?;
            (value_now(name, text, frame), changes)
        }
        (_, Some([text, _])) => {
            let changes = asker.ask("changed", frame, &path)?;
            (value_now(name, text, frame), changes)
        }
        _ => bail!(no_such_value(asker, frame, name, &watched)?),
    };
    if state.first("part").is_some() {
        now = now.and_line(values::inside(asker, frame, &path)?);
    }
    if changes.first("worked-out").is_some() {
        now = now.and_line(message!(
            "`watch` works this value out. Any lines below have changed what it is made from."
        ));
        if state.first("whole").is_some() {
            let field = format!("self.{name}");
            now = now.and_line(message!("To ask about the field, write {field}.", field));
        }
    }
    let last_change = describe_changes(&changes, name, listing);
    Ok(Message::joined("\n\n", vec![now, last_change]))
}

fn value_now(name: &str, text: &str, frame: u64) -> Message {
    let value = printable(text);
    label!("After frame {frame}, {name}: {value}", frame, name, value)
}

fn describe_changes(answer: &Answer, name: &str, listing: &Listing) -> Message {
    let Some([frame]) = answer.first("frame") else {
        let words = message!("No frame has changed {name}.", name);
        let Some([file, number]) = answer.first("start") else {
            return words;
        };
        let row = listing.row(&Line::read(file, number), String::new());
        let heading = words.and(message!("It got its value here:"));
        return heading.and_line(table(&[row]));
    };
    let mut rows = Vec::new();
    for change in answer.all("change") {
        if let [_step, file, number, old, new, part] = change {
            let mut notes = format!("{} -> {}", or_nothing(old), or_nothing(new));
            if !part.is_empty() {
                notes = format!("{part}: {notes}");
            }
            rows.push(listing.row(&Line::read(file, number), notes));
        }
    }
    if rows.is_empty() {
        return message!(
            "{name} last changed in frame {frame}. The course cannot tell which line did that.",
            name,
            frame
        );
    }
    if frame == "0" {
        let words = message!(
            "No frame has changed {name}. It got its value in `load`:",
            name
        );
        return words.and_line(table(&rows));
    }
    let words =
        message!("{name} last changed in frame {frame}:", name, frame).and_line(table(&rows));
    match frame.parse::<u64>() {
        Ok(frame) if frame > 0 => words.and_line(message!(
            "To see the change before that, ask about frame {frame}.",
            frame = frame - 1
        )),
        _ => words,
    }
}

/// An item has no value before it is in its list.
fn or_nothing(text: &str) -> Message {
    if text.is_empty() {
        return label!("(nothing)");
    }
    Message::verbatim(text)
}

/// It names the parts of the longest start of the path that exists.
fn no_such_value(asker: &mut Asker, frame: u64, name: &str, watched: &Answer) -> Result<Usage> {
    let mut path = path_in(name);
    let mut names = Vec::new();
    let mut wrong_part = String::new();
    while names.is_empty()
        && let Some(part) = path.pop()
    {
        wrong_part = part;
        let state = asker.state(frame, &path)?;
        names.extend(state.all("part").iter().map(|fields| fields[0].clone()));
    }
    if path.is_empty() {
        names.extend(watched.all("value").iter().map(|fields| fields[0].clone()));
    }

    let problem = message!(
        "the game has no value {name} after frame {frame}.",
        name = quoted(name),
        frame
    );
    if let Some(first_item) = names.first().filter(|name| name.starts_with('[')) {
        let advice = message!(
            "Name an item that the list has, as in {example}.",
            example = format!("{}{first_item}", path.join(".").replace(".[", "["))
        );
        return Ok(Usage(problem.and(advice)));
    }
    let advice = message!(
        "Ask about a field of your game or a watched value. For a variable, read its line above."
    );
    let nearest = did_you_mean(&wrong_part, names.iter().map(String::as_str));
    Ok(Usage(problem.and(nearest).and(advice)))
}

/// `bats`, `[2]` and `age`, for `self.bats[2].age`. The key of a map may have any letters.
fn path_in(typed: &str) -> Vec<String> {
    let mut parts = vec![String::new()];
    let mut depth = 0;
    for letter in typed.strip_prefix("self.").unwrap_or(typed).chars() {
        if depth == 0 && (letter == '.' || letter == '[') {
            parts.push(String::new());
        }
        match letter {
            '[' => depth += 1,
            ']' => depth -= 1,
            '.' | ' ' if depth == 0 => continue,
            _ => {}
        }
        if let Some(part) = parts.last_mut() {
            part.push(letter);
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

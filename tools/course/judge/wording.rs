//! Lays a verdict out for the learner to read.

use super::describe::with_full_stop;
use super::verdict::{Kind, Setting, Verdict, When};
use crate::base::messages::{WIDTH, wrapped};
use arcade::internal::{Message, label, message};
use std::fmt::{self, Display};

/// A game's own words can be of any length.
const MOST_LETTERS: usize = 6000;

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = setting_lines(&self.setting);
        if !lines.is_empty() {
            lines.push(String::new());
        }
        lines.extend(finding_lines(&self.kind, self.when));
        if let Some(advice) = advice(&self.kind) {
            lines.extend(fit_to_terminal("", &advice));
        }

        // A game's own words must not be able to work the terminal.
        let printable: String = lines
            .join("\n")
            .chars()
            .filter(|letter| *letter == '\n' || !letter.is_control())
            .take(MOST_LETTERS)
            .collect();
        out.write_str(&printable)
    }
}

/// What kind of thing was found, with no frame and no advice.
pub fn headline(kind: &Kind) -> Message {
    match kind {
        Kind::Passed => message!("It does what the task asks."),
        Kind::NotCompiled(_) => message!("It does not compile."),
        Kind::Wrong { .. } => message!("It does not do what the task asks."),
        Kind::MissingWatch { name } => message!(
            "The check needs to see a value called \"{name}\", but your game does not watch it.",
            name
        ),
        Kind::Panicked { .. } => message!("Your game panicked."),
        Kind::Error { .. } => message!("Your game stopped with an error."),
        Kind::Overflow => message!("Your game overflowed its stack."),
        Kind::OutOfMemory => message!("Your game was stopped. Most likely it used up its memory."),
        Kind::Stuck => message!("Your game got stuck, and was stopped."),
        Kind::Slow => message!("Your game is too slow to check."),
        Kind::Ended => message!("Your program ended while the check was still playing."),
        Kind::NotAGame => message!("Your program ended without starting a game."),
    }
}

fn setting_lines(setting: &Setting) -> Vec<String> {
    let mut words = Vec::new();
    if !setting.changes.is_empty() {
        words.push(message!(
            "The check changed a copy of your game, and played that:"
        ));
        for change in &setting.changes {
            let line = label!("{old}  became  {new}", old = change.old, new = change.new);
            words.push(indented(line));
        }
        for change in &setting.changes {
            if !change.reason.is_empty() {
                words.push(Message::verbatim(with_full_stop(&change.reason)));
            }
        }
        words.push(message!(
            "To see it go wrong, make that change yourself for a moment."
        ));
    }
    if !setting.flags.is_empty() {
        let flags = setting.flags.join(" ");
        words.push(message!("The check started your game with {flags}.", flags));
    }
    if let Some(note) = &setting.note {
        words.push(note.clone());
    }
    fit_to_terminal("", &Message::joined("\n", words))
}

fn finding_lines(kind: &Kind, when: When) -> Vec<String> {
    match kind {
        Kind::NotCompiled(refusal) => vec![refusal.to_string()],
        Kind::Wrong {
            expected,
            happened,
            reason,
        } => {
            let mut rows = vec![
                Row::new(label!("expected:"), expected.clone()),
                Row::new(label!("but:"), happened.clone()),
            ];
            if let Some(reason) = reason {
                rows.push(Row::new(label!("reason:"), reason.clone()));
            }
            table(&heading(when), &rows)
        }
        Kind::Passed | Kind::MissingWatch { .. } | Kind::Slow | Kind::NotAGame => {
            fit_to_terminal("", &headline(kind))
        }
        Kind::Panicked { message, place } => {
            let rows = [
                when_row(when),
                Row::new(label!("what:"), Message::verbatim(message)),
                Row::new(label!("where:"), Message::verbatim(place)),
            ];
            table(&headline(kind), &rows)
        }
        Kind::Error { message } => {
            let what = Row::new(label!("what:"), Message::verbatim(message));
            table(&headline(kind), &[when_row(when), what])
        }
        Kind::Overflow | Kind::OutOfMemory | Kind::Stuck | Kind::Ended => {
            table(&headline(kind), &[when_row(when)])
        }
    }
}

/// What to try next, where that is the same for every game.
fn advice(kind: &Kind) -> Option<Message> {
    let about_loops = message!(
        "Look for a `loop` or `while` that never ends. The library already calls `update` and \
         `draw` once in every frame, so each must do one frame's work and then return."
    );
    let advice = match kind {
        Kind::Passed | Kind::NotCompiled(_) | Kind::Wrong { .. } | Kind::Error { .. } => {
            return None;
        }
        Kind::MissingWatch { name } => {
            let code = Message::verbatim(format!("watch.value(\"{name}\", self.{name});"));
            message!("Add a line like this to `fn watch`:").and_line(indented(code))
        }
        Kind::Panicked { place, .. } => {
            message!("A panic is Rust stopping the program because it cannot go on safely.")
                .and_line(about_place_of_panic(place))
        }
        Kind::Overflow => {
            message!("Look for a function that calls itself without end, or a huge array.")
        }
        Kind::OutOfMemory => message!("Does a list grow without end?").and_line(about_loops),
        Kind::Stuck => about_loops,
        Kind::Slow => {
            message!("Take out any `sleep`, and any loop that runs very many times in each frame.")
        }
        Kind::Ended => message!("A game should keep running until the player closes it."),
        Kind::NotAGame => message!(
            "Its `main` must call `arcade::run::<YourGame>();`, with the name of your struct."
        ),
    };
    Some(advice)
}

fn heading(when: When) -> Message {
    match when {
        When::Frame(frame) => label!("At frame {frame}:", frame),
        When::Starting => label!("At its start:"),
        When::Running | When::Drawing(_) | When::Between { .. } => label!("While it ran:"),
    }
}

fn when_row(when: When) -> Row {
    let time = match when {
        When::Running => label!("while it ran"),
        When::Starting => label!("before frame 1"),
        When::Frame(frame) => label!("in frame {frame}", frame),
        When::Drawing(frame) => label!("while drawing frame {frame}", frame),
        When::Between { first, last } => label!("in one of frames {first} to {last}", first, last),
    };
    Row::new(label!("when:"), time)
}

/// A labelled line, such as `expected: lives is 4.`
struct Row {
    label: String,
    words: Message,
}

impl Row {
    fn new(label: Message, words: Message) -> Row {
        let label = label.to_string();
        Row { label, words }
    }
}

/// The title, and under it the rows, with their words in one column.
fn table(title: &Message, rows: &[Row]) -> Vec<String> {
    let label_widths = rows.iter().map(|row| row.label.chars().count());
    let width = label_widths.max().unwrap_or(0);
    let mut lines = fit_to_terminal("", title);
    for row in rows {
        let start = format!("  {:width$} ", row.label);
        lines.extend(fit_to_terminal(&start, &row.words));
    }
    lines
}

/// The first line begins with `start`, and the others line up under its words.
fn fit_to_terminal(start: &str, words: &Message) -> Vec<String> {
    let indent = " ".repeat(start.chars().count());
    let room = WIDTH.saturating_sub(indent.len());
    let fits = |text: &str| text.chars().count() <= room;

    let mut lines = Vec::new();
    for line in words.to_string().lines() {
        let margin = if lines.is_empty() { start } else { &indent };
        let is_code = line.starts_with(' ');
        // `wrapped` would cut the end off a very long word, such as a path.
        let words_fit = line.split_whitespace().all(fits);
        if !fits(line) && words_fit && !is_code {
            lines.extend(wrapped(margin, line));
        } else {
            lines.push(format!("{margin}{line}"));
        }
    }
    lines
}

fn indented(line: Message) -> Message {
    Message::joined("", vec![Message::verbatim("    "), line])
}

fn about_place_of_panic(place: &str) -> Message {
    // Rust gives the files of its standard library this folder, on every system.
    if place.starts_with("/rustc/") {
        message!(
            "`where` is inside one of Rust's own functions, such as `clamp`. Your code has called \
             it with a value that it cannot take."
        )
    } else {
        message!("`where` gives the file and the line.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sentence_has_a_labelled_line_that_fits_the_terminal() {
        let kind = Kind::wrong_because(
            message!("ball_y is 495."),
            message!("ball_y is 505."),
            message!(
                "the smiley met the floor in frame 100, at 500, and so it must turn and go up again."
            ),
        );
        let text = Verdict::new(kind, When::Frame(101)).to_string();
        let lines: Vec<&str> = text.lines().collect();
        let wanted = [
            "At frame 101:",
            "  expected: ball_y is 495.",
            "  but:      ball_y is 505.",
            "  reason:   the smiley met the floor in frame 100, at 500, and so it must turn",
            "            and go up again.",
        ];
        assert_eq!(lines, wanted);
    }

    #[test]
    fn a_panic_keeps_a_long_path_and_loses_control_letters() {
        let place = format!("{}main.rs:3:5", "folder/".repeat(20));
        let kind = Kind::Panicked {
            message: "one\u{1b}[2J\ntwo".to_owned(),
            place: place.clone(),
        };
        let text = Verdict::new(kind, When::Drawing(7)).to_string();
        let lines: Vec<&str> = text.lines().take(5).collect();
        let wanted = [
            "Your game panicked.",
            "  when:  while drawing frame 7",
            "  what:  one[2J",
            "         two",
            &format!("  where: {place}"),
        ];
        assert_eq!(lines, wanted);
    }
}

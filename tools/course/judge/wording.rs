//! A verdict's words, in parts that a terminal or a page lays out.

use super::describe::with_full_stop;
use super::verdict::{Kind, Setting, Verdict, When};
use crate::language::recognise;
use arcade::internal::language::translated;
use arcade::internal::{Message, PanicFacts, is_in_rust_itself, label, message};

/// A game's own words can be of any length. No more than this is shown.
pub const MOST_LETTERS: usize = 6000;

/// In each message, a line that starts with spaces is code.
pub struct Wording {
    /// How the game that was played differs from the usual one. It may be empty.
    pub setting: Message,
    pub title: Message,
    pub rows: Vec<Row>,
    pub advice: Option<Message>,
}

impl Wording {
    pub fn of(verdict: &Verdict) -> Wording {
        let Verdict { kind, when, .. } = verdict;
        if let Some(panic) = verdict.panic() {
            return Wording::of_panic(verdict, &panic);
        }
        let title = match kind {
            Kind::Wrong { .. } => heading(*when),
            _ => headline(kind),
        };
        Wording {
            setting: about_setting(&verdict.setting),
            title,
            rows: rows(kind, *when),
            advice: advice(kind),
        }
    }

    fn of_panic(verdict: &Verdict, panic: &PanicFacts) -> Wording {
        let mut advice = Vec::new();
        if panic.tip().is_none() {
            advice.push(message!(
                "A panic is Rust stopping the program because it cannot go on safely."
            ));
        }
        if is_in_rust_itself(panic.place) {
            advice.push(message!(
                "Your code has called one of Rust's own functions with a value that it cannot \
                 take. Look for that call in the last lines that ran."
            ));
        }
        Wording {
            setting: about_setting(&verdict.setting),
            title: headline(&verdict.kind),
            rows: vec![
                when_row(verdict.when),
                Row::new(label!("what:"), from_game(panic.message)),
                Row::new(label!("where:"), panic.shown_place()),
            ],
            advice: Some(Message::joined("\n", advice)),
        }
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

fn about_setting(setting: &Setting) -> Message {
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
                words.push(Message::verbatim(translated(&with_full_stop(
                    &change.reason,
                ))));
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
    Message::joined("\n", words)
}

fn rows(kind: &Kind, when: When) -> Vec<Row> {
    match kind {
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
            rows
        }
        Kind::Passed
        | Kind::NotCompiled(_)
        | Kind::MissingWatch { .. }
        | Kind::Panicked { .. }
        | Kind::Slow
        | Kind::NotAGame => Vec::new(),
        Kind::Error { message } => {
            let what = Row::new(label!("what:"), from_game(message));
            vec![when_row(when), what]
        }
        Kind::Overflow | Kind::OutOfMemory | Kind::Stuck | Kind::Ended => vec![when_row(when)],
    }
}

/// What to try next, where that is the same for every game.
fn advice(kind: &Kind) -> Option<Message> {
    let about_loops = message!(
        "Look for a `loop` or `while` that never ends. The library already calls `update` and \
         `draw` once in every frame, so each must do one frame's work and then return."
    );
    let advice = match kind {
        Kind::Passed
        | Kind::NotCompiled(_)
        | Kind::Wrong { .. }
        | Kind::Panicked { .. }
        | Kind::Error { .. } => {
            return None;
        }
        Kind::MissingWatch { name } => {
            let code = Message::verbatim(format!("watch.value(\"{name}\", self.{name});"));
            message!("Add a line like this to `fn watch`:").and_line(indented(code))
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
pub struct Row {
    pub label: String,
    pub words: Message,
}

impl Row {
    fn new(label: Message, words: Message) -> Row {
        let label = label.to_string();
        Row { label, words }
    }
}

/// In a check, a game speaks English. The library's own messages among its words are translated here.
fn from_game(words: &str) -> Message {
    Message::verbatim(recognise::in_current_language(words))
}

fn indented(line: Message) -> Message {
    Message::joined("", vec![Message::verbatim("    "), line])
}

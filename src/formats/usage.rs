//! The flags and keys that every game has, and the text of `--help`.

use crate::game::flag::{Flag, FlagKind};
use crate::platform::unicode::columns;
use crate::values::language::translated;
use crate::values::message::{Message, label, message};

/// What follows a flag on the command line.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Nothing,
    WholeNumber,
    Number,
    File,
}

/// A flag, as `--help` lists it.
pub struct FlagUsage {
    pub name: &'static str,
    pub takes: Takes,
    help: Message,
}

impl FlagUsage {
    /// One of a game's own flags.
    pub fn of(flag: &Flag) -> FlagUsage {
        let takes = match flag.kind {
            FlagKind::Switch => Takes::Nothing,
            FlagKind::Number { .. } => Takes::WholeNumber,
            FlagKind::TextFile | FlagKind::Picture { .. } | FlagKind::Sound { .. } => Takes::File,
        };
        let help = match flag.kind {
            FlagKind::Picture { .. } => label!("Use your own picture, or another built-in one"),
            FlagKind::Sound { .. } => label!("Use your own sound, or another built-in one"),
            _ => Message::verbatim(translated(flag.help)),
        };
        FlagUsage {
            name: flag.name,
            takes,
            help,
        }
    }

    /// Such as `--seed N`.
    pub fn example(&self) -> String {
        let value = match self.takes {
            Takes::Nothing => "",
            Takes::WholeNumber => " N",
            Takes::Number => " X",
            Takes::File => " FILE",
        };
        format!("--{}{value}", self.name)
    }
}

pub fn common_flags() -> Vec<FlagUsage> {
    use Takes::{File, Nothing, Number, WholeNumber};
    let flag = |name, takes, help| FlagUsage { name, takes, help };
    vec![
        flag(
            "seed",
            WholeNumber,
            label!("Start the random numbers from N: the same seed gives the same game"),
        ),
        flag(
            "frames",
            WholeNumber,
            label!("Stop after frame N (60 frames are one second)"),
        ),
        flag(
            "replay",
            File,
            label!("Take the input from FILE; you take over when it ends"),
        ),
        flag(
            "record",
            File,
            label!("Save the seed and your input as a replay"),
        ),
        flag(
            "trace",
            File,
            label!("Write the watched values as CSV; - is standard output"),
        ),
        flag("screenshot", File, label!("Save the last frame as a PNG")),
        flag(
            "gif",
            File,
            label!("Save what was played as a GIF, of 60 seconds at most"),
        ),
        flag("gif-from", WholeNumber, label!("Start that GIF at frame N")),
        flag(
            "pause-at",
            WholeNumber,
            label!("Jump to frame N, and open paused with the inspector"),
        ),
        flag("fullscreen", Nothing, label!("Fill the screen")),
        flag(
            "scale",
            Number,
            label!("Open the window X times the game's own size"),
        ),
        flag("mute", Nothing, label!("Play no sound")),
        flag(
            "headless",
            Nothing,
            label!("No window, sound or waiting; needs --frames or --replay"),
        ),
        flag(
            "uncapped",
            Nothing,
            label!("Play and draw as fast as possible, for benchmarks"),
        ),
        flag(
            "lockstep",
            Nothing,
            label!("Headless, and played by a program through standard input and output"),
        ),
        flag("help", Nothing, label!("Show this page")),
        flag("version", Nothing, label!("Show the version")),
    ]
}

/// Some keys, and what they do.
pub struct Control {
    pub keys: Message,
    pub action: Message,
}

/// The keys that work the classroom tools.
pub fn tool_keys() -> Vec<Control> {
    let control = |keys, action| Control { keys, action };
    vec![
        control(Message::verbatim("P"), label!("pause or resume")),
        control(
            label!(". and ,"),
            label!("one frame forward or back; hold to keep going"),
        ),
        control(
            label!("\\ or Ctrl+Z"),
            label!("back to just before a life was lost"),
        ),
        control(label!("[ and ]"), label!("slower, faster")),
        control(Message::verbatim("Tab"), label!("inspector")),
        control(
            Message::verbatim("Ctrl+O"),
            label!("open a value; Ctrl+Up and Down scroll it"),
        ),
        control(
            Message::verbatim("Ctrl+B, G, T"),
            label!("boxes, grid, trail"),
        ),
        control(
            Message::verbatim("Ctrl+S"),
            label!("save the last ten seconds as a GIF"),
        ),
        control(Message::verbatim("F11, Ctrl+F"), label!("full screen")),
        control(Message::verbatim("H"), label!("help")),
        control(Message::verbatim("Esc"), label!("quit")),
    ]
}

/// What follows an error about the command line.
pub fn pointer_to_help() -> Message {
    message!("Add --help to see every flag.")
}

pub fn help(program: &str, title: &str, controls: &[&str], flags: &[Flag]) -> String {
    let usage = label!("Usage: {program} [FLAGS]", program);
    let mut page = format!("{title}\n\n{usage}\n");
    if !controls.is_empty() {
        page += &heading(label!("How to play:"));
        for control in controls {
            page += &format!("  {}\n", translated(control));
        }
    }
    page += &heading(label!("Keys of every game:"));
    for control in tool_keys() {
        page += &row(&control.keys.to_string(), &control.action);
    }
    if !flags.is_empty() {
        page += &heading(label!("Flags of this game:"));
        for flag in flags.iter().map(FlagUsage::of) {
            page += &row(&flag.example(), &flag.help);
        }
    }
    page += &heading(label!("Flags of every game:"));
    for flag in common_flags() {
        page += &row(&flag.example(), &flag.help);
    }
    page
}

fn heading(words: Message) -> String {
    format!("\n{words}\n")
}

fn row(left: &str, right: &Message) -> String {
    let gap = " ".repeat(19_usize.saturating_sub(columns(left)));
    format!("  {left}{gap} {right}\n")
}

//! The flags that every game has, and the text of `--help`.

use crate::game::flag::{Flag, FlagKind};

/// Name, what it takes, and what it does.
pub const COMMON_FLAGS: &[(&str, &str, &str)] = &[
    (
        "seed",
        "N",
        "Start the random numbers from N: the same seed gives the same game",
    ),
    (
        "frames",
        "N",
        "Stop after frame N (60 frames are one second)",
    ),
    (
        "replay",
        "FILE",
        "Take the input from FILE; you take over when it ends",
    ),
    ("record", "FILE", "Save the seed and your input as a replay"),
    (
        "trace",
        "FILE",
        "Write the watched values as CSV; - is standard output",
    ),
    ("screenshot", "FILE", "Save the last frame as a PNG"),
    (
        "gif",
        "FILE",
        "Save what was played as a GIF, of 60 seconds at most",
    ),
    ("gif-from", "N", "Start that GIF at frame N"),
    (
        "pause-at",
        "N",
        "Jump to frame N, and open paused with the inspector",
    ),
    ("fullscreen", "", "Fill the screen"),
    ("scale", "X", "Open the window X times the game's own size"),
    ("mute", "", "Play no sound"),
    (
        "headless",
        "",
        "No window, sound or waiting; needs --frames or --replay",
    ),
    (
        "uncapped",
        "",
        "Play and draw as fast as possible, for benchmarks",
    ),
    (
        "lockstep",
        "",
        "Headless, and played by a program through standard input and output",
    ),
    ("help", "", "Show this page"),
    ("version", "", "Show the version"),
];

/// The keys of every game, and what they do.
pub const TOOL_KEYS: &[(&str, &str)] = &[
    ("P", "pause or resume"),
    (". and ,", "one frame forward or back; hold to scrub"),
    ("\\ or Ctrl+Z", "back to just before a life was lost"),
    ("[ and ]", "slower, faster"),
    ("Tab", "inspector"),
    ("Ctrl+B, G, T", "boxes, grid, trail"),
    ("Ctrl+S", "save the last ten seconds as a GIF"),
    ("F11, Ctrl+F", "full screen"),
    ("H", "help"),
    ("Esc", "quit"),
];

/// What a game's own flag takes, in the words of [`COMMON_FLAGS`].
pub fn takes(flag: &Flag) -> &'static str {
    match flag.kind {
        FlagKind::Switch => "",
        FlagKind::Number { .. } => "N",
        FlagKind::TextFile | FlagKind::Picture { .. } | FlagKind::Sound { .. } => "FILE",
    }
}

pub fn help(program: &str, title: &str, controls: &[&str], flags: &[Flag]) -> String {
    let line = |left: &str, right: &str| format!("  {left:<19} {right}\n");
    let flag_line =
        |&(name, takes, help): &(&str, &str, &str)| line(&format!("--{name} {takes}"), help);
    let sections: [(&str, String); 4] = [
        (
            "How to play",
            controls
                .iter()
                .map(|control| format!("  {control}\n"))
                .collect(),
        ),
        (
            "Keys of every game",
            TOOL_KEYS
                .iter()
                .map(|(key, action)| line(key, action))
                .collect(),
        ),
        (
            "Flags of this game",
            flags
                .iter()
                .map(|flag| flag_line(&(flag.name, takes(flag), flag.help)))
                .collect(),
        ),
        (
            "Flags of every game",
            COMMON_FLAGS.iter().map(flag_line).collect(),
        ),
    ];
    let mut page = format!("{title}\n\nUsage: {program} [FLAGS]\n");
    for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        page += &format!("\n{heading}:\n{lines}");
    }
    page
}

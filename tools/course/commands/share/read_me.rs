//! The words that a friend finds in the ZIP.

use arcade::internal::language::in_english;
use arcade::internal::{Message, message};
use std::env::consts::{ARCH, OS};

/// A shared game is the same whoever packs it.
pub fn as_file(words: Message) -> Vec<u8> {
    in_english(|| format!("{words}\n").into_bytes())
}

pub fn for_game(name: &str, file_to_start: &str) -> Message {
    let paragraphs = vec![
        message!(
            "{name} is a game made with Smiley Arcade, for {system} on {processor}.",
            name,
            system = OS,
            processor = ARCH
        ),
        message!(
            "Unpack the whole folder, then start {file}. There is nothing to install.",
            file = file_to_start
        )
        .and_line(advice_for_this_system(name)),
        // A game may claim H and Esc for itself, so this names only what works in every game.
        message!("In the game, Ctrl+H shows the controls. To quit, close the window."),
        message!(
            "The game belongs to its maker. LICENCES has the terms of all that it is built on."
        ),
    ];
    Message::joined("\n\n", paragraphs)
}

/// It stands in the file that tells a game that it is shared.
pub fn for_mark() -> Message {
    message!("This copy of the game was packed for a friend, with only the files that it uses.")
}

/// It stands above the list of the libraries.
pub fn for_libraries() -> Message {
    let lines = vec![
        message!("These libraries are copies from the machine on which the game was packed."),
        message!("Only the names of that machine's own folders are overwritten in them."),
        message!("Each is under its own licence, and you may replace any of them."),
        message!("Their source code comes with the packages named below."),
        message!(
            "Some are under the GPL or the LGPL: whoever publishes them must offer that source too."
        ),
    ];
    Message::joined("\n", lines)
}

fn advice_for_this_system(name: &str) -> Message {
    match OS {
        "windows" => message!(
            "If Windows warns of an unknown publisher, choose \"More info\", then \"Run anyway\"."
        ),
        "macos" => message!(
            "macOS blocks programs that were downloaded. If you trust the sender, first run this \
             command in this folder:"
        )
        .and_line(Message::verbatim("xattr -dr com.apple.quarantine .")),
        _ => message!("In a terminal, type this:")
            .and(Message::verbatim(format!("./{name}")))
            .and_line(message!(
                "Your Linux must be at least as new as the one on which the game was packed."
            )),
    }
}

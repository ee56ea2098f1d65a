//! What a game's source says that it needs. A page must know before the game has run.

use crate::base::bundle::Bundle;
use crate::model::exercise::tokens;
use arcade::Key;
use std::collections::BTreeSet;

/// What Rust offers but a browser does not, after the names by which a source shows it.
const LACKING: [(&str, &str); 4] = [
    (
        "thread",
        "This game uses threads or sleep, and a browser has neither. Count frames to wait.",
    ),
    (
        "Instant SystemTime",
        "This game reads the clock, which it cannot do in a browser. Count with frame.number().",
    ),
    (
        "fs stdin",
        "This game uses files or the terminal, and a browser has neither. Read with files.text, and keep values with frame.save.",
    ),
    (
        "TcpStream TcpListener UdpSocket",
        "This game uses the network, which it cannot do in a browser.",
    ),
];

const LETTERS_AND_ARROWS: [(Key, Key); 4] = [
    (Key::W, Key::Up),
    (Key::A, Key::Left),
    (Key::S, Key::Down),
    (Key::D, Key::Right),
];

#[derive(Default)]
pub struct Source {
    /// The names that stand beside a `::`, and so are no variables.
    in_paths: BTreeSet<String>,
    /// The words of its strings and text files, in small letters.
    quoted: BTreeSet<String>,
    /// The letters of WASD that stand beside an arrow, as in `Key::Up | Key::W`.
    doubles: Vec<Key>,
}

impl Source {
    pub fn of(files: &Bundle) -> Source {
        let mut source = Source::default();
        for (name, bytes) in files {
            let text = arcade::internal::decode(bytes);
            if !name.ends_with(".rs") {
                source.add_text(&text);
                continue;
            }
            source.doubles.extend(doubles_in(&text));
            let words = tokens::texts(&text, &tokens::places(&text));
            for pair in words.windows(2) {
                match *pair {
                    [_, string] if string.starts_with('"') => {
                        source.add_text(&string.replace("\\n", " "));
                    }
                    ["::", name] | [name, "::"] => drop(source.in_paths.insert(name.to_owned())),
                    _ => {}
                }
            }
        }
        source
    }

    /// A level may name pictures too.
    pub(super) fn add_text(&mut self, text: &str) {
        self.quoted.extend(words_of(text));
    }

    /// It opens a window of its own, so it is no game on the library.
    pub fn uses_sdl(&self) -> bool {
        self.in_paths.contains("sdl2")
    }

    /// A sentence for each thing in it that will fail in a browser.
    pub fn caveats(&self) -> Vec<&'static str> {
        let is_used = |names: &str| names.split(' ').any(|name| self.in_paths.contains(name));
        let found = LACKING.iter().filter(|(names, _)| is_used(names));
        found.map(|(_, caveat)| *caveat).collect()
    }

    /// A key that only does what an arrow does would crowd a phone's screen.
    pub(super) fn needs_button(&self, key: Key) -> bool {
        !self.doubles.contains(&key)
    }

    /// Might it ask for this file? `format!("run_{n}")` asks for `run_3.png`, so the first word of
    /// the name is enough.
    pub(super) fn may_name(&self, file_name: &str) -> bool {
        let first = words_of(file_name).next();
        first.is_some_and(|word| self.quoted.contains(&word))
    }
}

fn doubles_in(code: &str) -> impl Iterator<Item = Key> {
    let offers_a_choice = move |line: &str| {
        // A list such as `[Key::W, Key::Up]` may also hold one key for each player.
        let list = line.split([':', '=']).next().unwrap_or_default();
        let list = list.split_whitespace().last().unwrap_or_default();
        line.contains('|') || code.contains(&format!(" {list}.iter().any("))
    };
    let names = |line: &str, key: Key| {
        let name = format!("Key::{key:?}");
        let mut words = line.split(['(', ')', '[', ']', ',', ' ']);
        words.any(|word| word == name)
    };
    let is_double = move |&(letter, arrow): &(Key, Key)| {
        let names_both = |line: &&str| names(line, letter) && names(line, arrow);
        code.lines().filter(names_both).any(offers_a_choice)
    };
    let doubles = LETTERS_AND_ARROWS.into_iter().filter(is_double);
    doubles.map(|(letter, _)| letter)
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(code: &str) -> Source {
        Source::of(&[("src/bin/game.rs".to_owned(), code.into())].into())
    }

    #[test]
    fn only_what_is_quoted_can_name_a_file() {
        let game = source(
            r#"// the "wall"
            let quote = '"'; arcade::run(); /* "ship" */
            draw(format!("Snake_head_{}", "a \" key"), "room{n}");"#,
        );
        let files = "snake_head_up.png key.png room3.txt wall.png ship.png run_1.png";
        let named = Vec::from_iter(files.split(' ').filter(|file| game.may_name(file)));
        assert_eq!(named, ["snake_head_up.png", "key.png", "room3.txt"]);
    }

    #[test]
    fn a_second_player_gets_buttons_and_a_second_way_to_walk_does_not() {
        let game = source("held(Key::Up) || held(Key::W);\nPlayer::new(Key::A, Key::Left)");
        assert!(!game.needs_button(Key::W) && game.needs_button(Key::A));
    }

    #[test]
    fn a_list_of_keys_is_a_choice_only_if_any_of_them_will_do() {
        let game = source(
            "const JUMP: [Key; 2] = [Key::Up, Key::W];
            const LEFT: [Key; 2] = [Key::A, Key::Left];
            let jumps = JUMP.iter().any(|&key| frame.held(key));
            let walks = frame.held(LEFT[player]);",
        );
        assert!(!game.needs_button(Key::W) && game.needs_button(Key::A));
    }

    #[test]
    fn a_word_in_a_comment_or_a_variable_is_no_caveat() {
        let count = |code| source(code).caveats().len();
        assert_eq!(count("let thread = 1; // std::fs\n(\"Instant::now\")"), 0);
        assert_eq!(
            count("use std::{fs, thread}; fs::read(); thread::sleep()"),
            2
        );
    }
}

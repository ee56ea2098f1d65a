//! What a game listens to. Its source tells, even of keys that only a late level reads.

use crate::base::bundle::Bundle;
use crate::model::exercise::tokens;
use arcade::Key;
use arcade::internal::ALL_KEYS;

#[derive(Debug, PartialEq)]
pub struct Controls {
    pub keys: Vec<Key>,
    /// It asks for all presses, so it may answer to keys that it never names.
    pub any_key: bool,
    pub pointer: bool,
    pub text: bool,
    pub wheel: bool,
}

impl Controls {
    /// `None` for a program that is not a game on the library.
    pub fn of(sources: &Bundle) -> Option<Controls> {
        let mut source = String::new();
        for (file, bytes) in sources {
            if file.ends_with(".rs") {
                source += &String::from_utf8_lossy(bytes);
                source += "\n";
            }
        }
        let words = tokens::texts(&source, &tokens::places(&source));
        if !words.contains(&"arcade") || !words.contains(&"Game") {
            return None;
        }
        Some(Controls {
            keys: keys_named_in(&words),
            any_key: words.contains(&"presses"),
            pointer: words.contains(&"mouse_x") || words.contains(&"mouse_y"),
            text: words.contains(&"typed"),
            wheel: words.contains(&"wheel"),
        })
    }
}

fn keys_named_in(words: &[&str]) -> Vec<Key> {
    // After `use Key::*`, a key needs no `Key::` before its name.
    let has_short_names = has_phrase(words, &["Key", "::", "*"])
        || has_phrase(words, &["Key", "::", "{"])
        || has_phrase(words, &["Key", "as"]);

    let mut keys = Vec::new();
    for key in ALL_KEYS {
        let name = format!("{key:?}");
        let is_named = if has_short_names {
            words.contains(&name.as_str())
        } else {
            has_phrase(words, &["Key", "::", &name])
        };
        if is_named {
            keys.push(*key);
        }
    }
    keys
}

fn has_phrase(words: &[&str], phrase: &[&str]) -> bool {
    words.windows(phrase.len()).any(|found| found == phrase)
}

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
        let rust = sources.iter().filter(|(file, _)| file.ends_with(".rs"));
        let source =
            Vec::from_iter(rust.map(|(_, bytes)| String::from_utf8_lossy(bytes))).join("\n");
        let words = tokens::texts(&source, &tokens::places(&source));
        let says = |phrase: &[&str]| words.windows(phrase.len()).any(|found| found == phrase);
        let has_short_names =
            says(&["Key", "::", "*"]) || says(&["Key", "::", "{"]) || says(&["Key", "as"]);
        let is_named = |key: &&Key| {
            let name = format!("{key:?}");
            says(&["Key", "::", &name]) || has_short_names && says(&[&name])
        };
        (says(&["arcade"]) && says(&["Game"])).then(|| Controls {
            keys: ALL_KEYS.iter().filter(is_named).copied().collect(),
            any_key: says(&["presses"]),
            pointer: says(&["mouse_x"]) || says(&["mouse_y"]),
            text: says(&["typed"]),
            wheel: says(&["wheel"]),
        })
    }
}

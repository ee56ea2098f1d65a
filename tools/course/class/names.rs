//! When two typed names are one seat's.

use unicode_normalization::UnicodeNormalization;

/// Only letter case, spacing and Unicode's normal form do not count. Thúy is not Thủy, and Li Wei
/// is not Wei Li.
pub fn is_same(first: &str, second: &str) -> bool {
    plain_form(first) == plain_form(second)
}

/// Two names are the same if this is.
pub fn plain_form(name: &str) -> String {
    let mut letters: String = name.nfkc().collect();
    letters.retain(|letter| !is_spacing(letter));
    // A small sigma has another shape at the end of a word.
    letters.to_lowercase().replace('ς', "σ").nfc().collect()
}

/// A space, or a sign with no width, such as those that come along with pasted text.
pub fn is_spacing(letter: char) -> bool {
    let has_no_width = matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    letter.is_whitespace() || has_no_width
}

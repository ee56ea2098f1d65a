//! Compares pupils' names, however they were typed.

use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The accents of the Latin, Greek and Cyrillic alphabets, and Arabic's small signs, once they are
/// split from their letters.
const ACCENTS: [RangeInclusive<char>; 2] = ['\u{300}'..='\u{36f}', '\u{64b}'..='\u{655}'];
/// Unicode does not split these, but people type them plainly too.
const PLAIN_LETTERS: [(char, &str); 7] = [
    ('đ', "d"),
    ('ı', "i"),
    ('ł', "l"),
    ('ø', "o"),
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
];
/// Each keyboard has its own.
pub const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', 'ʻ', '`'];
/// Chinese, Japanese and Korean writing starts here in Unicode.
const FIRST_EAST_ASIAN_LETTER: char = '\u{2e80}';

/// The words of a name in small letters. An accent has one form here, however it was typed.
pub fn words(name: &str) -> Vec<String> {
    let name: String = name.replace(['\'', '’'], "").to_lowercase().nfc().collect();
    name.split(|letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

pub fn unaccented_words(name: &str) -> Vec<String> {
    let is_accent = |letter: &char| ACCENTS.iter().any(|accents| accents.contains(letter));
    let letters: String = name.nfkd().filter(|letter| !is_accent(letter)).collect();
    let mut letters = letters.to_lowercase();
    if !letters.is_ascii() {
        for (letter, plain) in PLAIN_LETTERS {
            letters = letters.replace(letter, plain);
        }
    }
    words(&letters.replace(APOSTROPHES, ""))
}

/// How surely two names are one person's. The surest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    /// With the family name at the other end, or with no spaces.
    Reordered,
    /// One of the two lacks accents that the other has.
    Unaccented,
    /// One is a part of the other, or nearly it. This is never enough for a mark.
    Doubtful,
}

/// `None` if the names are not alike at all.
pub fn likeness(first: &str, second: &str) -> Option<Likeness> {
    let first_words = words(first);
    let second_words = words(second);
    if first_words.is_empty() || second_words.is_empty() {
        return None;
    }
    if first_words == second_words {
        return Some(Likeness::Same);
    }
    if is_reordered(&first_words, &second_words) {
        return Some(Likeness::Reordered);
    }

    let first = unaccented_words(first);
    let second = unaccented_words(second);
    if is_reordered(&first, &second) {
        if have_other_accents(&first_words, &second_words) {
            return Some(Likeness::Doubtful);
        }
        return Some(Likeness::Unaccented);
    }
    if is_nearly(&first, &second) {
        return Some(Likeness::Doubtful);
    }
    None
}

/// Is one a part of the other, or the other with a slip? Both are unaccented words.
pub fn is_nearly(first: &[String], second: &[String]) -> bool {
    let is_empty = first.is_empty() || second.is_empty();
    !is_empty
        && (is_part_of(first, second) || is_part_of(second, first) || is_misspelt(first, second))
}

/// Thúy and Thủy are two names. Either may be typed as Thuy.
fn have_other_accents(first: &[String], second: &[String]) -> bool {
    // Turkish capitals turn into other small letters than English ones.
    let accented_words = |words: &[String]| {
        let mut accented = Vec::new();
        for word in words {
            let word = word
                .replace('ı', "i")
                .replace('\u{307}', "")
                .replace(APOSTROPHES, "")
                .replace('ß', "ss");
            if unaccented_words(&word).concat() != word {
                accented.push(word);
            }
        }
        accented
    };
    let is_among = |words: &[String], others: &[String]| {
        words.iter().all(|word| others.concat().contains(word))
    };
    let (first, second) = (accented_words(first), accented_words(second));
    !is_among(&first, &second) && !is_among(&second, &first)
}

fn is_reordered(first: &[String], second: &[String]) -> bool {
    rotations(first).contains(&second.concat()) || rotations(second).contains(&first.concat())
}

/// `adalovelace` and `lovelaceada`, for Ada Lovelace.
pub fn rotations(words: &[String]) -> Vec<String> {
    (0..words.len())
        .map(|start| words[start..].concat() + &words[..start].concat())
        .collect()
}

/// A name of five letters may have one typing mistake, and a name of ten may have two.
fn is_misspelt(first: &[String], second: &[String]) -> bool {
    let first = first.concat();
    let second = second.concat();
    let most_mistakes = first.chars().count().min(10) / 5;
    first.len().abs_diff(second.len()) <= 2
        && strsim::osa_distance(&first, &second) <= most_mistakes
}

fn is_part_of(part: &[String], whole: &[String]) -> bool {
    part.iter().all(|word| whole.contains(word))
}

pub fn is_same(first: &str, second: &str) -> bool {
    likeness(first, second).is_some_and(|likeness| likeness != Likeness::Doubtful)
}

/// Has it a family name? Chinese, Japanese and Korean names are whole with no space.
pub fn is_whole(name: &str) -> bool {
    words(name).len() > 1 || name.chars().any(is_east_asian)
}

pub fn is_east_asian(letter: char) -> bool {
    letter >= FIRST_EAST_ASIAN_LETTER
}

/// Is it written as people write a whole name? "Submitted files" and "Week 3" are not.
pub fn looks_like_a_person(text: &str) -> bool {
    let is_gap =
        |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() && letter != '\'';
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    // Small words may stand in the middle, as in "Anna de Vries".
    let ends = [words.first(), words.last()];
    let has_small_end = ends
        .into_iter()
        .flatten()
        .any(|word| word.starts_with(char::is_lowercase));
    is_whole(text) && !has_digit(text) && !has_small_end
}

/// Could the two be one person's, with a slip, a part left out or a short form?
pub fn resembles(first: &str, second: &str) -> bool {
    if likeness(first, second).is_some() {
        return true;
    }
    let first = unaccented_words(first).concat();
    let most_mistakes = first.chars().count() / 4;
    rotations(&unaccented_words(second))
        .iter()
        .any(|second| strsim::osa_distance(&first, second) <= most_mistakes)
}

/// With the usual letters and digits in place of wide ones, and of Arabic and Persian digits.
pub fn in_plain_signs(text: &str) -> String {
    let plain_digit = |letter: char| match letter {
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => {
            char::from_digit(u32::from(letter) % 16, 10)
        }
        _ => None,
    };
    text.nfkc()
        .map(|letter| plain_digit(letter).unwrap_or(letter))
        .collect()
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

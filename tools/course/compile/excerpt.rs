//! As much of a line of code as fits. Widths are a terminal's columns, of which a Chinese letter
//! takes two and an accent none.

use std::ops::Range;
use unicode_width::UnicodeWidthChar;

/// It stands for a marked character that cannot be seen.
const BOX: char = '□';
/// It stands for a part of the line that is left out.
const CUT: char = '…';
/// How many columns must be left after the start of the marked part.
const LEAST_AFTER: usize = 10;

pub struct Excerpt {
    pub text: String,
    /// The columns of `text` that are marked. There is at least one.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// It starts at the line's first word, unless `column` would then be too near the right edge.
    pub fn around(line: &str, column: usize, room: usize) -> Excerpt {
        let indent = line.chars().count() - line.trim_start().chars().count();
        let start = column.saturating_sub(1).max(indent);
        Excerpt::of(line.chars().collect(), start..start, room)
    }

    /// `column` and `length` count letters, as the compiler does.
    pub fn marked(line: &str, column: usize, length: usize, room: usize) -> Excerpt {
        let mut letters: Vec<char> = line.chars().collect();
        let start = column.saturating_sub(1).min(letters.len());
        let end = (start + length).min(letters.len());
        if letters[start..end]
            .iter()
            .all(|&letter| is_invisible(letter))
        {
            letters[start..end].fill(BOX);
        }
        Excerpt::of(letters, start..end, room)
    }

    fn of(letters: Vec<char>, marked: Range<usize>, room: usize) -> Excerpt {
        let start = marked.start.min(letters.len());
        let is_space = |letter: &&char| letter.is_whitespace();
        let mut first = letters[..start].iter().take_while(is_space).count();
        let mut before = width_of(&letters[first..start]);
        let mut text = String::new();
        let mut used = 0;
        if before >= room - LEAST_AFTER {
            while before >= room / 2 {
                before -= width(letters[first]);
                first += 1;
            }
            text.push(CUT);
            before += 1;
            used += 1;
        }

        let is_cut_at_end = used + width_of(&letters[first..]) > room;
        let room = room - usize::from(is_cut_at_end);
        let mut end = before;
        for (index, &letter) in letters.iter().enumerate().skip(first) {
            used += width(letter);
            if used > room {
                break;
            }
            if index < marked.end {
                end = used;
            }
            match letter {
                '\t' => text.push(' '),
                _ if upsets_columns(letter) => {}
                _ => text.push(letter),
            }
        }
        if is_cut_at_end {
            text.push(CUT);
        }
        Excerpt {
            text,
            marked: before..end.max(before + 1),
        }
    }
}

/// A control character is shown as one sign.
fn width(letter: char) -> usize {
    match letter.width() {
        _ if upsets_columns(letter) => 0,
        Some(columns) => columns,
        None => 1,
    }
}

fn width_of(letters: &[char]) -> usize {
    letters.iter().map(|&letter| width(letter)).sum()
}

fn is_invisible(letter: char) -> bool {
    const EMPTY_BRAILLE: char = '\u{2800}';
    let is_blank = letter.is_whitespace() || letter.is_control() || letter == EMPTY_BRAILLE;
    !matches!(letter, ' ' | '\t') && (is_blank || width(letter) == 0)
}

/// A direction mark may turn the line round, and terminals differ over a soft hyphen.
fn upsets_columns(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(line: &str, column: usize, length: usize) -> (String, Range<usize>) {
        let excerpt = Excerpt::marked(line, column, length, 30);
        (excerpt.text, excerpt.marked)
    }

    #[test]
    fn the_mark_stays_under_its_letters_whatever_their_widths() {
        assert_eq!(
            shown("\t点数 = 1；", 8, 1),
            ("点数 = 1；".to_owned(), 8..10)
        );
        assert_eq!(
            shown("e\u{301}\u{200f} = x", 7, 1),
            ("e\u{301} = x".to_owned(), 4..5)
        );
        let long = format!("{}x", "点".repeat(40));
        assert_eq!(
            shown(&long, 41, 1),
            (format!("…{}x", "点".repeat(7)), 15..16)
        );
        assert_eq!(shown(&long, 1, 1), (format!("{}…", "点".repeat(14)), 0..2));
        assert_eq!(shown("a", 2, 1), ("a".to_owned(), 1..2));
    }

    #[test]
    fn a_marked_character_that_cannot_be_seen_is_a_box_even_in_the_indent() {
        assert_eq!(shown(" \u{a0} let", 2, 1), ("□ let".to_owned(), 0..1));
        assert_eq!(shown("sco\u{200b}re", 4, 1), ("sco□re".to_owned(), 3..4));
    }
}

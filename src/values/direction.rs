//! Keeps code, numbers and keys in their own order, among words that run from right to left.
//!
//! Left alone, an Arabic sentence shows `(400, 300)` as `(300 ,400)`, and `-5` as `5-`.
//! `web/common/direction.js` does the same for the words that a page makes.

use std::ops::Range;

/// What stands between these two invisible marks runs from left to right.
const START_MARK: char = '\u{2066}';
const END_MARK: char = '\u{2069}';

/// Hebrew, Arabic, and the scripts between and beside them in Unicode, with their punctuation.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// One such letter is enough to mark a line.
pub fn has_right_to_left_letter(text: &str) -> bool {
    text.chars().any(is_right_to_left)
}

/// For a place that cannot use them.
pub fn without_direction_marks(text: &str) -> String {
    text.replace([START_MARK, END_MARK], "")
}

/// Marks each of its [`left_to_right_parts`], in every line that has a right-to-left letter.
pub fn with_direction_marks(text: &str) -> String {
    let mut marked = String::new();
    for line in without_direction_marks(text).split_inclusive('\n') {
        let mut copied_to = 0;
        if has_right_to_left_letter(line) {
            for part in left_to_right_parts(line) {
                marked += &line[copied_to..part.start];
                marked.push(START_MARK);
                marked += &line[part.clone()];
                marked.push(END_MARK);
                copied_to = part.end;
            }
        }
        marked += &line[copied_to..];
    }
    marked
}

/// Where a line has code between backticks, or a run of Latin words, numbers and signs. The
/// punctuation of the sentence round them is left out.
pub fn left_to_right_parts(line: &str) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while let Some(first) = line[start..].chars().next() {
        let rest = &line[start..];
        let length = if first == '`' {
            rest[1..].find('`').map_or(0, |inside| inside + 2)
        } else {
            length_of_quoted(&line[..start], rest).unwrap_or_else(|| length_of_run(rest))
        };
        if length > 0 {
            match parts.last_mut() {
                Some(last) if goes_on(&line[last.clone()], &line[last.end..start], rest) => {
                    last.end = start + length;
                }
                _ => parts.push(start..start + length),
            }
        }
        start += length.max(first.len_utf8());
    }
    parts
}

/// Latin text between quotation marks is one part, such as a game's "Lives: 5 Points: 0".
fn length_of_quoted(before: &str, rest: &str) -> Option<usize> {
    let closing = match before.chars().next_back()? {
        '"' => '"',
        '«' => '»',
        '“' => '”',
        _ => return None,
    };
    let (inside, _) = rest.split_once(closing)?;
    let is_latin = inside.starts_with(char::is_alphanumeric) && !has_right_to_left_letter(inside);
    is_latin.then_some(inside.len())
}

/// Are two parts of one English sentence, such as the compiler's "cannot find `x` in this scope"?
fn goes_on(part: &str, gap: &str, next: &str) -> bool {
    let is_word = |letter: char| letter.is_ascii_lowercase();
    let ends_in_words =
        part.ends_with(is_word) && (part.contains(' ') || part.starts_with(is_word));
    match gap {
        " " => next.starts_with(is_word) || ends_in_words,
        ", " => next.starts_with(is_word),
        ": " => next.starts_with(is_word) && ends_in_words,
        _ => false,
    }
}

/// 0 if no run starts here.
fn length_of_run(text: &str) -> usize {
    let mut length = 0;
    let mut open_brackets = 0;
    let mut has_word = false;
    let mut before = ' ';
    for (index, letter) in text.char_indices() {
        let end = index + letter.len_utf8();
        let ends_word = !text[end..].starts_with(|next: char| !next.is_whitespace());
        // In `Ctrl+.` the full stop is a key.
        let is_punctuation = ".,:;!?".contains(letter) && before != '+';
        let is_outside = open_brackets == 0;
        let ends_sentence = is_punctuation && letter != ',' && ends_word && is_outside;
        let closes_nothing = ")]}".contains(letter) && is_outside;
        let cannot_start = letter.is_whitespace() || letter == ',';
        if is_right_to_left(letter)
            || "`«»“”".contains(letter)
            || (letter == '"' && is_outside)
            || ends_sentence
            || closes_nothing
            || (index == 0 && cannot_start)
        {
            break;
        }
        open_brackets += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        has_word |= letter.is_alphanumeric();
        if has_word && open_brackets == 0 && !letter.is_whitespace() && !is_punctuation {
            length = end;
        }
        before = letter;
    }
    length
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pages' test reads the same file. In it, `‹` and `›` stand for the marks.
    const EXAMPLES: &str = include_str!("direction-examples.txt");

    #[test]
    fn code_and_numbers_are_marked_and_the_sentence_is_not() {
        for example in EXAMPLES.lines() {
            let expected = example.replace('‹', "\u{2066}").replace('›', "\u{2069}");
            let plain = without_direction_marks(&expected);
            assert_eq!(with_direction_marks(&plain), expected, "{example}");
            assert_eq!(with_direction_marks(&expected), expected, "{example}");
        }
    }
}

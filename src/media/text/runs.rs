//! Splits a line into runs that each have one direction, one script and one font.

use super::fonts::Face;
use crate::platform::font::{Font, Run};
use crate::platform::unicode::composed;
use crate::values::direction::without_direction_marks;
use std::rc::Rc;
use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// A line is cut at this many letters divided by their size: far wider than any screen.
const LONGEST_LINE: usize = 16_000;

/// The stroke that makes an Arabic word longer. It belongs to no script, but is part of the word.
const TATWEEL: char = '\u{640}';

/// A run, and the font that has its letters.
pub struct FontRun {
    pub font: Rc<Font>,
    pub run: Run,
}

/// A word, or what stands between two words.
struct Word<'a> {
    text: &'a str,
    /// The code of its script, if that has rules of its own.
    script: Option<&'static str>,
}

/// One line as a font can draw it: none has a shape for a control character.
pub fn drawable(line: &str, face: Face) -> String {
    let letters = line.chars().map(|letter| match letter {
        '\t' | '\u{2028}' | '\u{2029}' => ' ',
        other => other,
    });
    letters
        .filter(|letter| !letter.is_control())
        .take(most_letters(face))
        .collect()
}

pub fn most_letters(face: Face) -> usize {
    LONGEST_LINE / usize::from(face.size)
}

pub fn line_width(face: Face, line: &str, right_to_left: bool) -> usize {
    let runs = of(face, &drawable(line, face), right_to_left);
    runs.iter()
        .map(|shaped| shaped.font.width(&shaped.run))
        .sum()
}

/// The first letter that has a direction decides.
pub fn is_right_to_left(paragraph: &str) -> bool {
    !paragraph.is_ascii() && unicode_bidi::get_base_direction(paragraph) == Direction::Rtl
}

/// Marks that steer joining and direction, and have no shape.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// An accent, or the vowel of a Korean syllable that is spelt out in parts.
pub fn joins_the_letter_before(letter: char) -> bool {
    is_combining_mark(letter) || is_invisible(letter) || ('\u{1160}'..='\u{11ff}').contains(&letter)
}

/// The runs of a line, from left to right.
pub fn of(face: Face, line: &str, right_to_left: bool) -> Vec<FontRun> {
    let Some(font) = face.font() else {
        return Vec::new();
    };
    let is_simple = line
        .chars()
        .all(|letter| letter.is_ascii() && font.has(letter));
    if is_simple && !right_to_left {
        let run = Run {
            text: line.to_owned(),
            script: None,
            right_to_left,
        };
        return vec![FontRun { font, run }];
    }
    // Many fonts have a letter with its accents, but not the accents alone.
    let line = composed(line);
    if line.is_empty() {
        return Vec::new();
    }
    let base = if right_to_left {
        Level::rtl()
    } else {
        Level::ltr()
    };
    let (levels, stretches) = ParagraphBidiInfo::new(&line, Some(base)).visual_runs(0..line.len());
    let mut runs = Vec::new();
    for stretch in stretches {
        let is_backward = levels[stretch.start].is_rtl();
        // They have done their work, and not every renderer hides them.
        let text = without_direction_marks(&line[stretch]);
        if !text.is_empty() {
            runs.extend(of_one_direction(face, &font, &text, is_backward));
        }
    }
    runs
}

/// The runs of a text that goes one way throughout. `usual` draws what no font has.
fn of_one_direction(face: Face, usual: &Rc<Font>, text: &str, right_to_left: bool) -> Vec<FontRun> {
    let mut runs = Vec::new();
    for word in words(text) {
        let run_of = |text: String| Run {
            text,
            script: word.script,
            right_to_left,
        };
        // One word in two fonts looks like a mistake, so that is the last resort.
        if let Some(font) = face.font_with(&visible_letters(word.text)) {
            add(&mut runs, font, run_of(word.text.to_owned()));
            continue;
        }
        for letter in word.text.chars().map(String::from) {
            let font = face.font_with(&visible_letters(&letter));
            add(&mut runs, font.unwrap_or(usual.clone()), run_of(letter));
        }
    }
    if right_to_left {
        runs.reverse();
    }
    runs
}

fn visible_letters(text: &str) -> Vec<char> {
    text.chars()
        .filter(|letter| !is_invisible(*letter))
        .collect()
}

/// Lengthens the last run if it can.
fn add(runs: &mut Vec<FontRun>, font: Rc<Font>, run: Run) {
    match runs.last_mut() {
        Some(last) if Rc::ptr_eq(&last.font, &font) && last.run.script == run.script => {
            last.run.text += &run.text
        }
        _ => runs.push(FontRun { font, run }),
    }
}

/// Cuts the text wherever its script changes. Spaces and signs have the script `Common`.
fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut current = Script::Common;
    let mut script = None;
    for (at, letter) in text.char_indices() {
        let next = letter.script();
        if next == current || joins_the_letter_before(letter) || letter == TATWEEL {
            continue;
        }
        if at > start {
            words.push(Word {
                text: &text[start..at],
                script,
            });
        }
        start = at;
        current = next;
        script = match next {
            Script::Common => script,
            Script::Latin | Script::Greek | Script::Cyrillic => None,
            _ => Some(next.short_name()),
        };
    }
    words.push(Word {
        text: &text[start..],
        script,
    });
    words
}

//! Splits a line into runs that each have one direction, one script and one font.

use super::fonts::Face;
use crate::platform::font::{Font, Run};
use crate::platform::unicode::composed;
use std::rc::Rc;
use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// A line is cut at this many letters divided by their size: far wider than any screen.
const LONGEST_LINE: usize = 16_000;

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
    runs.iter().map(|(font, run)| font.width(run)).sum()
}

/// The first letter that has a direction decides.
pub fn is_right_to_left(paragraph: &str) -> bool {
    !paragraph.is_ascii() && unicode_bidi::get_base_direction(paragraph) == Direction::Rtl
}

/// Marks that steer joining and direction, and have no shape.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// An accent, or the vowel of a Korean syllable that is spelt out in parts.
pub fn joins_the_letter_before(letter: char) -> bool {
    is_combining_mark(letter) || is_invisible(letter) || ('\u{1160}'..='\u{11ff}').contains(&letter)
}

/// The runs of a line, from left to right.
pub fn of(face: Face, line: &str, right_to_left: bool) -> Vec<(Rc<Font>, Run)> {
    let mut runs = Vec::new();
    let Some(font) = face.font() else {
        return runs;
    };
    if !right_to_left
        && line
            .chars()
            .all(|letter| letter.is_ascii() && font.has(letter))
    {
        add(&mut runs, 0, font, line, None, false);
        return runs;
    }
    // Many fonts have a letter with its accents, but not the accents alone.
    let line = composed(line);
    if line.is_empty() {
        return runs;
    }
    let base = if right_to_left {
        Level::rtl()
    } else {
        Level::ltr()
    };
    let (levels, stretches) = ParagraphBidiInfo::new(&line, Some(base)).visual_runs(0..line.len());
    for stretch in stretches {
        let (first, backward) = (runs.len(), levels[stretch.start].is_rtl());
        for (script, word) in words(&line[stretch]) {
            let letters = |text: &str| Vec::from_iter(text.chars().filter(|it| !is_invisible(*it)));
            // One word in two fonts looks like a mistake, so that is the last resort.
            if let Some(font) = face.font_with(&letters(word)) {
                add(&mut runs, first, font, word, script, backward);
                continue;
            }
            for letter in word.split_inclusive(|_| true) {
                let font = face.font_with(&letters(letter)).unwrap_or(font.clone());
                add(&mut runs, first, font, letter, script, backward);
            }
        }
        if backward {
            runs[first..].reverse();
        }
    }
    runs
}

/// Lengthens the last run if it can, but no run before `first`.
fn add(
    runs: &mut Vec<(Rc<Font>, Run)>,
    first: usize,
    font: Rc<Font>,
    text: &str,
    script: Option<&'static str>,
    right_to_left: bool,
) {
    match runs[first..].last_mut() {
        Some((last, run)) if Rc::ptr_eq(last, &font) && run.script == script => {
            run.text.push_str(text);
        }
        _ => {
            let text = text.to_owned();
            let run = Run {
                text,
                script,
                right_to_left,
            };
            runs.push((font, run));
        }
    }
}

/// Words, and what stands between them, each with the code of a script that has rules of its own.
fn words(text: &str) -> Vec<(Option<&'static str>, &str)> {
    let mut words = Vec::new();
    let (mut start, mut now, mut code) = (0, Script::Common, None);
    for (at, letter) in text.char_indices() {
        let script = letter.script();
        if script == now || joins_the_letter_before(letter) || letter == '\u{640}' {
            continue;
        }
        if at > start {
            words.push((code, &text[start..at]));
        }
        (start, now) = (at, script);
        code = match script {
            Script::Common => code,
            Script::Latin | Script::Greek | Script::Cyrillic => None,
            _ => Some(script.short_name()),
        };
    }
    words.push((code, &text[start..]));
    words
}

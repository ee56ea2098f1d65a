//! A quotation mark that is missing. The compiler reads on to the next one, and blames that line.

use super::characters::{may_follow_text, plain};
use super::grammar;
use super::places::{Blamed, code_of_line, line_around};
use super::suspect::Suspect;
use crate::syntax::lexer::{self, Kind, Language, Token};
use crate::syntax::{Edit, edit};
use arcade::internal::{label, message};
use std::collections::HashSet;
use std::ops::Range;

/// In bytes. A longer line is blamed, but not mended.
const LONGEST_LINE: usize = 500;
/// How many strings of several lines are tried, up to the first that is surely wrong.
const MOST_STRINGS: usize = 3;
/// What stands just before a string, and just after one.
const BEFORE_TEXT: [&str; 10] = [
    "(", "[", ", ", "= ", "=> ", ": ", "{ ", "| ", "+ ", "return ",
];
const AFTER_TEXT: [&str; 12] = [
    ",", ")", "]", ";", " =>", " {", " }", " |", " &&", " ==", " +", " //",
];

/// `None` if the file's quotation marks are all in pairs.
pub fn suspects(blamed: &Blamed, source: &str) -> Option<Vec<Suspect>> {
    if let Some(suspect) = letter_with_one_mark(blamed, source) {
        return Some(vec![suspect]);
    }
    let tokens = lexer::tokens(source, Language::LearnersRust);
    let mut long_strings: Vec<&Token> = tokens.iter().collect();
    long_strings.retain(|token| {
        token.text.starts_with('"') && (token.text.contains('\n') || !is_closed(token))
    });
    let first_wrong = long_strings
        .iter()
        .position(|text| !ends_well(text, source))?;
    let wrong = long_strings[first_wrong];
    if wrong.start > blamed.line.end || has_pythons_marks(source, &tokens, wrong) {
        return Some(Vec::new());
    }

    let mut tries = grammar::tries_for(source);
    for text in long_strings[..=first_wrong].iter().rev().take(MOST_STRINGS) {
        let line = continued_line(source, text.start);
        let mut mended = Vec::new();
        for (unknown_words, fix) in fixes(source, &line).into_iter().take(tries) {
            tries -= 1;
            if let Some(oddness) = grammar::oddness(&edit(source, vec![fix.clone()])) {
                mended.push((unknown_words, oddness, fix));
            }
        }
        let least = mended.iter().map(|(_, oddness, _)| *oddness).min();
        mended.sort_by_key(|(unknown_words, oddness, _)| {
            let is_senseless = least.is_some_and(|least| *oddness >= least + grammar::SENSELESS);
            (*unknown_words, is_senseless)
        });
        if !mended.is_empty() {
            let mut suspects = Vec::new();
            for (_, _, fix) in mended {
                suspects.push(suspect_with(fix, source, &line));
            }
            suspects.push(suspect_without_fix(source, text));
            return Some(suspects);
        }
    }
    if !is_in_plain_code(source, &tokens, wrong) {
        return Some(Vec::new());
    }
    Some(vec![suspect_without_fix(source, wrong)])
}

fn is_closed(text: &Token) -> bool {
    text.text.len() > 1 && text.text.ends_with('"')
}

fn ends_well(text: &Token, source: &str) -> bool {
    is_closed(text) && may_follow_text(&source[text.place().end..])
}

/// `"""` and `f"…"` have tips of their own.
fn has_pythons_marks(source: &str, tokens: &[Token], wrong: &Token) -> bool {
    let line = line_around(source, wrong.start);
    let is_f_string = |pair: &[Token]| {
        pair[0].text == "f" && pair[1].start == pair[0].start + 1 && pair[1].start == wrong.start
    };
    source[..line.end].contains("\"\"\"") || tokens.windows(2).any(is_f_string)
}

/// The line of this byte, with the lines that a `\` at a line's end joins to it.
fn continued_line(source: &str, at: usize) -> Range<usize> {
    let mut line = line_around(source, at);
    while ["\\\n", "\\\r\n"]
        .iter()
        .any(|end| source[..line.start].ends_with(end))
    {
        line.start = line_around(source, line.start - 1).start;
    }
    while source[..line.end].ends_with('\\')
        && let Some(line_break) = source[line.end..].find('\n')
    {
        line.end = line_around(source, line.end + line_break + 1).end;
    }
    line
}

/// The changes that give each string of the line two marks, with the number of unknown words that
/// each leaves outside of them. The fewest come first, and then the shortest strings.
fn fixes(source: &str, line: &Range<usize>) -> Vec<(usize, Edit)> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let mut known = HashSet::new();
    for part in [&source[..line.start], &source[line.end..]] {
        for pair in lexer::code(part).windows(2) {
            if pair[0].text != "::" {
                known.insert(pair[1].text);
            }
        }
    }
    let text = &source[line.clone()];
    let mut ranked = Vec::new();
    for change in changes(text) {
        let mended = edit(text, vec![change.clone()]);
        let tokens = lexer::code(&mended);
        let strings = || tokens.iter().filter(|token| token.kind == Kind::Text);
        let is_sound = |text: &Token| {
            let is_after_word = mended[..text.start].ends_with(char::is_alphanumeric);
            !is_after_word && ends_well(text, &mended)
        };
        if strings().all(is_sound) && strings().count() > 0 {
            let length: usize = strings().map(|token| token.text.len()).sum();
            let place = line.start + change.place.start..line.start + change.place.end;
            let fix = Edit::replace(place, &change.text);
            ranked.push((unknown_words(&tokens, &known), length, fix));
        }
    }
    ranked.sort_by_key(|(unknown_words, length, _)| (*unknown_words, *length));
    ranked
        .into_iter()
        .map(|(words, _, fix)| (words, fix))
        .collect()
}

/// Their places are bytes of this line.
fn changes(line: &str) -> Vec<Edit> {
    let mut changes = Vec::new();
    for (at, letter) in line.char_indices().chain([(line.len(), '\n')]) {
        let (before, after) = line.split_at(at);
        let may_open = BEFORE_TEXT.iter().any(|sign| before.ends_with(sign))
            || (before.trim().is_empty() && !letter.is_whitespace());
        let may_close = AFTER_TEXT.iter().any(|sign| after.starts_with(sign))
            || after.is_empty()
            || starts_with_call(after);
        if (may_open || may_close) && !before.ends_with("\\\"") {
            changes.push(Edit::insert(at, "\""));
        }
        if letter != '"' && matches!(plain(letter), '"' | '\'') {
            changes.push(Edit::replace(at..at + letter.len_utf8(), "\""));
        }
        if after.starts_with("\"\"") {
            changes.push(Edit::replace(at..at + 1, ""));
        }
    }
    changes
}

/// Such as `.to_string()`.
fn starts_with_call(code: &str) -> bool {
    let is_in_name = |letter: char| letter.is_ascii_lowercase() || letter == '_';
    let name = code.strip_prefix('.');
    name.is_some_and(|name| name.trim_start_matches(is_in_name).starts_with('('))
}

/// Words that would have to be variables, but are nowhere else in the file. So they are text.
fn unknown_words(tokens: &[Token], known: &HashSet<&str>) -> usize {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let is_unknown = |index: &usize| {
        let word = tokens[*index];
        word.kind == Kind::Word
            && !known.contains(word.text)
            && !grammar::is_keyword(word.text)
            && !matches!(
                text(index.wrapping_sub(1)),
                "." | "::" | "let" | "mut" | "const" | "|"
            )
            && !matches!(text(index + 1), "(" | "::" | "!" | ":")
    };
    (0..tokens.len()).filter(is_unknown).count()
}

fn suspect_with(fix: Edit, source: &str, line: &Range<usize>) -> Suspect {
    let at = fix.place.start;
    let mut suspect = Suspect {
        place: fix.place.clone(),
        message: message!("the two marks around this text are not the same."),
        label: label!("this should be `\"`"),
        tip: message!("Text needs a straight `\"` at each end."),
        edits: vec![fix.clone()],
        is_guess: true,
    };
    if fix.text.is_empty() {
        suspect.message = message!("this line has one quotation mark too many.");
        suspect.label = label!("one too many");
        suspect.tip = message!("Text needs only one `\"` at each end. Delete the other.");
    } else if fix.place.is_empty() {
        // It is the place of the text with the new mark in it.
        let mended = format!("{}\"{}", &source[line.start..at], &source[at..line.end]);
        let tokens = lexer::code(&mended);
        let text = tokens
            .iter()
            .find(|token| token.place().contains(&(at - line.start)));
        let text = text.map_or(0..1, Token::place);
        suspect.place = line.start + text.start..line.start + text.end - 1;
        if suspect.place.start == at && text.len() > 2 {
            suspect.message = message!("this text has no opening quotation mark.");
            suspect.label = label!("a `\"` is missing before this");
            suspect.tip = message!("Text needs a `\"` at each end. Add one where it starts.");
        } else {
            suspect.message = message!("this text has no closing quotation mark.");
            suspect.label = label!("a `\"` is missing after this");
            suspect.tip = message!("Text needs a `\"` at each end. Add one where it ends.");
        }
    }
    suspect
}

/// Else it may stand in a comment of Python's, or start a real string of several lines.
fn is_in_plain_code(source: &str, tokens: &[Token], text: &Token) -> bool {
    let line = line_around(source, text.start);
    let is_hash =
        |token: &Token| token.text == "#" && (line.start..text.start).contains(&token.start);
    !tokens.iter().any(is_hash)
        && source[line]
            .trim_end()
            .ends_with([';', ',', ')', '{', '}', ']'])
}

fn suspect_without_fix(source: &str, text: &Token) -> Suspect {
    Suspect {
        place: code_of_line(source, text.start),
        message: message!("a quotation mark is missing in this line."),
        label: label!("count the `\"` marks here"),
        tip: message!(
            "Text needs a `\"` at each end. Look at both ends of each text in this line."
        ),
        edits: Vec::new(),
        is_guess: false,
    }
}

/// Such as `'#` or `#'`. The compiler blames the right line for these, but speaks of labels.
fn letter_with_one_mark(blamed: &Blamed, source: &str) -> Option<Suspect> {
    let line = &source[blamed.line.clone()];
    let mut marks = lexer::code(line);
    marks.retain(|token| token.text == "'" && !line[..token.start].ends_with(['&', '<']));
    // Two of them are Python's `'text'`.
    let [mark] = marks[..] else {
        return None;
    };
    let at = blamed.line.start + mark.start;
    let after = line[mark.start + 1..].chars().next().map(char::len_utf8);
    let before = line[..mark.start].chars().next_back().map(char::len_utf8);
    let closed = after.map(|length| (at..at + 1 + length, at + 1 + length));
    let opened = before.map(|length| (at - length..at + 1, at - length));
    let mut fixes: Vec<(Range<usize>, usize)> = closed.into_iter().chain(opened).collect();
    fixes.retain(|(_, gap)| {
        grammar::oddness(&edit(source, vec![Edit::insert(*gap, "'")])).is_some()
    });
    let [(place, gap)] = &fixes[..] else {
        return None;
    };
    Some(Suspect {
        place: place.clone(),
        message: message!("this letter has only one quotation mark."),
        label: label!("a `'` is missing here"),
        tip: message!("One letter needs a `'` on each side, as in `'a'`."),
        edits: vec![Edit::insert(*gap, "'")],
        is_guess: true,
    })
}

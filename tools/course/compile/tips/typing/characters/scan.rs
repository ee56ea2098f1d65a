//! Finds the characters of a file's code that are not Rust's. Comments and text are passed over,
//! even text between curly marks. `web/class/odd-characters.js` does the same for a paste.

use super::table::{self, InName, plain};
use crate::syntax::lexer::{self, Kind, Language};
use std::ops::Range;
use unicode_ident::{is_xid_continue, is_xid_start};

/// How many quotation marks are looked at to find the closing one. More would make a line of them slow.
const MOST_MARKS: usize = 5;
/// The letters of `\u{10ffff}`.
const LONGEST_ESCAPE: usize = 10;
/// French has one of these inside each angle quotation mark.
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

pub struct Odd {
    pub letter: char,
    pub place: Range<usize>,
    /// What to type instead, if that is sure.
    pub rust: Option<&'static str>,
    /// The name that it is a part of.
    pub name: Option<Range<usize>>,
}

pub struct Scan<'a> {
    source: &'a str,
    pub odd: Vec<Odd>,
    /// Every name and keyword of the code.
    pub names: Vec<Range<usize>>,
}

impl Scan<'_> {
    pub fn of(source: &str) -> Scan<'_> {
        let mut scan = Scan {
            source,
            odd: Vec::new(),
            names: Vec::new(),
        };
        // A file may start with a byte order mark.
        let mut at = source.len() - source.strip_prefix('\u{feff}').unwrap_or(source).len();
        while at < source.len() {
            at = scan.read(at);
        }
        scan
    }

    /// Like all that follow, it reads what starts at this byte, and gives the byte after that.
    fn read(&mut self, at: usize) -> usize {
        let letter = self.letter(at);
        let next = self.after(at);
        match (plain(letter), plain(self.letter(next))) {
            ('/', '/') => {
                self.note(at);
                self.note(next);
                self.end_of_line(at)
            }
            ('/', '*') if self.source[at..].starts_with("/*") => self.end_of_token(at),
            // A comment, as Python has it.
            ('#', second) if letter == '#' && second != '[' && second != '!' => {
                self.end_of_line(at)
            }
            ('\\', '"' | '\'' | '\\') => self.after(next),
            ('"', _) if letter == '"' => self.read_straight_text(at),
            ('"', _) => self.read_curly_text(at),
            ('\'', _) => self.read_single_mark(at),
            _ if is_xid_start(letter) || letter == '_' => self.read_name(at),
            _ => {
                self.note(at);
                next
            }
        }
    }

    fn read_straight_text(&mut self, at: usize) -> usize {
        let end = self.end_of_token(at);
        let text = &self.source[at..end];
        if text.len() > 1 && text.ends_with('"') && may_follow_text(&self.source[end..]) {
            return end;
        }
        if let Some(closing) = self.closing_mark(at) {
            self.note(closing);
            return self.after(closing);
        }
        // It is not closed. Were it to go on, the text of later lines would be taken for code.
        at + text.find('\n').unwrap_or(text.len())
    }

    fn read_curly_text(&mut self, at: usize) -> usize {
        let mut closing = self.closing_mark(at);
        if let Some(end) = self.read_other_use(at, closing) {
            return end;
        }
        if closing.is_none() {
            let next = self.marks_after(at).next();
            closing =
                next.filter(|&mark| !self.source[at..mark].contains('\n') || self.ends_text(mark));
        }
        self.note(at);
        let Some(closing) = closing else {
            return self.end_of_line(at);
        };
        self.note(closing);
        self.after(closing)
    }

    fn read_single_mark(&mut self, at: usize) -> usize {
        if let Some(closing) = self.mark_after_one_letter(at) {
            self.note(at);
            self.note(closing);
            return self.after(closing);
        }
        let is_lifetime = self.source[..at].ends_with(['&', '<']);
        let closing = self.closing_mark(at).filter(|_| !is_lifetime);
        if let Some(end) = self.read_other_use(at, closing) {
            return end;
        }
        let Some(closing) = closing else {
            self.note(at);
            return self.after(at);
        };
        if self.letter(at) != '\'' {
            // More than one letter needs double marks.
            let rust = if self.letter(closing) == '\'' {
                "'"
            } else {
                "\""
            };
            self.note_as(at, Some(rust));
            self.note_as(closing, Some(rust));
        }
        self.after(closing)
    }

    /// For a mark that is not around text here, such as the `»` of `Vec<Vec<i32»`.
    fn read_other_use(&mut self, at: usize, closing: Option<usize>) -> Option<usize> {
        let alone = table::find(self.letter(at))?.alone.as_deref()?;
        if closing.is_some() && !self.source[..at].ends_with(is_xid_continue) {
            return None;
        }
        self.note_as(at, Some(alone));
        Some(self.after(at))
    }

    fn read_name(&mut self, at: usize) -> usize {
        let rest = &self.source[at..];
        let name = &rest[..rest.len() - rest.trim_start_matches(is_xid_continue).len()];
        if matches!(name, "r" | "br" | "cr") {
            let (kind, length) = lexer::first_token(rest, None, Language::Rust);
            if kind == Kind::Text || rest.starts_with("r#") {
                return at + length;
            }
        }
        let place = at..at + name.len();
        if !name.is_ascii() && is_mistyped(name) {
            for (offset, letter) in name.char_indices() {
                if !letter.is_ascii() {
                    self.odd.push(Odd {
                        letter,
                        place: at + offset..self.after(at + offset),
                        rust: table::rust_for(letter),
                        name: Some(place.clone()),
                    });
                }
            }
        }
        self.names.push(place.clone());
        place.end
    }

    /// The mark on the same line that closes the text which is opened here.
    fn closing_mark(&self, opening: usize) -> Option<usize> {
        let is_double = plain(self.letter(opening)) == '"';
        for (between, mark) in self.marks_after(opening).take(MOST_MARKS).enumerate() {
            if self.source[opening..mark].contains('\n') {
                break;
            }
            // Double marks inside text come in pairs. An apostrophe does not.
            if (!is_double || between % 2 == 0) && self.ends_text(mark) {
                return Some(mark);
            }
            if self.letter(mark) == '"' {
                break;
            }
        }
        None
    }

    /// The places of the later marks that are single or double, as this one is.
    fn marks_after(&self, opening: usize) -> impl Iterator<Item = usize> {
        let kind = plain(self.letter(opening));
        let start = self.after(opening);
        let mut is_escaped = false;
        let letters = self.source[start..].char_indices();
        letters.filter_map(move |(offset, letter)| {
            let is_mark = !is_escaped && plain(letter) == kind;
            is_escaped = !is_escaped && letter == '\\';
            is_mark.then_some(start + offset)
        })
    }

    fn mark_after_one_letter(&self, opening: usize) -> Option<usize> {
        let inside = self.after(opening);
        if self.letter(inside) == '\\' {
            let closing = self.marks_after(opening).next()?;
            return (closing - inside <= LONGEST_ESCAPE).then_some(closing);
        }
        let closing = self.after(inside);
        (plain(self.letter(closing)) == '\'').then_some(closing)
    }

    fn ends_text(&self, mark: usize) -> bool {
        may_follow_text(&self.source[self.after(mark)..])
    }

    fn note(&mut self, at: usize) {
        self.note_as(at, table::rust_for(self.letter(at)));
    }

    /// Rust's own characters are left out.
    fn note_as(&mut self, at: usize, rust: Option<&'static str>) {
        let letter = self.letter(at);
        if letter.is_ascii() && table::find(letter).is_none() {
            return;
        }
        let mut place = at..self.after(at);
        if rust == Some("\"") {
            if letter == '«' && self.source[place.end..].starts_with(NO_BREAK_SPACES) {
                place.end = self.after(place.end);
            }
            if letter == '»'
                && let Some(before) = self.source[..at].strip_suffix(NO_BREAK_SPACES)
                && self.odd.last().is_none_or(|last| last.place.end < at)
            {
                place.start = before.len();
            }
        }
        self.odd.push(Odd {
            letter,
            place,
            rust,
            name: None,
        });
    }

    /// The end of the source counts as a line break.
    fn letter(&self, at: usize) -> char {
        self.source[at..].chars().next().unwrap_or('\n')
    }

    fn after(&self, at: usize) -> usize {
        (at + self.letter(at).len_utf8()).min(self.source.len())
    }

    fn end_of_line(&self, at: usize) -> usize {
        let rest = &self.source[at..];
        at + rest.find('\n').unwrap_or(rest.len())
    }

    fn end_of_token(&self, at: usize) -> usize {
        at + lexer::first_token(&self.source[at..], None, Language::Rust).1
    }
}

/// Could code go on like this after the end of a string?
pub fn may_follow_text(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|letter| matches!(plain(letter), ' ' | '\t' | '\r'));
    let start: String = rest.chars().take(4).map(plain).collect();
    match start.as_bytes() {
        [] | [b'!', b'=', ..] | [b'/', b'/' | b'*', ..] | b"else" => true,
        [b'i', b'f', b' ', ..] | [b'a', b's', b' ', ..] => true,
        [b'.', next, ..] => next.is_ascii_lowercase(),
        // Text often starts with these, as in `"{name}"` or `"+10"`.
        [b'{' | b'+', next, ..] => next.is_ascii_whitespace(),
        [first, ..] => b"\n)]},;=|&{".contains(first),
    }
}

/// Is this surely an English name with wrong characters, and not a name in another language?
fn is_mistyped(name: &str) -> bool {
    let is_sure = |part: &str| {
        let has_english = part.contains(|letter: char| letter.is_ascii_alphabetic());
        let mut characters = part.chars().filter_map(table::find);
        characters.all(|character| match character.in_name {
            InName::Always => true,
            InName::Mixed => has_english,
            InName::Unknown => false,
        })
    };
    table::plain_name(name).is_some() && name.split('_').all(is_sure)
}

//! Finds the class list's own cells in a text.

use super::reading::{Hit, Reading, Sign};
use crate::marking::class_list::Listed;
use crate::marking::names::{self, Likeness};
use crate::marking::tokens::{self, Start, Token};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// The most words and numbers of one cell that are looked for.
const MOST_TOKENS: usize = 12;
/// A shorter login, such as `S2`, may be a word of any title.
const LETTERS_OF_A_RARE_LOGIN: usize = 5;

struct Name {
    pupil: usize,
    text: String,
    is_shown: bool,
}

pub struct Lookup<'a> {
    pub list: &'a [Listed],
    names: HashMap<String, Vec<Name>>,
    logins: HashMap<String, BTreeSet<usize>>,
    numbers: HashMap<&'a str, BTreeSet<usize>>,
    groups: HashMap<String, BTreeSet<usize>>,
    /// The unaccented words of each pupil's name.
    name_words: Vec<Vec<String>>,
}

impl<'a> Lookup<'a> {
    pub fn of(list: &'a [Listed]) -> Lookup<'a> {
        let mut lookup = Lookup {
            list,
            names: HashMap::new(),
            logins: HashMap::new(),
            numbers: HashMap::new(),
            groups: HashMap::new(),
            name_words: Vec::new(),
        };
        for (pupil, listed) in list.iter().enumerate() {
            // A list with no names shows numbers in their place.
            if listed.name.contains(char::is_alphabetic) {
                lookup.add_name(pupil, &listed.name, true);
            }
            for name in other_spellings(&listed.name) {
                lookup.add_name(pupil, &name, false);
            }
            lookup
                .name_words
                .push(names::unaccented_words(&listed.name));
            let signs = &listed.signs;
            for name in &signs.other_names {
                lookup.add_name(pupil, name, false);
            }
            for login in &signs.logins {
                let key = login_key(&tokens::of(login));
                lookup.logins.entry(key).or_default().insert(pupil);
            }
            for number in &signs.numbers {
                lookup.numbers.entry(number).or_default().insert(pupil);
            }
            for group in &signs.groups {
                let key = key_words(&tokens::of(group)).concat();
                lookup.groups.entry(key).or_default().insert(pupil);
            }
        }
        lookup
    }

    fn add_name(&mut self, pupil: usize, text: &str, is_shown: bool) {
        let text = names::in_plain_signs(text);
        for key in names::rotations(&key_words(&tokens::of(&text))) {
            let name = Name {
                pupil,
                text: text.clone(),
                is_shown,
            };
            self.names.entry(key).or_default().push(name);
        }
    }

    pub fn read(&self, text: &str) -> Reading {
        let text = &names::in_plain_signs(text);
        let tokens = tokens::of(text);
        let mut hits = Vec::new();
        for start in 0..tokens.len() {
            for end in start + 1..=tokens.len().min(start + MOST_TOKENS) {
                let gap = &tokens[end - 1].gap_before;
                if end > start + 1 && (gap.contains(" - ") || gap.contains('|')) {
                    break;
                }
                for (pupil, sign) in self.signs_of(text, &tokens[start..end]) {
                    let span = start..end;
                    if sign != Sign::Login || is_whole_login(text, &tokens, &span) {
                        hits.push(Hit { pupil, sign, span });
                    }
                }
            }
        }
        Reading {
            text: text.to_owned(),
            tokens,
            hits: without_weaker(hits),
        }
    }

    /// The cells that are exactly these tokens.
    fn signs_of(&self, text: &str, tokens: &[Token]) -> Vec<(usize, Sign)> {
        let written = tokens::written(text, tokens);
        let key = key_words(tokens).concat();
        let mut signs = Vec::new();
        let mut names: Vec<&Name> = self.names.get(&key).into_iter().flatten().collect();
        // The list may have 김민준 as one word, and the path 민준 김.
        if let [first, second] = tokens
            && !second.gap_before.is_empty()
        {
            let swapped = format!("{}{}", second.word, first.word);
            let others = self.names.get(&swapped).into_iter().flatten();
            names.extend(
                others.filter(|name| {
                    names::words(&name.text).len() == 1 && names::is_whole(&name.text)
                }),
            );
        }
        for name in names {
            let likeness = names::likeness(&as_spoken(&name.text), &as_spoken(written));
            let likeness = likeness.unwrap_or(Likeness::Reordered);
            if name.is_shown {
                signs.push((name.pupil, Sign::Name(likeness)));
            } else {
                signs.push((name.pupil, Sign::OtherName(likeness)));
            }
        }
        for &pupil in self.groups.get(&key).into_iter().flatten() {
            signs.push((pupil, Sign::Group));
        }
        if !written.contains(' ') {
            for &pupil in self.logins.get(&login_key(tokens)).into_iter().flatten() {
                signs.push((pupil, Sign::Login));
            }
        }
        if let [token] = tokens
            && token.is_number()
        {
            for pupil in self.pupils_with_number(&token.word) {
                signs.push((pupil, Sign::Number));
            }
        }
        signs
    }

    pub fn pupils_with_number(&self, number: &str) -> BTreeSet<usize> {
        let pupils = self.numbers.get(number.trim_start_matches('0'));
        pupils.cloned().unwrap_or_default()
    }

    /// Everyone whose name is this one in some order, with any accents.
    pub fn pupils_with_letters_of(&self, name: &str) -> BTreeSet<usize> {
        let names = self.names.get(&key_words(&tokens::of(name)).concat());
        names.into_iter().flatten().map(|name| name.pupil).collect()
    }

    /// Those whose name is nearly this phrase, or has it as a part.
    pub fn pupils_like(&self, phrase: &str) -> BTreeSet<usize> {
        let words = names::unaccented_words(phrase);
        let mut pupils = BTreeSet::new();
        for (pupil, name_words) in self.name_words.iter().enumerate() {
            if names::is_nearly(&words, name_words) {
                pupils.insert(pupil);
            }
        }
        pupils
    }
}

/// "Li" inside "Li Wei" is no hit, and of the names that fit one place only the best are.
fn without_weaker(hits: Vec<Hit>) -> Vec<Hit> {
    let is_weaker = |hit: &Hit, other: &Hit| {
        let is_inside = other.span.start <= hit.span.start && hit.span.end <= other.span.end;
        if !is_inside || !other.is_name_or_login() {
            false
        } else if hit.span != other.span {
            // A wrong join of cells must not hide a name that the list shows.
            hit.pupil == other.pupil
                || !matches!((hit.sign, other.sign), (Sign::Name(_), Sign::OtherName(_)))
        } else {
            hit.sign == Sign::Group || (other.likeness().is_some() && other.sign < hit.sign)
        }
    };
    let mut kept = hits.clone();
    kept.retain(|hit| !hits.iter().any(|other| is_weaker(hit, other)));
    kept
}

/// `al` is in `task_al_attempt`, but not in `al.green`, `al2` or `Al`.
fn is_whole_login(text: &str, tokens: &[Token], span: &Range<usize>) -> bool {
    let login = tokens::written(text, &tokens[span.clone()]);
    let is_plain_word = span.len() == 1;
    let is_rare = !is_plain_word && login.len() >= LETTERS_OF_A_RARE_LOGIN;
    let mut gaps = Vec::new();
    if span.start > 0 {
        gaps.push(tokens[span.start].gap_before.as_str());
    }
    if let Some(next) = tokens.get(span.end) {
        gaps.push(next.gap_before.as_str());
    }
    let joins = |gap: &&str| match *gap {
        "" | "." | "@" => true,
        " " | "-" => !is_rare,
        _ => false,
    };
    let is_written_as_a_name = is_plain_word
        && tokens[span.start].start == Start::Capital
        && login != login.to_uppercase();
    !gaps.iter().any(joins) && !is_written_as_a_name
}

/// Without an addition such as `(new)` or `"Liz"`, and with `ue` for `ü`.
fn other_spellings(name: &str) -> Vec<String> {
    let outside_brackets: Vec<&str> = name.split(['(', ')', '"', '“', '”']).step_by(2).collect();
    let plain = outside_brackets.join(" ");
    let with_e = names::words(&as_spoken(&plain))
        .join(" ")
        .replace('ä', "ae")
        .replace('ö', "oe")
        .replace('ü', "ue");
    let mut spellings = vec![plain, with_e];
    let words = names::words(&as_spoken(name));
    spellings.retain(|spelling| {
        names::is_whole(spelling) && names::words(&as_spoken(spelling)) != words
    });
    spellings
}

/// "Lovelace, Ada" is Ada Lovelace.
fn as_spoken(name: &str) -> String {
    match name.split_once(',') {
        Some((family, given)) => format!("{given} {family}"),
        None => name.to_owned(),
    }
}

/// Words may be run together, as Canvas does. Numbers may not, or `1-2` would be `12`.
fn key_words(tokens: &[Token]) -> Vec<String> {
    let mut words = Vec::new();
    for token in tokens {
        if token.is_number() {
            words.push(format!("({})", token.word));
        } else {
            words.push(token.word.clone());
        }
    }
    words
}

/// A platform may write any sign of an address as `_`.
fn login_key(tokens: &[Token]) -> String {
    let mut key = String::new();
    for token in tokens {
        if !key.is_empty() && !token.gap_before.is_empty() {
            key.push('_');
        }
        key += &token.word;
    }
    key
}

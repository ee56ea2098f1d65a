//! Whom one part of a path names. A cell counts only where it stands as a whole, and as itself.

use super::lookup::Lookup;
use super::reading::{Hit, Reading, Sign};
use super::survey::{self, Survey};
use crate::marking::class_list::{Listed, is_short};
use crate::marking::names::{self, Likeness};
use crate::marking::tokens::{self, Start, Token};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A number of this many digits is nobody's by chance.
const DIGITS_OF_A_RARE_NUMBER: usize = 5;

/// The surest comes first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// The teacher said so.
    Given,
    /// A username or an address; or a number with a name.
    Id,
    NumberAlone,
    /// With the name as it was written.
    Name(Likeness, String),
    Group,
}

#[derive(Default)]
pub struct Claim {
    /// Those who have the most cells in it.
    pub best: BTreeMap<usize, Basis>,
    /// They are named in different places, so no other name can choose among them.
    pub names_several: bool,
    /// Those whose name or number may be there.
    pub doubtful: BTreeSet<usize>,
}

pub struct Claims<'a> {
    pub lookup: &'a Lookup<'a>,
    pub survey: &'a Survey,
}

impl Claims<'_> {
    pub fn of(&self, reading: &Reading) -> Claim {
        let mut claim = Claim::default();
        let mut counted: BTreeMap<usize, Vec<&Hit>> = BTreeMap::new();
        for hit in &reading.hits {
            let is_long_number = hit.sign == Sign::Number && !is_short(reading.written(&hit.span));
            if self.counts(reading, hit) {
                counted.entry(hit.pupil).or_default().push(hit);
            } else if hit.likeness().is_some() || is_long_number {
                claim.doubtful.insert(hit.pupil);
            }
        }

        // A name or a login contradicts a number that is somebody else's.
        let rank = |hits: &[&Hit]| {
            let places: BTreeSet<usize> = hits.iter().map(|hit| hit.span.start).collect();
            (hits.iter().any(|hit| hit.is_name_or_login()), places.len())
        };
        let best_rank = counted.values().map(|hits| rank(hits)).max();
        counted.retain(|_, hits| Some(rank(hits)) == best_rank);
        let places: BTreeSet<usize> = counted.values().map(|hits| hits[0].span.start).collect();
        claim.names_several = places.len() > 1;
        for (pupil, hits) in counted {
            claim.best.insert(pupil, basis_of(reading, &hits));
        }
        claim
    }

    /// Those whose name is nearly a phrase of the text. It is slow for a long list.
    pub fn pupils_like(&self, reading: &Reading) -> BTreeSet<usize> {
        let mut pupils = BTreeSet::new();
        for phrase in reading.phrases() {
            pupils.extend(self.lookup.pupils_like(reading.written(&phrase)));
        }
        pupils
    }

    fn counts(&self, reading: &Reading, hit: &Hit) -> bool {
        match hit.sign {
            Sign::Name(likeness) | Sign::OtherName(likeness) => {
                likeness != Likeness::Doubtful && !self.name_goes_on(reading, hit)
            }
            Sign::Login => true,
            Sign::Number => self.number_counts(reading, hit),
            Sign::Group => false,
        }
    }

    /// "Li Wei Ming" is not Li Wei, but "Li Wei homework" is.
    fn name_goes_on(&self, reading: &Reading, hit: &Hit) -> bool {
        let tokens = &reading.tokens;
        let name = &tokens[hit.span.clone()];
        // Chinese, Japanese and Korean names are whole with no space.
        let written = reading.written(&hit.span);
        if names::words(written).len() == 1 && names::is_whole(written) {
            return false;
        }
        let joins = |gap: &str| {
            let is_its_own_gap = name[1..].iter().any(|token| token.gap_before == gap);
            matches!(gap, " " | "-") || is_its_own_gap || (name.len() == 1 && gap == "_")
        };
        let listed = &self.lookup.list[hit.pupil];
        let could_be_name = |token: &Token| {
            !token.is_number()
                && !self.survey.is_common(&token.word)
                && !has_word(listed, &token.word)
        };
        let after = (hit.span.end..tokens.len())
            .take_while(|&index| joins(&tokens[index].gap_before) && could_be_name(&tokens[index]));
        let before = (0..hit.span.start).rev().take_while(|&index| {
            joins(&tokens[index + 1].gap_before) && could_be_name(&tokens[index])
        });
        let mut neighbours = after.chain(before);
        neighbours.any(|index| tokens[index].start == name[0].start)
    }

    fn number_counts(&self, reading: &Reading, hit: &Hit) -> bool {
        let tokens = &reading.tokens;
        if tokens.len() == 1 {
            return true;
        }
        let index = hit.span.start;
        if is_in_a_date(tokens, index) {
            return false;
        }
        let listed = &self.lookup.list[hit.pupil];
        let beside = survey::phrases_beside(reading, &hit.span);
        let is_theirs = |phrase: &Range<usize>| {
            let mut hits = reading.hits.iter();
            let has_their_name = hits.any(|other| {
                other.pupil == hit.pupil
                    && other.likeness().is_some()
                    && overlap(&other.span, phrase)
            });
            has_their_name || names::resembles(reading.written(phrase), &listed.name)
        };

        let number = tokens[index].word.trim_start_matches('0');
        if is_short(number) {
            // `12 Anna` and `Anna_12_file` have a pupil's number. `Anna (2)` and `Anna-2` are copies.
            let has_number_after = tokens.get(index + 1).is_some_and(Token::is_number);
            let leads = |phrase: &Range<usize>| index == 0 && phrase.start == 1;
            let follows = |phrase: &Range<usize>| {
                phrase.end == index && tokens[index].gap_before == "_" && !has_number_after
            };
            return beside
                .iter()
                .any(|phrase| (leads(phrase) || follows(phrase)) && is_theirs(phrase));
        }
        if beside.iter().any(is_theirs) {
            return true;
        }
        !beside.iter().any(|phrase| {
            let text = reading.written(phrase);
            let could_be_name = if number.len() < DIGITS_OF_A_RARE_NUMBER {
                tokens[phrase.start].start != Start::Small
            } else {
                names::looks_like_a_person(text)
            };
            could_be_name && !self.survey.is_common(text) && !has_words(listed, text)
        })
    }
}

fn basis_of(reading: &Reading, hits: &[&Hit]) -> Basis {
    if hits.iter().all(|hit| hit.sign == Sign::Number) {
        return Basis::NumberAlone;
    }
    match hits[0].likeness() {
        Some(likeness) if hits.iter().all(|hit| hit.likeness().is_some()) => {
            Basis::Name(likeness, reading.written(&hits[0].span).to_owned())
        }
        _ => Basis::Id,
    }
}

/// Is it the year of a date, or a number that follows one, such as the time?
fn is_in_a_date(tokens: &[Token], index: usize) -> bool {
    let is_day =
        |token: Option<&Token>| token.is_some_and(|day| day.is_number() && day.word.len() <= 2);
    let is_year_of_date = |index: usize| {
        let before = index.checked_sub(1).map(|before| &tokens[before]);
        tokens[index].is_year() && (is_day(before) || is_day(tokens.get(index + 1)))
    };
    let is_time = index > 0 && tokens[index].word.len() <= 4 && is_year_of_date(index - 1);
    is_year_of_date(index) || is_time
}

fn overlap(first: &Range<usize>, second: &Range<usize>) -> bool {
    first.start < second.end && second.start < first.end
}

/// Does each word of the text stand in some cell of their row, as "Participant" does?
pub fn has_words(listed: &Listed, text: &str) -> bool {
    let words = names::unaccented_words(text);
    words.iter().all(|word| has_word(listed, word))
}

fn has_word(listed: &Listed, word: &str) -> bool {
    // The notes of an earlier table of marks name other pupils.
    let cells = if listed.signs.marked.is_some() {
        &listed.ids
    } else {
        &listed.row.cells
    };
    let mut words = cells.iter().flat_map(|cell| tokens::of(cell));
    words.any(|token| token.word == word)
}

//! Tells when one name in a path speaks against the pupil whom another part of it fits.

use super::claim::{Basis, Claims};
use super::groups;
use super::reading::Sign;
use super::survey::Readings;
use crate::marking::class_list;
use crate::marking::intake::Submission;
use crate::marking::names::{self, Likeness};

/// All that is known of one submission.
pub struct Evidence<'a> {
    pub claims: &'a Claims<'a>,
    pub submission: &'a Submission,
    pub readings: &'a Readings,
}

impl Evidence<'_> {
    /// A number yields to a name further in. So does a file's name, since the pupil chose that too.
    pub fn is_contradicted(&self, index: usize, pupil: usize, basis: &Basis) -> bool {
        let is_folder = self.submission.origin.parts[index].is_folder;
        let is_number = *basis == Basis::NumberAlone;
        let is_files_name = matches!(basis, Basis::Name(..)) && !is_folder;
        let mut hits = self.readings.parts[index].hits.iter();
        let is_other_cell = hits
            .all(|hit| hit.pupil != pupil || matches!(hit.sign, Sign::OtherName(_) | Sign::Group));
        if !is_number && !is_files_name && !is_other_cell {
            return false;
        }
        for reading in self.readings.from(index + 1) {
            let claim = self.claims.of(reading);
            let has_name = claim
                .best
                .values()
                .any(|basis| *basis != Basis::NumberAlone);
            if has_name && !claim.best.contains_key(&pupil) {
                return true;
            }
        }
        is_number && self.has_unlike_name(index, pupil)
    }

    /// Is there a name that is not this pupil's, though it is not surely anybody else's?
    fn has_unlike_name(&self, index: usize, pupil: usize) -> bool {
        let listed = &self.claims.lookup.list[pupil];
        let parts = &self.submission.origin.parts;
        let reading = &self.readings.parts[index];
        let mut numbers = reading.hits.iter().filter(|hit| hit.pupil == pupil);
        let is_short = numbers.all(|hit| class_list::is_short(reading.written(&hit.span)));
        // A folder that has just their ID is how a teacher settles a doubt, whatever was typed.
        let is_settled = parts[index].is_folder && reading.tokens.len() == 1 && !is_short;

        let typed_name = &self.readings.typed_name;
        if names::resembles(&typed_name.text, &listed.name) {
            return false;
        }
        let is_like_a_classmates = !self.claims.pupils_like(typed_name).is_empty();
        if is_like_a_classmates || (names::is_whole(&typed_name.text) && !is_settled) {
            return true;
        }
        // Only a short number yields to names further in, which may be a game's.
        let survey = self.claims.survey;
        let around = parts.iter().zip(&self.readings.parts).enumerate();
        let mut others = around.filter(|(place, _)| *place < index || (*place > index && is_short));
        others.any(|(place, (part, reading))| {
            let is_the_classs = place < index
                && (survey.holds_everything(part) || survey.holds_several_pupils(part));
            let like = self.claims.pupils_like(reading);
            !is_the_classs && !like.contains(&pupil) && (reading.has_a_name() || !like.is_empty())
        })
    }

    /// Has this part a listed name with other accents, or is it a folder with a longer name?
    pub fn has_anothers_name(&self, index: usize) -> bool {
        let parts = &self.submission.origin.parts;
        // An unpacked hand-in may be called "Ada Lovelace Pong".
        let is_around_the_work =
            parts[index].is_folder && parts[index + 1..].iter().any(|part| !part.is_folder);
        let mut likenesses = self.readings.parts[index]
            .hits
            .iter()
            .filter_map(|hit| hit.likeness());
        likenesses.any(|likeness| likeness == Likeness::Doubtful || is_around_the_work)
    }

    /// Is this part named like a person, and not like a group of the list?
    pub fn is_named_like_a_stranger(&self, index: usize) -> bool {
        let reading = &self.readings.parts[index];
        reading.has_a_name() && groups::members_of_group_named(reading).is_empty()
    }
}

//! Reads one submission's path from the outside in.
//!
//! A platform or the teacher named the outer parts, and the pupil the inner ones. So an inner part
//! may choose among those whom an outer one fits, but never overrule it.

use super::claim::{self, Basis, Claim, Claims};
use super::lookup::{Hit, Reading, Sign};
use super::survey::Readings;
use crate::marking::class_list;
use crate::marking::intake::{Part, Submission};
use crate::marking::names;
use crate::marking::platforms::{Account, Platform};
use std::collections::BTreeSet;

/// A larger group is a class or a section.
const LARGEST_TEAM: usize = 8;

/// The numbers are places in the class list.
#[derive(Default)]
pub struct Owner {
    /// One pupil, or the members of a group. It is empty if the work is not surely anybody's.
    pub pupils: BTreeSet<usize>,
    pub basis: Option<Basis>,
    /// Others whose work it may be.
    pub candidates: BTreeSet<usize>,
}

impl Owner {
    pub fn surely(pupil: usize, basis: Basis) -> Owner {
        Owner {
            pupils: BTreeSet::from([pupil]),
            basis: Some(basis),
            candidates: BTreeSet::new(),
        }
    }

    fn group(members: BTreeSet<usize>) -> Owner {
        Owner {
            pupils: members,
            basis: Some(Basis::Group),
            candidates: BTreeSet::new(),
        }
    }
}

struct Search<'a> {
    claims: &'a Claims<'a>,
    submission: &'a Submission,
    readings: &'a Readings,
    /// Those whom the outer parts leave possible. `None` is everyone.
    possible: Option<BTreeSet<usize>>,
    candidates: BTreeSet<usize>,
}

pub fn owner_of(submission: &Submission, readings: &Readings, claims: &Claims) -> Owner {
    let mut search = Search {
        claims,
        submission,
        readings,
        possible: None,
        candidates: BTreeSet::new(),
    };
    let team = search.team();
    if let Some(mut owner) = search.sure_owner() {
        // A folder of their own in the group's folder holds their own work.
        let has_own_folder =
            submission
                .origin
                .parts
                .iter()
                .zip(&readings.parts)
                .any(|(part, reading)| {
                    let is_only_their_name = |hit: &Hit| {
                        hit.is_name_or_login() && hit.span.len() == reading.tokens.len()
                    };
                    part.is_folder && reading.hits.iter().any(is_only_their_name)
                });
        if owner.pupils.is_subset(&team) && !has_own_folder {
            owner.candidates = &team - &owner.pupils;
        }
        return owner;
    }
    for reading in readings.from(0) {
        search.candidates.extend(claims.pupils_like(reading));
    }
    let is_unnamed = search.candidates.is_empty() && submission.label.name.is_none();
    if is_unnamed && search.possible.is_none() && !team.is_empty() {
        return Owner::group(team);
    }
    if search.candidates.is_empty() {
        search.candidates = team;
    }
    Owner {
        candidates: search.candidates,
        ..Owner::default()
    }
}

impl Search<'_> {
    fn sure_owner(&mut self) -> Option<Owner> {
        for (index, part) in self.submission.origin.parts.iter().enumerate() {
            if let Some(account) = &part.account
                && let Some(owner) = self.owner_by_account(account)
            {
                return Some(owner);
            }
            if let Some(owner) = self.owner_by_part(index, part) {
                return Some(owner);
            }
        }
        let mut claim = self.claims.of(&self.readings.typed_name);
        self.doubt_first_name(&self.readings.typed_name, &mut claim);
        self.accept(claim)
    }

    /// If a pupil wrote it, `anna` may be one Anna's username, or another Anna's name.
    fn doubt_first_name(&self, reading: &Reading, claim: &mut Claim) {
        if reading.tokens.len() == 1 && claim.best.values().any(|basis| *basis == Basis::Id) {
            let namesakes = self.claims.pupils_like(reading);
            if namesakes
                .iter()
                .any(|pupil| !claim.best.contains_key(pupil))
            {
                claim.doubtful.extend(claim.best.keys());
                claim.best.clear();
            }
        }
    }

    /// Of two pupils with one name, the path may have the class of one.
    fn keep_those_of_its_group(&self, claim: &mut Claim) {
        for reading in &self.readings.parts {
            let members = members_of_group_named(reading);
            if !claim.names_several && claim.best.keys().any(|pupil| members.contains(pupil)) {
                claim.best.retain(|pupil, _| members.contains(pupil));
            }
        }
    }

    /// Gives an owner if the claim leaves just one pupil possible.
    fn accept(&mut self, mut claim: Claim) -> Option<Owner> {
        self.keep_those_of_its_group(&mut claim);
        self.candidates.extend(claim.best.keys());
        self.candidates.extend(&claim.doubtful);
        if claim.names_several {
            self.narrow(BTreeSet::new());
        } else if !claim.best.is_empty() {
            self.narrow(claim.best.keys().copied().collect());
        }
        let possible = self.possible.as_ref()?;
        let (pupil, basis) = claim
            .best
            .into_iter()
            .find(|(pupil, _)| possible.contains(pupil))?;
        if possible.len() == 1 {
            Some(Owner::surely(pupil, basis))
        } else {
            None
        }
    }

    fn narrow(&mut self, pupils: BTreeSet<usize>) {
        self.possible = match &self.possible {
            Some(possible) => Some(possible & &pupils),
            None => Some(pupils),
        };
    }

    fn owner_by_account(&mut self, account: &Account) -> Option<Owner> {
        let lookup = self.claims.lookup;
        let mut reading = lookup.read(&account.name);
        reading.hits.retain(|hit| hit.sign != Sign::Number);
        let mut claim = self.claims.of(&reading);
        let members = members_of_group_named(&reading);
        if claim.best.is_empty() && !members.is_empty() && account.platform != Platform::Served {
            return Some(Owner::group(members));
        }

        let mut numbered = lookup.pupils_with_number(&account.id);
        numbered.retain(|&pupil| {
            if claim.best.is_empty() {
                claim.doubtful.contains(&pupil) || self.has_no_other_name(account, pupil)
            } else {
                claim.best.contains_key(&pupil)
            }
        });
        if !numbered.is_empty() {
            claim = Claim::default();
            claim
                .best
                .extend(numbered.into_iter().map(|pupil| (pupil, Basis::Id)));
        }
        if claim.best.is_empty() {
            // If the name is like nobody's, the account is not a listed pupil's.
            claim.doubtful.extend(self.claims.pupils_like(&reading));
            self.narrow(claim.doubtful.clone());
        }
        self.accept(claim)
    }

    fn has_no_other_name(&self, account: &Account, pupil: usize) -> bool {
        let listed = &self.claims.lookup.list[pupil];
        let typed_name = self.submission.label.name.as_deref();
        names::resembles(&account.name, &listed.name)
            || claim::has_words(listed, &account.name)
            || typed_name.is_some_and(|typed_name| names::is_same(typed_name, &listed.name))
    }

    fn owner_by_part(&mut self, index: usize, part: &Part) -> Option<Owner> {
        let reading = &self.readings.parts[index];
        let survey = self.claims.survey;
        let mut claim = self.claims.of(reading);
        let pupils_inside = survey.pupils_in(part).iter();
        let others_inside = pupils_inside.filter(|pupil| !claim.best.contains_key(pupil));
        if others_inside.count() > 1 {
            // It is the class's folder. If not, a pupil has handed in several classmates' work.
            claim.best.retain(|_, basis| *basis != Basis::NumberAlone);
            if !claim.best.is_empty() && !survey.holds_everything(part) {
                self.candidates.extend(claim.best.keys());
                self.narrow(claim.best.into_keys().collect());
            }
            return None;
        }

        if survey.has_unknown_id(reading) {
            self.narrow(BTreeSet::new());
        }
        if !part.is_folder {
            self.doubt_first_name(reading, &mut claim);
        }
        if claim.best.is_empty() && part.is_folder && !survey.holds_everything(part) {
            claim.doubtful.extend(self.claims.pupils_like(reading));
            let is_a_strangers = survey.lies_among_pupils_folders(part)
                && has_a_name(reading)
                && members_of_group_named(reading).is_empty();
            if !claim.doubtful.is_empty() || is_a_strangers {
                self.narrow(claim.doubtful.clone());
            }
        }
        if let Some((&pupil, basis)) = claim.best.first_key_value()
            && claim.best.len() == 1
            && self.is_contradicted(index, pupil, basis)
        {
            self.narrow(BTreeSet::new());
        }
        self.accept(claim)
    }

    /// A number yields to a name further in. So does a file's name, since the pupil chose that too.
    fn is_contradicted(&self, index: usize, pupil: usize, basis: &Basis) -> bool {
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
        let around = parts.iter().zip(&self.readings.parts).enumerate();
        let mut others = around.filter(|(place, _)| *place < index || (*place > index && is_short));
        others.any(|(place, (part, reading))| {
            let is_the_classs = place < index && self.claims.survey.holds_several(part);
            let like = self.claims.pupils_like(reading);
            !is_the_classs && !like.contains(&pupil) && (has_a_name(reading) || !like.is_empty())
        })
    }

    /// The members of a small group whose name stands in the path, around nobody else's work.
    fn team(&self) -> BTreeSet<usize> {
        let parts = self.submission.origin.parts.iter();
        for (part, reading) in parts.zip(&self.readings.parts) {
            let members = members_of_group_in(reading);
            let pupils_inside = self.claims.survey.pupils_in(part);
            let is_team = (1..=LARGEST_TEAM).contains(&members.len())
                && members.len() < self.claims.lookup.list.len();
            if is_team && pupils_inside.len() <= 1 && pupils_inside.is_subset(&members) {
                return members;
            }
        }
        BTreeSet::new()
    }
}

fn has_a_name(reading: &Reading) -> bool {
    let mut phrases = reading.phrases().into_iter();
    phrases.any(|phrase| names::looks_like_a_person(reading.written(&phrase)))
}

/// The whole text must be the group's name.
fn members_of_group_named(reading: &Reading) -> BTreeSet<usize> {
    let hits = reading.hits.iter();
    hits.filter(|hit| hit.sign == Sign::Group && hit.span.len() == reading.tokens.len())
        .map(|hit| hit.pupil)
        .collect()
}

/// The group's name must be the whole text, or be set apart in it by more than a space.
fn members_of_group_in(reading: &Reading) -> BTreeSet<usize> {
    let is_apart = |index: usize| {
        let gap = reading
            .tokens
            .get(index)
            .map(|token| token.gap_before.as_str());
        index == 0 || !matches!(gap, Some("" | " " | "-"))
    };
    let mut hits = reading.hits.iter().filter(|hit| hit.sign == Sign::Group);
    let Some(first) = hits.find(|hit| is_apart(hit.span.start) && is_apart(hit.span.end)) else {
        return BTreeSet::new();
    };
    let others = hits.filter(|hit| hit.span == first.span);
    others.chain([first]).map(|hit| hit.pupil).collect()
}

//! Reads one submission's path from the outside in.
//!
//! A platform or the teacher named the outer parts, and the pupil the inner ones. So an inner part
//! may choose among those whom an outer one fits, but never overrule it.

use super::claim::{self, Basis, Claim, Claims};
use super::contradictions::Evidence;
use super::groups;
use super::reading::{Reading, Sign};
use super::survey::Readings;

use crate::marking::intake::{Part, Submission};
use crate::marking::names;
use crate::marking::platforms::{Account, Platform};
use std::collections::BTreeSet;

/// The numbers are places in the class list.
#[derive(Default)]
pub struct Owner {
    /// One pupil, or the members of a group. It is empty if the work is not surely anybody's.
    pub pupils: BTreeSet<usize>,
    pub basis: Option<Basis>,
    /// Others whose work it may be.
    pub candidates: BTreeSet<usize>,
    /// The name of a folder around it that could be somebody else's, or just the class's.
    pub strange_folder: Option<String>,
}

impl Owner {
    pub fn surely(pupil: usize, basis: Basis) -> Owner {
        Owner {
            pupils: BTreeSet::from([pupil]),
            basis: Some(basis),
            ..Owner::default()
        }
    }

    fn group(members: BTreeSet<usize>) -> Owner {
        Owner {
            pupils: members,
            basis: Some(Basis::Group),
            ..Owner::default()
        }
    }
}

struct Search<'a> {
    evidence: Evidence<'a>,
    /// Those whom the outer parts leave possible. `None` is everyone.
    possible: Option<BTreeSet<usize>>,
    candidates: BTreeSet<usize>,
    strange_folder: Option<String>,
}

pub fn owner_of(submission: &Submission, readings: &Readings, claims: &Claims) -> Owner {
    let mut search = Search {
        evidence: Evidence {
            claims,
            submission,
            readings,
        },
        possible: None,
        candidates: BTreeSet::new(),
        strange_folder: None,
    };
    let team = groups::team_in(submission, readings, claims.survey);
    if let Some(mut owner) = search.sure_owner() {
        if owner.pupils.is_subset(&team.members) {
            owner.candidates = &team.members - &owner.pupils;
        }
        owner.strange_folder = search.strange_folder;
        return owner;
    }
    for reading in readings.from(0) {
        search.candidates.extend(claims.pupils_like(reading));
    }
    if search.candidates.is_empty() {
        if team.is_only_name && submission.label.name.is_none() && search.possible.is_none() {
            return Owner::group(team.members);
        }
        search.candidates = team.members;
    }
    Owner {
        candidates: search.candidates,
        ..Owner::default()
    }
}

impl Search<'_> {
    fn sure_owner(&mut self) -> Option<Owner> {
        for (index, part) in self.evidence.submission.origin.parts.iter().enumerate() {
            if let Some(account) = &part.account
                && let Some(owner) = self.owner_by_account(account)
            {
                return Some(owner);
            }
            if let Some(owner) = self.owner_by_part(index, part) {
                return Some(owner);
            }
        }
        let mut claim = self.evidence.claims.of(&self.evidence.readings.typed_name);
        self.doubt_first_name(&self.evidence.readings.typed_name, &mut claim);
        self.accept(claim)
    }

    /// If a pupil wrote it, `anna` may be one Anna's username, or another Anna's name.
    fn doubt_first_name(&self, reading: &Reading, claim: &mut Claim) {
        if reading.tokens.len() == 1 && claim.best.values().any(|basis| *basis == Basis::Id) {
            let namesakes = self.evidence.claims.pupils_like(reading);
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
        for reading in &self.evidence.readings.parts {
            let members = groups::members_of_group_named(reading);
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
        let lookup = self.evidence.claims.lookup;
        let mut reading = lookup.read(&account.name);
        let members = groups::members_of_group_named(&reading);
        if !members.is_empty() && account.platform != Platform::Served {
            return Some(Owner::group(members));
        }
        reading.hits.retain(|hit| hit.sign != Sign::Number);
        let mut claim = self.evidence.claims.of(&reading);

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
        } else if self.has_other_number(&claim)
            || (claim.best.is_empty() && !claim.doubtful.is_empty())
        {
            // It is another account than the list has, or has another name.
            self.narrow(BTreeSet::new());
        }
        if claim.best.is_empty() {
            // If the name is like nobody's, the account is not a listed pupil's.
            claim
                .doubtful
                .extend(self.evidence.claims.pupils_like(&reading));
            self.narrow(claim.doubtful.clone());
        }
        self.accept(claim)
    }

    /// A pupil whose number is missing from the list is still found by name.
    fn has_other_number(&self, claim: &Claim) -> bool {
        let Claims { lookup, survey } = self.evidence.claims;
        let has_number = |pupil: &usize| !lookup.list[*pupil].signs.numbers.is_empty();
        survey.has_accounts_of_list() && !claim.best.is_empty() && claim.best.keys().all(has_number)
    }

    fn has_no_other_name(&self, account: &Account, pupil: usize) -> bool {
        let listed = &self.evidence.claims.lookup.list[pupil];
        let typed_name = self.evidence.submission.label.name.as_deref();
        names::resembles(&account.name, &listed.name)
            || claim::has_words(listed, &account.name)
            || typed_name.is_some_and(|typed_name| names::is_same(typed_name, &listed.name))
    }

    fn owner_by_part(&mut self, index: usize, part: &Part) -> Option<Owner> {
        let reading = &self.evidence.readings.parts[index];
        let survey = self.evidence.claims.survey;
        let mut claim = self.evidence.claims.of(reading);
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
        if claim.best.is_empty() && self.evidence.has_anothers_name(index) {
            self.narrow(BTreeSet::new());
        }
        if claim.best.is_empty() && part.is_folder {
            let is_like_a_stranger = self.evidence.is_named_like_a_stranger(index);
            if !survey.holds_everything(part) {
                claim
                    .doubtful
                    .extend(self.evidence.claims.pupils_like(reading));
            }
            if !claim.doubtful.is_empty()
                || (is_like_a_stranger && survey.lies_among_pupils_folders(part))
            {
                self.narrow(claim.doubtful.clone());
            } else if is_like_a_stranger && !survey.holds_several_pupils(part) {
                self.strange_folder.get_or_insert(part.text.clone());
            }
        }
        if let Some((&pupil, basis)) = claim.best.first_key_value()
            && claim.best.len() == 1
            && self.evidence.is_contradicted(index, pupil, basis)
        {
            self.narrow(BTreeSet::new());
        }
        self.accept(claim)
    }
}

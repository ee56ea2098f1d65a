//! `--give`: the teacher says whose a piece of work is.

use super::claim::Basis;
use super::lookup::Lookup;
use super::path::Owner;
use super::reading::Sign;
use crate::base::messages::Usage;
use crate::marking::intake::Submission;
use crate::marking::names::{self, has_digit};
use anyhow::{Result, bail};
use arcade::internal::{message, quoted};
use std::collections::BTreeSet;

pub struct Gift {
    code: String,
    /// A name or an ID, as the teacher typed it.
    pupil: String,
}

impl Gift {
    pub fn parse(text: &str) -> Result<Gift> {
        let text = names::in_plain_signs(text);
        let Some((code, pupil)) = text.split_once('=') else {
            bail!(Usage(message!(
                "--give takes the code from a note, and a name or an ID, as in --give \"3fa9c1d2=Ada Lovelace\"."
            )));
        };
        Ok(Gift {
            code: code.trim().to_lowercase(),
            pupil: pupil.trim().to_owned(),
        })
    }

    fn place_in_list(&self, lookup: &Lookup) -> Result<usize> {
        let reading = lookup.read(&self.pupil);
        let mut pupils = BTreeSet::new();
        for hit in &reading.hits {
            if hit.sign != Sign::Group && hit.span.len() == reading.tokens.len() {
                pupils.insert(hit.pupil);
            }
        }
        // As in "Participant 112".
        if pupils.is_empty() && has_digit(&self.pupil) {
            let places = 0..lookup.list.len();
            pupils.extend(places.filter(|&pupil| lookup.list[pupil].ids.contains(&self.pupil)));
        }
        let pupil = quoted(&self.pupil);
        match (pupils.first(), pupils.len()) {
            (Some(&place), 1) => Ok(place),
            (None, _) => bail!(Usage(message!(
                "--give names {pupil}, who is not on the class list. Type their whole name or their ID, as the list has it.",
                pupil
            ))),
            _ => bail!(Usage(message!(
                "--give names {pupil}, which fits more than one row of the class list. Type their ID. If the list has none, add a column of IDs to it.",
                pupil
            ))),
        }
    }
}

/// Several gifts of one piece make it a group's.
pub fn apply(
    gifts: &[Gift],
    submissions: &[Submission],
    lookup: &Lookup,
    owners: &mut [Owner],
) -> Result<()> {
    for gift in gifts {
        let mut codes = submissions.iter().map(Submission::code);
        let Some(index) = codes.position(|code| code == gift.code) else {
            bail!(Usage(message!(
                "no work here has the code {code}. Mark without --give, and copy the code from the note.",
                code = quoted(&gift.code)
            )));
        };
        let pupil = gift.place_in_list(lookup)?;
        if owners[index].basis == Some(Basis::Given) {
            owners[index].pupils.insert(pupil);
        } else {
            owners[index] = Owner::surely(pupil, Basis::Given);
        }
    }
    Ok(())
}

//! Learns from a download where its platform writes a pupil's ID, such as before `_attempt`.
//!
//! Another ID in that place is another account, even if the name beside it is on the list.

use super::reading::{Reading, Sign};
use crate::marking::class_list::is_short;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    /// The signs before the ID. It is empty if the ID starts the name.
    before: String,
    /// The signs after the ID, with the next word.
    after: String,
    is_for_numbers: bool,
}

impl Slot {
    pub fn all_in(reading: &Reading) -> Vec<Slot> {
        let Reading { text, tokens, hits } = reading;
        let mut slots = Vec::new();
        for hit in hits {
            let has_their_name = hits
                .iter()
                .any(|other| other.pupil == hit.pupil && other.likeness().is_some());
            let is_for_numbers =
                hit.sign == Sign::Number && has_their_name && !is_short(reading.written(&hit.span));
            let end = tokens
                .get(hit.span.end)
                .map_or(text.len(), |next| next.place.end);
            let after = &text[tokens[hit.span.end - 1].place.end..end];
            if (hit.sign == Sign::Login || is_for_numbers) && !after.is_empty() {
                slots.push(Slot {
                    before: tokens[hit.span.start].gap_before.clone(),
                    after: after.to_owned(),
                    is_for_numbers,
                });
            }
        }
        slots
    }

    pub fn has_unknown_id(&self, reading: &Reading) -> bool {
        let Some((start, _)) = reading.text.split_once(&self.after) else {
            return false;
        };
        let id = if self.before.is_empty() {
            start
        } else {
            start.rsplit_once(&self.before).map_or("", |(_, id)| id)
        };
        let is_an_id = if self.is_for_numbers {
            id.parse::<u64>().is_ok() && !is_short(id)
        } else {
            id.contains(char::is_alphabetic) && !id.contains(' ')
        };
        let is_on_the_list = reading.hits.iter().any(|hit| {
            let last = &reading.tokens[hit.span.end - 1];
            hit.sign != Sign::Group
                && last.place.end == start.len()
                && reading.written(&hit.span).len() >= id.len()
        });
        is_an_id && !is_on_the_list
    }
}

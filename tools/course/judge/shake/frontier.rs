//! Remembers the games that got somewhere new, so that others can play on from there. Chance alone
//! would hardly ever reach the tenth point or the second room.

use super::story::Story;
use crate::judge::answer::Answer;
use arcade::internal::Random;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// A text with more values than this is a name or a clock, and not a state of the game.
const MOST_STATES: usize = 16;
const MOST_PLACES: usize = 20_000;

/// A watched number of some size, in some state of the game.
struct Place {
    visits: u64,
    /// The shortest way to it.
    story: Rc<Story>,
}

#[derive(Default)]
pub struct Frontier {
    places: Vec<Place>,
    by_name: HashMap<String, usize>,
    states: HashMap<String, BTreeSet<String>>,
}

impl Frontier {
    /// `last` has the values that the game watched in its last frame.
    pub fn note(&mut self, story: Story, last: &Answer) {
        let (mut state, mut sizes) = (String::new(), vec![String::new()]);
        for fields in last.all("value") {
            let [name, value] = &fields[..] else { continue };
            if let Ok(number) = value.parse() {
                sizes.push(format!("{name} {}", size_of(number)));
                continue;
            }
            let known = self.states.entry(name.clone()).or_default();
            if known.len() < MOST_STATES {
                known.insert(value.clone());
                state += value;
            }
        }
        let story = Rc::new(story);
        for size in sizes {
            let name = format!("{state} {size}");
            if let Some(place) = self.by_name.get(&name).map(|it| &mut self.places[*it]) {
                place.visits += 1;
                if story.end < place.story.end {
                    place.story = story.clone();
                }
            } else if self.places.len() < MOST_PLACES {
                self.by_name.insert(name, self.places.len());
                let (visits, story) = (1, story.clone());
                self.places.push(Place { visits, story });
            }
        }
    }

    /// The way to a place that few games have seen.
    pub fn pick(&mut self, random: &mut Random) -> Option<Story> {
        let count = self.places.len() as u64;
        let some = (0..count.min(12)).map(|_| random.below(count) as usize);
        let rarest = some.min_by_key(|index| self.places[*index].visits)?;
        self.places[rarest].visits += 1;
        Some(Story::clone(&self.places[rarest].story))
    }
}

/// Small numbers, such as scores, count one by one. Larger ones count by quarters of a doubling.
fn size_of(number: f64) -> i64 {
    let whole = number.abs() as u64;
    let hidden = whole.checked_ilog2().unwrap_or(0).saturating_sub(2);
    let size = if whole < 32 {
        whole
    } else {
        whole >> hidden << hidden
    };
    (size as i64).saturating_mul(number.signum() as i64)
}

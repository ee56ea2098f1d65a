//! Remembers the games that got somewhere new, so that others can play on from there. Chance alone
//! would hardly ever reach the tenth point or the second room.

use super::script::Script;
use crate::judge::answer::Answer;
use arcade::internal::Random;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// A text with more values than this is a name or a clock, and not a state of the game.
const MOST_STATES: usize = 16;
const MOST_SITUATIONS: usize = 20_000;
/// So many situations are drawn by lot, and the rarest of them is played on from.
const CANDIDATES: u64 = 12;

/// A watched number of some size, in some state of the game.
struct Situation {
    visits: u64,
    shortest_way: Rc<Script>,
}

#[derive(Default)]
pub struct Reached {
    situations: Vec<Situation>,
    index_by_name: HashMap<String, usize>,
    /// The values that each watched text has had.
    states: HashMap<String, BTreeSet<String>>,
}

impl Reached {
    /// `last_answer` has the values that the game watched in the script's last frame.
    pub fn add(&mut self, script: Script, last_answer: &Answer) {
        let script = Rc::new(script);
        for name in self.situations_in(last_answer) {
            self.visit(name, &script);
        }
    }

    /// The way to a situation that few games have seen.
    pub fn pick_rare(&mut self, random: &mut Random) -> Option<Script> {
        let count = self.situations.len() as u64;
        let candidates = (0..count.min(CANDIDATES)).map(|_| random.below(count) as usize);
        let index = candidates.min_by_key(|index| self.situations[*index].visits)?;
        let rarest = &mut self.situations[index];
        rarest.visits += 1;
        Some(Script::clone(&rarest.shortest_way))
    }

    /// A name for the state of the game, and one for each of its numbers in that state.
    fn situations_in(&mut self, answer: &Answer) -> Vec<String> {
        let mut state = String::new();
        let mut sizes = Vec::new();
        for fields in answer.all("value") {
            let [name, value] = fields.as_slice() else {
                continue;
            };
            if let Ok(number) = value.parse() {
                sizes.push(format!("{name} {}", rough_size(number)));
                continue;
            }
            let known = self.states.entry(name.clone()).or_default();
            if known.len() < MOST_STATES {
                known.insert(value.clone());
                state += value;
            }
        }

        let mut names = vec![state.clone()];
        for size in sizes {
            names.push(format!("{state} {size}"));
        }
        names
    }

    fn visit(&mut self, name: String, script: &Rc<Script>) {
        if let Some(index) = self.index_by_name.get(&name) {
            let situation = &mut self.situations[*index];
            situation.visits += 1;
            if script.end < situation.shortest_way.end {
                situation.shortest_way = Rc::clone(script);
            }
        } else if self.situations.len() < MOST_SITUATIONS {
            self.index_by_name.insert(name, self.situations.len());
            self.situations.push(Situation {
                visits: 1,
                shortest_way: Rc::clone(script),
            });
        }
    }
}

/// Small numbers, such as scores, count one by one. Larger ones count by quarters of a doubling.
fn rough_size(number: f64) -> i64 {
    let mut size = number.abs() as u64;
    if size >= 32 {
        // This keeps the three highest bits.
        let dropped_bits = size.ilog2() - 2;
        size = (size >> dropped_bits) << dropped_bits;
    }
    (size as i64).saturating_mul(number.signum() as i64)
}

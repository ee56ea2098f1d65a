//! Decides which scores count as records: only those of live runs at full speed.

use crate::engine::session::Session;
use crate::formats::scores::Scores;
use crate::game::world::{Effects, Score};
use std::rc::Rc;

pub struct Records {
    /// `None` if nothing in this whole session counts.
    scores: Option<Rc<Scores>>,
    run_is_fair: bool,
    run_score: Option<Score>,
    /// The last run's score, until the game reports another. A game that goes on reporting it
    /// on its game-over screen has not earned it in a new run.
    final_score: Option<Score>,
}

impl Records {
    pub fn new(session: &Session) -> Records {
        Records {
            scores: if session.arguments.is_live() {
                Some(session.scores.clone())
            } else {
                None
            },
            run_is_fair: true,
            run_score: None,
            final_score: None,
        }
    }

    /// The run has been rewound, stepped, slowed or tuned.
    pub fn disqualify(&mut self) {
        self.run_is_fair = false;
    }

    /// True if a run has just ended with what would have been a record.
    pub fn observe(&mut self, effects: &Effects) -> bool {
        if effects.score.is_some() && effects.score != self.final_score {
            self.run_score = effects.score;
            self.final_score = None;
        }
        effects.run_ended && self.end_run()
    }

    /// True if the score would have been a record.
    pub fn end_run(&mut self) -> bool {
        let was_fair = self.run_is_fair;
        self.run_is_fair = true;
        let (Some(scores), Some(score)) = (&self.scores, self.run_score.take()) else {
            return false;
        };
        self.final_score = Some(score);
        if was_fair {
            scores.submit(score.table, score.points);
        }
        score.points > scores.best(score.table)
    }
}

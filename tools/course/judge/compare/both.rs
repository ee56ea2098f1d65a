//! What every comparison takes, and what it gives.

use arcade::internal::Message;

/// The same thing from each of the two games.
#[derive(Clone, Copy)]
pub struct Both<T> {
    pub solution: T,
    pub learner: T,
}

impl<T> Both<T> {
    /// Asks the same question of each.
    pub fn map<'a, U>(&'a self, question: impl Fn(&'a T) -> U) -> Both<U> {
        Both {
            solution: question(&self.solution),
            learner: question(&self.learner),
        }
    }
}

/// How the learner's game breaks a rule, in the sentences for `expected:` and `but:`.
pub struct Difference {
    pub expected: Message,
    pub happened: Message,
}

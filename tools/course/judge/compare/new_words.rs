//! The rule `message`. Where words come into the solution's window, some must come into the
//! learner's. Where words go, some must go. So the words may be in any language.

use super::both::{Both, Difference};
use crate::judge::describe::text_with_numbers;
use crate::judge::scene::{Scene, Shape, what_the_window_says};
use arcade::internal::message;

/// Remembers each window's words from the last time that the rule was compared.
#[derive(Default)]
pub struct WordHistory {
    last: Option<Both<Vec<String>>>,
}

impl WordHistory {
    pub fn compare(&mut self, scenes: &Both<Scene>) -> Option<Difference> {
        let texts = scenes.map(Scene::texts);
        let now = texts.map(|texts| letters_of_each(texts));
        // The first time, there is nothing to compare with.
        let before = self.last.replace(now.clone())?;

        let learner_gained = first_not_in(&now.learner, &before.learner).is_some();
        if let Some(index) = first_not_in(&now.solution, &before.solution)
            && !learner_gained
        {
            let words = text_with_numbers(&texts.solution[index].text.replace('\n', " "));
            return Some(Difference {
                expected: message!("the window shows new words, such as \"{words}\".", words),
                happened: what_the_window_says(&texts.learner),
            });
        }

        let solution_lost = first_not_in(&before.solution, &now.solution).is_some();
        let learner_lost = first_not_in(&before.learner, &now.learner).is_some();
        if solution_lost && !learner_lost {
            return Some(Difference {
                expected: message!("the words that were there before have gone."),
                happened: what_the_window_says(&texts.learner),
            });
        }
        None
    }
}

/// Only letters count, so a score that goes up is no new message.
fn letters_of_each(texts: &[&Shape]) -> Vec<String> {
    let mut all = Vec::new();
    for shape in texts {
        let letters = shape.text.chars().filter(|letter| letter.is_alphabetic());
        all.push(letters.collect());
    }
    all
}

/// The index of the first of `texts` that is found nowhere in `others`.
fn first_not_in(texts: &[String], others: &[String]) -> Option<usize> {
    let others = others.concat();
    texts.iter().position(|text| !others.contains(text))
}

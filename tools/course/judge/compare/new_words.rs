//! The rule `message`. Where words come into the solution's window, some must come into the
//! learner's. Where words go, some must go. So the words may be in any language.

use super::both::{Both, Difference};
use crate::judge::describe::text_with_numbers;
use crate::judge::scene::{Scene, Shape, what_the_window_says, words_to_quote};
use arcade::internal::message;

#[derive(Default)]
pub struct WordHistory {
    /// The last frame in which the rule was compared, and each window's words then.
    last: Option<(usize, Both<Vec<String>>)>,
    /// Whether words had come into the learner's window then, and none into the solution's.
    was_early: bool,
}

impl WordHistory {
    pub fn compare(&mut self, frame: usize, scenes: &Both<Scene>) -> Option<Difference> {
        let texts = scenes.map(Scene::texts);
        let now = texts.map(|texts| letters_of_each(texts));
        // The first time, there is nothing to compare with.
        let (last_frame, before) = self.last.replace((frame, now.clone()))?;

        let solution_gained = first_not_in(&now.solution, &before.solution);
        let learner_gained = first_not_in(&now.learner, &before.learner).is_some();
        if let Some(index) = solution_gained
            && !learner_gained
        {
            let had_those_words = before.learner.concat().contains(&now.solution[index]);
            if (self.was_early || had_those_words) && !texts.learner.is_empty() {
                return Some(too_early(last_frame, &texts.learner));
            }
            return Some(nothing_new(
                last_frame,
                texts.solution[index],
                &texts.learner,
            ));
        }
        self.was_early = learner_gained && solution_gained.is_none();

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

fn too_early(frame: usize, texts: &[&Shape]) -> Difference {
    Difference {
        expected: message!("the new words come after frame {frame}.", frame),
        happened: message!(
            "they came too early. \"{words}\" was already there in frame {frame}.",
            words = words_to_quote(texts),
            frame
        ),
    }
}

/// The learner's words may be missing, or may have been there from the start.
fn nothing_new(frame: usize, example: &Shape, texts: &[&Shape]) -> Difference {
    let example = example.text.replace('\n', " ");
    let words = text_with_numbers(example.trim_end_matches('.'));
    let mut happened = what_the_window_says(texts);
    if !texts.is_empty() {
        happened = happened.and(message!(
            "Those words were already there in frame {frame}, so your new words are missing, or came too early.",
            frame
        ));
    }
    Difference {
        expected: message!("the window shows new words, such as \"{words}\".", words),
        happened,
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

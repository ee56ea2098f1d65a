//! The rules `text` and `numbers`. A game's words may be in any language, so neither compares them.

use super::both::{Both, Difference};
use super::numbers::shows_numbers_of;
use crate::judge::describe::{box_name, rounded, text_with_numbers};
use crate::judge::scene::{Scene, Shape, numbers_in, what_the_window_says, words_of};
use crate::model::exercise::check::Rule;
use arcade::Rect;
use arcade::internal::{Message, message};

/// The share of the solution's size by which a text's size may be off.
const SIZE_TOLERANCE: f64 = 0.25;

/// Where the solution has text, the learner needs some. With `only`, the reverse holds too.
pub fn compare_text(rule: &Rule, scenes: &Both<Scene>) -> Option<Difference> {
    let texts = Texts::for_rule(rule, scenes);
    let is_missing = !texts.wanted.is_empty() && texts.found.is_empty();
    let is_unwanted = rule.only && texts.wanted.is_empty() && !texts.found.is_empty();
    if !is_missing && !is_unwanted {
        return None;
    }

    let expected = if is_unwanted {
        message!("there is no text in that place.")
    } else if let Some(example) = texts.placed_example {
        message!(
            "text such as \"{words}\" is in {place}.",
            words = texts.wanted_words(),
            place = box_name(example.rect)
        )
    } else {
        message!(
            "the window shows text such as \"{words}\".",
            words = texts.wanted_words()
        )
    };
    Some(Difference {
        expected,
        happened: texts.what_happened(),
    })
}

/// The learner's text needs the numbers of the solution's. If the rule names a part of the
/// window, they must be in that part, and of about the right size.
pub fn compare_numbers(rule: &Rule, scenes: &Both<Scene>) -> Option<Difference> {
    let texts = Texts::for_rule(rule, scenes);
    let model = words_of(&texts.wanted);

    if shows_numbers_of(&model, &words_of(&texts.found), rule.only) {
        return texts.number_of_wrong_size();
    }
    if let Some(example) = texts.placed_example
        && shows_numbers_of(&model, &words_of(&texts.in_whole_window), rule.only)
    {
        return texts.number_in_wrong_place(example);
    }

    let expected = if texts.wanted.is_empty() {
        message!("there is no text in that place.")
    } else {
        message!(
            "the text has the same numbers as \"{words}\".",
            words = texts.wanted_words()
        )
    };
    Some(Difference {
        expected,
        happened: texts.what_happened(),
    })
}

/// The readable texts of one frame, sorted for one rule.
struct Texts<'a> {
    /// The solution's, in the part of the window that the rule looks at.
    wanted: Vec<&'a Shape>,
    /// The learner's, in that part.
    found: Vec<&'a Shape>,
    /// All of the learner's.
    in_whole_window: Vec<&'a Shape>,
    /// If the rule names a part, the solution's first text there. It shows the place and the size.
    placed_example: Option<&'a Shape>,
}

impl<'a> Texts<'a> {
    fn for_rule(rule: &Rule, scenes: &'a Both<Scene>) -> Texts<'a> {
        let mut wanted = scenes.solution.texts();
        let in_whole_window = scenes.learner.texts();
        let mut found = in_whole_window.clone();
        let mut placed_example = None;
        if let Some(part) = rule.part {
            let window = scenes.learner.window;
            wanted.retain(|text| has_its_middle_in(text, part));
            found.retain(|text| has_its_middle_in(text, part) && !is_cut_off(text, window));
            placed_example = wanted.first().copied();
        }
        Texts {
            wanted,
            found,
            in_whole_window,
            placed_example,
        }
    }

    fn number_of_wrong_size(&self) -> Option<Difference> {
        let example = self.placed_example?;
        for text in &self.found {
            let is_off = (text.size - example.size).abs() > example.size * SIZE_TOLERANCE;
            if is_off && has_a_number(text) {
                return Some(size_and_place_difference(example, text));
            }
        }
        None
    }

    fn number_in_wrong_place(&self, example: &Shape) -> Option<Difference> {
        let words_in_right_place = words_of(&self.found);
        for text in &self.in_whole_window {
            if has_a_number(text) && !words_in_right_place.contains(&text.text) {
                return Some(size_and_place_difference(example, text));
            }
        }
        None
    }

    fn wanted_words(&self) -> Message {
        text_with_numbers(
            words_of(&self.wanted)
                .replace('\n', " ")
                .trim_end_matches('.'),
        )
    }

    fn what_happened(&self) -> Message {
        let is_all_elsewhere = self.found.is_empty() && !self.in_whole_window.is_empty();
        if self.placed_example.is_some() && is_all_elsewhere {
            message!("no text can be read in that place.")
        } else {
            what_the_window_says(&self.in_whole_window)
        }
    }
}

fn size_and_place_difference(wanted: &Shape, found: &Shape) -> Difference {
    Difference {
        expected: size_and_place(wanted),
        happened: size_and_place(found),
    }
}

fn size_and_place(text: &Shape) -> Message {
    message!(
        "the text has size {size}, and is in {place}.",
        size = rounded(text.size),
        place = box_name(text.rect)
    )
}

fn has_its_middle_in(text: &Shape, part: Rect) -> bool {
    part.contains(text.rect.center_x(), text.rect.center_y())
}

/// Does it go past the left, top or right edge?
fn is_cut_off(text: &Shape, window: Rect) -> bool {
    text.rect.x < 0.0 || text.rect.y < 0.0 || text.rect.right() > window.width
}

fn has_a_number(text: &Shape) -> bool {
    !numbers_in(&text.text).is_empty()
}

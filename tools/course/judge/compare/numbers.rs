//! Tells whether the learner's words show the same numbers as the solution's.

use crate::judge::scene::numbers_in;

/// `model` is the solution's text. Any words and any order will do, but a learner who uses the
/// word of one of its labels, such as `Lives:`, must put the right number beside it.
/// With `only`, no other number may be shown.
pub fn shows_numbers_of(model: &str, words: &str, only: bool) -> bool {
    let model = model.to_lowercase();
    let words = words.to_lowercase();

    let mut unused = numbers_in(&words);
    for wanted in numbers_in(&model) {
        let Some(index) = unused.iter().position(|number| *number == wanted) else {
            return false;
        };
        unused.remove(index);
    }
    if only && (!unused.is_empty() || says_nan(&words)) {
        return false;
    }

    for label in model.split_whitespace().filter(|word| word.ends_with(':')) {
        if let Some(wanted) = number_after_label(&model, label)
            && has_wrong_number_beside(&words, label.trim_end_matches(':'), wanted)
        {
            return false;
        }
    }
    true
}

/// Rust prints NaN for a sum such as 0.0 / 0.0. It stands where a number would.
fn says_nan(words: &str) -> bool {
    words
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| word == "nan")
}

fn number_after_label(model: &str, label: &str) -> Option<f64> {
    let (_, after) = model.split_once(label)?;
    numbers_in(after).first().copied()
}

/// True if `word` is used, and each time it has numbers beside it but not the wanted one.
fn has_wrong_number_beside(words: &str, word: &str, wanted: f64) -> bool {
    let pieces: Vec<&str> = words.split(word).collect();
    let is_used = pieces.len() > 1;
    is_used
        && pieces.windows(2).all(|sides| {
            let numbers = numbers_beside(sides[0], sides[1]);
            !numbers.is_empty() && !numbers.contains(&wanted)
        })
}

/// The numbers that a word may be about, from the text before it and the text after it.
fn numbers_beside(before: &str, after: &str) -> Vec<f64> {
    let mut numbers = Vec::new();

    // In "5 lives" the number comes first. In "5 lives: 12" it does not.
    let follows_a_digit = before
        .trim_end()
        .ends_with(|letter: char| letter.is_ascii_digit());
    if follows_a_digit
        && !after.starts_with(':')
        && let Some(number) = numbers_in(before).last()
    {
        numbers.push(*number);
    }

    // The dash of "lives-5" is no minus sign.
    if let Some(number) = numbers_in(after.trim_start_matches('-')).first() {
        numbers.push(*number);
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::shows_numbers_of;

    const MODEL: &str = "Lives: 5 Points: 12";

    #[test]
    fn numbers_may_stand_in_any_words_but_not_beside_the_wrong_label() {
        for right in [
            "Điểm: 12, mạng: 5",
            "生命5分数12",
            "You have 5 lives and 12 points. F1!",
            "POINTS 012 lives-5",
        ] {
            assert!(shows_numbers_of(MODEL, right, false), "{right}");
        }
        for wrong in [
            "Lives: 12 Points: 5",
            "Points 5 Lives 12",
            "Lives: -5 Points: 12",
            "512",
            "F5 12",
        ] {
            assert!(!shows_numbers_of(MODEL, wrong, false), "{wrong}");
        }
    }

    #[test]
    fn only_allows_no_other_number_and_no_nan() {
        assert!(shows_numbers_of(MODEL, "5 bananas, 12", true));
        for more in ["5 12 7", "5 12 NaN%"] {
            assert!(shows_numbers_of(MODEL, more, false), "{more}");
            assert!(!shows_numbers_of(MODEL, more, true), "{more}");
        }
    }
}

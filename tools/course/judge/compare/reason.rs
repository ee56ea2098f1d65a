//! Fills in the blanks of a check's `| reason`, from the solution's game.

use super::frames::{PlannedFrame, PlannedRule};
use crate::judge::answer::Answer;
use crate::judge::describe::{excerpt, rounded, text_with_numbers, with_full_stop};
use crate::model::exercise::check::Thing;
use arcade::internal::{Blank, Message, label};

/// The words are those of the exercise's file. Braces that name no blank stay as they are.
pub fn filled(planned: &PlannedRule, frame: &PlannedFrame, solution: &[Answer]) -> Message {
    let english = with_full_stop(planned.reason);
    let mut blanks = Vec::new();
    for after_brace in english.split('{').skip(1) {
        if let Some((name, _)) = after_brace.split_once('}')
            && let Some(value) = value_of_blank(name, planned, frame, solution)
        {
            blanks.push((name.to_owned().into(), value));
        }
    }
    Message::from_file(&english, blanks)
}

fn value_of_blank(
    name: &str,
    planned: &PlannedRule,
    frame: &PlannedFrame,
    solution: &[Answer],
) -> Option<Message> {
    if name == "keys" {
        return Some(held_keys(frame.held));
    }
    if name == "before"
        && let Thing::Value(watch) = &planned.rule.thing
    {
        let earlier = &solution[frame.number.saturating_sub(1)];
        return Some(shown(earlier.value(watch).unwrap_or_default()));
    }
    solution[frame.number].value(name).map(shown)
}

fn held_keys(keys: &[&str]) -> Message {
    match keys {
        [] => label!("no key is held"),
        [key] => label!("the player holds {key}", key),
        [others @ .., last] => label!(
            "the player holds {others} and {last}",
            others = others.join(", "),
            last
        ),
    }
}

fn shown(value: &str) -> Message {
    if let Ok(number) = value.parse() {
        rounded(number).to_message()
    } else if value.is_empty() {
        label!("empty")
    } else {
        text_with_numbers(&excerpt(value, ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::compare::frames;
    use crate::model::exercise::check;

    #[test]
    fn blanks_are_filled_and_their_numbers_can_be_left_out() {
        let check = "same x\n1 left up | it was {before}, {keys}, 3 {more} make {x}";
        let rounds = check::parse(0, check).unwrap();
        let plan = frames::plan(&rounds[0]);
        let solution = ["value\tx\t1.004", "value\tx\t4"].map(|line| Answer {
            lines: vec![line.to_owned()],
        });

        let reason = filled(&plan[1].rules[0], &plan[1], &solution);
        assert_eq!(
            reason.to_string(),
            "it was 1, the player holds left and up, 3 {more} make 4."
        );
        assert_eq!(
            reason.without_numbers().to_string(),
            "it was …, the player holds left and up, 3 {more} make …."
        );
    }
}

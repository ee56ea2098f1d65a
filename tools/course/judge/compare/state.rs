//! Compares watched values, saved values, sounds and music.

use super::both::{Both, Difference};
use crate::judge::answer::{Answer, plain_name};
use crate::judge::describe::{excerpt, rounded, text_with_numbers};
use crate::judge::player::TOLERANCE;
use crate::model::exercise::check::Rule;
use arcade::internal::{Message, counted, label, message};

pub fn compare_value(name: &str, rule: &Rule, answers: Both<&Answer>) -> Option<Difference> {
    let values = Both {
        solution: answers.solution.value(name)?,
        learner: answers.learner.value(name)?,
    };
    if agree(values, rule) {
        return None;
    }
    Some(difference(&Message::verbatim(name), values, rule))
}

pub fn compare_saved(name: &str, rule: &Rule, answers: Both<&Answer>) -> Option<Difference> {
    let saved = answers.map(|answer| saved_value(answer, name));
    let values = saved.map(String::as_str);
    if agree(values, rule) {
        return None;
    }
    let name = label!("the saved \"{name}\"", name);
    Some(difference(&name, values, rule))
}

/// Empty if nothing is saved under that name.
fn saved_value(answer: &Answer, name: &str) -> String {
    for mut fields in answer.all("saved") {
        if fields[0] == name {
            return fields.pop().unwrap_or_default();
        }
    }
    String::new()
}

fn agree(values: Both<&str>, rule: &Rule) -> bool {
    if values.solution == values.learner {
        return true;
    }
    let allowed = rule.within.unwrap_or(0.0) + TOLERANCE;
    match (
        values.solution.parse::<f64>(),
        values.learner.parse::<f64>(),
    ) {
        (Ok(wanted), Ok(found)) => (wanted - found).abs() <= allowed,
        _ => false,
    }
}

fn difference(name: &Message, values: Both<&str>, rule: &Rule) -> Difference {
    let is_rough = rule.within.is_some_and(|within| within > 0.0);
    let expected = if is_rough && let Ok(number) = values.solution.parse() {
        message!("{name} is about {value}.", name, value = rounded(number))
    } else {
        describe_value(name, &excerpt(values.solution, values.learner))
    };
    Difference {
        expected,
        happened: describe_value(name, &excerpt(values.learner, values.solution)),
    }
}

fn describe_value(name: &Message, value: &str) -> Message {
    if let Ok(number) = value.parse() {
        return message!("{name} is {value}.", name, value = rounded(number));
    }
    match value {
        "" => message!("{name} is empty.", name),
        "true" | "false" => message!("{name} is {value}.", name, value),
        // The quotes show where a text ends.
        _ => message!(
            "{name} is \"{text}\".",
            name,
            text = text_with_numbers(value)
        ),
    }
}

pub fn compare_sound(name: &str, answers: Both<&Answer>) -> Option<Difference> {
    let name = plain_name(name);
    let heard = answers.map(|answer| answer.heard("sound"));
    let times = heard.map(|sounds| sounds.iter().filter(|sound| **sound == name).count());

    // Where the solution plays a sound twice at once, once is enough.
    let is_missing = times.solution > 0 && times.learner == 0;
    let is_too_often = times.learner > times.solution;
    if !is_missing && !is_too_often {
        return None;
    }

    let expected = if times.solution == 0 {
        message!("the sound \"{name}\" is not played in this frame.", name)
    } else {
        message!("the sound \"{name}\" is played once.", name)
    };
    let happened = if is_too_often {
        counted!(
            "it was played {count} time.",
            "it was played {count} times.",
            count = times.learner
        )
    } else if let Some(other) = heard.learner.first() {
        message!("the sound \"{other}\" was played.", other)
    } else {
        message!("no sound was played.")
    };
    Some(Difference { expected, happened })
}

pub fn compare_music(answers: Both<&Answer>) -> Option<Difference> {
    let music = answers.map(|answer| answer.heard("music").pop());
    if music.solution == music.learner {
        return None;
    }
    Some(Difference {
        expected: describe_music(music.solution),
        happened: describe_music(music.learner),
    })
}

fn describe_music(name: Option<String>) -> Message {
    match name {
        Some(name) => message!("the music \"{name}\" plays.", name),
        None => message!("no music plays."),
    }
}

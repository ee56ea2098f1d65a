//! Compares watched values, sounds and music, and fills in the blanks of a reason.

use super::beat::Beat;
use crate::judge::answer::{Answer, plain_name};
use crate::judge::player::{TOLERANCE, rounded};
use crate::model::exercise::check::{Rule, Thing};

/// What was expected and what happened, if the games differ.
pub type Gap = Option<(String, String)>;

pub fn compare(rule: &Rule, wanted: &Answer, found: &Answer) -> Gap {
    match &rule.thing {
        Thing::Value(name) => value(name, rule.within, wanted.value(name)?, found.value(name)?),
        Thing::Saved(name) => {
            let [wanted, found] = [wanted, found].map(|answer| {
                let saved = answer.all("saved").find(|fields| fields[0] == *name);
                saved
                    .and_then(|mut fields| fields.pop())
                    .unwrap_or_default()
            });
            value(
                &format!("the saved \"{name}\""),
                rule.within,
                &wanted,
                &found,
            )
        }
        Thing::Sound(name) => sound(&plain_name(name), wanted, found),
        _ => {
            let [wanted, found] = [wanted, found].map(|answer| match answer.heard("music").pop() {
                Some(name) => format!("the music \"{name}\" plays"),
                None => "no music plays".to_owned(),
            });
            (wanted != found).then_some((wanted, found))
        }
    }
}

fn value(name: &str, within: Option<f64>, wanted: &str, found: &str) -> Gap {
    let is_near = match (wanted.parse::<f64>(), found.parse::<f64>()) {
        (Ok(wanted), Ok(found)) => (wanted - found).abs() <= within.unwrap_or(0.0) + TOLERANCE,
        _ => false,
    };
    if is_near || wanted == found {
        return None;
    }
    let expected = match within {
        Some(within) if within > 0.0 => format!("{name} is about {}", shown(wanted)),
        _ => format!("{name} is {}", shown(wanted)),
    };
    Some((expected, format!("{name} is {}", shown(found))))
}

fn shown(value: &str) -> String {
    match value.parse::<f64>() {
        Ok(number) => rounded(number).to_string(),
        Err(_) if value.is_empty() => "empty".to_owned(),
        Err(_) => value.to_owned(),
    }
}

/// Where the solution plays a sound twice at once, once is enough.
fn sound(name: &str, wanted: &Answer, found: &Answer) -> Gap {
    let heard = found.heard("sound");
    let times = |sounds: &[String]| sounds.iter().filter(|sound| *sound == name).count();
    let (most, times) = (times(&wanted.heard("sound")), times(&heard));
    let expected = match most {
        _ if (most.min(1)..=most).contains(&times) => return None,
        0 => format!("no sound \"{name}\" in this frame"),
        _ => format!("the sound \"{name}\", once"),
    };
    let happened = match (times, heard.first()) {
        (0, None) => "no sound was played".to_owned(),
        (0, Some(other)) => format!("\"{other}\" was played"),
        (1, _) => "it was played".to_owned(),
        _ => format!("it was played {times} times"),
    };
    Some((expected, happened))
}

/// Fills in `{keys}`, `{before}` and the name of any watch, from the solution's game.
pub fn filled(reason: &str, rule: &Rule, beat: &Beat, [before, now]: [&Answer; 2]) -> String {
    let keys = match beat.held {
        [] => "no key is held".to_owned(),
        keys => format!("the player holds {}", keys.join(" and ")),
    };
    let mut reason = reason.replace("{keys}", &keys);
    if let Thing::Value(name) = &rule.thing {
        reason = reason.replace("{before}", &shown(before.value(name).unwrap_or_default()));
    }
    for fields in now.all("value") {
        if let [name, value, ..] = &fields[..] {
            reason = reason.replace(&format!("{{{name}}}"), &shown(value));
        }
    }
    reason
}

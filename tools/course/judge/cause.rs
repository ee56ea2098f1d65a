//! Groups failures, so that a teacher sees what to teach again.

use super::describe::text_with_numbers;
use super::verdict::{Kind, Verdict};
use super::wording::headline;
use crate::compile::Refusal;

const MOST_LETTERS: usize = 300;

impl Verdict {
    /// A few words that all who made one mistake share. Frames and places differ from pupil to
    /// pupil, so they are left out. It is empty for a pass.
    pub fn cause(&self) -> String {
        let cause = match &self.kind {
            Kind::Passed => String::new(),
            Kind::NotCompiled(refusal) => cause_of_refusal(refusal),
            Kind::Wrong {
                expected, reason, ..
            } => {
                let mut cause = format!("Expected: {}", expected.without_numbers());
                if let Some(reason) = reason {
                    cause += &format!(" Reason: {}", reason.without_numbers());
                }
                cause
            }
            Kind::Panicked { message, .. } => {
                let message = text_with_numbers(message).without_numbers();
                format!("It panics: {message}")
            }
            Kind::Error { message } => {
                let first_line = message.lines().next().unwrap_or_default();
                format!("It stops: {first_line}")
            }
            other => headline(other).to_string(),
        };
        // Before a full stop, the sign for a number would look like a fault.
        let cause = cause.replace("….", "…");
        cause.chars().take(MOST_LETTERS).collect()
    }

    /// What went wrong for this one pupil, in a line, with its real numbers.
    pub fn summary(&self) -> String {
        let summary = match &self.kind {
            Kind::NotCompiled(Refusal::Errors(errors)) => {
                format!("It does not compile: {}", errors[0].english)
            }
            Kind::Wrong {
                expected,
                happened,
                reason,
            } => match reason {
                Some(reason) => format!("Expected: {expected} But: {happened} Reason: {reason}"),
                None => format!("Expected: {expected} But: {happened}"),
            },
            Kind::Panicked { message, .. } => format!("It panics: {message}"),
            _ => return self.cause(),
        };
        summary.chars().take(MOST_LETTERS).collect()
    }
}

fn cause_of_refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Errors(errors) => match &errors[0].tip {
            Some(tip) => format!("It does not compile. {}", tip.english),
            None => format!("It does not compile: {}", errors[0].english),
        },
        Refusal::NotUtf8 { .. } => "It does not compile. A file is not saved as UTF-8.".to_owned(),
        Refusal::TooSlow => "It takes too long to compile.".to_owned(),
        Refusal::TooBig => "It is too big to compile.".to_owned(),
        Refusal::NotAllowed(why) => format!("It is not allowed: {}", why.english),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::verdict::When;
    use arcade::internal::message;

    fn cause_in_frame(frame: u64, kind: Kind) -> String {
        Verdict::new(kind, When::Frame(frame)).cause()
    }

    #[test]
    fn one_mistake_has_one_cause_whatever_its_frame_and_numbers() {
        for frame in [3, 40] {
            let wrong = Kind::wrong_because(
                message!("player_2 is {value}.", value = -1.5 * frame as f64),
                message!("player_2 is {value}.", value = frame),
                message!("it was {before}, and goes 3 pixels.", before = frame),
            );
            assert_eq!(
                cause_in_frame(frame, wrong),
                "Expected: player_2 is … Reason: it was …, and goes 3 pixels."
            );

            let panic = Kind::Panicked {
                message: format!("the len is {frame}, and -{frame} is no u8"),
                place: format!("main.rs:{frame}:1"),
            };
            assert_eq!(
                cause_in_frame(frame, panic),
                "It panics: the len is …, and … is no u8"
            );
            assert_eq!(
                cause_in_frame(frame, Kind::Stuck),
                "Your game got stuck, and was stopped."
            );
        }
        assert_eq!(cause_in_frame(1, Kind::Passed), "");
    }
}

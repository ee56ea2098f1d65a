//! Words for a program that stopped answering.

use super::{Kind, Verdict};

const LOOP_ADVICE: &str = "Look for a `loop` or `while` that never ends. The library already calls \
    `update` and `draw` once in every frame, so each must do one frame's work and then return.";

/// `when` is "in frame 12", or the like.
pub fn stuck(when: &str) -> Verdict {
    Verdict::new(
        Kind::Stuck,
        format!("Your game got stuck {when}, and was stopped.\n{LOOP_ADVICE}"),
    )
}

/// Explains a program's end from what it wrote on standard error. `None` if that shows no fault.
pub fn explain(errors: &str, when: &str) -> Option<Verdict> {
    let (kind, message) = if let Some(start) = errors.rfind("The game panicked") {
        let report = errors[start..]
            .split("\nYour input is saved")
            .next()
            .unwrap_or_default();
        let advice = "A panic is Rust stopping the program because it cannot go on safely. \
            `where` gives the file and the line.";
        (Kind::Crashed, format!("{}\n{advice}", report.trim_end()))
    } else if errors.contains("memory allocation of") {
        let what = format!("Your game used up its memory {when}, and was stopped.");
        (
            Kind::Stuck,
            format!("{what} Does a list grow without end?\n{LOOP_ADVICE}"),
        )
    } else if errors.contains("overflowed its stack") {
        let advice = "Look for a function that calls itself without end, or a huge array.";
        (
            Kind::Crashed,
            format!("Your game overflowed its stack {when}.\n{advice}"),
        )
    } else if ["panicked at", "error", "Error", "Failed"]
        .iter()
        .any(|word| errors.contains(word))
    {
        // The line of the check's own input means nothing to a learner.
        let cause = errors
            .rsplit_once(" of standard input: ")
            .map_or(errors, |(_, cause)| cause);
        let lines: Vec<&str> = cause.trim().lines().collect();
        let last = lines[lines.len().saturating_sub(6)..].join("\n  ");
        (
            Kind::Crashed,
            format!("Your game stopped {when}. It said:\n  {last}"),
        )
    } else {
        return None;
    };
    Some(Verdict::new(kind, message))
}

pub fn not_a_game() -> Verdict {
    let message = "Your program ended without starting a game.\n\
        Its `main` must call `arcade::run::<YourGame>();`, with the name of your struct.";
    Verdict::new(Kind::NotAGame, message)
}

pub fn ended(when: &str) -> Verdict {
    let message = format!(
        "Your program ended {when}, while the check was still playing.\n\
         A game should keep running until the player closes it."
    );
    Verdict::new(Kind::Crashed, message)
}

//! Says why a served pupil's marks are not what the board counts.
//!
//! The board counts the checks that have passed. Marking plays the work as it is now.

use super::marks::{Mark, Pupil};

/// A sentence or two for each kind of difference. Unmarked work is the pupil's `problem` already.
pub fn reasons(pupil: &Pupil) -> Vec<String> {
    let mut never_checked = Vec::new();
    let mut failing_now = Vec::new();
    let mut gone = Vec::new();
    for answer in &pupil.answers {
        let name = answer.name.as_str();
        let is_counted = answer.record.passed;
        if answer.mark.is_pass() && !is_counted {
            never_checked.push(name);
        } else if answer.mark.is_failure() && is_counted {
            failing_now.push(name);
        } else if answer.mark == Mark::NotStarted && is_counted {
            gone.push(name);
        }
    }

    let mut reasons = Vec::new();
    if !never_checked.is_empty() {
        reasons.push(format!(
            "The marks count {}, but the board does not. The work is right, but no Check has \
             passed it yet.",
            never_checked.join(", ")
        ));
    }
    if !failing_now.is_empty() {
        reasons.push(format!(
            "The board counts {}, but the marks do not. The work passed once, and fails now. The \
             exercise, or a picture or sound that the work needs, may have changed since then.",
            failing_now.join(", ")
        ));
    }
    if !gone.is_empty() {
        reasons.push(format!(
            "The board counts {}, but the marks do not. The work that passed is not in their folder.",
            gone.join(", ")
        ));
    }
    reasons
}

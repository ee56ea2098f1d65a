//! Compares how two pictures are turned, faded, tinted, mirrored and cut, for `exactly`.

use super::both::Difference;
use crate::judge::describe::{color_name, text_with_numbers, whole};
use crate::judge::scene::{Pose, is_same_color};
use arcade::internal::{Message, message};

const DEGREES_TOLERANCE: f64 = 1.0;
const ALPHA_TOLERANCE: u8 = 3;

/// The first way in which they differ. Its `expected` follows a sentence that names the picture,
/// so it starts with a capital letter.
pub fn compare(wanted: &Pose, found: &Pose) -> Option<Difference> {
    let angle = (wanted.degrees - found.degrees).abs();
    if angle.min(360.0 - angle) > DEGREES_TOLERANCE {
        return Some(Difference {
            expected: message!(
                "It is turned by {degrees} degrees.",
                degrees = whole(wanted.degrees)
            ),
            happened: message!(
                "it is turned by {degrees} degrees.",
                degrees = whole(found.degrees)
            ),
        });
    }
    if wanted.tint.alpha.abs_diff(found.tint.alpha) > ALPHA_TOLERANCE {
        return Some(Difference {
            expected: message!("It has an alpha of {alpha}.", alpha = wanted.tint.alpha),
            happened: message!(
                "it is drawn with an alpha of {alpha}.",
                alpha = found.tint.alpha
            ),
        });
    }
    if !is_same_color(wanted.tint, found.tint) {
        return Some(Difference {
            expected: message!("Its tint is {color}.", color = color_name(wanted.tint)),
            happened: message!("its tint is {color}.", color = color_name(found.tint)),
        });
    }
    if wanted.mirrored != found.mirrored {
        return Some(mirror_difference(wanted));
    }
    if wanted.part != found.part {
        return Some(part_difference(wanted, found));
    }
    None
}

fn mirror_difference(wanted: &Pose) -> Difference {
    if wanted.mirrored {
        Difference {
            expected: message!("It is mirrored."),
            happened: message!("it is not mirrored."),
        }
    } else {
        Difference {
            expected: message!("It is not mirrored."),
            happened: message!("it is mirrored."),
        }
    }
}

fn part_difference(wanted: &Pose, found: &Pose) -> Difference {
    let expected = if wanted.part.is_empty() {
        message!("It is drawn whole.")
    } else {
        message!("It is cut to the part ({part}).", part = part_of(wanted))
    };
    let happened = if found.part.is_empty() {
        message!("it is drawn whole.")
    } else {
        message!("it is cut to the part ({part}).", part = part_of(found))
    };
    Difference { expected, happened }
}

fn part_of(pose: &Pose) -> Message {
    text_with_numbers(&pose.part.replace(' ', ", "))
}

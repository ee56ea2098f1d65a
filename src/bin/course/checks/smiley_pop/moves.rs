//! What every check of Pop does: draw smileys, find them, and aim at them.

use crate::check::Outcome;
use crate::check::player::Player;
use arcade::Rect;
use std::ops::RangeInclusive;

/// A smiley may go this far in a frame. Allowing for it lets an answer pop or add before or after
/// the smileys fly.
pub const ONE_MOVE: f64 = 6.0;

/// The keys that pop, and what a learner calls them.
pub const POP_KEYS: [(&str, &str); 2] = [("mouse-right", "the right button"), ("space", "Space")];

fn smileys(game: &mut Player) -> Outcome<Vec<Rect>> {
    Ok(game.look()?.pictures("smiley"))
}

pub fn expect_smileys(game: &mut Player, wanted: usize, because: &str) -> Outcome<Vec<Rect>> {
    let drawn = smileys(game)?;
    let expected = format!("the number of smileys in the window is {wanted}, because {because}");
    game.require(
        drawn.len() == wanted,
        expected,
        format!("it is {}", drawn.len()),
    )?;
    Ok(drawn)
}

pub fn newest(game: &Player) -> Outcome<Rect> {
    let ((x, y), size) = (game.pair("newest")?, game.number("newest_size")?);
    Ok(Rect::new(x, y, size, size))
}

/// Holds the left button for some frames.
pub fn draw_at(game: &mut Player, (x, y): (f64, f64), frames: u64) -> Outcome {
    game.point_at(x, y);
    game.press("mouse-left");
    game.wait(frames)?;
    game.release("mouse-left");
    Ok(())
}

/// Points at a place that is well inside a number of smileys, and well outside the others.
/// Returns the smileys, split into those under the pointer and the rest.
pub fn aim(game: &mut Player, wanted: RangeInclusive<usize>) -> Outcome<(Vec<Rect>, Vec<Rect>)> {
    for _ in 0..60 {
        let drawn = smileys(game)?;
        let under = |x, y, margin| {
            drawn
                .iter()
                .filter(|smiley| smiley.grow(margin).contains(x, y))
                .count()
        };
        let mut places =
            (0..100).flat_map(|x| (0..75).map(move |y| (8.0 * f64::from(x), 8.0 * f64::from(y))));
        let is_clear = |&(x, y): &(f64, f64)| {
            let count = under(x, y, ONE_MOVE);
            wanted.contains(&count) && count == under(x, y, -ONE_MOVE)
        };
        if let Some((x, y)) = places.find(is_clear) {
            game.point_at(x, y);
            return Ok(drawn.iter().partition(|smiley| smiley.contains(x, y)));
        }
        game.step()?;
    }
    Err(game.failure(
        "smileys of size 10 to 99 where the left button was held",
        "the check found none to pop",
    ))
}

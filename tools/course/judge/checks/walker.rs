//! The check of the walker that is made from almost nothing.

use super::own_picture::picture_at;
use crate::judge::player::Player;
use crate::judge::verdict::Outcome;
use arcade::internal::message;

const SPEED: f64 = 5.0;

/// One of the two ways in which the walker moves.
struct Axis {
    watch: &'static str,
    back_key: &'static str,
    forward_key: &'static str,
}

const ACROSS: Axis = Axis {
    watch: "x",
    back_key: "left",
    forward_key: "right",
};
const DOWN: Axis = Axis {
    watch: "y",
    back_key: "up",
    forward_key: "down",
};

/// Walks into all four edges and along them, into two corners, and with every pair of arrows.
pub fn walks(game: &mut Player) -> Outcome {
    let pause = 3 * game.seed;
    let route: [(&[&str], u64); 18] = [
        (&[], pause),
        (&["right"], 165),
        (&["down"], 125),
        (&["right", "down"], 3),
        (&["right", "up"], 3),
        (&["left", "down"], 6),
        (&["left", "up"], 10 + pause),
        (&[], pause),
        (&["left"], 165),
        (&["up"], 125),
        (&["left", "up"], 3),
        (&["left", "down"], 3),
        (&["right", "up"], 6),
        (&["right", "down"], 20),
        (&["left", "right"], 3),
        (&["up", "down"], 3),
        (&["right", "up"], 5),
        (&["left", "down"], 5),
    ];
    let window = game.window;
    let mut before = picture_at(game, "x", "y")?.outer_box;
    for (keys, frames) in route {
        for key in keys {
            game.press(key);
        }
        for _ in 0..frames {
            game.step()?;
            let now = picture_at(game, "x", "y")?.outer_box;
            expect_move(game, &ACROSS, keys, before.x, window.width - now.width)?;
            expect_move(game, &DOWN, keys, before.y, window.height - now.height)?;
            before = now;
        }
        for key in keys {
            game.release(key);
        }
    }
    Ok(())
}

/// The walker was at `before`, and may be anywhere from 0 to `furthest`.
fn expect_move(game: &Player, axis: &Axis, held: &[&str], before: f64, furthest: f64) -> Outcome {
    let wanted;
    let reason;
    let holds_both = held.contains(&axis.back_key) && held.contains(&axis.forward_key);
    if holds_both {
        wanted = before;
        reason = message!(
            "{key} and {other_key} are both held, and they cancel each other. Give each arrow its \
             own `if`, with no `else`.",
            key = axis.back_key,
            other_key = axis.forward_key
        );
    } else if held.contains(&axis.back_key) {
        wanted = before - SPEED;
        reason = message!("the {key} arrow is held.", key = axis.back_key);
    } else if held.contains(&axis.forward_key) {
        wanted = before + SPEED;
        reason = message!("the {key} arrow is held.", key = axis.forward_key);
    } else {
        wanted = before;
        reason = message!(
            "neither {key} nor {other_key} is held.",
            key = axis.back_key,
            other_key = axis.forward_key
        );
    }

    // At an edge, a part of a step and no step are both right.
    let reach = if holds_both { SPEED } else { 0.0 };
    let is_at_edge = wanted - reach < 0.0 || wanted + reach > furthest;
    let tolerance = if is_at_edge { SPEED + 0.5 } else { 0.5 };
    if (game.number(axis.watch)? - wanted).abs() <= tolerance {
        return Ok(());
    }
    game.expect(axis.watch, wanted, reason)
}

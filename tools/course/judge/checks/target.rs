//! The check of the target that is made from almost nothing.

use super::own_game::{Placed, picture_at};
use crate::judge::player::{Bot, Player, is_near};
use crate::judge::scene::{describe_words, numbers_in, words_of};
use crate::judge::verdict::Outcome;
use arcade::Rect;

pub const BOTS: &[Bot] = &[("blank_target", is_a_target)];

const TARGET: [&str; 2] = ["target_x", "target_y"];
const FEWEST_HITS: usize = 40;
/// Enough that a fair target, even one that keeps away from the edges, reaches all nine parts.
const MOST_HITS: usize = 300;
const PARTS: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "middle",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

fn is_a_target(game: &mut Player) -> Outcome {
    let (mut places, mut unseen) = (Vec::new(), PARTS.to_vec());
    while places.len() < FEWEST_HITS || !unseen.is_empty() {
        if places.len() == MOST_HITS {
            return Err(game.failure(
                "the target can land anywhere, with one random number for x and another for y",
                format!(
                    "in {MOST_HITS} jumps it never came to the {} part of the window",
                    unseen[0]
                ),
            ));
        }
        let target = hit(game, places.len())?;
        unseen.retain(|part| *part != part_of(target, game.window));
        places.push(target);
    }
    game.seed += 10;
    game.restart()?;
    for (number, place) in places.into_iter().enumerate() {
        if hit(game, number)? != place {
            return Ok(());
        }
    }
    Err(game.failure(
        "other places in another game, from `frame.random`",
        "two games had the same places",
    ))
}

fn part_of(target: Rect, window: Rect) -> &'static str {
    let third = |place: f64, room: f64| ((3.0 * place / room) as usize).min(2);
    let column = third(target.x, window.width - target.width);
    PARTS[3 * third(target.y, window.height - target.height) + column]
}

/// Misses the target, and then hits it. Gives the place that it jumps to.
fn hit(game: &mut Player, earlier: usize) -> Outcome<Rect> {
    let score = earlier as f64;
    let Placed {
        picture,
        room: target,
    } = picture_at(game, TARGET)?;
    let (near, inner) = (target.grow(4), picture.shrink(4));
    let (middle_x, middle_y) = (target.center_x(), target.center_y());
    let (x, y) = [
        (near.x, middle_y),
        (near.right(), middle_y),
        (middle_x, near.y),
        (middle_x, near.bottom()),
    ][earlier % 4];
    if game.window.contains(x, y) {
        game.point_at(x, y);
        game.tap("mouse-left")?;
        expect_nothing(game, target, score, "the click was just outside the target")?;
    }
    let (x, y) = [
        (middle_x, middle_y),
        (inner.x, middle_y),
        (middle_x, inner.bottom()),
    ][earlier % 3];
    game.point_at(x, y);
    game.step()?;
    expect_nothing(
        game,
        target,
        score,
        "the pointer is on the target, but there was no click",
    )?;

    game.press("mouse-left");
    game.step()?;
    game.expect("score", score + 1.0, "the target was clicked")?;
    game.require(
        !game.state.heard("sound").is_empty(),
        "a sound, because the target was clicked",
        "none was played",
    )?;
    let scene = game.look()?;
    game.require(
        numbers_in(&words_of(&scene.texts())).contains(&(score + 1.0)),
        format!("text that shows the score, {}", score + 1.0),
        describe_words(&scene.texts()),
    )?;
    let moved = picture_at(game, TARGET)?.room;

    game.point_at(moved.center_x(), moved.center_y());
    game.step()?;
    expect_nothing(
        game,
        moved,
        score + 1.0,
        "the button is still held from the last click",
    )?;
    game.release("mouse-left");
    Ok(moved)
}

fn expect_nothing(game: &mut Player, target: Rect, score: f64, because: &str) -> Outcome {
    game.expect("score", score, because)?;
    let now = picture_at(game, TARGET)?.room;
    let is_still = is_near(now.x, target.x) && is_near(now.y, target.y);
    game.require(
        is_still,
        format!("the target stays where it is, because {because}"),
        "it moved",
    )
}

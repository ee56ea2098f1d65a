//! The check of the target that is made from almost nothing.

use super::own_picture::{Placed, picture_at};
use crate::judge::player::{Player, is_near};
use crate::judge::scene::{numbers_in, what_the_window_says, words_of};
use crate::judge::verdict::Outcome;
use arcade::Rect;
use arcade::internal::{Message, label, message};

const FEWEST_HITS: usize = 40;
/// Enough that a fair target, even one that keeps away from the edges, reaches all nine parts.
const MOST_HITS: usize = 300;
/// How much wider one side's margin may be. A small target may use the numbers of a smiley.
const MARGIN_SLACK: f64 = 80.0;

pub fn jumps_when_clicked(game: &mut Player) -> Outcome {
    expect_score_shown(game, 0)?;
    let mut places = reach_every_part(game)?;
    reach_both_sides(game, &mut places)?;

    game.seed += 10;
    game.restart()?;
    for (score, place) in places.into_iter().enumerate() {
        if miss_and_hit(game, score)? != place {
            return Ok(());
        }
    }
    Err(game.failure(
        message!("each game has other places, from `frame.random`."),
        message!("two games had the same places."),
    ))
}

/// Hits the target until it has been all over the window. Gives the places that it jumped to.
fn reach_every_part(game: &mut Player) -> Outcome<Vec<Rect>> {
    let mut places = Vec::new();
    let mut unseen_parts: Vec<usize> = (0..9).collect();
    while places.len() < FEWEST_HITS || !unseen_parts.is_empty() {
        if places.len() == MOST_HITS {
            return Err(game.failure(
                message!(
                    "the target can land anywhere, with one random number for x and another for y."
                ),
                message!(
                    "in {jumps} jumps it never came to {part} of the window.",
                    jumps = MOST_HITS,
                    part = name_of_part(unseen_parts[0])
                ),
            ));
        }
        let place = miss_and_hit(game, places.len())?;
        unseen_parts.retain(|part| *part != part_of(place, game.window));
        places.push(place);
    }
    Ok(places)
}

/// Goes on until the target has been about as near to the right edge as to the left one.
fn reach_both_sides(game: &mut Player, places: &mut Vec<Rect>) -> Outcome {
    loop {
        let mut left = game.window.width;
        let mut right = game.window.width;
        for place in places.iter() {
            left = left.min(place.x);
            right = right.min(game.window.width - place.right());
        }
        if (left - right).abs() <= MARGIN_SLACK {
            return Ok(());
        }
        if places.len() >= MOST_HITS {
            return Err(game.failure_because(
                message!("the target comes as near to the right edge as to the left one."),
                message!(
                    "in {jumps} jumps it stayed {left} pixels from the left edge, and {right} \
                     from the right one.",
                    jumps = places.len(),
                    left = left.round(),
                    right = right.round()
                ),
                message!("the range of x comes from the window's width, and not from its height."),
            ));
        }
        places.push(miss_and_hit(game, places.len())?);
    }
}

/// The window has three rows of three parts, numbered from 0 at the top left.
fn part_of(target: Rect, window: Rect) -> usize {
    let third = |place: f64, room: f64| ((3.0 * place / room) as usize).min(2);
    let column = third(target.x, window.width - target.width);
    let row = third(target.y, window.height - target.height);
    3 * row + column
}

fn name_of_part(part: usize) -> Message {
    match part {
        0 => label!("the top left part"),
        1 => label!("the top middle part"),
        2 => label!("the top right part"),
        3 => label!("the middle left part"),
        4 => label!("the middle part"),
        5 => label!("the middle right part"),
        6 => label!("the bottom left part"),
        7 => label!("the bottom middle part"),
        _ => label!("the bottom right part"),
    }
}

fn find_target(game: &mut Player) -> Outcome<Placed> {
    picture_at(game, "target_x", "target_y")
}

/// Scores one point, and tries the ways that must not score. Gives the target's new place.
fn miss_and_hit(game: &mut Player, score: usize) -> Outcome<Rect> {
    let target = find_target(game)?;
    click_just_outside(game, target.outer_box, score)?;
    point_without_clicking(game, target, score)?;

    game.press("mouse-left");
    game.step()?;
    expect_hit(game, score + 1)?;

    let moved = find_target(game)?.outer_box;
    game.point_at(moved.center_x(), moved.center_y());
    game.step()?;
    let reason = message!("the button is still held from the last click.");
    expect_no_hit(game, moved, score + 1, reason)?;
    game.release("mouse-left");
    Ok(moved)
}

/// The score chooses the side, so that each has its turn.
fn click_just_outside(game: &mut Player, target: Rect, score: usize) -> Outcome {
    let outside = target.grow(4);
    let (x, y) = match score % 4 {
        0 => (outside.x, target.center_y()),
        1 => (outside.right(), target.center_y()),
        2 => (target.center_x(), outside.y),
        _ => (target.center_x(), outside.bottom()),
    };
    if !game.window.contains(x, y) {
        return Ok(());
    }
    game.point_at(x, y);
    game.tap("mouse-left")?;
    let reason = message!("the click was just outside the target.");
    expect_no_hit(game, target, score, reason)
}

/// It points at the middle, or just inside an edge or a corner.
fn point_without_clicking(game: &mut Player, target: Placed, score: usize) -> Outcome {
    let Placed { picture, outer_box } = target;
    let inside = picture.shrink(4);
    match score % 5 {
        0 => game.point_at(outer_box.center_x(), outer_box.center_y()),
        1 => game.point_at(inside.x, outer_box.center_y()),
        2 => game.point_at(outer_box.center_x(), inside.bottom()),
        3 => game.point_at(inside.right(), inside.y),
        _ => game.point_at(inside.x, inside.bottom()),
    }
    game.step()?;
    let reason = message!("the pointer is on the target, but there was no click.");
    expect_no_hit(game, outer_box, score, reason)
}

fn expect_hit(game: &mut Player, score: usize) -> Outcome {
    let reason = message!("the click was inside the target's box.");
    game.expect("score", score as f64, reason.clone())?;
    if game.state.heard("sound").is_empty() {
        return Err(game.failure_because(
            message!("a sound is played."),
            message!("no sound was played."),
            reason,
        ));
    }
    expect_score_shown(game, score)
}

fn expect_score_shown(game: &mut Player, score: usize) -> Outcome {
    let scene = game.look()?;
    let texts = scene.texts();
    game.require(
        numbers_in(&words_of(&texts)).contains(&(score as f64)),
        message!("the window shows the score, which is {score}.", score),
        what_the_window_says(&texts),
    )
}

fn expect_no_hit(game: &mut Player, target: Rect, score: usize, reason: Message) -> Outcome {
    game.expect("score", score as f64, reason.clone())?;
    if let Some(name) = game.state.heard("sound").pop() {
        return Err(game.failure_because(
            message!("no sound is played."),
            message!("the sound \"{name}\" was played.", name),
            reason,
        ));
    }
    let now = find_target(game)?.outer_box;
    if is_near(now.x, target.x) && is_near(now.y, target.y) {
        return Ok(());
    }
    Err(game.failure_because(
        message!("the target stays where it is."),
        message!("it moved."),
        reason,
    ))
}

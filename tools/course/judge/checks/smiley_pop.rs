//! The checks of Pop that must follow a random smiley, or accept any picture.

use crate::base::files;
use crate::judge::describe::box_name;
use crate::judge::player::{Pair, Player};
use crate::judge::scene::{is_same_box, is_wholly_inside};
use crate::judge::verdict::Outcome;
use arcade::Rect;
use arcade::internal::message;

const WINDOW: Rect = Rect::constant(0.0, 0.0, 800.0, 600.0);
const MIDDLE: Pair = Pair { x: 400.0, y: 300.0 };
const NEAR_CORNERS: [Pair; 4] = [
    Pair { x: 10.0, y: 10.0 },
    Pair { x: 790.0, y: 590.0 },
    Pair { x: 790.0, y: 10.0 },
    Pair { x: 10.0, y: 590.0 },
];

pub fn has_own_picture_and_sound(game: &mut Player) -> Outcome {
    click_at(game, MIDDLE)?;
    expect_own_picture(game)?;
    game.tap("mouse-right")?;
    expect_own_sound(game)?;

    let of_pop = game.state.heard("sound");
    game.step()?;
    game.tap("mouse-right")?;
    let of_miss = game.state.heard("sound");
    game.require(
        !of_pop.iter().all(|name| of_miss.contains(name)),
        message!("your sound is played only when a picture pops."),
        message!("a click on nothing played it too."),
    )
}

fn expect_own_picture(game: &mut Player) -> Outcome {
    let scene = game.look()?;
    let mut pictures = scene.all(&["picture"]);
    pictures.retain(|picture| picture.rect.grow(6).contains(MIDDLE.x, MIDDLE.y));
    // A background is there too, but it is bigger than any smiley.
    pictures.retain(|picture| picture.rect.width < WINDOW.width);

    let mut names = pictures.iter().map(|picture| &picture.text);
    let happened = if pictures.is_empty() {
        message!("no picture is drawn there.")
    } else if names.all(|name| is_own(game, name, "smiley")) {
        return Ok(());
    } else {
        message!("the smiley is still drawn there.")
    };
    let expected = message!("a picture of your choice is drawn where the left button was pressed.");
    Err(game.failure(expected, happened))
}

fn expect_own_sound(game: &Player) -> Outcome {
    let heard = game.state.heard("sound");
    let happened = if heard.is_empty() {
        message!("no sound was played.")
    } else if heard.iter().all(|name| is_own(game, name, "pop")) {
        return Ok(());
    } else {
        message!("the sound \"pop\" is still played.")
    };
    let expected = message!("a sound of your choice is played when a picture pops.");
    Err(game.failure(expected, happened))
}

/// The usual name will do if the learner has a file of that name, which replaces the built-in one.
fn is_own(game: &Player, name: &str, usual_name: &str) -> bool {
    let own_files = files::entries(&game.program.assets);
    let is_replaced = own_files
        .iter()
        .any(|file| files::stem(file).to_lowercase() == usual_name);
    name != usual_name || is_replaced
}

pub fn never_shivers(game: &mut Player) -> Outcome {
    for corner in NEAR_CORNERS.repeat(6) {
        click_at(game, corner)?;
        for _ in 0..8 {
            step_and_judge_newest(game)?;
        }
    }
    for corner in NEAR_CORNERS.repeat(3) {
        expect_new_smiley_near(game, corner)?;
    }
    for _ in 0..3 {
        expect_new_smiley_near(game, MIDDLE)?;
    }
    Ok(())
}

fn click_at(game: &mut Player, place: Pair) -> Outcome {
    game.point_at(place.x, place.y);
    game.tap("mouse-left")
}

fn newest_smiley(game: &Player) -> Outcome<Rect> {
    let corner = game.pair("newest")?;
    let size = game.number("newest_size")?;
    Ok(Rect::new(corner.x, corner.y, size, size))
}

fn expect_new_smiley_near(game: &mut Player, pointer: Pair) -> Outcome {
    click_at(game, pointer)?;
    let smiley = newest_smiley(game)?;
    let happened = message!("it is in {place}.", place = box_name(smiley));
    game.require(
        is_wholly_inside(smiley, WINDOW),
        message!("a new smiley is wholly inside the window."),
        happened.clone(),
    )?;

    let size = smiley.width;
    let x = (pointer.x - size / 2.0).min(WINDOW.width - size).max(0.0);
    let y = (pointer.y - size / 2.0).min(WINDOW.height - size).max(0.0);
    let nearest = Rect::new(x, y, size, size);
    if is_same_box(smiley, nearest, 1.0) {
        return Ok(());
    }
    Err(game.failure_because(
        message!("the new smiley is in {place}.", place = box_name(nearest)),
        happened,
        message!("a new smiley is as near to the pointer as it can be."),
    ))
}

fn step_and_judge_newest(game: &mut Player) -> Outcome {
    let before = newest_smiley(game)?;
    let speed = game.pair("newest_speed")?;
    game.step()?;
    judge_move(game, "x", before.x, speed.x, WINDOW.width - before.width)?;
    judge_move(game, "y", before.y, speed.y, WINDOW.height - before.height)
}

/// Along one axis, the smiley was at `before`, and its edges are at 0 and `furthest`.
fn judge_move(game: &Player, axis: &str, before: f64, speed: f64, furthest: f64) -> Outcome {
    let place_name = format!("newest_{axis}");
    let moved = before + speed;
    // An answer may put a smiley that has crossed an edge back on that edge.
    let kept_inside = moved.min(furthest).max(0.0);
    if game.number(&place_name)? != kept_inside {
        game.expect(&place_name, moved, message!("a smiley moves by its speed."))?;
    }

    let speed_name = format!("newest_speed_{axis}");
    let past_edge_ahead = if speed < 0.0 {
        -moved
    } else {
        moved - furthest
    };
    // A smiley that lands exactly on the edge may turn now, or in the next frame.
    if past_edge_ahead > 0.0 {
        let reason = message!("the smiley has crossed an edge, and must turn.");
        game.expect(&speed_name, -speed, reason)?;
    } else if past_edge_ahead < 0.0 {
        let reason = if moved <= 0.0 || moved >= furthest {
            message!("the smiley was already on its way back from the edge.")
        } else {
            message!("the smiley is not at an edge.")
        };
        game.expect(&speed_name, speed, reason)?;
    }
    Ok(())
}

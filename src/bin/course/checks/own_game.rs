//! The checks of the exercises that start from almost nothing.

use crate::check::player::{Player, is_near};
use crate::check::scene::describe_box;
use crate::check::{Check, Outcome};
use arcade::Rect;

pub const CHECKS: &[Check] = &[("blank_walker", walks), ("blank_target", is_a_target)];

/// A picture, and the box that it has been fitted into. Often the two are the same.
#[derive(Clone, Copy)]
struct Placed {
    picture: Rect,
    room: Rect,
}

/// The picture that has its corner at two watched values. All of it must be in the window.
fn picture_at(game: &mut Player, names: [&str; 2]) -> Outcome<Placed> {
    let (x, y) = (game.number(names[0])?, game.number(names[1])?);
    let scene = game.look()?;
    let boxes: Vec<Rect> = scene
        .all("picture")
        .iter()
        .map(|picture| picture.rect)
        .collect();
    let place = |&picture: &Rect| {
        let (left, top) = (picture.x - x, picture.y - y);
        let is_here = left.min(top).abs() <= 1.0
            && left <= picture.height / 2.0
            && top <= picture.width / 2.0;
        let room = Rect::new(x, y, picture.width + 2.0 * left, picture.height + 2.0 * top);
        is_here.then_some(Placed { picture, room })
    };
    // A background may have its corner there too.
    let smallest = boxes
        .iter()
        .filter_map(place)
        .min_by(|a, b| a.picture.width.total_cmp(&b.picture.width));
    let Some(found) = smallest else {
        let expected = format!(
            "a picture with its top-left corner at {}, which is ({x}, {y})",
            names.join(", ")
        );
        let happened = boxes
            .last()
            .map_or("no picture can be seen".to_owned(), |rect| {
                format!("the last picture drawn is {}", describe_box(*rect))
            });
        return Err(game.failure(expected, happened));
    };
    let (window, picture) = (game.window(), found.picture);
    let is_inside = picture.x.min(picture.y) >= 0.0
        && picture.right() <= window.width
        && picture.bottom() <= window.height;
    game.require(
        is_inside,
        "all of the picture is inside the window",
        format!("it is {}", describe_box(picture)),
    )?;
    Ok(found)
}

fn walks(game: &mut Player) -> Outcome {
    let pause = 3 * game.seed;
    let walk: [(&[&str], u64); 10] = [
        (&[], pause),
        (&["right"], 165),
        (&["down"], 125),
        (&["left", "up"], 10 + pause),
        (&[], pause),
        (&["left"], 165),
        (&["up"], 125),
        (&["right", "down"], 20),
        (&["right", "up"], 5),
        (&["left", "down"], 5),
    ];
    let mut before = picture_at(game, ["x", "y"])?.room;
    for (keys, frames) in walk {
        keys.iter().for_each(|key| game.press(key));
        for _ in 0..frames {
            game.step()?;
            let now = picture_at(game, ["x", "y"])?.room;
            let window = game.window();
            for (name, from, far, [back, forth]) in [
                ("x", before.x, window.width - now.width, ["left", "right"]),
                ("y", before.y, window.height - now.height, ["up", "down"]),
            ] {
                let (wanted, because) = match (keys.contains(&back), keys.contains(&forth)) {
                    (true, _) => (from - 5.0, format!("the {back} arrow is held")),
                    (_, true) => (from + 5.0, format!("the {forth} arrow is held")),
                    _ => (from, format!("neither {back} nor {forth} is held")),
                };
                // At an edge, a part of a step and no step are both right.
                let place = game.number(name)?;
                let is_stopped = !(0.0..=far).contains(&wanted) && (place - wanted).abs() <= 5.5;
                if !is_stopped && (place - wanted).abs() > 0.5 {
                    game.expect(name, wanted, because)?;
                }
            }
            before = now;
        }
        keys.iter().for_each(|key| game.release(key));
    }
    Ok(())
}

const TARGET: [&str; 2] = ["target_x", "target_y"];
const HITS: usize = 30;

fn is_a_target(game: &mut Player) -> Outcome {
    let places = hit_again_and_again(game)?;
    for (name, mut values) in TARGET.into_iter().zip([places.0.clone(), places.1.clone()]) {
        values.sort_by(f64::total_cmp);
        values.dedup();
        let expected = format!("{name} is random, with many values in {HITS} hits");
        game.require(
            values.len() > 3,
            expected,
            format!("it had {}", values.len()),
        )?;
    }
    game.seed += 10;
    game.restart()?;
    let is_random = hit_again_and_again(game)? != places;
    game.require(
        is_random,
        "other places in another game, from `frame.random`",
        "two games had the same places",
    )
}

/// Returns each x and each y that the target went to.
fn hit_again_and_again(game: &mut Player) -> Outcome<(Vec<f64>, Vec<f64>)> {
    let mut places = (Vec::new(), Vec::new());
    for hit in 0..HITS {
        let score = hit as f64;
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
        ][hit % 4];
        if game.window().contains(x, y) {
            game.point_at(x, y);
            game.tap("mouse-left")?;
            expect_nothing(game, target, score, "the click was just outside the target")?;
        }
        let (x, y) = [
            (middle_x, middle_y),
            (inner.x, middle_y),
            (middle_x, inner.bottom()),
        ][hit % 3];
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
            !game.sounds().is_empty(),
            "a sound, because the target was clicked",
            "none was played",
        )?;
        game.expect_numbers_shown(&[score + 1.0], &format!("the score, {}", score + 1.0))?;
        let moved = picture_at(game, TARGET)?.room;
        places.0.push(moved.x);
        places.1.push(moved.y);

        game.point_at(moved.center_x(), moved.center_y());
        game.step()?;
        expect_nothing(
            game,
            moved,
            score + 1.0,
            "the button is still held from the last click",
        )?;
        game.release("mouse-left");
    }
    Ok(places)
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

//! The check of a walker made from almost nothing, and how to find a picture of the learner's choice.

use crate::judge::player::{Bot, Player};
use crate::judge::scene::describe_box;
use crate::judge::verdict::Outcome;
use arcade::Rect;

pub const BOTS: &[Bot] = &[("blank_walker", walks)];

/// A picture, and the box that it has been fitted into. Often the two are the same.
#[derive(Clone, Copy)]
pub struct Placed {
    pub picture: Rect,
    pub room: Rect,
}

/// The picture that has its corner at two watched values. All of it must be in the window.
pub fn picture_at(game: &mut Player, names: [&str; 2]) -> Outcome<Placed> {
    let (x, y) = (game.number(names[0])?, game.number(names[1])?);
    let scene = game.look()?;
    let boxes: Vec<Rect> = scene
        .all(&["picture"])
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
    let (window, picture) = (game.window, found.picture);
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
            let window = game.window;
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

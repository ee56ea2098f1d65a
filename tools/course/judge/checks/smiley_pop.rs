//! The checks of Pop that must follow a random smiley, or accept any picture.

use crate::base::files;
use crate::judge::player::{Bot, Player};
use crate::judge::scene::{describe_box, is_same_box};
use crate::judge::verdict::Outcome;
use arcade::Rect;

pub const BOTS: &[Bot] = &[("pop_own", is_own), ("pop_bug_shiver", never_shivers)];

fn newest(game: &Player) -> Outcome<Rect> {
    let ((x, y), size) = (game.pair("newest")?, game.number("newest_size")?);
    Ok(Rect::new(x, y, size, size))
}

fn draw_at(game: &mut Player, (x, y): (f64, f64)) -> Outcome {
    game.point_at(x, y);
    game.tap("mouse-left")
}

fn is_own(game: &mut Player) -> Outcome {
    // A learner's own smiley.png takes the place of the built-in one.
    let own_files = files::entries(&game.program.assets);
    let is_new = |name: &str, old: &str| {
        name != old
            || own_files
                .iter()
                .any(|file| files::stem(file).to_lowercase() == old)
    };
    draw_at(game, (400.0, 300.0))?;
    let scene = game.look()?;
    let mut pictures = scene.all(&["picture"]);
    // A background is there too, but it is bigger than any smiley.
    pictures.retain(|it| it.rect.grow(6).contains(400, 300) && it.rect.width < 800.0);
    let happened = if pictures.is_empty() {
        "no picture is drawn there"
    } else {
        "it is still the smiley"
    };
    let has_own = pictures
        .last()
        .is_some_and(|picture| is_new(&picture.text, "smiley"));
    game.require(
        has_own,
        "a picture of your choice where the left button was pressed",
        happened,
    )?;
    game.tap("mouse-right")?;
    let heard = game.state.heard("sound");
    let happened = if heard.is_empty() {
        "no sound was played"
    } else {
        "it is still \"pop\""
    };
    game.require(
        heard.iter().any(|name| is_new(name, "pop")),
        "a sound of your choice when it pops",
        happened,
    )
}

fn never_shivers(game: &mut Player) -> Outcome {
    let corners = [(10.0, 10.0), (790.0, 590.0), (790.0, 10.0), (10.0, 590.0)];
    for corner in corners.repeat(6) {
        draw_at(game, corner)?;
        for _ in 0..8 {
            follow_newest(game)?;
        }
    }
    for (x, y) in [corners.repeat(3), vec![(400.0, 300.0); 3]].concat() {
        draw_at(game, (x, y))?;
        let square = newest(game)?;
        let is_inside = square.x >= 0.0
            && square.y >= 0.0
            && square.right() <= 800.0
            && square.bottom() <= 600.0;
        game.require(
            is_inside,
            "a new smiley is wholly inside the window",
            format!("it is {}", describe_box(square)),
        )?;
        let size = square.width;
        let corner = |pointer: f64, side: f64| (pointer - size / 2.0).min(side - size).max(0.0);
        let best = Rect::new(corner(x, 800.0), corner(y, 600.0), size, size);
        game.require(
            is_same_box(square, best, 1.0),
            format!(
                "a new smiley as near to the pointer as it can be: {}",
                describe_box(best)
            ),
            format!("it is {}", describe_box(square)),
        )?;
    }
    Ok(())
}

fn follow_newest(game: &mut Player) -> Outcome {
    let (before, speed) = (newest(game)?, game.pair("newest_speed")?);
    game.step()?;
    for (axis, place, speed, side) in [
        ("x", before.x, speed.0, 800.0),
        ("y", before.y, speed.1, 600.0),
    ] {
        let (moved, far) = (place + speed, side - before.width);
        if game.number(&format!("newest_{axis}"))? != moved.min(far).max(0.0) {
            game.expect(
                &format!("newest_{axis}"),
                moved,
                "a smiley moves by its speed",
            )?;
        }
        let past_edge = if speed < 0.0 { -moved } else { moved - far };
        let name = format!("newest_speed_{axis}");
        if past_edge < 0.0 {
            let because = if moved <= 0.0 || moved >= far {
                "the smiley was already on its way back from the edge"
            } else {
                "the smiley is not at an edge"
            };
            game.expect(&name, speed, because)?;
        } else if past_edge > 0.0 {
            game.expect(
                &name,
                -speed,
                "the smiley has crossed an edge, and must turn",
            )?;
        }
    }
    Ok(())
}

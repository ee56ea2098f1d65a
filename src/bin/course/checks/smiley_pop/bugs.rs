//! The checks of Pop's bug hunts.

use super::moves::{POP_KEYS, aim, draw_at, newest};
use super::pops;
use crate::check::Outcome;
use crate::check::player::Player;
use crate::check::scene::describe_box;

pub fn never_shivers(game: &mut Player) -> Outcome {
    let corners = [(10.0, 10.0), (790.0, 590.0), (790.0, 10.0), (10.0, 590.0)];
    for corner in corners.repeat(6) {
        draw_at(game, corner, 1)?;
        for _ in 0..8 {
            follow_newest(game)?;
        }
    }
    for corner in corners.repeat(3) {
        draw_at(game, corner, 1)?;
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

pub fn pops_while_drawing(game: &mut Player) -> Outcome {
    game.point_at(250.0 * game.seed as f64, 300.0);
    game.press("mouse-left");
    for (key, called) in POP_KEYS {
        game.wait(8)?;
        let (under, _) = aim(game, 1..=99)?;
        let (created, popped) = (game.number("created")?, game.number("popped")?);
        game.tap(key)?;
        // An answer that draws first pops the new smiley too.
        let least = popped + under.len() as f64;
        if game.number("popped")? != least + 1.0 {
            game.expect(
                "popped",
                least,
                format!(
                    "{called} was pressed with {} under the pointer",
                    under.len()
                ),
            )?;
        }
        game.expect("created", created + 1.0, "the left button is still held")?;
    }
    game.restart()?;
    pops(game, |_, _| Ok(()))
}

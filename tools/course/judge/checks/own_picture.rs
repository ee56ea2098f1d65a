//! Finds a picture of the learner's choice, whose name and size the check does not know.

use crate::judge::describe::{box_name, rounded};
use crate::judge::player::{Pair, Player};
use crate::judge::scene::{boxes_of, is_wholly_inside};
use crate::judge::verdict::Outcome;
use arcade::Rect;
use arcade::internal::message;

/// A picture, and the box that it has been fitted into. Often the two are the same.
#[derive(Clone, Copy)]
pub struct Placed {
    pub picture: Rect,
    pub outer_box: Rect,
}

/// The picture that has its corner at two watched values. All of it must be in the window.
pub fn picture_at(game: &mut Player, x_name: &str, y_name: &str) -> Outcome<Placed> {
    let corner = Pair {
        x: game.number(x_name)?,
        y: game.number(y_name)?,
    };
    let pictures = boxes_of(&game.look()?.all(&["picture"]));

    // A background may have its corner there too.
    let smallest = pictures
        .iter()
        .filter_map(|picture| placed_at(*picture, corner))
        .min_by(|a, b| a.picture.width.total_cmp(&b.picture.width));
    let Some(found) = smallest else {
        let expected = message!(
            "a picture has its top-left corner at ({x_name}, {y_name}), which is ({x}, {y}).",
            x_name,
            y_name,
            x = rounded(corner.x),
            y = rounded(corner.y)
        );
        let happened = match pictures.last() {
            Some(last) => message!(
                "the last picture is drawn in {place}.",
                place = box_name(*last)
            ),
            None => message!("no picture can be seen."),
        };
        return Err(game.failure(expected, happened));
    };

    if !is_wholly_inside(found.picture, game.window) {
        return Err(game.failure(
            message!("all of the picture is inside the window."),
            message!("it is drawn in {place}.", place = box_name(found.picture)),
        ));
    }
    Ok(found)
}

/// A fitted picture touches the left or the top of its box, and is centred the other way.
fn placed_at(picture: Rect, corner: Pair) -> Option<Placed> {
    let left_margin = picture.x - corner.x;
    let top_margin = picture.y - corner.y;
    let touches_a_side = left_margin.min(top_margin).abs() <= 1.0;
    let has_small_margins =
        left_margin <= picture.height / 2.0 && top_margin <= picture.width / 2.0;
    if !touches_a_side || !has_small_margins {
        return None;
    }
    let width = picture.width + 2.0 * left_margin;
    let height = picture.height + 2.0 * top_margin;
    let outer_box = Rect::new(corner.x, corner.y, width, height);
    Some(Placed { picture, outer_box })
}

use crate::common::Trace;
use crate::common::picture::{BLACK, Picture};
use crate::common::player::{Player, assert_identity};

/// Where the smiley is after a frame: it goes to and fro between 0 and the far wall.
pub fn place_at(frame: i32) -> (i32, i32) {
    let fold = |far: i32| far - (5 * frame % (2 * far) - far).abs();
    (fold(700), fold(500))
}

#[track_caller]
pub fn assert_only_a_smiley_at(picture: &Picture, (x, y): (i32, i32)) {
    assert!(picture.shows("smiley.bmp", x, y), "no smiley at {x}, {y}");
    let (left, top, width, height) = picture
        .bounds(picture.whole(), |pixel| pixel != BLACK)
        .unwrap();
    assert!(left >= x && top >= y && left + width <= x + 100 && top + height <= y + 100);
    assert_eq!(picture.at(x, y), BLACK, "the corner is see-through");
}

#[test]
fn has_its_size_and_columns() {
    assert_identity(
        "smiley_bounce",
        "Smiley Bounce",
        (800, 600),
        "ball_x,ball_y",
    );
}

#[test]
fn moves_five_pixels_a_frame_and_turns_at_all_four_walls() {
    let trace = Trace::of("smiley_bounce", "end 1500", &[]);
    for frame in 1..=1500 {
        let place = ["ball_x", "ball_y"].map(|name| trace.number(frame, name) as i32);
        assert_eq!(place_at(frame as i32), place.into(), "frame {frame}");
    }
}

#[test]
fn draws_one_smiley_on_black_and_leaves_no_trail() {
    let mut player = Player::start("smiley_bounce", 0);
    assert_eq!(Picture::asset("smiley.bmp").size, (100, 100));
    for frame in [0, 30, 140] {
        assert_only_a_smiley_at(&player.step_to(frame).screenshot(), place_at(frame as i32));
    }
}

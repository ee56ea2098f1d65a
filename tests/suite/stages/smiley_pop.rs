use crate::common::picture::{Area, BLACK};
use crate::common::player::{Player, assert_identity};
use crate::common::{Trace, checkout};
use std::collections::BTreeSet;

const GAME: &str = "smiley_pop";
const NEWEST: [&str; 5] = [
    "newest_x",
    "newest_y",
    "newest_size",
    "newest_speed_x",
    "newest_speed_y",
];

fn newest(trace: &Trace, frame: usize) -> [i32; 5] {
    NEWEST.map(|name| trace.number(frame, name) as i32)
}

fn square(player: &Player) -> Area {
    let (x, y) = player.place("newest");
    let size = player.number("newest_size");
    (x, y, size, size)
}

fn counters(player: &Player) -> (i32, i32) {
    (player.number("created"), player.number("popped"))
}

fn with_one_smiley(flags: &[&str]) -> Player {
    let mut player = Player::with_flags(GAME, &[&["--seed", "1"], flags].concat());
    player.point_at(400, 300).tap("mouse-left").step(1);
    player
}

#[test]
fn has_its_title_size_and_columns() {
    assert_identity(
        GAME,
        "Pop a Smiley",
        (800, 600),
        &format!("created,popped,{}", NEWEST.join(",")),
    );
}

#[test]
fn a_held_button_makes_a_smiley_a_frame_with_every_size_and_speed() {
    let trace = Trace::of(
        GAME,
        "1 mouse 400 300\n1 press mouse-left\n2001 release mouse-left",
        &[],
    );
    assert_eq!(trace.cell(2001, "created"), "2000");
    let mut sizes = BTreeSet::new();
    let mut speeds_x = BTreeSet::new();
    let mut speeds_y = BTreeSet::new();
    for frame in 1..=2000 {
        let [x, y, size, speed_x, speed_y] = newest(&trace, frame);
        assert_eq!((x, y), (400 - size / 2, 300 - size / 2));
        sizes.insert(size);
        speeds_x.insert(speed_x);
        speeds_y.insert(speed_y);
    }
    assert_eq!(sizes, (10..=99).collect());
    assert_eq!(speeds_x, (-5..=5).collect());
    assert_eq!(speeds_y, (-5..=5).collect());
}

#[test]
fn a_click_that_is_over_within_a_frame_makes_one_smiley() {
    assert_eq!(counters(with_one_smiley(&[]).step(5)), (1, 0));
}

#[test]
fn a_pop_needs_the_pointer_in_the_square_before_the_smiley_moves() {
    let (x, y, size, _) = square(&with_one_smiley(&[]));
    let inside = [(x, y), (x + size - 1, y + size - 1)].map(|place| (place, 1));
    let outside = [(x - 1, y), (x, y - 1), (x + size, y), (x, y + size)].map(|place| (place, 0));
    for key in ["mouse-right", "space"] {
        for ((x, y), popped) in inside.into_iter().chain(outside) {
            let mut player = with_one_smiley(&[]);
            assert_eq!(
                counters(player.point_at(x, y).tap(key).step(1)),
                (1, popped),
                "{x}, {y}"
            );
            assert_eq!(player.0.sounds.len(), popped as usize);
            assert_eq!(
                NEWEST.map(|name| player.cell(name).is_empty()),
                [popped == 1; 5]
            );
        }
    }
}

#[test]
fn one_press_pops_all_under_the_pointer_with_one_sound() {
    let mut player = with_one_smiley(&[]);
    let survivor = player.number("newest_size");
    player
        .point_at(100, 100)
        .tap("mouse-left")
        .step(1)
        .tap("mouse-left")
        .step(1);
    assert_eq!(counters(player.send("press space").step(1)), (3, 2));
    assert_eq!(player.0.sounds, [(4, "pop".to_owned())]);
    assert_eq!(player.number("newest_size"), survivor);
    // Space is still held.
    assert_eq!(counters(player.tap("mouse-left").step(3)), (4, 2));
}

#[test]
fn the_text_counts_and_gives_a_percentage_once_there_is_one() {
    let mut player = Player::start(GAME, 1);
    assert_eq!(
        player.text("Bubbles").text,
        "Bubbles created: 0 - Bubbles popped: 0"
    );
    player.screenshot().assert_has_headline();
    player
        .point_at(600, 400)
        .hold("mouse-left", 2)
        .point_at(100, 300)
        .tap("mouse-left")
        .step(1);
    let text = player.tap("space").step(1).text("Bubbles");
    assert_eq!(
        text.text,
        "Bubbles created: 3 - Bubbles popped: 1 - Percent: 33.3%"
    );
    assert_eq!((text.size, text.rect.y), (24.0, 10.0));
}

#[test]
fn the_text_fits_in_the_window_with_a_thousand_smileys() {
    let mut player = Player::with_flags(GAME, &["--seed", "1", "--sprites", "1000"]);
    for x in 0..40 {
        player.point_at(x * 20, 300).tap("space").step(1);
    }
    let text = player.text("Bubbles");
    assert!(player.number("popped") >= 100);
    assert!(text.rect.x >= 0.0 && text.rect.right() <= 800.0, "{text:?}");
}

#[test]
fn sprites_places_smileys_all_over_the_window_before_frame_1() {
    let mut player = Player::with_flags(GAME, &["--seed", "1", "--sprites", "300"]);
    assert_eq!(counters(&player), (300, 0));
    let picture = player.screenshot();
    for (x, y) in [(0, 60), (600, 60), (0, 450), (600, 450)] {
        assert!(!picture.is_filled((x, y, 200, 150), BLACK));
    }
}

#[test]
fn a_picture_is_fitted_into_the_square_with_a_clear_background() {
    let jet = checkout("assets/pictures/jet.png");
    let images = ["smiley", "jet", "asteroid", jet.to_str().unwrap()];
    let middles = images.map(|image| {
        let mut player = with_one_smiley(&["--image", image, "--sound", "explosion"]);
        let (x, y, size, _) = square(&player);
        let picture = player.screenshot();
        let (left, top, width, height) = picture
            .bounds((0, 60, 800, 540), |pixel| pixel != BLACK)
            .unwrap();
        assert!(left >= x && top >= y && left + width <= x + size && top + height <= y + size);
        assert!(width.max(height) * 10 >= size * 8, "{image} is too small");
        assert_eq!(picture.at(x, y), BLACK);
        picture.at(400, 300)
    });
    assert_eq!(BTreeSet::from(middles).len(), 3);
    assert_eq!(
        middles[1], middles[3],
        "a file is drawn as its built-in twin is"
    );
}

/// A smiley's way in one direction, worked out apart from the game.
struct Axis {
    place: i32,
    speed: i32,
    far: i32,
}

impl Axis {
    fn fly(&mut self) {
        self.place += self.speed;
        if self.place <= 0 {
            self.speed = self.speed.abs();
        } else if self.place > self.far {
            self.speed = -self.speed.abs();
        }
    }
}

#[test]
fn mend_a_smiley_made_in_a_corner_starts_inside_and_flies_free() {
    const LIFE: usize = 200;
    let corners = [
        (10, 10),
        (790, 10),
        (10, 590),
        (790, 590),
        (0, 0),
        (799, 599),
    ]
    .repeat(8);
    let clicks = corners.iter().zip((1..).step_by(LIFE));
    let mut replay = String::new();
    for ((x, y), frame) in clicks.clone() {
        replay += &format!("{frame} mouse {x} {y}\n");
        replay += &format!("{frame} press mouse-left\n{frame} release mouse-left\n");
    }
    let trace = Trace::of(
        GAME,
        &replay,
        &["--frames", &(corners.len() * LIFE).to_string()],
    );
    for ((pointer_x, pointer_y), born) in clicks {
        let [x, y, size, speed_x, speed_y] = newest(&trace, born);
        assert_eq!(x, (pointer_x - size / 2).clamp(0, 800 - size));
        assert_eq!(y, (pointer_y - size / 2).clamp(0, 600 - size));
        let mut across = Axis {
            place: x,
            speed: speed_x,
            far: 800 - size,
        };
        let mut down = Axis {
            place: y,
            speed: speed_y,
            far: 600 - size,
        };
        for frame in born + 1..born + LIFE {
            across.fly();
            down.fly();
            assert_eq!(
                newest(&trace, frame),
                [across.place, down.place, size, across.speed, down.speed],
                "frame {frame}"
            );
        }
    }
}

#[test]
fn mend_popping_works_while_drawing_and_does_not_stop_it() {
    let mut player = Player::start(GAME, 1);
    player.point_at(400, 300).send("press mouse-left").step(1);
    assert_eq!(counters(player.tap("mouse-right").step(1)), (2, 1));
    assert_eq!(counters(player.step(3)), (5, 1));
}

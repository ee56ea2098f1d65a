use crate::common::picture::Picture;
use crate::common::player::{Player, assert_identity};

const MAP: &str = "\
##############
#............#
#.P......K...#
#............#
#....##......D
#....##......#
##.#######.###
#............#
#...S....H...#
##############";
const KEY: (i32, i32, i32, i32) = (440, 104, 32, 32);
const DOOR: (i32, i32, i32, i32) = (624, 192, 48, 48);

fn start() -> Player {
    Player::start("keep", 0)
}

/// In the door's row, with 14 px between him and the door.
fn near_the_door_with_the_key() -> Player {
    let mut player = start();
    player.hold("right", 158).hold("down", 32);
    assert_eq!(player.place("knight"), (578, 200));
    player
}

#[test]
fn has_its_title_size_and_columns() {
    assert_identity(
        "keep",
        "Rune Keep",
        (672, 480),
        "knight_x,knight_y,has_key,door_open",
    );
}

#[test]
fn held_keys_move_him_three_pixels_and_right_and_down_win() {
    for [left, right, up, down] in [["left", "right", "up", "down"], ["a", "d", "w", "s"]] {
        let cases: [(&[&str], _); 7] = [
            (&[], (0, 0)),
            (&[left], (-6, 0)),
            (&[right], (6, 0)),
            (&[up], (0, -6)),
            (&[down], (0, 6)),
            (&[left, down], (-6, 6)),
            (&[right, left, down, up], (6, 6)),
        ];
        for (keys, (x, y)) in cases {
            let mut player = start();
            for key in keys {
                player.send(&format!("press {key}"));
            }
            assert_eq!(
                player.step(2).place("knight"),
                (104 + x, 104 + y),
                "{keys:?}"
            );
        }
    }
}

#[test]
fn he_stops_flush_against_walls_and_slides_along_them() {
    let mut player = start();
    assert_eq!(player.hold("left", 30).place("knight"), (48, 104));
    assert_eq!(player.hold("down", 90).place("knight"), (48, 256));
    assert_eq!(player.hold("right", 90).place("knight"), (208, 256));
    assert_eq!(player.hold("up", 90).place("knight"), (208, 48));
    assert_eq!(
        player.send("press up").hold("right", 10).place("knight"),
        (238, 48)
    );
}

#[test]
fn he_fits_through_the_gap_and_the_letters_s_and_h_are_floor() {
    let mut player = start();
    assert_eq!(player.hold("down", 120).place("knight"), (104, 400));
    assert_eq!(player.hold("right", 200).place("knight"), (592, 400));
}

#[test]
fn touching_the_key_is_not_enough_but_overlapping_it_is() {
    let mut player = start();
    player.hold("left", 30).hold("right", 120);
    assert_eq!(
        (player.number("knight_x"), player.is("has_key")),
        (408, false)
    );
    assert!(player.hold("right", 1).is("has_key"));
    assert!(player.hold("left", 50).is("has_key"));
}

#[test]
fn without_the_key_the_door_blocks() {
    let mut player = start();
    player
        .hold("down", 16)
        .hold("right", 100)
        .hold("down", 16)
        .hold("right", 100);
    assert_eq!(player.place("knight"), (592, 200));
    assert!(!player.is("has_key") && !player.is("door_open"));
}

#[test]
fn the_key_opens_the_door_from_under_four_pixels_and_the_window_holds_him() {
    let mut player = near_the_door_with_the_key();
    assert!(!player.hold("right", 3).is("door_open"), "5 px away");
    assert!(player.hold("right", 1).is("door_open"), "2 px away");
    assert_eq!(player.hold("right", 50).place("knight"), (640, 200));
    assert!(player.hold("left", 50).is("door_open"));

    let mut player = start();
    player.hold("left", 30).hold("right", 180).hold("down", 32);
    assert_eq!(
        (player.place("knight"), player.is("door_open")),
        ((588, 200), false)
    );
}

#[test]
fn draws_the_room_from_the_map() {
    let picture = start().screenshot();
    for (row, y) in MAP.lines().zip((0..).step_by(48)) {
        for (tile, x) in row.chars().zip((0..).step_by(48)) {
            let (file, area) = match tile {
                '#' => ("wall.png", (x, y, 48, 48)),
                'D' => ("door.png", DOOR),
                'K' => ("key.png", KEY),
                'P' => ("knight.png", (x + 8, y + 8, 32, 32)),
                _ => ("floor.png", (x, y, 48, 48)),
            };
            assert!(picture.shows_centered(file, area), "no {file} at {x}, {y}");
        }
    }
}

#[test]
fn a_taken_key_moves_to_the_top_and_an_open_door_is_gone() {
    let is_floor = |picture: &Picture, x, y| picture.shows("floor.png", x, y);
    assert!(!start().screenshot().shows("key.png", 136, 6));
    let mut player = near_the_door_with_the_key();
    let picture = player.screenshot();
    assert!(picture.shows("key.png", 136, 6) && is_floor(&picture, 432, 96));
    assert!(picture.shows_centered("door.png", DOOR));
    let picture = player.hold("right", 4).hold("left", 10).screenshot();
    assert!(is_floor(&picture, 624, 192));
    assert!(picture.shows_centered("knight.png", (560, 200, 32, 32)));
}

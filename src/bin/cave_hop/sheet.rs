//! The sprite sheet: many small pictures in one file. A map uses the same numbers.

use arcade::{Rect, Screen};

/// The width and height of a sprite, and of a tile of the cave.
pub const TILE: f64 = 16.0;
const COLUMNS: i32 = 8;

pub const AIR: i32 = -1;
pub const ROCK: i32 = 0;
pub const SPIKES: i32 = 1;
pub const GEM: i32 = 2;
pub const MUSHROOM: i32 = 3;
pub const LAMP: i32 = 4;
pub const DOOR: i32 = 5;
pub const RABBIT: i32 = 6;
pub const BAT: i32 = 7;
/// The tiles from 8 to here are only for looks.
pub const LAST_TILE: i32 = 12;

pub const SHINING_GEM: i32 = 13;
pub const LIT_LAMP: i32 = 14;
pub const FLAPPING_BAT: i32 = 15;
pub const RISING_RABBIT: i32 = 20;
pub const FALLING_RABBIT: i32 = 21;
pub const HURT_RABBIT: i32 = 22;
pub const CLOCK: i32 = 23;

// Each of these is the first of four sprites that are shown in turn.
pub const RUNNING_RABBIT: i32 = 16;
pub const DUST: i32 = 24;
pub const GLITTER: i32 = 28;

/// The first of 16 rocks, with edges on different sides.
pub const EDGED_ROCK: i32 = 32;

/// May this number stand in a map?
pub fn is_tile(number: i32) -> bool {
    (AIR..=LAST_TILE).contains(&number)
}

/// Where a sprite is in the sheet. They are counted as you read: along a row, and then down.
fn part(sprite: i32) -> Rect {
    let column = f64::from(sprite % COLUMNS);
    let row = f64::from(sprite / COLUMNS);
    Rect::new(column * TILE, row * TILE, TILE, TILE)
}

pub fn draw(sprite: i32, x: f64, y: f64, screen: &mut Screen) {
    screen.picture_part("cave_sheet", part(sprite), Rect::new(x, y, TILE, TILE));
}

pub fn draw_logo(x: f64, y: f64, screen: &mut Screen) {
    let part = Rect::new(0, 128, 128, 32);
    screen.picture_part("cave_sheet", part, Rect::new(x, y, 128, 32));
}

/// How far it is from one letter to the next.
pub const LETTER_WIDTH: f64 = 6.0;

/// The sheet has digits and English capitals too, in the order of their codes.
pub fn write(text: &str, left: f64, y: f64, screen: &mut Screen) {
    let mut x = left;
    for letter in text.chars() {
        screen.picture_part("cave_sheet", letter_part(letter), Rect::new(x, y, 8, 8));
        x += LETTER_WIDTH;
    }
}

/// The letters are 8 pixels square, 16 in a row. The first is the space, at y = 96.
fn letter_part(letter: char) -> Rect {
    let number = letter as i32 - ' ' as i32;
    let column = number % 16;
    let row = number / 16;
    Rect::new(column * 8, 96 + row * 8, 8, 8)
}

//! How the keep looks. Nothing in here can change it.

use crate::grid::Heading;
use crate::knight::{Knight, MOST_HEARTS, SAFE_FRAMES};
use crate::monster::{Kind, Monster};
use crate::room::Room;
use crate::{Keep, LEAVING_FRAMES, State};
use arcade::{Color, Game, Rect, Screen};

/// The hearts have a bar of their own below the room, so that they hide no tile.
pub const BAR_HEIGHT: i32 = 44;
const BAR_Y: i32 = Keep::HEIGHT - BAR_HEIGHT;
const MIDDLE: i32 = Keep::WIDTH / 2;
const NIGHT: Color = Color::rgb(20, 16, 36);
const GOLD: Color = Color::rgb(255, 210, 80);

pub fn draw(game: &Keep, screen: &mut Screen) {
    draw_room(&game.room, screen);
    draw_status(game, screen);
    match game.state {
        State::Title => draw_title(game.state_age, screen),
        State::Playing => {}
        State::Paused => draw_sign("Paused", "Press Enter to go on", screen),
        State::Leaving => cover(NIGHT, 255 * game.state_age / LEAVING_FRAMES, screen),
        State::Lost => draw_sign("Ouch!", "Try this room again", screen),
        State::Won => draw_ending(game, screen),
    }
}

/// True for `frames` frames, then false for as many, and so on.
fn blink(clock: i32, frames: i32) -> bool {
    clock / frames % 2 == 0
}

/// A box that floats gently up and down.
fn bobbing(mut rect: Rect, clock: i32) -> Rect {
    rect.y += 3.0 * (f64::from(clock) / 12.0).sin();
    rect
}

/// Tints the whole picture. A `strength` of 255 hides it.
fn cover(color: Color, strength: i32, screen: &mut Screen) {
    let all = Rect::new(0, 0, Keep::WIDTH, Keep::HEIGHT);
    screen.rect(all, color.with_alpha(strength.clamp(0, 255) as u8));
}

fn draw_room(room: &Room, screen: &mut Screen) {
    for cell in &room.level.floor {
        screen.picture_centered("floor", cell.square());
    }
    for cell in &room.level.walls {
        screen.picture_centered("wall", cell.square());
    }
    let door = if room.door_open { "door_open" } else { "door" };
    screen.picture_centered(door, room.level.door.square());

    if !room.has_key {
        screen.picture_centered("key", bobbing(room.level.key.body(), room.age));
    }
    for &potion in &room.potions {
        screen.picture_centered("potion", potion);
    }
    for monster in &room.monsters {
        draw_monster(monster, room.age, screen);
    }
    draw_knight(&room.knight, room.age, screen);
    for puff in &room.puffs {
        screen.picture_centered(puff.picture, puff.rect);
    }
}

fn draw_monster(monster: &Monster, clock: i32, screen: &mut Screen) {
    let picture = match monster.kind {
        Kind::Slime { .. } if blink(clock, 14) => "slime",
        Kind::Slime { .. } => "slime_squash",
        Kind::Spider if blink(clock, 6) => "spider",
        Kind::Spider => "spider_step",
    };
    screen.picture_centered(picture, monster.rect);
    if monster.dazed > 0 {
        let star = Rect::new(monster.rect.x + 6.0, monster.rect.y - 16.0, 20, 20);
        screen.picture_fitted("star", star);
    }
}

fn draw_knight(knight: &Knight, clock: i32, screen: &mut Screen) {
    let is_walking = knight.speed_x != 0.0 || knight.speed_y != 0.0;
    let picture = match knight.hearts {
        0 => "puff",
        _ if is_walking && blink(clock, 7) => "knight_step",
        _ => "knight",
    };
    screen.set_mirrored(knight.facing == Heading::Left);
    // He flickers while he is safe.
    if knight.hearts == 0 || blink(knight.safe, 5) {
        screen.picture_centered(picture, knight.rect);
    }
    if let Some(blade) = knight.blade() {
        let slash = match knight.facing {
            Heading::Left | Heading::Right => "slash_right",
            Heading::Up => "slash_up",
            Heading::Down => "slash_down",
        };
        screen.picture_centered(slash, blade);
    }
    screen.set_mirrored(false);
}

fn draw_status(game: &Keep, screen: &mut Screen) {
    let room = &game.room;
    let since_hurt = SAFE_FRAMES - room.knight.safe;
    if since_hurt < 12 {
        cover(Color::RED, 72 - 6 * since_hurt, screen);
    }

    screen.rect(Rect::new(0, BAR_Y, Keep::WIDTH, BAR_HEIGHT), NIGHT);
    for heart in 0..MOST_HEARTS {
        let is_full = heart < room.knight.hearts;
        let picture = if is_full { "heart_full" } else { "heart_empty" };
        screen.picture(picture, 8 + 32 * heart, BAR_Y + 6);
    }
    screen.picture("sword", 104, BAR_Y + 6);
    if room.has_key {
        screen.picture("key", 136, BAR_Y + 6);
    }

    let (name, _) = &game.levels[game.index];
    screen.text_centered(name, MIDDLE, BAR_Y + 9, 22, GOLD);
    let number = format!("Room {} of {}", game.index + 1, game.levels.len());
    screen.text_right(number, Keep::WIDTH - 10, BAR_Y + 11, 18, Color::WHITE);
}

fn draw_sign(headline: &str, words: &str, screen: &mut Screen) {
    screen.rect(Rect::new(0, 180, Keep::WIDTH, 120), NIGHT.with_alpha(220));
    screen.text_centered(headline, MIDDLE, 194, 44, GOLD);
    screen.text_centered(words, MIDDLE, 256, 22, Color::WHITE);
}

fn draw_title(clock: i32, screen: &mut Screen) {
    screen.clear(NIGHT);
    screen.text_centered("RUNE KEEP", MIDDLE, 70, 72, GOLD);
    let cast = ["spider", "slime", "knight", "key", "door"];
    for (step, picture) in (0..).zip(cast) {
        let place = Rect::new(MIDDLE - 184 + 80 * step, 190, 48, 48);
        screen.picture_centered(picture, bobbing(place, clock + 15 * step));
    }
    let rules = "Find the key. Open the door. Reach the treasure.";
    screen.text_centered(rules, MIDDLE, 284, 22, Color::WHITE);
    screen.text_centered(
        "Arrows: walk     Space: sword",
        MIDDLE,
        324,
        22,
        Color::WHITE,
    );
    screen.text_centered("Press Space to begin", MIDDLE, 416, 26, GOLD);
}

fn draw_ending(game: &Keep, screen: &mut Screen) {
    screen.clear(NIGHT);
    screen.text_centered("The treasure is yours!", MIDDLE, 44, 44, GOLD);
    screen.picture("treasure", MIDDLE - 48, 172);
    screen.picture("knight", MIDDLE - 96, 222);
    // Twelve coins go round the treasure.
    for coin in 0..12 {
        let angle = f64::from(game.state_age + 30 * coin).to_radians();
        let x = f64::from(MIDDLE - 16) + 170.0 * angle.cos();
        screen.picture("coin_gold", x, 208.0 + 90.0 * angle.sin());
    }

    let seconds = game.frames_played / 60;
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    let summary = format!("Time: {time}     Rooms tried again: {}", game.losses);
    screen.text_centered(summary, MIDDLE, 358, 22, Color::WHITE);
    screen.text_centered("Press Enter to play again", MIDDLE, 426, 26, GOLD);
}

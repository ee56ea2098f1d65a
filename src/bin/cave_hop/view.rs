//! How the cave looks. Nothing in here can change it.

use crate::cave::{self, Cave, Cell};
use crate::sheet::{self, *};
use crate::{CaveHop, HEIGHT, PUFF_FRAMES, State, WIDTH};
use arcade::{Color, Rect, Screen};

const INK: Color = Color::rgb(38, 28, 61);

pub fn draw(game: &CaveHop, screen: &mut Screen) {
    for (picture, pace) in [("cave_far", 0.15), ("cave_near", 0.4)] {
        let x = -(game.camera.x * pace % WIDTH).floor();
        screen.picture(picture, x, 0);
        screen.picture(picture, x + WIDTH, 0);
    }

    screen.set_camera(game.camera.x, game.camera.y);
    draw_tiles(game, screen);
    for bat in &game.bats {
        let sprite = if bat.age % 16 < 8 { BAT } else { FLAPPING_BAT };
        draw_around(sprite, bat.rect(), screen);
    }
    draw_rabbit(game, screen);
    for puff in &game.puffs {
        let step = 4 * puff.age / PUFF_FRAMES;
        draw_around(puff.sprite + step, puff.around, screen);
    }

    // The words belong to the screen, and not to the cave.
    screen.set_camera(0, 0);
    match game.state {
        State::Title => draw_title(screen),
        State::Playing | State::Hurt => draw_scores(game, screen),
        State::Won => draw_ending(game, screen),
    }
}

fn draw_around(sprite: i32, rect: Rect, screen: &mut Screen) {
    let (x, y) = (rect.center_x() - TILE / 2.0, rect.center_y() - TILE / 2.0);
    sheet::draw(sprite, x, y, screen);
}

/// Only the tiles that the camera sees, so a big cave is as quick as a small one.
fn draw_tiles(game: &CaveHop, screen: &mut Screen) {
    let in_sight = Rect::new(game.camera.x, game.camera.y, WIDTH, HEIGHT);
    for cell in cave::cells_under(in_sight) {
        let sprite = match game.cave.tile(cell) {
            AIR | RABBIT | BAT => continue,
            ROCK => edged_rock(&game.cave, cell),
            GEM if (game.time / 8 + cell.column) % 8 == 0 => SHINING_GEM,
            tile => tile,
        };
        sheet::draw(sprite, cell.rect().x, cell.rect().y, screen);
    }
}

/// A map has one kind of rock. Each side of it that is open adds a number, and the sum picks one
/// of the 16 pictures.
fn edged_rock(cave: &Cave, cell: Cell) -> i32 {
    let mut sprite = EDGED_ROCK;
    for (right, down, number) in [(0, -1, 1), (1, 0, 2), (0, 1, 4), (-1, 0, 8)] {
        if cave.tile(cell.beside(right, down)) != ROCK {
            sprite += number;
        }
    }
    sprite
}

fn draw_rabbit(game: &CaveHop, screen: &mut Screen) {
    let rabbit = &game.rabbit;
    let sprite = match rabbit.on_ground {
        _ if game.state == State::Hurt => HURT,
        true if rabbit.speed.x == 0.0 => RABBIT,
        true => RUNNING + game.time / 5 % 4,
        false if rabbit.speed.y < 0.0 => RISING,
        false => FALLING,
    };
    if game.hurt_frames % 8 >= 4 {
        screen.set_tint(Color::RED);
    }
    screen.set_mirrored(rabbit.faces_left);
    let feet = rabbit.feet();
    sheet::draw(sprite, feet.x - TILE / 2.0, feet.y - TILE, screen);
    screen.set_mirrored(false);
    screen.set_tint(Color::WHITE);
}

fn seconds(frames: i32) -> String {
    format!("{:.1}", f64::from(frames) / 60.0)
}

fn draw_scores(game: &CaveHop, screen: &mut Screen) {
    sheet::draw(GEM, 2.0, 1.0, screen);
    let gems = format!("{}/{}", game.gems, game.all_gems);
    sheet::write(&gems, 18.0, 5.0, screen);
    sheet::draw(CLOCK, WIDTH - 52.0, 0.0, screen);
    sheet::write(&seconds(game.time), WIDTH - 37.0, 5.0, screen);
}

fn write_centered(text: &str, y: f64, screen: &mut Screen) {
    let width = text.len() as f64 * LETTER_WIDTH;
    sheet::write(text, (WIDTH - width) / 2.0, y, screen);
}

fn draw_title(screen: &mut Screen) {
    sheet::draw_logo(96.0, 14.0, screen);
    write_centered("ARROWS: RUN    SPACE: JUMP", 54.0, screen);
    write_centered("HOLD SPACE TO JUMP HIGHER", 65.0, screen);
}

fn draw_ending(game: &CaveHop, screen: &mut Screen) {
    let sign = Rect::new(80, 36, 160, 104);
    screen.rect(sign, INK);
    screen.outline(sign.shrink(2), 1, Color::GOLD);

    let mut lines = vec![
        format!("GEMS: {} OF {}", game.gems, game.all_gems),
        format!("FALLS: {}", game.falls),
        format!("TIME: {}", seconds(game.time)),
    ];
    if let Some(best) = game.best_time {
        lines.push(format!("BEST TIME: {}", seconds(best)));
    }
    for (index, line) in lines.iter().enumerate() {
        write_centered(line, 66.0 + 11.0 * index as f64, screen);
    }

    let headline = if game.gems == game.all_gems {
        "OUT, WITH EVERY GEM!"
    } else {
        "YOU FOUND THE WAY OUT!"
    };
    screen.set_tint(Color::GOLD);
    write_centered(headline, 47.0, screen);
    write_centered("ENTER: PLAY AGAIN", 121.0, screen);
}

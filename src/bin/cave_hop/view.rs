//! How the cave looks. Nothing in here can change it.

use crate::cave::{self, Cave, Cell};
use crate::sheet::{self, *};
use crate::{CaveHop, HEIGHT, PUFF_FRAMES, State, WIDTH};
use arcade::{Color, Rect, Screen};

const INK: Color = Color::rgb(38, 28, 61);

pub fn draw(game: &CaveHop, screen: &mut Screen) {
    draw_backdrop("cave_far", game.camera.x * 0.15, screen);
    draw_backdrop("cave_near", game.camera.x * 0.4, screen);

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

/// A far wall moves less than the camera does. Two copies side by side fill the screen.
fn draw_backdrop(picture: &str, moved: f64, screen: &mut Screen) {
    let x = -(moved % WIDTH).floor();
    screen.picture(picture, x, 0);
    screen.picture(picture, x + WIDTH, 0);
}

fn draw_around(sprite: i32, rect: Rect, screen: &mut Screen) {
    let x = rect.center_x() - TILE / 2.0;
    let y = rect.center_y() - TILE / 2.0;
    sheet::draw(sprite, x, y, screen);
}

/// Only the tiles that the camera sees, so a big cave is as quick as a small one.
fn draw_tiles(game: &CaveHop, screen: &mut Screen) {
    let in_sight = Rect::new(game.camera.x, game.camera.y, WIDTH, HEIGHT);
    for cell in cave::cells_under(in_sight) {
        let sprite = match game.cave.tile(cell) {
            AIR | RABBIT | BAT => continue,
            ROCK => rock_sprite(&game.cave, cell),
            GEM => gem_sprite(game.time, cell),
            tile => tile,
        };
        sheet::draw(sprite, cell.rect().x, cell.rect().y, screen);
    }
}

/// A map has one kind of rock. Each side of it that is open adds a number, and the sum picks one
/// of the 16 pictures.
fn rock_sprite(cave: &Cave, cell: Cell) -> i32 {
    let mut sprite = EDGED_ROCK;
    if cave.tile(cell.beside(0, -1)) != ROCK {
        sprite += 1; // above
    }
    if cave.tile(cell.beside(1, 0)) != ROCK {
        sprite += 2; // on the right
    }
    if cave.tile(cell.beside(0, 1)) != ROCK {
        sprite += 4; // below
    }
    if cave.tile(cell.beside(-1, 0)) != ROCK {
        sprite += 8; // on the left
    }
    sprite
}

/// The gems shine in turn, column by column.
fn gem_sprite(time: i32, cell: Cell) -> i32 {
    let turn = time / 8 + cell.column;
    if turn % 8 == 0 { SHINING_GEM } else { GEM }
}

fn rabbit_sprite(game: &CaveHop) -> i32 {
    let rabbit = &game.rabbit;
    if game.state == State::Hurt {
        HURT_RABBIT
    } else if rabbit.on_ground && rabbit.speed.x == 0.0 {
        RABBIT
    } else if rabbit.on_ground {
        // Each of the four running pictures is shown for five frames.
        RUNNING_RABBIT + (game.time / 5) % 4
    } else if rabbit.speed.y < 0.0 {
        RISING_RABBIT
    } else {
        FALLING_RABBIT
    }
}

fn draw_rabbit(game: &CaveHop, screen: &mut Screen) {
    let rabbit = &game.rabbit;
    let sprite = rabbit_sprite(game);
    // A hurt rabbit blinks red.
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

    let gems = format!("GEMS: {} OF {}", game.gems, game.all_gems);
    write_centered(&gems, 66.0, screen);
    write_centered(&format!("FALLS: {}", game.falls), 77.0, screen);
    write_centered(&format!("TIME: {}", seconds(game.time)), 88.0, screen);
    if let Some(best) = game.best_time {
        write_centered(&format!("BEST TIME: {}", seconds(best)), 99.0, screen);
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

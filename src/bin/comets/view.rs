//! How space looks. Nothing in here can change it.

use crate::body::{HEIGHT, MIDDLE, WIDTH};
use crate::comet::Size;
use crate::ship::Ship;
use crate::{Comets, State};
use arcade::{Color, Rect, Screen, Vec2};

/// No picture reaches farther than this from its middle.
const REACH: f64 = 60.0;
const INK: Color = Color::rgb(18, 14, 43);

pub fn draw(game: &Comets, screen: &mut Screen) {
    screen.picture("comet_sky", 0, 0);

    // The camera jumps about by `shake` pixels. That number changes in each frame, so a big
    // multiple of it gives a new direction each time.
    let camera = Vec2::from_angle(game.shake * 1000.0) * game.shake;
    screen.set_camera(camera.x.round(), camera.y.round());
    draw_things(game, screen);
    if game.state == State::Playing {
        draw_ship(&game.ship, screen);
    }
    screen.set_camera(0, 0);
    screen.set_rotation(0);

    draw_scores(game, screen);
    draw_words(game, screen);
}

/// A picture that hangs over one edge is drawn again at the other.
fn draw_wrapped(picture: &str, place: Vec2, screen: &mut Screen) {
    let in_sight = Rect::new(0, 0, WIDTH, HEIGHT).grow(REACH);
    for x in [place.x - WIDTH, place.x, place.x + WIDTH] {
        for y in [place.y - HEIGHT, place.y, place.y + HEIGHT] {
            if in_sight.contains(x, y) {
                screen.picture_centered(picture, Rect::new(x, y, 0, 0));
            }
        }
    }
}

fn draw_things(game: &Comets, screen: &mut Screen) {
    for star in &game.stars {
        // It blinks before it goes.
        if star.frames_left > 120 || star.frames_left % 16 < 10 {
            draw_wrapped("star", star.body.place, screen);
        }
    }
    for spark in &game.sparks {
        screen.set_tint(spark.tint());
        draw_wrapped("spark", spark.body.place, screen);
    }
    screen.set_tint(Color::WHITE);

    for shot in &game.shots {
        screen.set_rotation(shot.body.speed.angle());
        draw_wrapped("comet_shot", shot.body.place, screen);
    }
    for comet in &game.comets {
        let picture = match comet.size {
            Size::Big => "comet_big",
            Size::Middle => "comet_middle",
            Size::Small => "comet_small",
        };
        screen.set_rotation(comet.angle);
        draw_wrapped(picture, comet.body.place, screen);
    }
}

fn draw_ship(ship: &Ship, screen: &mut Screen) {
    let place = ship.body.place;
    screen.set_rotation(ship.angle);
    if ship.engine_on {
        let behind = place - Vec2::from_angle(ship.angle) * 30.0;
        draw_wrapped("comet_flame", behind, screen);
    }
    draw_wrapped("comet_ship", place, screen);

    if ship.shield > 0 {
        let alpha = ship.shield.min(80) as u8;
        screen.circle(place.x, place.y, 32, Color::CYAN.with_alpha(alpha));
    }
}

fn draw_scores(game: &Comets, screen: &mut Screen) {
    // A dark bar keeps the words clear when a comet passes behind them.
    screen.rect(Rect::new(0, 0, WIDTH, 72), INK.with_alpha(160));
    screen.text(game.score, 20, 12, 36, Color::WHITE);
    screen.rect(Rect::new(20, 58, game.ship.power / 4, 8), Color::GOLD);
    let wave = format!("Wave {}", game.wave);
    screen.text_centered(wave, MIDDLE.x, 18, 24, Color::SKY_BLUE);
    for life in 0..game.lives {
        screen.picture_fitted("comet_ship", Rect::new(744 - 40 * life, 14, 36, 36));
    }
}

fn draw_words(game: &Comets, screen: &mut Screen) {
    let best = format!("Best: {}  {}", game.best_score, game.best_name);
    match game.state {
        State::Title => {
            let lines = format!("Left, Right: turn    Up: thrust\nSpace: shoot\n{best}");
            draw_sign("COMETS", &lines, "Press Space to fly", screen);
        }
        State::Playing => {
            if game.comets.is_empty() {
                screen.text_centered("All clear!", MIDDLE.x, 150, 56, Color::GOLD);
            }
        }
        State::Crashed => {}
        State::Naming => {
            let lines = format!(
                "Score: {}\nType your name:\n{}_",
                game.score, game.best_name
            );
            draw_sign("BEST PILOT!", &lines, "Then press Enter", screen);
        }
        State::GameOver => {
            let lines = format!("Score: {}\nWave: {}\n{best}", game.score, game.wave);
            draw_sign("GAME OVER", &lines, "Press Space", screen);
        }
    }
}

fn draw_sign(headline: &str, lines: &str, prompt: &str, screen: &mut Screen) {
    let sign = Rect::new(130, 140, 540, 310);
    screen.rect(sign, INK.with_alpha(225));
    screen.outline(sign.shrink(8), 3, Color::SKY_BLUE);
    screen.text_centered(headline, MIDDLE.x, 166, 64, Color::GOLD);
    screen.text_centered(lines, MIDDLE.x, 260, 28, Color::WHITE);
    screen.text_centered(prompt, MIDDLE.x, 386, 30, Color::GOLD);
}

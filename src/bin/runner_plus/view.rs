//! How the run looks. Nothing in here can change it.

use crate::obstacle::{Kind, Obstacle};
use crate::player::Pose;
use crate::{COIN_POINTS, LEVEL_FRAMES, Runner, SCORE_TABLE, State};
use arcade::{Color, Game, Rect, Screen};

const MIDDLE: i32 = Runner::WIDTH / 2;
const INK: Color = Color::rgb(40, 35, 70);
const GOLD: Color = Color::rgb(255, 210, 80);

/// From back to front: the picture, its y, and how fast it moves beside the ground.
const LAYERS: [(&str, i32, f64); 5] = [
    ("far_sky", 0, 0.0),
    ("clouds", 40, 0.04),
    ("far_hills", 320, 0.1),
    ("near_hills", 440, 0.35),
    ("ground", 620, 1.0),
];

const RUN: [&str; 6] = ["run_1", "run_2", "run_3", "run_4", "run_5", "run_6"];
const DUCK: [&str; 2] = ["duck_1", "duck_2"];
const FLAP: [&str; 2] = ["flyer_1", "flyer_2"];

pub fn draw(game: &Runner, screen: &mut Screen) {
    draw_scenery(game.distance, screen);
    for &coin in &game.coins {
        screen.picture_fitted("coin_gold", coin);
    }
    for obstacle in &game.obstacles {
        draw_obstacle(obstacle, game.distance, screen);
    }
    draw_player(game, screen);
    draw_scores(game, screen);

    match game.state {
        State::Title => {
            let keys = "Space or Up: jump. Hold it to jump higher.\nDown: duck under the birds.";
            draw_sign("RUNNER PLUS", keys, "Press Space to run", screen);
        }
        State::Playing => draw_news(game, screen),
        State::Paused => draw_sign("PAUSED", &summary(game), "Press Enter to go on", screen),
        State::GameOver => draw_ending(game, screen),
    }
}

/// Parallax: what is far away seems to move slowly.
fn draw_scenery(distance: f64, screen: &mut Screen) {
    let width = f64::from(Runner::WIDTH);
    for (picture, y, pace) in LAYERS {
        let x = -(distance * pace % width).floor();
        // The second copy fills the gap that the first leaves on the right.
        screen.picture(picture, x, y);
        screen.picture(picture, x + width, y);
    }
}

/// Which of `count` pictures to show, if each one lasts for `stride` pixels of running.
fn turn(distance: f64, stride: f64, count: usize) -> usize {
    (distance / stride) as usize % count
}

fn draw_obstacle(obstacle: &Obstacle, distance: f64, screen: &mut Screen) {
    let rect = obstacle.rect();
    match obstacle.kind {
        Kind::Boulder => screen.picture_fitted("boulder", rect),
        Kind::Totem => screen.picture_fitted("totem", rect),
        Kind::Tower => screen.picture_fitted("tower", rect),
        Kind::Flyer => screen.picture_fitted(FLAP[turn(distance, 120.0, FLAP.len())], rect),
        Kind::Flock => {
            for down in [0.0, 85.0, 170.0] {
                let picture = FLAP[turn(distance + down, 120.0, FLAP.len())];
                screen.picture(picture, rect.x, rect.y + down);
            }
        }
    }
}

fn draw_player(game: &Runner, screen: &mut Screen) {
    let picture = match game.player.pose {
        _ if game.state == State::GameOver => "run_hurt",
        Pose::Running => RUN[turn(game.distance, 50.0, RUN.len())],
        Pose::Jumping => "run_jump",
        Pose::Ducking => DUCK[turn(game.distance, 70.0, DUCK.len())],
    };
    let mut rect = game.player.rect();
    // A crash shakes the robot, less and less.
    rect.x += f64::from(game.shock % 4 * game.shock) / 8.0;
    screen.picture_centered(picture, rect);
}

fn draw_scores(game: &Runner, screen: &mut Screen) {
    // On a dark bar, the numbers are easy to read whatever passes behind.
    screen.rect(Rect::new(0, 0, Runner::WIDTH, 60), INK);
    screen.picture("trophy", 30, 14);
    let (best, score) = (screen.high_score(SCORE_TABLE), game.score());
    screen.text(format!("Best: {best}"), 74, 8, 38, GOLD);
    screen.text_right(format!("Score: {score}"), 1250, 8, 38, Color::WHITE);
}

/// Words that show for a moment, after a coin or a rise in speed.
fn draw_news(game: &Runner, screen: &mut Screen) {
    if let Some(taken_at) = game.last_coin_at {
        let age = game.frames_played - taken_at;
        if age < 30 {
            let player = game.player.rect();
            let y = player.y - f64::from(36 + age);
            screen.text_centered(format!("+{COIN_POINTS}"), player.center_x(), y, 32, INK);
        }
    }
    let level_age = game.frames_played - game.level() * LEVEL_FRAMES;
    if game.level() > 0 && level_age < 60 {
        screen.text_centered("Faster!", MIDDLE, 150, 56, INK);
    }
}

fn summary(game: &Runner) -> String {
    let seconds = game.frames_played / 60;
    let (score, coins) = (game.score(), game.coins_taken);
    format!("Score: {score}\nSeconds: {seconds}     Coins: {coins}")
}

fn draw_ending(game: &Runner, screen: &mut Screen) {
    let is_best = game.score() == screen.high_score(SCORE_TABLE);
    let headline = if is_best {
        "YOUR BEST RUN!"
    } else {
        "GAME OVER"
    };
    if game.shock == 0 {
        draw_sign(headline, &summary(game), "Press Space to run again", screen);
    }
}

fn draw_sign(headline: &str, lines: &str, prompt: &str, screen: &mut Screen) {
    let sign = Rect::new(MIDDLE - 340, 130, 680, 290);
    screen.rect(sign, INK);
    screen.outline(sign.shrink(8), 3, GOLD);
    screen.text_centered(headline, MIDDLE, 156, 64, GOLD);
    screen.text_centered(lines, MIDDLE, 254, 28, Color::WHITE);
    screen.text_centered(prompt, MIDDLE, 352, 30, GOLD);
}

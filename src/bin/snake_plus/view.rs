//! How the game looks. Nothing in here can change it.

use crate::grid::{self, BAR_HEIGHT, Cell, Heading, ROWS};
use crate::{Cheer, Snake, State};
use arcade::{Color, Game, Rect, Screen};

const MIDDLE: i32 = Snake::WIDTH / 2;

const NIGHT: Color = Color::rgb(16, 16, 26);
const DARK_CELL: Color = Color::rgb(28, 32, 48);
const LIGHT_CELL: Color = Color::rgb(34, 39, 57);
const WALL: Color = Color::rgb(240, 140, 60);
const GREEN: Color = Color::rgb(90, 200, 110);
const GOLD: Color = Color::rgb(255, 210, 80);
const GRAY: Color = Color::rgb(175, 180, 205);

pub fn draw(game: &Snake, screen: &mut Screen) {
    draw_board(game, screen);
    if game.state != State::Menu {
        draw_food(game, screen);
        draw_snake(game, screen);
    }
    draw_bar(game, screen);
    if let Some(cheer) = &game.cheer {
        draw_cheer(cheer, screen);
    }

    match game.state {
        State::Menu => draw_menu(game, screen),
        State::Playing => {}
        State::Paused => draw_sign(game, "Paused", "Space: go on", screen),
        State::GameOver => draw_ending(game, screen),
    }
}

/// Swings smoothly between -1 and 1, about once a second.
fn wave(clock: i32) -> f64 {
    (f64::from(clock) / 9.0).sin()
}

fn draw_board(game: &Snake, screen: &mut Screen) {
    screen.clear(DARK_CELL);
    for cell in grid::all_cells() {
        if (cell.x + cell.y) % 2 == 0 {
            screen.rect(cell.square(), LIGHT_CELL);
        }
    }
    if !game.wrap {
        let board = Rect::new(0, BAR_HEIGHT, Snake::WIDTH, Snake::HEIGHT - BAR_HEIGHT);
        screen.outline(board, 3, WALL);
    }
}

fn draw_food(game: &Snake, screen: &mut Screen) {
    if let Some(food) = game.food {
        let mut square = food.square();
        square.y += 2.0 * wave(game.clock);
        screen.picture_centered("apple", square);
    }
}

fn draw_snake(game: &Snake, screen: &mut Screen) {
    // The last few segments get smaller, to make a tail.
    for (from_tail, cell) in game.body.iter().skip(1).rev().enumerate() {
        let thinner_by = 3 - from_tail.min(3);
        screen.picture_fitted("snake_body", cell.square().shrink(thinner_by));
    }
    let head = match game.heading {
        Heading::Left => "snake_head_left",
        Heading::Right => "snake_head_right",
        Heading::Up => "snake_head_up",
        Heading::Down => "snake_head_down",
    };
    let mut square = game.body[0].square();
    screen.picture_centered(head, square);

    let has_crashed = game.state == State::GameOver && game.food.is_some();
    if has_crashed {
        square.x += 10.0 * wave(game.clock);
        square.y -= 14.0;
        screen.picture_fitted("star", square.shrink(4));
    }
}

fn draw_bar(game: &Snake, screen: &mut Screen) {
    screen.rect(Rect::new(0, 0, Snake::WIDTH, BAR_HEIGHT), NIGHT);
    screen.picture("apple", 8, 7);
    screen.text(format!("Score: {}", game.score), 44, 10, 20, Color::WHITE);
    let best = screen.high_score(game.score_table());
    screen.text_right(format!("Best: {best}"), Snake::WIDTH - 46, 10, 20, GOLD);
    screen.picture("trophy", Snake::WIDTH - 40, 6);
}

fn draw_cheer(cheer: &Cheer, screen: &mut Screen) {
    let square = cheer.cell.square();
    let x = square.center_x().clamp(40.0, f64::from(Snake::WIDTH - 40));
    let y = square.y - f64::from(10 + cheer.age / 2);
    screen.text_centered(cheer.words, x, y, 20, GOLD);
}

fn draw_menu(game: &Snake, screen: &mut Screen) {
    screen.text_centered("SNAKE PLUS", MIDDLE, 84, 60, GREEN);
    for x in 5..=14 {
        let picture = match x {
            14 => "apple",
            13 => continue,
            12 => "snake_head_right",
            _ => "snake_body",
        };
        let mut square = Cell { x, y: 5 }.square();
        square.y += 8.0 * wave(game.clock + 6 * x) - 10.0;
        screen.picture_centered(picture, square);
    }

    draw_choice("Walls: the edge ends the game", 260, !game.wrap, screen);
    draw_choice("Wrap: go out here, come in there", 324, game.wrap, screen);
    screen.text_centered("Arrows: choose     Space: play", MIDDLE, 420, 20, GRAY);
}

fn draw_choice(words: &str, y: i32, is_chosen: bool, screen: &mut Screen) {
    let button = Rect::new(MIDDLE - 210, y, 420, 52);
    screen.rect(button, NIGHT);
    if is_chosen {
        screen.outline(button, 3, GOLD);
        screen.picture("snake_head_right", MIDDLE - 250, y + 11);
    }
    let color = if is_chosen { GOLD } else { GRAY };
    screen.text_centered(words, MIDDLE, y + 13, 22, color);
}

fn draw_ending(game: &Snake, screen: &mut Screen) {
    let is_best = game.score > 0 && game.score == screen.high_score(game.score_table());
    let headline = match game.food {
        None => "You win!",
        Some(_) if is_best => "Your best game!",
        Some(_) => "Game over",
    };
    draw_sign(game, headline, "Space: play again     Enter: menu", screen);
}

fn draw_sign(game: &Snake, headline: &str, keys: &str, screen: &mut Screen) {
    // Keep away from the head: the player needs to see where it is.
    let y = if game.body[0].y < ROWS / 2 { 320 } else { 90 };
    let sign = Rect::new(MIDDLE - 210, y, 420, 130);
    screen.rect(sign, NIGHT.with_alpha(210));
    screen.outline(sign, 2, GREEN);
    screen.text_centered(headline, MIDDLE, y + 18, 40, Color::WHITE);
    screen.text_centered(keys, MIDDLE, y + 84, 20, GRAY);
}

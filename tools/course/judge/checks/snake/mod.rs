//! The checks of the snakes that must eat food from random places.

mod model;

use super::grid::Board;
use crate::judge::player::{Bot, Player};
use crate::judge::scene::Shape;
use crate::judge::verdict::Outcome;
use model::{Rules, Snake};
use std::collections::BTreeSet;

pub const BOTS: &[Bot] = &[
    ("basic_eat", eats),
    ("basic_bug_apple", |game| places_food(game, SMALL)),
    ("snake_food", |game| places_food(game, SNAKE)),
    ("snake_bug_full", can_be_won),
    ("snake_plus_speed", speeds_up),
];

const fn board(columns: i32, rows: i32) -> Board {
    Board {
        columns,
        rows,
        wraps: false,
    }
}

const BASIC: Rules = Rules {
    board: board(30, 20),
    start: [(15, 10); 3],
    pace: 5,
    is_basic: true,
};
const SMALL: Rules = Rules {
    board: board(8, 6),
    start: [(1, 3); 3],
    pace: 20,
    is_basic: true,
};
const SNAKE: Rules = Rules {
    board: board(20, 15),
    start: [(5, 7), (4, 7), (3, 7)],
    pace: 7,
    is_basic: false,
};
const TINY: Rules = Rules {
    board: board(4, 3),
    start: [(1, 0), (0, 0), (0, 1)],
    pace: 30,
    is_basic: false,
};

fn eats(game: &mut Player) -> Outcome {
    let mut snake = Snake::new(game, BASIC);
    while snake.body.len() < 8 && snake.eat()? {
        let scene = snake.game.look()?;
        let cell = |it: &&Shape| ((it.rect.x / 20.0) as i32, (it.rect.y / 20.0) as i32);
        let drawn = Vec::from_iter(scene.all(&["outline"]).iter().map(cell));
        let is_our_drawing = drawn.len() == snake.body.len() && drawn[0] == snake.body[0];
        let last = drawn.last().copied().unwrap_or_default();
        // The old tail's cell is as good a place for the new part as the new tail's.
        let (x, y) = snake.body[snake.body.len() - 1];
        snake.game.require(
            !is_our_drawing || (last.0 - x).abs() + (last.1 - y).abs() <= 1,
            format!("the new part at the end of the snake, on ({x}, {y})"),
            format!("it is on {last:?}"),
        )?;
    }
    Ok(())
}

fn free_food(snake: &Snake, board: Board) -> Outcome<(i32, i32)> {
    let happened = match snake.food()? {
        Some(food) if snake.is_free(food) => return Ok(food),
        Some(food) if board.has(food) => format!("{food:?} is under the snake"),
        Some(food) => format!("{food:?} is off the board"),
        None => "there is no food".to_owned(),
    };
    Err(snake.game.failure("food on a free cell", happened))
}

/// Eats until food has come at all four edges. Fair food fails this less than once in a million.
fn places_food(game: &mut Player, rules: Rules) -> Outcome {
    let Board { columns, rows, .. } = rules.board;
    let mut unseen = vec![
        ("first column", (0, -1)),
        ("last column", (columns - 1, -1)),
        ("top row", (-1, 0)),
        ("bottom row", (-1, rows - 1)),
    ];
    let mut places = Vec::new();
    loop {
        let mut snake = Snake::new(game, rules);
        for _ in 4..(columns * rows / 2).min(45) {
            let (x, y) = free_food(&snake, rules.board)?;
            unseen.retain(|(_, edge)| edge.0 != x && edge.1 != y);
            places.push((x, y));
            let count = places.len() as i32;
            match unseen.first() {
                None if count >= 40 => return is_spread_out(snake.game, &places),
                Some((edge, _)) if count >= 17 * columns => {
                    let happened = format!("it came {count} times, and never in the {edge}");
                    return Err(snake.game.failure("food on any free cell", happened));
                }
                _ if snake.eat()? => {}
                _ => break,
            }
        }
        game.seed += 3;
        game.restart()?;
    }
}

/// Food that keeps to a line, or to the corners, reaches all four edges too.
fn is_spread_out(game: &Player, places: &[(i32, i32)]) -> Outcome {
    let (cells, count) = (BTreeSet::from_iter(places), places.len());
    let columns = BTreeSet::from_iter(places.iter().map(|(x, _)| x));
    game.require(
        cells.len() > columns.len().max(12),
        "food on any free cell, with a random column and a random row",
        format!("it came {count} times, on only {} cells", cells.len()),
    )
}

fn can_be_won(game: &mut Player) -> Outcome {
    /// Headings that visit every cell of the tiny board, and come back to the start.
    const TOUR: [usize; 12] = [0, 0, 1, 1, 2, 3, 2, 1, 2, 3, 3, 0];
    let mut snake = Snake::new(game, TINY);
    for heading in TOUR.repeat(9) {
        if snake.body.len() < TOUR.len() {
            free_food(&snake, TINY.board)?;
            snake.go(heading)?;
        }
    }
    let (has_no_food, because) = (
        snake.food()?.is_none(),
        "the snake fills the board, and has won",
    );
    game.expect_flag("game_over", true, because)?;
    game.require(
        has_no_food,
        format!("no food, because {because}"),
        "`food` is not `None`",
    )?;
    let head = game.pair("head")?;
    game.skip(2 * TINY.pace)?;
    game.expect_pair("head", head, "the game is over")
}

fn speeds_up(game: &mut Player) -> Outcome {
    let mut rules = Rules { pace: 3, ..SNAKE };
    rules.board.wraps = true;
    game.tap("down")?;
    game.tap("space")?;
    // One long game is enough to find the floor.
    let most = if game.seed == 3 { 35 } else { 6 };
    let mut snake = Snake::new(game, rules);
    for apples in 1..=most {
        if !snake.eat()? {
            break;
        }
        let wanted = f64::from((120 - apples / 5 * 10).max(60));
        (snake.game).expect("step_ms", wanted, format!("the score is {}", 10 * apples))?;
    }
    Ok(())
}

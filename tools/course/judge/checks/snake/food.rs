//! Judges where a snake's food comes.

use super::steering::{Rules, Snake};
use crate::judge::checks::grid::{Board, Cell};
use crate::judge::player::Player;
use crate::judge::verdict::{Outcome, Stop};
use arcade::internal::{Message, label, message};
use std::collections::BTreeSet;

const FEWEST_PLACES: usize = 40;
/// A longer snake would often shut itself in, so then a new game begins.
const LONGEST_SNAKE: usize = 45;

/// Where the food is. It must be on a free cell.
pub fn free_food(snake: &Snake) -> Outcome<Cell> {
    let happened = match snake.food()? {
        Some(food) if snake.is_free(food) => return Ok(food),
        Some(food) if snake.rules.board.has(food) => {
            message!("it is on {cell}, under the snake.", cell = food.name())
        }
        Some(food) => message!("it is on {cell}, off the board.", cell = food.name()),
        None => message!("there is no food."),
    };
    let expected = message!("the food is on a free cell.");
    Err(snake.game.failure(expected, happened))
}

/// Eats until food has come at all four edges, and in each of these corners. Fair food fails this
/// less than once in a million.
pub fn comes_anywhere(game: &mut Player, rules: Rules, corners: &[Cell]) -> Outcome {
    let board = rules.board;
    let most_places_for_edge = 17 * board.columns as usize;
    let most_places_for_corner = 17 * board.cell_count();
    let meals_per_game = (board.cell_count() / 2).min(LONGEST_SNAKE) - 4;
    let mut places = Vec::new();
    loop {
        let mut snake = Snake::new(game, rules);
        for _ in 0..meals_per_game {
            places.push(free_food(&snake)?);
            let count = places.len();
            let edge = first_edge_without_food(board, &places);
            let corner = corners.iter().find(|corner| !places.contains(corner));
            match (edge, corner) {
                (None, None) if count >= FEWEST_PLACES => {
                    return is_spread_out(snake.game, &places);
                }
                (Some(edge), _) if count >= most_places_for_edge => {
                    return Err(never_came(snake.game, count, edge));
                }
                (_, Some(corner)) if count >= most_places_for_corner => {
                    let place = label!("the corner {cell}", cell = corner.name());
                    return Err(never_came(snake.game, count, place));
                }
                _ => {}
            }
            if !snake.eat()? {
                break;
            }
        }
        // The three bots have the seeds 1, 2 and 3, so no two of them play the same game.
        game.seed += 3;
        game.restart()?;
    }
}

fn never_came(game: &Player, count: usize, place: Message) -> Stop {
    game.failure(
        message!("food can come on any free cell."),
        message!("it came {count} times, and never in {place}.", count, place),
    )
}

fn first_edge_without_food(board: Board, places: &[Cell]) -> Option<Message> {
    let is_in_column = |column| places.iter().any(|place| place.column == column);
    let is_in_row = |row| places.iter().any(|place| place.row == row);
    if !is_in_column(0) {
        Some(label!("the first column"))
    } else if !is_in_column(board.columns - 1) {
        Some(label!("the last column"))
    } else if !is_in_row(0) {
        Some(label!("the top row"))
    } else if !is_in_row(board.rows - 1) {
        Some(label!("the bottom row"))
    } else {
        None
    }
}

/// Food that keeps to a line, or to the corners, reaches all four edges too.
fn is_spread_out(game: &Player, places: &[Cell]) -> Outcome {
    let cells: BTreeSet<&Cell> = places.iter().collect();
    let columns: BTreeSet<i32> = places.iter().map(|place| place.column).collect();
    game.require(
        cells.len() > columns.len().max(12),
        message!("food can come on any free cell, with a random column and a random row."),
        message!(
            "it came {count} times, on only {cells} cells.",
            count = places.len(),
            cells = cells.len()
        ),
    )
}

//! What both snake lessons check.

use super::model::{Cell, Rules, Snake};
use crate::check::Outcome;
use crate::check::player::Player;
use crate::check::scene::describe_words;

/// Goes straight on, and looks at the whole body.
pub fn moves(game: &mut Player, rules: Rules) -> Outcome {
    let mut snake = Snake::new(game, rules);
    let cell_size = snake.game.window().width / f64::from(rules.board.0);
    for _ in 0..12 {
        snake.step(&[])?;
        if snake.score > 0.0 {
            break;
        }
        let scene = snake.game.look()?;
        let shapes = ["outline", "rect", "circle", "picture"].map(|kind| scene.all(kind));
        let cell = |pixels: f64| (pixels / cell_size) as i32;
        let middles = shapes.iter().flatten().map(|shape| shape.rect);
        let drawn: Vec<Cell> = middles
            .map(|rect| (cell(rect.center_x()), cell(rect.center_y())))
            .collect();
        if let Some(cell) = snake.body.iter().find(|cell| !drawn.contains(cell)) {
            let expected = format!("the body follows the head, on the cells {:?}", snake.body);
            let happened = format!("nothing is drawn on {cell:?}");
            return Err(snake.game.failure(expected, happened));
        }
    }
    Ok(())
}

/// Turns in the tightest circle. With 4 parts the head meets the tail, and with more, the body.
pub fn bites_itself(snake: &mut Snake) -> Outcome {
    snake.grow_to(3 + snake.game.seed as usize)?;
    let (columns, rows) = snake.rules.board;
    snake.go_to((columns / 2, rows / 2))?;
    for _ in 0..8 {
        snake.go((snake.heading + 1) % 4)?;
        if snake.is_over {
            return snake.stays_over();
        }
    }
    Ok(())
}

pub fn crashes(game: &mut Player, rules: Rules) -> Outcome {
    // The seeds share out the four walls, since each needs a new game.
    for wall in (game.seed as usize - 1..4).step_by(3) {
        let mut snake = Snake::new(game, rules);
        snake.step(&[])?;
        if wall == 2 {
            snake.go(1)?;
        }
        snake.go(wall)?;
        snake.crash()?;
        game.restart()?;
    }
    bites_itself(&mut Snake::new(game, rules))
}

/// Eats until food has come at all four edges. Fair food fails this less than once in a million.
pub fn places_food(game: &mut Player, rules: Rules) -> Outcome {
    let (columns, rows) = rules.board;
    let mut unseen = vec![
        ("first column", (0, -1)),
        ("last column", (columns - 1, -1)),
        ("top row", (-1, 0)),
        ("bottom row", (-1, rows - 1)),
    ];
    let mut count = 0;
    loop {
        let mut snake = Snake::new(game, rules);
        for length in 4..(columns * rows / 2).min(45) as usize {
            let food = snake.food()?;
            let is_free = |food: &Cell| snake.is_inside(*food) && !snake.body.contains(food);
            let Some((x, y)) = food.filter(is_free) else {
                let happened = match food {
                    Some(food) if snake.is_inside(food) => format!("{food:?} is under the snake"),
                    Some(food) => format!("{food:?} is off the board"),
                    None => "there is no food".to_owned(),
                };
                return Err(snake.game.failure("food on a free cell", happened));
            };
            unseen.retain(|(_, edge)| edge.0 != x && edge.1 != y);
            count += 1;
            match unseen.first() {
                None if count >= 40 => return Ok(()),
                Some((edge, _)) if count >= 17 * columns => {
                    let happened = format!("it came {count} times, and never in the {edge}");
                    return Err(snake.game.failure("food on any free cell", happened));
                }
                _ => snake.grow_to(length)?,
            }
            if snake.body.len() < length {
                break;
            }
        }
        game.seed += 3;
        game.restart()?;
    }
}

pub fn plays_again(game: &mut Player, rules: Rules) -> Outcome {
    let mut snake = Snake::new(game, rules);
    for _ in 0..2 {
        // In a game that is not over, Space does nothing.
        snake.step(&[])?;
        snake.step(&["space"])?;
        snake.grow_to(5)?;
        let letters = |words: &str| words.replace(|letter: char| !letter.is_alphabetic(), "");
        let before = snake.game.words()?;
        snake.crash()?;
        let score = snake.score;
        let after = game.words()?;
        game.require(
            letters(&after) != letters(&before),
            "a message that comes only when the game is over",
            describe_words(&after),
        )?;
        game.expect_numbers_shown(&[score], &format!("the score, {score}"))?;
        game.tap("space")?;
        let because = "Space starts a new game";
        game.expect_flag("game_over", false, because)?;
        game.expect("score", 0.0, because)?;
        game.expect("length", 3.0, because)?;
        snake = Snake::restarted(game, rules)?;
        snake.expect_head(because)?;
    }
    (0..6).try_for_each(|_| snake.step(&[]))
}

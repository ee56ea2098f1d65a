//! The checks of lesson 8.

pub mod model;
pub mod shared;

use crate::check::player::Player;
use crate::check::{Check, Outcome};
use arcade::Color;
use model::{ARROWS, Rules, Snake};

pub const CHECKS: &[Check] = &[
    ("snake_timer", keeps_time),
    ("snake_deque", |game| shared::moves(game, EARLY)),
    ("snake_u_turn", refuses_u_turns),
    ("snake_collide", |game| shared::crashes(game, RULES)),
    ("snake_food", |game| shared::places_food(game, RULES)),
    ("snake_draw", draws),
    ("snake_again", |game| shared::plays_again(game, RULES)),
    ("snake_bug_timer", keeps_time),
    ("snake_bug_full", can_be_won),
    ("snake_wrap", wraps),
];

const RULES: Rules = Rules {
    board: (20, 15),
    start: [(5, 7), (4, 7), (3, 7)],
    frames_in_five_steps: 36,
    is_better: true,
    must_eat: true,
    wraps: false,
};
const EARLY: Rules = Rules {
    must_eat: false,
    ..RULES
};

fn keeps_time(game: &mut Player) -> Outcome {
    let mut snake = Snake::new(game, EARLY);
    (0..14).try_for_each(|_| snake.step(&[]))
}

fn refuses_u_turns(game: &mut Player) -> Outcome {
    let mut snake = Snake::new(game, EARLY);
    // Each part turns right four times, and so tries its keys with every heading.
    for turns in [&[1][..], &[1, 2], &[3, 1], &[2, 1]] {
        for _ in 0..4 {
            let arrow = |turn: &usize| ARROWS[(snake.heading + turn) % 4];
            let (back, keys) = (arrow(&2), turns.iter().map(arrow).collect::<Vec<_>>());
            snake.step(&[back])?;
            snake.step(&[])?;
            snake.step(&keys)?;
        }
    }
    Ok(())
}

fn draws(game: &mut Player) -> Outcome {
    let mut snake = Snake::new(game, RULES);
    snake.step(&[])?;
    for length in [3, 5] {
        snake.grow_to(length)?;
        let food = snake.food()?;
        let mut empty = (0..20).map(|x| (x, 13));
        let empty = empty.find(|cell| Some(*cell) != food && !snake.body.contains(cell));
        let mut parts = vec![
            ("background", empty, (25, 25, 35)),
            ("food", food, (220, 60, 60)),
            ("head", Some(snake.body[0]), (40, 160, 70)),
        ];
        let body = snake.body[1..].iter();
        parts.extend(body.map(|cell| ("body", Some(*cell), (90, 200, 110))));
        for (name, cell, wanted) in parts {
            // The score may cover the top row.
            let Some((x, y)) = cell.filter(|cell| cell.1 > 0) else {
                continue;
            };
            let middle = |cell: i32| f64::from(cell) * 30.0 + 15.0;
            let found = snake.game.pixel(middle(x), middle(y))?;
            let found = found.unwrap_or(Color::BLACK);
            let found = (found.red, found.green, found.blue);
            snake.game.require(
                found == wanted,
                format!("the {name}'s colour, {wanted:?}, in the middle of cell ({x}, {y})"),
                format!("the colour there is {found:?}"),
            )?;
        }
        let what = format!("the score, {}", snake.score);
        snake.game.expect_numbers_shown(&[snake.score], &what)?;
    }
    Ok(())
}

fn can_be_won(game: &mut Player) -> Outcome {
    /// Headings that visit every cell of the small board, and come back to the start.
    const TOUR: [usize; 12] = [0, 0, 1, 1, 2, 3, 2, 1, 2, 3, 3, 0];
    let rules = Rules {
        board: (4, 3),
        start: [(1, 0), (0, 0), (0, 1)],
        frames_in_five_steps: 150,
        ..RULES
    };
    let mut snake = Snake::new(game, rules);
    for heading in TOUR.repeat(9) {
        if snake.body.len() < TOUR.len() {
            let is_free = |food| snake.is_inside(food) && !snake.body.contains(&food);
            let is_fair = snake.food()?.is_some_and(is_free);
            let happened = "there is none, or it is under the snake";
            snake
                .game
                .require(is_fair, "food on a free cell", happened)?;
            snake.go(heading)?;
        }
    }
    let because = "the snake fills the board, and has won";
    snake.game.expect_flag("game_over", true, because)?;
    let expected = format!("no food, because {because}");
    let has_no_food = snake.food()?.is_none();
    snake
        .game
        .require(has_no_food, expected, "`food` is not `None`")?;
    snake.stays_over()
}

fn wraps(game: &mut Player) -> Outcome {
    let rules = Rules {
        wraps: true,
        ..RULES
    };
    let mut snake = Snake::new(game, rules);
    for (heading, steps) in [(0, 20), (3, 15), (2, 20), (1, 15)] {
        (0..steps).try_for_each(|_| snake.go(heading))?;
    }
    shared::bites_itself(&mut snake)
}

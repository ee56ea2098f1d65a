//! A model snake that plays beside the learner's, for both snake lessons.

use crate::check::Outcome;
use crate::check::player::Player;
use std::collections::VecDeque;

pub type Cell = (i32, i32);

/// Clockwise, so that `+ 1` turns right and `+ 2` turns round.
pub const ARROWS: [&str; 4] = ["right", "down", "left", "up"];
const LETTERS: [&str; 4] = ["d", "s", "a", "w"];
const MOVES: [Cell; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

#[derive(Clone, Copy)]
pub struct Rules {
    pub board: Cell,
    pub start: [Cell; 3],
    pub frames_in_five_steps: u64,
    /// Lesson 8's snake refuses U-turns, looks before it moves, and scores 10.
    pub is_better: bool,
    /// False in the steps before eating is taught: the snake may then pass over its food.
    pub must_eat: bool,
    pub wraps: bool,
}

pub struct Snake<'a, 'b> {
    pub game: &'a mut Player<'b>,
    pub rules: Rules,
    pub body: Vec<Cell>,
    pub heading: usize,
    pub score: f64,
    pub is_over: bool,
    steps: u64,
    first_frame: u64,
}

impl<'a, 'b> Snake<'a, 'b> {
    /// Follows a game that starts in this frame.
    pub fn new(game: &'a mut Player<'b>, rules: Rules) -> Self {
        Snake {
            first_frame: game.frame(),
            game,
            rules,
            body: rules.start.to_vec(),
            heading: 0,
            score: 0.0,
            is_over: false,
            steps: 0,
        }
    }

    /// Follows a game that Space started in this frame. Lesson 6's may also have counted this
    /// frame already, as Pong's new game does.
    pub fn restarted(game: &'a mut Player<'b>, rules: Rules) -> Outcome<Self> {
        let has_counted = !rules.is_better && game.number("timer")? == 1.0;
        let mut snake = Snake::new(game, rules);
        snake.first_frame -= u64::from(has_counted);
        Ok(snake)
    }

    pub fn food(&self) -> Outcome<Option<Cell>> {
        let place = self.game.maybe("food_x")?.zip(self.game.maybe("food_y")?);
        Ok(place.map(|(x, y)| (x as i32, y as i32)))
    }

    pub fn is_inside(&self, (x, y): Cell) -> bool {
        (0..self.rules.board.0).contains(&x) && (0..self.rules.board.1).contains(&y)
    }

    fn beside(&self, (x, y): Cell, heading: usize) -> Cell {
        let ((columns, rows), (across, down)) = (self.rules.board, MOVES[heading]);
        if self.rules.wraps {
            (
                (x + across).rem_euclid(columns),
                (y + down).rem_euclid(rows),
            )
        } else {
            (x + across, y + down)
        }
    }

    pub fn expect_head(&self, because: &str) -> Outcome {
        let (x, y) = self.body[0];
        let (found_x, found_y) = self.game.pair("head")?;
        self.game.require(
            (found_x, found_y) == (x.into(), y.into()),
            format_args!("the head on ({x}, {y}), because {because}"),
            format_args!("it is on ({found_x}, {found_y})"),
        )
    }

    /// Plays to the end of the next step, and taps these keys on the way, one in a frame.
    pub fn step(&mut self, keys: &[&str]) -> Outcome {
        self.steps += 1;
        let due = self.first_frame + (self.steps * self.rules.frames_in_five_steps).div_ceil(5);
        let not_yet = format!("the next step is not due until frame {due}");
        let mut story = format!("the snake was going {}", ARROWS[self.heading]);
        let backward = (self.heading + 2) % 4;
        for key in keys {
            self.game.tap(key)?;
            self.expect_head(&not_yet)?;
            story += &format!(", the player pressed {key}");
            match (0..4).find(|way| [ARROWS[*way], LETTERS[*way]].contains(key)) {
                Some(way) if way == backward && self.rules.is_better => story += " (a U-turn)",
                way => self.heading = way.unwrap_or(self.heading),
            }
        }
        // Once the clock has proved right, the frames between steps need no watching.
        if self.steps > 12 {
            self.game
                .skip((due - 1).saturating_sub(self.game.frame()))?;
        }
        while self.game.frame() + 1 < due {
            self.game.step()?;
            self.expect_head(&not_yet)?;
        }
        let food = self.food()?;
        self.game.step()?;
        let way = ARROWS[self.heading];
        self.judge_step(food, &format!("{story}, and a step {way} is due now"))
    }

    fn judge_step(&mut self, food: Option<Cell>, story: &str) -> Outcome {
        let head = self.beside(self.body[0], self.heading);
        let solid = &self.body[..self.body.len() - usize::from(!self.rules.is_better)];
        if !self.is_inside(head) || solid.contains(&head) {
            self.is_over = true;
            let what = match self.body.last() {
                _ if !self.is_inside(head) => "off the board",
                Some(tail) if *tail == head => "the snake's own tail",
                _ => "part of the snake",
            };
            let because = format!("the head's next cell, {head:?}, is {what}");
            self.game.expect_flag("game_over", true, because)?;
            if self.rules.is_better {
                self.expect_head("a snake that crashes does not move")?;
            }
            return Ok(());
        }

        self.body.insert(0, head);
        let has_scored = self.game.number("score")? != self.score;
        let eats = food == Some(head) && (self.rules.must_eat || has_scored);
        if !(eats && self.rules.is_better) {
            self.body.pop();
        }
        if eats && self.rules.is_better {
            self.score += 10.0;
        } else if eats {
            self.score += 1.0;
            self.body.extend(self.body.last().copied());
        }
        if self.body.len() as i32 != self.rules.board.0 * self.rules.board.1 {
            let because = format!("the head's next cell, {head:?}, is free");
            self.game.expect_flag("game_over", false, because)?;
        }
        self.expect_head(story)?;
        let because = match eats {
            true => "the snake has just eaten",
            false => "the snake ate nothing in this step",
        };
        self.game
            .expect("length", self.body.len() as f64, because)?;
        self.game.expect("score", self.score, because)?;
        let (expected, happened) = match eats {
            true => ("new food in another cell", "it is still under the head"),
            false => ("the food stays until it is eaten", "it has moved"),
        };
        self.game
            .require((self.food()? != food) == eats, expected, happened)
    }

    /// Steps one way, with an arrow if that is a turn.
    pub fn go(&mut self, heading: usize) -> Outcome {
        let keys = &ARROWS[heading..heading + usize::from(heading != self.heading)];
        self.step(keys)
    }

    /// Takes the shortest way round the body to a cell. False if there is none.
    pub fn go_to(&mut self, goal: Cell) -> Outcome<bool> {
        let mut seen = self.body.clone();
        seen.push(self.beside(self.body[0], (self.heading + 2) % 4));
        let mut queue = VecDeque::from([(self.body[0], Vec::new())]);
        while let Some((cell, way)) = queue.pop_front() {
            if cell == goal && !way.is_empty() {
                way.into_iter().try_for_each(|heading| self.go(heading))?;
                return Ok(true);
            }
            for heading in 0..4 {
                let next = self.beside(cell, heading);
                if self.is_inside(next) && !seen.contains(&next) {
                    seen.push(next);
                    queue.push_back((next, [&way[..], &[heading]].concat()));
                }
            }
        }
        Ok(false)
    }

    /// Goes for the food until the snake is this long, or has shut itself in.
    pub fn grow_to(&mut self, length: usize) -> Outcome {
        for _ in 0..20 * length {
            if self.body.len() >= length {
                break;
            }
            let Some(food) = self.food()?.filter(|food| self.is_inside(*food)) else {
                return Err(self.game.failure("food on the board", "there is none"));
            };
            if !self.go_to(food)? {
                let is_free = |cell| self.is_inside(cell) && !self.body.contains(&cell);
                let mut ways = [0, 1, 3].map(|turn| (self.heading + turn) % 4).into_iter();
                match ways.find(|way| is_free(self.beside(self.body[0], *way))) {
                    Some(way) => self.go(way)?,
                    None => break,
                }
            }
        }
        Ok(())
    }

    /// Goes straight on to a crash, which needs a board that does not wrap.
    pub fn crash(&mut self) -> Outcome {
        while !self.is_over {
            self.step(&[])?;
        }
        self.stays_over()
    }

    pub fn stays_over(&mut self) -> Outcome {
        let (head, because) = (self.game.pair("head")?, "the game is over");
        for key in ARROWS.repeat(5) {
            self.game.tap(key)?;
            self.game.expect_pair("head", head, because)?;
            self.game
                .expect_flag("game_over", true, "the snake crashed")?;
        }
        Ok(())
    }
}

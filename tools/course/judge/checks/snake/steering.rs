//! Steers any of the snakes to its food, and holds it to the rules of eating.

use crate::judge::checks::grid::{Board, Cell, Heading};
use crate::judge::player::{Pair, Player};
use crate::judge::verdict::Outcome;
use arcade::internal::{Message, message};

const FIRST_LENGTH: usize = 3;
/// A step may come so many frames later than the soonest one.
const MOST_FRAMES_LATE: u64 = 6;

#[derive(Clone, Copy)]
pub struct Rules {
    pub board: Board,
    pub first_body: [Cell; FIRST_LENGTH],
    /// The fewest frames from one step to the next.
    pub frames_per_step: u64,
    /// Lesson 6's snake scores 1, and grows by doubling its tail. The others score 10.
    pub is_basic: bool,
}

/// The game, and what its snake should be like by now.
pub struct Snake<'a, 'b> {
    pub game: &'a mut Player<'b>,
    /// The head comes first.
    pub body: Vec<Cell>,
    pub rules: Rules,
    heading: Heading,
}

impl<'a, 'b> Snake<'a, 'b> {
    /// Follows a game that starts in this frame.
    pub fn new(game: &'a mut Player<'b>, rules: Rules) -> Self {
        Snake {
            game,
            body: rules.first_body.to_vec(),
            rules,
            heading: Heading::Right,
        }
    }

    pub fn food(&self) -> Outcome<Option<Cell>> {
        match (self.game.maybe("food_x")?, self.game.maybe("food_y")?) {
            (Some(x), Some(y)) => Ok(Some(Cell::new(x as i32, y as i32))),
            _ => Ok(None),
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.rules.board.has(cell) && !self.body.contains(&cell)
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    /// Goes for the food. False if the snake has shut itself in.
    pub fn eat(&mut self) -> Outcome<bool> {
        let length = self.body.len();
        for _ in 0..2 * length {
            let Some(way) = self.way_towards(self.food_on_board()?) else {
                break;
            };
            for heading in way {
                self.go(heading)?;
            }
            if self.body.len() > length {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Plays to the end of the next step, which must be onto a free cell.
    pub fn go(&mut self, heading: Heading) -> Outcome {
        let food = self.food()?;
        let head = self.rules.board.beside(self.body[0], heading);
        let eats = food == Some(head);
        self.play_step(heading, eats)?;
        let wanted = Pair {
            x: f64::from(head.column),
            y: f64::from(head.row),
        };
        self.game
            .expect_pair("head", wanted, step_is_due(heading))?;

        self.body.insert(0, head);
        if !eats {
            self.body.pop();
        } else if self.rules.is_basic {
            self.body.pop();
            self.body.push(self.tail());
        }
        self.judge_step(food, eats)
    }

    fn food_on_board(&self) -> Outcome<Cell> {
        match self.food()? {
            Some(food) if self.rules.board.has(food) => Ok(food),
            _ => Err(self.game.failure(
                message!("there is food on the board."),
                message!("there is none."),
            )),
        }
    }

    /// The whole way to the food. If the body is in the way, it is one step to any free cell.
    fn way_towards(&self, food: Cell) -> Option<Vec<Heading>> {
        let board = self.rules.board;
        let head = self.body[0];
        let mut blocked = self.body.clone();
        // A snake cannot turn right round.
        blocked.push(board.beside(head, self.heading.opposite()));
        if let Some(way) = board.shortest_way(head, food, &blocked) {
            return Some(way);
        }

        let ahead = self.heading;
        for heading in [ahead, ahead.clockwise(), ahead.anticlockwise()] {
            if self.is_free(board.beside(head, heading)) {
                return Some(vec![heading]);
            }
        }
        None
    }

    /// Turns if it must, and plays until the head has moved or is overdue.
    fn play_step(&mut self, heading: Heading, eats: bool) -> Outcome {
        let old_head = self.game.pair("head")?;
        if heading != self.heading {
            self.game.press(heading.key());
            self.game.release(heading.key());
            self.heading = heading;
        }
        // The frame of a meal is played alone, so that a game that fails in it is placed exactly.
        let frames = self.rules.frames_per_step;
        self.game.skip(if eats { frames - 1 } else { frames })?;
        for _ in 0..MOST_FRAMES_LATE {
            if self.game.pair("head")? != old_head {
                break;
            }
            self.game.step()?;
        }
        Ok(())
    }

    fn judge_step(&self, old_food: Option<Cell>, has_eaten: bool) -> Outcome {
        let game = &self.game;
        let length = self.body.len();
        if length != self.rules.board.cell_count() {
            let reason = message!("the head's new cell was free.");
            game.expect_flag("game_over", false, reason)?;
        }

        let reason = if has_eaten {
            message!("the snake has just eaten.")
        } else {
            message!("the snake ate nothing in this step.")
        };
        let points_per_meal = if self.rules.is_basic { 1 } else { 10 };
        let score = (length - FIRST_LENGTH) * points_per_meal;
        game.expect("length", length as f64, reason.clone())?;
        game.expect("score", score as f64, reason)?;

        let food_has_moved = self.food()? != old_food;
        if has_eaten {
            game.require(
                food_has_moved,
                message!("new food comes in another cell."),
                message!("the food is still under the head."),
            )
        } else {
            game.require(
                !food_has_moved,
                message!("the food stays until it is eaten."),
                message!("it has moved."),
            )
        }
    }
}

fn step_is_due(heading: Heading) -> Message {
    match heading {
        Heading::Right => message!("a step to the right is due by now."),
        Heading::Down => message!("a step down is due by now."),
        Heading::Left => message!("a step to the left is due by now."),
        Heading::Up => message!("a step up is due by now."),
    }
}

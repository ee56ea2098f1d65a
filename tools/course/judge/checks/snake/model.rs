//! Steers any of the snakes to its food, and holds it to the rules of eating.

use crate::judge::checks::grid::{ARROWS, Board, Cell};
use crate::judge::player::Player;
use crate::judge::verdict::Outcome;

#[derive(Clone, Copy)]
pub struct Rules {
    pub board: Board,
    pub start: [Cell; 3],
    /// The fewest frames from one step to the next.
    pub pace: u64,
    /// Lesson 6's snake scores 1, and grows by doubling its tail. The others score 10.
    pub is_basic: bool,
}

pub struct Snake<'a, 'b> {
    pub game: &'a mut Player<'b>,
    pub body: Vec<Cell>,
    rules: Rules,
    heading: usize,
}

impl<'a, 'b> Snake<'a, 'b> {
    /// Follows a game that starts in this frame.
    pub fn new(game: &'a mut Player<'b>, rules: Rules) -> Self {
        Snake {
            game,
            body: rules.start.to_vec(),
            rules,
            heading: 0,
        }
    }

    pub fn food(&self) -> Outcome<Option<Cell>> {
        let place = self.game.maybe("food_x")?.zip(self.game.maybe("food_y")?);
        Ok(place.map(|(x, y)| (x as i32, y as i32)))
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.rules.board.has(cell) && !self.body.contains(&cell)
    }

    /// Plays to the end of the next step, which must be onto a free cell.
    pub fn go(&mut self, heading: usize) -> Outcome {
        let (food, old_head) = (self.food()?, self.game.pair("head")?);
        let way = ARROWS[heading];
        if std::mem::replace(&mut self.heading, heading) != heading {
            self.game.press(way);
            self.game.release(way);
        }
        let head = self.rules.board.beside(self.body[0], heading);
        let eats = food == Some(head);
        // The frame of a meal is played alone, so that a game that fails in it is placed exactly.
        self.game.skip(self.rules.pace - u64::from(eats))?;
        for _ in 0..6 {
            if self.game.pair("head")? != old_head {
                break;
            }
            self.game.step()?;
        }
        let because = format!("a step {way} is due by now");
        (self.game).expect_pair("head", (head.0.into(), head.1.into()), because)?;
        self.body.insert(0, head);
        if !eats || self.rules.is_basic {
            self.body.pop();
        }
        if eats && self.rules.is_basic {
            self.body.extend(self.body.last().copied());
        }
        self.judge_step(food, eats)
    }

    fn judge_step(&self, food: Option<Cell>, eats: bool) -> Outcome {
        let (game, length) = (&self.game, self.body.len() as i32);
        if length != self.rules.board.columns * self.rules.board.rows {
            game.expect_flag("game_over", false, "the head's new cell was free")?;
        }
        let (because, expected, happened) = match eats {
            true => (
                "the snake has just eaten",
                "new food in another cell",
                "it is still under the head",
            ),
            false => (
                "the snake ate nothing in this step",
                "the food stays until it is eaten",
                "it has moved",
            ),
        };
        let points = if self.rules.is_basic { 1 } else { 10 };
        game.expect("length", length.into(), because)?;
        game.expect("score", ((length - 3) * points).into(), because)?;
        game.require((self.food()? != food) == eats, expected, happened)
    }

    /// Goes for the food. False if the snake has shut itself in.
    pub fn eat(&mut self) -> Outcome<bool> {
        let (board, length) = (self.rules.board, self.body.len());
        for _ in 0..2 * length {
            let Some(food) = self.food()?.filter(|food| board.has(*food)) else {
                return Err(self.game.failure("food on the board", "there is none"));
            };
            let (head, ahead) = (self.body[0], self.heading);
            let blocked = [&self.body[..], &[board.beside(head, (ahead + 2) % 4)]].concat();
            let mut turns = [0, 1, 3].map(|turn| (ahead + turn) % 4).into_iter();
            let aside = turns.find(|way| self.is_free(board.beside(head, *way)));
            let Some(way) = board
                .way(head, food, &blocked)
                .or(aside.map(|way| vec![way]))
            else {
                break;
            };
            way.into_iter().try_for_each(|heading| self.go(heading))?;
            if self.body.len() > length {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

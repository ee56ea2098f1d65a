//! A bot for both snakes. It follows one loop through every cell, so it cannot crash.

use crate::common::player::Player;

pub const COLUMNS: &str = "head_x,head_y,length,food_x,food_y,score,game_over";

pub type Cell = (i32, i32);

pub struct Bot {
    pub player: Player,
    grid: (i32, i32),
    frame_of_step: fn(u64) -> u64,
    steps: u64,
    /// Every cell that the head has been in, the latest last.
    pub path: Vec<Cell>,
}

impl Bot {
    pub fn new(player: Player, grid: (i32, i32), frame_of_step: fn(u64) -> u64) -> Bot {
        let path = vec![player.place("head")];
        Bot {
            player,
            grid,
            frame_of_step,
            steps: 0,
            path,
        }
    }

    /// Down the even columns, up the odd ones, and home along the top row.
    fn way_on(&self, (x, y): Cell) -> (&'static str, Cell) {
        let (columns, rows) = self.grid;
        if y == 0 && x > 0 {
            ("left", (x - 1, y))
        } else if x % 2 == 0 && y < rows - 1 {
            ("down", (x, y + 1))
        } else if x % 2 == 1 && (y > 1 || x == columns - 1) {
            ("up", (x, y - 1))
        } else {
            ("right", (x + 1, y))
        }
    }

    /// Goes as far as the next corner, or the food if that comes first.
    pub fn advance(&mut self) {
        let food = self.player.place("food");
        let mut head = self.player.place("head");
        let key = self.way_on(head).0;
        while self.way_on(head).0 == key && head != food {
            head = self.way_on(head).1;
            self.path.push(head);
            self.steps += 1;
        }
        self.player
            .tap(key)
            .step_to((self.frame_of_step)(self.steps));
        assert_eq!(self.player.place("head"), head);
    }

    /// Is the food on one of the first so many segments?
    pub fn food_is_on_snake(&self, segments: i32) -> bool {
        let food = self.player.place("food");
        self.path
            .iter()
            .rev()
            .take(segments as usize)
            .any(|cell| *cell == food)
    }

    /// Makes one step for each key.
    pub fn steer(&mut self, keys: &[&str]) -> &mut Player {
        for key in keys {
            self.steps += 1;
            self.player
                .tap(key)
                .step_to((self.frame_of_step)(self.steps));
        }
        &mut self.player
    }
}

/// A snake of this length that is going up a column, with room on its right.
pub fn grown_and_going_up(start: fn(u64) -> Bot, length: i32) -> Bot {
    for seed in 0..50 {
        let mut bot = start(seed);
        while bot.player.number("length") < length || bot.player.number("head_x") != 3 {
            bot.advance();
        }
        bot.steer(&["up"; 7]);
        // With some seeds it finds more food on the way.
        if bot.player.number("length") == length {
            return bot;
        }
    }
    panic!("no seed gives a snake of length {length}");
}

/// The first seed with food straight ahead of the snake.
pub fn start_with_food_ahead(game: &str) -> Player {
    for seed in 0..500 {
        let player = Player::start(game, seed);
        let (head_x, head_y) = player.place("head");
        let (food_x, food_y) = player.place("food");
        if food_y == head_y && food_x > head_x + 1 && food_x < head_x + 12 {
            return player;
        }
    }
    panic!("no seed puts food straight ahead");
}

//! My snake.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};
use std::collections::VecDeque;

const COLUMNS: i32 = 20;
const ROWS: i32 = 15;
const CELL_SIZE: i32 = 30;

// The timer counts in sixtieths of a millisecond, so that both times are whole numbers.
const FRAME_TIME: i32 = 1000;
const STEP_TIME: i32 = 120 * 60;

const BACKGROUND: Color = Color::rgb(25, 25, 35);
const FOOD: Color = Color::rgb(220, 60, 60);
const HEAD: Color = Color::rgb(40, 160, 70);
const BODY: Color = Color::rgb(90, 200, 110);

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    x: i32,
    y: i32,
}

impl Cell {
    fn is_inside(self) -> bool {
        (0..COLUMNS).contains(&self.x) && (0..ROWS).contains(&self.y)
    }

    fn square(self) -> Rect {
        Rect::new(self.x * CELL_SIZE, self.y * CELL_SIZE, CELL_SIZE, CELL_SIZE).shrink(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    /// The cell that is one step this way.
    fn next_cell(self, from: Cell) -> Cell {
        let Cell { x, y } = from;
        match self {
            Heading::Left => Cell { x: x - 1, y },
            Heading::Right => Cell { x: x + 1, y },
            Heading::Up => Cell { x, y: y - 1 },
            Heading::Down => Cell { x, y: y + 1 },
        }
    }

    fn opposite(self) -> Heading {
        match self {
            Heading::Left => Heading::Right,
            Heading::Right => Heading::Left,
            Heading::Up => Heading::Down,
            Heading::Down => Heading::Up,
        }
    }
}

#[derive(Clone)]
struct Snake {
    /// The head comes first.
    body: VecDeque<Cell>,
    /// The way that the snake last moved.
    heading: Heading,
    next_heading: Heading,
    food: Option<Cell>,
    timer: i32,
    score: i32,
    game_over: bool,
}

impl Snake {
    fn steer(&mut self, key: Key) {
        let wanted = match key {
            Key::Left | Key::A => Heading::Left,
            Key::Right | Key::D => Heading::Right,
            Key::Up | Key::W => Heading::Up,
            Key::Down | Key::S => Heading::Down,
            _ => return,
        };
        // Compare with the last move, not the last key: two quick keys must not make a U-turn.
        if wanted != self.heading.opposite() {
            self.next_heading = wanted;
        }
    }

    fn step(&mut self, frame: &mut Frame) {
        self.heading = self.next_heading;
        let head = self.heading.next_cell(self.body[0]);
        if !head.is_inside() || self.body.contains(&head) {
            self.game_over = true;
            return;
        }

        self.body.push_front(head);
        if self.food == Some(head) {
            self.score += 10;
            self.place_food(frame);
        } else {
            self.body.pop_back();
        }
    }

    fn place_food(&mut self, frame: &mut Frame) {
        let mut free_cells = Vec::new();
        for y in 0..ROWS {
            for x in 0..COLUMNS {
                let cell = Cell { x, y };
                if !self.body.contains(&cell) {
                    free_cells.push(cell);
                }
            }
        }
        self.food = frame.pick(&free_cells);
        // No free cell is left when the snake fills the board.
        self.game_over = self.food.is_none();
    }
}

impl Game for Snake {
    const TITLE: &str = "Snake";
    const WIDTH: i32 = COLUMNS * CELL_SIZE;
    const HEIGHT: i32 = ROWS * CELL_SIZE;
    const CONTROLS: &[&str] = &["Arrows or WASD: steer", "Space: play again"];

    fn new(frame: &mut Frame) -> Self {
        let mut game = Self {
            body: VecDeque::from([5, 4, 3].map(|x| Cell { x, y: 7 })),
            heading: Heading::Right,
            next_heading: Heading::Right,
            food: None,
            timer: 0,
            score: 0,
            game_over: false,
        };
        game.place_food(frame);
        game
    }

    fn update(&mut self, frame: &mut Frame) {
        if self.game_over {
            if frame.pressed(Key::Space) {
                *self = Self::new(frame);
            }
            return;
        }

        for key in frame.presses() {
            self.steer(key);
        }

        self.timer += FRAME_TIME;
        if self.timer >= STEP_TIME {
            // Keep what is left over, or every step would be a little late.
            self.timer -= STEP_TIME;
            self.step(frame);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(BACKGROUND);
        if let Some(food) = self.food {
            screen.rect(food.square(), FOOD);
        }
        for cell in &self.body {
            screen.rect(cell.square(), BODY);
        }
        screen.rect(self.body[0].square(), HEAD);

        screen.text(format!("Score: {}", self.score), 8, 4, 18, Color::WHITE);
        if self.game_over {
            let message = match self.food {
                Some(_) => "Game over! Space plays again",
                None => "You win! Space plays again",
            };
            screen.text_centered(message, Self::WIDTH / 2, 210, 26, Color::WHITE);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("head_x", self.body[0].x);
        watch.value("head_y", self.body[0].y);
        watch.value("length", self.body.len());
        watch.value("food_x", self.food.map(|food| food.x));
        watch.value("food_y", self.food.map(|food| food.y));
        watch.value("score", self.score);
        watch.value("game_over", self.game_over);
        watch.debug("heading", &self.heading);
        watch.debug("next_heading", &self.next_heading);
        watch.value("timer", self.timer);
        watch.area("next", self.next_heading.next_cell(self.body[0]).square());
    }
}

fn main() {
    arcade::run::<Snake>();
}

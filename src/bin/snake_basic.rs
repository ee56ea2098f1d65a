//! Snake, first version: steer to the apple, and grow.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const COLUMNS: i32 = 30;
const ROWS: i32 = 20;
const CELL_SIZE: i32 = 20;
const FRAMES_PER_STEP: i32 = 5;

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
        Rect::new(self.x * CELL_SIZE, self.y * CELL_SIZE, CELL_SIZE, CELL_SIZE)
    }
}

#[derive(Clone, Copy, Debug)]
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
}

#[derive(Clone)]
struct Snake {
    /// The head comes first.
    body: Vec<Cell>,
    heading: Heading,
    food: Option<Cell>,
    timer: i32,
    score: i32,
    game_over: bool,
}

impl Snake {
    fn steer(&mut self, key: Key) {
        self.heading = match key {
            Key::Left | Key::A => Heading::Left,
            Key::Right | Key::D => Heading::Right,
            Key::Up | Key::W => Heading::Up,
            Key::Down | Key::S => Heading::Down,
            _ => return,
        };
    }

    fn step(&mut self, frame: &mut Frame) {
        let head = self.heading.next_cell(self.body[0]);
        self.body.insert(0, head);
        self.body.pop();

        if self.food == Some(head) {
            self.score += 1;
            // The copy stays behind at the next step, and so the snake grows.
            let tail = self.body[self.body.len() - 1];
            self.body.push(tail);
            self.place_food(frame);
        } else if !head.is_inside() || self.body[1..].contains(&head) {
            self.game_over = true;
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
    const TITLE: &str = "SNAKE GAME";
    const WIDTH: i32 = COLUMNS * CELL_SIZE;
    const HEIGHT: i32 = ROWS * CELL_SIZE;
    const WAITS_FOR_PLAYER: bool = true;
    const CONTROLS: &[&str] = &["Arrows or WASD: steer", "Space: play again"];

    fn new(frame: &mut Frame) -> Self {
        let mut game = Self {
            body: vec![Cell { x: 15, y: 10 }; 3],
            heading: Heading::Right,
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

        self.timer += 1;
        if self.timer == FRAMES_PER_STEP {
            self.timer = 0;
            self.step(frame);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.set_title(format!("SNAKE GAME score: {}", self.score));
        if let Some(food) = self.food {
            screen.rect(food.square(), Color::RED);
        }
        for cell in &self.body {
            screen.outline(cell.square(), 2, Color::WHITE);
        }
        if self.game_over {
            let message = format!("Game over! Score: {}\nSpace plays again", self.score);
            screen.text_centered(message, Self::WIDTH / 2, 130, 26, Color::YELLOW);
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
        watch.value("timer", self.timer);
        watch.area("next", self.heading.next_cell(self.body[0]).square());
    }
}

fn main() {
    arcade::run::<Snake>();
}

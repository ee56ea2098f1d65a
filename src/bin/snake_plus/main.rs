//! Snake, the full game: a menu, a pause, two modes, a rising speed, sounds and a high score.

mod grid;
mod view;

use arcade::{Flag, Frame, Game, Key, Screen, Watch};
use grid::{BAR_HEIGHT, CELL_SIZE, COLUMNS, Cell, Heading, ROWS};
use std::collections::VecDeque;

// The timer counts in sixtieths of a millisecond, so that every time is a whole number.
const FRAME_TIME: i32 = 1000;
const FIRST_STEP_MS: i32 = 120;
const SHORTEST_STEP_MS: i32 = 60;
const MOST_TURNS: usize = 2;
const CHEER_FRAMES: i32 = 40;

/// The game is always in exactly one of these.
#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Menu,
    Playing,
    Paused,
    GameOver,
}

/// The words that float up from an apple that was eaten.
#[derive(Clone)]
struct Cheer {
    words: &'static str,
    cell: Cell,
    age: i32,
}

#[derive(Clone)]
struct Snake {
    state: State,
    wrap: bool,
    /// The head comes first.
    body: VecDeque<Cell>,
    /// The way that the snake last moved.
    heading: Heading,
    /// The turns that wait for a step. The oldest comes first.
    turns: VecDeque<Heading>,
    food: Option<Cell>,
    timer: i32,
    score: i32,
    cheer: Option<Cheer>,
    /// The frame number, for animation.
    clock: i32,
}

impl Snake {
    fn fresh(state: State, wrap: bool, frame: &mut Frame) -> Self {
        let mut game = Self {
            state,
            wrap,
            body: VecDeque::from([5, 4, 3].map(|x| Cell { x, y: 7 })),
            heading: Heading::Right,
            turns: VecDeque::new(),
            food: None,
            timer: 0,
            score: 0,
            cheer: None,
            clock: frame.number(),
        };
        game.place_food(frame);
        game
    }

    /// Wrapping makes the game easier, so each mode keeps its own high score.
    fn score_table(&self) -> &'static str {
        if self.wrap {
            "snake_plus_wrap"
        } else {
            "snake_plus"
        }
    }

    /// The time from one step to the next: 10 ms less for every 50 points.
    fn step_ms(&self) -> i32 {
        let faster_by = self.score / 50 * 10;
        (FIRST_STEP_MS - faster_by).max(SHORTEST_STEP_MS)
    }

    fn next_heading(&self) -> Heading {
        self.turns.front().copied().unwrap_or(self.heading)
    }

    fn next_head(&self) -> Cell {
        let cell = self.next_heading().next_cell(self.body[0]);
        if self.wrap { cell.wrapped() } else { cell }
    }

    fn change_state(&mut self, state: State, frame: &mut Frame) {
        self.state = state;
        frame.play("select");
    }

    fn choose_mode(&mut self, frame: &mut Frame) {
        for key in frame.presses() {
            if Heading::of_key(key).is_some() {
                self.wrap = !self.wrap;
                frame.play("select");
            }
        }
    }

    fn play(&mut self, frame: &mut Frame) {
        for key in frame.presses() {
            if let Some(wanted) = Heading::of_key(key) {
                self.steer(wanted);
            }
        }

        self.timer += FRAME_TIME;
        if self.timer >= self.step_ms() * 60 {
            self.timer -= self.step_ms() * 60;
            self.step(frame);
        }
    }

    fn steer(&mut self, wanted: Heading) {
        // This turn will come after those that wait, so compare it with the last of them.
        let last = self.turns.back().copied().unwrap_or(self.heading);
        let is_a_turn = wanted != last && wanted != last.opposite();
        if is_a_turn && self.turns.len() < MOST_TURNS {
            self.turns.push_back(wanted);
        }
    }

    fn step(&mut self, frame: &mut Frame) {
        let head = self.next_head();
        if let Some(turn) = self.turns.pop_front() {
            self.heading = turn;
        }
        if !head.is_inside() || self.body.contains(&head) {
            self.finish("crash", frame);
            return;
        }

        self.body.push_front(head);
        if self.food == Some(head) {
            self.eat(frame);
        } else {
            self.body.pop_back();
        }
    }

    fn eat(&mut self, frame: &mut Frame) {
        let old_step_ms = self.step_ms();
        self.score += 10;
        frame.report_score(self.score_table(), self.score);
        frame.play("eat");

        let mut words = "+10";
        if self.step_ms() < old_step_ms {
            words = "Faster!";
            frame.play("coin");
        }
        self.cheer = Some(Cheer {
            words,
            cell: self.body[0],
            age: 0,
        });

        self.place_food(frame);
        // No free cell is left when the snake fills the board.
        if self.food.is_none() {
            self.finish("win", frame);
        }
    }

    fn place_food(&mut self, frame: &mut Frame) {
        let mut free_cells = grid::all_cells();
        free_cells.retain(|cell| !self.body.contains(cell));
        self.food = frame.pick(&free_cells);
    }

    fn finish(&mut self, sound: &str, frame: &mut Frame) {
        self.state = State::GameOver;
        frame.play(sound);
        frame.end_run();
    }

    fn animate(&mut self, frame: &Frame) {
        self.clock = frame.number();
        if let Some(cheer) = &mut self.cheer {
            cheer.age += 1;
            if cheer.age == CHEER_FRAMES {
                self.cheer = None;
            }
        }
    }
}

impl Game for Snake {
    const TITLE: &str = "Snake Plus";
    const WIDTH: i32 = COLUMNS * CELL_SIZE;
    const HEIGHT: i32 = BAR_HEIGHT + ROWS * CELL_SIZE;
    const CONTROLS: &[&str] = &[
        "Arrows or WASD: steer, or choose a mode",
        "Space or Enter: start, pause, go on",
        "After a game: Space plays again, Enter opens the menu",
    ];
    const FLAGS: &[Flag] = &[Flag::switch(
        "wrap",
        "Leave by one edge, and come back by the other",
    )];

    fn new(frame: &mut Frame) -> Self {
        Self::fresh(State::Menu, frame.switch_flag("wrap"), frame)
    }

    fn update(&mut self, frame: &mut Frame) {
        let space = frame.pressed(Key::Space);
        let enter = frame.pressed(Key::Enter);
        let button = space || enter;
        match self.state {
            State::Menu if button => self.change_state(State::Playing, frame),
            State::Menu => self.choose_mode(frame),
            State::Playing if button => self.change_state(State::Paused, frame),
            State::Playing => self.play(frame),
            State::Paused if button => self.change_state(State::Playing, frame),
            State::Paused => {}
            State::GameOver if space => *self = Self::fresh(State::Playing, self.wrap, frame),
            State::GameOver if enter => *self = Self::fresh(State::Menu, self.wrap, frame),
            State::GameOver => {}
        }

        match self.state {
            State::Menu | State::Playing => frame.play_music("snake_music"),
            State::Paused | State::GameOver => frame.stop_music(),
        }
        self.animate(frame);
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("head_x", self.body[0].x);
        watch.value("head_y", self.body[0].y);
        watch.value("length", self.body.len());
        watch.value("food_x", self.food.map(|food| food.x));
        watch.value("food_y", self.food.map(|food| food.y));
        watch.value("score", self.score);
        watch.value("game_over", self.state == State::GameOver);
        watch.debug("heading", &self.heading);
        watch.debug("next_heading", &self.next_heading());
        watch.value("timer", self.timer);
        watch.debug("state", &self.state);
        watch.value("wrap", self.wrap);
        watch.value("step_ms", self.step_ms());
        watch.value("turns", self.turns.len());
        watch.area("next", self.next_head().square());
    }
}

fn main() {
    arcade::run::<Snake>();
}

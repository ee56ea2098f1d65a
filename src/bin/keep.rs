//! Rune Keep: walk the knight to the key, and then to the door.

use arcade::{Frame, Game, Key, Rect, Screen, Watch};

const TILE: f64 = 48.0;
const KNIGHT_SIZE: f64 = 32.0;
const SPEED: f64 = 3.0;
const REACH: f64 = 4.0;

// # is a wall, P the start, K the key and D the door. All else is floor.
const MAP: [&str; 10] = [
    "##############",
    "#............#",
    "#.P......K...#",
    "#............#",
    "#....##......D",
    "#....##......#",
    "##.#######.###",
    "#............#",
    "#...S....H...#",
    "##############",
];

/// The box of every tile in the map that shows this letter.
fn tiles(wanted: char) -> Vec<Rect> {
    let mut found = Vec::new();
    for (row, line) in MAP.iter().enumerate() {
        for (column, letter) in line.chars().enumerate() {
            if letter == wanted {
                let x = column as f64 * TILE;
                let y = row as f64 * TILE;
                found.push(Rect::new(x, y, TILE, TILE));
            }
        }
    }
    found
}

/// Which way two opposite keys point: -1, 0 or 1. If both are held, forward wins.
fn direction(back: bool, forward: bool) -> f64 {
    match (back, forward) {
        (_, true) => 1.0,
        (true, false) => -1.0,
        (false, false) => 0.0,
    }
}

#[derive(Clone)]
struct Keep {
    walls: Vec<Rect>,
    door: Rect,
    key: Rect,
    knight: Rect,
    speed_x: f64,
    speed_y: f64,
    has_key: bool,
    door_open: bool,
}

impl Keep {
    /// Everything that the knight cannot walk through.
    fn blocks(&self) -> Vec<Rect> {
        let mut blocks = self.walls.clone();
        if !self.door_open {
            blocks.push(self.door);
        }
        blocks
    }

    /// Moves along one axis at a time, so that the knight slides along a wall.
    fn walk(&mut self) {
        let blocks = self.blocks();

        self.knight.x += self.speed_x;
        for &block in &blocks {
            if self.knight.overlaps(block) {
                if self.speed_x > 0.0 {
                    self.knight.x = block.x - KNIGHT_SIZE;
                } else {
                    self.knight.x = block.right();
                }
            }
        }

        self.knight.y += self.speed_y;
        for &block in &blocks {
            if self.knight.overlaps(block) {
                if self.speed_y > 0.0 {
                    self.knight.y = block.y - KNIGHT_SIZE;
                } else {
                    self.knight.y = block.bottom();
                }
            }
        }

        self.knight.x = self.knight.x.clamp(0.0, Self::WIDTH as f64 - KNIGHT_SIZE);
        self.knight.y = self.knight.y.clamp(0.0, Self::HEIGHT as f64 - KNIGHT_SIZE);
    }
}

impl Game for Keep {
    const TITLE: &str = "Rune Keep";
    const WIDTH: i32 = 672;
    const HEIGHT: i32 = 480;
    const CONTROLS: &[&str] = &["Arrows or WASD: walk"];

    fn new(_frame: &mut Frame) -> Self {
        let margin = (TILE - KNIGHT_SIZE) / 2.0;
        Self {
            walls: tiles('#'),
            door: tiles('D')[0],
            key: tiles('K')[0].shrink(margin),
            knight: tiles('P')[0].shrink(margin),
            speed_x: 0.0,
            speed_y: 0.0,
            has_key: false,
            door_open: false,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        let left = frame.held(Key::Left) || frame.held(Key::A);
        let right = frame.held(Key::Right) || frame.held(Key::D);
        let up = frame.held(Key::Up) || frame.held(Key::W);
        let down = frame.held(Key::Down) || frame.held(Key::S);
        self.speed_x = direction(left, right) * SPEED;
        self.speed_y = direction(up, down) * SPEED;
        self.walk();

        if self.knight.overlaps(self.key) {
            self.has_key = true;
        }
        // The shut door pushes the knight out, so his own box never overlaps it.
        if self.has_key && self.knight.grow(REACH).overlaps(self.door) {
            self.door_open = true;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for (row, line) in MAP.iter().enumerate() {
            for column in 0..line.len() {
                screen.picture("floor", column as f64 * TILE, row as f64 * TILE);
            }
        }
        for &wall in &self.walls {
            screen.picture_centered("wall", wall);
        }
        if !self.door_open {
            screen.picture_centered("door", self.door);
        }
        if self.has_key {
            screen.picture("key", 136, 6);
        } else {
            screen.picture_centered("key", self.key);
        }
        screen.picture_centered("knight", self.knight);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("knight_x", self.knight.x);
        watch.value("knight_y", self.knight.y);
        watch.value("has_key", self.has_key);
        watch.value("door_open", self.door_open);
        watch.motion(self.knight.x, self.knight.y, self.speed_x, self.speed_y);
        watch.area("knight", self.knight);
        watch.area("reach", self.knight.grow(REACH));
        watch.area("key", self.key);
        watch.area("door", self.door);
    }
}

fn main() {
    arcade::run::<Keep>();
}

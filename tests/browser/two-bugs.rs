//! A game with two bugs that no watched value shows. Space makes it panic.

use arcade::{Frame, Game, Key, Screen, Watch};

#[derive(Clone)]
struct Enemy {
    x: f64,
    health: i32,
}

#[derive(Clone)]
struct TwoBugs {
    age: i32,
    is_shielded: bool,
    enemies: Vec<Enemy>,
}

impl Game for TwoBugs {
    const TITLE: &str = "Two bugs";

    fn new(_frame: &mut Frame) -> Self {
        let mut enemies = Vec::new();
        for x in [100.0, 300.0, 500.0] {
            enemies.push(Enemy { x, health: 30 });
        }
        Self {
            age: 0,
            is_shielded: false,
            enemies,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        self.age += 1;
        self.is_shielded = true;
        for enemy in &mut self.enemies {
            if self.age == 5 && enemy.x > 400.0 && enemy.x < 600.0 && enemy.health > 0 {
                enemy.health += 7;
            }
        }
        if self.age < 0 {
            self.enemies.clear();
        }
        self.is_shielded = false;
        assert!(!frame.pressed(Key::Space), "<b>on purpose</b>");
    }

    fn draw(&self, screen: &mut Screen) {
        for enemy in &self.enemies {
            screen.picture("smiley", enemy.x, 250.0);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("age", self.age);
    }
}

fn main() {
    arcade::run::<TwoBugs>();
}

//! One room while it is played: what happens when things meet.

use crate::grid::Cell;
use crate::knight::{Knight, MOST_HEARTS};
use crate::level::Level;
use crate::monster::{Kind, Monster};
use arcade::{Frame, Rect};

pub const REACH: f64 = 4.0;
/// The monsters wait this long, so that the player can look at a new room.
const CALM_FRAMES: i32 = 60;
const PUFF_FRAMES: i32 = 18;

/// A picture that floats up for a moment, where something has just happened.
#[derive(Clone)]
pub struct Puff {
    pub picture: &'static str,
    pub rect: Rect,
    pub age: i32,
}

#[derive(Clone)]
pub struct Room {
    pub level: Level,
    pub knight: Knight,
    pub monsters: Vec<Monster>,
    pub potions: Vec<Rect>,
    pub puffs: Vec<Puff>,
    pub has_key: bool,
    pub door_open: bool,
    /// The frames played in this room.
    pub age: i32,
}

impl Room {
    pub fn new(level: Level, hearts: i32, haste: f64) -> Self {
        let mut monsters = Vec::new();
        for &cell in &level.slimes {
            monsters.push(Monster::slime(cell, &level.floor));
        }
        for &cell in &level.spiders {
            monsters.push(Monster::spider(cell));
        }
        for monster in &mut monsters {
            monster.haste = haste;
        }
        Self {
            knight: Knight::new(level.start, hearts),
            monsters,
            potions: level.potions.iter().map(|cell| cell.body()).collect(),
            puffs: Vec::new(),
            has_key: false,
            door_open: false,
            age: 0,
            level,
        }
    }

    pub fn update(&mut self, frame: &mut Frame) {
        self.age += 1;
        self.knight.update(&self.blocks(), frame);
        if self.age > CALM_FRAMES {
            self.move_monsters();
        }
        self.drink(frame);
        self.fight(frame);
        self.unlock(frame);

        for puff in &mut self.puffs {
            puff.age += 1;
            puff.rect.y -= 1.0;
        }
        self.puffs.retain(|puff| puff.age < PUFF_FRAMES);
    }

    pub fn knight_is_in_doorway(&self) -> bool {
        Cell::under(self.knight.rect) == self.level.door
    }

    pub fn spider_goals(&self) -> Vec<Cell> {
        let spiders = self.monsters.iter().filter(|one| one.kind == Kind::Spider);
        spiders.map(|spider| spider.goal).collect()
    }

    /// Everything that the knight cannot walk through.
    fn blocks(&self) -> Vec<Rect> {
        let mut blocks: Vec<Rect> = self.level.walls.iter().map(|wall| wall.square()).collect();
        if !self.door_open {
            blocks.push(self.level.door.square());
        }
        blocks
    }

    fn move_monsters(&mut self) {
        let knight = Cell::under(self.knight.rect);
        // By index, since each monster must look at the others before it is changed.
        for index in 0..self.monsters.len() {
            let taken = self.spider_goals();
            self.monsters[index].update(knight, &self.level.floor, &taken);
        }
    }

    fn fight(&mut self, frame: &mut Frame) {
        let blade = self.knight.blade();
        for monster in &mut self.monsters {
            if monster.dazed > 0 {
                continue;
            }
            if blade.is_some_and(|blade| blade.overlaps(monster.rect)) {
                monster.cut(self.knight.facing, &self.level.floor);
                frame.play("hit");
            } else if monster.bite().overlaps(self.knight.rect) {
                self.knight.hurt(frame);
            }
        }

        while let Some(index) = self.monsters.iter().position(|one| one.health == 0) {
            let beaten = self.monsters.remove(index);
            self.add_puff("puff", beaten.rect);
        }
    }

    /// A knight with all his hearts leaves a potion for later.
    fn drink(&mut self, frame: &mut Frame) {
        let knight = self.knight.rect;
        let touched = self.potions.iter().position(|one| one.overlaps(knight));
        if let Some(index) = touched
            && self.knight.hearts < MOST_HEARTS
        {
            let potion = self.potions.remove(index);
            self.knight.hearts += 1;
            self.add_puff("heart_full", potion);
            frame.play("drink");
        }
    }

    fn unlock(&mut self, frame: &mut Frame) {
        let (key, door) = (self.level.key.body(), self.level.door.square());
        if !self.has_key && self.knight.rect.overlaps(key) {
            self.has_key = true;
            self.add_puff("star", key);
            frame.play("coin");
        }
        // The shut door pushes the knight out, so his own box never overlaps it.
        if self.has_key && !self.door_open && self.knight.rect.grow(REACH).overlaps(door) {
            self.door_open = true;
            frame.play("unlock");
        }
    }

    fn add_puff(&mut self, picture: &'static str, rect: Rect) {
        self.puffs.push(Puff {
            picture,
            rect,
            age: 0,
        });
    }
}

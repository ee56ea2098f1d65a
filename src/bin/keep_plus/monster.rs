//! Slimes patrol, and spiders chase. Both walk from the middle of one cell to the next.

use crate::grid::{self, Cell, Heading};
use arcade::Rect;

const SLIME_SPEED: f64 = 1.5;
const SPIDER_SPEED: f64 = 2.0;
const KNOCKED_SPEED: f64 = 8.0;
const DAZED_FRAMES: i32 = 24;
// The corners of a picture are empty, so a fair bite is a little smaller than the monster.
const MERCY: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Only a slime needs to remember which way it is going.
    Slime {
        heading: Heading,
    },
    Spider,
}

#[derive(Clone)]
pub struct Monster {
    pub kind: Kind,
    pub rect: Rect,
    /// The cell that it is walking to.
    pub goal: Cell,
    /// How many more cuts of the sword will finish it.
    pub health: i32,
    /// The frames left in which it cannot bite, or be cut again.
    pub dazed: i32,
    /// Extra speed, in pixels a frame.
    pub haste: f64,
}

/// How many cells of floor lie in a straight line from `cell`.
fn free_cells(mut cell: Cell, heading: Heading, floor: &[Cell]) -> i32 {
    let mut count = 0;
    while floor.contains(&cell.next(heading)) {
        cell = cell.next(heading);
        count += 1;
    }
    count
}

impl Monster {
    /// A slime patrols its row, or its column if that gives it a longer walk.
    pub fn slime(cell: Cell, floor: &[Cell]) -> Self {
        let [left, right, up, down] = Heading::ALL.map(|way| free_cells(cell, way, floor));
        let heading = if up + down > left + right {
            Heading::Down
        } else {
            Heading::Right
        };
        Self::new(Kind::Slime { heading }, cell, 1)
    }

    pub fn spider(cell: Cell) -> Self {
        Self::new(Kind::Spider, cell, 2)
    }

    fn new(kind: Kind, cell: Cell, health: i32) -> Self {
        Self {
            kind,
            rect: cell.body(),
            goal: cell,
            health,
            dazed: 0,
            haste: 0.0,
        }
    }

    pub fn bite(&self) -> Rect {
        self.rect.shrink(MERCY)
    }

    /// How far it moves in the next frame, along x and along y. It never passes its goal.
    pub fn speed(&self) -> (f64, f64) {
        let most = match self.kind {
            _ if self.dazed > 0 => KNOCKED_SPEED,
            Kind::Slime { .. } => SLIME_SPEED + self.haste,
            Kind::Spider => SPIDER_SPEED + self.haste,
        };
        let goal = self.goal.body();
        let (x, y) = (goal.x - self.rect.x, goal.y - self.rect.y);
        (x.clamp(-most, most), y.clamp(-most, most))
    }

    /// `taken` holds the goals of the spiders.
    pub fn update(&mut self, knight: Cell, floor: &[Cell], taken: &[Cell]) {
        if self.dazed > 0 {
            self.dazed -= 1;
        } else if self.rect == self.goal.body() {
            match self.kind {
                Kind::Slime { heading } => self.patrol(heading, floor),
                Kind::Spider => self.chase(knight, floor, taken),
            }
        }
        let (speed_x, speed_y) = self.speed();
        self.rect.x += speed_x;
        self.rect.y += speed_y;
    }

    fn patrol(&mut self, heading: Heading, floor: &[Cell]) {
        if floor.contains(&self.goal.next(heading)) {
            self.goal = self.goal.next(heading);
        } else {
            let heading = heading.opposite();
            self.kind = Kind::Slime { heading };
        }
    }

    fn chase(&mut self, knight: Cell, floor: &[Cell], taken: &[Cell]) {
        let steps = grid::steps_from(knight, floor);
        let Some(&steps_now) = steps.get(&self.goal) else {
            return;
        };
        for heading in Heading::ALL {
            let next = self.goal.next(heading);
            let is_nearer = steps.get(&next) == Some(&(steps_now - 1));
            // Spiders that shared a cell would look like one spider.
            if is_nearer && !taken.contains(&next) {
                self.goal = next;
                return;
            }
        }
    }

    /// The sword throws it back by one cell, if there is room.
    pub fn cut(&mut self, heading: Heading, floor: &[Cell]) {
        self.health -= 1;
        self.dazed = DAZED_FRAMES;
        self.goal = Cell::under(self.rect);
        // From the middle of a cell, it cannot fly through the corner of a wall.
        self.rect = self.goal.body();
        if floor.contains(&self.goal.next(heading)) {
            self.goal = self.goal.next(heading);
        }
    }
}

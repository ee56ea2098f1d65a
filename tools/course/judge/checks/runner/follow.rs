//! Follows the runner's random obstacles frame by frame, and jumps over them.

use crate::judge::describe::box_name;
use crate::judge::player::Player;
use crate::judge::scene::is_same_box;
use crate::judge::verdict::Outcome;
use arcade::Rect;
use arcade::internal::{Message, counted, message};

/// An obstacle starts at the right edge of the window, and goes left at this speed.
pub const START_X: f64 = 1280.0;
pub const SPEED: f64 = 10.0;
/// The robot jumps when an obstacle has come this far.
pub const JUMP_X: f64 = 570.0;
pub const ROCK_HEIGHT: f64 = 200.0;

const GROUND_Y: f64 = 720.0;
const ROCK_WIDTH: f64 = 200.0;
const TOWER_WIDTH: f64 = 220.0;
const TOWER_HEIGHT: f64 = 275.0;
/// An obstacle must be out of the list once its right side has passed this.
const FORGOTTEN_X: f64 = -300.0;
const LONGEST_WAIT: u64 = 179;
/// Fair obstacles are almost never all alike for so long.
const MOST_ALIKE: usize = 25;

/// Watches every frame until more than `fewest` have come, of both kinds and at uneven times.
pub fn obstacles(game: &mut Player, fewest: usize) -> Outcome {
    let mut track = Track::default();
    loop {
        let count = track.obstacles.len() + 1;
        while track.obstacles.len() < count {
            track.step(game)?;
        }
        track.expect_drawn(game)?;
        match track.how_all_are_alike() {
            None if count > fewest => return Ok(()),
            Some(happened) if count >= MOST_ALIKE => {
                let expected = message!("rocks and towers come at random times.");
                return Err(game.failure(expected, happened));
            }
            _ => {}
        }
    }
}

/// What the game should hold by now.
#[derive(Default)]
struct Track {
    /// Every one so far, as it is on the screen.
    obstacles: Vec<Rect>,
    /// The frames before each obstacle came, since the one before it.
    waits: Vec<u64>,
    jumps: usize,
}

impl Track {
    fn step(&mut self, game: &mut Player) -> Outcome {
        for obstacle in &mut self.obstacles {
            obstacle.x -= SPEED;
        }
        if let Some(next) = self.obstacles.get(self.jumps)
            && next.x <= JUMP_X
        {
            self.jumps += 1;
            game.tap("space")?;
        } else {
            game.step()?;
        }
        self.follow_newest(game)?;
        let reason = message!("the robot jumps each obstacle in time.");
        game.expect_flag("game_over", false, reason)?;
        self.expect_length_of_list(game)
    }

    fn follow_newest(&mut self, game: &Player) -> Outcome {
        let wait = game.frame - self.waits.iter().sum::<u64>();
        let known_x = self.obstacles.last().map_or(f64::MIN, |newest| newest.x);
        let list_is_longer = game.number("obstacles")? > self.count_right_of(FORGOTTEN_X);
        let newest_x = game.maybe("newest_x")?;

        if let Some(x) = newest_x {
            let lead = x - known_x.max(1200.0);
            // One that comes right behind another can be told from it only by the longer list.
            if lead > SPEED || (lead > 0.0 && list_is_longer) {
                return self.add_obstacle(game, x, wait);
            }
        }
        if wait >= LONGEST_WAIT {
            return Err(game.failure(self.rule_of_waits(), message!("none has come.")));
        }
        if newest_x.is_some() && known_x > 0.0 {
            let reason = message!("an obstacle goes 10 pixels left in each frame.");
            game.expect("newest_x", known_x, reason)?;
        }
        Ok(())
    }

    fn add_obstacle(&mut self, game: &Player, x: f64, wait: u64) -> Outcome {
        let shortest_wait = if self.waits.is_empty() { 60 } else { 120 };
        game.require(
            wait >= shortest_wait,
            self.rule_of_waits(),
            counted!(
                "this one came after only {count} frame.",
                "this one came after only {count} frames.",
                count = wait
            ),
        )?;
        // It may have moved already, or not.
        if x != START_X {
            let reason = message!("an obstacle starts at 1280, and moves 10 pixels in a frame.");
            game.expect("newest_x", START_X - SPEED, reason)?;
        }

        let obstacle = if game.number("newest_height")? == TOWER_HEIGHT {
            Rect::new(x, GROUND_Y - TOWER_HEIGHT, TOWER_WIDTH, TOWER_HEIGHT)
        } else {
            Rect::new(x, GROUND_Y - ROCK_HEIGHT, ROCK_WIDTH, ROCK_HEIGHT)
        };
        let reason = message!("a rock is 200 high, and a tower is 275.");
        game.expect("newest_height", obstacle.height, reason)?;
        self.obstacles.push(obstacle);
        self.waits.push(wait);
        Ok(())
    }

    fn rule_of_waits(&self) -> Message {
        if self.waits.is_empty() {
            message!("the first obstacle comes 60 to 179 frames after the start.")
        } else {
            message!("an obstacle comes 120 to 179 frames after the one before.")
        }
    }

    /// An obstacle must stay while it can be seen, and go soon after.
    fn expect_length_of_list(&self, game: &Player) -> Outcome {
        let length = game.number("obstacles")?;
        let in_sight = self.count_right_of(0.0);
        if length < in_sight {
            let reason = message!("that many have not left the window yet.");
            game.expect("obstacles", in_sight, reason)?;
        } else if length > self.count_right_of(FORGOTTEN_X) {
            let reason = message!("one has left the window, and is no longer needed.");
            game.expect("obstacles", in_sight, reason)?;
        }
        Ok(())
    }

    fn count_right_of(&self, x: f64) -> f64 {
        let obstacles = self.obstacles.iter();
        obstacles.filter(|obstacle| obstacle.right() > x).count() as f64
    }

    fn expect_drawn(&self, game: &mut Player) -> Outcome {
        let scene = game.look()?;
        for &obstacle in &self.obstacles {
            let name = picture_of(obstacle);
            let is_in_window = obstacle.x > 0.0 && obstacle.x < START_X;
            let pictures = scene.pictures(name);
            let is_drawn = pictures
                .iter()
                .any(|picture| is_same_box(*picture, obstacle, 0.25));
            if is_in_window && !is_drawn {
                let place = box_name(obstacle);
                return Err(game.failure(
                    message!("the picture \"{name}\" is drawn in {place}.", name, place),
                    message!("it is not drawn there."),
                ));
            }
        }
        Ok(())
    }

    /// `None` once both kinds have come, at uneven times.
    fn how_all_are_alike(&self) -> Option<Message> {
        let count = self.obstacles.len();
        let towers = self
            .obstacles
            .iter()
            .filter(|rect| is_tower(**rect))
            .count();
        if towers == 0 {
            return Some(message!(
                "{count} obstacles came, and every one was a rock.",
                count
            ));
        }
        if towers == count {
            return Some(message!(
                "{count} obstacles came, and every one was a tower.",
                count
            ));
        }
        // The first wait has another rule, so it does not count.
        let wait = self.waits[1];
        if self.waits[1..].iter().all(|other| *other == wait) {
            return Some(message!(
                "{count} obstacles came, and every wait was {wait} frames.",
                count,
                wait
            ));
        }
        None
    }
}

fn is_tower(obstacle: Rect) -> bool {
    obstacle.height > ROCK_HEIGHT
}

fn picture_of(obstacle: Rect) -> &'static str {
    if is_tower(obstacle) { "tower" } else { "rock" }
}

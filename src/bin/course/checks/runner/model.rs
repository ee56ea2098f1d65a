//! A model of the runner that follows the learner's obstacles, and a bot that jumps over them.

use crate::check::Outcome;
use crate::check::player::Player;
use arcade::Rect;

/// The robot's height in a jump's first frame, its second, and so on.
pub fn height(frame_of_jump: i32) -> f64 {
    f64::from(10 * frame_of_jump.min(99 - frame_of_jump).max(0))
}

/// In these boxes, y is the height above the ground.
pub fn obstacle(x: f64, height: f64) -> Rect {
    Rect::new(x, 0, if height > 200.0 { 220 } else { 200 }, height)
}

pub fn name(obstacle: Rect) -> &'static str {
    if obstacle.height > 200.0 {
        "tower"
    } else {
        "rock"
    }
}

/// An obstacle must stay while it can be seen, and go soon after.
pub fn expect_list(game: &Player, obstacles: &[Rect]) -> Outcome {
    let beyond = |edge: f64| obstacles.iter().filter(|it| it.right() > edge).count() as f64;
    let (count, least) = (game.number("obstacles")?, beyond(0.0));
    if count < least {
        game.expect("obstacles", least, "that many have not left the window yet")?;
    } else if count > beyond(-300.0) {
        game.expect("obstacles", least, "one has left the window for good")?;
    }
    Ok(())
}

/// When the bot jumps. A number is of frames beyond the first or last jump that is safe.
#[derive(Clone, Copy)]
pub enum Jump {
    Early(i32),
    Late(i32),
    Never,
}

#[derive(Default)]
pub struct Run {
    frames: i32,
    jumped_at: Option<i32>,
    pub obstacles: Vec<Rect>,
    /// The frames before each obstacle came, since the one before it.
    pub waits: Vec<i32>,
    /// How many obstacles the bot has jumped for.
    jumps: usize,
    is_over: bool,
}

impl Run {
    /// Plays one frame, and judges all but the score.
    pub fn step(&mut self, game: &mut Player, jump: Jump) -> Outcome {
        self.frames += 1;
        self.obstacles.iter_mut().for_each(|it| it.x -= 10.0);
        let is_time = self.obstacles.get(self.jumps).is_some_and(|&next| {
            let is_tower = name(next) == "tower";
            let (first, last) = if is_tower { (660, 490) } else { (750, 420) };
            match jump {
                Jump::Early(frames) => next.x <= f64::from(first + 10 * frames),
                Jump::Late(frames) => next.x <= f64::from(last - 10 * frames),
                Jump::Never => false,
            }
        });
        if is_time && self.jumped_at.is_none_or(|at| self.frames >= at + 99) {
            (self.jumped_at, self.jumps) = (Some(self.frames), self.jumps + 1);
            game.tap("space")?;
        } else {
            game.step()?;
        }
        let y = self
            .jumped_at
            .map_or(0.0, |at| height(self.frames - at + 1));
        game.expect(
            "player_y",
            y,
            "only a key pressed during a game starts a jump",
        )?;
        self.follow_obstacles(game)?;

        let robot = Rect::new(100, y, 200, 200).shrink(20);
        self.is_over = self.obstacles.iter().any(|it| it.shrink(20).touches(robot));
        let because = match self.is_over {
            true => "the robot's box touches an obstacle's, even with 20 pixels off every side",
            false => "with 20 pixels off every side of both boxes, the robot touches nothing",
        };
        game.expect_flag("game_over", self.is_over, because)
    }

    fn follow_obstacles(&mut self, game: &Player) -> Outcome {
        let wait = self.frames - self.waits.iter().sum::<i32>();
        let (least, since) = match self.waits.len() {
            0 => (60, "the start"),
            _ => (120, "the one before"),
        };
        let rule = || format!("an obstacle {least} to 179 frames after {since}");
        let known = self.obstacles.last().map_or(f64::MIN, |it| it.x);
        // One that comes right behind another can be told from it only by the longer list.
        let kept = self.obstacles.iter().filter(|it| it.right() > -300.0);
        let has_more = game.number("obstacles")? > kept.count() as f64;
        match game.maybe("newest_x")? {
            Some(x) if x > known.max(1200.0) + 10.0 || (has_more && x > known.max(1200.0)) => {
                let happened = format!("the wait for this one was only {wait}");
                game.require(wait >= least, rule(), happened)?;
                // It may have moved already, or not.
                if x != 1280.0 {
                    game.expect("newest_x", 1270.0, "it starts at 1280, and moves 10")?;
                }
                let height = game.number("newest_height")?;
                if height != 275.0 {
                    game.expect(
                        "newest_height",
                        200.0,
                        "a rock is 200 high (a tower is 275)",
                    )?;
                }
                self.obstacles.push(obstacle(x, height));
                self.waits.push(wait);
            }
            _ if wait >= 179 => return Err(game.failure(rule(), "none has come")),
            Some(_) if known > 0.0 => {
                game.expect("newest_x", known, "it goes 10 pixels left in each frame")?;
            }
            _ => {}
        }
        expect_list(game, &self.obstacles)
    }

    /// Takes each obstacle in its own way. The last way must end in a crash.
    pub fn crash(&mut self, game: &mut Player, plan: &[Jump]) -> Outcome {
        while !self.is_over {
            self.step(game, plan.get(self.jumps).copied().unwrap_or(Jump::Never))?;
        }
        let names = ["player_y", "newest_x", "score"];
        let values = [0, 1, 2].map(|index| game.number(names[index]));
        for _ in 0..12 {
            game.step()?;
            game.expect_flag("game_over", true, "the robot crashed")?;
            for (name, value) in names.iter().zip(values.clone()) {
                game.expect(name, value?, "everything stops when the game is over")?;
            }
        }
        Ok(())
    }
}

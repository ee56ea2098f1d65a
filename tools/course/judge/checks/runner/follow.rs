//! Follows the runner's random obstacles, and jumps over them.

use crate::judge::player::Player;
use crate::judge::scene::{describe_box, is_same_box};
use crate::judge::verdict::Outcome;
use arcade::Rect;

#[derive(Default)]
struct Run {
    /// Every one so far, as it is on the screen.
    obstacles: Vec<Rect>,
    /// The frames before each obstacle came, since the one before it.
    waits: Vec<u64>,
    jumps: usize,
}

fn name(obstacle: Rect) -> &'static str {
    match obstacle.height > 200.0 {
        true => "tower",
        false => "rock",
    }
}

/// Watches every frame until more than `fewest` have come, of both kinds and at uneven times.
pub fn obstacles(game: &mut Player, fewest: usize) -> Outcome {
    let mut run = Run::default();
    loop {
        let count = run.waits.len();
        while run.waits.len() == count {
            run.step(game)?;
        }
        run.expect_drawn(game)?;
        let first = name(run.obstacles[0]);
        let same = if run.obstacles.iter().all(|it| name(*it) == first) {
            format!("every one was a {first}")
        } else if run.waits[1..].iter().all(|wait| *wait == run.waits[1]) {
            format!("every wait was {} frames", run.waits[1])
        } else if count >= fewest {
            return Ok(());
        } else {
            continue;
        };
        let happened = format!("{} obstacles came, and {same}", count + 1);
        game.require(count < 24, "rocks and towers, at random times", happened)?;
    }
}

impl Run {
    fn step(&mut self, game: &mut Player) -> Outcome {
        self.obstacles.iter_mut().for_each(|it| it.x -= 10.0);
        if self
            .obstacles
            .get(self.jumps)
            .is_some_and(|it| it.x <= 570.0)
        {
            self.jumps += 1;
            game.tap("space")?;
        } else {
            game.step()?;
        }
        self.follow_obstacles(game)?;
        game.expect_flag("game_over", false, "the robot jumps each obstacle in time")?;
        // An obstacle must stay while it can be seen, and go soon after.
        let (count, least) = (game.number("obstacles")?, self.beyond(0.0));
        if count < least {
            game.expect("obstacles", least, "that many have not left the window yet")?;
        } else if count > self.beyond(-300.0) {
            game.expect(
                "obstacles",
                least,
                "one has left the window, and is no longer needed",
            )?;
        }
        Ok(())
    }

    fn beyond(&self, edge: f64) -> f64 {
        self.obstacles.iter().filter(|it| it.right() > edge).count() as f64
    }

    fn follow_obstacles(&mut self, game: &Player) -> Outcome {
        let wait = game.frame - self.waits.iter().sum::<u64>();
        let (least, since) = match self.waits.len() {
            0 => (60, "the start"),
            _ => (120, "the one before"),
        };
        let rule = || format!("an obstacle {least} to 179 frames after {since}");
        let known = self.obstacles.last().map_or(f64::MIN, |it| it.x);
        // One that comes right behind another can be told from it only by the longer list.
        let has_more = game.number("obstacles")? > self.beyond(-300.0);
        match game.maybe("newest_x")? {
            Some(x) if x > known.max(1200.0) + 10.0 || (has_more && x > known.max(1200.0)) => {
                let happened = format!("the wait for this one was only {wait}");
                game.require(wait >= least, rule(), happened)?;
                // It may have moved already, or not.
                if x != 1280.0 {
                    game.expect("newest_x", 1270.0, "it starts at 1280, and moves 10")?;
                }
                let is_tower = game.number("newest_height")? == 275.0;
                let (width, height) = if is_tower { (220, 275) } else { (200, 200) };
                let because = "a rock is 200 high (a tower is 275)";
                game.expect("newest_height", height.into(), because)?;
                self.obstacles
                    .push(Rect::new(x, 720 - height, width, height));
                self.waits.push(wait);
                Ok(())
            }
            _ if wait >= 179 => Err(game.failure(rule(), "none has come")),
            Some(_) if known > 0.0 => {
                game.expect("newest_x", known, "it goes 10 pixels left in each frame")
            }
            _ => Ok(()),
        }
    }

    fn expect_drawn(&self, game: &mut Player) -> Outcome {
        let scene = game.look()?;
        for &it in self
            .obstacles
            .iter()
            .filter(|it| it.x < 1280.0 && it.x > 0.0)
        {
            let mut pictures = scene.pictures(name(it)).into_iter();
            game.require(
                pictures.any(|picture| is_same_box(picture, it, 0.25)),
                format!("the picture \"{}\", {}", name(it), describe_box(it)),
                "it is not drawn there",
            )?;
        }
        Ok(())
    }
}

//! Counts a hundred obstacles and more, since a wrong chance does not show in a few.

use crate::judge::player::Player;
use crate::judge::verdict::Outcome;
use std::ops::RangeInclusive;

const WAITS: RangeInclusive<i64> = 120..=179;
/// The count stops as soon as all looks fair. A right answer needs about 150, and almost never 900.
const MOST_OBSTACLES: usize = 1500;
const FEWEST_OBSTACLES: usize = 120;
/// How far from a half the share of towers may be.
const LEEWAY: f64 = 0.06;

#[derive(Default)]
pub struct Survey {
    /// The frame in which the newest obstacle was, or would have been, at x = 1280.
    newest: Option<i64>,
    waits: Vec<i64>,
    are_towers: Vec<bool>,
}

impl Survey {
    /// No wait is too short or too long.
    pub fn leaves_time(game: &mut Player) -> Outcome {
        let mut survey = Survey::start(game)?;
        (0..FEWEST_OBSTACLES).try_for_each(|_| survey.meet_next(game))
    }

    /// Also, the shortest and the longest wait both come, and each kind is like the toss of a coin.
    pub fn is_fair(game: &mut Player) -> Outcome {
        let mut survey = Survey::start(game)?;
        for count in 1.. {
            survey.meet_next(game)?;
            if count < FEWEST_OBSTACLES {
                continue;
            }
            match survey.doubt() {
                None => break,
                Some((expected, happened)) => {
                    game.require(count < MOST_OBSTACLES, expected, happened)?;
                }
            }
        }
        Ok(())
    }

    fn start(game: &mut Player) -> Outcome<Survey> {
        game.restart()?;
        Ok(Survey::default())
    }

    /// Plays until the robot has jumped for the next obstacle.
    fn meet_next(&mut self, game: &mut Player) -> Outcome {
        let rule = "an obstacle 120 to 179 frames after the one before";
        for _ in 0..4 {
            // One comes into reach 71 frames after it appears, so this misses none.
            game.skip(65)?;
            game.expect_flag("game_over", false, "the robot jumps each obstacle in time")?;
            let Some(x) = game.maybe("newest_x")?.filter(|x| *x > 570.0) else {
                continue;
            };
            let appeared = game.frame as i64 - (1280 - x.min(1280.0) as i64) / 10;
            if let Some(before) = self.newest.replace(appeared) {
                let wait = appeared - before;
                let happened = format!("the wait for the newest one was {wait}");
                game.require(WAITS.contains(&wait), rule, happened)?;
                self.waits.push(wait);
            }
            self.are_towers.push(game.number("newest_height")? > 200.0);
            let frames_to_jump = (appeared + 70 - game.frame as i64).max(1);
            game.skip(frames_to_jump as u64)?;
            game.press("space");
            game.release("space");
            return Ok(());
        }
        Err(game.failure(rule, "none has come"))
    }

    /// What was expected and what happened, if the obstacles do not look fair so far.
    fn doubt(&self) -> Option<(&'static str, String)> {
        let (kinds, count) = (&self.are_towers, self.are_towers.len());
        let is_half = |part: usize| (part as f64 / count as f64 - 0.5).abs() <= LEEWAY;
        let towers = kinds.iter().filter(|is_tower| **is_tower).count();
        let changes = kinds.windows(2).filter(|two| two[0] != two[1]).count();
        let (least, most) = (self.waits.iter().min()?, self.waits.iter().max()?);
        if !is_half(towers) {
            let rocks = count - towers;
            let happened = format!("{rocks} rocks and {towers} towers came");
            Some(("about as many rocks as towers", happened))
        } else if !is_half(changes) {
            let happened = format!("of {count}, {changes} were not like the one before");
            Some(("a rock or a tower by chance, in no fixed order", happened))
        } else if (*least..=*most) != WAITS {
            let happened = format!("{count} came, and the waits were only {least} to {most}");
            Some(("random waits, from 120 to 179 frames", happened))
        } else {
            None
        }
    }
}

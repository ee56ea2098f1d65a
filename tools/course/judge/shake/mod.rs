//! Plays a game at random until it fails, and finds a short way to that failure.

mod controls;
mod frontier;
mod hands;
mod runner;
mod shrink;
mod story;

use super::verdict::{Kind, Verdict, When};
use crate::base::messages::Usage;
use crate::compile::Program;
use anyhow::{Result, bail};
use arcade::internal::Random;
pub use controls::Controls;
use frontier::Frontier;
use hands::Hands;
use runner::{Pace, Runner};
use std::ffi::OsString;
use std::time::{Duration, Instant};
pub use story::Story;

const MINUTE: u64 = 60 * 60;
/// A timer's bug needs a long game, which costs as much as dozens of others.
const LONG_GAME: u64 = 10 * MINUTE;
const GAMES_PER_LONG_GAME: u64 = 400;

/// The same seed plays the same games, in the same order.
pub struct Plan {
    pub seed: u64,
    pub most_games: u64,
    pub most_time: Option<Duration>,
    /// The game's own flags.
    pub flags: Vec<OsString>,
}

#[derive(Default)]
pub struct Shaken {
    pub games: u64,
    pub frames: u64,
    pub finding: Option<Finding>,
}

pub struct Finding {
    pub verdict: Verdict,
    /// It ends in the frame that fails.
    pub story: Story,
    /// If not, the game depends on something besides its seed and its input.
    pub fails_again: bool,
}

/// `None` for a program that is not a game on the library. An `Err` is a wrong flag, or the
/// machine's fault.
pub fn shake(program: &Program, plan: &Plan) -> Result<Option<Shaken>> {
    let Some(controls) = Controls::of(&program.sources) else {
        return Ok(None);
    };
    let (mut runner, mut shaken) = (Runner::new(program, &plan.flags), Shaken::default());
    let window = match runner.start(0)? {
        Ok(first) => first.window(),
        Err(Kind::Ended) => return Ok(None),
        Err(Kind::Error { message })
            if !plan.flags.is_empty() && Runner::new(program, &[]).start(0)?.is_ok() =>
        {
            bail!(Usage(arcade::internal::Message::verbatim(
                message.replace(char::is_control, " ")
            )))
        }
        Err(kind) => {
            (shaken.games, shaken.finding) = (1, Some(Finding::new(kind, Story::default())));
            return Ok(Some(shaken));
        }
    };
    let mut hands = Hands {
        random: Random::from_seed(plan.seed),
        controls,
        window: (window.width as i32, window.height as i32),
    };
    let mut frontier = Frontier::default();
    let deadline = plan.most_time.map(|time| Instant::now() + time);
    let has_time = || deadline.is_none_or(|deadline| Instant::now() < deadline);
    while shaken.finding.is_none() && shaken.games < plan.most_games && has_time() {
        shaken.games += 1;
        let story = next_story(shaken.games, &mut hands, &mut frontier);
        let played = runner.play(&story, Pace::Quick(deadline))?;
        shaken.frames += played.frame;
        let end = played.last_needed(&story);
        match played.failure {
            Some(kind) => shaken.finding = pin_down(&mut runner, story.cut_at(end), kind)?,
            None => frontier.note(story.cut_at(end), &played.last),
        }
    }
    Ok(Some(shaken))
}

fn next_story(number: u64, hands: &mut Hands, frontier: &mut Frontier) -> Story {
    let mut story = Story {
        seed: hands.random.below(1_000_000),
        ..Story::default()
    };
    if number % GAMES_PER_LONG_GAME == 50 {
        while story.end < LONG_GAME {
            hands.play_on(&mut story, MINUTE / 2);
        }
    } else if !hands.one_in(3)
        && let Some(known) = frontier.pick(&mut hands.random)
        && known.end < 2 * MINUTE
    {
        // Its last moves may have been the ones that lost the game.
        let end = known.end.saturating_sub(hands.length(1, 128) - 1);
        let frames = hands.length(16, 512);
        story = known.cut_at(end);
        hands.play_on(&mut story, frames);
    } else {
        let frames = hands.length(64, 2048);
        hands.play_on(&mut story, frames);
    }
    story
}

/// `None` for a false alarm.
fn pin_down(runner: &mut Runner, story: Story, kind: Kind) -> Result<Option<Finding>> {
    let again = runner.play(&story, Pace::Careful)?;
    let Some(failure) = again.failure else {
        // A busy machine, or thousands of games in one process, can cause these two.
        let is_real = !matches!(kind, Kind::Stuck | Kind::OutOfMemory);
        return Ok(is_real.then(|| Finding {
            fails_again: false,
            ..Finding::new(kind, story)
        }));
    };
    let long = story.cut_at(again.frame);
    let short = shrink::shrink(runner, long.clone(), &failure)?;
    if short != long {
        let last = runner.play(&short, Pace::Careful)?;
        if let Some(failure) = last.failure {
            return Ok(Some(Finding::new(failure, short.cut_at(last.frame))));
        }
    }
    Ok(Some(Finding::new(failure, long)))
}

impl Finding {
    fn new(kind: Kind, story: Story) -> Finding {
        let when = match story.end {
            0 => When::Starting,
            frame => When::Frame(frame),
        };
        Finding {
            verdict: Verdict::new(kind, when),
            story,
            fails_again: true,
        }
    }
}

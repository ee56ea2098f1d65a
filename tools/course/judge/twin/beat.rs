//! A round of a check, frame by frame: the input, and what to ask the game.

use crate::compile::Program;
use crate::judge::answer::Answer;
use crate::judge::player::{Player, is_look_due};
use crate::judge::verdict::{Outcome, Setting};
use crate::model::exercise::check::{Leg, Round, Rule, Thing};

/// One frame. The first beat of a round is frame 0.
#[derive(Default)]
pub struct Beat<'a> {
    events: Vec<String>,
    /// The commands that make the game draw.
    questions: Vec<String>,
    pub held: &'a [&'static str],
    /// Each with its reason.
    pub rules: Vec<(&'a Rule, &'a str)>,
}

pub fn beats_of(round: &Round) -> Vec<Beat<'_>> {
    let mut beats = vec![Beat::default()];
    for leg in &round.legs {
        let first = beats.len();
        for _ in 0..leg.frames {
            beats.push(Beat {
                held: &leg.held,
                ..Beat::default()
            });
        }
        if leg.frames > 0 {
            beats[first].events = events(beats[first - 1].held, leg);
        }
        for beat in &mut beats[first - usize::from(leg.frames == 0)..] {
            for rule in &leg.rules {
                let has_own = !rule.reason.is_empty();
                (beat.rules).push((rule, if has_own { &rule.reason } else { &leg.reason }));
            }
        }
    }
    let last = beats.len() - 1;
    for (index, beat) in beats.iter_mut().enumerate() {
        let is_drawn = |(rule, _): &(&Rule, _)| {
            !matches!(
                rule.thing,
                Thing::Value(_) | Thing::Saved(_) | Thing::Sound(_) | Thing::Music
            )
        };
        if index == last || beat.rules.iter().any(is_drawn) {
            beat.questions.push("look\n".to_owned());
        }
        for (x, y) in beat.rules.iter().flat_map(|(rule, _)| pixels_of(rule)) {
            beat.questions.push(format!("pixel {x} {y}\n"));
        }
    }
    beats
}

fn events(held: &[&str], leg: &Leg) -> Vec<String> {
    let mut events = leg.events.clone();
    let gone = held.iter().filter(|key| !leg.held.contains(key));
    events.extend(gone.map(|key| format!("release {key}")));
    let new = leg.held.iter().filter(|key| !held.contains(key));
    events.extend(new.chain(&leg.quick).map(|key| format!("press {key}")));
    events.extend(leg.quick.iter().map(|key| format!("release {key}")));
    events
}

/// The pixels that a rule reads. A box's lie just inside each edge, and then just outside.
pub fn pixels_of(rule: &Rule) -> Vec<(i32, i32)> {
    match rule.thing {
        Thing::Color(x, y) => vec![(x as i32, y as i32)],
        Thing::Box(rect) => {
            let (x, y) = (rect.center_x(), rect.center_y());
            let sides = [rect.shrink(2), rect.grow(2)]
                .map(|it| [(it.x, y), (it.right(), y), (x, it.y), (x, it.bottom())]);
            let places = sides
                .concat()
                .into_iter()
                .map(|(x, y)| (x as i32, y as i32));
            places.filter(|(x, y)| x.min(y) >= &0).collect()
        }
        _ => Vec::new(),
    }
}

/// All that [`Beat::play`] will ask, so that it can be sent ahead.
pub fn commands(beats: &[Beat]) -> String {
    let mut commands = String::new();
    for (frame, beat) in (0..).zip(beats) {
        for event in &beat.events {
            commands += &format!("{event}\n");
        }
        if frame > 0 {
            commands += "step\n";
            commands += if is_look_due(frame, frame) {
                "look\n"
            } else {
                ""
            };
        }
        commands.extend(beat.questions.iter().map(String::as_str));
    }
    commands
}

impl Beat<'_> {
    /// All that the game says about this frame.
    pub fn play(&self, frame: usize, game: &mut Player) -> Outcome<Answer> {
        if frame > 0 {
            self.events.iter().for_each(|event| game.send(event));
            game.step()?;
        }
        let mut answer = std::mem::take(&mut game.state);
        for question in &self.questions {
            answer.0.extend(game.drawing(question)?.0);
        }
        Ok(answer)
    }
}

/// Starts the game, and sends it all of its input.
pub fn start<'a>(program: &'a Program, round: &Round, beats: &[Beat]) -> Outcome<Player<'a>> {
    let setting = Setting {
        flags: round.flags.clone(),
        changes: round.changes.clone(),
        ..Setting::default()
    };
    let mut game = Player::start(program, round.seed.unwrap_or(1), setting)?;
    game.send_ahead(commands(beats));
    Ok(game)
}

/// What the game says in each frame.
pub fn record(program: &Program, round: &Round, beats: &[Beat]) -> Outcome<Vec<Answer>> {
    let mut game = start(program, round, beats)?;
    let frames = beats.iter().enumerate();
    frames
        .map(|(frame, beat)| beat.play(frame, &mut game))
        .collect()
}

//! A round of a check, frame by frame: the input, and what to ask the game.

use super::pixels;
use crate::compile::Program;
use crate::judge::answer::Answer;
use crate::judge::player::{Player, is_look_due};
use crate::judge::verdict::{Outcome, Setting};
use crate::model::exercise::check::{Round, Rule, Step, Thing};

#[derive(Default)]
pub struct PlannedFrame<'a> {
    /// A round begins with frame 0, which has no input.
    pub number: usize,
    pub held: &'a [&'static str],
    pub rules: Vec<PlannedRule<'a>>,
    events: Vec<String>,
    /// The commands that make the game draw.
    questions: Vec<String>,
}

pub struct PlannedRule<'a> {
    pub rule: &'a Rule,
    /// The rule's own, or else that of its line of frames. It may be empty.
    pub reason: &'a str,
}

pub fn plan(round: &Round) -> Vec<PlannedFrame<'_>> {
    let mut plan = Vec::new();
    let mut frame = PlannedFrame::default();
    for step in &round.steps {
        // A `now` line has no frames of its own. It is about the frame that has been reached.
        if step.frames == 0 {
            frame.add_rules_of(step);
        }
        for index in 0..step.frames {
            let mut next = PlannedFrame {
                number: frame.number + 1,
                held: &step.held,
                ..PlannedFrame::default()
            };
            if index == 0 {
                next.events = first_events(step, frame.held);
            }
            next.add_rules_of(step);
            plan.push(frame);
            frame = next;
        }
    }
    let last_number = frame.number;
    plan.push(frame);

    for frame in &mut plan {
        frame.add_questions(frame.number == last_number);
    }
    plan
}

/// The events of the first frame of a step.
fn first_events(step: &Step, held_before: &[&str]) -> Vec<String> {
    let mut events = step.events.clone();
    for key in held_before {
        if !step.held.contains(key) {
            events.push(format!("release {key}"));
        }
    }
    for key in &step.held {
        if !held_before.contains(key) {
            events.push(format!("press {key}"));
        }
    }
    for key in &step.quick {
        events.push(format!("press {key}"));
    }
    for key in &step.quick {
        events.push(format!("release {key}"));
    }
    events
}

impl<'a> PlannedFrame<'a> {
    pub fn compares(&self, thing: &Thing) -> bool {
        self.rules
            .iter()
            .any(|planned| planned.rule.thing == *thing)
    }

    /// Plays this frame, and gives all that the game says about it.
    pub fn play(&self, game: &mut Player) -> Outcome<Answer> {
        if self.number > 0 {
            for event in &self.events {
                game.send(event);
            }
            game.step()?;
        }
        let mut answer = std::mem::take(&mut game.state);
        for question in &self.questions {
            answer.lines.extend(game.ask_about_drawing(question)?.lines);
        }
        Ok(answer)
    }

    fn add_rules_of(&mut self, step: &'a Step) {
        for rule in &step.rules {
            let reason = if rule.reason.is_empty() {
                &step.reason
            } else {
                &rule.reason
            };
            self.rules.push(PlannedRule { rule, reason });
        }
    }

    /// The last frame is always drawn, or a panic in its `draw` would pass.
    fn add_questions(&mut self, is_last: bool) {
        let mut rules = self.rules.iter();
        if is_last || rules.any(|planned| is_drawn(&planned.rule.thing)) {
            self.questions.push("look\n".to_owned());
        }
        for planned in &self.rules {
            for place in pixels::places_for(planned.rule) {
                let question = format!("pixel {} {}\n", place.x, place.y);
                self.questions.push(question);
            }
        }
    }
}

fn is_drawn(thing: &Thing) -> bool {
    !matches!(
        thing,
        Thing::Value(_) | Thing::Saved(_) | Thing::Sound(_) | Thing::Music
    )
}

/// All that [`PlannedFrame::play`] will ask, so that it can be sent ahead.
pub fn commands(plan: &[PlannedFrame]) -> String {
    let mut commands = String::new();
    for frame in plan {
        for event in &frame.events {
            commands += &format!("{event}\n");
        }
        let number = frame.number as u64;
        if number > 0 {
            commands += "step\n";
            if is_look_due(number, number) {
                commands += "look\n";
            }
        }
        for question in &frame.questions {
            commands += question;
        }
    }
    commands
}

/// Starts the game, and sends it all of its input.
pub fn start<'a>(
    program: &'a Program,
    round: &Round,
    plan: &[PlannedFrame],
) -> Outcome<Player<'a>> {
    let setting = Setting {
        flags: round.flags.clone(),
        changes: round.changes.clone(),
        note: None,
    };
    let mut game = Player::start(program, round.seed.unwrap_or(1), setting)?;
    game.send_ahead(commands(plan));
    Ok(game)
}

/// What the game says in each frame.
pub fn record(program: &Program, round: &Round, plan: &[PlannedFrame]) -> Outcome<Vec<Answer>> {
    let mut game = start(program, round, plan)?;
    let mut answers = Vec::new();
    for frame in plan {
        answers.push(frame.play(&mut game)?);
    }
    Ok(answers)
}

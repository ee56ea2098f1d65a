//! Plays a `== check`: the learner's game and the solution get the same input, and must agree.

mod both;
mod changed_copy;
mod drawing;
mod frames;
mod new_words;
mod numbers;
mod pixels;
mod pose;
mod reason;
pub mod recordings;
mod solution;
mod state;
mod text;

use super::answer::Answer;
use super::parallel::side_by_side;
use super::player::Player;
use super::scene::Scene;
use super::verdict::Outcome;
use crate::compile::{Compiler, Program};
use crate::model::exercise::Exercise;
use crate::model::exercise::check::{Round, Thing};
use both::{Both, Difference};
use frames::PlannedFrame;
use new_words::WordHistory;
use solution::Solution;
use std::cell::LazyCell;

pub fn play(
    compiler: &Compiler,
    exercise: &Exercise,
    program: &Program,
    rounds: &[Round],
    threads: usize,
) -> Outcome {
    let solution = Solution::new(compiler, exercise, &program.assets)?;
    side_by_side(rounds, threads, |round| {
        if round.changes.is_empty() {
            play_round(exercise, &solution, program, round)
        } else {
            play_changed_round(compiler, exercise, &solution, program, round)
        }
    })?;
    Ok(())
}

fn play_changed_round(
    compiler: &Compiler,
    exercise: &Exercise,
    solution: &Solution,
    program: &Program,
    round: &Round,
) -> Outcome {
    match changed_copy::build(compiler, exercise, program, &round.changes) {
        Ok(copy) => play_round(exercise, solution, &copy, round),
        Err(stop) => {
            // A change that does not suit the solution either is no fault of the learner's.
            solution.answers(round, &frames::plan(round), program)?;
            Err(stop)
        }
    }
}

fn play_round(
    exercise: &Exercise,
    solution: &Solution,
    program: &Program,
    round: &Round,
) -> Outcome {
    let plan = frames::plan(round);
    let mut game = frames::start(program, round, &plan)?;
    game.require_watches(&exercise.watches)?;
    let solution_answers = match solution.answers(round, &plan, program) {
        Ok(answers) => answers,
        Err(fault) => {
            // The solution uses the learner's own assets, so a damaged one stops both games. That
            // is the learner's result, and no fault of the course.
            for frame in &plan {
                frame.play(&mut game)?;
            }
            return Err(fault.into());
        }
    };

    let mut comparison = Comparison {
        solution_answers: &solution_answers,
        words: WordHistory::default(),
    };
    for frame in &plan {
        let answer = frame.play(&mut game)?;
        comparison.compare_frame(frame, &answer, &game)?;
    }
    Ok(())
}

/// One round, while it is played.
struct Comparison<'a> {
    /// One for each frame.
    solution_answers: &'a [Answer],
    words: WordHistory,
}

impl Comparison<'_> {
    fn compare_frame(&mut self, frame: &PlannedFrame, answer: &Answer, game: &Player) -> Outcome {
        let answers = Both {
            solution: &self.solution_answers[frame.number],
            learner: answer,
        };
        // Equal answers meet every rule. But `message` must see each frame, to remember its words.
        if answers.solution == answers.learner && !frame.compares(&Thing::Message) {
            return Ok(());
        }

        // Reading a scene is slow, and most rules need none.
        let scenes = LazyCell::new(|| Both {
            solution: Scene::of(answers.solution, self.solution_answers[0].window()),
            learner: Scene::of(answers.learner, game.window),
        });
        let mut pixels = pixels::Reader::new(answers);
        for planned in &frame.rules {
            let rule = planned.rule;
            let difference = match &rule.thing {
                Thing::Value(name) if answer.value(name).is_none() => {
                    return Err(game.missing_watch(name));
                }
                Thing::Value(name) => state::compare_value(name, rule, answers),
                Thing::Saved(name) => state::compare_saved(name, rule, answers),
                Thing::Sound(name) => state::compare_sound(name, answers),
                Thing::Music => state::compare_music(answers),
                Thing::Picture(name) => drawing::compare_picture(name, rule, &scenes),
                Thing::Count(name) => drawing::compare_count(name, &scenes),
                Thing::Area(name) => drawing::compare_area(name, rule, &scenes),
                Thing::Shapes => drawing::compare_shapes(rule, &scenes),
                Thing::Color(..) | Thing::Box(_) => pixels.compare(rule),
                Thing::Numbers => text::compare_numbers(rule, &scenes),
                Thing::Text => text::compare_text(rule, &scenes),
                Thing::Message => self.words.compare(frame.number, &scenes),
            };
            let Some(Difference { expected, happened }) = difference else {
                continue;
            };
            let failure = if planned.reason.is_empty() {
                game.failure(expected, happened)
            } else {
                let reason = reason::filled(planned, frame, self.solution_answers);
                game.failure_because(expected, happened, reason)
            };
            return Err(match &rule.thing {
                Thing::Value(name) => failure.about_value(name),
                _ => failure,
            });
        }
        Ok(())
    }
}

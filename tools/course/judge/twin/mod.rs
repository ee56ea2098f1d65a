//! Plays a `== check`: the learner's game and the solution get the same input, and must agree.

mod beat;
mod drawing;
mod state;
mod text;
pub mod wander;

use super::answer::Answer;
use super::scene::Scene;
use super::together::side_by_side;
use super::verdict::{Kind, Outcome, Stop, Verdict, When};
use crate::base::bundle::{self, Bundle};
use crate::base::files;
use crate::compile::{Compiler, Program};
use crate::model::exercise::check::{Round, Thing};
use crate::model::exercise::{self, Exercise};
use anyhow::{Context, Result, anyhow, bail};
use arcade::internal::{old_did_you_mean, quoted};
use beat::Beat;
use std::fs;
use std::sync::OnceLock;

/// Ends each frame's answer in a kept file. A game's own `\r` is always escaped.
const END_OF_FRAME: char = '\r';

struct Twins<'a> {
    compiler: &'a Compiler<'a>,
    exercise: &'a Exercise,
    program: &'a Program,
    solution: Bundle,
    /// The unchanged solution, if any round has needed to play it.
    built: OnceLock<Result<Program>>,
}

pub fn play(
    compiler: &Compiler,
    exercise: &Exercise,
    program: &Program,
    rounds: &[Round],
    threads: usize,
) -> Outcome {
    let twins = Twins {
        compiler,
        exercise,
        program,
        solution: exercise.files_of(&exercise.solution(compiler.course)?),
        built: OnceLock::new(),
    };
    side_by_side(rounds, threads, |round| twins.play(round))
}

impl Twins<'_> {
    fn play(&self, round: &Round) -> Outcome {
        let changed;
        let program = if round.changes.is_empty() {
            self.program
        } else {
            // A right answer may have no such line any more. It is judged by the other rounds.
            let Ok(files) = exercise::changed(&self.program.sources, &round.changes) else {
                return Ok(self.changed_solution(round).map(drop)?);
            };
            let (id, assets) = (&files::stem(&self.program.path), &self.program.assets);
            changed = self.compiler.compile_files(id, &files, assets)?;
            let Ok(program) = &changed else {
                return Ok(self
                    .answers(round, &beat::beats_of(round), self.program)
                    .map(drop)?);
            };
            program
        };
        let beats = beat::beats_of(round);
        let mut game = beat::start(program, round, &beats)?;
        for name in &self.exercise.watches {
            game.text(name)?;
        }
        let answers = self.answers(round, &beats, program)?;
        let mut earlier_words = None;
        for (frame, (beat, wanted)) in beats.iter().zip(&answers).enumerate() {
            let found = beat.play(frame, &mut game)?;
            let has_message = beat.rules.iter().any(|it| it.0.thing == Thing::Message);
            if found == *wanted && !has_message {
                continue;
            }
            let scenes = std::cell::LazyCell::new(|| {
                [(wanted, answers[0].window()), (&found, game.window)]
                    .map(|(answer, window)| Scene::of(answer, window))
            });
            let mut pixels = 0;
            for &(rule, reason) in &beat.rules {
                let gap = match &rule.thing {
                    Thing::Value(name) if found.value(name).is_none() => {
                        let kind = Kind::MissingWatch { name: name.clone() };
                        return Err(Verdict::new(kind, When::Frame(game.frame)).into());
                    }
                    Thing::Value(_) | Thing::Saved(_) | Thing::Sound(_) | Thing::Music => {
                        state::compare(rule, wanted, &found)
                    }
                    Thing::Color(..) | Thing::Box(_) => {
                        drawing::compare_pixels(rule, [wanted, &found], &mut pixels)
                    }
                    Thing::Message => text::compare_messages(&scenes, &mut earlier_words),
                    Thing::Numbers | Thing::Text => text::compare(rule, &scenes),
                    _ => drawing::compare(rule, &scenes),
                };
                if let Some((mut expected, happened)) = gap {
                    if !reason.is_empty() {
                        let before = &answers[frame.saturating_sub(1)];
                        let reason = state::filled(reason, rule, beat, [before, wanted]);
                        expected = format!("{expected}, because {reason}");
                    }
                    return Err(game.failure(expected, happened));
                }
            }
        }
        Ok(())
    }

    fn changed_solution(&self, round: &Round) -> Result<Bundle> {
        exercise::changed(&self.solution, &round.changes).with_context(|| self.exercise.place())
    }

    /// What the solution says in each frame. It is kept, so a check seldom has to build or play
    /// the solution. The learner's own pictures count, since they may replace the built-in ones.
    fn answers(&self, round: &Round, beats: &[Beat], twin: &Program) -> Result<Vec<Answer>> {
        let files = self.changed_solution(round)?;
        let assets = bundle::walk(&self.program.assets, ".").into_iter();
        let assets = Vec::from_iter(assets.map(|(name, path)| (name, files::date(&path))));
        let input = (round.seed, &round.flags, beat::commands(beats));
        let kept = self.compiler.kept((&files, input, assets));
        let text = fs::read_to_string(&kept).unwrap_or_default();
        let lines = |frame: &str| Answer(frame.split('\n').map(str::to_owned).collect());
        let mut answers = Vec::from_iter(text.split_terminator(END_OF_FRAME).map(lines));
        if answers.len() != beats.len() {
            let recorded = self.record(round, beats, &files, twin);
            answers = recorded.with_context(|| self.exercise.place())?;
            let frames = answers
                .iter()
                .map(|it| format!("{}{END_OF_FRAME}", it.0.join("\n")));
            // If it cannot be kept, it is only slower next time.
            let _ = files::write(&kept, String::from_iter(frames));
        }
        ensure_watched(round, &answers[0]).with_context(|| self.exercise.place())?;
        Ok(answers)
    }

    fn record(
        &self,
        round: &Round,
        beats: &[Beat],
        files: &Bundle,
        twin: &Program,
    ) -> Result<Vec<Answer>> {
        let build = || {
            let built = (self.compiler).compile_files(&self.exercise.id, files, &twin.assets)?;
            built.map_err(|refusal| anyhow!("the solution does not compile.\n{refusal}"))
        };
        let changed;
        let solution = if twin.sources == *files {
            twin
        } else if round.changes.is_empty() {
            let built = self.built.get_or_init(build).as_ref();
            built.map_err(|error| anyhow!("{error:#}"))?
        } else {
            changed = build()?;
            &changed
        };
        beat::record(solution, round, beats).map_err(|stop| match stop {
            Stop::NotYet(verdict) => anyhow!("the solution cannot play this check.\n{verdict}"),
            Stop::Fault(error) => error,
        })
    }
}

/// A misspelt name would otherwise agree with anything, or be blamed on the learner.
fn ensure_watched(round: &Round, start: &Answer) -> Result<()> {
    for rule in round.legs.iter().flat_map(|leg| &leg.rules) {
        if let Thing::Value(name) = &rule.thing
            && start.value(name).is_none()
        {
            let watched = Vec::from_iter(start.all("value").map(|mut it| it.swap_remove(0)));
            bail!(
                "line {}: the solution watches nothing called {}.{} It watches: {}.",
                rule.line,
                quoted(name),
                old_did_you_mean(name, watched.iter().map(String::as_str)),
                watched.join(", ")
            );
        }
    }
    Ok(())
}

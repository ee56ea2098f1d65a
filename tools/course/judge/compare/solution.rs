//! What the solution says in each frame of a round. That is kept in a file, so a check seldom has
//! to build or play the solution.

use super::frames::{self, PlannedFrame};
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::compile::{Compiler, Program};
use crate::judge::answer::Answer;
use crate::judge::verdict::Stop;
use crate::model::exercise::check::{Round, Thing};
use crate::model::exercise::{self, Exercise};
use anyhow::{Context, Result, anyhow, bail};
use arcade::internal::{Message, did_you_mean, explain, message, quoted};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Ends each frame's answer in a kept file. A game's own `\r` is always escaped.
const END_OF_FRAME: char = '\r';

pub struct Solution<'a> {
    compiler: &'a Compiler<'a>,
    exercise: &'a Exercise,
    /// The learner's own pictures and sounds, which may replace the built-in ones.
    assets: &'a Path,
    files: FileSet,
    /// Built when the first round with no changes needs it.
    unchanged: OnceLock<Result<Program>>,
}

impl<'a> Solution<'a> {
    pub fn new(compiler: &'a Compiler, exercise: &'a Exercise, assets: &'a Path) -> Result<Self> {
        Ok(Solution {
            compiler,
            exercise,
            assets,
            files: exercise.files_of(&exercise.solution(compiler.course)?),
            unchanged: OnceLock::new(),
        })
    }

    /// The solution's files, with the round's changes made.
    fn files_for(&self, round: &Round) -> Result<FileSet> {
        exercise::changed(&self.files, &round.changes).map_err(|unfit| {
            let problem = message!(
                "line {line}: the solution has no `{old}` to change. Give the name of a constant \
                 or a field, or a piece of the program as it is written.",
                line = unfit[0].line,
                old = unfit[0].old
            );
            anyhow!(problem).context(self.cannot_be_played())
        })
    }

    /// One answer for each frame of the plan.
    pub fn answers(
        &self,
        round: &Round,
        plan: &[PlannedFrame],
        learner: &Program,
    ) -> Result<Vec<Answer>> {
        let files = self.files_for(round)?;
        let kept_file = self.kept_file(&files, round, plan);
        let mut answers = read_answers(&kept_file);
        if answers.len() != plan.len() {
            answers = self
                .build_and_record(&files, round, plan, learner)
                .with_context(|| self.cannot_be_played())?;
            keep_answers(&kept_file, &answers);
        }
        ensure_watched(round, &answers[0]).with_context(|| self.cannot_be_played())?;
        Ok(answers)
    }

    /// Its name depends on all that could change the answers.
    fn kept_file(&self, files: &FileSet, round: &Round, plan: &[PlannedFrame]) -> PathBuf {
        let asset_dates = file_set::dates(self.assets);
        let commands = frames::commands(plan);
        self.compiler
            .cache_path((files, round.seed, &round.flags, commands, asset_dates))
    }

    fn build_and_record(
        &self,
        files: &FileSet,
        round: &Round,
        plan: &[PlannedFrame],
        learner: &Program,
    ) -> Result<Vec<Answer>> {
        // The learner's program may be the solution itself, and then it needs no second build.
        if learner.sources == *files {
            return record(learner, round, plan);
        }
        if !round.changes.is_empty() {
            return record(&self.build(files)?, round, plan);
        }
        match self.unchanged.get_or_init(|| self.build(files)) {
            Ok(program) => record(program, round, plan),
            Err(error) => bail!(explain(error)),
        }
    }

    fn build(&self, files: &FileSet) -> Result<Program> {
        let name = &self.exercise.id;
        match self.compiler.compile_files(name, files, self.assets)? {
            Ok(program) => Ok(program),
            Err(refusal) => bail!(
                message!("the solution does not compile.").and_line(Message::verbatim(refusal))
            ),
        }
    }

    fn cannot_be_played(&self) -> Message {
        message!(
            "the check in {file} cannot be played.",
            file = self.exercise.shown_file()
        )
    }
}

fn record(solution: &Program, round: &Round, plan: &[PlannedFrame]) -> Result<Vec<Answer>> {
    frames::record(solution, round, plan).map_err(|stop| match stop {
        Stop::NotYet(verdict) => anyhow!(
            message!("the solution cannot play this check.").and_line(Message::verbatim(verdict))
        ),
        Stop::Fault(error) => error,
    })
}

/// Gives none if the file is missing.
fn read_answers(file: &Path) -> Vec<Answer> {
    let text = fs::read_to_string(file).unwrap_or_default();
    let mut answers = Vec::new();
    for frame in text.split_terminator(END_OF_FRAME) {
        let lines = frame.split('\n').map(str::to_owned).collect();
        answers.push(Answer { lines });
    }
    answers
}

fn keep_answers(file: &Path, answers: &[Answer]) {
    let mut text = String::new();
    for answer in answers {
        text += &answer.lines.join("\n");
        text.push(END_OF_FRAME);
    }
    // If it cannot be kept, the next check is only slower.
    let _ = files::write(file, text);
}

/// A misspelt name would otherwise agree with anything, or be blamed on the learner.
fn ensure_watched(round: &Round, first_answer: &Answer) -> Result<()> {
    for rule in round.steps.iter().flat_map(|step| &step.rules) {
        if let Thing::Value(name) = &rule.thing
            && first_answer.value(name).is_none()
        {
            let values = first_answer.all("value");
            let watched: Vec<&str> = values.iter().map(|fields| fields[0].as_str()).collect();
            let problem = message!(
                "line {line}: the solution watches nothing called {name}.",
                line = rule.line,
                name = quoted(name)
            );
            let choices = message!("It watches: {names}.", names = watched.join(", "));
            bail!(problem.and(did_you_mean(name, watched)).and(choices));
        }
    }
    Ok(())
}

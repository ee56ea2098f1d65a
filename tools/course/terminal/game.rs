//! The game that a name stands for.

use super::{Arguments, Context, building, choice};
use crate::base::files;
use crate::base::messages::{Usage, tell};
use crate::compile::{Built, Compiler, Program};
use crate::model::exercise::{self, Exercise};
use crate::model::{package, sources};
use anyhow::{Result, bail};
use arcade::internal::{old_did_you_mean, quoted};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Game {
    pub name: String,
    pub exercise: Option<Exercise>,
    pub is_stage: bool,
}

impl Game {
    /// An exercise, a stage or one of the learner's own, which wins over a stage of its name.
    pub fn named(context: &Context, name: &str) -> Result<Game> {
        let exercises = exercise::all(&context.course)?;
        let exercise = exercise::find(&exercises, name)
            .ok()
            .filter(|found| context.work.has_started(found) || !context.work.source(name).exists())
            .cloned();
        let (stages, own) = (context.course.stages(), context.work.programs());
        let ids = exercises.iter().map(|exercise| &exercise.id);
        let names: Vec<&str> = ids.chain(&stages).chain(&own).map(String::as_str).collect();
        if !names.contains(&name) {
            let (hint, name) = (old_did_you_mean(name, names), quoted(name));
            bail!(Usage(arcade::internal::Message::verbatim(format!(
                "there is no exercise or game {name}.{hint} The list command shows them all."
            ))));
        }
        Ok(Game {
            name: name.to_owned(),
            exercise,
            is_stage: stages.contains(&name.into()) && !own.contains(&name.into()),
        })
    }

    /// The game that the arguments name, or else the current exercise, started if need be.
    pub fn to_play(context: &Context, arguments: &Arguments) -> Result<Game> {
        let name = match arguments.operands.first() {
            Some(word) => choice::id_in(word),
            None => choice::exercise(context, arguments)?.id,
        };
        let game = Game::named(context, &name)?;
        let file = game.source(context);
        if let Some(exercise) = game.exercise.as_ref().filter(|_| !file.exists()) {
            choice::begin(context, exercise)?;
            tell!(
                "Started {name}. Your file is {}.",
                files::shown(&game.source(context))
            );
        }
        Ok(game)
    }

    /// The folder that holds its `src/bin`.
    pub fn package<'a>(&self, context: &'a Context) -> &'a Path {
        if self.is_stage {
            &context.course.root
        } else {
            &context.work.folder
        }
    }

    pub fn source(&self, context: &Context) -> PathBuf {
        sources::main_file(self.package(context), &self.name)
    }

    pub fn build<'a>(&self, context: &'a Context) -> Result<(Compiler<'a>, Built)> {
        building::with_notice(|| {
            let compiler = Compiler::new(&context.course)?;
            let built = self.build_with(context, &compiler)?;
            Ok((compiler, built))
        })
    }

    pub fn build_with(&self, context: &Context, compiler: &Compiler) -> Result<Built> {
        let Context { course, work, .. } = context;
        if self.is_stage {
            return compiler.stage(work, &self.name).map(Ok);
        }
        package::prepare(course, work)?;
        compiler.compile(work, &self.name)
    }

    pub fn command(&self, context: &Context, program: &Program) -> Command {
        let mut command = program.command();
        command.env(
            "ARCADE_COMMAND",
            format!("{} play {}", context.spelling, self.name),
        );
        if !self.is_stage {
            // SDL would turn Ctrl-C into an event, which a learner's own loop may never read.
            command.env("SDL_NO_SIGNAL_HANDLERS", "1");
        }
        command
    }
}

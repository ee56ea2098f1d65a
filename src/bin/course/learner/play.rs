//! `play`, and finding the game that a name stands for.

use super::{current, exercises, id_in};
use crate::build::{self, Built, Program};
use crate::command::{Context, Usage, tell};
use crate::exercise::{self, Exercise};
use crate::progress::Progress;
use crate::words::{did_you_mean, quoted};
use crate::{course, files};
use anyhow::{Context as _, Result, bail};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

pub struct Game {
    pub name: String,
    pub exercise: Option<Exercise>,
    pub is_stage: bool,
}

impl Game {
    /// An exercise, a stage or one of the learner's own.
    pub fn named(context: &Context, name: &str) -> Result<Game> {
        let exercises = exercise::all(&context.course)?;
        let exercise = exercise::find(&exercises, name).ok().cloned();
        let (stages, own) = (context.course.stages(), context.work.programs());
        let ids = exercises.iter().map(|exercise| &exercise.id);
        let names: Vec<&str> = ids.chain(&stages).chain(&own).map(String::as_str).collect();
        if !names.contains(&name) {
            let (hint, name) = (did_you_mean(name, names), quoted(name));
            bail!(Usage(format!(
                "there is no exercise or game {name}.{hint} The list command shows them all."
            )));
        }
        Ok(Game {
            name: name.to_owned(),
            exercise,
            is_stage: stages.iter().any(|stage| stage == name),
        })
    }

    /// Splits `[ID] [FLAGS]`. An exercise that has no file yet is started.
    pub fn to_play<'a>(
        context: &Context,
        arguments: &'a [OsString],
    ) -> Result<(Game, &'a [OsString])> {
        let (name, flags) = match arguments.split_first() {
            Some((word, flags)) if !word.to_string_lossy().starts_with('-') => (id_in(word), flags),
            _ => {
                let exercises = exercise::all(&context.course)?;
                (
                    current(&exercises, &Progress::load(&context.work)?)?
                        .id
                        .clone(),
                    arguments,
                )
            }
        };
        let game = Game::named(context, &name)?;
        let file = game.source(context);
        if let Some(exercise) = game.exercise.as_ref().filter(|_| !file.exists()) {
            exercises::begin(context, exercise)?;
            tell!("Started {name}. Your file is {}.", files::shown(&file));
        }
        // Those who know `cargo run` put `--` before a game's flags.
        Ok((game, flags.strip_prefix(&["--".into()]).unwrap_or(flags)))
    }

    pub fn source(&self, context: &Context) -> PathBuf {
        let package = if self.is_stage {
            &context.course.root
        } else {
            &context.work.folder
        };
        course::main_file(package, &self.name)
    }

    pub fn build(&self, Context { course, work, .. }: &Context) -> Result<Built> {
        if self.is_stage {
            build::build_stage(course, work, &self.name).map(Ok)
        } else {
            build::build_one(course, work, &self.name)
        }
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

pub fn run(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let (game, flags) = Game::to_play(context, arguments)?;
    match game.build(context)? {
        Ok(program) => {
            program
                .warnings
                .iter()
                .take(1)
                .for_each(|warning| tell!("{warning}\n"));
            hand_over(game.command(context, &program).args(flags))
                .context("could not start the game")
        }
        Err(refusal) => {
            tell!("{}", refusal.message);
            Ok(ExitCode::FAILURE)
        }
    }
}

/// The game takes this program's place, so that signals and the exit status are its own.
#[cfg(unix)]
fn hand_over(game: &mut Command) -> std::io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(game))
}

#[cfg(not(unix))]
fn hand_over(game: &mut Command) -> std::io::Result<ExitCode> {
    let status = game
        .status()?
        .code()
        .and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(status.unwrap_or(1)))
}

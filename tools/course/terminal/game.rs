//! The game that a name stands for.

use super::{Arguments, Context, building, choice};
use crate::base::files;
use crate::base::messages::{Usage, tell};
use crate::compile::{Built, Compiler, Program};
use crate::model::exercise::{self, Exercise};
use crate::model::{package, sources, starting};
use anyhow::{Result, bail};
use arcade::internal::{did_you_mean, message, quoted};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Game {
    pub name: String,
    pub exercise: Option<Exercise>,
    pub is_stage: bool,
}

pub struct Build<'a> {
    /// A check needs it again, to build the games that it compares this one with.
    pub compiler: Compiler<'a>,
    pub built: Built,
}

impl Game {
    /// An exercise, a stage or a game of the learner's own. Their own game wins over the other two.
    pub fn named(context: &Context, name: &str) -> Result<Game> {
        let ids = exercise::ids(&context.course)?;
        let stages = context.course.stages();
        let programs = context.work.programs();

        let mut names: Vec<&str> = Vec::new();
        names.extend(ids.iter().map(String::as_str));
        names.extend(stages.iter().map(String::as_str));
        names.extend(programs.iter().map(String::as_str));
        if !names.contains(&name) {
            bail!(Usage(
                message!("there is no exercise or game {name}.", name = quoted(name))
                    .and(did_you_mean(name, names))
                    .and(message!("The list command shows them all."))
            ));
        }

        let name = name.to_owned();
        let mut exercise = None;
        if ids.contains(&name) {
            exercise = exercise_unless_own_game(context, &name)?;
        }
        Ok(Game {
            exercise,
            is_stage: stages.contains(&name) && !programs.contains(&name),
            name,
        })
    }

    /// The game that the arguments name, or else the current exercise, started if need be.
    pub fn to_play(context: &Context, arguments: &Arguments) -> Result<Game> {
        let name = match arguments.operands.first() {
            Some(word) => choice::id_in(word),
            None => choice::exercise(context, arguments)?.id,
        };
        let game = Game::named(context, &name)?;
        if let Some(exercise) = &game.exercise
            && !game.source(context).exists()
        {
            starting::begin(&context.course, &context.work, exercise)?;
            let file = files::shown(&game.source(context));
            tell!(
                "{}",
                message!("You have started {name}. Your file is {file}.", name, file)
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

    /// Builds it for this machine.
    pub fn build<'a>(&self, context: &'a Context) -> Result<Build<'a>> {
        building::with_notice(|| {
            let compiler = Compiler::new(&context.course)?;
            let built = self.build_with(context, &compiler)?;
            Ok(Build { compiler, built })
        })
    }

    pub fn build_with(&self, context: &Context, compiler: &Compiler) -> Result<Built> {
        let Context { course, work, .. } = context;
        if self.is_stage {
            let program = compiler.stage(work, &self.name)?;
            return Ok(Ok(program));
        }
        package::prepare(course, work)?;
        compiler.compile(work, &self.name)
    }

    /// The command that starts `program`, which is a build of this game.
    pub fn command(&self, context: &Context, program: &Program) -> Command {
        let mut command = program.command();
        let play = context.command_line(&format!("play {}", self.name));
        command.env("ARCADE_COMMAND", play.to_string());
        let why = context.command_line(&format!("why {}", self.name));
        command.env("ARCADE_WHY_COMMAND", why.to_string());
        command.env("ARCADE_WORDS", context.work.game_words_file());
        if !self.is_stage {
            // SDL would turn Ctrl-C into an event, which a learner's own loop may never read.
            command.env("SDL_NO_SIGNAL_HANDLERS", "1");
        }
        command
    }
}

/// The exercise with this id, unless the learner has a game of their own under that name.
fn exercise_unless_own_game(context: &Context, id: &str) -> Result<Option<Exercise>> {
    let exercise = exercise::one(&context.course, id)?;
    let is_own_game = context.work.source(id).exists() && !context.work.has_started(&exercise);
    if is_own_game {
        return Ok(None);
    }
    Ok(Some(exercise))
}

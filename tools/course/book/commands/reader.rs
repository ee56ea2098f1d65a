//! Reads a command as the tool does, and says what a page must do in its place.

use super::action::{Action, Does};
use super::game_flags::GameFlags;
use super::written::{COURSE, EXAMPLE};
use crate::base::arguments::Arguments;
use crate::base::file_set::FileSet;
use crate::base::usage_line::UsageLines;
use crate::book::finished_games;
use crate::judge::shake::{Plan, UsualLength};
use crate::model::course::Course;
use crate::model::{exercise, own_game};
use anyhow::{Result, bail, ensure};
use arcade::internal::{did_you_mean, message, quoted};
use lexopt::Parser;
use std::collections::BTreeMap;
use std::ffi::OsString;

/// A shell would act on these, and not hand them to the program.
const SHELL_SIGNS: [char; 10] = ['"', '\'', '\\', '|', '&', ';', '<', '>', '$', '`'];

pub struct Reader<'a> {
    course: &'a Course,
    usage_lines: &'a UsageLines,
    exercises: Vec<String>,
    stages: Vec<String>,
    examples: Vec<String>,
    /// Each game that a `new` has made so far, and what it is a copy of.
    own_games: BTreeMap<String, String>,
}

impl<'a> Reader<'a> {
    pub fn new(course: &'a Course, usage_lines: &'a UsageLines) -> Result<Reader<'a>> {
        Ok(Reader {
            course,
            usage_lines,
            exercises: exercise::ids(course)?,
            stages: course.stages(),
            examples: course.examples(),
            own_games: BTreeMap::new(),
        })
    }

    /// `None` for a command that is right, but that only a terminal can do.
    pub fn read(&mut self, command: &str) -> Result<Option<Action>> {
        ensure!(
            !command.contains(SHELL_SIGNS),
            message!("write one command, in plain words, with no quotation marks or shell signs.")
        );
        let words: Vec<&str> = command.split(' ').collect();
        match words[..] {
            [COURSE] => Ok(Some(Action::new(Does::Start, ""))),
            [COURSE, "--help" | "--version"] | [COURSE, _, "--help"] => Ok(None),
            [COURSE, name, ..] => {
                let syntax = self.usage_lines.syntax_of(name)?;
                let arguments = Arguments::parse(&syntax, Parser::from_args(&words[2..]))?;
                self.course_command(name, &arguments)
            }
            _ => self.example(&words[EXAMPLE.len()..]),
        }
    }

    fn course_command(&mut self, command: &str, arguments: &Arguments) -> Result<Option<Action>> {
        let name = arguments.word().unwrap_or_default();
        let flags = &arguments.flags;
        match command {
            "start" => self.for_exercise(Does::Start, &name).map(Some),
            "check" => self.for_exercise(Does::Check, &name).map(Some),
            "hint" => self.for_exercise(Does::Hint, &name).map(Some),
            "solution" => self.for_exercise(Does::Solution, &name).map(Some),
            "reset" => self.for_exercise(Does::Reset, &name).map(Some),
            "new" => self.new_game(&name, arguments).map(Some),
            "play" if self.stages.contains(&name) => self.play_finished(&name, flags),
            "play" => self.play(&name, flags),
            // A page does these only with a program of the pupil's.
            "shake" | "share" if self.stages.contains(&name) => Ok(None),
            "test" => self.for_program(Does::Test, &name, flags).map(Some),
            "shake" => self.shake(&name, flags).map(Some),
            "share" => self.for_program(Does::Share, &name, flags).map(Some),
            _ => Ok(None),
        }
    }

    /// `words` follow `cargo run --example`.
    fn example(&self, words: &[&str]) -> Result<Option<Action>> {
        let (name, flags) = match *words {
            [name] => (name, &[][..]),
            [name, "--", ..] => (name, &words[2..]),
            _ => bail!(message!(
                "write the example's name, and put -- before its flags."
            )),
        };
        ensure!(
            self.examples.iter().any(|example| example == name),
            message!("there is no example {name}.", name = quoted(name))
        );
        let flags: Vec<OsString> = flags.iter().map(OsString::from).collect();
        self.play_finished(name, &flags)
    }

    fn for_exercise(&self, does: Does, id: &str) -> Result<Action> {
        let mut action = Action::new(does, id);
        if !id.is_empty() {
            action.title = Some(exercise::one(self.course, id)?.shown_title());
        }
        Ok(action)
    }

    /// For an exercise, or a game of the learner's own.
    fn for_program(&self, does: Does, name: &str, flags: &[OsString]) -> Result<Action> {
        let mut action = if self.own_games.contains_key(name) {
            Action::new(does, name)
        } else if name.is_empty() || self.is_exercise(name) {
            self.for_exercise(does, name)?
        } else {
            return Err(self.no_such_game(name));
        };
        action.flags = GameFlags::unread(flags);
        Ok(action)
    }

    fn play(&self, name: &str, flags: &[OsString]) -> Result<Option<Action>> {
        let mut action = self.for_program(Does::Play, name, flags)?;
        if !flags.is_empty() {
            action.flags = GameFlags::read(self.course, flags, &self.sources_of(name)?)?;
        }
        // A pupil's program gets the files of their own folder, and the built-in ones.
        if action.flags.is_without_window || !action.flags.course_files.is_empty() {
            return Ok(None);
        }
        Ok(Some(action))
    }

    fn shake(&self, name: &str, flags: &[OsString]) -> Result<Action> {
        let action = self.for_program(Does::Shake, name, flags)?;
        // Nothing is shaken here, so any length will do.
        let length = UsualLength {
            games: 1,
            seconds: 1,
        };
        let for_game = Plan::from_flags(flags, length)?.flags;
        GameFlags::read(self.course, &for_game, &self.sources_of(name)?)?;
        Ok(action)
    }

    fn play_finished(&self, name: &str, flags: &[OsString]) -> Result<Option<Action>> {
        let sources = self.course.finished_sources(name)?;
        let mut action = Action::new(Does::PlayFinished, name);
        action.flags = GameFlags::read(self.course, flags, &sources)?;
        if action.flags.is_without_window || !finished_games::runs_in_browser(self.course, name) {
            return Ok(None);
        }
        Ok(Some(action))
    }

    fn new_game(&mut self, name: &str, arguments: &Arguments) -> Result<Action> {
        own_game::check_name(self.course, name)?;
        let mut action = Action::new(Does::New, name);
        if let Some(from) = arguments.value("from") {
            action.from = from.to_string_lossy().into_owned();
            let is_example = self.examples.contains(&action.from);
            if !is_example && !self.names().any(|known| known == action.from) {
                return Err(self.no_such_game(&action.from));
            }
        }
        // A copy of a copy has the flags of the first game.
        let origin = self.own_games.get(&action.from).unwrap_or(&action.from);
        self.own_games.insert(name.to_owned(), origin.clone());
        Ok(action)
    }

    /// What a learner's program is like once it works. A game that starts blank has none.
    fn sources_of(&self, name: &str) -> Result<FileSet> {
        let origin = self.own_games.get(name).map_or(name, String::as_str);
        if origin.is_empty() {
            Ok(FileSet::new())
        } else if self.is_exercise(origin) {
            let exercise = exercise::one(self.course, origin)?;
            Ok(exercise.files_of(&exercise.solution(self.course)?))
        } else {
            self.course.finished_sources(origin)
        }
    }

    fn is_exercise(&self, name: &str) -> bool {
        self.exercises.iter().any(|id| id == name)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let of_course = self.exercises.iter().chain(&self.stages);
        of_course.chain(self.own_games.keys()).map(String::as_str)
    }

    fn no_such_game(&self, name: &str) -> anyhow::Error {
        let problem = message!(
            "{name} is no exercise or stage, and no command before this one makes it.",
            name = quoted(name)
        );
        problem.and(did_you_mean(name, self.names())).into()
    }
}

//! A lesson's command is data. The tool's own parsers read it, and it then becomes a button.

mod action;
mod game_flags;
pub mod html;
mod reader;
#[cfg(feature = "teacher")]
pub mod tasks;
mod written;

pub use action::{Action, Does};

use crate::base::usage_line::UsageLines;
use crate::model::course::Course;
use anyhow::Result;
use arcade::internal::{Message, explain, label, message, quoted};
use reader::Reader;
use std::collections::BTreeMap;

/// The commands of the pages for learners.
#[derive(Default)]
pub struct Commands {
    /// By the command's words. A command that only a terminal can do is not here.
    actions: BTreeMap<String, Action>,
    /// One for each command that could not be read, with its file and line.
    pub problems: Vec<Message>,
    /// In a pupil's page, a button takes the place of each command.
    are_buttons: bool,
}

pub struct LessonText<'a> {
    /// From the course's folder.
    pub path: &'a str,
    /// With the passages for every kind of reader, so that all books share one set of games.
    pub in_file: String,
    pub in_book: &'a str,
}

impl Commands {
    /// `lessons` are in the order of reading.
    pub fn read(
        course: &Course,
        usage_lines: &UsageLines,
        lessons: &[LessonText],
        are_buttons: bool,
    ) -> Result<Commands> {
        let mut reader = Reader::new(course, usage_lines)?;
        let mut commands = Commands {
            are_buttons,
            ..Commands::default()
        };
        for lesson in lessons {
            for (line, command) in written::in_markdown(&lesson.in_file) {
                if commands.actions.contains_key(&command) {
                    continue;
                }
                match reader.read(&command) {
                    Ok(Some(action)) => {
                        commands.actions.insert(command, action);
                    }
                    Ok(None) if are_buttons && is_written_in(lesson.in_book, &command) => {
                        let problem = message!(
                            "no button can do {command}. Put it in a passage for a terminal.",
                            command = quoted(&command)
                        );
                        commands.add_problem(lesson, line, problem);
                    }
                    Ok(None) => {}
                    Err(error) => {
                        commands.add_problem(lesson, line, Message::verbatim(explain(&error)));
                    }
                }
            }
        }
        Ok(commands)
    }

    fn add_problem(&mut self, lesson: &LessonText, line: usize, problem: Message) {
        let path = lesson.path;
        self.problems
            .push(label!("{path}:{line}: {problem}", path, line, problem));
    }

    /// Those that play a finished stage or an example.
    pub fn finished_games(&self) -> impl Iterator<Item = &Action> {
        let actions = self.actions.values();
        actions.filter(|action| action.does == Does::PlayFinished)
    }

    /// What the commands in a page's Markdown do, in their order.
    pub fn actions_in(&self, markdown: &str) -> Vec<&Action> {
        let mut actions = Vec::new();
        for (_, command) in written::in_markdown(markdown) {
            actions.extend(self.actions.get(&command));
        }
        actions
    }

    /// `code` is a line of a shell block, or what stands between backticks.
    fn action_of(&self, code: &str) -> Option<&Action> {
        self.actions.get(&written::command_in(code)?)
    }
}

fn is_written_in(markdown: &str, command: &str) -> bool {
    let all = written::in_markdown(markdown);
    all.iter().any(|(_, other)| other == command)
}

//! An exercise: its words, and the edits that make its programs from a stage's source.
//! `docs/writing-exercises.md` describes the files.

mod change;
pub mod check;
mod edit;
pub mod mutant;
mod parse;
mod shelf;
pub mod stage;
pub mod tokens;

use crate::base::bundle::Bundle;
use crate::base::files;
use crate::model::course::{ADDED_LESSON, Course};
use anyhow::{Context, Result, bail};
use arcade::internal::{old_did_you_mean, quoted};
pub use change::{Change, changed};
use edit::Edit;
use parse::Base;
pub use parse::Exercise;
pub use shelf::{all, find, id_of, one, with_added};
pub use stage::without_header;

/// The checks of the exercises whose released files had none, each under `== ID`.
const RELEASED_CHECKS: &str = include_str!("released-checks.txt");

impl Exercise {
    /// Its file, for a message.
    pub fn place(&self) -> String {
        files::shown(&self.file)
    }

    /// Is it a teacher's own? Then it has no bot, whatever its id.
    pub fn is_added(&self) -> bool {
        self.lesson == ADDED_LESSON
    }

    /// Its file, with a copy of the source that its edits start from. No update of the course can
    /// then change it.
    pub fn standing_alone(&self, course: &Course) -> Result<String> {
        let text = files::read_text(&self.file)?;
        Ok(match self.base {
            Base::Source(_) => text,
            _ => format!("{}\n\n== base\n{}", text.trim_end(), self.base(course, 0)?),
        })
    }

    /// The games of its `== check`. There are none if a bot judges it alone.
    pub fn check(&self) -> Result<Vec<check::Round>> {
        let released = || {
            let (_, rest) = RELEASED_CHECKS.split_once(&format!("\n== {}\n", self.id))?;
            Some((0, rest.split("\n== ").next()?.to_owned()))
        };
        match self
            .check
            .clone()
            .or_else(|| released().filter(|_| !self.is_added()))
        {
            Some((heading, text)) => check::parse(heading, &text).with_context(|| self.place()),
            None => Ok(Vec::new()),
        }
    }

    /// One of its programs, as files by their paths from a work folder. Where the stage is a
    /// folder, so are they.
    pub fn files_of(&self, source: &str) -> Bundle {
        let (id, (main, modules)) = (&self.id, stage::split(source));
        if modules.is_empty() {
            return [(format!("src/bin/{id}.rs"), main.into())].into();
        }
        let file = |(name, text): (_, String)| (format!("src/bin/{id}/{name}.rs"), text.into());
        modules
            .into_iter()
            .chain([("main", main)])
            .map(file)
            .collect()
    }

    /// What `start` gives the learner.
    pub fn starter_files(&self, course: &Course) -> Result<Bundle> {
        Ok(self.files_of(&self.starter(course)?))
    }

    /// The solution, with one small change in each, in the lines that the starter lacks.
    pub fn mutants(&self, course: &Course) -> Result<Vec<mutant::Mutant>> {
        let solved = self.solved(course, 0)?;
        Ok(mutant::all(
            &solved,
            &edit::removed(&solved, &self.starter)?,
        ))
    }

    /// The starter as one file, with the task at the top.
    pub fn starter(&self, course: &Course) -> Result<String> {
        let mut header = format!("{} (lesson {})\n\n{}\n", self.title, self.lesson, self.task);
        if !self.watches.is_empty() {
            header += &format!(
                "\nThe check reads these watches: {}.",
                self.watches.join(", ")
            );
        }
        header += &format!("\nTo check your work: ./course check {}", self.id);
        Ok(with_header(
            &header,
            &self.edited(&self.solved(course, 0)?, &self.starter)?,
        ))
    }

    pub fn solution(&self, course: &Course) -> Result<String> {
        Ok(with_header(
            &format!("{}: a solution.", self.title),
            &self.solved(course, 0)?,
        ))
    }

    /// Mistakes that a learner might well make. The check must refuse each.
    pub fn wrong_answers(&self, course: &Course) -> Result<Vec<String>> {
        self.variants(course, &self.wrong)
    }

    /// Right answers that are written in another way. The check must accept each.
    pub fn second_solutions(&self, course: &Course) -> Result<Vec<String>> {
        self.variants(course, &self.second)
    }

    fn variants(&self, course: &Course, variants: &[Vec<Edit>]) -> Result<Vec<String>> {
        let solved = self.solved(course, 0)?;
        variants
            .iter()
            .map(|edits| self.edited(&solved, edits))
            .collect()
    }

    fn solved(&self, course: &Course, depth: usize) -> Result<String> {
        self.edited(without_header(&self.base(course, depth)?), &self.solution)
    }

    fn base(&self, course: &Course, depth: usize) -> Result<String> {
        Ok(match &self.base {
            Base::Source(source) => source.clone(),
            Base::Blank => stage::blank(course)?,
            Base::Stage(name) => {
                let main = super::sources::main_file(&course.root, name);
                if !main.exists() || name.contains(['/', '\\']) {
                    let stages = course.stages();
                    let hint = old_did_you_mean(name, stages.iter().map(String::as_str));
                    bail!(
                        "{}: there is no stage {}.{hint}",
                        self.place(),
                        quoted(name)
                    );
                }
                stage::single_file(&main)?
            }
            Base::Before(_) if depth > 50 => {
                bail!("{}: the `before` lines go round in a circle", self.place())
            }
            Base::Before(id) => {
                let later = shelf::later(course, id).with_context(|| self.place())?;
                let starter = later.edited(&later.solved(course, depth + 1)?, &later.starter)?;
                edit::tidy(
                    starter
                        .lines()
                        .filter(|line| !line.trim_start().starts_with("// TODO")),
                )
            }
        })
    }

    fn edited(&self, source: &str, edits: &[Edit]) -> Result<String> {
        edit::apply(source, edits).with_context(|| {
            let place = self.place();
            match self.is_added() {
                true => format!("{place} has an edit that does not fit"),
                false => format!(
                    "{place} does not fit the stage's source. If you have changed a file in the \
                     course's own src/bin, put it back as it was"
                ),
            }
        })
    }
}

fn with_header(header: &str, source: &str) -> String {
    let comment = |line: &str| format!("//! {line}").trim_end().to_owned() + "\n";
    header.lines().map(comment).collect::<String>() + "\n" + source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_file_has_the_check_that_its_id_had() {
        let headings = RELEASED_CHECKS
            .lines()
            .filter_map(|line| line.strip_prefix("== "));
        let rounds = |id: &str| {
            Exercise {
                id: id.into(),
                ..Exercise::default()
            }
            .check()
            .unwrap()
        };
        assert_eq!(headings.filter(|id| !rounds(id).is_empty()).count(), 52);
        assert_eq!(rounds("start_speed")[0].legs[0].frames, 30);
        assert!(rounds("start").is_empty());
    }
}

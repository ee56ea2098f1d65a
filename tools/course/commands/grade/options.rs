//! What the teacher asked `grade` for. Mistakes here are found before anything is built.

use super::saving;
use crate::base::messages::Usage;
use crate::marking::class_list::{self, ClassList};
use crate::marking::set_work::{Choice, SetWork};
use crate::model::course::Course;
use crate::model::exercise;
use crate::terminal::Arguments;
use anyhow::{Result, bail, ensure};
use arcade::internal::message;
use std::path::{Path, PathBuf};

const DEFAULT_REPORT: &str = "class-report.html";

pub struct Options {
    /// The folder or the ZIP that is to be marked.
    pub homework: PathBuf,
    /// With the exercises of `--with`.
    pub course: Course,
    pub set: SetWork,
    pub list: ClassList,
    pub report: PathBuf,
    pub separator: char,
    pub wants_playable_games: bool,
    pub allows_unconfined: bool,
}

impl Options {
    pub fn read(course: &Course, arguments: &Arguments) -> Result<Options> {
        let separator = separator(arguments)?;
        // Only these files count. An exercise that was added to a work folder is never read.
        let own_files = arguments.values("with").map(PathBuf::from).collect();
        let course = exercise::with_added(course, own_files)?;
        let set = set_work(&course, arguments)?;
        let list = match arguments.value("class") {
            Some(file) => class_list::read(Path::new(file))?,
            None => ClassList::default(),
        };

        let homework = PathBuf::from(&arguments.operands[0]);
        let report = match arguments.value("report") {
            Some(file) => PathBuf::from(file),
            None => PathBuf::from(DEFAULT_REPORT),
        };
        ensure!(
            saving::may_replace_page(&report),
            "{} is not an earlier report, so it is left alone. Choose another name with --report.",
            report.display()
        );
        Ok(Options {
            homework,
            course,
            set,
            list,
            report,
            separator,
            wants_playable_games: !arguments.has("no-games"),
            allows_unconfined: arguments.has("unconfined"),
        })
    }
}

fn separator(arguments: &Arguments) -> Result<char> {
    match arguments.list("separator").as_deref() {
        None | Some(",") => Ok(','),
        Some(";") => Ok(';'),
        Some(_) => bail!(Usage(message!("--separator takes \",\" or \";\"."))),
    }
}

fn set_work(course: &Course, arguments: &Arguments) -> Result<SetWork> {
    let mut choice = Choice {
        lessons: arguments.list("lesson"),
        weeks: arguments.list("week"),
        ids: arguments.list("only"),
        own: Vec::new(),
    };
    for file in &course.added {
        choice.own.push(exercise::id_of(&file.path)?);
    }
    SetWork::of(course, &choice)
}

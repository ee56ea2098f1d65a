//! What the teacher asked `grade` for. Mistakes here are found before anything is built.

use super::served::ServedClass;
use super::{own_exercises, saving};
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
    /// The class that it is, or is a part of.
    pub served: Option<ServedClass>,
    /// With the exercises of `--with`, and those of a served class.
    pub course: Course,
    pub set: SetWork,
    /// About exercises that are gone, or have a problem.
    pub set_notices: Vec<String>,
    pub list: ClassList,
    pub report: PathBuf,
    pub separator: char,
    pub wants_playable_games: bool,
    pub allows_unconfined: bool,
}

impl Options {
    /// A zipped class is unpacked into `scratch`.
    pub fn read(course: &Course, arguments: &Arguments, scratch: &Path) -> Result<Options> {
        let separator = separator(arguments)?;
        // Only these files count. An exercise that was added to a work folder is never read.
        let own_files = arguments.values("with").map(PathBuf::from).collect();
        let mut course = exercise::with_added(course, own_files)?;
        let mut choice = choice(&course, arguments)?;
        let homework = PathBuf::from(&arguments.operands[0]);
        let served = ServedClass::at(&homework, scratch)?;
        let mut set_notices = Vec::new();
        if let Some(served) = &served {
            let of_class = own_exercises::course_of(&served.folder, &course)?;
            course = with_given_exercises(of_class.course, &course, &choice.own)?;
            set_notices = of_class.notices;
            if choice.is_empty()
                && let Some(roll) = &served.roll
            {
                set_notices.extend(choice.set_today(&course, &roll.today)?);
            }
        }
        let set = SetWork::of(&course, &choice)?;
        let list = match arguments.value("class") {
            Some(file) => class_list::read(Path::new(file))?,
            None => ClassList::default(),
        };

        let report = match (arguments.value("report"), &served) {
            (Some(file), _) => PathBuf::from(file),
            (None, Some(served)) => served.folder_for_results().join(DEFAULT_REPORT),
            (None, None) => PathBuf::from(DEFAULT_REPORT),
        };
        ensure!(
            saving::may_replace_page(&report),
            "{} is not an earlier report, so it is left alone. Choose another name with --report.",
            report.display()
        );
        Ok(Options {
            homework,
            served,
            course,
            set,
            set_notices,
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

fn choice(course: &Course, arguments: &Arguments) -> Result<Choice> {
    let mut choice = Choice {
        lessons: arguments.list("lesson"),
        weeks: arguments.list("week"),
        ids: arguments.list("only"),
        own: Vec::new(),
    };
    for file in &course.added {
        choice.own.push(exercise::id_of(&file.path)?);
    }
    Ok(choice)
}

/// An exercise of `--with` takes the place of the class's own with the same id.
fn with_given_exercises(mut all: Course, course: &Course, given: &[String]) -> Result<Course> {
    all.added
        .retain(|file| !exercise::id_of(&file.path).is_ok_and(|id| given.contains(&id)));
    for file in &course.added {
        all.add_exercise(file.clone())?;
    }
    Ok(all)
}

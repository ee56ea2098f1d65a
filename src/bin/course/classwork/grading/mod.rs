//! `grade`: marks a folder of hand-ins.

mod cache;
mod class;
mod csv;
mod marker;
mod report;

use crate::command::{Context, Usage, tell};
use crate::course::Course;
use crate::exercise::{self, Exercise};
use crate::files;
use crate::words::quoted;
use anyhow::{Context as _, Result, bail, ensure};
use class::{Found, Learner, Mark};
use marker::Marker;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;

/// Builds take turns, and each uses every core. A few workers let programs be played meanwhile.
const WORKERS: usize = 3;

struct Request {
    folder: PathBuf,
    lesson: Option<String>,
    report: PathBuf,
}

pub fn grade(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let (
        course,
        Request {
            folder,
            lesson,
            report,
        },
    ) = (&context.course, parse(arguments)?);
    let (title, exercises) = choose_exercises(course, lesson.as_deref())?;
    ensure!(
        folder.exists(),
        "there is no folder {}. Check its spelling.",
        folder.display()
    );
    let found = class::find_hand_ins(&folder.canonicalize()?);
    ensure!(
        !found.is_empty(),
        "there is no hand-in ZIP or work folder in {}.",
        folder.display()
    );
    ensure!(
        !report.exists()
            || files::read_text(&report).is_ok_and(|old| old.contains(report::SIGNATURE)),
        "{} is not an earlier report, so it is left alone. Choose another name with --report.",
        report.display()
    );

    tell!("Marking builds and runs your learners' code, with your rights on this machine.");
    let class = mark_all(&Marker::new(course, &exercises)?, &found);

    for twins in class
        .chunk_by(|a, b| a.name == b.name)
        .filter(|twins| twins.len() > 1)
    {
        tell!(
            "{} has {} rows. The column `made` says which is the newest.",
            twins[0].name,
            twins.len()
        );
    }

    let ids: Vec<&str> = exercises
        .iter()
        .map(|exercise| exercise.id.as_str())
        .collect();
    let printed = io::stdout().write_all(csv::table(&ids, &class).as_bytes());
    files::write(&report, report::page(&title, &exercises, &class))?;
    tell!("The report is {}", std::path::absolute(&report)?.display());
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("could not write the CSV")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// The report's title, and the exercises of one lesson, of a range such as `0-10`, or of them all.
fn choose_exercises(course: &Course, choice: Option<&str>) -> Result<(String, Vec<Exercise>)> {
    let mut exercises = exercise::all(course)?;
    let Some(choice) = choice else {
        return Ok(("Marks for the whole course".to_owned(), exercises));
    };
    let range = choice
        .split_once('-')
        .filter(|(_, last)| last.parse::<u32>().is_ok());
    let (first, last) = range.unwrap_or((choice, choice));
    let (first, last) = (course.lesson(first)?, course.lesson(last)?);
    let (from, to) = (first.number.min(last.number), first.number.max(last.number));
    exercises.retain(|exercise| (from..=to).contains(&exercise.lesson));
    let title = if from == to {
        format!("lesson {from}: {}", first.title)
    } else {
        format!("lessons {from} to {to}")
    };
    Ok((format!("Marks for {title}"), exercises))
}

fn parse(arguments: &[OsString]) -> Result<Request> {
    const EXAMPLE: &str = "as in `grade homework --lesson 3`";
    let (mut folder, mut lesson, mut report) = (None, None, PathBuf::from("class-report.html"));
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let mut value = || {
            words
                .next()
                .ok_or_else(|| Usage(format!("{text} needs a value after it, {EXAMPLE}.")))
        };
        match &*text {
            "--lesson" => lesson = Some(value()?.to_string_lossy().into_owned()),
            "--report" => report = value()?.into(),
            _ if folder.is_none() && super::is_operand(word) => folder = Some(word.into()),
            _ => bail!(Usage(format!(
                "{} was not expected. Give one folder, {EXAMPLE}.",
                quoted(&text)
            ))),
        }
    }
    let folder = folder.ok_or_else(|| Usage(format!("name the folder of hand-ins, {EXAMPLE}.")))?;
    Ok(Request {
        folder,
        lesson,
        report,
    })
}

/// The learners, in order of name.
fn mark_all(marker: &Marker, found: &[Found]) -> Vec<Learner> {
    let (waiting, class) = (Mutex::new(found.iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..WORKERS {
            scope.spawn(|| {
                while let Some(hand_in) = next() {
                    let learner = marker.mark(hand_in);
                    let Ok(mut class) = class.lock() else { return };
                    tell!(
                        "[{}/{}] {}: {}",
                        class.len() + 1,
                        found.len(),
                        learner.name,
                        summary(&learner)
                    );
                    class.push(learner);
                }
            });
        }
    });
    let mut class = class.into_inner().unwrap_or_default();
    class.sort_by_key(|learner| {
        (
            learner.name.to_lowercase(),
            learner.made.clone(),
            learner.source.clone(),
        )
    });
    class
}

fn summary(learner: &Learner) -> String {
    match &learner.problem {
        Some(problem) => format!("not marked: {problem}"),
        None => format!(
            "{} of {} passed ({} built, the rest unchanged or not started)",
            learner.count(Mark::is_pass),
            learner.answers.len(),
            learner.programs_built
        ),
    }
}

//! Builds and judges one learner's programs, on a copy of their sources and assets.

use super::super::bundle::{self, Bundle};
use super::super::hand_in::HandIn;
use super::cache::Cache;
use super::class::{Answer, Found, Learner, Mark};
use crate::build::{self, Built, Program, package};
use crate::check::{self, Kind, Verdict};
use crate::course::Course;
use crate::exercise::{self, Exercise};
use crate::files;
use crate::pilot::{Pilot, Silence};
use crate::progress::Progress;
use crate::work::Work;
use anyhow::{Result, anyhow};
use std::collections::BTreeSet;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

const BUILD_LIMIT: Duration = Duration::from_secs(60);
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_SCREENSHOT_BYTES: usize = 4_000_000;

pub struct Marker<'a> {
    course: &'a Course,
    exercises: &'a [Exercise],
    /// Of every lesson. A program with another name is a game of the learner's own.
    all_ids: Vec<String>,
    cache: Cache,
}

/// A work folder inside the course's target folder, which goes with all that was built for it.
struct Scratch<'a> {
    course: &'a Course,
    work: Work,
}

impl<'a> Marker<'a> {
    pub fn new(course: &'a Course, exercises: &'a [Exercise]) -> Result<Marker<'a>> {
        // If a sound program does not build, the fault is the machine's, and no learner is blamed.
        let blank = exercise::stage::blank(course)?.into_bytes();
        let scratch = Scratch::holding(course, &[("src/bin/blank_game.rs".into(), blank)].into())?;
        build::build_one(course, &scratch.work, "blank_game")?.map_err(|verdict| {
            anyhow!(
                "this machine cannot build games. Run scripts/doctor.\n{}",
                verdict.message
            )
        })?;
        let all_ids = exercise::all(course)?
            .into_iter()
            .map(|exercise| exercise.id)
            .collect();
        Ok(Marker {
            course,
            exercises,
            all_ids,
            cache: Cache::of(course)?,
        })
    }

    /// Whatever goes wrong with one hand-in is that learner's `problem`, and no more.
    pub fn mark(&self, found: &Found) -> Learner {
        let mut learner = Learner {
            name: found.likely_name(),
            source: found.source.clone(),
            ..Learner::default()
        };
        let attempt = panic::catch_unwind(AssertUnwindSafe(|| {
            self.fill_in(&mut learner, found.read()?)
        }));
        let outcome =
            attempt.unwrap_or_else(|_| Err(anyhow!("a check itself failed on this work.")));
        learner.problem = outcome
            .err()
            .map(|error| format!("{error:#}").replace(char::is_control, " "));
        learner
    }

    fn fill_in(&self, learner: &mut Learner, hand_in: HandIn) -> Result<()> {
        let HandIn {
            label,
            mut files,
            progress,
        } = hand_in;
        if let Some(name) = label.name {
            learner.name = name;
        }
        learner.made = label.made.unwrap_or_default();
        let mut games = self.set_aside_misnamed(&mut files);
        let names: BTreeSet<&str> = files.keys().filter_map(|path| program_of(path)).collect();
        let is_wanted = |name: &&str| match self.all_ids.iter().any(|id| id == name) {
            true => self.exercise(name).is_some(),
            false => source_of(&files, name).is_some_and(|source| source.contains("fn main")),
        };
        let names: Vec<&str> = names.into_iter().filter(is_wanted).collect();
        let keys = self.cache.keys(&files, &names);
        let (mut answers, mut changed) = (Vec::new(), Vec::new());
        for (name, key) in names.into_iter().zip(&keys) {
            match self.cache.get(name, key) {
                Some(answer) => answers.push(answer),
                None => changed.push((name, key)),
            }
        }
        if !changed.is_empty() {
            let scratch = Scratch::holding(self.course, &files)?;
            let names: Vec<&str> = changed.iter().map(|(name, _)| *name).collect();
            let built = build::build(self.course, &scratch.work, &names, Some(BUILD_LIMIT))?;
            for ((name, key), built) in changed.iter().zip(built) {
                let (mut answer, is_final) = self.assess(name, &files, built)?;
                answer.feedback = answer
                    .feedback
                    .replace(&files::shown(&scratch.work.folder), "work");
                if is_final {
                    self.cache.put(key, &answer);
                }
                answers.push(answer);
            }
        }
        // Their own record only adds colour to the report. It never earns a mark.
        let progress = Progress::parse(&String::from_utf8_lossy(&progress.unwrap_or_default()))
            .unwrap_or_default();
        for Exercise { id, .. } in self.exercises {
            let found = answers.iter().position(|answer| answer.name == *id);
            let answer = found.map_or_else(
                || Answer::new(id, Mark::NotStarted, ""),
                |index| answers.remove(index),
            );
            learner.answers.push(Answer {
                record: progress.record(id),
                ..answer
            });
        }
        games.extend(answers);
        games.sort_by_key(|game| game.name.clone());
        (learner.games, learner.programs_built) = (games, changed.len());
        Ok(())
    }

    fn exercise(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    /// One `Copy of pong.rs` would make Cargo refuse the whole folder.
    fn set_aside_misnamed(&self, files: &mut Bundle) -> Vec<Answer> {
        let mut taken = self.course.stages();
        taken.extend(["course", "build", "deps", "examples", "incremental"].map(str::to_owned));
        let mut refused = Vec::new();
        files.retain(|path, _| {
            let Some(name) = program_of(path) else { return true };
            let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter)) && !name.starts_with('-');
            let is_fit = is_plain && !taken.iter().any(|other| other.eq_ignore_ascii_case(name));
            if is_fit {
                taken.push(name.to_owned());
            } else {
                let why = "Rename this file. A program's name has only letters, digits and _, and no other program has it.";
                refused.push(Answer::new(path, Mark::DoesNotBuild, why));
            }
            is_fit
        });
        refused
    }

    /// Also says whether the answer would be the same on a less busy machine, and so may be kept.
    fn assess(&self, name: &str, files: &Bundle, built: Built) -> Result<(Answer, bool)> {
        let program = match built {
            Ok(program) => program,
            Err(verdict) => {
                return Ok((
                    Answer::new(name, Mark::DoesNotBuild, &verdict.message),
                    verdict.message.contains("-->"),
                ));
            }
        };
        let Some(exercise) = self.exercise(name) else {
            let answer = match photograph(&program) {
                Ok(png) => Answer {
                    screenshot: Some(png),
                    ..Answer::new(name, Mark::Passed, "")
                },
                Err(why) => Answer::new(name, Mark::NotYet, &why),
            };
            let has_run = answer.screenshot.is_some();
            return Ok((answer, has_run));
        };
        let verdict = check::judge(exercise, &program);
        let bare = |source: &str| {
            exercise::without_header(source.trim_start_matches('\u{feff}'))
                .replace(char::is_whitespace, "")
        };
        let mark = if !verdict.passed() {
            Mark::NotYet
        } else if source_of(files, name).map(|source| bare(&source))
            == Some(bare(&exercise.solution(self.course)?))
        {
            Mark::Identical
        } else {
            Mark::Passed
        };
        Ok((
            Answer::new(name, mark, &verdict.message),
            verdict.kind != Kind::Stuck,
        ))
    }
}

/// `x`, for `src/bin/x.rs` and for `src/bin/x/main.rs`.
pub fn program_of(path: &str) -> Option<&str> {
    let inside = path.strip_prefix("src/bin/")?;
    inside
        .strip_suffix("/main.rs")
        .or(inside.strip_suffix(".rs"))
        .filter(|name| !name.contains('/'))
}

pub fn source_of(files: &Bundle, name: &str) -> Option<String> {
    let (_, bytes) = files
        .iter()
        .find(|(path, _)| program_of(path) == Some(name))?;
    Some(String::from_utf8_lossy(bytes).into_owned())
}

/// A frame from one second in, after the usual ways past a title screen.
fn photograph(program: &Program) -> Result<Vec<u8>, String> {
    let path = program.scratch().join("gallery.png");
    let play = || {
        let mut pilot = Pilot::start(program.confined().args(["--seed", "1"]), PATIENCE)?;
        pilot.send(&format!("mouse {} {}", pilot.size.0 / 2, pilot.size.1 / 2));
        for key in ["enter", "space", "mouse-left"] {
            pilot.send(&format!("press {key}"));
            pilot.step(5)?;
            pilot.send(&format!("release {key}"));
        }
        pilot.step(45)?;
        pilot.screenshot(&path)
    };
    play().map_err(|silence| match silence {
        Silence::Stuck => "The game got stuck, and was stopped.".to_owned(),
        Silence::Ended(said) => {
            let said = said
                .split("\nYour input is saved")
                .next()
                .unwrap_or_default();
            Verdict::new(
                Kind::Crashed,
                format!("The game ended within its first second.\n{said}"),
            )
            .message
        }
    })?;
    let png = fs::read(&path)
        .ok()
        .filter(|png| png.starts_with(b"\x89PNG") && png.len() <= MOST_SCREENSHOT_BYTES);
    png.ok_or_else(|| {
        "The game ran, but its screenshot was missing or too big for the gallery.".to_owned()
    })
}

impl<'a> Scratch<'a> {
    fn holding(course: &'a Course, files: &Bundle) -> Result<Scratch<'a>> {
        let folder = course
            .target()
            .join(format!("course/marking-{}", files::unique_name()));
        let _ = fs::remove_dir_all(&folder);
        let scratch = Scratch {
            course,
            work: Work::at(&folder)?,
        };
        bundle::write_all(&folder, files)?;
        package::prepare(course, &scratch.work)?;
        // Each program is built once and played briefly, so the quickest build is the best.
        let manifest = folder.join("Cargo.toml");
        let settings = format!(
            "[profile.dev.package.{}]\nincremental = false\ndebug = false\n",
            package::name(&scratch.work)
        );
        files::write(&manifest, files::read_text(&manifest)? + &settings)?;
        Ok(scratch)
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        build::forget(self.course, &self.work);
        let _ = fs::remove_dir_all(&self.work.folder);
    }
}

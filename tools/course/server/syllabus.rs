//! The lessons and exercises that a class has: the course's, and the teacher's own.

use super::reply::refused;
use crate::base::file_set::fingerprint;
use crate::book;
use crate::class::own_exercises::{FileState, ListedFile, OwnExercises};
use crate::class::roll::Roll;
use crate::model::course::{ADDED_LESSON, Course, Lesson};
use crate::model::exercise::{self, Exercise};
use crate::model::progress::Progress;
use anyhow::{Context, Result, bail};
use arcade::internal::{label, language, message};
use serde::Serialize;
use std::collections::HashMap;
use std::sync::Arc;

pub struct Syllabus {
    pub course: Course,
    pub exercises: Vec<Exercise>,
    lessons: Vec<Lesson>,
    pub own_exercises: Vec<ListedFile>,
    /// It changes whenever the exercises do.
    pub version: String,
    /// The same for each of the teacher's exercises, by its ID.
    own_versions: HashMap<String, String>,
}

/// The `Lesson` of `web/class/types.d.ts`.
#[derive(Serialize)]
pub struct ListedLesson {
    title: String,
    /// Its address.
    page: String,
    exercises: Vec<ListedExercise>,
}

#[derive(Serialize)]
struct ListedExercise {
    id: String,
    title: String,
}

/// Gives the syllabus as it is at this moment.
pub trait SyllabusKeeper: Send + Sync {
    fn syllabus(&self) -> Arc<Syllabus>;
}

impl Syllabus {
    /// For a class, whose teacher may replace an exercise or take it away.
    pub fn of(own: &OwnExercises) -> Result<Syllabus> {
        let mut syllabus = Syllabus::of_course(own.course_in_use())?;
        for file in &syllabus.course.added {
            let id = exercise::id_of(&file.path)?;
            // The solution may come from another file.
            let exercise = syllabus.find(&id);
            let solution = exercise.and_then(|exercise| exercise.solution(&syllabus.course).ok());
            let version = fingerprint((&file.text, solution));
            syllabus.own_versions.insert(id, version);
        }
        syllabus.own_exercises = own.listing();
        Ok(syllabus)
    }

    pub fn of_course(course: Course) -> Result<Syllabus> {
        let exercises = exercise::all(&course)?;
        let lessons = language::in_english(|| course.lessons());
        Ok(Syllabus {
            version: fingerprint(&course.added),
            course,
            exercises,
            lessons,
            own_exercises: Vec::new(),
            own_versions: HashMap::new(),
        })
    }

    /// In the current language.
    pub fn listed_lessons(&self) -> Vec<ListedLesson> {
        let listed = |lesson| ListedLesson::of(lesson, &self.exercises);
        self.lessons.iter().map(listed).collect()
    }

    pub fn find(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    pub fn is_teachers(&self, id: &str) -> bool {
        self.own_versions.contains_key(id)
    }

    /// The course's own exercises have only one version.
    pub fn version_of(&self, id: &str) -> &str {
        self.own_versions.get(id).map_or("course", String::as_str)
    }

    /// For an ID that a page says is an exercise's.
    pub fn exercise(&self, id: &str) -> Result<&Exercise> {
        if self.was_taken_away(id) {
            let words = message!(
                "Your teacher has taken this exercise away. Your code is kept, under My games."
            );
            bail!(refused(404, words));
        }
        self.find(id)
            .context(refused(404, message!("There is no such exercise.")))
    }

    /// Is it an exercise that the teacher has removed, and may bring back?
    pub fn was_taken_away(&self, id: &str) -> bool {
        let has_gone = |listed: &ListedFile| {
            listed.id.as_deref() == Some(id)
                && matches!(listed.state, FileState::Missing | FileState::Removed)
        };
        self.own_exercises.iter().any(has_gone) && self.find(id).is_none()
    }

    /// The IDs of the exercises that are set. The roll may also have some that have gone.
    pub fn today(&self, roll: &Roll) -> Vec<String> {
        let mut today = roll.today.clone();
        today.retain(|id| self.find(id).is_some());
        today
    }

    /// The IDs of the exercises that are passed, in the course's order.
    pub fn passed(&self, progress: &Progress) -> Vec<String> {
        let mut ids = Vec::new();
        for exercise in &self.exercises {
            if progress.record(&exercise.id).passed {
                ids.push(exercise.id.clone());
            }
        }
        ids
    }
}

impl ListedLesson {
    fn of(lesson: &Lesson, all_exercises: &[Exercise]) -> ListedLesson {
        let title = if lesson.number == ADDED_LESSON {
            lesson.shown_title()
        } else {
            label!(
                "{number}. {title}",
                number = lesson.number,
                title = lesson.shown_title()
            )
            .to_string()
        };
        let mut exercises = Vec::new();
        for exercise in all_exercises {
            if exercise.lesson == lesson.number {
                exercises.push(ListedExercise {
                    id: exercise.id.clone(),
                    title: exercise.shown_title(),
                });
            }
        }
        let folder = book::languages::folder_of(&language::current().code);
        let page = book::html_name(&book::page_of(lesson));
        ListedLesson {
            title,
            page: format!("/book/{folder}{page}"),
            exercises,
        }
    }
}

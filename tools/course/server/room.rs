//! What every request shares while the class is served.

use super::class::{Class, Seat};
use super::limits::{self, Allowance, Holders, locked};
use super::message::refused;
use super::queue::Queue;
use crate::book;
use crate::compile::{Compiler, Refusal};
use crate::judge::{Kind, Verdict};
use crate::marking::cause::cause_of;
use crate::model::course::{ADDED_LESSON, Course};
use crate::model::exercise::{self, Exercise};
use anyhow::Result;
use jzon::{JsonValue, object};
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// What the board shows of a pupil, beside their progress. A restart forgets it.
#[derive(Clone, Default)]
pub struct Activity {
    pub seen: Option<Instant>,
    pub doing: String,
    /// By the program's name.
    pub troubles: HashMap<String, Trouble>,
}

/// Failures in a row.
#[derive(Clone)]
pub struct Trouble {
    pub since: Instant,
    pub count: usize,
    pub cause: String,
    has_failed_a_check: bool,
}

/// The course's exercises and the teacher's, as they are now.
pub struct Shelf {
    pub course: Course,
    pub exercises: Vec<Exercise>,
    /// The `Lesson`s of `web/class/types.d.ts`.
    pub lessons: JsonValue,
}

pub struct Room<'a> {
    pub class: Class,
    pub native: Compiler<'a>,
    pub browser: Compiler<'a>,
    pub queue: Queue,
    pub requests: Allowance<IpAddr>,
    pub wrong_codes: Allowance<IpAddr>,
    pub new_names: Allowance<IpAddr>,
    pub calls: Allowance<String>,
    /// Those who have a build, an upload or a download under way.
    pub busy: Holders<String>,
    shelf: Mutex<Arc<Shelf>>,
    activities: Mutex<HashMap<String, Activity>>,
}

impl Shelf {
    fn of(course: Course) -> Result<Arc<Shelf>> {
        let (exercises, mut lessons) = (exercise::all(&course)?, JsonValue::new_array());
        for lesson in course.lessons() {
            let own = exercises.iter().filter(|it| it.lesson == lesson.number);
            let own = Vec::from_iter(own.map(|it| object! { id: &*it.id, title: &*it.title }));
            let page = book::html_name(&book::page_of(&lesson));
            let title = match lesson.number {
                ADDED_LESSON => lesson.title,
                number => format!("{number}. {}", lesson.title),
            };
            lessons
                .push(object! { title: title, page: format!("/book/{page}"), exercises: own })?;
        }
        Ok(Arc::new(Shelf {
            course,
            exercises,
            lessons,
        }))
    }

    pub fn get(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    pub fn exercise(&self, id: &str) -> Result<&Exercise> {
        self.get(id)
            .ok_or_else(|| refused(404, "There is no such exercise."))
    }
}

impl<'a> Room<'a> {
    pub fn new(class: Class, native: Compiler<'a>, browser: Compiler<'a>) -> Result<Room<'a>> {
        Ok(Room {
            shelf: Mutex::new(Shelf::of(native.course.clone())?),
            class,
            native,
            browser,
            queue: Queue::default(),
            requests: Allowance::new(limits::REQUESTS_OF_AN_ADDRESS),
            wrong_codes: Allowance::new(limits::WRONG_CODES),
            new_names: Allowance::new(limits::NEW_NAMES),
            calls: Allowance::new(limits::CALLS_OF_A_PUPIL),
            busy: Holders::new(),
            activities: Mutex::default(),
        })
    }

    pub fn shelf(&self) -> Arc<Shelf> {
        locked(&self.shelf).clone()
    }

    pub fn read_exercises_again(&self) -> Result<()> {
        let shelf = Shelf::of(self.class.with_own_exercises(self.native.course)?)?;
        *locked(&self.shelf) = shelf;
        Ok(())
    }

    pub fn activity<T>(&self, seat: &Seat, with: impl FnOnce(&mut Activity) -> T) -> T {
        with(locked(&self.activities).entry(seat.id.clone()).or_default())
    }

    pub fn note_check(&self, seat: &Seat, name: &str, verdict: &Verdict) {
        self.activity(seat, |activity| {
            if verdict.passed() {
                return drop(activity.troubles.remove(name));
            }
            let trouble = activity.troubles.entry(name.to_owned()).or_insert(Trouble {
                since: Instant::now(),
                count: 0,
                cause: String::new(),
                has_failed_a_check: false,
            });
            trouble.count += 1;
            trouble.cause = cause_of(verdict).chars().take(300).collect();
            trouble.has_failed_a_check |= !matches!(verdict.kind, Kind::NotCompiled(_));
        });
    }

    /// A game that builds ends the trouble, unless a check has found more than that.
    pub fn note_build(&self, seat: &Seat, name: &str, refusal: Option<&Refusal>) {
        match refusal {
            Some(refusal) => self.note_check(seat, name, &refusal.into()),
            None => self.activity(seat, |activity| {
                (activity.troubles).retain(|other, it| other != name || it.has_failed_a_check);
            }),
        }
    }
}

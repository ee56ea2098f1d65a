//! The exercises that a teacher has set.

use super::teachers_guide::{self, Week};
use crate::base::messages::Usage;
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use crate::model::lesson_number::LessonNumber;
use anyhow::{Result, bail};
use arcade::internal::{Message, label, message, quoted};

/// The lesson of the project, which has a rubric in place of checks.
const PROJECT: LessonNumber = LessonNumber::plain(10);

pub struct SetWork {
    /// For the report, and for each pupil's page.
    pub title: Message,
    pub exercises: Vec<Exercise>,
    /// The rubric's rows, if the project is among what was set.
    pub rubric: Vec<String>,
    /// The lessons with a letter, such as 9b, that are set only as a part of something larger.
    pub unnamed_insertions: Vec<LessonNumber>,
}

/// Each is a list with commas, and a number in it may be a range: `1,2` or `0-10`.
#[derive(Default)]
pub struct Choice {
    pub lessons: Option<String>,
    pub weeks: Option<String>,
    pub ids: Option<String>,
    /// The teacher's own exercises, which are always marked.
    pub own: Vec<String>,
}

impl Choice {
    pub fn is_empty(&self) -> bool {
        self.lessons.is_none() && self.weeks.is_none() && self.ids.is_none()
    }

    /// Chooses a served class's exercises for today. Gives a notice for each that is gone.
    pub fn set_today(&mut self, course: &Course, today: &[String]) -> Result<Vec<String>> {
        let known = exercise::ids(course)?;
        let mut ids = Vec::new();
        let mut notices = Vec::new();
        for id in today {
            if known.contains(id) {
                ids.push(id.as_str());
            } else {
                notices.push(format!(
                    "{id} is set for today, but the class has no such exercise now. So it was not \
                     marked."
                ));
            }
        }
        if !ids.is_empty() {
            self.ids = Some(ids.join(","));
        }
        Ok(notices)
    }
}

/// What one item of a choice stands for, such as the `2` of `--lesson 1,2`.
struct Item {
    name: Message,
    ids: Vec<String>,
    has_project: bool,
    /// The lessons that it names itself, and not those that lie between its ends.
    named_lessons: Vec<LessonNumber>,
}

impl SetWork {
    /// All that any part of the choice names. With no choice, that is the whole course.
    pub fn of(course: &Course, choice: &Choice) -> Result<SetWork> {
        let mut exercises = exercise::all(course)?;
        if choice.is_empty() {
            return Ok(SetWork {
                title: label!("Marks for the whole course"),
                unnamed_insertions: insertions(&exercises, &[]),
                exercises,
                rubric: Vec::new(),
            });
        }

        let mut ids = choice.own.clone();
        let mut names = Vec::new();
        let mut named_lessons = Vec::new();
        let mut rubric = Vec::new();
        for item in items_of(course, &exercises, choice)? {
            ids.extend(item.ids);
            names.push(item.name);
            named_lessons.extend(item.named_lessons);
            if item.has_project {
                rubric = teachers_guide::rubric(course)?;
            }
        }
        exercises.retain(|exercise| ids.contains(&exercise.id));
        Ok(SetWork {
            title: label!("Marks for {work}", work = Message::joined(", ", names)),
            unnamed_insertions: insertions(&exercises, &named_lessons),
            exercises,
            rubric,
        })
    }
}

/// The exercises' lessons that have a letter, apart from those that are `named`.
fn insertions(exercises: &[Exercise], named: &[LessonNumber]) -> Vec<LessonNumber> {
    let mut lessons: Vec<LessonNumber> = exercises.iter().map(|one| one.lesson).collect();
    lessons.dedup();
    lessons.retain(|lesson| lesson.letter.is_some() && !named.contains(lesson));
    lessons
}

fn items_of(course: &Course, all: &[Exercise], choice: &Choice) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for range in split_list(&choice.lessons) {
        items.push(lessons_item(course, all, range)?);
    }
    for range in split_list(&choice.weeks) {
        items.push(weeks_item(course, all, range)?);
    }
    for id in split_list(&choice.ids) {
        let exercise = exercise::find(all, &id.to_lowercase())?;
        items.push(Item {
            name: Message::verbatim(id),
            ids: vec![exercise.id.clone()],
            has_project: false,
            named_lessons: vec![exercise.lesson],
        });
    }
    if items.is_empty() {
        bail!(Usage(message!(
            "name a lesson, a week or an exercise, as in --lesson 1,2."
        )));
    }
    Ok(items)
}

fn lessons_item(course: &Course, all: &[Exercise], range: &str) -> Result<Item> {
    let (start, end) = ends_of(range);
    let start = course.lesson(start)?;
    let end = course.lesson(end)?;
    let first = start.number.min(end.number);
    let last = start.number.max(end.number);
    let name = if first == last {
        label!(
            "lesson {number}: {title}",
            number = first,
            title = start.title
        )
    } else {
        label!("lessons {first} to {last}", first, last)
    };
    let ids = all
        .iter()
        .filter(|exercise| (first..=last).contains(&exercise.lesson))
        .map(|exercise| exercise.id.clone())
        .collect();
    Ok(Item {
        name,
        ids,
        has_project: first == PROJECT && last == PROJECT,
        named_lessons: vec![first, last],
    })
}

fn weeks_item(course: &Course, all: &[Exercise], range: &str) -> Result<Item> {
    let plan = teachers_guide::weeks(course)?;
    let (start, end) = ends_of(range);
    let (Some(start), Some(end)) = (week_number(start, &plan), week_number(end, &plan)) else {
        bail!(Usage(message!(
            "there is no week {week}. The weeks of the plan are 1 to {last}.",
            week = quoted(range),
            last = plan.len(),
        )));
    };
    let first = start.min(end);
    let last = start.max(end);
    let weeks = &plan[first - 1..last];
    Ok(Item {
        name: label!("week {number}", number = range),
        ids: weeks.iter().flat_map(|week| week.ids.clone()).collect(),
        // Once the project has begun, it goes on to the end of the plan.
        has_project: plan[..last].iter().any(|week| begins_project(week, all)),
        named_lessons: Vec::new(),
    })
}

fn week_number(word: &str, plan: &[Week]) -> Option<usize> {
    let number = word.parse().ok();
    number.filter(|number| (1..=plan.len()).contains(number))
}

fn begins_project(week: &Week, all: &[Exercise]) -> bool {
    all.iter()
        .any(|exercise| exercise.lesson == PROJECT && week.ids.contains(&exercise.id))
}

fn split_list(list: &Option<String>) -> Vec<&str> {
    let list = list.as_deref().unwrap_or_default();
    list.split([',', ';', ' '])
        .filter(|item| !item.is_empty())
        .collect()
}

/// Both ends of `0-10` or `8-9b`. Anything else, such as `3` or `smiley-pong`, is both of its own ends.
fn ends_of(range: &str) -> (&str, &str) {
    match range.split_once('-') {
        Some((start, end)) if LessonNumber::parse(end).is_some() => (start, end),
        _ => (range, range),
    }
}

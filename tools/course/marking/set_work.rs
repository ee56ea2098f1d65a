//! The exercises that a teacher has set.

use crate::base::files;
use crate::base::messages::Usage;
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use anyhow::{Result, ensure};

/// The lesson of the project, which has a rubric in place of checks.
const PROJECT: u32 = 10;

pub struct SetWork {
    pub title: String,
    pub exercises: Vec<Exercise>,
    /// The rubric's rows, if the project is among what was set.
    pub rubric: Vec<String>,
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

impl SetWork {
    /// All that any part of the choice names. With no choice, that is the whole course.
    pub fn of(course: &Course, choice: &Choice) -> Result<SetWork> {
        let all = exercise::all(course)?;
        let (mut ids, mut titles, mut has_project) = (choice.own.clone(), Vec::new(), false);
        for item in items(&choice.lessons) {
            let (first, last) = ends(item);
            let (first, last) = (course.lesson(first)?, course.lesson(last)?);
            let range = first.number.min(last.number)..=first.number.max(last.number);
            ids.extend(
                all.iter()
                    .filter(|it| range.contains(&it.lesson))
                    .map(|it| it.id.clone()),
            );
            has_project |= range == (PROJECT..=PROJECT);
            titles.push(match range.into_inner() {
                (from, to) if from == to => format!("lesson {from}: {}", first.title),
                (from, to) => format!("lessons {from} to {to}"),
            });
        }
        for item in items(&choice.weeks) {
            let plan = plan(course)?;
            let week = |word: &str| {
                word.parse()
                    .ok()
                    .filter(|week| (1..=plan.len()).contains(week))
            };
            let (Some(first), Some(last)) = (week(ends(item).0), week(ends(item).1)) else {
                anyhow::bail!(Usage(arcade::internal::Message::verbatim(format!(
                    "there is no week {item:?}. The weeks of the plan are 1 to {}.",
                    plan.len()
                ))));
            };
            for (is_project, set) in &plan[first.min(last) - 1..first.max(last)] {
                has_project |= is_project;
                ids.extend(set.iter().cloned());
            }
            titles.push(format!("week {item}"));
        }
        for id in items(&choice.ids) {
            ids.push(exercise::find(&all, &id.to_lowercase())?.id.clone());
            titles.push(id.to_owned());
        }
        let is_chosen = [&choice.lessons, &choice.weeks, &choice.ids]
            .iter()
            .any(|part| part.is_some());
        ensure!(
            !is_chosen || !titles.is_empty(),
            Usage(arcade::internal::Message::verbatim(
                "name a lesson, a week or an exercise, as in --lesson 1,2."
            ))
        );
        Ok(SetWork {
            title: format!(
                "Marks for {}",
                if is_chosen {
                    titles.join(", ")
                } else {
                    "the whole course".into()
                }
            ),
            exercises: all
                .into_iter()
                .filter(|it| !is_chosen || ids.contains(&it.id))
                .collect(),
            rubric: if has_project {
                rubric(course)?
            } else {
                Vec::new()
            },
        })
    }
}

fn items(list: &Option<String>) -> impl Iterator<Item = &str> {
    list.iter()
        .flat_map(|list| list.split([',', ';', ' ']))
        .filter(|item| !item.is_empty())
}

fn ends(item: &str) -> (&str, &str) {
    let range = item
        .split_once('-')
        .filter(|(_, last)| last.parse::<u32>().is_ok());
    range.unwrap_or((item, item))
}

/// For each week of the table in the teacher's guide: whether the project has begun,
/// and its exercises for the class and for home.
fn plan(course: &Course) -> Result<Vec<(bool, Vec<String>)>> {
    let guide = files::read_text(&course.root.join("lessons/teacher/README.md"))?;
    let rows = guide
        .lines()
        .filter(|line| line.starts_with("| [") && line.contains("#week-"));
    let mut is_project = false;
    let exercises = exercise::all(course)?;
    let week = |row: &str| {
        let cells = row.split('|').skip(2).take(2);
        let ids: Vec<String> = cells
            .flat_map(|cell| cell.split('`').skip(1).step_by(2))
            .map(str::to_owned)
            .collect();
        is_project |= exercises
            .iter()
            .any(|it| it.lesson == PROJECT && ids.contains(&it.id));
        (is_project, ids)
    };
    Ok(rows.map(week).collect())
}

fn rubric(course: &Course) -> Result<Vec<String>> {
    let page = files::read_text(&course.root.join("lessons/teacher/rubric.md"))?;
    let name = |line: &str| Some(line.strip_prefix("| **")?.split_once("**")?.0.to_owned());
    Ok(page.lines().filter_map(name).collect())
}

//! Reads the two tables of the teacher's guide that marking needs: the plan and the rubric.

use crate::base::files;
use crate::model::course::Course;
use anyhow::Result;

/// One row of the plan.
pub struct Week {
    /// The exercises for the class and for home, without the extra ones.
    pub ids: Vec<String>,
}

/// A row is `| [TITLE](PAGE#week-1) | FOR THE CLASS | FOR HOME | EXTRA |`, with each id in backticks.
pub fn weeks(course: &Course) -> Result<Vec<Week>> {
    let guide = files::read_text(&course.root.join("lessons/teacher/README.md"))?;
    let mut weeks = Vec::new();
    for line in guide.lines() {
        let cells: Vec<&str> = line.split('|').collect();
        if let ["", title, for_class, for_home, ..] = cells[..]
            && title.starts_with(" [")
            && title.contains("#week-")
        {
            let ids = [in_backticks(for_class), in_backticks(for_home)].concat();
            weeks.push(Week { ids });
        }
    }
    Ok(weeks)
}

fn in_backticks(text: &str) -> Vec<String> {
    let every_second_part = text.split('`').skip(1).step_by(2);
    every_second_part.map(str::to_owned).collect()
}

/// The names of the rubric's rows. A row starts `| **NAME** |`.
pub fn rubric(course: &Course) -> Result<Vec<String>> {
    let page = files::read_text(&course.root.join("lessons/teacher/rubric.md"))?;
    let mut names = Vec::new();
    for line in page.lines() {
        if let Some(row) = line.strip_prefix("| **")
            && let Some((name, _levels)) = row.split_once("**")
        {
            names.push(name.to_owned());
        }
    }
    Ok(names)
}

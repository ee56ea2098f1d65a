//! The boxes that the teacher ticks.

use super::board::board;
use super::caller::Teacher;
use crate::server::reply::Reply;
use anyhow::Result;
use serde::Deserialize;

/// What it leaves out stays as it is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct SettingsRequest {
    /// IDs of exercises, with spaces between them.
    today: Option<String>,
    /// The same, but the rest of today's stay, so that two tabs do not undo each other's ticks.
    tick: Option<String>,
    untick: Option<String>,
    hides_solutions: Option<Checkbox>,
    is_closed: Option<Checkbox>,
    /// The code of the class's language.
    language: Option<String>,
}

/// A query has only text, and so no real `true` or `false`.
#[derive(Deserialize, PartialEq)]
pub enum Checkbox {
    #[serde(rename = "true")]
    Ticked,
    #[serde(rename = "false")]
    Empty,
}

pub fn change_settings(teacher: &Teacher) -> Result<Reply> {
    let settings: SettingsRequest = teacher.call.request()?;
    let syllabus = teacher.state.syllabus();
    teacher.state.class.change_roll(|roll| {
        if let Some(ids) = settings.today {
            roll.today.clear();
            for id in ids.split_whitespace() {
                roll.today.push(syllabus.exercise(id)?.id.clone());
            }
        }
        if let Some(ids) = settings.tick {
            roll.today = syllabus.today(roll);
            for id in ids.split_whitespace() {
                let id = &syllabus.exercise(id)?.id;
                if !roll.today.contains(id) {
                    roll.today.push(id.clone());
                }
            }
        }
        if let Some(ids) = settings.untick {
            roll.today = syllabus.today(roll);
            roll.today
                .retain(|id| !ids.split_whitespace().any(|unticked| unticked == id));
        }
        if let Some(checkbox) = settings.hides_solutions {
            roll.hides_solutions = checkbox == Checkbox::Ticked;
        }
        if let Some(checkbox) = settings.is_closed {
            roll.is_closed = checkbox == Checkbox::Ticked;
        }
        if let Some(code) = settings.language {
            teacher.state.common.languages.exactly(&code)?;
            roll.language = code;
        }
        Ok(())
    })?;
    board(teacher)
}

//! The `//!` comment at the top of a starter or a solution.

use super::definition::Exercise;
use arcade::internal::{Message, label, message};

pub fn for_starter(exercise: &Exercise) -> String {
    let title = label!(
        "{title} (lesson {lesson})",
        title = exercise.title,
        lesson = exercise.lesson
    );
    let mut text = format!("{title}\n\n{}\n\n", exercise.task);
    if !exercise.watches.is_empty() {
        let watches = exercise.watches.join(", ");
        let line = message!("The check reads these watches: {watches}.", watches);
        text += &format!("{line}\n");
    }
    text += &how_to_check(exercise).to_string();
    as_comment(&text)
}

pub fn for_solution(exercise: &Exercise) -> String {
    let title = label!("{title}: a solution.", title = exercise.title);
    as_comment(&title.and_line(how_to_check(exercise)).to_string())
}

fn how_to_check(exercise: &Exercise) -> Message {
    let command = check_command(&exercise.id);
    label!("To check your work: {command}", command)
}

/// It is the same in every language. It tells `grade` which exercise a renamed file is.
pub fn check_command(id: &str) -> String {
    format!("./course check {id}")
}

/// It ends with an empty line.
fn as_comment(text: &str) -> String {
    let mut comment = String::new();
    for line in text.lines() {
        comment += format!("//! {line}").trim_end();
        comment.push('\n');
    }
    comment + "\n"
}

/// The source without the `//!` comment at its top.
pub fn without_header(mut source: &str) -> &str {
    while source.starts_with("//!") {
        let (_, after_line) = source.split_once('\n').unwrap_or_default();
        source = after_line;
    }
    source.trim_start_matches('\n')
}

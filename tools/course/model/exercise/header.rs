//! The `//!` comment at the top of a starter or a solution.

use super::definition::Exercise;
use arcade::internal::language::in_english;
use arcade::internal::{label, message};

/// The comment's last line is this and an id, in every language. It tells `grade` which exercise a
/// renamed file is. It is no command, since the same file opens in a terminal and in the page.
const BEFORE_ID: &str = "exercise: ";
/// Learners still have files whose comment names their exercise in this way.
#[cfg(feature = "teacher")]
const BEFORE_ID_IN_OLD_FILES: &str = "./course check ";

/// A file is the same in every language, so its comment is English.
pub fn for_starter(exercise: &Exercise) -> String {
    in_english(|| starters_comment(exercise))
}

fn starters_comment(exercise: &Exercise) -> String {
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
    text += &id_line(&exercise.id);
    as_comment(&text)
}

pub fn for_solution(exercise: &Exercise) -> String {
    let title = label!("{title}: a solution.", title = exercise.title);
    in_english(|| as_comment(&format!("{title}\n{}", id_line(&exercise.id))))
}

fn id_line(id: &str) -> String {
    format!("{BEFORE_ID}{id}")
}

/// The id that this line of an opening comment gives, if it gives one.
#[cfg(feature = "teacher")]
pub fn id_in_line(line: &str) -> Option<&str> {
    let words = line.trim_start_matches("//!").trim();
    let rest = match words.strip_prefix(BEFORE_ID) {
        Some(rest) => rest,
        None => words.split_once(BEFORE_ID_IN_OLD_FILES)?.1,
    };
    let ends_id = |letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '_' | '-');
    rest.split(ends_id).next()
}

/// The opening comment, to compare with another. It has no white space, and one form of its id.
#[cfg(feature = "teacher")]
pub fn comparable_header(source: &str) -> String {
    let mut header = String::new();
    for line in source.lines().take_while(|line| line.starts_with("//!")) {
        match id_in_line(line) {
            Some(id) => header += &id_line(id),
            None => header += line,
        }
    }
    header.replace(char::is_whitespace, "")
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

#[cfg(all(test, feature = "teacher"))]
mod tests {
    use super::*;

    #[test]
    fn a_comment_with_the_check_command_is_the_same_as_one_with_the_id() {
        let new = comparable_header("//! Go 10.\n//! exercise: faster\n\nfn main() {}");
        let old = "//! Go 10.\r\n//! To check your work: ./course check faster\r\n";
        assert_eq!(comparable_header(old), new);
        assert_ne!(comparable_header(&old.replace("10", "12")), new);
        assert_ne!(comparable_header(&old.replace("faster", "fast")), new);
    }
}

//! Tells which exercise a source is from the comment at its top, in whatever language that is.

use crate::model::exercise::{Exercise, id_in_line};

pub fn exercise_of<'a>(source: &str, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
    let comment: Vec<&str> = source
        .lines()
        .map_while(|line| line.strip_prefix("//!"))
        .map(str::trim)
        .collect();
    // The task comes before the id, and may name another exercise.
    for line in comment.iter().rev() {
        if let Some(exercise) = by_id(line, exercises) {
            return Some(exercise);
        }
    }
    by_title(comment.first()?, exercises)
}

fn by_id<'a>(line: &str, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
    let id = id_in_line(line)?;
    exercises.iter().find(|exercise| exercise.id == id)
}

/// The longest title that fits counts. Several lessons may have one title, such as "Play again".
/// Then a number in the line says which is meant, or else it is the first.
fn by_title<'a>(line: &str, exercises: &'a [Exercise]) -> Option<&'a Exercise> {
    let mut fitting: Vec<&Exercise> = exercises
        .iter()
        .filter(|exercise| starts_with_title(line, &exercise.title))
        .collect();
    let longest = fitting.iter().map(|exercise| exercise.title.len()).max()?;
    fitting.retain(|exercise| exercise.title.len() == longest);

    let numbers: Vec<u32> = line[longest..]
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    let of_that_lesson = fitting
        .iter()
        .find(|exercise| numbers.contains(&exercise.lesson.whole));
    of_that_lesson.or(fitting.first()).copied()
}

/// Some titles are one word, and a pupil's own game may start with that word too.
fn starts_with_title(line: &str, title: &str) -> bool {
    let Some(rest) = line.strip_prefix(title) else {
        return false;
    };
    // As in "Walk the dog".
    let sentence_goes_on = rest.trim_start().starts_with(char::is_alphanumeric);
    // `course new gravity` writes "Gravity."
    let is_name_of_a_game = rest == ".";
    !sentence_goes_on && !is_name_of_a_game
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exercise(id: &str, lesson: u32, title: &str) -> Exercise {
        let mut exercise = Exercise::default();
        exercise.id = id.to_owned();
        exercise.lesson.whole = lesson;
        exercise.title = title.to_owned();
        exercise
    }

    fn id_of(source: &str) -> Option<String> {
        let exercises = [
            exercise("faster", 3, "Ever faster"),
            exercise("faster_2", 9, "Ever faster, but not too fast"),
            exercise("pong_again", 3, "Play again"),
            exercise("snake_again", 8, "Play again"),
        ];
        exercise_of(source, &exercises).map(|exercise| exercise.id.clone())
    }

    #[test]
    fn the_id_or_the_command_names_the_exercise_in_any_language() {
        let source = "//! Schneller\r\n//!\r\n//! exercise: faster_2\r\n";
        assert_eq!(id_of(source).unwrap(), "faster_2");
        let source = "//! Schneller\r\n//!\r\n//! Prüfe mit `./course check faster_2`.\r\n";
        assert_eq!(id_of(source).unwrap(), "faster_2");
        let source =
            "//! Play again\n//! First ./course check faster\n//! ./course check snake_again";
        assert_eq!(id_of(source).unwrap(), "snake_again");
        assert_eq!(id_of("fn main() {}\n//! ./course check faster"), None);
    }

    #[test]
    fn a_first_line_alone_is_known_by_its_title() {
        for (line, id) in [
            ("//! Ever faster", "faster"),
            ("//! Ever faster: a solution.", "faster"),
            ("//! Ever faster, but not too fast (Lektion 9)", "faster_2"),
            ("//! Play again (lesson 8)", "snake_again"),
            ("//! Play again: a solution.", "pong_again"),
        ] {
            assert_eq!(id_of(line).unwrap(), id, "{line}");
        }
    }

    #[test]
    fn a_game_that_starts_with_the_same_words_is_no_exercise() {
        for line in ["//! Play again and again", "//! Ever faster.", ""] {
            assert_eq!(id_of(line), None, "{line}");
        }
    }
}

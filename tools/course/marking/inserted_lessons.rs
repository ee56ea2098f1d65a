//! Tells a teacher when the marks count a lesson, such as 9b, that they did not name.
//!
//! Such a lesson came into the course later than its neighbours. A class that was past its place by
//! then never had it, and the same choice of work now has a larger total.

use super::marks::{Mark, Pupil};
use super::set_work::SetWork;
use crate::model::lesson_number::LessonNumber;

/// One for each such lesson that a pupil has come to, and has not started.
pub fn notices(set: &SetWork, class: &[Pupil]) -> Vec<String> {
    let mut notices = Vec::new();
    for &lesson in &set.unnamed_insertions {
        if !class.iter().any(|pupil| has_left_out(pupil, lesson, set)) {
            continue;
        }
        let of_lesson = set.exercises.iter().filter(|one| one.lesson == lesson);
        notices.push(format!(
            "The total of {total} includes {count} exercises of lesson {lesson}, which some pupils \
             have not started. Earlier releases of the course did not have that lesson. If you did \
             not set it, choose the work without it: tick the exercises on the board, or give \
             grade an option such as --lesson 0-{before},{after}.",
            total = set.exercises.len(),
            count = of_lesson.count(),
            before = lesson.whole,
            after = lesson.whole + 1,
        ));
    }
    notices
}

fn has_left_out(pupil: &Pupil, lesson: LessonNumber, set: &SetWork) -> bool {
    // A game of their own is the work of the project's weeks.
    let mut has_come_to_it = !pupil.games.is_empty() && !set.rubric.is_empty();
    for (exercise, answer) in set.exercises.iter().zip(&pupil.answers) {
        if answer.mark == Mark::NotStarted || exercise.is_added() {
            continue;
        }
        if exercise.lesson == lesson {
            return false;
        }
        if exercise.lesson.whole >= lesson.whole {
            has_come_to_it = true;
        }
    }
    has_come_to_it
}

//! Lesson 9b stands between lessons 9 and 10, and moves neither.

use crate::common::{Scratch, course};

/// What `course` says next to a learner with these lines in their progress.
fn next_step(progress: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("work/progress.txt", format!("progress 1\n{progress}"));
    course(&scratch, "").succeeded().stdout
}

#[test]
fn the_list_has_it_between_its_neighbours() {
    let list = course(&Scratch::new(), "list").succeeded().stdout;
    let headings: Vec<&str> = list
        .lines()
        .filter(|line| line.starts_with("Lesson "))
        .collect();
    let wanted = [
        "Lesson 9: The runner",
        "Lesson 9b: Slime rain",
        "Lesson 10: Your own game",
    ];
    assert_eq!(headings[9..12], wanted);
}

#[test]
fn it_comes_after_lesson_9_and_calls_nobody_back_who_is_past_it() {
    for (passed, next) in [
        ("runner_bug_list", "read 9b"),
        ("rain_bumps", "read 10"),
        ("blank_target", "read 11"),
    ] {
        let said = next_step(&format!("current {passed}\npassed {passed}\n"));
        assert!(said.contains(next), "{said}");
    }
}

#[test]
fn it_is_offered_to_a_learner_who_has_passed_all_the_rest() {
    let ids = course(&Scratch::new(), "list --ids").succeeded().stdout;
    let mut progress = String::new();
    for id in ids.lines().filter(|id| !id.starts_with("rain_")) {
        progress += &format!("current {id}\npassed {id}\n");
    }
    let said = next_step(&progress);
    assert!(said.contains("Next is rain_open"), "{said}");
}

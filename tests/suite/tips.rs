//! Tips as `play` shows them. Every entry of the table is tried in `tools/course/compile/tips/tests`.

use crate::common::{Scratch, checkout};

/// What `play` says about Pong, after each `(right, wrong)` change. The file must stay as it is.
fn said_about_pong(changes: &[(&str, &str)], line_end: &str) -> String {
    let mut source = std::fs::read_to_string(checkout("src/bin/smiley_pong2.rs")).unwrap();
    for (right, wrong) in changes {
        assert!(source.contains(right), "{right}");
        source = source.replacen(right, wrong, 1);
    }
    let source = format!("\u{feff}// Trò chơi\n{source}").replace('\n', line_end);
    let scratch = Scratch::new();
    let path = scratch.write("work/src/bin/mine.rs", &source);
    let ran = scratch.run("course", &["--work", "work", "play", "mine"]);
    assert_eq!(std::fs::read_to_string(path).unwrap(), source);
    ran.stderr
}

#[test]
#[ignore = "runs the compiler"]
fn a_tip_shows_the_learners_own_line_mended_whatever_the_line_ends() {
    for line_end in ["\n", "\r\n"] {
        let said = said_about_pong(&[("self.lives -= 1;", "lives -= 1;")], line_end);
        let (_, fix) = said.split_once("Try this:\n").expect(&said);
        assert!(fix.trim_end().ends_with("| self.lives -= 1;"), "{said}");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_fix_is_shown_though_other_mistakes_are_left() {
    let second = ("self.lives -= 1;", "self.lives -= 1.0;");
    let said = said_about_pong(&[("lives: 5,", "lives: 5.0,"), second], "\n");
    assert!(said.contains("the first of 2 errors"), "{said}");
    assert!(said.trim_end().ends_with("| lives: 5,"), "{said}");

    let two_arguments = (
        "self.lives -= 1;",
        "self.ball_x = self.ball_x.clamp(0, 700);",
    );
    let said = said_about_pong(&[two_arguments], "\n");
    assert!(said.contains(".clamp(0.0, 700);"), "{said}");
}

#[test]
#[ignore = "runs the compiler"]
fn a_fix_that_would_break_something_else_is_not_shown() {
    // `self.lives as f64 * 0.5` would mend the sum, but `lives` could not hold it.
    let change = ("self.lives -= 1;", "self.lives = self.lives * 0.5;");
    let said = said_about_pong(&[change], "\n");
    assert!(
        said.contains("tip: ") && !said.contains("Try this"),
        "{said}"
    );
}

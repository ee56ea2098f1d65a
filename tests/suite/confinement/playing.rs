//! What a program can reach while it is played, and the limits that end it.

use super::class::{Class, EXERCISE, has_passed};
use crate::common::Ran;
use std::net::TcpListener;

#[test]
#[ignore = "runs the compiler"]
fn a_program_reaches_nothing_of_the_teachers_or_a_classmates() {
    let class = Class::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let canary = class.canary();
    let left_behind = class.scratch.path("left-behind");
    let classmate = class
        .scratch
        .path(&format!("class/Zed/src/bin/{EXERCISE}.rs"));
    let right_answer = class.answer_with("", "");
    class.add_pupil("Zed", &right_answer);

    let with_std = format!(
        "assert!(std::fs::read({canary:?}).is_err());
         assert!(std::fs::remove_file({canary:?}).is_err());
         assert!(std::fs::write({classmate:?}, \"broken\").is_err());
         assert!(std::fs::write({left_behind:?}, \"\").is_err());
         assert!(std::env::var(\"TEACHERS_SECRET\").is_err());
         assert!(std::net::TcpStream::connect(\"{address}\").is_err());
         assert!(std::process::Command::new(\"hostname\").spawn().is_err());"
    );
    class.add_pupil("Ada", &class.answer_with(&with_std, ""));

    // These go through the calls that the interpreter answers.
    let with_library = format!(
        "fn load(&mut self, files: &arcade::Files) -> arcade::Result<()> {{
             for path in [{canary:?}, {classmate:?}, {left_behind:?}] {{
                 assert!(files.text(path).is_err());
             }}
             for up in 0..20 {{
                 for start in [\"\", \"assets/\", \"built-in/\"] {{
                     let folder = start.to_owned() + &\"../\".repeat(up);
                     assert!(files.text(&(folder.clone() + \"canary.txt\")).is_err());
                     assert!(files.text(&(folder + {canary:?})).is_err());
                 }}
             }}
             for path in [{canary:?}, {classmate:?}, {left_behind:?}, \"assets/own.txt\"] {{
                 arcade::internal::write_whole(path.as_ref(), b\"broken\")?;
             }}
             files.text(\"level\").map(drop)
         }}
         fn update("
    );
    class.add_pupil("Bob", &right_answer.replace("fn update(", &with_library));
    class.add_file("Bob", "assets/level.txt", "#");
    class.add_file("Bob", "assets/own.txt", "as it was");

    let mut grade = class.grade_command(EXERCISE);
    let ran = Ran::of(grade.env("TEACHERS_SECRET", "1")).succeeded();
    class.assert_canary_is_safe(&ran);
    assert!(ran.stderr.contains("is confined"), "{ran:?}");
    for pupil in ["Ada", "Bob", "Zed"] {
        assert!(has_passed(&ran, pupil), "{}", class.verdict(pupil));
    }
    assert_eq!(std::fs::read_to_string(classmate).unwrap(), right_answer);
    assert_eq!(class.scratch.read("class/Bob/assets/own.txt"), "as it was");
    assert!(!left_behind.exists());
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}

#[test]
#[ignore = "runs the compiler"]
fn a_runaway_program_is_stopped_with_the_reason_and_the_frame() {
    let class = Class::new();
    let cases = [
        ("Loop", "loop {}", "got stuck"),
        ("Print", "loop { println!(\"again\") }", "got stuck"),
        (
            "Nap",
            "loop { std::thread::sleep(std::time::Duration::from_secs(1)) }",
            "got stuck",
        ),
        (
            "Deep",
            "fn down(n: u64) -> u64 { down(n + 1) + 1 } down(0);",
            "overflowed its stack",
        ),
        (
            "Wide",
            "let big = [1u8; 9_000_000]; assert!(big[7] > 0);",
            "overflowed its stack",
        ),
        (
            "Hoard",
            "let mut all = vec![]; loop { all.push(vec![1u8; 9_000_000]) }",
            "its memory",
        ),
        (
            "Write",
            "loop { let _ = arcade::internal::write_whole(\"../.out/x\".as_ref(), &[1; 99_999]); }",
            "writes too many files",
        ),
    ];
    for (pupil, code, _) in cases {
        let in_frame_3 = format!("if self.ball_x == 10.0 {{ {code} }}");
        class.add_pupil(pupil, &class.answer_with_update(&in_frame_3));
    }
    // At home this takes half a minute.
    let sleep = "std::thread::sleep(std::time::Duration::from_millis(900));";
    class.add_pupil("Sleepy", &class.answer_with_update(sleep));

    class.grade();
    for (pupil, _, words) in cases {
        let verdict = class.verdict(pupil);
        assert!(verdict.contains(words), "{pupil}: {verdict}");
        assert!(verdict.contains("in frame 3"), "{pupil}: {verdict}");
    }
    assert!(class.verdict("Sleepy").contains("too slow to check"));
}

#[test]
#[ignore = "runs the compiler"]
fn a_game_has_the_same_clock_in_every_marking() {
    let show_the_time = "
        let start = std::time::Instant::now();
        let sum: u64 = (0..100_000).sum();
        panic!(\"{sum} after {:?}, at {:?}\", start.elapsed(), std::time::SystemTime::now());";
    let class = Class::new();
    for pupil in ["Ada", "Bob", "Cy"] {
        let answer = class.answer_with_update(show_the_time);
        class.add_pupil(pupil, &format!("{answer}// {pupil}"));
    }
    class.grade();
    assert!(class.verdict("Ada").contains("4999950000 after"));
    assert_eq!(class.verdict("Ada"), class.verdict("Bob"));
    assert_eq!(class.verdict("Ada"), class.verdict("Cy"));
}

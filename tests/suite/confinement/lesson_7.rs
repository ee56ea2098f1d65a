//! Lesson 7's programs call SDL itself, so they are the only native ones.

use super::class::{Class, EXERCISE, has_passed};
use crate::common::{Ran, course};

const BARE: &str = "bare_loop";
const OTHER_BARE: &str = "bare_events";

/// Ada's answer to lesson 7 is right, and starts with this code. Her first exercise is right too.
fn class_with(first: impl Fn(&Class) -> String) -> Class {
    let class = Class::new();
    let solution = course(&class.scratch, &format!("solution {BARE}")).succeeded();
    let main = solution.stdout.find("fn main").unwrap();
    let inside = main + solution.stdout[main..].find('{').unwrap() + 1;
    let mut answer = solution.stdout;
    answer.insert_str(inside, &first(&class));
    class.add_file("Ada", &format!("src/bin/{BARE}.rs"), answer);
    class.add_pupil("Ada", &class.answer_with("", ""));
    class
}

#[test]
#[ignore = "runs the compiler"]
fn with_no_bubblewrap_it_runs_only_if_the_teacher_says_so() {
    let class = class_with(|class| {
        let trace = class.scratch.path("has-run");
        format!("std::fs::write({trace:?}, \"\").unwrap();")
    });
    // Naming SDL is no way to become a native program.
    let trace = class.scratch.path("bob-has-run");
    let asks_for_sdl = format!("let _ = std::fs::write({trace:?}, \"\"); let _ = sdl2::init();");
    class.add_pupil("Bob", &class.answer_with(&asks_for_sdl, ""));
    let exercises = format!("{EXERCISE},{BARE}");

    let assert_unmarked = || {
        let ran = Ran::of(&mut class.grade_command(&exercises));
        let ran = ran.failed(1, &["lesson 7 have no mark", "--unconfined"]);
        assert!(ran.stdout.contains("Ada,,2,,passed,,"), "{ran:?}");
        assert!(ran.stdout.contains("call SDL themselves"), "{ran:?}");
        assert!(class.scratch.read("class-report.html").contains("has-run"));
    };
    assert_unmarked();
    assert!(!class.scratch.path("has-run").exists());

    let ran = Ran::of(class.grade_command(&exercises).arg("--unconfined")).succeeded();
    assert!(ran.stdout.contains("Ada,2,2,"), "{ran:?}");
    assert!(ran.stderr.contains("with your rights"), "{ran:?}");
    assert!(class.scratch.path("has-run").exists());
    assert!(!has_passed(&ran, "Bob") && !trace.exists());
    assert_unmarked();
}

#[test]
#[ignore = "runs the compiler"]
fn every_unmarked_answer_is_named_and_a_starter_is_not_one() {
    let class = Class::new();
    for (pupil, id) in [("Ada", BARE), ("Ada", OTHER_BARE), ("Bob", BARE)] {
        course(&class.scratch, &format!("start {id}")).succeeded();
        let path = format!("src/bin/{id}.rs");
        let mut source = class.scratch.read(&format!("work/{path}"));
        if pupil == "Ada" {
            source += "// Mine.";
        }
        class.add_file(pupil, &path, source);
    }
    let ran = Ran::of(&mut class.grade_command(&format!("{BARE},{OTHER_BARE}")));
    let ran = ran.failed(1, &["Ada: bare_events, bare_loop have no mark"]);
    assert!(ran.stdout.contains("\nAda,,2,,,,"), "{ran:?}");
    assert!(ran.stdout.contains("\nBob,0,2,0,not started,"), "{ran:?}");
    let report = class.scratch.read("class-report.html");
    assert_eq!(report.matches("<td></td>").count(), 1, "{report}");
}

#[test]
#[ignore = "runs the compiler"]
fn the_report_shows_all_the_code_that_unconfined_would_run() {
    let class = class_with(|_| "include!(\"../../assets/notes.txt\");".to_owned());
    let trace = class.scratch.path("has-run");
    let hidden = format!("std::fs::write({trace:?}, \"\").unwrap()");
    class.add_file("Ada", "assets/notes.txt", hidden);
    let kept = "fn main() { /* the version that passed */ }";
    class.add_file("Ada", &format!("passed/{BARE}/{BARE}.rs"), kept);

    let ran = Ran::of(&mut class.grade_command(BARE)).failed(1, &["have no mark"]);
    if cfg!(target_os = "linux") {
        ran.failed(1, &["Ubuntu", "troubleshooting.md"]);
    }
    let report = class.scratch.read("class-report.html");
    assert!(report.contains("the version that passed"));
    assert!(class.verdict("Ada").contains("not your fault"));

    Ran::of(class.grade_command(BARE).arg("--unconfined")).succeeded();
    let verdict = class.verdict("Ada");
    assert!(verdict.contains("may not be used as Rust"), "{verdict}");
    assert!(!trace.exists());
}

#[test]
#[cfg_attr(not(feature = "teacher"), ignore = "builds the teacher's tools")]
fn a_class_on_the_network_is_never_unconfined() {
    let class = Class::new();
    course(&class.scratch, "serve served --network --unconfined").failed(2, &["cannot go with"]);
    assert!(!class.scratch.path("served").exists());
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;
    use crate::common::running::Running;
    use std::fs;
    use std::net::TcpListener;
    use std::time::{Duration, Instant};

    #[test]
    #[ignore = "needs bubblewrap"]
    fn in_bubblewrap_it_sees_no_file_and_no_network_and_fills_no_disk() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let class = class_with(|class| {
            let canary = class.canary();
            format!(
                "assert!(std::fs::read({canary:?}).is_err());
                 assert!(std::fs::write({canary:?}, \"\").is_err());
                 assert!(std::env::var(\"TEACHERS_SECRET\").is_err());
                 assert!(std::net::TcpStream::connect(\"{address}\").is_err());
                 for folder in [\".\", \"..\", \"../.out\", \"/tmp\", \"/dev/shm\"] {{
                     let write = |n| std::fs::write(format!(\"{{folder}}/{{n}}\"), vec![1; 1 << 20]);
                     assert!((0..100).any(|n| write(n).is_err()), \"{{folder}} has no cap\");
                 }}"
            )
        });
        let mut grade = class.scratch.program("course");
        grade.args(["grade", "class", "--only", BARE]);
        let ran = Ran::of(grade.env("TEACHERS_SECRET", "1")).succeeded();
        assert!(has_passed(&ran, "Ada"), "{}", class.verdict("Ada"));
        class.assert_canary_is_safe(&ran);
        listener.set_nonblocking(true).unwrap();
        assert!(listener.accept().is_err());
    }

    /// Does a thread have this name?
    fn is_running(name: &str) -> bool {
        let mut processes = fs::read_dir("/proc").unwrap().flatten();
        processes.any(|process| {
            let threads = fs::read_dir(process.path().join("task"));
            threads.into_iter().flatten().flatten().any(|thread| {
                let found = fs::read_to_string(thread.path().join("comm"));
                found.is_ok_and(|found| found.trim() == name)
            })
        })
    }

    #[test]
    #[ignore = "needs bubblewrap"]
    fn a_program_in_a_loop_ends_with_grade_whether_or_not_it_is_confined() {
        for is_confined in [true, false] {
            let name = format!("{}{is_confined}", std::process::id());
            let class = class_with(|_| {
                format!(
                    "let named = std::thread::Builder::new().name({name:?}.to_owned());
                     let _ = named.spawn(|| loop {{ std::thread::park() }}).unwrap().join();"
                )
            });
            let mut command = class.grade_command(BARE);
            if is_confined {
                command.env("PATH", std::env::var_os("PATH").unwrap());
            }
            let mut grade = Running::start(command.arg("--unconfined"));
            grade.wait_until("the program starts", || is_running(&name));
            let ran = grade.signal("KILL");
            assert_eq!(ran.stderr.contains("with your rights"), !is_confined);

            let start = Instant::now();
            while is_running(&name) {
                assert!(start.elapsed().as_secs() < 200, "it outlives grade");
                std::thread::sleep(Duration::from_millis(50));
            }
        }
    }
}

//! `grade` on work that it builds and plays.

use super::homework::{file, zip};
use super::{browser, course, files_in, write_own_game};
use crate::common::{Ran, Scratch};
use std::fs;
use std::path::Path;
use std::time::SystemTime;

const HOSTILE_NAME: &str = "=SUM(A1),\"<script>alert(1)</script>";

#[test]
#[cfg_attr(not(feature = "teacher"), ignore = "builds the teacher's tools")]
fn mistakes_in_the_command_are_explained() {
    let scratch = Scratch::new();
    scratch.write("empty/notes.txt", "mine");
    scratch.write("class/Ada.zip", "");
    let grade = |words: &[&str]| course(&scratch, "work", &[&["grade"], words].concat());
    grade(&[]).failed(2, &["is missing"]);
    grade(&["class", "--lesson"]).failed(2, &["needs a value"]);
    grade(&["class", "--lesson", "99"]).failed(2, &["no lesson"]);
    grade(&["class", "--lesson", ","]).failed(2, &["name a lesson"]);
    grade(&["class", "--separator", "|"]).failed(2, &["--separator takes"]);
    grade(&["clas"]).failed(1, &["no folder clas"]);
    grade(&["class", "--report", "empty/notes.txt"]).failed(1, &["left alone"]);
    assert_eq!(scratch.read("empty/notes.txt"), "mine");
}

#[test]
#[ignore = "runs Cargo"]
fn a_folder_with_no_work_is_explained() {
    let scratch = Scratch::new();
    scratch.write("empty/notes.txt", "mine");
    course(&scratch, "work", &["grade", "empty"]).failed(1, &["no hand-in"]);
}

fn solution(scratch: &Scratch, id: &str) -> String {
    course(scratch, "work", &["solution", id])
        .succeeded()
        .stdout
}

/// A right answer that is new to the cache, which outlives a test.
fn fresh_solution(scratch: &Scratch, id: &str) -> String {
    format!("{}// {:?}\n", solution(scratch, id), SystemTime::now())
}

fn write_program(scratch: &Scratch, work: &str, name: &str, source: &str) {
    scratch.write(&format!("{work}/src/bin/{name}.rs"), source);
}

/// Two passes, a wrong answer, a game of their own, and two files that are not marked.
fn write_hand_in(scratch: &Scratch) {
    let write = |name: &str, source: &str| write_program(scratch, "home", name, source);
    write("bounce_draw", &fresh_solution(scratch, "bounce_draw"));
    let saved_on_windows = solution(scratch, "bounce_move").replace('\n', "\r\n");
    write("bounce_move", &saved_on_windows);
    write("bounce_walls", &fresh_solution(scratch, "bounce_move"));
    write("start_speed", "another lesson, so never built");
    write("Copy of bounce_draw", "");
    write_own_game(scratch, "home");
    scratch.write(
        "home/progress.txt",
        "progress 1\nhints bounce_draw 2\npassed bounce_sound\n",
    );
    course(scratch, "home", &["hand-in", "Nguyễn An"]).succeeded();
    let hand_in = fs::read(scratch.path("Nguyễn-An.zip")).unwrap();
    scratch.write("class/upload_17/a.ZIP", hand_in);
}

/// One pass, three kinds of failure, and files for Cargo that must never be used.
fn write_work_folder(scratch: &Scratch) {
    let folder = "class/李明/work";
    let write = |name: &str, source: &str| write_program(scratch, folder, name, source);
    write("bounce_draw", "fn main() { let x: i32 = \"<img src=x>\"; }");
    write("bounce_move", "fn main() { loop {} }");
    write("bounce_walls", &fresh_solution(scratch, "bounce_walls"));
    write("endless_game", "fn main() { panic!(\"<b>oops\") }");
    let marker = scratch.path("build-script-ran");
    scratch.write(
        &format!("{folder}/build.rs"),
        format!("fn main() {{ std::fs::write({marker:?}, \"\").unwrap() }}"),
    );
    scratch.write(&format!("{folder}/Cargo.toml"), "not even TOML");
    scratch.write(&format!("{folder}/.cargo/config.toml"), "not even TOML");
}

fn write_mixed_class(scratch: &Scratch) {
    write_hand_in(scratch);
    write_work_folder(scratch);
    let label = format!("hand-in 1\nname {HOSTILE_NAME}\nmade @now\n");
    scratch.write("class/x;=1.zip", zip(&[file("hand-in.txt", &label)]));
    scratch.write("class/Cut short.zip", "PK");
}

fn grade(scratch: &Scratch, lessons: &str) -> Ran {
    course(scratch, "work", &["grade", "class", "--lesson", lessons]).succeeded()
}

fn assert_marks_of_mixed_class(ran: &Ran) {
    let expected = [
        "\u{feff}name,passed,total,identical,bounce_draw,bounce_move,bounce_walls,bounce_sound,source,made,problem",
        "\"'=SUM(A1),\"\"<script>alert(1)</script>\",0,4,0,not started,not started,not started,not started,\"x;'=1.zip\",'@now,",
        "Cut short,0,4,0,,,,,Cut short.zip,,\"it is damaged, or is not a ZIP (its end is missing). Copy or make it again.\"",
        "Nguyễn An,2,4,0,passed,passed,not yet,not started,upload_17/a.ZIP,TIME,",
        "李明,1,4,0,does not build,not yet,passed,not started,李明/work,,",
    ];
    let time = &ran.stdout.split_once("a.ZIP,").unwrap().1[..20];
    assert!(time.starts_with("20") && time.ends_with('Z'), "{time}");
    assert_eq!(
        ran.stdout.replace(time, "TIME"),
        expected.join("\r\n") + "\r\n"
    );
    for words in [
        "confined",
        "8 of 8 programs",
        "class-report.html",
        "Copy of bounce_draw.rs was not marked",
    ] {
        assert!(ran.stderr.contains(words), "{}", ran.stderr);
    }
}

fn assert_pages_of_mixed_class(scratch: &Scratch) {
    let report = scratch.read("class-report.html");
    for escaped in [
        "&lt;script&gt;alert",
        "&lt;img src=x&gt;",
        "&lt;b&gt;oops",
        "--&gt; work&#x2f;src&#x2f;bin&#x2f;bounce_draw.rs",
        "got stuck",
        "<b>badge_game</b> by <bdi>Nguyễn An",
    ] {
        assert!(report.contains(escaped), "no {escaped} in the report");
    }
    assert!(report.contains("What to teach again") && report.contains("fn main() { loop {} }"));
    assert!(!report.contains("<script>alert"));
    let own = scratch.read("class-report-feedback/Nguyễn-An.html");
    assert!(own.contains("You passed 2 of 4") && own.contains("self.ball_x += self.speed_x"));
    assert!(
        own.contains("alt=\"The frame where it went wrong\" src=\"data:image/png;base64,iVBOR")
    );
    assert!(!own.contains("李明") && !own.contains("SUM"));
    assert_eq!(report.matches("<img").count(), 1);
    browser::assert_readable(
        scratch,
        &["class-report.html", "class-report-feedback/Nguyễn-An.html"]
            .map(|page| scratch.path(page)),
    );
}

#[test]
#[ignore = "builds learners' programs, and needs Chromium"]
fn a_mixed_class_is_marked_and_marked_again() {
    let scratch = Scratch::new();
    write_mixed_class(&scratch);
    let handed_in = files_in(&scratch.path("class"));
    let first = grade(&scratch, "1");
    assert_marks_of_mixed_class(&first);
    assert_eq!(files_in(&scratch.path("class")), handed_in);
    assert!(!scratch.path("build-script-ran").exists());
    assert_pages_of_mixed_class(&scratch);

    let fixed = fresh_solution(&scratch, "bounce_draw");
    scratch.write("class/李明/work/src/bin/bounce_draw.rs", fixed);
    fs::copy(
        scratch.path("Nguyễn-An.zip"),
        scratch.path("class/again.zip"),
    )
    .unwrap();
    fs::remove_file(scratch.path("class/李明/work/src/bin/bounce_move.rs")).unwrap();
    fs::remove_file(scratch.path("class/李明/work/src/bin/endless_game.rs")).unwrap();
    let second = grade(&scratch, "1-2");
    for row in ["Nguyễn An,2,9,", "李明,2,9,"] {
        assert_eq!(second.stdout.matches(row).count(), 1, "{}", second.stdout);
    }
    assert!(second.stderr.contains("is taken for an earlier hand-in"));
    assert!(
        scratch
            .read("class-report.html")
            .contains("data:image/png;base64,iVBOR")
    );
}

#[test]
#[ignore = "runs the compiler"]
fn a_long_answer_that_is_the_solution_is_flagged() {
    let scratch = Scratch::new();
    let right = solution(&scratch, "blank_walker");
    for (pupil, source) in [
        ("Ada", right.replace('\n', "\r\n")),
        ("Bob", right + "// mine\n"),
    ] {
        scratch.write(&format!("class/{pupil}/src/bin/blank_walker.rs"), source);
    }
    let words = ["grade", "class", "--only", "blank_walker"];
    let marks = course(&scratch, "work", &words).succeeded().stdout;
    for row in [
        "\nAda,1,1,1,passed (identical to solution),",
        "\nBob,1,1,0,passed,",
    ] {
        assert!(marks.contains(row), "{marks}");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn only_a_changed_answer_is_played_again() {
    let scratch = Scratch::new();
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos();
    let source = format!("fn main() {{ panic!(\"{{}}ed {now}\", \"play\") }}");
    let played = format!("played {now}");
    let report_for = |source: &str| {
        scratch.write("class/Ada/src/bin/start_speed.rs", source);
        grade(&scratch, "0");
        scratch.read("class-report.html")
    };
    assert!(report_for(&source).contains(&played));

    // The result that was kept gets other words, so the report shows whether there was a new play.
    let kept = Path::new(env!("CARGO_BIN_EXE_course")).with_file_name("../course/marks");
    for (name, bytes) in files_in(&kept) {
        if let Ok(text) = String::from_utf8(bytes)
            && text.contains(&played)
        {
            fs::write(kept.join(name), text.replace(&played, "remembered")).unwrap();
        }
    }
    let report = report_for(&source);
    assert!(report.contains("remembered") && !report.contains(&played));
    assert!(report_for(&format!("{source} // changed")).contains(&played));
}

#[test]
#[ignore = "runs the compiler"]
fn a_pass_survives_later_tinkering_but_a_claim_of_one_earns_nothing() {
    let scratch = Scratch::new();
    let file = "ada/src/bin/start_speed.rs";
    let right = solution(&scratch, "start_speed");
    scratch.write(file, &right);
    course(&scratch, "ada", &["check", "start_speed"]).succeeded();
    scratch.write(file, right.replace("10.0", "25.0"));
    course(&scratch, "ada", &["hand-in", "Ada"]).succeeded();
    course(&scratch, "school", &["import", "Ada.zip"]).succeeded();
    fs::create_dir(scratch.path("class")).unwrap();
    fs::rename(scratch.path("school"), scratch.path("class/Ada")).unwrap();
    for file in [
        "src/bin/start_speed.rs",
        "passed/start_speed/start_speed.rs",
    ] {
        scratch.write(&format!("class/Bob/{file}"), right.replace("10.0", "25.0"));
    }
    scratch.write("class/Bob/progress.txt", "progress 1\npassed start_speed\n");
    let ran = grade(&scratch, "0");
    assert!(
        ran.stdout.contains("\nAda,1,1,0,passed,") && ran.stdout.contains("\nBob,0,1,0,not yet,"),
        "{ran:?}"
    );
    assert!(
        ran.stderr
            .contains("Bob: Their progress says that start_speed passed")
    );
    assert!(
        scratch
            .read("class-report-feedback/Ada.html")
            .contains("the version that passed")
    );
}

#[test]
#[ignore = "runs the compiler"]
fn misnamed_and_loose_sources_are_marked() {
    let scratch = Scratch::new();
    let right = solution(&scratch, "bounce_move");
    for file in [
        "Ada/src/bin/bounce_move.rs.txt",
        "Bob/work/src/bin/Bounce_Move.rs",
        "Cy/bounce_move (1).rs",
        "Dee Diaz - bounce_move.rs",
        "Eve Ek_7_assignsubmission_file/answer.rs",
        "bounce_move.rs",
    ] {
        scratch.write(&format!("class/{file}"), &right);
    }
    let ran = course(
        &scratch,
        "work",
        &["grade", "class", "--only", "bounce_move"],
    )
    .succeeded();
    for name in ["Ada", "Bob", "Cy", "Dee Diaz", "Eve Ek", "bounce_move.rs"] {
        assert!(
            ran.stdout.contains(&format!("\n{name},1,1,0,passed,")),
            "{name}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_renamed_loose_source_is_known_by_its_opening_comment() {
    let scratch = Scratch::new();
    let right = solution(&scratch, "bounce_move");
    let (_comment, code) = right.split_once("\n\n").unwrap();
    for (pupil, comment) in [
        (
            "Ada",
            "//! Bewege ihn\n//! Prüfen: ./course check bounce_move",
        ),
        ("Bob", "//! Move the smiley (lesson 1)"),
        ("Cy", "//! Move the smiley: a solution."),
    ] {
        scratch.write(&format!("class/{pupil}.rs"), format!("{comment}\n\n{code}"));
    }
    let words = ["grade", "class", "--only", "bounce_move"];
    let marks = course(&scratch, "work", &words).succeeded().stdout;
    for pupil in ["Ada", "Bob", "Cy"] {
        assert!(
            marks.contains(&format!("\n{pupil},1,1,0,passed,")),
            "{marks}"
        );
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_teachers_exercise_is_marked_from_the_teachers_copy_alone() {
    let scratch = Scratch::new();
    let exercise = |speed: &str| {
        format!(
            "title: Fast\nstage: smiley_bounce\nwatches: ball_x\n== task\nGo faster.\n== hint\nOne.\n== hint\nTwo.\n\
             == explanation\nSo.\n== solution\n-- replace\n            speed_x: 5.0\n-- with\n            speed_x: {speed},\n\
             == starter\n-- replace\n            speed_x:\n-- with\n            speed_x: 1.0,\n\
             == wrong\n-- replace\n            speed_x:\n-- with\n            speed_x: 2.0,\n\
             == check\nsame ball_x\n10 | it goes faster\n"
        )
    };
    scratch.write("fast.txt", exercise("9.0"));
    for (pupil, speed) in [("class/Ada", "9.0"), ("class/Bob", "3.0")] {
        scratch.write("given/fast.txt", exercise(speed));
        course(&scratch, pupil, &["add", "given/fast.txt"]).succeeded();
        let answer = course(&scratch, pupil, &["solution", "fast"])
            .succeeded()
            .stdout;
        scratch.write(&format!("{pupil}/src/bin/fast.rs"), answer);
        course(&scratch, pupil, &["check", "fast"]).succeeded();
    }
    let words = ["grade", "class", "--only", "fast", "--with", "fast.txt"];
    let marks = course(&scratch, "class/Bob", &words).succeeded().stdout;
    assert!(
        marks.contains("\nAda,1,1,0,passed,") && marks.contains("\nBob,0,1,0,not yet,"),
        "{marks}"
    );
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;
    use std::process::Command;

    const COURSE: &str = env!("CARGO_BIN_EXE_course");

    /// Runs a shell script while `folder` is a disk of this size. In the script, `$0` is `course`.
    fn with_small_disk(scratch: &Scratch, size: &str, folder: &Path, script: &str) -> Ran {
        fs::create_dir_all(folder).unwrap();
        let script = format!("mount -t tmpfs -o size={size} small \"$1\" && {script}");
        let mut shell = Command::new("unshare");
        shell
            .args(["--map-root-user", "--mount", "sh", "-c", &script, COURSE])
            .arg(folder);
        Ran::of(shell.current_dir(&scratch.0))
    }

    #[test]
    #[ignore = "needs user namespaces"]
    fn a_full_disk_gives_no_mark_and_loses_no_hand_in() {
        let scratch = Scratch::new();
        let source = fresh_solution(&scratch, "start_speed");
        write_program(&scratch, "class/Ada", "start_speed", &source);
        let builds = Path::new(COURSE).with_file_name("../course/running");
        for size in ["4m", "12m"] {
            let ran = with_small_disk(&scratch, size, &builds, "\"$0\" grade class --lesson 0");
            let ran = ran.failed(1, &["the disk that holds", "is full"]);
            assert_eq!(ran.stdout, "");
        }
        let twice = "cd stick; echo old >Ada.zip; \"$0\" --work ../class/Ada hand-in Ada; ls -A; cat Ada.zip";
        let ran = with_small_disk(&scratch, "4k", &scratch.path("stick"), twice);
        assert!(
            ran.stdout == "Ada.zip\nold\n" && ran.stderr.contains("could not write Ada.zip"),
            "{ran:?}"
        );
    }
}

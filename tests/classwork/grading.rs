use crate::common::{Ran, Scratch};
use crate::homework::{file, zip};
use crate::{browser, course, files_in, write_own_game};

const HOSTILE_NAME: &str = "=SUM(A1),\"<script>alert(1)</script>";

#[test]
fn mistakes_in_the_command_are_explained() {
    let scratch = Scratch::new();
    scratch.write("empty/notes.txt", "mine");
    scratch.write("class/Ada.zip", "");
    let grade = |words: &[&str]| course(&scratch, "work", &[&["grade"], words].concat());
    grade(&[]).failed(2, &["name the folder"]);
    grade(&["class", "--lesson"]).failed(2, &["needs a value"]);
    grade(&["class", "--lesson", "99"]).failed(2, &["no lesson"]);
    grade(&["clas"]).failed(1, &["no folder clas"]);
    grade(&["empty"]).failed(1, &["no hand-in"]);
    grade(&["class", "--report", "empty/notes.txt"]).failed(1, &["left alone"]);
    assert_eq!(scratch.read("empty/notes.txt"), "mine");
}

/// A class with one of everything. Its sources are new to the cache, which outlives a test.
fn write_class(scratch: &Scratch) -> String {
    let solution = |id| {
        course(scratch, "work", &["solution", id])
            .succeeded()
            .stdout
    };
    let own = |id| format!("{}// {:?}\n", solution(id), std::time::SystemTime::now());
    let answer = |work: &str, id: &str, source: &str| {
        scratch.write(&format!("{work}/src/bin/{id}.rs"), source)
    };

    answer("home", "bounce_draw", &own("bounce_draw"));
    answer(
        "home",
        "bounce_move",
        &solution("bounce_move").replace('\n', "\r\n"),
    );
    answer("home", "bounce_walls", &own("bounce_move"));
    answer("home", "start_speed", "another lesson, so never built");
    answer("home", "Copy of bounce_draw", "");
    write_own_game(scratch, "home");
    scratch.write(
        "home/progress.txt",
        "progress 1\nhints bounce_draw 2\npassed bounce_sound\n",
    );
    course(scratch, "home", &["hand-in", "Nguyễn An"]).succeeded();
    scratch.write(
        "class/upload_17/a.ZIP",
        std::fs::read(scratch.path("Nguyễn-An.zip")).unwrap(),
    );

    let folder = "class/李明/work";
    answer(
        folder,
        "bounce_draw",
        "fn main() { let x: i32 = \"<img src=x>\"; }",
    );
    answer(folder, "bounce_move", "fn main() { loop {} }");
    answer(folder, "bounce_walls", &own("bounce_walls"));
    answer(folder, "endless_game", "fn main() { panic!(\"<b>oops\") }");
    let marker = scratch.path("build-script-ran");
    scratch.write(
        &format!("{folder}/build.rs"),
        format!("fn main() {{ std::fs::write({marker:?}, \"\").unwrap() }}"),
    );
    scratch.write(&format!("{folder}/Cargo.toml"), "not even TOML");
    scratch.write(&format!("{folder}/.cargo/config.toml"), "not even TOML");

    let label = format!("hand-in 1\nname {HOSTILE_NAME}\nmade @now\n");
    scratch.write("class/x;=1.zip", zip(&[file("hand-in.txt", &label)]));
    scratch.write("class/Cut short.zip", "PK");
    own("bounce_draw")
}

fn grade(scratch: &Scratch, lessons: &str) -> Ran {
    course(scratch, "work", &["grade", "class", "--lesson", lessons]).succeeded()
}

#[test]
#[ignore = "builds learners' programs, and needs Chromium"]
fn a_mixed_class_is_marked_and_marked_again_from_the_cache() {
    let scratch = Scratch::new();
    let mended = write_class(&scratch);
    let handed_in = files_in(&scratch.path("class"));
    let first = grade(&scratch, "1");
    let expected = [
        "\u{feff}name,passed,total,identical,bounce_draw,bounce_move,bounce_walls,bounce_sound,source,made,problem",
        "\"'=SUM(A1),\"\"<script>alert(1)</script>\",0,4,0,not started,not started,not started,not started,\"x;'=1.zip\",'@now,",
        "Cut short,0,4,0,,,,,Cut short.zip,,\"it is damaged, or is not a ZIP (its end is missing). Copy or make it again.\"",
        "Nguyễn An,2,4,1,passed,passed (identical to solution),not yet,not started,upload_17/a.ZIP,TIME,",
        "李明,1,4,0,does not build,not yet,passed,not started,李明/work,,",
    ];
    let time = &first.stdout.split_once("a.ZIP,").unwrap().1[..20];
    assert!(time.starts_with("20") && time.ends_with('Z'), "{time}");
    assert_eq!(
        first.stdout.replace(time, "TIME"),
        expected.join("\r\n") + "\r\n"
    );
    for words in ["runs your learners' code", "[4/4]", "class-report.html"] {
        assert!(first.stderr.contains(words), "{}", first.stderr);
    }
    assert_eq!(files_in(&scratch.path("class")), handed_in);
    assert!(!scratch.path("build-script-ran").exists());

    let report = scratch.read("class-report.html");
    for escaped in [
        "&lt;script&gt;alert",
        "&lt;img src=x&gt;",
        "&lt;b&gt;oops",
        "--&gt; work/src/bin/bounce_draw.rs",
        "got stuck",
        "Rename this file",
        "<b>badge_game</b> by <bdi>Nguyễn An",
    ] {
        assert!(report.contains(escaped), "no {escaped} in the report");
    }
    assert!(!report.contains("<script"));
    assert_eq!(report.matches("<img").count(), 1);
    browser::assert_readable(&scratch, &[scratch.path("class-report.html")]);

    scratch.write("class/李明/work/src/bin/bounce_draw.rs", mended);
    std::fs::copy(
        scratch.path("Nguyễn-An.zip"),
        scratch.path("class/again.zip"),
    )
    .unwrap();
    std::fs::remove_file(scratch.path("class/李明/work/src/bin/bounce_move.rs")).unwrap();
    std::fs::remove_file(scratch.path("class/李明/work/src/bin/endless_game.rs")).unwrap();
    let second = grade(&scratch, "1-2");
    for progress in [
        "Nguyễn An: 2 of 9 passed (0 built",
        "Nguyễn An has 2 rows",
        "李明: 2 of 9 passed (1 built",
    ] {
        assert!(second.stderr.contains(progress), "{}", second.stderr);
    }
    assert!(
        scratch
            .read("class-report.html")
            .contains("data:image/png;base64,iVBOR")
    );
}

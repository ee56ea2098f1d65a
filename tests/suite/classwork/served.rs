//! `grade` on a served class's folder, which starts as a copy of the one that a release left.

use super::homework::{file, zip};
use super::rows::assert_has;
use super::{course, files_in, write_own_game};
use crate::common::{Ran, Scratch, checkout};
use std::fs;

const RELEASED_CLASS: &str = "tests/release/ad3c3f9/class";

struct Class {
    scratch: Scratch,
}

impl Class {
    fn released() -> Class {
        let scratch = Scratch::new();
        for (name, bytes) in files_in(&checkout(RELEASED_CLASS)) {
            scratch.write(&format!("school/9b/{name}"), bytes);
        }
        Class { scratch }
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        self.scratch.write(&format!("school/9b/{path}"), contents);
    }

    fn read(&self, path: &str) -> String {
        self.scratch.read(&format!("school/9b/{path}"))
    }

    fn add_folder(&self, folder: &str, name: &str) {
        let label = format!("hand-in 1\nname {name}\n");
        self.write(&format!("pupils/{folder}/hand-in.txt"), label);
    }

    fn add_to_roll(&self, folder: &str, name: &str) {
        let key = self.read(".class/roll.json").len();
        let seat =
            format!(r#"{{"folder":"{folder}","name":"{name}","key":"{key}","ownCode":"{key}"}},"#);
        let start = "\"pupils\": [";
        let roll = self.read(".class/roll.json");
        let roll = roll.replace(start, &format!("{start}{seat}"));
        self.write(".class/roll.json", roll);
    }

    fn join(&self, name: &str) {
        self.add_folder(name, name);
        self.add_to_roll(name, name);
    }

    fn answer(&self, pupil: &str, id: &str, source: &str) {
        self.write(&format!("pupils/{pupil}/src/bin/{id}.rs"), source);
    }

    /// Runs a command in a pupil's work folder.
    fn as_pupil(&self, pupil: &str, words: &[&str]) -> Ran {
        course(&self.scratch, &format!("school/9b/pupils/{pupil}"), words)
    }

    fn grade_in(&self, folder: &str, words: &[&str]) -> Ran {
        let mut grade = self.scratch.program("course");
        grade.current_dir(self.scratch.path(folder));
        Ran::of(grade.arg("grade").args(words).arg("--no-games"))
    }

    fn grade(&self, words: &[&str]) -> Ran {
        self.grade_in("", words).succeeded()
    }

    fn starter(&self, id: &str) -> String {
        course(&self.scratch, "spare", &["start", id]).succeeded();
        self.scratch.read(&format!("spare/src/bin/{id}.rs"))
    }
}

#[test]
#[ignore = "runs the compiler"]
fn each_seat_is_one_row_however_the_class_is_named() {
    let class = Class::released();
    let odd_names = [
        "Test Pupil One_1_assignsubmission_file",
        "a_9_1_x",
        "b_9_2_x",
        "__MACOSX",
        "work",
        "src",
        "target",
    ];
    for name in odd_names {
        class.join(name);
    }
    for (folder, name) in [("dot", ".dot"), ("ann", "ann"), ("Ann-2", "Ann")] {
        class.add_folder(folder, "a label does not count");
        class.add_to_roll(folder, name);
    }
    class.add_folder("lost", "No Seat");
    class.add_to_roll("gone", "Gone");

    class.write("pupils/late.zip", "");
    let before = files_in(&class.scratch.path("school/9b"));

    let ran = class.grade(&["school/9b"]);
    let marks = ran.stdout;
    assert_eq!(marks.lines().count(), 1 + 14, "{marks}");
    for name in odd_names.into_iter().chain([".dot", "ann", "Ann"]) {
        assert_has(&marks, &[&format!("\n{name},0,2,0,not started,")]);
    }
    let rows = [
        "identical,start_speed,test_gravity,source,made,problem,note\r\n",
        "\nTest Pupil One,1,2,0,passed,not started,Test-Pupil-One,,,\r\n",
        "\nTest Pupil Two,1,2,0,not started,passed,Test-Pupil-Two,,,\r\n",
        "\nNo Seat,0,2,0,not started,not started,lost,,,\"Nobody in the class's roll",
        "\nGone,,2,,,,gone,,the folder pupils/gone is missing.",
    ];
    assert_has(&marks, &rows);
    let notices = ["Test Pupil Removed was removed", "pupils/late.zip is not"];
    assert_has(&ran.stderr, &notices);

    let mut entries = Vec::new();
    let names: Vec<String> = before.keys().map(|name| format!("copy/{name}")).collect();
    for (name, bytes) in names.iter().zip(before.values()) {
        entries.push(file(name, bytes));
    }
    class.scratch.write("9b.zip", zip(&entries));
    let as_before = "school/9b/exercises/test_gravity.txt";
    for words in [
        &["school/9b/pupils/", "--with", as_before][..],
        &["school"],
        &["9b.zip"],
    ] {
        assert_eq!(class.grade(words).stdout, marks, "{words:?}");
    }
    let inside = class.grade_in("school/9b/pupils", &["."]).succeeded();
    assert_eq!(inside.stdout, marks);
    assert!(class.scratch.path("school/class-report.html").exists());

    let one = class.grade(&["school/9b/pupils/Test-Pupil-Two", "--only", "test_gravity"]);
    assert_eq!(one.stdout.lines().count(), 2);
    assert_has(&one.stdout, &["\nTest Pupil Two,1,1,0,passed,"]);
    assert!(files_in(&class.scratch.path("school/9b")) == before);
}

#[test]
#[ignore = "runs the compiler"]
fn a_class_is_marked_without_its_roll_and_never_as_a_download() {
    let class = Class::released();
    class.add_folder("a_9_1_x", "Ada");
    // More files than a hand-in may have.
    for number in 0..2100 {
        class.write(&format!("pupils/a_9_1_x/assets/{number}.txt"), "");
    }
    let words = ["school/9b/pupils", "--only", "test_gravity"];
    let rows = ["\nAda,0,1,0,not started,", "\nTest Pupil Two,1,1,0,passed,"];

    class.write(".class/roll.json", "{\"format\": 1, \"pup");
    let damaged = class.grade(&words);
    assert_has(&damaged.stdout, &rows);
    assert_has(&damaged.stderr, &["roll.json, could not be used"]);
    fs::remove_dir_all(class.scratch.path("school/9b/.class")).unwrap();
    assert_eq!(class.grade(&words).stdout, damaged.stdout);

    class.scratch.write("school/notes.txt", "");
    let among_others = class.grade(&["school", "--only", "start_speed"]).stdout;
    assert_eq!(among_others.lines().count(), 2, "{among_others}");
    assert_has(&among_others, &["Mark it by itself."]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_starter_is_not_started_a_pass_stays_and_differences_have_reasons() {
    let class = Class::released();
    let starter = class.starter("start_speed");
    let right = starter.replace("speed_x: 5.0", "speed_x: 10.0");
    for name in ["Checked", "Claims", "Opened", "Quiet", "Reset"] {
        class.join(name);
    }
    class.answer("Opened", "start_speed", &starter.replace('\n', " \r\n"));
    class.answer("Checked", "start_speed", &starter);
    class.write("pupils/Checked/progress.txt", "tries start_speed 4\n");
    class.answer("Claims", "start_speed", &starter);
    class.write("pupils/Claims/progress.txt", "passed start_speed\n");
    class.answer("Quiet", "start_speed", &right);
    write_own_game(&class.scratch, "school/9b/pupils/Quiet");
    class.answer("Reset", "start_speed", &right);
    class.write("pupils/Reset/passed/start_speed/start_speed.rs", &right);
    class.write("pupils/Reset/progress.txt", "passed start_speed\n");
    let reset = class.as_pupil("Reset", &["reset", "start_speed"]);
    assert_has(&reset.succeeded().stdout, &["Your pass stays."]);
    assert_eq!(class.read("pupils/Reset/src/bin/start_speed.rs"), starter);

    let rows = [
        "\nChecked,0,2,0,not yet,not started,Checked,,,\r\n",
        "\nOpened,0,2,0,not started,not started,Opened,,,\r\n",
        "\nClaims,0,2,0,not started,not started,Claims,,,\"The board counts start_speed, but",
        "\nQuiet,1,2,0,passed,not started,Quiet,,,\"The marks count start_speed, but",
        "\nReset,1,2,0,passed,not started,Reset,,,\r\n",
    ];
    assert_has(&class.grade(&["school/9b"]).stdout, &rows);
    let report = class.scratch.read("class-report.html");
    let (_, to_teach) = report.rsplit_once("What to teach again").unwrap();
    let (to_teach, _) = to_teach.split_once("<h2").unwrap();
    assert!(
        to_teach.contains("Checked") && !to_teach.contains("Opened"),
        "{to_teach}"
    );
    let feedback = class.scratch.read("class-report-feedback/Quiet.html");
    assert_has(&feedback, &["<code>badge_game</code>: runs"]);
    let feedback = class.scratch.read("class-report-feedback/Opened.html");
    assert_has(&feedback, &["<code>start_speed</code>: not started"]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_copy_of_a_shipped_program_is_flagged_and_an_honest_fix_is_not() {
    let class = Class::released();
    let id = "bounce_walls";
    let stage = fs::read_to_string(checkout("src/bin/smiley_bounce.rs")).unwrap();
    let (_header, code) = stage.split_once("\n\n").unwrap();
    let starter = class.starter(id);
    let (task, _code) = starter.split_once("\n\n").unwrap();
    let mut honest: Vec<&str> = code.lines().collect();
    honest.retain(|line| !line.trim().starts_with("//") || starter.contains(line));
    let new_game = ["new", "mine", "--from", "smiley_bounce"];
    course(&class.scratch, "spare", &new_game).succeeded();
    for (name, id, source) in [
        ("Honest", id, format!("{task}\n\n{}", honest.join("\n"))),
        ("Listing", id, format!("{task}\n\n{code}")),
        ("New", id, class.scratch.read("spare/src/bin/mine.rs")),
        ("Next", "bounce_move", starter.clone()),
    ] {
        class.join(name);
        class.answer(name, id, &source);
    }
    let ran = class.grade(&["school/9b", "--only", "bounce_move,bounce_walls"]);
    let rows = [
        "\nHonest,1,2,0,not started,passed,",
        "\nListing,1,2,1,not started,passed (identical to solution),",
        "\nNew,1,2,1,not started,passed (identical to solution),",
        "has the same text as the finished game smiley_bounce.",
        "\nNext,1,2,1,passed (identical to solution),not started,",
        "has the same text as the starter of bounce_walls.",
    ];
    assert_has(&ran.stdout, &rows);
}

#[test]
#[ignore = "runs the compiler"]
fn a_class_list_gives_each_seat_its_row_and_never_two_seats_one() {
    let class = Class::released();
    for name in ["Lê Thúy", "Lê Thủy", "Le Thuy", "a_1003_1_x"] {
        class.join(name);
    }
    let list = "Name,ID\n\"One, Test Pupil\",1001\nLê Thúy,1002\nBo Ek,1003\n";
    class.scratch.write("list.csv", list);
    let marks = class.grade(&["school/9b", "--class", "list.csv"]).stdout;
    assert_eq!(marks.lines().count(), 1 + 7, "{marks}");
    let rows = [
        "\n\"One, Test Pupil\",1,2,0,passed,not started,Test-Pupil-One,",
        "\nLê Thúy,0,2,0,not started,not started,Lê Thúy,",
        "\nBo Ek,0,2,0,,,,,handed in nothing,",
        "\nLe Thuy,0,2,0,not started,",
        "\nLê Thủy,0,2,0,not started,",
        "\nTest Pupil Two,1,2,0,",
    ];
    assert_has(&marks, &rows);
}

#[test]
#[ignore = "runs the compiler"]
fn lesson_9b_is_marked_in_its_place_and_never_enlarges_a_total_silently() {
    const ITS_COLUMNS: &str = "rain_open,rain_nearest,rain_hits,rain_bumps,";
    const NOTICE: &str = "exercises of lesson 9b";
    let class = Class::released();
    class.answer("Test-Pupil-One", "blank_target", "fn main() {");
    let grade = |option, work| class.grade(&["school/9b", option, work]);

    let range = grade("--lesson", "9-10");
    let in_order = format!("runner_bug_list,{ITS_COLUMNS}blank_target,");
    assert_has(&range.stdout, &[&in_order]);
    assert_has(&range.stderr, &[NOTICE, "--lesson 0-9,10"]);
    assert_has(&grade("--week", "10").stderr, &[NOTICE]);

    for (lessons, is_marked) in [
        ("8-9,10", false),
        ("9B", true),
        ("09b-10", true),
        ("9-9b", true),
        ("slime_rain", true),
    ] {
        let ran = grade("--lesson", lessons);
        assert_eq!(ran.stdout.contains(ITS_COLUMNS), is_marked, "{lessons}");
        assert!(!ran.stderr.contains(NOTICE), "{lessons}: {}", ran.stderr);
    }

    class.answer("Test-Pupil-One", "rain_open", "fn main() {");
    assert!(!grade("--lesson", "9-10").stderr.contains(NOTICE));
}

//! The marks go back: into the teacher's own export, and with comments onto the pupils' pages.

use super::homework::{file, zip};
use super::rows::assert_has;
use super::{course, files_in};
use crate::common::{Ran, Scratch};
use std::fs;

const RETURNED: &str = "class-report-gradebook.csv";

fn hand_in(name: &str, made: &str) -> Vec<u8> {
    let label = format!("hand-in 1\nname {name}\nmade {made}\n");
    zip(&[file("hand-in.txt", &label)])
}

/// Of three exercises, Ada passes one and Bo none. Cy's file cannot be opened, and "Anna" is in doubt.
fn write_class(scratch: &Scratch) {
    let right = course(scratch, "work", &["solution", "start_speed"]).succeeded();
    scratch.write("class/Ada Lovelace/src/bin/start_speed.rs", right.stdout);
    scratch.write("class/Bo Ek.zip", hand_in("Bo Ek", "2026-01-02T00:00:00Z"));
    scratch.write("class/Cy Fox.zip", "PK");
    scratch.write("class/c.zip", hand_in("Anna", "2026-01-03T00:00:00Z"));
}

fn grade(scratch: &Scratch, arguments: &[&str]) -> Ran {
    let work = ["grade", "class", "--only", "start_speed,pop_pop,pop_sound"];
    course(scratch, "work", &[&work, arguments].concat())
}

/// In `both`, `{old>new}` is the only kind of difference between the export and the file that goes
/// back. Gives what `grade` said.
#[track_caller]
fn assert_returned(scratch: &Scratch, both: &str, options: &[&str]) -> String {
    let mut export = String::new();
    let mut returned = String::new();
    for (index, part) in both.split(['{', '}']).enumerate() {
        let (old, new) = if index % 2 == 1 {
            part.split_once('>').unwrap()
        } else {
            (part, part)
        };
        export += old;
        returned += new;
    }
    scratch.write("export.csv", &export);
    let ran = grade(scratch, &[&["--class", "export.csv"], options].concat()).succeeded();
    let bytes = fs::read(scratch.path(RETURNED)).unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), returned);
    assert_eq!(
        fs::read(scratch.path("export.csv")).unwrap(),
        export.as_bytes()
    );
    ran.stderr
}

const GERMAN_WORKSHEET: &str = "\u{feff}\
ID,\"Vollständiger Name\",Telefon,Status,Bewertung,Bestwertung,\"Bewertung kann geändert werden\",Texteingabe,\"Zuletzt geändert (Bewertung)\"
Teilnehmer/in101,\"Ada Lovelace\",\"+49 30 1\",Abgegeben,{>\"6,67\"},\"20,00\",Ja,\"zwei\n\"\"Zeilen\"\" \",-
Teilnehmer/in102,\"Bo Ek\",,Abgegeben,\"12,00\",\"20,00\",Ja,,\"Montag, 5. Januar 2026, 09:10\"
Teilnehmer/in103,\"Cy Fox\",,Abgegeben,,\"20,00\",Ja,,-
Teilnehmer/in104,\"Anna Berg\",,Abgegeben,,\"20,00\",Ja,,-
Teilnehmer/in105,\"Dee Diaz\",,\"Keine Abgabe\",,\"20,00\",Ja,,-
";

const MOODLE_GRADEBOOK: &str = "\
\"First name\",\"Last name\",\"Email address\",\"Quiz (Real)\",\"Last downloaded from this course\"{>,\"Marks for start_speed, pop_pop, pop_sound (out of 100)\"}
Dee,Diaz,dd@example.org,-,1798700000{>,-}
Ada,Lovelace,al@example.org,-,1798700000{>,33.33}
Bo,Ek,be@example.org,7.00,1798700000{>,0}
";

const CANVAS_WITH_TWO_ASSIGNMENTS: &str = "\
Student;ID;SIS Login ID;Section;Quiz (9);Week 1 (10);Current Score{>;Marks for start_speed, pop_pop, pop_sound (out of 3)}\r
;;;;Manual Posting;;{>;}\r
    Points Possible;;;;;5,00;(read only){>;3}\r
Lovelace, Ada;1001;al;9B;8,50;;85,00{>;1}\r
Ek, Bo;1002;be;9B;;EX;{>;0}\r
Student, Test;1003;x1;9B;;;{>;}\r
";

const CANVAS_WITH_ONE_ASSIGNMENT: &str = "\
Student,ID,SIS Login ID,Section,Week 1 (10),Current Score
    Points Possible,,,,6.00,(read only)
\"Lovelace, Ada\",1001,al,9B,{>2},
\"Ek, Bo\",1002,be,9B,EX,";

#[test]
#[ignore = "runs the compiler"]
fn an_export_comes_back_with_the_marks_and_no_other_change() {
    let scratch = Scratch::new();
    write_class(&scratch);
    let said = assert_returned(&scratch, GERMAN_WORKSHEET, &[]);
    let reasons = [
        "--replace-marks: Bo Ek (\"12,00\", and now 0).",
        "could not be marked: Cy Fox.",
        "surely theirs: Anna Berg.",
        "handed in nothing: Dee Diaz.",
    ];
    assert_has(&said, &reasons);
    let replaced = GERMAN_WORKSHEET.replace("\"12,00\"", "{\"12,00\">0}");
    assert_returned(&scratch, &replaced, &["--replace-marks"]);

    assert_returned(&scratch, MOODLE_GRADEBOOK, &[]);
    assert_returned(&scratch, CANVAS_WITH_ONE_ASSIGNMENT, &["--replace-marks"]);
    let said = assert_returned(&scratch, CANVAS_WITH_TWO_ASSIGNMENTS, &[]);
    assert_has(&said, &["--column", "\"Week 1 (10)\""]);

    let chosen = "Student;ID;SIS Login ID;Section;Quiz (9);Week 1 (10)\n\
                  Points Possible;;;;10,00;5,00\n\
                  Lovelace, Ada;1001;al;9B;;{>1,67}\n";
    assert_returned(&scratch, chosen, &["--column", "week 1"]);
    let imported_before = "Name,ID,\"Marks for start_speed, pop_pop, pop_sound (out of 3) (Real)\"\n\
                           Ada Lovelace,1001,{->1}\n";
    assert_returned(&scratch, imported_before, &[]);
    let not_from_moodle = "ID,Name,Note,Year{>,\"Marks for start_speed, pop_pop, pop_sound (out of 3)\"}\n\
                           S1001,Ada Lovelace,,9{>,1}\n";
    assert_returned(&scratch, not_from_moodle, &[]);

    scratch.write(RETURNED, "the teacher's own");
    grade(&scratch, &["--class", "export.csv"]).succeeded();
    assert_eq!(scratch.read(RETURNED), "the teacher's own");
    assert!(scratch.path("class-report-gradebook-2.csv").exists());
}

#[test]
#[cfg_attr(not(feature = "teacher"), ignore = "builds the teacher's tools")]
fn a_column_or_a_table_that_cannot_be_used_is_explained() {
    let scratch = Scratch::new();
    scratch.write("class/Ada.zip", "");
    let canvas = "Student,ID,Section,Quiz 1 (9),Quiz 2 (10),Task (11),Current Score\n\
                  Points Possible,,,10.00,5.00,,(read only)\n\
                  \"Lovelace, Ada\",1001,9B,,,,\n";
    scratch.write("export.csv", canvas);
    scratch.write("book.xlsx", b"PK\x03\x04\0");
    scratch.write("other.csv", "name,colour\nAda,red\n");
    let mistakes: [(&[&str], i32, &str); 10] = [
        (&["--column", "Quizz"], 1, "\"Task (11)\""),
        (&["--column", "quiz"], 1, "more than one"),
        (&["--column", "Student"], 1, "does not take marks"),
        (&["--column", "Current"], 1, "does not take marks"),
        (&["--column", "Task"], 1, "--out-of 100"),
        (&["--column", "Quiz 2", "--out-of", "6"], 1, "is 5"),
        (&["--out-of", "0"], 2, "--out-of takes"),
        (&["--comments", "book.xlsx"], 1, "CSV UTF-8"),
        (&["--comments", "export.csv"], 1, "no column \"name\""),
        (&["--comments", "other.csv"], 1, "no column \"comment\""),
    ];
    for (options, status, words) in mistakes {
        grade(&scratch, &[&["--class", "export.csv"], options].concat()).failed(status, &[words]);
    }
    grade(&scratch, &["--column", "Quiz"]).failed(2, &["--class"]);
}

const LIST: &str = "Name,ID\nAda Lovelace,0017\nBo Ek,0018\nAnna Berg,0019\nAnna Chen,0020\n";

/// With semicolons, sorted another way, and with no zeros in front of the IDs.
const SAVED_BY_EXCEL: &str = "\u{feff}\
name;passed;total;identical;start_speed;pop_pop;pop_sound;source;made;problem;note;ID;comment\r
Anna;0;3;0;;;;c.zip;2026-01-03T00:00:00Z;;;;Write your whole name\r
Bo Ek;0;3;0;;;;Bo Ek.zip;2026-01-02T00:00:00Z;;;18;'- begin\r
Anna Berg;0;3;0;;;;;;;;19;\r
Anna Chen;0;3;0;;;;;;;;20;See me\r
Ada Lovelace;1;3;0;;;;Ada Lovelace;;;;17;\"Good, really\n- next: \"\"pop\"\"\"\r
";

#[track_caller]
fn assert_comment(scratch: &Scratch, pupil: &str, comment: &str) {
    let page = scratch.read(&format!("class-report-feedback/{pupil}.html"));
    assert_has(&page, &[&format!(">{comment}<")]);
}

#[test]
#[ignore = "runs the compiler"]
fn comments_reach_the_pages_and_are_never_lost() {
    let scratch = Scratch::new();
    write_class(&scratch);
    scratch.write("list.csv", LIST);
    let first = grade(&scratch, &["--class", "list.csv"]).succeeded();
    let table = fs::read(scratch.path("class-report.csv")).unwrap();
    assert_eq!(table, first.stdout.as_bytes());

    scratch.write("class-report.csv", SAVED_BY_EXCEL);
    let said = grade(&scratch, &["--class", "list.csv"]).succeeded().stderr;
    assert_has(&said, &["--comments class-report.csv"]);

    // The second run reads the table that the first one wrote.
    let with_export = ["--class", "list.csv", "--comments", "class-report.csv"];
    for options in [&with_export[..], &["--class", "class-report-2.csv"]] {
        let ran = grade(&scratch, options).succeeded();
        assert_comment(
            &scratch,
            "Ada-Lovelace",
            "Good, really\n- next: &quot;pop&quot;",
        );
        assert_comment(&scratch, "Bo-Ek", "- begin");
        assert_comment(&scratch, "Anna", "Write your whole name");
        assert_has(&ran.stdout, &["c.zip may be theirs", "See me"]);
        assert_has(&scratch.read(RETURNED), &["Ada Lovelace,0017,1\n"]);
    }

    let long_comment = "one, two\n".repeat(9) + "three";
    scratch.write(
        "long.csv",
        SAVED_BY_EXCEL.replace("'- begin", &format!("\"{long_comment}\"")),
    );
    grade(&scratch, &["--class", "long.csv"]).succeeded();
    assert_comment(&scratch, "Bo-Ek", &long_comment);

    let moved = scratch.write("class/Anna Chen/c.zip", "");
    fs::rename(scratch.path("class/c.zip"), moved).unwrap();
    scratch.write("list.csv", LIST.replace("Bo Ek,0018", "Bo Ek,0099"));
    let said = grade(&scratch, &with_export).succeeded().stderr;
    assert_comment(&scratch, "Anna-Chen", "Write your whole name\nSee me");
    assert_has(&said, &["\"Bo Ek\" in line 3"]);
    assert!(
        !scratch
            .read("class-report-feedback/Bo-Ek.html")
            .contains("- begin")
    );
    let table = fs::read(scratch.path("class-report.csv")).unwrap();
    assert_eq!(table, SAVED_BY_EXCEL.as_bytes());

    // This is what `--class class-report.csv > class-report.csv` does first.
    scratch.write("class-report.csv", "");
    let before = files_in(&scratch.0);
    let refused = grade(&scratch, &["--class", "class-report.csv"]);
    refused.failed(
        1,
        &["`> class-report.csv`", "class-report-comments", "4.csv"],
    );
    assert_eq!(files_in(&scratch.0), before);
    let said = grade(&scratch, &["--class", "list.csv"]).succeeded().stderr;
    assert_has(&said, &["--comments class-report-comments"]);
    grade(&scratch, &["--class", "class-report-comments/4.csv"]).succeeded();
    assert_comment(&scratch, "Bo-Ek", "- begin");
}

#[test]
#[ignore = "runs the compiler"]
fn the_rubrics_points_make_the_mark_and_a_changed_page_is_kept() {
    let scratch = Scratch::new();
    write_class(&scratch);
    scratch.write("list.csv", LIST);
    let points = "name;The game;For the player;The code;Planning;Testing;Explaining\n\
                  Ada Lovelace;4;3;2,5;1;0;4\nBo Ek;4;4;;4;4;4\n";
    scratch.write("points.csv", points);
    let words = [
        "grade",
        "class",
        "--week",
        "12",
        "--class",
        "list.csv",
        "--comments",
        "points.csv",
    ];
    let said = course(&scratch, "work", &words).succeeded().stderr;
    assert_has(&said, &["0 to 4 points: Bo Ek"]);
    assert_has(
        &scratch.read(RETURNED),
        &["(out of 24)\nAda Lovelace,0017,14.5\nBo Ek,0018,\n"],
    );

    let page = "class-report-feedback/Bo-Ek.html";
    let changed = scratch.read(page) + "<p>Well tried</p>";
    scratch.write(page, &changed);
    course(&scratch, "work", &words).failed(1, &["Bo-Ek.html", "left alone"]);
    assert_eq!(scratch.read(page), changed);
    assert_comment(&scratch, "Ada-Lovelace", "The code: 2,5");

    scratch.write(
        "class-report.html",
        scratch.read("class-report.html") + "<p>Mine</p>",
    );
    course(&scratch, "work", &words).failed(1, &["class-report.html", "--report"]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_word_is_replaced_only_in_the_column_that_the_teacher_names() {
    let scratch = Scratch::new();
    scratch.write("class/Pong_ada_attempt_x.zip", hand_in("Ada", "01"));
    scratch.write(
        "list.csv",
        "Name,Username,Pong\nAda Lovelace,ada,Needs Grading\n",
    );
    let with_column = |options: &[&str]| {
        let words = [
            "grade",
            "class",
            "--only",
            "start_speed",
            "--class",
            "list.csv",
            "--out-of",
            "10",
            "--column",
        ];
        course(&scratch, "work", &[&words[..], options].concat())
    };
    with_column(&["Pong"]).failed(1, &["has only words", "--replace-marks"]);
    with_column(&["Username", "--replace-marks"]).failed(1, &["does not take marks"]);
    with_column(&["Pong", "--replace-marks"]).succeeded();
    assert_eq!(
        scratch.read(RETURNED),
        "Name,Username,Pong\nAda Lovelace,ada,0\n"
    );
}

#[test]
#[ignore = "runs the compiler"]
fn a_namesake_never_gets_anothers_comment_or_page() {
    let scratch = Scratch::new();
    let words = ["grade", "class", "--only", "start_speed"];
    let grade =
        |options: &[&str]| course(&scratch, "work", &[&words[..], options].concat()).succeeded();
    scratch.write(
        "class/Anna Berg_12_assignsubmission_file/a.zip",
        hand_in("Anna Berg", "01"),
    );
    let table =
        "name,source,comment\nAnna Berg,Anna Berg_11_assignsubmission_file/a.zip,For the other\n";
    scratch.write("mine.csv", table);
    assert_has(
        &grade(&["--comments", "mine.csv"]).stderr,
        &["on nobody's page"],
    );
    assert!(
        !scratch
            .read("class-report-feedback/Anna-Berg.html")
            .contains("For the other")
    );

    scratch.write("list.csv", "Name,ID\nAnna Berg,11\nAnna Berg,12\n");
    grade(&["--class", "list.csv"]);
    assert!(
        scratch
            .path("class-report-feedback/Anna-Berg-12.html")
            .exists()
    );
    assert!(
        !scratch
            .path("class-report-feedback/Anna-Berg.html")
            .exists()
    );
}

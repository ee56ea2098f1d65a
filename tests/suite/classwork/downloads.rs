//! `grade` on homework as it arrives: whose each file is, and that none is lost. Nothing here is built.

use super::course;
use super::homework::{file, zip};
use super::rows::{
    FOUND, assert_rows, assert_told, grade, hand_in, hand_in_with, zipped_work_folder,
};
use crate::common::Scratch;
use std::fs;

#[test]
#[ignore = "runs the compiler"]
fn moodles_download_gives_everyone_by_name() {
    let scratch = Scratch::new();
    let download = zip(&[
        file(
            "Ada Lovelace_112_assignsubmission_file/Archive.zip",
            &zipped_work_folder(),
        ),
        file(
            "Anna Berg_113_assignsubmission_file/Anna.zip",
            &hand_in("Anna"),
        ),
        file(
            "Anna Chen_114_assignsubmission_file_Anna.zip",
            &hand_in("Anna"),
        ),
        file(
            "Anna Chen_114_assignsubmission_onlinetext/onlinetext.html",
            "Sorry it is late",
        ),
        file("Bo Ek_115_assignsubmission_file/work.7z", "7z"),
        file(
            "Cy Fox_116_assignsubmission_file/Ada.zip",
            &hand_in("Ada Lovelace"),
        ),
    ]);
    scratch.write("all.zip", download);
    let ran = grade(&scratch, &["all.zip"]);
    assert_rows(
        &ran,
        &[
            ("Ada Lovelace", "Archive.zip"),
            ("Anna Berg", FOUND),
            ("Anna Chen", FOUND),
            ("Bo Ek", ".7z archive"),
            ("Cy Fox", FOUND),
        ],
    );
    assert_told(&ran, "onlinetext.html was not marked");
    assert_told(&ran, "under another name");
    let page = scratch.read("class-report-feedback/Bo-Ek.html");
    assert!(page.contains("Your file could not be marked.\nreason: it is a .7z archive"));
}

const CANVAS_GRADEBOOK: &str = r#"Student,ID,SIS User ID,SIS Login ID,Section,Quiz (9)
    Points Possible,,,,,10
"Berg, Annika",1002,S2,ab,9B,
"Lovelace, Ada",1001,S1,al,9B,
"Ek, Bo",1003,S3,be,9B,
"Fox, Cy",1004,S4,cf,9B,
"#;

#[test]
#[ignore = "runs the compiler"]
fn canvass_download_gives_everyone_by_name_or_by_number() {
    let scratch = Scratch::new();
    let ada = hand_in("Ada Lovelace");
    let download = zip(&[
        file("lovelaceada_LATE_1001_5009_Ada-1.zip", &ada),
        file("lovelaceada_LATE_1001_5001_Ada.zip", &ada),
        file("berganna_1002_5002_Archive.zip", &zipped_work_folder()),
        file("ekbo_1003_text.html", "I forgot"),
    ]);
    scratch.write("submissions.zip", download);
    assert_rows(
        &grade(&scratch, &["submissions.zip"]),
        &[
            ("Ada Lovelace", "5009"),
            ("berganna", FOUND),
            ("ekbo", "not a ZIP"),
        ],
    );

    scratch.write("canvas.csv", CANVAS_GRADEBOOK);
    let ran = grade(&scratch, &["submissions.zip", "--class", "canvas.csv"]);
    let headings = ",note,Student,ID,SIS User ID,SIS Login ID,Section,comment\r\n";
    assert!(ran.stdout.contains(headings), "{}", ran.stdout);
    assert_rows(
        &ran,
        &[
            ("\"Berg, Annika\"", "1002,S2,ab"),
            ("\"Lovelace, Ada\"", "5009"),
            ("\"Ek, Bo\"", "not a ZIP"),
            ("\"Fox, Cy\"", "handed in nothing"),
        ],
    );
}

#[test]
#[ignore = "runs the compiler"]
fn a_drive_folder_gives_everyone_by_the_name_in_their_hand_in() {
    let scratch = Scratch::new();
    let download = zip(&[
        file("Week 1/Anna.zip", &hand_in_with("Anna", "folder 1\n")),
        file("Week 1/Anna(1).zip", &hand_in_with("Anna", "folder 2\n")),
        file(
            "Week 1/bo-ek.zip",
            &hand_in_with("bo ek", "made 2026-01-02T00:00:00Z\n"),
        ),
        file(
            "Week 1/Bo-Ek.zip",
            &hand_in_with("Bo Ek", "made 2026-01-03T00:00:00Z\n"),
        ),
        file("Week 1/notes.docx", ""),
    ]);
    scratch.write("drive.zip", download);
    let ran = grade(&scratch, &["drive.zip"]);
    assert_rows(
        &ran,
        &[
            ("Anna", "Anna(1).zip"),
            ("Anna", "Anna.zip"),
            ("Bo Ek", "01-03"),
        ],
    );
    assert_told(&ran, "different pupils");
    assert_told(&ran, "bo-ek.zip is taken for an earlier");
    assert_told(&ran, "notes.docx is not");
}

/// What Cargo built in it is more than a hand-in may have.
fn zipped_course() -> Vec<u8> {
    let mut entries = vec![
        file("smiley-arcade/src/bin/course/main.rs", ""),
        file("smiley-arcade/work/src/bin/bounce_draw.rs", ""),
    ];
    let built: Vec<String> = (0..2500)
        .map(|number| format!("smiley-arcade/target/{number}.o"))
        .collect();
    for name in &built {
        entries.push(file(name, "").claiming(1_000_000));
    }
    zip(&entries)
}

#[test]
#[ignore = "runs the compiler"]
fn an_unpacked_hand_in_a_whole_course_and_deep_zips_hide_nobody() {
    let scratch = Scratch::new();
    scratch.write("class/hand-in.txt", "hand-in 1\nname Ada\n");
    scratch.write("class/src/bin/bounce_draw.rs", "");
    scratch.write("class/Bo.zip", hand_in("Bo"));
    scratch.write("class/Cy.zip", zipped_course());
    let mut nested = hand_in("Dee");
    for _ in 0..6 {
        nested = zip(&[file("Dee.zip", &nested)]);
    }
    scratch.write("class/Dee.zip", nested);
    assert_rows(
        &grade(&scratch, &["class"]),
        &[
            ("Ada", FOUND),
            ("Bo", FOUND),
            ("Cy", FOUND),
            ("Dee", "inside 4 other ZIPs"),
        ],
    );
}

#[test]
#[ignore = "runs the compiler"]
fn a_download_that_would_fill_the_disk_is_refused() {
    let scratch = Scratch::new();
    let names: Vec<String> = (0..20).map(|number| format!("{number}.zip")).collect();
    let entries: Vec<_> = names
        .iter()
        .map(|name| file(name, "").claiming(499_000_000))
        .collect();
    scratch.write("huge.zip", zip(&entries));
    course(&scratch, "work", &["grade", "huge.zip"]).failed(1, &["huge.zip", "more than 8000"]);
}

const CLASS_LIST: &str = "First name,Last name,Email address
Ada,Lovelace,al@example.org
Nguyễn,An,na@example.org
Anna,Berg,ab@example.org
Anna,Chen,ac@example.org
Bo,Ek,be@example.org
";

fn class_list_in_each_form() -> [Vec<u8>; 4] {
    let with_semicolons = CLASS_LIST.replace(',', ";").replace("name", "NAME");
    let with_title = format!("Class 9B;;\n;;\n{with_semicolons}");
    let with_tabs = CLASS_LIST.replace(',', "\t").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{with_tabs}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let typed = "Class 9B\n\n1. Ada Lovelace\n2. Nguyễn An\n3. Anna Berg \n4. Anna Chen\n5. Bo Ek";
    [CLASS_LIST.into(), with_title.into(), utf16, typed.into()]
}

#[test]
#[ignore = "runs the compiler"]
fn a_class_list_is_read_as_people_save_it_and_a_doubt_is_shown() {
    let scratch = Scratch::new();
    scratch.write("class/a.zip", hand_in("lovelace ada"));
    scratch.write("class/b.zip", hand_in("Nguyen An"));
    scratch.write("class/c.zip", hand_in("Anna"));
    scratch.write("class/d.zip", hand_in("Zed Zorn"));
    let arguments = ["class", "--class", "list.csv"];
    for list in class_list_in_each_form() {
        scratch.write("list.csv", list);
        assert_rows(
            &grade(&scratch, &arguments),
            &[
                ("Ada Lovelace", FOUND),
                ("Nguyễn An", FOUND),
                ("Anna Berg", "c.zip may be theirs"),
                ("Anna Chen", "c.zip may be theirs"),
                ("Bo Ek", "handed in nothing"),
                ("Anna", "may be by Anna Berg or Anna Chen"),
                ("Zed Zorn", "nobody on the class list"),
            ],
        );
    }

    fs::remove_file(scratch.path("class/c.zip")).unwrap();
    scratch.write("class/Anna Chen/c.zip", hand_in("Anna"));
    let marks = grade(&scratch, &arguments).stdout;
    assert!(marks.contains("\nAnna Chen,0,1,0,not started"), "{marks}");
}

#[test]
#[cfg_attr(not(feature = "teacher"), ignore = "builds the teacher's tools")]
fn a_class_list_that_cannot_be_used_is_explained() {
    let scratch = Scratch::new();
    scratch.write("class/a.zip", hand_in("Ada"));
    let mistakes: [(&[u8], &str); 4] = [
        (b"name\nZo\xeb\n", "line 2"),
        (b"Ada\r\n\r\nBo,Ek,red\r\n", "column of line 3"),
        (b"PK\x03\x04", "workbook"),
        (b"\n\n", "no names"),
    ];
    for (list, words) in mistakes {
        scratch.write("list.csv", list);
        course(&scratch, "work", &["grade", "class", "--class", "list.csv"])
            .failed(1, &["list.csv", words]);
    }
}

#[track_caller]
fn marks_for(scratch: &Scratch, choice: &[&str]) -> String {
    let arguments = [&["grade", "class"], choice].concat();
    course(scratch, "work", &arguments).succeeded().stdout
}

#[test]
#[ignore = "runs the compiler"]
fn what_was_set_gives_the_columns_and_a_filled_sheet_gives_the_feedback() {
    let scratch = Scratch::new();
    scratch.write("class/Ada.zip", hand_in("Ada Lovelace"));
    let marks = marks_for(&scratch, &["--lesson", "0,1", "--separator", ";"]);
    assert!(marks.contains("identical;start_speed;bounce_draw;"));
    let marks = marks_for(&scratch, &["--week", "1", "--only", "pop_pop"]);
    assert!(marks.contains(",bounce_walls,pop_pop,source,"));
    course(&scratch, "work", &["grade", "class", "--week", "13"]).failed(2, &["1 to 12"]);

    let project = marks_for(&scratch, &["--week", "12"]);
    assert!(project.contains("identical,source,made,problem,The game,"));
    assert!(project.ends_with(",,\r\n"));
    let filled = project.replace("Ada.zip,,,,,,,,,", "Ada.zip,,,3,,<i>,,,,<b>Well done");
    scratch.write("filled.csv", filled);
    marks_for(&scratch, &["--week", "12", "--class", "filled.csv"]);
    let page = scratch.read("class-report-feedback/Ada-Lovelace.html");
    for words in ["The game: 3", "The code: &lt;i&gt;", "&lt;b&gt;Well done"] {
        assert!(page.contains(words), "{page}");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn earlier_results_are_replaced_and_the_teachers_own_files_are_not() {
    let scratch = Scratch::new();
    scratch.write("class/Ada.zip", hand_in("Ada"));
    // Every release marks its files in these two ways.
    let page = r#"<meta name="generator" content="course grade">earlier"#;
    let workbook = zip(&[file("course-grade.xml", "<untouched/>")]);
    scratch.write("class-report.html", page);
    scratch.write("class-report-feedback/Ada.html", page);
    scratch.write("class-report-feedback/Bo.html", page);
    scratch.write("class-report-feedback/notes.html", "the teacher's own");
    scratch.write("class-report.xlsx", workbook);
    for _ in 0..2 {
        grade(&scratch, &["class"]);
    }
    assert!(scratch.read("class-report.html").contains("At a glance"));
    let feedback = scratch.read("class-report-feedback/Ada.html");
    assert!(feedback.contains("You passed 0 of 1."));
    assert!(!scratch.path("class-report-feedback/Bo.html").exists());
    assert!(scratch.path("class-report-feedback/notes.html").exists());
    assert!(!scratch.path("class-report-2.xlsx").exists());

    scratch.write("class-report.xlsx", "the teacher's own");
    grade(&scratch, &["class"]);
    assert_eq!(scratch.read("class-report.xlsx"), "the teacher's own");
    assert!(scratch.path("class-report-2.xlsx").exists());

    scratch.write("class-report-feedback/Ada.html", "the teacher's own");
    course(&scratch, "work", &["grade", "class"]).failed(1, &["Ada.html", "left alone"]);
}

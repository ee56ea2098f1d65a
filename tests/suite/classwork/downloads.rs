//! `grade` on homework as it arrives: whose each file is, and that none is lost. Nothing here is built.

use super::course;
use super::homework::{file, zip};
use crate::common::{Ran, Scratch};

/// A hand-in that has no exercise in it.
fn packed(name: &str, more: &str) -> Vec<u8> {
    zip(&[file(
        "hand-in.txt",
        &format!("hand-in 1\nname {name}\n{more}"),
    )])
}

fn unlabelled() -> Vec<u8> {
    zip(&[file("work/src/bin/bounce_draw.rs", "")])
}

#[track_caller]
fn grade(scratch: &Scratch, words: &str) -> Ran {
    let words: Vec<&str> = ["grade", "--only", "start_speed"]
        .into_iter()
        .chain(words.split(' '))
        .collect();
    course(scratch, "work", &words).succeeded()
}

#[track_caller]
fn assert_rows(ran: &Ran, wanted: &[(&str, &str)]) {
    let rows: Vec<&str> = ran.stdout.lines().skip(1).collect();
    assert_eq!(rows.len(), wanted.len(), "{}{}", ran.stdout, ran.stderr);
    for (row, (name, words)) in rows.iter().zip(wanted) {
        assert!(
            row.starts_with(&format!("{name},")) && row.contains(words),
            "{name}, {words}:\n{}",
            ran.stdout
        );
    }
}

#[test]
#[ignore = "runs the compiler"]
fn each_platforms_download_gives_everyone_by_name() {
    let scratch = Scratch::new();
    let moodle = zip(&[
        file(
            "Ada Lovelace_112_assignsubmission_file/Archive.zip",
            &unlabelled(),
        ),
        file(
            "Anna Berg_113_assignsubmission_file/Anna.zip",
            &packed("Anna", ""),
        ),
        file(
            "Anna Chen_114_assignsubmission_file_Anna.zip",
            &packed("Anna", ""),
        ),
        file(
            "Anna Chen_114_assignsubmission_onlinetext/onlinetext.html",
            "Sorry it is late",
        ),
        file("Bo Ek_115_assignsubmission_file/work.7z", "7z"),
        file(
            "Cy Fox_116_assignsubmission_file/Ada.zip",
            &packed("Ada Lovelace", ""),
        ),
    ]);
    scratch.write("all.zip", moodle);
    let ran = grade(&scratch, "all.zip");
    let started = "not started";
    assert_rows(
        &ran,
        &[
            ("Ada Lovelace", "Archive.zip"),
            ("Anna Berg", started),
            ("Anna Chen", started),
            ("Bo Ek", ".7z archive"),
            ("Cy Fox", started),
        ],
    );
    assert!(
        ran.stderr.contains("onlinetext.html was not marked")
            && ran.stderr.contains("under another name")
    );

    let canvas = zip(&[
        file(
            "lovelaceada_LATE_1001_5009_Ada-1.zip",
            &packed("Ada Lovelace", ""),
        ),
        file(
            "lovelaceada_LATE_1001_5001_Ada.zip",
            &packed("Ada Lovelace", ""),
        ),
        file("berganna_1002_5002_Archive.zip", &unlabelled()),
        file("ekbo_1003_text.html", "I forgot"),
    ]);
    scratch.write("submissions.zip", canvas);
    assert_rows(
        &grade(&scratch, "submissions.zip"),
        &[
            ("Ada Lovelace", "5009"),
            ("berganna", started),
            ("ekbo", "not a ZIP"),
        ],
    );
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (9)\n    Points Possible,,,,,10\n\
        \"Berg, Annika\",1002,S2,ab,9B,\n\"Lovelace, Ada\",1001,S1,al,9B,\n\"Ek, Bo\",1003,S3,be,9B,\n\"Fox, Cy\",1004,S4,cf,9B,\n";
    scratch.write("canvas.csv", gradebook);
    let ran = grade(&scratch, "submissions.zip --class canvas.csv");
    assert!(
        ran.stdout
            .contains(",note,Student,ID,SIS User ID,SIS Login ID,Section,comment\r\n")
    );
    assert_rows(
        &ran,
        &[
            ("\"Berg, Annika\"", "1002,S2,ab"),
            ("\"Lovelace, Ada\"", "5009"),
            ("\"Ek, Bo\"", "not a ZIP"),
            ("\"Fox, Cy\"", "handed in nothing"),
        ],
    );

    let drive = zip(&[
        file("Week 1/Anna.zip", &packed("Anna", "folder 1\n")),
        file("Week 1/Anna(1).zip", &packed("Anna", "folder 2\n")),
        file(
            "Week 1/bo-ek.zip",
            &packed("bo ek", "made 2026-01-02T00:00:00Z\n"),
        ),
        file(
            "Week 1/Bo-Ek.zip",
            &packed("Bo Ek", "made 2026-01-03T00:00:00Z\n"),
        ),
        file("Week 1/notes.docx", ""),
    ]);
    scratch.write("drive.zip", drive);
    let ran = grade(&scratch, "drive.zip");
    assert_rows(
        &ran,
        &[
            ("Anna", "Anna(1).zip"),
            ("Anna", "Anna.zip"),
            ("Bo Ek", "01-03"),
        ],
    );
    for words in [
        "different pupils",
        "bo-ek.zip is taken for an earlier",
        "notes.docx is not",
    ] {
        assert!(ran.stderr.contains(words), "{}", ran.stderr);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn an_unpacked_hand_in_a_whole_course_and_deep_zips_hide_nobody() {
    let scratch = Scratch::new();
    scratch.write("class/hand-in.txt", "hand-in 1\nname Ada\n");
    scratch.write("class/src/bin/bounce_draw.rs", "");
    scratch.write("class/Bo.zip", packed("Bo", ""));
    let names: Vec<String> = (0..2500)
        .map(|number| format!("smiley-arcade/target/{number}.o"))
        .collect();
    let mut whole: Vec<_> = names
        .iter()
        .map(|name| file(name, "").claiming(1_000_000))
        .collect();
    whole.extend([
        file("smiley-arcade/src/bin/course/main.rs", ""),
        file("smiley-arcade/work/src/bin/bounce_draw.rs", ""),
    ]);
    scratch.write("class/Cy.zip", zip(&whole));
    scratch.write(
        "class/Dee.zip",
        (0..6).fold(packed("Dee", ""), |inner, _| {
            zip(&[file("Dee.zip", &inner)])
        }),
    );
    let ran = grade(&scratch, "class");
    assert_rows(
        &ran,
        &[
            ("Ada", "not started"),
            ("Bo", "not started"),
            ("Cy", "not started"),
            ("Dee", "inside 4 other ZIPs"),
        ],
    );

    let names: Vec<String> = (0..20).map(|number| format!("{number}.zip")).collect();
    scratch.write(
        "huge.zip",
        zip(&names
            .iter()
            .map(|name| file(name, "").claiming(499_000_000))
            .collect::<Vec<_>>()),
    );
    course(&scratch, "work", &["grade", "huge.zip"]).failed(1, &["huge.zip", "more than 8000"]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_class_list_is_read_as_people_save_it_and_a_doubt_is_shown() {
    let scratch = Scratch::new();
    for (stem, name) in [
        ("a", "lovelace ada"),
        ("b", "Nguyen An"),
        ("c", "Anna"),
        ("d", "Zed Zorn"),
    ] {
        scratch.write(&format!("class/{stem}.zip"), packed(name, ""));
    }
    let table = "First name,Last name,Email address\nAda,Lovelace,al@example.org\nNguyễn,An,na@example.org\nAnna,Berg,ab@example.org\nAnna,Chen,ac@example.org\nBo,Ek,be@example.org\n";
    let typed = "Class 9B\n\n1. Ada Lovelace\n2. Nguyễn An\n3. Anna Berg \n4. Anna Chen\n5. Bo Ek";
    let utf16 = format!("\u{feff}{}", table.replace(',', "\t").replace('\n', "\r\n"));
    for list in [
        table.into(),
        format!(
            "Class 9B;;\n;;\n{}",
            table.replace(',', ";").replace("name", "NAME")
        )
        .into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        typed.into(),
    ] {
        scratch.write("list.csv", list);
        let (started, doubt) = ("not started", "c.zip may be theirs");
        assert_rows(
            &grade(&scratch, "class --class list.csv"),
            &[
                ("Ada Lovelace", started),
                ("Nguyễn An", started),
                ("Anna Berg", doubt),
                ("Anna Chen", doubt),
                ("Bo Ek", "handed in nothing"),
                ("Anna", "may be by Anna Berg or Anna Chen"),
                ("Zed Zorn", "nobody on the class list"),
            ],
        );
    }
    std::fs::create_dir(scratch.path("class/Anna Chen")).unwrap();
    std::fs::rename(
        scratch.path("class/c.zip"),
        scratch.path("class/Anna Chen/c.zip"),
    )
    .unwrap();
    assert!(
        grade(&scratch, "class --class list.csv")
            .stdout
            .contains("\nAnna Chen,0,1,0,not started")
    );
    for (bytes, words) in [
        (&b"name\nZo\xeb\n"[..], "line 2"),
        (b"PK\x03\x04", "workbook"),
        (b"\n\n", "no names"),
    ] {
        scratch.write("list.csv", bytes);
        course(&scratch, "work", &["grade", "class", "--class", "list.csv"])
            .failed(1, &["list.csv", words]);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn what_was_set_gives_the_columns_and_a_filled_sheet_gives_the_feedback() {
    let scratch = Scratch::new();
    scratch.write("class/Ada.zip", packed("Ada Lovelace", ""));
    let marks = |words: &[&str]| {
        course(&scratch, "work", &[&["grade", "class"], words].concat())
            .succeeded()
            .stdout
    };
    assert!(
        marks(&["--lesson", "0,1", "--separator", ";"])
            .contains("identical;start_speed;bounce_draw;")
    );
    assert!(marks(&["--week", "1", "--only", "pop_pop"]).contains(",bounce_walls,pop_pop,source,"));
    let project = marks(&["--week", "12"]);
    assert!(
        project.contains("identical,source,made,problem,The game,") && project.ends_with(",,\r\n")
    );
    scratch.write(
        "filled.csv",
        project.replace("Ada.zip,,,,,,,,,", "Ada.zip,,,3,,,,,,<b>Well done"),
    );
    marks(&["--week", "12", "--class", "filled.csv"]);
    let page = scratch.read("class-report-feedback/Ada-Lovelace.html");
    assert!(
        page.contains("The game: 3") && page.contains("&lt;b&gt;Well done"),
        "{page}"
    );
    course(&scratch, "work", &["grade", "class", "--week", "13"]).failed(2, &["1 to 12"]);

    scratch.write("class-report.xlsx", "the teacher's own");
    marks(&["--lesson", "0"]);
    assert_eq!(scratch.read("class-report.xlsx"), "the teacher's own");
    assert!(scratch.path("class-report-2.xlsx").exists());
}

//! Whose work it is, and which piece of it is marked, whatever platform named the files.

use super::course;
use super::homework::{file, zip};
use super::rows::{
    FOUND, assert_rows, assert_told, grade, grade_paths, grade_with_list, hand_in, hand_in_with,
    zipped_work_folder,
};
use crate::common::{Ran, Scratch};
use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

const NOTHING: &str = "handed in nothing";
const IN_DOUBT: &str = "no hand-in is surely theirs";

/// The cell `source` of a row whose work was found.
fn marked(source: &str) -> String {
    format!("{FOUND},{source}")
}

#[test]
#[ignore = "runs the compiler"]
fn any_platforms_paths_are_matched_by_the_lists_own_cells() {
    let list = "Last,First,Benutzer,Matrikel,Post\n\
        Lovelace,Ada,alovelace,20230001,al@example.org\n\
        Ek,Bo,bek,20230002,be@example.org\n\
        Fox,Cy,cfox,20230003,cf@example.org\n\
        Diaz,Dee,ddiaz,00230004,dd@example.org\n\
        Ito,Eve,eito,20230005,ei@example.org\n\
        Gil,Fay,fgil,20230006,fg@example.org\n\
        김,민수,mkim,20230007,mk@example.org\n\
        Hu,Gus,ghu,20230008,gh@example.org\n";
    let paths = [
        "Submitted files/Ada Lovelace/Smiley Pong/Version 2/x.zip",
        "Submitted files/Ada Lovelace/Smiley Pong/Version 10/x.zip",
        "Pong 1_bek_attempt_2027-01-15-10-30-00_x.zip",
        "Pong 1_bek_attempt_2027-02-03-09-00-00_a.zip",
        // Its first number is Gus's, but the name is Cy's.
        "20230008-5000 - Cy Fox - Jan 5, 2027 1030 AM/x.zip",
        "submission_230004/x.zip",
        "ei@example.org.zip",
        "Gil, Fay(fgil)/Submission attachment(s)/x.zip",
        "10203김민수.zip",
        "20230008-5000 - Zed Zorn - Jan 5, 2027 1030 AM/x.zip",
    ];
    assert_rows(
        &grade_paths(list, &paths),
        &[
            ("Ada Lovelace", &marked(paths[1])),
            ("Bo Ek", &marked(paths[3])),
            ("Cy Fox", FOUND),
            ("Dee Diaz", &marked(paths[5])),
            ("Eve Ito", &marked(paths[6])),
            ("Fay Gil", FOUND),
            ("민수 김", &marked(paths[8])),
            ("Gus Hu", IN_DOUBT),
            ("\"20230008-5000 - Zed Zorn - Jan 5", "may be by Gus Hu"),
        ],
    );
}

#[test]
#[ignore = "runs the compiler"]
fn a_name_that_differs_by_a_mark_an_order_or_a_word_is_another_pupils() {
    let list = "Lê Thúy\nLê Thủy\nLi Wei\nWei Li\nAnna Berg\nBo Ek\nHoàng Hà\n";
    let paths = [
        "Le\u{302} Thu\u{301}y/x.zip",
        "Lê Thủy/x.zip",
        "Le Thuy/x.zip",
        "Li Wei/x.zip",
        "Wei Li/x.zip",
        "Anna Berg Olsen/x.zip",
        "Bo Ek homework.zip",
        "Ek Bo/x.zip",
        "Hoàng Hạ/x.zip",
    ];
    assert_rows(
        &grade_paths(list, &paths),
        &[
            ("Lê Thúy", &marked(paths[0])),
            ("Lê Thủy", &marked(paths[1])),
            ("Li Wei", &marked(paths[3])),
            ("Wei Li", &marked(paths[4])),
            ("Anna Berg", IN_DOUBT),
            ("Bo Ek", &marked(paths[6])),
            ("Hoàng Hà", IN_DOUBT),
            ("Anna Berg Olsen", "may be by Anna Berg."),
            ("Ek Bo", "may be by Bo Ek."),
            ("Hoàng Hạ", "may be by Hoàng Hà."),
            ("Le Thuy", "may be by Lê Thúy or Lê Thủy."),
        ],
    );
}

#[test]
#[ignore = "runs the compiler"]
fn a_groups_work_is_its_members_and_never_that_of_its_number() {
    let paths = ["Red team_2_assignsubmission_file/x.zip"];
    let list = "Identifier,Full name,Group\n\
        Participant 1,Ada Lovelace,Red team\n\
        Participant 2,Bo Ek,Blue team\n\
        Participant 3,Cy Fox,Red team\n";
    let wanted = [
        ("Ada Lovelace", "work of their group"),
        ("Bo Ek", NOTHING),
        ("Cy Fox", FOUND),
    ];
    assert_rows(&grade_paths(list, &paths), &wanted);

    let list = "Name,Group\nAda Lovelace,1\nBo Ek,2\nCy Fox,1\n";
    assert_rows(
        &grade_paths(list, &["1_5_assignsubmission_file/x.zip"]),
        &wanted,
    );

    let list = "Identifier,Full name\nParticipant 1,Ada Lovelace\nParticipant 2,Bo Ek\n";
    let wanted = [
        ("Ada Lovelace", NOTHING),
        ("Bo Ek", NOTHING),
        ("Red team", FOUND),
    ];
    assert_rows(&grade_paths(list, &paths), &wanted);
}

#[test]
#[ignore = "runs the compiler"]
fn a_number_tells_two_pupils_of_one_name_apart_but_a_copys_number_does_not() {
    let list = "ID,Vollständiger Name,Status\n\
        Teilnehmer/in101,Anna Berg,Abgegeben\n\
        Teilnehmer/in2,Anna Berg,Abgegeben\n\
        Teilnehmer/in103,Anna Berg,Abgegeben\n";
    let paths = [
        "Anna Berg_101_assignsubmission_file/x.zip",
        "Anna Berg_103_assignsubmission_file_x.zip",
        "Anna Berg (2).zip",
    ];
    assert_rows(
        &grade_paths(list, &paths),
        &[
            ("Anna Berg", &marked(paths[0])),
            ("Anna Berg", IN_DOUBT),
            ("Anna Berg", &marked(paths[1])),
            (
                "Anna Berg (2)",
                "may be by Anna Berg (101) or Anna Berg (2) or",
            ),
        ],
    );
}

#[test]
#[ignore = "runs the compiler"]
fn with_no_list_two_different_names_are_never_one_pupil() {
    let paths = [
        "a_2027_1_15.zip",
        "b_2027_1_15.zip",
        "c_9_1_x.zip",
        "d_9_2_x.zip",
        "Submitted files/Eve Ek/Smiley Pong/Version 1/x.zip",
        "Submitted files/Eve Ek/Smiley Pong/Version 2/x.zip",
        "Submitted files/Fay Gil/Smiley Pong/Version 1/x.zip",
        "gus/My Game.zip",
        "hal/My Game.zip",
        "Our Class/Pupil 1/Archive.zip",
        "Our Class/Pupil 2/Archive.zip",
        "week_3_2027_Ivy Jones.zip",
        "week_3_2027_Jo King.zip",
    ];
    let names = [
        "a_2027_1_15",
        "b_2027_1_15",
        "c",
        "d",
        "Eve Ek",
        "Fay Gil",
        "gus",
        "hal",
        "Ivy Jones",
        "Jo King",
        "Our Class/Pupil 1",
        "Our Class/Pupil 2",
    ];
    let ran = grade_paths("", &paths);
    assert_rows(&ran, &names.map(|name| (name, FOUND)));
    assert!(ran.stdout.contains(&marked(paths[5])), "{}", ran.stdout);
}

#[test]
#[ignore = "runs the compiler"]
fn the_newest_work_is_marked() {
    let scratch = Scratch::new();
    let solution = course(&scratch, "work", &["solution", "start_speed"]).succeeded();
    let right = &solution.stdout;
    let wrong = &right.replace("10.0", "25.0");
    let packed = |name: &str, year: u32, source: &str| {
        let label = format!("hand-in 1\nname {name}\nmade {year}-01-02T00:00:00Z\n");
        zip(&[
            file("hand-in.txt", &label),
            file("src/bin/start_speed.rs", source),
        ])
    };
    scratch.write("class/Ada Lovelace/Ada.zip", packed("Ada", 2020, wrong));
    scratch.write("class/Ada Lovelace/start_speed.rs", right);
    scratch.write("class/Bo Ek/Bo.zip", packed("Bo", 2090, right));
    scratch.write("class/Bo Ek/start_speed.rs", wrong);
    scratch.write("class/foxcy_7_501_Cy.zip", packed("Cy Fox", 2021, right));
    scratch.write(
        "class/foxcy_7_502_Cy-older-1.zip",
        packed("Cy Fox", 2020, wrong),
    );
    scratch.write("class/Dee Diaz/Task/Version 2/start_speed.rs", right);
    scratch.write("class/Dee Diaz/Task/Version 1/start_speed.rs", wrong);
    let names = ["Ada Lovelace", "Bo Ek", "Cy Fox", "Dee Diaz"];
    for list in ["", &names.join("\n")] {
        let ran = grade_with_list(&scratch, list);
        assert_rows(&ran, &names.map(|name| (name, ",1,1,0,passed,")));
        assert_told(
            &ran,
            "For start_speed alone: Ada Lovelace/Ada.zip is taken for an earlier",
        );
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_copy_of_a_classmates_hand_in_gives_a_note_on_both() {
    let scratch = Scratch::new();
    let ada = hand_in_with("Ada Lovelace", "made 2026-01-02T00:00:00Z\n");
    scratch.write("class/Ada Lovelace/Ada-Lovelace.zip", &ada);
    scratch.write("class/Bo Ek/Ada-Lovelace.zip", &ada);
    scratch.write("class/Cy Fox/a.zip", hand_in_with("Cy Fox", "folder 7\n"));
    scratch.write(
        "class/Dee Diaz/a.zip",
        hand_in_with("Dee Diaz", "folder 7\n"),
    );
    let names = ["Ada Lovelace", "Bo Ek", "Cy Fox", "Dee Diaz"];
    for list in ["", &names.join("\n")] {
        let ran = grade_with_list(&scratch, list);
        assert_rows(&ran, &names.map(|name| (name, FOUND)));
        for words in [
            "Ada Lovelace: Bo Ek/Ada-Lovelace.zip was packed under their name",
            "Bo Ek: Bo Ek/Ada-Lovelace.zip was packed under another name, Ada Lovelace",
            "Cy Fox: Cy Fox/a.zip was made from the same work folder as Dee Diaz/a.zip",
            "Dee Diaz: Dee Diaz/a.zip was made from the same work folder as Cy Fox/a.zip",
        ] {
            assert_told(&ran, words);
        }
    }
}

/// The code in the note about this file.
fn code_of(ran: &Ran, source: &str) -> String {
    let mut notes = ran.stderr.lines().filter(|line| line.contains(source));
    let (_, rest) = notes.find_map(|line| line.split_once("--give \"")).unwrap();
    rest.split_once('=').unwrap().0.to_owned()
}

#[test]
#[ignore = "runs the compiler"]
fn a_doubt_is_settled_as_its_note_says_and_stays_so_in_the_table() {
    let scratch = Scratch::new();
    let download = zip(&[
        file("Anna Berg.zip", &zipped_work_folder()),
        file(
            "$(x) \"y\".zip",
            &hand_in_with("Dragon", "made 2026-01-02T00:00:00Z\n"),
        ),
        file("Cy Fox/essay.docx", ""),
    ]);
    scratch.write("class/all.zip", download);
    let list = "name,ID\nAnna Berg,1001\nAnna Berg,1002\nBo Ek,1003\nCy Fox,1004\n";
    let ran = grade_with_list(&scratch, list);
    let unsettled = [
        ("Anna Berg", IN_DOUBT),
        ("Anna Berg", IN_DOUBT),
        ("Bo Ek", NOTHING),
        ("Cy Fox", "not a ZIP"),
        ("Anna Berg", FOUND),
        ("Dragon", FOUND),
    ];
    assert_rows(&ran, &unsettled);
    scratch.write("marks.csv", &ran.stdout);
    assert_rows(
        &grade(&scratch, &["class", "--class", "marks.csv"]),
        &unsettled,
    );

    let anna = code_of(&ran, "Anna Berg.zip");
    let gifts = [
        format!("{anna}=1002"),
        format!("{}=bo ek", code_of(&ran, "$(x)")),
    ];
    let with_list = ["class", "--class", "list.csv"];
    let arguments = [&with_list[..], &["--give", &gifts[0], "--give", &gifts[1]]].concat();
    let settled = [
        ("Anna Berg", NOTHING),
        ("Anna Berg", FOUND),
        ("Bo Ek", FOUND),
        ("Cy Fox", "not a ZIP"),
    ];
    let ran = grade(&scratch, &arguments);
    assert_rows(&ran, &settled);
    scratch.write("marks.csv", &ran.stdout);
    assert_rows(
        &grade(&scratch, &["class", "--class", "marks.csv"]),
        &settled,
    );

    for (gift, words) in [
        (format!("{anna}=Anna Berg"), "more than one row"),
        (format!("{anna}=NAME"), "not on the class list"),
        ("12345678=Bo Ek".to_owned(), "no work here has the code"),
        ("Bo Ek".to_owned(), "--give takes"),
    ] {
        let arguments = [&["grade"], &with_list[..], &["--give", &gift]].concat();
        course(&scratch, "work", &arguments).failed(2, &[words]);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_folder_with_an_id_settles_a_doubt_and_a_pupil_cannot_name_anothers_row() {
    let scratch = Scratch::new();
    scratch.write("class/1001/a.zip", hand_in("Dragon Slayer"));
    let classmates = zip(&[file("Cy Fox/Cy.zip", &hand_in("Cy Fox"))]);
    scratch.write("class/Bo Ek/all.zip", classmates);
    scratch.write("class/Zed Zorn/Dee.zip", hand_in("Dee Diaz"));
    scratch.write("class/Eve Ito/Eve.zip", hand_in("Eve"));
    scratch.write("class/Eve Gil/Eve.zip", hand_in("Eve"));
    let list = "name,ID\nAnna Berg,1001\nBo Ek,1002\nCy Fox,1003\nDee Diaz,1004\nEve,1005\n";
    assert_rows(
        &grade_with_list(&scratch, list),
        &[
            ("Anna Berg", FOUND),
            ("Bo Ek", "under another name"),
            ("Cy Fox", NOTHING),
            ("Dee Diaz", IN_DOUBT),
            ("Eve", IN_DOUBT),
            ("Dee Diaz", "Zed Zorn/Dee.zip may be by Dee Diaz"),
            ("Eve Gil", FOUND),
            ("Eve Ito", FOUND),
        ],
    );
}

#[test]
#[ignore = "runs the compiler"]
fn a_cell_that_stands_in_a_path_by_chance_gives_nobody_a_mark() {
    let list =
        "No,Name,Username,Test\n1,Sam Lee,slee,12\n2,Anna Berg,anna,15\n3,Anna Lund,alund,9\n";
    let paths = [
        "Pong_slee_attempt_2027-01-15_Sam-Lee.zip",
        "Pong_slee2_attempt_2027-01-16_Sam-Lee.zip",
        "anna.zip",
        "15/x.zip",
        "Eve Ek/2/x.zip",
    ];
    let wanted = [
        ("Sam Lee", &*marked(paths[0])),
        ("Anna Berg", IN_DOUBT),
        ("Anna Lund", IN_DOUBT),
        ("15", "is by nobody"),
        ("anna", "may be by Anna Berg or Anna Lund"),
        ("Eve Ek", FOUND),
        ("Pong_slee2_attempt_2027-01-16_Sam-Lee", "may be by Sam Lee"),
    ];
    assert_rows(&grade_paths(list, &paths), &wanted);
}

#[test]
#[ignore = "runs the compiler"]
fn a_name_is_found_as_each_language_writes_it() {
    let names_and_paths = [
        ("ALİ YILDIZ", "Ali Yıldız.zip"),
        ("JÖRG WEISS", "Jörg Weiß.zip"),
        ("Zoë Müller", "Mueller_Zoe_4711.zip"),
        ("Łukasz Wałęsa", "Lukasz Walesa.zip"),
        ("Ra’no Aliyeva", "Raʼno Aliyeva.zip"),
        ("أحمد علي", "احمد علي.zip"),
        ("山田 太郎", "1組5番山田太郎.zip"),
        ("김민준", "민준 김.zip"),
        ("Ada Lovelace (new)", "adalovelace.zip"),
    ];
    let list = names_and_paths.map(|(name, _)| name).join("\n");
    let ran = grade_paths(&list, &names_and_paths.map(|(_, path)| path));
    assert_rows(&ran, &names_and_paths.map(|(name, _)| (name, FOUND)));
}

#[test]
#[ignore = "runs the compiler"]
fn a_number_that_is_no_version_yields_to_the_dates_of_the_files() {
    let scratch = Scratch::new();
    let older_and_newer = [
        ("Ada Ek - Jan 15 2027 930 AM", "Ada Ek - Jan 15 2027 105 PM"),
        ("PC14/Bo Ek", "PC03/Bo Ek"),
        ("Cy Ek/28 Jan", "Cy Ek/2 Feb"),
    ];
    for (older, newer) in older_and_newer {
        for (folder, seconds) in [(older, 1_800_000_000), (newer, 1_800_020_000)] {
            let path = format!("class/{folder}/src/bin/bounce_draw.rs");
            scratch.write(&path, folder);
            let file = File::options().write(true).open(scratch.path(&path));
            file.unwrap()
                .set_modified(UNIX_EPOCH + Duration::from_secs(seconds))
                .unwrap();
        }
    }
    let ran = grade_with_list(&scratch, "Ada Ek\nBo Ek\nCy Ek\n");
    for (_, newer) in older_and_newer {
        assert!(ran.stdout.contains(&marked(newer)), "{}", ran.stdout);
    }

    let gift = format!("{}=Bo Ek", code_of(&ran, "PC14"));
    let ran = grade(&scratch, &["class", "--class", "list.csv", "--give", &gift]);
    assert!(ran.stdout.contains(&marked("PC14/Bo Ek")), "{}", ran.stdout);
}

#[test]
#[ignore = "runs the compiler"]
fn a_namesake_who_is_not_on_the_list_gets_a_row_of_their_own() {
    let list =
        "Name,ID,Class\nAnna Berg,11,9b\nTom Fox,12,9b\nLê Thúy,13,9c\nBo Ek,14,9c\nCy Ek,15,9c\n";
    let paths = [
        "9b/Tom Fox_12_assignsubmission_file/x.zip",
        "9b/Anna Berg_77_assignsubmission_file/x.zip",
        "9b/Archive.zip",
        "Lê Thủy/Le-Thuy.zip",
        "Bo Ek Olsen/Bo-Ek.zip",
        "4410-9 - Cy Ek/x.zip",
        "4411-9 - Cy Ek/x.zip",
    ];
    let ran = grade_paths(list, &paths);
    let rows: Vec<&str> = ran.stdout.lines().skip(1).collect();
    assert_eq!(rows.len(), 5 + 6, "{}", ran.stdout);
    for (row, words) in rows
        .iter()
        .zip([IN_DOUBT, &marked(paths[0]), IN_DOUBT, IN_DOUBT, IN_DOUBT])
    {
        assert!(row.contains(words), "{row}");
    }
}

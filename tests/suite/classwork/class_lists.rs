//! A class list is read by its cells, in whatever language its headings are.

use super::rows::{FOUND, assert_rows, assert_told, grade_paths};

const NOTHING: &str = "handed in nothing";

#[test]
#[ignore = "runs the compiler"]
fn headings_may_be_in_any_language_or_missing() {
    let paths = ["Bo Ek Roig/x.zip", "Cy Fox.zip"];
    let wanted = [
        ("Ada Lovelace", NOTHING),
        ("Bo Ek Roig", FOUND),
        ("Cy Fox", FOUND),
    ];
    let pupils = "Ada;Lovelace\nBo;Ek Roig\nCy;Fox\n";
    let ran = grade_paths(&format!("Ism;Familiya\n{pupils}"), &paths);
    assert_rows(&ran, &wanted);
    assert!(ran.stdout.contains(",note,Ism,Familiya,comment"), "{ran:?}");
    assert_told(&ran, "was taken for its headings");

    for list in [
        format!("Nom;Cognoms\n{pupils}").replace(';', ","),
        "Nimi\nAda Lovelace\nBo Ek Roig\nCy Fox\n".to_owned(),
        "Pupils\nLuokka 9B\n\nNro;Etunimi;Sukunimi;Ryhmä\n1;Ada;Lovelace;A\n2;Bo;Ek Roig;A\n3;Cy;Fox;B"
            .to_owned(),
        "Ada Lovelace,al@example.org\nBo Ek Roig,be@example.org\nCy Fox,cf@example.org\n".to_owned(),
        "Opiskelija,Tunnus,Koe (9)\n    Pisteet,,10\nAda Lovelace,1001,\nBo Ek Roig,1002,7\nCy Fox,1003,"
            .to_owned(),
    ] {
        assert_rows(&grade_paths(&list, &paths), &wanted);
    }

    // The first line has work, so it is no heading.
    let ran = grade_paths("Cy;Fox\nBo;Ek Roig\nAda;Lovelace\n", &paths);
    assert_rows(&ran, &[wanted[2], wanted[1], wanted[0]]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_column_that_tells_who_a_pupil_is_comes_back_whatever_its_heading() {
    let list = "OrgDefinedId,Họ đệm,Tên gọi,Pong Points Grade,End-of-Line Indicator\n\
        #70001,Nguyễn Văn,An,7,#\n\
        #70002,Nguyễn Văn,Bình,8,#\n";
    let ran = grade_paths(list, &["70001.zip", "Nguyen Van Binh/x.zip"]);
    assert!(
        ran.stdout
            .contains(",note,OrgDefinedId,Họ đệm,Tên gọi,comment"),
        "{ran:?}"
    );
    assert_rows(
        &ran,
        &[("Nguyễn Văn An", ",70001.zip/"), ("Nguyễn Văn Bình", FOUND)],
    );
}

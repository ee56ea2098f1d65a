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

    let list = "Primer apellido;Segundo apellido;Nombre\nGarcía;López;María\nLópez;García;María\nRuiz;Sanz;Pedro";
    let ran = grade_paths(list, &["María García López.zip", "Pedro Ruiz.zip"]);
    let three_parts = [
        ("García López María", FOUND),
        ("López García María", NOTHING),
        ("Ruiz Sanz Pedro", FOUND),
    ];
    assert_rows(&ran, &three_parts);

    let list =
        "Kennung,Status\nTeilnehmer 71,Zur Bewertung abgegeben\nTeilnehmer 72,Nichts abgegeben";
    let ran = grade_paths(list, &["Teilnehmer_71_assignsubmission_file/x.zip"]);
    assert_rows(
        &ran,
        &[("Teilnehmer 71", FOUND), ("Teilnehmer 72", NOTHING)],
    );

    // These cells are headings in other lists.
    let list = "Ism;Familiya;Rol\nMinh;Ho;Student\nCy;Fox;Student\n";
    assert_rows(
        &grade_paths(list, &["Cy Fox.zip"]),
        &[("Minh Ho", NOTHING), ("Cy Fox", FOUND)],
    );
    let list = "Name,1,2\nMinh Ho,5,5\nCy Fox,5,5\n";
    assert_rows(
        &grade_paths(list, &["Cy Fox.zip"]),
        &[("Minh Ho", NOTHING), ("Cy Fox", FOUND)],
    );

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

#[test]
#[ignore = "runs the compiler"]
fn a_number_is_the_same_however_it_is_written() {
    let list = "Raqam,Ism\n101.0,Ada Ek\n１０２,Bo Ek\n١٠٣,Cy Ek\n0104,Dee Ek\n105,Ｅｖｅ Ek\n1.06E+11,Fay Ek";
    let ran = grade_paths(
        list,
        &["101.zip", "102.zip", "103.zip", "104.zip", "Eve Ek.zip"],
    );
    let mut wanted = ["Ada Ek", "Bo Ek", "Cy Ek", "Dee Ek", "Ｅｖｅ Ek"]
        .map(|name| (name, FOUND))
        .to_vec();
    wanted.push(("Fay Ek", NOTHING));
    assert_rows(&ran, &wanted);
    assert_told(
        &ran,
        "Line 7 of the class list has a number that a spreadsheet has cut short",
    );
}

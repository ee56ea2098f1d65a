//! Headings that the manual names, and their like. They are in small letters, with no accents.
//!
//! They only help to show a name well, and to copy columns into the marks. Whose work it is never
//! depends on them, so a new language needs no entry.

use crate::marking::names;

pub const WHOLE_NAME: &[&str] = &[
    "name",
    "names",
    "full name",
    "student",
    "students",
    "student name",
    "pupil",
    "pupils",
    "pupil name",
    "learner",
    "learner name",
    "ho va ten",
    "ho ten",
    "이름",
    "성명",
    "الاسم",
    "nombre completo",
    "nom complet",
    "vollstandiger name",
];
pub const GIVEN_NAME: &[&str] = &[
    "first name",
    "firstname",
    "first",
    "given name",
    "forename",
    "vorname",
    "prenom",
    "nombre",
    "ten",
];
pub const FAMILY_NAME: &[&str] = &[
    "last name",
    "lastname",
    "last",
    "family name",
    "surname",
    "nachname",
    "nom",
    "nom de famille",
    "apellido",
    "apellidos",
    "apellido s",
    "ho",
];
pub const COMMENT: &[&str] = &["comment", "comments", "feedback", "feedback comments"];
/// A heading with one of these words in it names a pupil to some gradebook.
const IDENTITY: &[&str] = &[
    "id",
    "identifier",
    "email",
    "mail",
    "username",
    "login",
    "number",
    "no",
    "section",
];
/// Gradebooks put these rows among the pupils.
pub const NOT_PUPILS: &[&str] = &[
    "points possible",
    "points",
    "date",
    "student test",
    "test student",
    "total",
    "average",
];

/// Capitals, accents and punctuation make no difference.
pub fn is_among(known: &[&str], text: &str) -> bool {
    let words = names::unaccented_words(text);
    known
        .iter()
        .any(|entry| names::unaccented_words(entry) == words)
}

pub fn find(headings: &[String], known: &[&str]) -> Option<usize> {
    headings.iter().position(|heading| is_among(known, heading))
}

pub fn is_for_names(heading: &str) -> bool {
    is_among(WHOLE_NAME, heading) || is_among(GIVEN_NAME, heading) || is_among(FAMILY_NAME, heading)
}

pub fn is_for_ids(heading: &str) -> bool {
    names::unaccented_words(heading)
        .iter()
        .any(|word| IDENTITY.contains(&word.as_str()))
}

use super::english::{self, Entry};
use super::faults::{bold_parts, fault_of};
use super::update::update;
use crate::base::files;
use crate::language::core_pages::GLOSSARY;
use crate::language::{self, Translation, plural, po_file};
use crate::model::course::Course;
use arcade::internal::language::Language;
use std::path::PathBuf;
use std::sync::LazyLock;

/// These must have every entry of the core course.
const COMPLETE: [&str; 3] = ["vi", "ko", "ar"];

static ENGLISH: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let course = Course {
        root: root(),
        is_installed: false,
        added: Vec::new(),
    };
    english::all(&course).unwrap()
});

fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
}

fn whole(code: &str) -> Language {
    Translation::read(&root(), code).unwrap().whole()
}

#[test]
fn no_entry_has_lost_anything_and_the_core_is_complete() {
    assert!(ENGLISH.len() > 5000);
    for code in &language::codes(&root())[1..] {
        let file = language::file_of(&root(), code);
        let text = files::read_text(&file).unwrap();
        let updated = update(&ENGLISH, &po_file::read(&file).unwrap(), &text).unwrap();
        let mut faulty = updated
            .outdated
            .iter()
            .filter(|entry| entry.fault.is_some());
        assert_eq!(faulty.next(), None, "{code}");
        if COMPLETE.contains(&code.as_str()) {
            let advice = format!("run `./course translate`, and finish po/{code}.po");
            assert_eq!(updated.translated, ENGLISH.len(), "{advice}");
            // A game and a page get their entries by the paths that the file lists.
            let paths = |text: &str| -> Vec<String> {
                let lists = text.lines().filter_map(|line| line.strip_prefix("#: "));
                lists
                    .flat_map(str::split_whitespace)
                    .map(str::to_owned)
                    .collect()
            };
            assert!(paths(&updated.text) == paths(&text), "{advice}");
        }
    }
}

#[test]
fn a_new_term_has_its_english_beside_it() {
    let glossary = files::read_text(&root().join(GLOSSARY))
        .unwrap()
        .to_lowercase();
    let mut terms_met = 0;
    for language in COMPLETE.map(whole) {
        for entry in ENGLISH
            .iter()
            .filter(|entry| entry.paths[0].starts_with("lessons/0"))
        {
            for term in bold_parts(&entry.english) {
                if glossary.contains(&format!("\n| {term} |")) {
                    let words = language.find(&entry.english, None).unwrap();
                    assert!(words.to_lowercase().contains(term), "{term}: {words}");
                    terms_met += 1;
                }
            }
        }
    }
    assert!(terms_met > 90, "{terms_met}");
}

#[test]
fn arabic_has_a_form_for_each_kind_of_number() {
    let arabic = whole("ar");
    let english = "{count} places were found.";
    let forms = &arabic.entries[english];
    let numbers = [
        (0, 0),
        (1, 1),
        (2, 2),
        (3, 3),
        (11, 4),
        (100, 5),
        (1002, 5),
        (1010, 3),
    ];
    for (count, form) in numbers {
        assert_eq!(arabic.find(english, Some(count)), Some(&*forms[form]));
    }
    assert!(forms[1] != forms[2] && forms[3] != forms[4]);
}

#[test]
fn a_sentence_about_a_number_needs_each_form_and_its_number() {
    let entry = Entry {
        english: "{count} error.".into(),
        plural: Some("{count} errors.".into()),
        paths: Vec::new(),
    };
    let is_right = |forms: &[&str], rule| {
        let forms: Vec<String> = forms.iter().map(|form| form.to_string()).collect();
        fault_of(&entry, &forms, &plural::forms(rule).unwrap()).is_none()
    };
    let polish = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2";
    let forms = ["Jeden błąd.", "{count} błędy.", "{count} błędów."];
    assert!(is_right(&forms, polish));
    assert!(!is_right(&forms, "n != 1"));
    assert!(!is_right(&[forms[0], "Kilka błędów.", forms[2]], polish));
    assert!(!is_right(&[forms[0], forms[1], ""], polish));
}

#[test]
fn each_kind_of_loss_is_noticed() {
    let english = "Type `x += {n};` or ./course check --all, with Ctrl+P. See [it](a.md#b), $name, \
                   ball_x, <code>y</code> and a **field**.";
    let entry = Entry {
        english: english.into(),
        plural: None,
        paths: Vec::new(),
    };
    assert_eq!(
        fault_of(&entry, &[english.replace("[it]", "[nó]")], "0"),
        None
    );
    for (right, wrong) in [
        ("+=", "=+"),
        ("{n}", "{số}"),
        ("./course", "./khóa"),
        ("--all", "—all"),
        ("Ctrl+P", "Ctrl+ح"),
        ("#b", "#c"),
        ("](", "] ("),
        ("$name", "$tên"),
        ("ball_x", "bóng_x"),
        ("</code>", ""),
        ("**field**", "**필드(field)**는"),
        ("See", "{extra}"),
        ("See", "a | b"),
    ] {
        let spoilt = english.replace(right, wrong);
        assert!(fault_of(&entry, &[spoilt], "0").is_some(), "{wrong}");
    }
}

//! The terminal in other languages, and the work of a translator.

use crate::common::{Ran, Scratch, course};
use std::fs;
use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthStr;

const STARTER: &str = "work/src/bin/bounce_move.rs";

/// Does the text have letters that only this language would bring?
fn is_in(code: &str, text: &str) -> bool {
    text.chars().any(|letter| match code {
        "vi" => ('\u{1ea0}'..='\u{1ef9}').contains(&letter),
        "ko" => letter.script() == Script::Hangul,
        _ => letter.script() == Script::Arabic,
    })
}

#[track_caller]
fn assert_speaks(code: &str, text: &str) {
    assert!(is_in(code, text), "{code}: {text}");
    assert!(!text.contains(['\u{2066}', '\u{2069}']), "{text}");
    for word in [" the ", " your ", " is "] {
        assert!(!text.contains(word), "{code}: {text}");
    }
}

#[track_caller]
fn assert_fits(text: &str) {
    assert!(text.lines().all(|line| line.width() <= 80), "{text}");
}

/// What a start, a hint and a failed check leave.
fn stored_files(scratch: &Scratch) -> [String; 3] {
    let files = [
        STARTER,
        "work/progress.txt",
        "work/replays/bounce_move.replay",
    ];
    files.map(|file| scratch.read(file))
}

#[test]
fn a_learner_reads_their_language_and_stores_the_same_files() {
    let english = Scratch::new();
    for words in ["start bounce_move", "hint", "check"] {
        course(&english, words);
    }
    for code in ["vi", "ko", "ar"] {
        let scratch = Scratch::new();
        course(&scratch, &format!("language {code}")).succeeded();
        for (words, status) in [("start bounce_move", 0), ("hint", 0), ("check", 1)] {
            let ran = course(&scratch, words).failed(status, &[]);
            assert_speaks(code, &ran.stdout);
            // The lines with a path or a command are as long as those are.
            let lines = ran.stdout.lines().filter(|line| !line.contains("work"));
            lines.for_each(assert_fits);
        }
        assert_eq!(stored_files(&scratch), stored_files(&english));
        let handed_in = course(&scratch, "hand-in Ánh").succeeded();
        assert!(!(handed_in.stdout + &handed_in.stderr).contains("language.txt"));
        assert_speaks(code, &course(&scratch, "--help").stdout);
        assert_speaks(
            code,
            &course(&scratch, "chek").failed(2, &["error: "]).stderr,
        );
    }
}

#[test]
fn a_tip_and_a_games_own_error_are_translated_and_rustc_is_not() {
    let scratch = Scratch::new();
    course(&scratch, "language ko").succeeded();
    course(&scratch, "start bounce_move").succeeded();
    let starter = scratch.read(STARTER);

    scratch.write(STARTER, starter.replace("speed_y: 5.0", "speed_y: 5"));
    let printed = course(&scratch, "check").stdout;
    let (from_rustc, tip) = printed.split_once("\ntip: ").unwrap();
    assert!(from_rustc.contains("error[E0308]: mismatched types"));
    assert!(tip.contains("`5.0`"), "{tip}");
    assert_speaks("ko", tip);

    scratch.write(STARTER, starter.replace("\"smiley\"", "\"smilie\""));
    let printed = course(&scratch, "check").stdout;
    assert!(printed.contains("smilie"), "{printed}");
    assert_speaks("ko", &printed);
}

#[test]
fn a_language_is_chosen_as_people_write_it() {
    let scratch = Scratch::new();
    for (word, code) in [
        ("VI", "vi"),
        ("ko-KR", "ko"),
        ("العربية", "ar"),
        ("english", "en"),
    ] {
        course(&scratch, &format!("language {word}")).succeeded();
        assert_eq!(scratch.read("work/language.txt"), format!("{code}\n"));
    }
    course(&scratch, "language vn").failed(2, &["\"vn\"", "* en  English", "vi  Tiếng Việt"]);
    course(&scratch, "language ../po/vi").failed(2, &["no language"]);
    assert!(course(&scratch, "").stdout.contains("Next is start_speed"));
}

#[test]
#[ignore = "needs Linux"]
fn the_systems_language_is_offered_once_and_never_chosen() {
    let scratch = Scratch::new();
    let in_terminal = |locale: &str| {
        let mut script = std::process::Command::new("script");
        let command = format!("'{}' --work work", env!("CARGO_BIN_EXE_course"));
        script
            .args(["-qec", &command, "/dev/null"])
            .current_dir(&scratch.0);
        script.env("SMILEY_COURSE_ROOT", crate::common::checkout(""));
        script.env("CARGO_TARGET_DIR", scratch.path("target"));
        Ran::of(script.env("LANGUAGE", locale)).succeeded().stdout
    };
    assert!(!in_terminal("fr_FR").contains("language"));
    let first = in_terminal("ko_KR");
    assert!(
        is_in("ko", &first) && first.contains("language ko"),
        "{first}"
    );
    let second = in_terminal("ko_KR");
    assert!(
        second.contains("Next is") && !is_in("ko", &second),
        "{second}"
    );
}

/// A copy of the course, whose translations a test may change.
struct Copy(Scratch);

impl Copy {
    fn new() -> Copy {
        let scratch = Scratch::new();
        course(&scratch, "init copy").succeeded();
        Copy(scratch)
    }

    fn run(&self, words: &str) -> Ran {
        self.run_program(self.0.program("course"), words)
    }

    fn run_program(&self, mut program: std::process::Command, words: &str) -> Ran {
        program.env("SMILEY_COURSE_ROOT", self.0.path("copy"));
        Ran::of(program.args(words.split(' ')))
    }

    /// With this checkout's build of the teacher's tools, so that the copy builds nothing.
    fn translate(&self) -> Ran {
        course(&self.0, "translate en").failed(2, &["pt_BR"]);
        self.run_program(self.0.program("../teacher/course"), "translate fr")
    }

    fn change(&self, file: &str, old: &str, new: &str) {
        let path = format!("copy/{file}");
        let text = self.0.read(&path);
        assert!(text.contains(old), "no {old:?} in {file}");
        self.0.write(&path, text.replacen(old, new, 1));
    }

    fn fill(&self, english: &str, french: &str) {
        let entry = format!("msgid \"{english}\"\nmsgstr \"");
        self.change("po/fr.po", &entry, &format!("{entry}{french}"));
    }
}

#[test]
#[ignore = "builds the teacher's tools"]
fn a_new_language_grows_an_entry_at_a_time_and_loses_nothing() {
    let copy = Copy::new();
    copy.0.write("copy/po/French.po", "");
    let report = copy.translate().failed(0, &["French.po"]).stdout;
    assert!(
        report.contains("fr.po: 0 translated, 0 need work"),
        "{report}"
    );
    copy.fill("English", "Français");
    copy.fill("Draw the smiley", "Dessine le smiley");
    copy.fill("Move the smiley", "Bouge le smiley");
    copy.fill("Lesson {number}: {title}", "Leçon {numéro} : {title}");
    copy.fill("Every exercise:", "Tous les exercices :");
    copy.run("language fr").succeeded();
    let list = copy.run("list").stdout;
    assert!(list.contains("Dessine le smiley") && list.contains("Start here"));

    let exercise = "lessons/exercises/01-smiley-bounce/1-bounce_draw.txt";
    copy.change(exercise, "Draw the smiley", "Draw the smileys");
    copy.change("tools/course/commands/status.rs", "Every exercise:", "All:");
    assert!(copy.run("list").stdout.contains("Draw the smileys"));

    let report = copy.translate().failed(1, &[]).stdout;
    assert!(report.contains("2 translated, 2 need work"), "{report}");
    assert!(report.contains("It lacks {number}"), "{report}");
    let list = copy.run("list").stdout;
    for words in ["Lesson 1: ", "Draw the smileys", "Bouge le smiley"] {
        assert!(list.contains(words), "{list}");
    }
    let updated = copy.0.read("copy/po/fr.po");
    assert!(updated.contains("#, fuzzy\nmsgid \"Draw the smileys\"\nmsgstr \"Dessine le smiley\""));
    assert!(updated.contains("#~ msgstr \"Tous les exercices :\""));
    assert!(updated.contains("#. The English was: Draw the smiley\n"));
    copy.translate();
    assert!(copy.0.read("copy/po/fr.po") == updated);

    let in_latin_1: Vec<u8> = updated.chars().map(|letter| letter as u8).collect();
    let file = copy.0.write("copy/po/fr.po", &in_latin_1);
    copy.translate().failed(1, &["fr.po", "UTF-8"]);
    assert!(fs::read(file).unwrap() == in_latin_1);
}

#[test]
fn a_file_is_read_as_editors_save_it_and_a_damaged_one_names_its_line() {
    let copy = Copy::new();
    let clean = "#\nmsgid \"\"\nmsgstr \"Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n\"\n\n\
                 #, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"Vieux\"\n\n\
                 #: lessons/a.txt\nmsgid \"Draw the smiley\"\nmsgstr \"\"\n\"Dessine \"\n\"le \\\"smiley\\\"\"\n";
    copy.0.write("copy/po/fr.po", clean);
    copy.run("language fr").succeeded();
    for saved in [
        clean.to_owned(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace("\n\n", "\n").trim_end().to_owned(),
        clean.replace('\n', " \n\n  "),
        clean.replace("#: lessons/a.txt\n", ""),
    ] {
        copy.0.write("copy/po/fr.po", &saved);
        assert!(
            copy.run("list").stdout.contains("Dessine le \"smiley\""),
            "{saved}"
        );
    }
    for (right, wrong) in [
        ("\"Dessine \"", "\"Dessine "),
        ("\"Dessine \"", "\""),
        ("Dessine", "a\"b"),
        ("Dessine", "a\\x"),
    ] {
        copy.0.write("copy/po/fr.po", clean.replace(right, wrong));
        let ran = copy
            .run("list")
            .failed(0, &["warning: ", "fr.po", "line 12"]);
        assert!(ran.stdout.contains("Draw the smiley"));
    }
    fs::remove_file(copy.0.path("copy/po/fr.po")).unwrap();
    copy.run("list").failed(0, &["no language \"fr\" now"]);
}

//! A running game in the learner's language.

use super::tools::{AMBER, count};
use crate::common::desktop::Desktop;
use crate::common::{Ran, Scratch, course};
use arcade::internal::language::Language;
use arcade::internal::{BEFORE_ENGLISH_NOTICE, columns};
use std::process::Command;

/// Unicode has given it no meaning, so no font has it.
const LETTER_OF_NO_FONT: char = '\u{378}';
const WIDTH: usize = 800;

/// It keeps the words of an error, and misuses the library in frame 3.
const KEEPS_AN_ERROR: &str = r#"use arcade::{Color, Files, Frame, Game, Screen, Watch};
#[derive(Clone)]
struct Keeper { problem: String }
impl Game for Keeper {
    const TITLE: &str = "Keeper";
    fn new(_: &mut Frame) -> Self { Keeper { problem: String::new() } }
    fn load(&mut self, files: &Files) -> arcade::Result<()> {
        self.problem = files.text("no_such_level").err().unwrap().to_string();
        Ok(())
    }
    fn update(&mut self, frame: &mut Frame) {
        if frame.number() == 3 { frame.switch_flag("fly"); }
    }
    fn draw(&self, screen: &mut Screen) { screen.text(&self.problem, 0, 0, 12, Color::WHITE); }
    fn watch(&self, watch: &mut Watch) { watch.value("problem", &self.problem); }
}
fn main() { arcade::run::<Keeper>(); }
"#;

/// A language with only these entries.
fn packed(entries: &[(&str, &str)]) -> String {
    let mut language = Language::english();
    language.code = "xx".into();
    for (english, words) in entries {
        let forms = vec![words.to_string()];
        language.entries.insert(english.to_string(), forms);
    }
    language.packed()
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

fn pong(scratch: &Scratch, flags: &str) -> Command {
    let mut game = scratch.program("smiley_pong2");
    game.args(flags.split(' '));
    game
}

#[test]
fn cargo_run_finds_the_words_and_only_a_person_gets_them() {
    let scratch = Scratch::new();
    let words = packed(&[
        ("[ and ]", "[ 와 ]"),
        ("slower, faster", "느리게, 빠르게"),
        ("inspector", "검사기"),
        ("Did you mean \"{choice}\"?", "{choice} 인가요?"),
    ]);
    scratch.write("work/.game-words", &words);
    let run = |package: &str, flags: &str| {
        Ran::of(pong(&scratch, flags).env("CARGO_MANIFEST_DIR", scratch.path(package)))
    };
    for package in ["", "work"] {
        let help = run(package, "--help").succeeded().stdout;
        let column_of = |words: &str| {
            let mut lines = help.lines();
            lines.find_map(|line| line.strip_suffix(words)).map(columns)
        };
        assert_eq!(column_of("느리게, 빠르게"), Some(22), "{help}");
        assert_eq!(column_of("검사기"), Some(22), "{help}");
    }
    run("", "--seeed 1").failed(2, &["인가요?"]);
    let english = Ran::of(&mut pong(&scratch, "--lockstep --seeed 1"));
    let lockstep = run("", "--lockstep --seeed 1");
    assert!(lockstep.stdout.contains("Did you mean"));
    assert_eq!(lockstep.stdout, english.stdout);

    // `course` names the file of its own work folder, which may have chosen English.
    let mut game = pong(&scratch, "--help");
    game.env("CARGO_MANIFEST_DIR", scratch.path(""));
    let english = Ran::of(game.env("ARCADE_WORDS", "other/.game-words")).succeeded();
    assert!(english.stdout.contains("slower, faster"));
    for damaged in [b"\xff\xfe", &b""[..], b"xx\x1f\x1ehalf an entry"] {
        scratch.write("work/.game-words", damaged);
        let ran = run("", "--help").succeeded();
        assert_eq!((&ran.stdout, &*ran.stderr), (&english.stdout, ""));
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_game_plays_the_same_in_korean_and_only_its_reports_change() {
    let scratch = Scratch::new();
    scratch.write("work/src/bin/keeper.rs", KEEPS_AN_ERROR);
    let play = "play keeper --headless --seed 1 --record a.replay --trace a.csv --screenshot a.png";
    let mut stored = Vec::new();
    for code in ["en", "ko"] {
        course(&scratch, &format!("language {code}")).succeeded();
        course(&scratch, &format!("{play} --frames 2")).succeeded();
        assert!(scratch.read("a.csv").contains("no_such_level"));
        let read = |name| std::fs::read(scratch.path(name)).unwrap();
        stored.push(["a.replay", "a.csv", "a.png"].map(read));

        let report = course(&scratch, &format!("{play} --frames 3")).failed(1, &["fly"]);
        let about_flag = report.stderr.lines().find(|line| line.contains("fly"));
        let (_label, what) = about_flag.unwrap().split_once(':').unwrap();
        assert_eq!(has_hangul(what), code == "ko", "{}", report.stderr);
    }
    assert!(stored[0] == stored[1]);
}

#[test]
#[ignore = "runs the compiler"]
fn the_notice_of_a_failed_check_carries_its_english() {
    let scratch = Scratch::new();
    let notice_in = |code: &str| {
        course(&scratch, &format!("language {code}")).succeeded();
        course(&scratch, "check bounce_walls").failed(1, &[]);
        scratch.read("work/replays/bounce_walls.notice")
    };
    course(&scratch, "start bounce_walls").succeeded();
    let english = notice_in("en");
    let both = notice_in("ko");
    let (korean, second) = both.split_once(BEFORE_ENGLISH_NOTICE).unwrap();
    assert!(has_hangul(korean), "{korean}");
    assert_eq!(korean.lines().next(), english.lines().next());
    assert_eq!(second, english);
}

/// Pong, paused with its help open or its notice on show, and what it printed.
fn look_at_pong(desktop: &mut Desktop, keys: &str) -> (Vec<u8>, String) {
    let mut game = pong(&desktop.scratch, "--seed 1 --pause-at 5 --scale 1");
    game.args(["--record", "played.replay", "--trace", "played.csv"]);
    game.args(["--replay", "in.replay"]);
    game.env("ARCADE_WORDS", "words");
    game.env("ARCADE_NOTICE", "notice");
    game.stderr(std::fs::File::create(desktop.scratch.path("log")).unwrap());
    desktop.scratch.write("in.replay", "1 tune no_slider 2");
    desktop.start_with(game, "smiley_pong2");
    // The inspector is shut, since it shows how long a frame took.
    desktop.act(&format!("key Tab {keys}"));
    let picture = desktop.still_picture();
    desktop.act("key Tab");
    desktop.quit();
    (picture, desktop.scratch.read("log"))
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_with_no_font_for_the_language_is_english_and_its_terminal_is_not() {
    let mut desktop = Desktop::new(1024, 768);
    let note = "the replay tunes {name}, but the game never asked for it.";
    desktop.scratch.write("notice", "It is too far.");
    let (english, _) = look_at_pong(&mut desktop, "h");

    let mut entries = vec![("pause or resume", "tạm dừng"), (note, "không có {name}.")];
    let notice = format!("Xa quá.{BEFORE_ENGLISH_NOTICE}It is too far.");
    desktop.scratch.write("words", packed(&entries));
    desktop.scratch.write("notice", notice);
    assert!(look_at_pong(&mut desktop, "h").0 != english);

    let no_font = LETTER_OF_NO_FONT.to_string();
    entries.push(("quit", &no_font));
    desktop.scratch.write("words", packed(&entries));
    let notice = format!("Xa quá.{BEFORE_ENGLISH_NOTICE}It is too far.\nIt quotes {no_font}.");
    desktop.scratch.write("notice", notice);
    let (picture, printed) = look_at_pong(&mut desktop, "h");
    assert!(picture == english);
    assert_eq!(printed, "note: không có \"no_slider\".\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_arabic_notice_runs_from_the_right_edge_even_if_it_starts_with_code() {
    let mut desktop = Desktop::new(1024, 768);
    let words = packed(&[("English", "العربية")]);
    desktop.scratch.write("words", words);
    let mut first_line = |notice: &str| {
        desktop.scratch.write("notice", notice);
        let (picture, _) = look_at_pong(&mut desktop, "");
        // Inside the banner's amber rim.
        let rows = picture.chunks(3 * WIDTH).take(28).skip(4);
        let inside = rows.flat_map(|row| &row[3 * 4..3 * (WIDTH - 4)]);
        inside.copied().collect::<Vec<u8>>()
    };
    let code_alone = first_line("ball_y");
    let sentence = first_line("ball_y هو (400, 300)");
    let letters = |line: &[u8], left| count(line, WIDTH - 8, left, AMBER);
    assert!(letters(&sentence, 0) > letters(&code_alone, 0));
    assert_eq!(letters(&sentence, 0), letters(&sentence, WIDTH / 2));
    let right_ends = |line: &[u8]| -> Vec<Vec<u8>> {
        let rows = line.chunks(3 * (WIDTH - 8));
        rows.map(|row| row[row.len() - 3 * 45..].to_vec()).collect()
    };
    assert!(right_ends(&sentence) == right_ends(&code_alone));
}

//! Types each mistake of `lessons/tips.txt` into a game, and reads what the learner is told.
//! `TIPS=elif` tries only the entries whose names have that in them. It may list several.

use crate::common::{Ran, Scratch, checkout};

const START: &str = r#"use arcade::{Color, Frame, Key, Rect, Screen};
const WIDTH: f64 = 800.0;
const MAP: [&str; 1] = ["P.K"];
struct Smiley { x: f64 }
struct Pong {
    x: f64, speed_x: f64, lives: i32, score: i32, over: bool, name: String, best: Option<i32>,
    body: Vec<(i32, i32)>, scores: Vec<i32>, smileys: Vec<Smiley>,
}
impl Pong {
    fn serve(&mut self) { self.lives += 1; }
}
fn main() {}
"#;

fn typed_in(place: &str, code: &str) -> String {
    match place {
        "update" => format!(
            "impl Pong {{\nfn update(&mut self, frame: &mut Frame) {{\nlet head = (1, 2);\n{code}\nself.serve();\n}}\n}}\n"
        ),
        "draw" => format!("impl Pong {{\nfn draw(&self, screen: &mut Screen) {{\n{code}\n}}\n}}\n"),
        "new" => format!("impl Smiley {{\nfn new() -> Self {{\n{code}\n}}\n}}\n"),
        "game" => format!("impl Pong {{\n{code}\n}}\n"),
        _ => format!("{code}\nfn last() {{}}\n"),
    }
}

/// What `play` says about a program. It must fit the screen, with room for what `check` adds.
fn said(source: &str) -> Ran {
    let scratch = Scratch::new();
    scratch.write("work/src/bin/mine.rs", source);
    let ran = scratch.run("course", &["--work", "work", "play", "mine"]);
    let mut lines: Vec<&str> = ran.stderr.trim_end().lines().collect();
    lines.retain(|line| !line.starts_with("Building."));
    assert!(lines.len() <= 16, "{}", ran.stderr);
    for line in lines {
        let names_rusts_own_files = line.contains("/rustc/") || line.contains("rustlib");
        assert!(
            line.chars().count() <= 80 && !names_rusts_own_files,
            "{}",
            ran.stderr
        );
    }
    ran
}

/// What the learner is told after typing this into the game.
fn said_about(place: &str, code: &str) -> String {
    said(&format!("{START}{}", typed_in(place, code))).stderr
}

/// A tip as it is shown.
#[derive(Default)]
struct Tip {
    words: String,
    rust: String,
}

fn tip_in(said: &str) -> Tip {
    let (_, text) = said.split_once("\ntip: ").unwrap_or_default();
    let mut tip = Tip::default();
    for line in text.trim_end().lines() {
        if line.starts_with("         ") {
            tip.rust += &format!("{line}\n");
        } else {
            tip.words += &format!("{} ", line.trim());
        }
    }
    tip
}

/// One entry of the table.
struct Entry<'a> {
    name: &'a str,
    fields: &'a str,
}

impl Entry<'_> {
    fn values(&self, field: &str) -> Vec<&str> {
        let lines = self.fields.lines();
        lines
            .filter_map(|line| line.strip_prefix(field)?.strip_prefix(": "))
            .collect()
    }

    /// Where its examples are typed.
    fn place(&self) -> &str {
        self.values("in").first().unwrap_or(&"update")
    }

    /// Is this its tip, with every blank filled in?
    fn gave(&self, tip: &Tip) -> bool {
        let wanted = self.values("tip").join(" ");
        let mut fixed_words = wanted.split_whitespace().filter(|word| !word.contains('$'));
        !tip.words.contains('$') && fixed_words.all(|word| tip.words.contains(word))
    }
}

/// The entries that `TIPS` chooses, or all of them.
fn chosen_entries(table: &str) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for text in table.split("\n== ").skip(1) {
        let (name, fields) = text.split_once('\n').unwrap();
        let entry = Entry { name, fields };
        assert!(!entry.values("wrong").is_empty(), "{name} has no example");
        assert!(!entry.values("rust").is_empty(), "{name} shows no Rust");
        entries.push(entry);
    }
    assert!(entries.len() >= 50);

    let setting = std::env::var("TIPS").unwrap_or_default();
    let filters: Vec<&str> = setting.split_whitespace().collect();
    for filter in &filters {
        let is_used = entries.iter().any(|entry| entry.name.contains(filter));
        assert!(is_used, "TIPS has `{filter}`, which is in no entry's name");
    }
    if !filters.is_empty() {
        entries.retain(|entry| filters.iter().any(|filter| entry.name.contains(filter)));
    }
    entries
}

#[test]
#[ignore = "runs the compiler once for each example"]
fn each_mistake_gets_its_own_tip_and_the_rust_that_is_shown_compiles() {
    let table = std::fs::read_to_string(checkout("lessons/tips.txt")).unwrap();
    let mut faults = Vec::new();
    // One program, with a module for each piece of Rust that a tip has shown.
    let mut all_shown = String::from("#![allow(warnings)]\nfn main() {}\n");
    for entry in chosen_entries(&table) {
        let name = entry.name;
        for (number, wrong) in entry.values("wrong").iter().enumerate() {
            let said = said_about(entry.place(), &wrong.replace("\\n", "\n"));
            let tip = tip_in(&said);
            if !entry.gave(&tip) {
                faults.push(format!("{name}: {wrong}\n{said}"));
                continue;
            }
            let start = if entry.place() == "top" { "" } else { START };
            let shown = typed_in(entry.place(), &tip.rust.replace("...", ""));
            all_shown += &format!("mod {name}_{number} {{\n{start}{shown}}}\n");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    said(&all_shown).succeeded();
}

#[test]
#[ignore = "runs the compiler once for each example"]
fn what_only_looks_like_a_known_mistake_gets_no_tip_and_no_misleading_help() {
    let mut faults = Vec::new();
    for code in [
        "self.lives = 1 // lose a life, and go on\n self.score = 2;",
        "self.name = \"elif # and True len(x) // 2;\".to_string() +;",
        "/* if a in b: */ self.nothing();",
        "let map = \"\nnot a and b\"; self.nothing(1 2);",
        "let map = r#\"a\" and b \"\"#; self.nothing(1 2);",
        "#[nonsense]\nlet a = 1;",
        "let a = nothing(self.x);",
        "let roll = frame.random(1);",
        "self.lives = \"three\";",
        "self.over = 1;",
        "let a = self.smileys;",
        "let a: Vec<Vec<i32>> = 5;",
        "for cell in &self.body { cell.nothing(); }",
        "self.body.remove();",
        "if self.over { self.serve() } else { 1 }",
        "let unused = self.x;",
        "let x = self.x;",
        "let serve = self.serve();",
        "if self.over {\nlet a = 1;\nself.lives = a;\n}\nlet a = 2;",
        "let name = String::new();\nself.name = name;\nself.name = name;",
        "let a: u8 = self.lives;",
        "println!(\"{}\", self.smileys);",
        "self.serve(1);",
        "if self.best == Some(self.name) {}",
        "if self.over {",
        &format!("let a = ({}nothing);", "1 + ".repeat(60)),
    ] {
        let said = said_about("update", code);
        if ["tip:", ".clone()", "try_into", "let _"]
            .iter()
            .any(|text| said.contains(text))
        {
            faults.push(said);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

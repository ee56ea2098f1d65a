//! Types each mistake of `lessons/tips.txt` into a game, and reads what the learner is told.
//! `TIPS=elif` tries only the entries whose names have that in them.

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
    let lines = ran
        .stderr
        .trim_end()
        .lines()
        .filter(|line| !line.starts_with("Building."));
    let is_fit = |line: &str| {
        line.chars().count() <= 80 && !line.contains("/rustc/") && !line.contains("rustlib")
    };
    assert!(
        lines.clone().count() <= 16 && lines.clone().all(is_fit),
        "{}",
        ran.stderr
    );
    ran
}

/// The tip's words, and its Rust.
fn tip_in(said: &str) -> (String, String) {
    let tip = said.split_once("\ntip: ").unwrap_or_default().1.trim_end();
    let (rust, words): (Vec<_>, Vec<_>) =
        tip.lines().partition(|line| line.starts_with("         "));
    (
        words
            .iter()
            .map(|line| line.trim())
            .collect::<Vec<_>>()
            .join(" "),
        rust.join("\n"),
    )
}

#[test]
#[ignore = "runs the compiler once for each example"]
fn each_mistake_gets_its_own_tip_and_the_rust_that_is_shown_compiles() {
    let table = std::fs::read_to_string(checkout("lessons/tips.txt")).unwrap();
    let entries: Vec<&str> = table.split("\n== ").skip(1).collect();
    assert!(entries.len() >= 50);
    let only = std::env::var("TIPS").unwrap_or_default();
    let (mut faults, mut right) = (Vec::new(), "#![allow(warnings)]\nfn main() {}\n".to_owned());
    for (name, entry) in entries.iter().filter_map(|entry| entry.split_once('\n')) {
        let all = |field| {
            entry
                .lines()
                .filter_map(move |line| line.strip_prefix(field))
        };
        let place = all("in: ").next().unwrap_or("update");
        assert!(
            all("wrong: ").count() > 0 && all("rust: ").count() > 0,
            "{name}"
        );
        let is_wanted = only.split(' ').any(|part| name.contains(part));
        for (number, wrong) in all("wrong: ").enumerate().filter(|_| is_wanted) {
            let said =
                said(&(START.to_owned() + &typed_in(place, &wrong.replace("\\n", "\n")))).stderr;
            let (words, rust) = tip_in(&said);
            let mut fixed_words = all("tip: ")
                .flat_map(str::split_whitespace)
                .filter(|word| !word.contains('$'));
            if words.contains('$') || !fixed_words.all(|word| words.contains(word)) {
                faults.push(format!("{name}: {wrong}\n{said}"));
                continue;
            }
            let start = if place == "top" { "" } else { START };
            right += &format!(
                "mod {name}_{number} {{\n{start}{}}}\n",
                typed_in(place, &rust.replace("...", ""))
            );
        }
    }
    let ran = said(&right);
    assert!(
        faults.is_empty() && ran.status == Some(0),
        "{}\n{}",
        faults.join("\n"),
        ran.stderr
    );
}

#[test]
#[ignore = "runs the compiler once for each example"]
fn what_only_looks_like_a_known_mistake_gets_no_tip_and_no_misleading_help() {
    let mut faults = Vec::new();
    for code in [
        "self.lives = 1 // lose a life, and go on\n self.score = 2;",
        "self.name = \"elif # and True len(x) // 2;\".to_string() +;",
        "/* if a in b: */ self.nothing();",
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
        let said = said(&(START.to_owned() + &typed_in("update", code))).stderr;
        if ["tip:", ".clone()", "try_into", "let _"]
            .iter()
            .any(|text| said.contains(text))
        {
            faults.push(said);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

//! The game that the mistakes are typed into.

use crate::base::file_set::FileSet;
use crate::compile::{Built, Compiler, Diagnostic, Refusal};

const START: &str = r#"use arcade::{Color, Frame, Game, Key, Rect, Screen, Vec2, Watch};
const WIDTH: f64 = 800.0;
const MAP: [&str; 1] = ["P.K"];
#[derive(Clone)]
struct Enemy { x: f64, hp: i32 }
impl Enemy { fn walk(&mut self) { self.x += 1.0; } }
#[derive(Clone, Copy, PartialEq)]
enum State { Playing, Over }
struct Pong {
    x: f64, speed_x: f64, lives: i32, score: i32, over: bool, name: String, state: State,
    best: Option<i32>, target: Option<usize>, boss: Option<Enemy>, player: Rect, place: Vec2,
    body: Vec<(i32, i32)>, scores: Vec<i32>, heights: Vec<f64>, enemies: Vec<Enemy>,
    walls: Vec<Rect>, grid: Vec<Vec<i32>>,
}
impl Pong {
    fn serve(&mut self) { self.lives += 1; }
    fn is_safe(&self) -> bool { self.lives > 0 }
    fn spawn(&mut self, x: f64, y: f64) { self.place = Vec2::new(x, y); }
}
fn main() {}
"#;

/// Where an example is typed.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Update,
    Draw,
    /// The `new` of `Enemy`.
    New,
    /// The game's `impl`.
    Game,
    Top,
    /// The example is the whole file.
    Nothing,
    /// The example is a `main.rs`, with an `enemy.rs` beside it.
    Folder,
}

impl Place {
    pub fn named(name: &str) -> Place {
        match name {
            "update" => Place::Update,
            "draw" => Place::Draw,
            "new" => Place::New,
            "game" => Place::Game,
            "top" => Place::Top,
            "nothing" => Place::Nothing,
            "folder" => Place::Folder,
            _ => panic!("an example cannot be in `{name}`"),
        }
    }

    pub fn program(self, code: &str) -> String {
        let (before, after) = match self {
            Place::Update => (
                "impl Pong {\nfn update(&mut self, frame: &mut Frame) {\nlet head = (1, 2);\n",
                "\nself.serve();\n}\n}\n",
            ),
            Place::Draw => (
                "impl Pong {\nfn draw(&self, screen: &mut Screen) {\n",
                "\n}\n}\n",
            ),
            Place::New => ("impl Enemy {\nfn new() -> Self {\n", "\n}\n}\n"),
            Place::Game => ("impl Pong {\n", "\n}\n"),
            Place::Top => ("", "\nfn last() {}\n"),
            Place::Nothing | Place::Folder => return code.to_owned(),
        };
        format!("{START}{before}{code}{after}")
    }

    pub fn compile(self, compiler: &Compiler, source: &str) -> Built {
        let mut files = FileSet::new();
        if self == Place::Folder {
            files.insert("src/bin/mine/main.rs".into(), source.into());
            files.insert(
                "src/bin/mine/enemy.rs".into(),
                "pub struct Enemy; struct Secret;".into(),
            );
        } else {
            files.insert("src/bin/mine.rs".into(), source.into());
        }
        let no_assets = compiler.course.cache_path("no-assets");
        compiler.compile_files("mine", &files, &no_assets).unwrap()
    }

    /// The error or the warning that a learner is shown. It must fit the screen.
    pub fn first_said(self, compiler: &Compiler, source: &str) -> Option<Diagnostic> {
        let all = match self.compile(compiler, source) {
            Ok(program) => program.warnings,
            Err(Refusal::Errors(errors)) => errors,
            Err(refusal) => panic!("{refusal}"),
        };
        let first = all.into_iter().next()?;
        let shown = first.to_string();
        assert!(shown.lines().count() <= 14, "{shown}");
        for line in shown.lines() {
            let names_rusts_own_files = line.contains("/rustc/") || line.contains("rustlib");
            let fits = line.chars().count() <= 80;
            assert!(fits && !names_rusts_own_files, "{shown}");
        }
        Some(first)
    }
}

/// The same code, with a new line for each space that is not between quotation marks.
pub fn spread_out(code: &str) -> String {
    let mut is_quoted = false;
    let mut spread = String::new();
    for letter in code.chars() {
        if letter == '"' || letter == '\'' {
            is_quoted = !is_quoted;
        }
        spread.push(if letter == ' ' && !is_quoted {
            '\n'
        } else {
            letter
        });
    }
    spread
}

//! Writes texts with blanks but no `format!`, and follows each warning's tip.

use crate::common::{Scratch, course};

/// Each has one marked part, between `«` and `»`, and what the game must show once it is mended.
const CASES: [(&str, &str); 6] = [
    (
        r#"screen.text(«"Score {self.score}"», 0, 0, 20, Color::WHITE);"#,
        "Score 7",
    ),
    (
        r#"screen.text_right(«"\u{2665} {lives:02d}, {time:.1f}"», 0, 0, 20, Color::WHITE);"#,
        "♥ 03, 2.0",
    ),
    (r#"screen.set_title(«"Score: {}"»);"#, "Score: 7"),
    (
        r#"let line = «"{score + 1} of {GOAL}"»; screen.set_title(line); screen.set_title(line);"#,
        "8 of 9",
    ),
    (
        r#"screen.set_title(«"Thúy has {lives}".to_string()»);"#,
        "Thúy has 3",
    ),
    (
        r#"screen.set_title(«String::from(r"{self.score.max(8)}")»);"#,
        "8",
    ),
];

fn game(lines: &[String]) -> String {
    format!(
        "use arcade::{{Color, Frame, Game, Screen}};
const GOAL: i32 = 9;
#[derive(Clone)] struct Mine {{ score: i32, time: f64 }}
impl Game for Mine {{ const TITLE: &str = \"Mine\";
    fn new(_: &mut Frame) -> Self {{ Mine {{ score: 7, time: 2.0 }} }}
    fn update(&mut self, _: &mut Frame) {{ self.score = self.score.min(GOAL); self.time += 0.0; }}
    fn draw(&self, screen: &mut Screen) {{ let lives = 3;
{}
    }}
}}
fn main() {{ arcade::run::<Mine>(); }}",
        lines.join("\n")
    )
}

#[test]
#[ignore = "runs the compiler"]
fn the_tip_for_braces_in_a_plain_text_compiles_and_shows_the_values() {
    let scratch = Scratch::new();
    let mut lines = CASES.map(|(line, _)| line.replace(['«', '»'], ""));
    let play = |lines: &[String]| {
        scratch.write("work/src/bin/mine.rs", game(lines));
        course(
            &scratch,
            "play mine --frames 1 --headless --screenshot a.png",
        )
        .succeeded()
    };
    // Only the first warning is shown, so each run finds the next.
    for (number, (line, _)) in CASES.iter().enumerate() {
        let said = play(&lines).stderr;
        let (before, rest) = line.split_once('«').unwrap();
        let (marked, after) = rest.split_once('»').unwrap();
        let place = format!("mine.rs:{}:{}\n", number + 8, before.len() + 1);
        let strokes = format!(" {}\n", "^".repeat(marked.chars().count()));
        for wanted in ["warning: this text will show its braces", &place, &strokes] {
            assert!(said.contains(wanted), "no {wanted:?} in {said}");
        }
        let call = said.lines().find(|line| line.contains("format!(")).unwrap();
        lines[number] = format!("{before}{call}{after} println!(\"{{}}\", {call});");
    }
    let mended = play(&lines);
    assert!(!mended.stderr.contains("warning"), "{}", mended.stderr);
    let shown: Vec<&str> = mended.stdout.lines().take(CASES.len()).collect();
    assert_eq!(shown, CASES.map(|(_, shown)| shown));
}

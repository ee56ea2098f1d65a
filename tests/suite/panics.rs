//! Plays a game that panics in each common way, and then puts each tip's Rust in the faulty line's place.

use crate::common::{Ran, Scratch, course};

const USUAL_VARIABLES: &str = "let mut list: Vec<i32> = vec![1, 2, 3]; let mut total: i32 = 0;";

/// Each is the variables, the faulty line, and some words of its tip.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str)] = &[
    ("let y = -1;", "list[y as usize] = 0;", "index was -1: `as usize` turns that into 18446744073709551615."),
    ("let y = -22;", "list.remove(y as usize);", "index was -22:"),
    ("let y = -2;", "let part = &list[y as usize..];", "index was -2:"),
    ("let index = 3;", "total += list[index];", "has 3 items, with the indexes 0 to 2. It has no index 3."),
    ("let index = 0; list.clear();", "total += list[index];", "is empty, so it has no index 0."),
    ("let index = 4; list.truncate(1);", "assert!(list[index] > 0);", "only one item, at index 0. It has no index 4."),
    ("list[0] = 0; let index = 0;", "for i in 0..list.len() { if list[i] <= 0 { list.remove(i); } }", "use `retain`"),
    ("let index = 3;", "list.remove(index);", "no index 3. Test the index first."),
    ("let index = 7;", "list.swap_remove(index);", "no index 7. Test the index first."),
    ("let (index, item) = (5, 1);", "list.insert(index, item);", "no index 5. A new item"),
    ("let (a, b) = (0, 3);", "list.swap(a, b);", "no index 3. Test both"),
    ("let (start, end) = (0, 5);", "list.drain(start..end);", "the length is only 3."),
    ("let (start, end) = (4, 6);", "let part = &list[start..end];", "the length is only 3."),
    ("let (start, end) = (4, 6);", "list.split_off(start);", "the length is only 3."),
    ("let (start, end) = (2, 1);", "let part = &list[start..end];", "starts at 2, which is after its end, 1."),
    ("let mut list = VecDeque::from(list); let index = 3;", "total += list[index];", "no item at that index."),
    ("let mut list = VecDeque::from(list); let (index, item) = (5, 1);", "list.insert(index, item);", "A new item"),
    ("let mut list = VecDeque::from(list); let (a, b) = (0, 3);", "list.swap(a, b);", "Test both"),
    ("let lives = -1;", "let hearts = \"♥\".repeat(lives as usize);", "Was its length below 0?"),
    ("let prices = HashMap::from([(\"axe\", 5)]);", "total += prices[\"sword\"];", "does not have that key."),
    ("let mut name = String::from(\"Thúy\");", "let short = &name[..3];", "the letter ú takes 2"),
    ("let mut name = String::from(\"민준\");", "name.remove(name.len() - 1);", "the letter 준 takes 3"),
    ("let mut name = String::from(\"ليلى\");", "name.truncate(3);", "inside a letter"),
    ("let mut name = String::from(\"Al\");", "let short = &name[..3];", "past the end of the text."),
    ("let mut name = String::new();", "name.remove(0);", "past the end of the text."),
    ("let best: Option<i32> = None;", "total += best.unwrap();", "`Option` was `None`"),
    ("let best: Option<i32> = None;", "total += best.expect(\"no best: none yet\");", "`Option` was `None`"),
    ("let result = i32::try_from(u64::MAX);", "total += result.unwrap();", "`Result` was an `Err`"),
    ("let result = i32::try_from(u64::MAX);", "total += result.expect(\"it fits\");", "`Result` was an `Err`"),
    ("let text = \"12a\";", "total = text.parse().unwrap();", "is not a number of that type."),
    ("let text = \"\";", "let x: f64 = text.parse().expect(\"a number\");", "is not a number of that type."),
    ("let mut speeds = vec![1.0, f64::NAN];", "speeds.sort_by(|a, b| a.partial_cmp(b).unwrap());", "is NaN"),
    (
        "let mut speeds: Vec<f64> = (0..30).map(|i| if i % 3 == 0 { f64::NAN } else { f64::from(i * 37 % 101) }).collect();",
        "speeds.sort_by(|a, b| if a < b { Ordering::Less } else { Ordering::Greater });",
        "do not agree",
    ),
    ("list.clear();", "total += list[list.len() - 1];", "The length is 0"),
    ("let mut lives: u8 = 0;", "lives -= 1;", "cannot go below 0. Use `saturating_sub`"),
    ("let mut lives: u32 = 0;", "let n = list.len() - 1 + (lives - 1) as usize;", "cannot go below 0. Use `saturating_sub`"),
    ("let (mut score, points) = (250u8, 10);", "score += points;", "A `u8` ends at 255"),
    ("let (mut score, points, y) = (1u8, 1, 0); let mut hits = [255u8];", "hits[y as usize] += 1;", "A `u8` ends at 255"),
    ("let mut score = i32::MAX;", "score *= 2;", "Use a bigger type"),
    ("let (x, y, mut index) = (0, -1, 0);", "index = y as usize * WIDTH + x as usize;", "Was a number below 0?"),
    ("let mut score = i32::MIN;", "score = -score;", "the lowest of its type"),
    ("let (mut score, count) = (i32::MIN, -1);", "score /= count;", "the lowest of its type"),
    ("let (mut score, count) = (i32::MIN, -1);", "score %= count;", "`%` cannot divide the lowest"),
    ("let (mut score, level) = (0, 40i32);", "score = 1 << level;", "from 0 to 31"),
    ("let count = 0;", "let average = total / count;", "cannot be divided by 0."),
    ("let count = 0;", "total %= count;", "`%` divides"),
    ("list.clear(); let mut index = 0;", "index = (index + 1) % list.len();", "an empty list has the length 0."),
    ("let (mut x, low, high) = (1.0f64, 0.0f64, -2.5f64);", "x = x.clamp(low, high);", "it got 0 and then -2.5."),
    ("let (mut x, low, high) = (1i32, 5i32, 2i32);", "x = x.clamp(low, high);", "needs its low end first"),
    ("let (mut x, distance, time) = (1.0f64, 0.0, 0.0);", "x = x.clamp(0.0, distance / time);", "`clamp` cannot use it"),
    ("let gap = 0usize;", "for x in (0..800).step_by(gap) { total += x; }", "a step of 0"),
    ("", "todo!(\"the boss\");", "not written yet."),
];

/// These are the learner's own words, or the library's.
const WITHOUT_TIP: [&str; 7] = [
    "panic!(\"no best\");",
    "panic!(\"attempt to divide by zero\");",
    "let step = 0; assert!(step != 0);",
    "assert!(total > 0, \"no entry found for key\");",
    "assert_eq!(list.first().expect(\"an item\"), &9);",
    "unreachable!();",
    "frame.random(5, *list.first().expect(\"an item\"));",
];

/// The flag `--case` chooses the line that the first frame runs.
fn game(lines: &[String]) -> String {
    let mut arms = String::new();
    for (number, line) in lines.iter().enumerate() {
        arms += &format!("{number} => {{\n{line}\n}}\n");
    }
    format!(
        "#![allow(unused, unconditional_panic, arithmetic_overflow)]
use arcade::{{Flag, Frame, Game, Screen}};
use std::{{cmp::Ordering, collections::*}};
const WIDTH: usize = 20;
#[derive(Clone)] struct Mine;
impl Game for Mine {{
    const TITLE: &str = \"Mine\";
    const FLAGS: &[Flag] = &[Flag::number(\"case\", 0, 99, \"The line to run\")];
    fn new(_: &mut Frame) -> Self {{ Mine }}
    fn update(&mut self, frame: &mut Frame) {{
        {USUAL_VARIABLES}
        match frame.number_flag(\"case\") {{ {arms} _ => {{}} }}
    }}
    fn draw(&self, _: &mut Screen) {{}}
}}
fn main() {{
    let _ = std::fs::copy(std::env::current_exe().unwrap(), std::env::var(\"COPY\").unwrap_or_default());
    arcade::run::<Mine>();
}}"
    )
}

/// Plays the first case. The game leaves a copy of itself, so that the others need no compiler.
fn build_and_play(scratch: &Scratch, lines: &[String]) -> Ran {
    scratch.write("work/src/bin/mine.rs", game(lines));
    let mut play = scratch.program("course");
    play.args("--work work play mine --headless --frames 1".split(' '));
    Ran::of(play.env("COPY", scratch.path("mine.exe")))
}

fn play(scratch: &Scratch, case: usize) -> Ran {
    let copy = scratch.path("mine.exe");
    let flags = ["--headless", "--frames", "1", "--case", &case.to_string()];
    scratch.run(&copy.to_string_lossy(), &flags)
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "runs the compiler"]
fn each_common_panic_gets_a_tip_whose_rust_mends_it() {
    let scratch = Scratch::new();
    let mut lines = Vec::new();
    for (variables, faulty, _) in CASES {
        lines.push(format!("{variables}\n{faulty}"));
    }
    lines.extend(WITHOUT_TIP.map(str::to_owned));
    build_and_play(&scratch, &lines).failed(1, &["The index was -1"]);

    let mut mended = Vec::new();
    for (case, (variables, faulty, words)) in CASES.iter().enumerate() {
        let said = play(&scratch, case).failed(1, &["  tip:   "]).stderr;
        let (_, rest) = said.split_once("  tip:").unwrap();
        let (tip, _) = rest.split_once("Your input is saved").unwrap();
        assert!(on_one_line(tip).contains(words), "{faulty}\n{said}");
        assert!(tip.lines().all(|line| line.chars().count() <= 80), "{said}");
        assert!(!said.contains("library/"), "{said}");
        let is_rust = |line: &&str| line.starts_with(&" ".repeat(13));
        let rust: String = tip.lines().filter(is_rust).collect();
        mended.push(format!("{variables}\n{rust}"));
    }
    for (case, line) in lines.iter().enumerate().skip(CASES.len()) {
        let said = play(&scratch, case).failed(1, &["panicked"]).stderr;
        assert!(!said.contains("tip:"), "{line}\n{said}");
    }

    // One run goes through them all.
    let blocks: String = mended
        .iter()
        .map(|rust| format!("{{ {USUAL_VARIABLES} {rust} }}\n"))
        .collect();
    build_and_play(&scratch, &[blocks]).succeeded();
}

#[test]
#[ignore = "runs the compiler"]
fn check_why_shake_and_test_give_the_tip_and_no_place_in_rust_itself() {
    let scratch = Scratch::new();
    let solution = course(&scratch, "solution bounce_move").succeeded().stdout;
    let bugs = "self.ball_x += self.speed_x;
        if _frame.number() == 2 { let none: Option<f64> = None; self.ball_x = none.expect(\"a place\"); }
        if _frame.number() == 1 && _frame.held(arcade::Key::X) { self.ball_x = self.ball_x.clamp(9.0, 1.0); }";
    let tests = "
        #[test] fn plays() { arcade::Test::<Bounce>::new(1).step(2); }
        #[test] fn presses() { let mut test = arcade::Test::<Bounce>::new(1); test.press(arcade::Key::X); test.step(1); }";
    let source = solution.replace("self.ball_x += self.speed_x;", bugs) + tests;
    scratch.write("work/src/bin/bounce_move.rs", source);
    scratch.write("x.replay", "1 press x\n");

    let none = "tip: The `Option` was `None`";
    let clamp = "where: in a call of `clamp`";
    for (command, wanted) in [
        ("check bounce_move", &[none, "if let Some(points)"][..]),
        ("shake bounce_move --seed 1", &["tip: "]),
        ("why bounce_move --frame 2", &[none]),
        (
            "why bounce_move --replay x.replay --frame 1",
            &[
                "clamp(9.0, 1.0)",
                clamp,
                "got 9 and then 1",
                "last lines above",
            ],
        ),
        ("test bounce_move", &[none, clamp, "got 9 and then 1"]),
    ] {
        let ran = course(&scratch, command).failed(1, &[]);
        let said = on_one_line(&(ran.stdout + &ran.stderr));
        for words in wanted {
            assert!(said.contains(words), "{command}: no {words:?} in {said}");
        }
        assert!(!said.contains("library/"), "{command}: {said}");
    }
}

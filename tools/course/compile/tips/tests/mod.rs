//! Types each mistake of `lessons/tips.txt` into a game, reads what the learner is told, and does it.
//! `TIPS=elif` tries only the entries whose names have that in them. It may list several.

mod game;
mod table;

use crate::compile::diagnostic::Tip;
use crate::compile::{Compiler, Refusal};
use crate::model::course::Course;
use game::Place;
use std::thread;
use table::{Example, chosen_examples};

/// Does the work on each example, on several threads, and fails with all the faults.
fn on_each<T: Send>(
    examples: &[&Example],
    work: impl Fn(&Example) -> Result<T, String> + Sync,
) -> Vec<T> {
    let results: Vec<Result<T, String>> = thread::scope(|scope| {
        let mut workers = Vec::new();
        for share in examples.chunks(examples.len().div_ceil(8)) {
            let results = share.iter().map(|example| work(example));
            workers.push(scope.spawn(|| results.collect::<Vec<_>>()));
        }
        let workers = workers.into_iter();
        workers.flat_map(|worker| worker.join().unwrap()).collect()
    });
    let mut faults = String::new();
    for (example, result) in examples.iter().zip(&results) {
        if let Err(fault) = result {
            faults += &format!("\n== {}: {fault}", example.name);
        }
    }
    assert!(faults.is_empty(), "{faults}");
    results.into_iter().flatten().collect()
}

/// The tip that this source gets, if it is that of the example's entry.
fn own_tip(compiler: &Compiler, example: &Example, source: &str) -> Result<Tip, String> {
    let said = example.place.first_said(compiler, source);
    let said = said.ok_or("the compiler says nothing about it")?;
    let tip = said.tip.clone().filter(|tip| example.gave(tip));
    tip.ok_or(format!("it gets no tip, or another one\n{said}"))
}

/// The program after a learner has followed the tip.
fn followed(example: &Example, source: &str, tip: &Tip) -> Result<String, String> {
    if !tip.fixed.is_empty() {
        let mut lines: Vec<&str> = source.lines().collect();
        for fixed in &tip.fixed {
            lines[fixed.number - 1] = &fixed.text;
        }
        return Ok(lines.join("\n"));
    }
    let shown = tip.rust.join("\n");
    match &example.right {
        Some(right) if has_in_order(right, &shown) => Ok(example.place.program(right)),
        Some(_) => Err(format!(
            "its `right` line does not have this in it:\n{shown}"
        )),
        None if shown.is_empty() => Err("it needs a `right` line".to_owned()),
        None => Ok(example.place.program(&shown.replace("...", ""))),
    }
}

/// Does the code have each line of a tip's Rust in it? `...` stands for anything.
fn has_in_order(code: &str, shown: &str) -> bool {
    let without_spaces = |text: &str| text.replace(char::is_whitespace, "");
    let code = without_spaces(code);
    let mut rest = code.as_str();
    for piece in shown.lines().flat_map(|line| line.split("...")) {
        match rest.split_once(&without_spaces(piece)) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    true
}

#[test]
#[ignore = "runs the compiler for each example"]
fn each_mistake_gets_its_own_tip_and_compiles_once_the_tip_is_followed() {
    let course = Course::find().unwrap();
    let compiler = Compiler::new(&course).unwrap();
    let examples = chosen_examples(&course);
    let programs = on_each(&examples.iter().collect::<Vec<_>>(), |example| {
        let source = example.place.program(&example.wrong);
        followed(example, &source, &own_tip(&compiler, example, &source)?)
    });

    // All but the folders are compiled as one program, with a module for each.
    let mut modules = String::from("#![allow(warnings)]\nfn main() {}\n");
    let mut to_compile = Vec::new();
    for (number, (example, program)) in examples.iter().zip(programs).enumerate() {
        if example.place == Place::Folder {
            to_compile.push((Place::Folder, program));
        } else {
            modules += &format!("mod {}_{number} {{\n{program}\n}}\n", example.name);
        }
    }
    to_compile.push((Place::Nothing, modules));
    for (place, program) in to_compile {
        match place.compile(&compiler.without_tips(), &program) {
            Ok(_) => {}
            Err(Refusal::Errors(errors)) => {
                let shown: Vec<String> = errors.iter().map(ToString::to_string).collect();
                panic!("{}", shown.join("\n"));
            }
            Err(refusal) => panic!("{refusal}"),
        }
    }
}

/// Each `step`th example is typed all on one line, and then with a line for each word.
fn assert_layout_does_not_matter(step: usize) {
    let course = Course::find().unwrap();
    let compiler = Compiler::new(&course).unwrap();
    let examples = chosen_examples(&course);
    let free = examples.iter().filter(|example| !example.needs_its_lines);
    on_each(&free.step_by(step).collect::<Vec<_>>(), |example| {
        let on_one_line = example.place.program(&example.wrong).replace('\n', " ");
        own_tip(&compiler, example, &on_one_line)?;
        let spread = example.place.program(&game::spread_out(&example.wrong));
        own_tip(&compiler, example, &spread)
    });
}

#[test]
#[ignore = "runs the compiler for each example"]
fn a_tip_does_not_depend_on_the_layout() {
    assert_layout_does_not_matter(17);
}

#[test]
#[ignore = "runs the compiler for each example"]
fn many_more_tips_do_not_depend_on_the_layout() {
    assert_layout_does_not_matter(1);
}

#[test]
#[ignore = "runs the compiler for each example"]
fn what_only_looks_like_a_known_mistake_gets_no_tip_and_no_misleading_help() {
    let course = Course::find().unwrap();
    let compiler = Compiler::new(&course).unwrap();
    let mut faults = Vec::new();
    for code in [
        "self.name = \"elif # and True len(x) // 2;\".to_string() +;",
        "/* if a in b: */ self.name.nothing();",
        "let map = r#\"a\" and b \"\"#; self.name.nothing();",
        "#[nonsense]\nlet a = 1;",
        "let a = nothing(self.x);",
        "let a: Vec<Vec<i32>> = 5;",
        "for cell in &self.body { cell.nothing(); }",
        "self.body.remove();",
        "if self.over { self.serve() } else { 1 }",
        "let unused = self.x;",
        "let x = self.x;",
        "let serve = self.serve();",
        "if self.over {\nlet a = 1;\nself.lives = a;\n}\nlet a = 2;",
        "if self.best == Some(self.player) {}",
        &format!("let a = ({}nothing());", "1 + ".repeat(60)),
    ] {
        let said = Place::Update.first_said(&compiler, &Place::Update.program(code));
        let said = said.map(|said| said.to_string()).unwrap_or_default();
        let bad_words = ["tip:", ".clone()", "try_into", "let _"];
        if bad_words.iter().any(|text| said.contains(text)) {
            faults.push(said);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

//! Free-standing Rust compiles, and quoted errors are the compiler's own.

use super::page::{Block, Findings, lessons, require, source};
use crate::common::examples::library;
use crate::common::{Ran, Scratch, checkout};
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

/// The names and texts of a program that has `text` in place of the source file `original`. If that is
/// a module of a game that is a folder, it is the whole game.
fn files_with(text: &str, original: Option<&str>) -> BTreeMap<String, String> {
    let name_of = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut files = BTreeMap::new();
    let module = original.map(checkout);
    if let Some(module) = module.filter(|path| path.with_file_name("main.rs").exists()) {
        let entries = module.parent().unwrap().read_dir().unwrap().flatten();
        for path in entries
            .map(|entry| entry.path())
            .filter(|path| path.is_file())
        {
            files.insert(name_of(&path), std::fs::read_to_string(&path).unwrap());
        }
        files.insert(name_of(&module), text.to_owned());
    } else {
        files.insert("main.rs".to_owned(), text.to_owned());
    }
    // `include_bytes!` names its files from `src/bin`.
    let assets = format!("\"{}/", checkout("assets").display()).replace('\\', "/");
    for text in files.values_mut() {
        *text = text.replace("\"../../../assets/", &assets);
        *text = text.replace("\"../../assets/", &assets);
    }
    files
}

fn compile(text: &str, original: Option<&str>) -> Ran {
    let scratch = Scratch::new();
    for (name, text) in files_with(text, original) {
        scratch.write(&name, text);
    }
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--emit=metadata", "-Awarnings"]);
    rustc
        .arg("--out-dir")
        .arg(&scratch.0)
        .arg(scratch.path("main.rs"));
    for name in ["arcade", "sdl2"] {
        rustc.arg(format!("--extern={name}={}", library(name).display()));
    }
    let dependencies = library("sdl2").with_file_name("");
    rustc.arg(format!("-Ldependency={}", dependencies.display()));
    Ran::of(rustc.current_dir(checkout("")))
}

fn compile_snippet(block: &Block) -> Result<Ran, String> {
    let snippet = block.lines.join("\n");
    if let Some(mark) = block.marked("inside") {
        let (path, function) = mark.split_once(' ').unwrap_or((mark, "update"));
        let mut text = source(path)?.replace("_frame: ", "frame: ");
        let start = text.find(&format!("fn {function}("));
        let start = start.ok_or(format!("{path} has no fn {function}"))?;
        let body = start + text[start..].find('\n').unwrap();
        text.insert_str(body, &format!("\n{{\n{snippet}\n}};"));
        Ok(compile(&(text + "\nuse arcade::*;"), Some(path)))
    } else if snippet.contains("fn main(") {
        Ok(compile(&snippet, None))
    } else {
        let program = format!(
            "use arcade::*;\nfn main() {{}}\n\
             fn snippet(frame: &mut Frame, screen: &mut Screen, watch: &mut Watch) {{\n{snippet}\n}}"
        );
        Ok(compile(&program, None))
    }
}

#[test]
#[ignore = "runs the compiler once for each snippet"]
fn snippets_compile() {
    let mut findings = Findings::default();
    for block in lessons().iter().flat_map(|page| &page.blocks) {
        if block.language.starts_with("rust") && block.marked("from").is_none() {
            let verdict = compile_snippet(block)
                .and_then(|ran| require(ran.status == Some(0), || ran.stderr));
            findings.note(&block.place, verdict);
        }
    }
    findings.assert_none();
}

/// What stays the same between Rust releases: an error's code, and the names in its headline.
fn gist(headline: &str) -> (Option<&str>, Vec<&str>) {
    let names = headline.split('`').skip(1).step_by(2);
    (headline.split(':').next(), names.collect())
}

fn lines_with_sign(mark: &str, sign: char) -> String {
    let lines: Vec<&str> = mark
        .lines()
        .filter_map(|line| line.strip_prefix(sign))
        .collect();
    lines.join("\n")
}

/// What `play` says about a stage in which `text` has the place of the file `original`.
fn played(text: &str, original: &str) -> String {
    let scratch = Scratch::new();
    for (name, text) in files_with(text, Some(original)) {
        scratch.write(&format!("work/src/bin/mine/{name}"), text);
    }
    scratch
        .run("course", &["--work", "work", "play", "mine"])
        .stderr
}

/// Its words and its Rust, without the numbers of lines, which change with the stage.
fn tip_in(error: &str) -> Vec<&str> {
    let (_, tip) = error.split_once("\ntip: ").unwrap_or_default();
    let lines = tip
        .lines()
        .map(|line| line.split_once(" | ").map_or(line, |(_, code)| code));
    lines.flat_map(str::split_whitespace).collect()
}

/// The mark's first line names a file. Its `-` lines are replaced there by its `+` lines.
fn check_mistake(mark: &str, quoted: &[String]) -> Result<(), String> {
    let path = mark.lines().next().unwrap_or_default();
    let text = source(path)?;
    let right = lines_with_sign(mark, '-');
    let wrong = lines_with_sign(mark, '+');
    require(text.contains(&right), || format!("no `{right}` to edit"))?;
    let said = played(&text.replacen(&right, &wrong, 1), path);
    let headline = quoted.first().filter(|line| line.starts_with("error"));
    let headline = headline.ok_or("the block must start with the error's first line")?;
    let error = said.split_once("\n\n").map_or("", |(_, error)| error);
    let first_line = error.lines().next().unwrap_or_default();
    let is_real = gist(first_line) == gist(headline) && tip_in(&quoted.join("\n")) == tip_in(error);
    require(is_real, || format!("the course says:\n{said}"))
}

#[test]
#[ignore = "runs the compiler once for each quoted error"]
fn quoted_errors_are_real() {
    let mut findings = Findings::default();
    for block in lessons().iter().flat_map(|page| &page.blocks) {
        if let Some(mark) = block.marked("mistake") {
            findings.note(&block.place, check_mistake(mark, &block.lines));
        }
    }
    findings.assert_none();
}

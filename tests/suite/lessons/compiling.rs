//! Free-standing Rust compiles, and quoted errors are the compiler's own.

use super::page::{Block, Findings, lessons, require, source};
use crate::common::examples::library;
use crate::common::{Ran, Scratch, checkout};
use std::ffi::OsStr;
use std::process::Command;

/// Compiles `text` in place of the source file `original`. If that is a module of a game that is a
/// folder, the whole game is compiled.
fn compile(text: &str, original: Option<&str>) -> Ran {
    let scratch = Scratch::new();
    // `include_bytes!` names its files from `src/bin`.
    let assets = format!("\"{}/", checkout("assets").display()).replace('\\', "/");
    let write = |name: &OsStr, text: &str| {
        let text = text.replace("\"../../../assets/", &assets);
        let text = text.replace("\"../../assets/", &assets);
        scratch.write(&name.to_string_lossy(), text)
    };
    let module = original.map(checkout);
    if let Some(module) = module.filter(|path| path.with_file_name("main.rs").exists()) {
        let files = module.parent().unwrap().read_dir().unwrap().flatten();
        for file in files.filter(|file| file.path().is_file()) {
            write(
                &file.file_name(),
                &std::fs::read_to_string(file.path()).unwrap(),
            );
        }
        write(module.file_name().unwrap(), text);
    } else {
        write("main.rs".as_ref(), text);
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

/// The mark's first line names a file. Its `-` lines are replaced there by its `+` lines.
fn check_mistake(mark: &str, quoted: &[String]) -> Result<(), String> {
    let path = mark.lines().next().unwrap_or_default();
    let text = source(path)?;
    let right = lines_with_sign(mark, '-');
    let wrong = lines_with_sign(mark, '+');
    require(text.contains(&right), || format!("no `{right}` to edit"))?;
    let said = compile(&text.replacen(&right, &wrong, 1), Some(path)).stderr;
    let headline = quoted.first().filter(|line| line.starts_with("error"));
    let headline = headline.ok_or("the block must start with the error's first line")?;
    require(
        said.lines().any(|line| gist(line) == gist(headline)),
        || format!("rustc says:\n{said}"),
    )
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

//! The sources that exercises and new games start from. An edit sees a stage as one text, even if
//! the stage is a folder.

use super::header::without_header;
use crate::base::files;
use crate::model::course::Course;
use anyhow::Result;
use std::path::Path;

const INDENT: &str = "    ";

/// A program's text, as the files of a folder.
pub struct Split<'a> {
    pub main: String,
    pub modules: Vec<Module<'a>>,
}

pub struct Module<'a> {
    pub name: &'a str,
    pub source: String,
}

/// A game that does almost nothing.
pub fn blank(course: &Course) -> Result<String> {
    files::read_text(&course.root.join("lessons/exercises/blank.rs"))
}

/// A program as one file: each `mod room;` becomes `mod room { ... }`, after the rest.
pub fn single_file(main: &Path) -> Result<String> {
    with_modules_inside(main, main.parent().unwrap_or(main))
}

/// `folder` is where the modules of this file are.
fn with_modules_inside(file: &Path, folder: &Path) -> Result<String> {
    let mut text = String::new();
    let mut modules = String::new();
    for line in files::read_text(file)?.lines() {
        // Taking out the `mod` lines would leave two blank ones together.
        let is_second_blank_line = line.is_empty() && text.ends_with("\n\n");
        if let Some(name) = declared_module(line) {
            let declaration = line.trim_end_matches(';');
            let body = module_source(folder, name)?;
            let body = change_code_lines(&body, indented);
            modules += &format!("\n{declaration} {{\n{body}}}\n");
        } else if !is_second_blank_line {
            text += line;
            text.push('\n');
        }
    }
    Ok(text + &modules)
}

/// `room`, for `mod room;` and for `pub mod room;`.
fn declared_module(line: &str) -> Option<&str> {
    let line = line.strip_prefix("pub ").unwrap_or(line);
    line.strip_prefix("mod ")?.strip_suffix(';')
}

fn module_source(folder: &Path, name: &str) -> Result<String> {
    let own_folder = folder.join(name);
    let mut file = folder.join(format!("{name}.rs"));
    if !file.exists() {
        file = own_folder.join("mod.rs");
    }
    with_modules_inside(&file, &own_folder)
}

/// The opposite of [`single_file`].
pub fn split(source: &str) -> Split<'_> {
    let mut rest = source;
    let mut modules = Vec::new();
    while let Some((before, module)) = split_off_last_module(rest) {
        rest = before;
        modules.insert(0, module);
    }
    let code = without_header(rest);
    let mut main = rest[..rest.len() - code.len()].to_owned();
    for module in &modules {
        main += &format!("mod {};\n", module.name);
    }
    if !modules.is_empty() {
        main.push('\n');
    }
    main += code;
    Split { main, modules }
}

/// If the source ends with a module, this gives what comes before it, and the module. One with an
/// attribute above it, such as `mod tests`, belongs in the main file.
fn split_off_last_module(source: &str) -> Option<(&str, Module<'_>)> {
    let (before, module) = source.strip_suffix("}\n")?.rsplit_once("\n\nmod ")?;
    let (name, body) = module.split_once(" {\n")?;
    let has_code_after_it = body.contains("\n}\n");
    if has_code_after_it {
        return None;
    }
    let module = Module {
        name,
        source: change_code_lines(body, unindented),
    };
    // The line before it keeps its line break.
    Some((&source[..before.len() + 1], module))
}

fn indented(line: &str) -> String {
    format!("{INDENT}{line}")
}

fn unindented(line: &str) -> String {
    line.strip_prefix(INDENT).unwrap_or(line).to_owned()
}

/// Leaves alone the lines inside a string, such as a map, whose spaces are part of the game.
fn change_code_lines(source: &str, change: fn(&str) -> String) -> String {
    let mut text = String::new();
    let mut is_in_string = false;
    for line in source.lines() {
        if line.is_empty() || is_in_string {
            text += line;
        } else {
            text += &change(line);
        }
        text.push('\n');
        let is_comment = !is_in_string && line.trim_start().starts_with("//");
        if !is_comment && opens_or_closes_string(line) {
            is_in_string = !is_in_string;
        }
    }
    text
}

/// Has it an odd number of quotation marks, apart from `\"` and `'"'`?
fn opens_or_closes_string(line: &str) -> bool {
    let plain = line
        .replace(r"\\", "")
        .replace("\\\"", "")
        .replace("'\"'", "");
    plain.matches('"').count() % 2 == 1
}

//! The sources that exercises and new games start from.

use crate::course::Course;
use crate::files;
use anyhow::Result;
use std::path::Path;

/// A game that does almost nothing.
pub fn blank(course: &Course) -> Result<String> {
    files::read_text(&course.root.join("lessons/exercises/blank.rs"))
}

/// A program as one file: each `mod room;` becomes `mod room { ... }`, after the rest.
pub fn single_file(main: &Path) -> Result<String> {
    inline(main, main.parent().unwrap_or(main))
}

fn inline(file: &Path, folder: &Path) -> Result<String> {
    let (mut text, mut modules) = (String::new(), String::new());
    for line in files::read_text(file)?.lines() {
        let declared = line
            .strip_prefix("pub ")
            .unwrap_or(line)
            .strip_prefix("mod ");
        let Some(name) = declared.and_then(|rest| rest.strip_suffix(';')) else {
            // Taking out the `mod` lines would leave two blank ones together.
            if !(line.is_empty() && text.ends_with("\n\n")) {
                text += &format!("{line}\n");
            }
            continue;
        };
        let (beside, inside) = (folder.join(format!("{name}.rs")), folder.join(name));
        let file = if beside.exists() {
            beside
        } else {
            inside.join("mod.rs")
        };
        modules += &format!("\n{} {{\n", line.trim_end_matches(';'));
        modules += &indented(&inline(&file, &inside)?);
        modules += "}\n";
    }
    Ok(text + &modules)
}

/// Leaves alone the lines inside a string, such as a map, whose spaces are part of the game.
fn indented(source: &str) -> String {
    let (mut text, mut is_in_string) = (String::new(), false);
    for line in source.lines() {
        let margin = if line.is_empty() || is_in_string {
            ""
        } else {
            "    "
        };
        text += &format!("{margin}{line}\n");
        if is_in_string || !line.trim_start().starts_with("//") {
            let plain = line
                .replace(r"\\", "")
                .replace("\\\"", "")
                .replace("'\"'", "");
            is_in_string ^= plain.matches('"').count() % 2 == 1;
        }
    }
    text
}

//! The sources that exercises and new games start from.

use crate::base::files;
use crate::model::course::Course;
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
        modules += &with_margins(&inline(&file, &inside)?, |line| format!("    {line}"));
        modules += "}\n";
    }
    Ok(text + &modules)
}

/// The opposite of [`single_file`]: the main file, and then each module's name and file.
pub fn split(source: &str) -> (String, Vec<(&str, String)>) {
    let (mut rest, mut declared, mut modules) = (source, String::new(), Vec::new());
    // They are all at the end. One with an attribute above it, such as `mod tests`, is the game's own.
    while let Some((before, module)) = rest
        .strip_suffix("}\n")
        .and_then(|it| it.rsplit_once("\n\nmod "))
        && let Some((name, body)) = module.split_once(" {\n")
        && !body.contains("\n}\n")
    {
        let outdent = |line: &str| line.strip_prefix("    ").unwrap_or(line).to_owned();
        modules.push((name, with_margins(body, outdent)));
        declared.insert_str(0, &format!("mod {name};\n"));
        rest = &rest[..=before.len()];
    }
    let (header, code) = rest.split_at(rest.len() - without_header(rest).len());
    let gap = if modules.is_empty() { "" } else { "\n" };
    (format!("{header}{declared}{gap}{code}"), modules)
}

/// The source without the `//!` comment at its top.
pub fn without_header(mut source: &str) -> &str {
    while source.starts_with("//!") {
        source = source.split_once('\n').unwrap_or_default().1;
    }
    source.trim_start_matches('\n')
}

/// Leaves alone the lines inside a string, such as a map, whose spaces are part of the game.
fn with_margins(source: &str, moved: fn(&str) -> String) -> String {
    let (mut text, mut is_in_string) = (String::new(), false);
    for line in source.lines() {
        match line.is_empty() || is_in_string {
            true => text += line,
            false => text += &moved(line),
        }
        text.push('\n');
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

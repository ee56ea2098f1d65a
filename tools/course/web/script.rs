//! Joins modules of `web/` into one plain script, since a page on a disk may not import any.
//!
//! The modules keep to a style that makes this simple: each import is one line, with no renaming,
//! and no two declare the same name. A browser refuses the script if they do.

use crate::base::files;
use crate::model::course::Course;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// The module at `entry`, after all that it imports, with no comments.
pub fn bundle(course: &Course, entry: &str) -> Result<String> {
    let mut script = String::new();
    add(
        &course.root.join("web").join(entry),
        &mut Vec::new(),
        &mut script,
    )?;
    Ok(format!("\"use strict\";\n{{\n{script}}}\n"))
}

fn add(module: &Path, added: &mut Vec<PathBuf>, script: &mut String) -> Result<()> {
    let text = files::read_text(module)?;
    let module = module.canonicalize()?;
    if added.contains(&module) {
        return Ok(());
    }
    added.push(module.clone());
    for line in text.lines().map(str::trim) {
        let is_comment = line.starts_with("//")
            || line.starts_with('*')
            || (line.starts_with("/**") && (line.ends_with("*/") || !line.contains("*/")));
        if let Some(import) = line.strip_prefix("import ") {
            let path = import.split('"').nth(1).unwrap_or_default();
            add(&module.with_file_name(path), added, script)?;
        } else if !is_comment && !line.is_empty() {
            *script += line.strip_prefix("export ").unwrap_or(line);
            script.push('\n');
        }
    }
    Ok(())
}

//! Works out where a path leads by its text alone, so that the answer holds on every system.
//!
//! A path here is from the work folder, has `/` between its names, and has no `.` or `..`.

use super::problem::Problem;
use crate::base::files;
use crate::compile::confinement::files_read::OWN_FOLDERS;
use crate::syntax::lexer::{Kind, Token};
use std::path::Path;

/// No system opens a longer path.
const LONGEST: usize = 4096;

/// What a string holds, if it is no string of bytes. Escapes stay, and are refused in a path.
pub fn text_of<'a>(token: &Token<'a>) -> Option<&'a str> {
    if token.kind != Kind::Text {
        return None;
    }
    let quoted = token.text.trim_start_matches('r').trim_matches('#');
    quoted.strip_prefix('"')?.strip_suffix('"')
}

/// Where `written` leads from `folder`. It may go up, but only at its start.
pub fn resolve(folder: &str, written: &str) -> Result<String, Problem> {
    if written.starts_with(['/', '\\']) || written.get(1..2) == Some(":") {
        return Err(Problem::Outside);
    }
    if written.len() > LONGEST || written.contains("//") {
        return Err(Problem::OddPath);
    }
    let mut names: Vec<&str> = folder.split_terminator('/').collect();
    let mut has_gone_down = false;
    for name in written.split_terminator('/').filter(|&name| name != ".") {
        if name == ".." && !has_gone_down {
            names.pop().ok_or(Problem::Outside)?;
        } else {
            check_name(name)?;
            names.push(name);
            has_gone_down = true;
        }
    }
    if !names.first().is_some_and(|top| OWN_FOLDERS.contains(top)) {
        return Err(Problem::Outside);
    }
    Ok(names.join("/"))
}

/// Windows drops a dot or a space at the end of a name, and takes `\` for `/`.
pub fn check_name(name: &str) -> Result<(), Problem> {
    if files::is_windows_device(name) {
        return Err(Problem::Device);
    }
    let has_odd_sign = name.contains(|sign: char| sign == '\\' || sign.is_control());
    let has_odd_dots = name.starts_with("..") || name.ends_with(['.', ' ']);
    if has_odd_sign || has_odd_dots || !files::suits_windows(name) {
        return Err(Problem::OddPath);
    }
    Ok(())
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn with_slashes(path: &Path) -> String {
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    names.join("/")
}

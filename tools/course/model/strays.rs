//! A learner's own pictures and sounds that lie in the course's `assets`, and not in `work/assets`.

use super::course::Course;
use crate::base::bundle::{self, Bundle};
use crate::base::files;
use anyhow::Result;

/// Where the course has the pictures and sounds that every game can use by name.
const BUILT_IN_FOLDERS: [&str; 2] = ["assets/pictures/", "assets/sounds/"];

/// Those that the sources among `work` name, by the paths that they would have in the work folder.
pub fn used_by(course: &Course, work: &Bundle) -> Result<Bundle> {
    let code = code_in_small_letters(work);
    let list = files::read_text(&course.root.join("assets/README.md")).unwrap_or_default();
    let mut used = Bundle::new();
    for (name, path) in bundle::walk(&course.root, "assets") {
        let stem = files::stem(&path).to_lowercase();
        if belongs_to_course(&name, &stem, &list) || !is_named_in(&code, &stem) {
            continue;
        }
        let name_in_work = match below_built_in_folder(&name) {
            Some(rest) => format!("assets/{rest}"),
            None => name,
        };
        if !work.contains_key(&name_in_work) {
            used.insert(name_in_work, files::read(&path)?);
        }
    }
    Ok(used)
}

fn code_in_small_letters(work: &Bundle) -> String {
    let mut code = String::new();
    for (name, bytes) in work {
        if name.ends_with(".rs") {
            code += &String::from_utf8_lossy(bytes).to_lowercase();
        }
    }
    code
}

/// `list` has the name of each built-in picture and sound, between backticks.
fn belongs_to_course(name: &str, stem: &str, list: &str) -> bool {
    match below_built_in_folder(name) {
        Some(_) => list.contains(&format!("`{stem}`")),
        None => name.starts_with("assets/rooms/"),
    }
}

fn below_built_in_folder(name: &str) -> Option<&str> {
    BUILT_IN_FOLDERS
        .iter()
        .find_map(|folder| name.strip_prefix(folder))
}

/// A game may write `"cat"`, `"cat.png"`, `"pets/cat"` or `"pets/cat.png"`.
fn is_named_in(code: &str, stem: &str) -> bool {
    let ways = [
        format!("\"{stem}\""),
        format!("\"{stem}."),
        format!("/{stem}\""),
        format!("/{stem}."),
    ];
    ways.iter().any(|way| code.contains(way))
}

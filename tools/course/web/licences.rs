//! The licences of all that is in a page.

use crate::base::bundle;
use crate::base::files;
use crate::model::course::Course;
use anyhow::Result;
use std::path::PathBuf;

const INTRODUCTION: &str = "The game belongs to its maker. It is built on Smiley Arcade, with its \
    pictures and sounds, and on Rust's standard library (copyright The Rust Project Contributors). \
    Both have the MIT licence, which comes first here. After it come the licences of the DejaVu \
    font (from Bitstream Vera) and of the other packages: MIT, Apache 2.0 and the like.";

pub fn ours(course: &Course) -> Result<String> {
    let licence = files::read_text(&course.root.join("LICENSE-MIT"))?;
    Ok(format!("{INTRODUCTION}\n\n{}", unwrapped(&licence)))
}

/// `crates` are the folders of packages. Texts that are the same stand once.
pub fn of_crates(crates: &[PathBuf]) -> Result<String> {
    let mut all: Vec<(Vec<String>, String)> = Vec::new();
    for folder in crates {
        let package = folder.file_name().unwrap_or_default().to_string_lossy();
        let texts = bundle::licences_in(folder, 2)?;
        let offers_mit = texts.keys().any(|name| name.contains("MIT"));
        for (name, bytes) in texts {
            // Where a package gives the choice, the page takes the short one.
            if offers_mit && name.contains("APACHE") {
                continue;
            }
            let text = unwrapped(&String::from_utf8_lossy(&bytes));
            match all.iter_mut().find(|(_, known)| *known == text) {
                Some((packages, _)) => packages.push(package.to_string()),
                None => all.push((vec![package.to_string()], text)),
            }
        }
    }
    let section = |(packages, text): &(Vec<String>, String)| {
        format!("\n\n== {} ==\n\n{text}", packages.join(", "))
    };
    Ok(all.iter().map(section).collect())
}

/// With each paragraph on one line, so that it fits any screen.
fn unwrapped(text: &str) -> String {
    let text = text.replace('\r', "");
    let line = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    text.trim()
        .split("\n\n")
        .map(line)
        .collect::<Vec<_>>()
        .join("\n\n")
}

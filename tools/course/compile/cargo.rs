//! Runs Cargo, and reads its JSON.

use super::browser::Toolchain;
use super::diagnostic::Diagnostic;
use crate::model::course::Course;
use anyhow::{Context, Result};
use jzon::JsonValue;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Report {
    pub succeeded: bool,
    messages: Vec<JsonValue>,
    /// Cargo's own words, to pass on when it fails.
    pub words: String,
}

/// A command for the package in `folder`, which builds in the course's target folder.
pub fn command(
    course: &Course,
    browser: Option<&Toolchain>,
    action: &str,
    folder: &Path,
) -> Command {
    let mut cargo = course.cargo(action);
    cargo
        .arg("--quiet")
        .arg("--manifest-path")
        .arg(folder.join("Cargo.toml"));
    cargo.arg("--target-dir").arg(course.target());
    match browser {
        Some(toolchain) => toolchain.adapt(cargo),
        None => cargo,
    }
}

/// The command must ask for JSON.
pub fn run(cargo: &mut Command) -> Result<Report> {
    let output = cargo.stdin(Stdio::null()).output();
    let output = output.context("could not start Cargo. Install Rust from https://rustup.rs")?;
    let lines = String::from_utf8_lossy(&output.stdout);
    Ok(Report {
        succeeded: output.status.success(),
        messages: lines
            .lines()
            .filter_map(|line| jzon::parse(line).ok())
            .collect(),
        words: String::from_utf8_lossy(&output.stderr).trim().to_owned(),
    })
}

impl Report {
    pub fn all<'a>(&'a self, reason: &'a str) -> impl Iterator<Item = &'a JsonValue> {
        self.messages
            .iter()
            .filter(move |message| message["reason"] == reason)
    }

    /// What the compiler said about one program.
    pub fn diagnostics(&self, name: &str, sources: &str) -> Vec<Diagnostic> {
        let own = self
            .all("compiler-message")
            .filter(|message| message["target"]["name"] == name);
        own.filter_map(|message| Diagnostic::read(&message["message"], sources))
            .collect()
    }

    /// The folders of the packages from a registry that were built.
    pub fn crates(&self) -> Vec<PathBuf> {
        let is_fetched = |built: &&JsonValue| !built["package_id"].to_string().starts_with("path+");
        let folder = |built: &JsonValue| {
            PathBuf::from(built["manifest_path"].to_string()).with_file_name("")
        };
        let all = self.all("compiler-artifact").filter(is_fetched).map(folder);
        Vec::from_iter(BTreeSet::from_iter(all))
    }

    pub fn executable(&self) -> Option<PathBuf> {
        let mut paths = self
            .all("compiler-artifact")
            .filter_map(|built| built["executable"].as_str());
        paths.next().map(PathBuf::from)
    }
}

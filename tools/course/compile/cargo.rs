//! Runs Cargo, and reads its JSON.

use super::browser::Toolchain;
use super::diagnostic::Diagnostic;
use crate::model::course::Course;
use anyhow::{Context, Result};
use arcade::internal::{Message, message};
use jzon::JsonValue;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The Cargo that builds for this machine, or the one that builds for a browser.
pub struct Cargo<'a> {
    pub course: &'a Course,
    browser: Option<&'a Toolchain>,
}

impl<'a> Cargo<'a> {
    pub fn new(course: &'a Course, browser: Option<&'a Toolchain>) -> Cargo<'a> {
        Cargo { course, browser }
    }

    /// A command for the package in `folder`, which builds in the course's target folder.
    pub fn command(&self, action: &str, folder: &Path) -> Command {
        let mut cargo = self.course.cargo(action);
        cargo.arg("--quiet");
        cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(self.course.target());
        match self.browser {
            Some(toolchain) => toolchain.adapt(cargo),
            None => cargo,
        }
    }
}

pub struct Report {
    pub succeeded: bool,
    messages: Vec<JsonValue>,
    /// Cargo's own words, to pass on when it fails.
    pub words: Message,
}

/// The command must ask for JSON.
pub fn run(cargo: &mut Command) -> Result<Report> {
    let output = cargo.stdin(Stdio::null()).output().with_context(|| {
        message!("Cargo could not be started. Install Rust from https://rustup.rs, and try again.")
    })?;
    let json = String::from_utf8_lossy(&output.stdout);
    let messages = json.lines().filter_map(|line| jzon::parse(line).ok());
    Ok(Report {
        succeeded: output.status.success(),
        messages: messages.collect(),
        words: Message::verbatim(String::from_utf8_lossy(&output.stderr).trim()),
    })
}

impl Report {
    /// The messages of one kind, such as `compiler-artifact`.
    pub fn all(&self, reason: &str) -> impl Iterator<Item = &JsonValue> {
        self.messages
            .iter()
            .filter(move |message| message["reason"] == reason)
    }

    /// What the compiler said about one program, whose files' names start with `own_files`.
    pub fn diagnostics(&self, name: &str, own_files: &str) -> Vec<Diagnostic> {
        self.all("compiler-message")
            .filter(|message| message["target"]["name"] == name)
            .filter_map(|message| Diagnostic::read(&message["message"], own_files))
            .collect()
    }

    /// The folders of the packages from a registry that were built.
    pub fn crates(&self) -> Vec<PathBuf> {
        let mut folders = BTreeSet::new();
        for artifact in self.all("compiler-artifact") {
            let is_local = artifact["package_id"].to_string().starts_with("path+");
            if !is_local {
                let manifest = PathBuf::from(artifact["manifest_path"].to_string());
                folders.insert(manifest.with_file_name(""));
            }
        }
        folders.into_iter().collect()
    }

    pub fn executable(&self) -> Option<PathBuf> {
        self.all("compiler-artifact")
            .find_map(|artifact| artifact["executable"].as_str())
            .map(PathBuf::from)
    }
}

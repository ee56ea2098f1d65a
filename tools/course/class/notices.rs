//! What the server found wrong in a class's folder. It is kept until the teacher has read it.

use super::folder::ClassFolder;
use crate::base::files;
use anyhow::Result;
use arcade::internal::Message;
use arcade::internal::language::in_english;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct Notice {
    /// They hold no name and no secret, since the board may be on the projector.
    pub words: String,
    /// The IDs of those whom it is about.
    pub pupils: Vec<String>,
}

impl Notice {
    pub fn new(words: Message) -> Notice {
        Notice::about(Vec::new(), words)
    }

    pub fn about(pupils: Vec<String>, words: Message) -> Notice {
        let words = in_english(|| words.to_string());
        Notice { words, pupils }
    }
}

/// Adds to those that are not read yet, and gives them all.
pub fn keep(class: &ClassFolder, new: Vec<Notice>) -> Result<Vec<Notice>> {
    let text = files::read_text(&file(class)).unwrap_or_default();
    let mut all: Vec<Notice> = serde_json::from_str(&text).unwrap_or_default();
    for notice in new {
        if !all.contains(&notice) {
            all.push(notice);
        }
    }
    if !all.is_empty() {
        files::write(&file(class), serde_json::to_string_pretty(&all)?)?;
    }
    Ok(all)
}

pub fn forget(class: &ClassFolder) -> Result<()> {
    if file(class).exists() {
        files::remove(&file(class))?;
    }
    Ok(())
}

fn file(class: &ClassFolder) -> PathBuf {
    class.private_folder().join("notices.json")
}

//! A learner's work as it travels: the hand-in format, read from a ZIP or from a work folder.

use super::bundle::{self, Bundle, size_in_words};
use super::zip::{self, Archive};
use crate::words::quoted;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::path::Path;

/// Holds the format's version, the learner's name and the time.
pub const LABEL: &str = "hand-in.txt";
const VERSION: u32 = 1;
const PROGRESS: &str = "progress.txt";
const TAKEN: [&str; 4] = ["src", "assets", PROGRESS, LABEL];

const MOST_BYTES: u64 = 50_000_000;
const MOST_SOURCE_BYTES: u64 = 1_000_000;
const MOST_FILES: usize = 2000;
const LONGEST_NAME: usize = 80;

/// A plain work folder, zipped or not, has none of this.
#[derive(Default)]
pub struct Label {
    pub name: Option<String>,
    /// By the clock of the learner's machine.
    pub made: Option<String>,
}

pub struct HandIn {
    pub label: Label,
    /// Sources and assets only: no manifest, build script or Cargo settings.
    pub files: Bundle,
    pub progress: Option<Vec<u8>>,
}

impl HandIn {
    pub fn from_folder(folder: &Path) -> Result<HandIn> {
        let mut found: Vec<_> = TAKEN
            .iter()
            .flat_map(|name| bundle::walk(folder, name))
            .collect();
        found.retain(|(name, path)| is_taken(name) || path.is_symlink());
        if let Some((name, _)) = found.iter().find(|(_, path)| path.is_symlink()) {
            bail!(
                "{name:?} is a link, which could lead anywhere. Put the file itself in its place."
            );
        }
        let size = |path: &Path| path.metadata().map_or(0, |about| about.len());
        check_sizes(
            found
                .iter()
                .map(|(name, path)| (name.as_str(), size(path)))
                .collect(),
        )?;
        let files = found
            .into_iter()
            .map(|(name, path)| Ok((name, bundle::read(&path)?)));
        HandIn::from_files(files.collect::<Result<_>>()?)
    }

    /// Checks the whole archive in memory, so a bad one is refused before anything is written.
    pub fn from_zip(path: &Path) -> Result<HandIn> {
        ensure!(
            path.exists(),
            "there is no such file. Check its spelling, and which folder you are in."
        );
        ensure!(path.is_file(), "it is not a file. Name a ZIP.");
        // Twice the limit leaves room for the archive's own records.
        let size = path.metadata()?.len();
        ensure!(size <= 2 * MOST_BYTES, too_big(size, "the ZIP"));
        let archive = Archive::open(bundle::read(path)?)?;
        let entries = archive.entries()?;
        check_sizes(
            entries
                .iter()
                .map(|entry| (entry.path.as_str(), entry.size))
                .collect(),
        )?;
        let top = find_work(
            &entries
                .iter()
                .map(|entry| entry.path.as_str())
                .collect::<Vec<_>>(),
        )?;
        let mut files = Bundle::new();
        for entry in &entries {
            let bytes = archive.read(entry)?;
            if let Some(name) = entry.path.strip_prefix(top).filter(|name| is_taken(name)) {
                let twin = files.insert(name.to_owned(), bytes);
                ensure!(
                    twin.is_none(),
                    "it holds {name:?} twice. Make the ZIP again."
                );
            }
        }
        HandIn::from_files(files)
    }

    fn from_files(mut files: Bundle) -> Result<HandIn> {
        for name in files.keys() {
            ensure!(
                name.split('/').all(is_writable),
                "{name:?} cannot be a file's name here. Rename it."
            );
            if let Some((end, _)) = name
                .match_indices('/')
                .find(|(end, _)| files.contains_key(&name[..*end]))
            {
                bail!(
                    "{:?} is both a file and a folder. Make the ZIP again.",
                    &name[..end]
                );
            }
        }
        let label = files
            .remove(LABEL)
            .map(|bytes| Label::parse(&String::from_utf8_lossy(&bytes)));
        Ok(HandIn {
            label: label.transpose()?.unwrap_or_default(),
            progress: files.remove(PROGRESS),
            files,
        })
    }

    pub fn into_zip(mut self, name: &str) -> Result<Vec<u8>> {
        self.files.insert(
            LABEL.into(),
            format!("hand-in {VERSION}\nname {name}\nmade {}\n", zip::now()).into(),
        );
        self.files
            .extend(self.progress.map(|bytes| (PROGRESS.into(), bytes)));
        zip::pack(&self.files)
    }
}

fn is_taken(name: &str) -> bool {
    match name.split_once('/') {
        Some((top, _)) => ["src", "assets"].contains(&top) && !name.ends_with("/Cargo.toml"),
        None => [PROGRESS, LABEL].contains(&name),
    }
}

fn is_writable(part: &str) -> bool {
    part.len() <= 255 && !part.contains(char::is_control) && (!cfg!(windows) || suits_windows(part))
}

/// Windows takes some names for devices, and a colon for a hidden stream.
pub fn suits_windows(name: &str) -> bool {
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end()
        .to_lowercase();
    let is_port = stem.len() == 4
        && ["com", "lpt"].contains(&stem.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    !is_port
        && !["con", "prn", "aux", "nul"].contains(&stem.as_str())
        && !name.contains(['<', '>', ':', '"', '|', '?', '*'])
}

fn too_big(size: u64, largest: &str) -> String {
    let (size, most) = (size_in_words(size), size_in_words(MOST_BYTES));
    format!("it is too big: {size}, and a hand-in may have {most}. Make {largest} smaller.")
}

fn check_sizes(files: Vec<(&str, u64)>) -> Result<()> {
    let count = files.len();
    ensure!(
        count <= MOST_FILES,
        "it has {count} files, and a hand-in may have {MOST_FILES}. Remove some."
    );
    let total = files
        .iter()
        .fold(0, |sum: u64, (_, size)| sum.saturating_add(*size));
    let (largest, _) = files
        .iter()
        .max_by_key(|(_, size)| size)
        .copied()
        .unwrap_or_default();
    ensure!(total <= MOST_BYTES, too_big(total, &format!("{largest:?}")));
    for (name, size) in files {
        ensure!(
            size <= MOST_SOURCE_BYTES || !name.ends_with(".rs"),
            "{name:?} is too big: a source file may have {}. Make it smaller.",
            size_in_words(MOST_SOURCE_BYTES)
        );
    }
    Ok(())
}

/// The folder of the archive that holds the work: `""`, or such as `"Homework/work/"` if someone
/// has zipped it themselves.
fn find_work<'a>(paths: &[&'a str]) -> Result<&'a str> {
    let top_of = |path: &&'a str| {
        let top = path
            .strip_suffix(LABEL)
            .or_else(|| Some(path.split_once("src/bin/")?.0))?;
        (top.is_empty() || top.ends_with('/')).then_some(top)
    };
    let mut tops: BTreeSet<&str> = paths.iter().filter_map(top_of).collect();
    // A zipped checkout has the course's own sources beside the learner's.
    tops.retain(|top| !paths.contains(&format!("{top}src/bin/course/main.rs").as_str()));
    let first = *tops
        .first()
        .context("there is no work in it. Make the ZIP with `course hand-in`.")?;
    ensure!(
        tops.iter().all(|top| top.starts_with(first)),
        "it holds more than one work folder. Unpack it, and use them one by one."
    );
    Ok(first)
}

impl Label {
    /// Lines that a later release adds are passed over.
    fn parse(text: &str) -> Result<Label> {
        let field = |key: &str| {
            let mut lines = text.trim_start_matches('\u{feff}').lines();
            lines
                .find_map(|line| line.strip_prefix(key))
                .map(tidy_name)
                .filter(|value| !value.is_empty())
        };
        match field("hand-in ").map(|version| version.parse::<u32>()) {
            Some(Ok(1..=VERSION)) => Ok(Label {
                name: field("name "),
                made: field("made "),
            }),
            Some(Ok(version @ 1..)) => {
                bail!("a newer course made it (format {version}). Update this one.")
            }
            _ => bail!(
                "its {LABEL} is damaged: it starts {}. Make the ZIP again.",
                quoted(text)
            ),
        }
    }
}

/// One line of a sensible length, which cannot steer a terminal.
pub fn tidy_name(name: &str) -> String {
    let words = name
        .split(|letter: char| letter.is_control() || letter == ' ')
        .filter(|word| !word.is_empty());
    words
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(LONGEST_NAME)
        .collect()
}

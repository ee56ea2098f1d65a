//! A learner's work as it travels: the hand-in format, read from a ZIP or from a work folder.

use super::course;
use super::work::{PASSED, Work};
use crate::base::bundle::{Bundle, fingerprint, size_in_words};
use crate::base::files::suits_windows;
use crate::base::tree::Node;
use crate::base::zip;
use anyhow::{Result, bail, ensure};
use arcade::internal::{decode, quoted};
use std::path::Path;

/// Holds the format's version, the learner's name and the time.
pub const LABEL: &str = "hand-in.txt";
const VERSION: u32 = 1;
const PROGRESS: &str = "progress.txt";
pub const TAKEN: [&str; 5] = ["src", "assets", PASSED, PROGRESS, LABEL];

const MOST_BYTES: u64 = 50_000_000;
const MOST_SOURCE_BYTES: u64 = 1_000_000;
const MOST_FILES: usize = 2000;
const LONGEST_NAME: usize = 80;

/// A plain work folder, zipped or not, has none of this.
#[derive(Clone, Default)]
pub struct Label {
    pub name: Option<String>,
    /// By the clock of the learner's machine.
    pub made: Option<String>,
    /// The same in each hand-in of one work folder. It tells two pupils of one name apart.
    pub folder: Option<String>,
}

pub struct HandIn {
    pub label: Label,
    /// Sources, assets and versions that passed: no manifest, build script or Cargo settings.
    pub files: Bundle,
    pub progress: Option<String>,
    /// The names that an old ZIP gives in an unknown code page.
    pub guessed_names: Vec<String>,
}

/// Is this a hand-in or a work folder? A copy of the course has a `src/bin` too.
pub fn is_work(folder: &Node) -> bool {
    (folder.get(LABEL).is_some() || folder.get("src/bin").is_some()) && !is_course(folder)
}

pub fn is_course(folder: &Node) -> bool {
    course::SIGNS.iter().any(|sign| folder.get(sign).is_some())
}

impl HandIn {
    /// Reads and checks all that is taken, so a bad one is refused before anything is written.
    pub fn from_folder(folder: &Node) -> Result<HandIn> {
        let mut found = Vec::new();
        for name in TAKEN {
            found.extend(
                folder
                    .get(name)
                    .map(|node| node.files(name))
                    .transpose()?
                    .unwrap_or_default(),
            );
        }
        found.retain(|(name, _)| !name.ends_with("/Cargo.toml"));
        HandIn::from_files(found)
    }

    /// The names are paths from a work folder.
    pub fn from_files(found: Vec<(String, Node)>) -> Result<HandIn> {
        check_sizes(
            found
                .iter()
                .map(|(name, file)| (name.as_str(), file.size()))
                .collect(),
        )?;
        let (mut files, mut guessed_names) = (Bundle::new(), Vec::new());
        for (name, file) in found {
            ensure!(
                !file.is_link(),
                "{name:?} is a link, which could lead anywhere. Put the file itself in its place."
            );
            ensure!(
                name.split('/').all(is_writable),
                "{name:?} cannot be a file's name here. Rename it."
            );
            guessed_names.extend(
                Some(name.clone()).filter(|name| file.is_name_guessed() && !name.is_ascii()),
            );
            files.insert(name, file.read()?);
        }
        let label = files
            .remove(LABEL)
            .map(|bytes| Label::parse(&decode(&bytes)));
        Ok(HandIn {
            label: label.transpose()?.unwrap_or_default(),
            progress: files.remove(PROGRESS).map(|bytes| decode(&bytes)),
            files,
            guessed_names,
        })
    }

    /// One pupil's ZIP, or the folder that a browser made of it, with any folders around the work.
    pub fn open(path: &Path) -> Result<HandIn> {
        ensure!(
            path.exists(),
            "there is no such file. Check its spelling, and which folder you are in."
        );
        let top = if path.is_dir() {
            Node::Disk(path.to_owned())
        } else {
            Node::of_zip(path)?
        };
        let (mut waiting, mut found) = (vec![(top, 0)], Vec::new());
        while let Some((folder, depth)) = waiting.pop() {
            if is_work(&folder) {
                found.push(folder);
            } else if is_course(&folder) {
                waiting.extend(folder.get("work").map(|work| (work, depth + 1)));
            } else if folder.is_folder() && depth < 6 {
                waiting.extend(
                    folder
                        .children()?
                        .into_iter()
                        .map(|(_, child)| (child, depth + 1)),
                );
            }
        }
        match &found[..] {
            [] => bail!("there is no work in it. Make the ZIP with `course hand-in`."),
            [folder] => HandIn::from_folder(folder),
            _ => bail!("it holds more than one work folder. Unpack it, and use them one by one."),
        }
    }

    pub fn into_zip(mut self, name: &str, work: &Work) -> Result<Vec<u8>> {
        let mut label = format!("hand-in {VERSION}\nname {name}\nmade {}\n", zip::now());
        // In a lab every pupil's folder may have the same path, but not the same birthday.
        if let Ok(born) = work.folder.metadata().and_then(|folder| folder.created()) {
            label += &format!("folder {}\n", fingerprint((&work.folder, born)));
        }
        self.files.insert(LABEL.into(), label.into());
        self.files
            .extend(self.progress.map(|text| (PROGRESS.into(), text.into())));
        check_sizes(
            self.files
                .iter()
                .map(|(name, bytes)| (name.as_str(), bytes.len() as u64))
                .collect(),
        )?;
        zip::pack(&self.files)
    }

    /// A sentence for whoever opens it, if some names may be wrong.
    pub fn note_on_names(&self) -> Option<String> {
        let names = Some(self.guessed_names.join(", ")).filter(|names| !names.is_empty())?;
        Some(format!(
            "This old ZIP does not say which alphabet its names are in, so these may be wrong: {names}. \
             `course hand-in` keeps every name."
        ))
    }
}

fn is_writable(part: &str) -> bool {
    part.len() <= 255 && !part.contains(char::is_control) && (!cfg!(windows) || suits_windows(part))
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

impl Label {
    /// Lines that a later release adds are passed over.
    fn parse(text: &str) -> Result<Label> {
        let field = |key: &str| {
            let mut lines = text.lines();
            lines
                .find_map(|line| line.strip_prefix(key))
                .map(tidy_name)
                .filter(|value| !value.is_empty())
        };
        match field("hand-in ").map(|version| version.parse::<u32>()) {
            Some(Ok(1..=VERSION)) => Ok(Label {
                name: field("name "),
                made: field("made "),
                folder: field("folder "),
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

/// The name in its own script, less what some system forbids in a file's name.
pub fn file_stem_for(name: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() && letter != '_';
    let words: Vec<&str> = name
        .split(is_forbidden)
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(50).collect();
    match stem.as_str() {
        "" => "hand-in".to_owned(),
        _ if suits_windows(&stem) => stem,
        _ => stem + "-work",
    }
}

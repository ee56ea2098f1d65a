//! The file in a hand-in that says whose it is.

use super::names::tidy_name;
use crate::base::file_set::fingerprint;
use crate::base::zip;
use crate::model::package;
use crate::model::work::Work;
use anyhow::{Result, bail};
use arcade::internal::{message, quoted};
use std::time::SystemTime;

/// Holds the format's version, the learner's name and the time.
pub const LABEL: &str = "hand-in.txt";
const VERSION: u32 = 1;

/// A plain work folder, zipped or not, has none of this.
#[derive(Clone, Default)]
pub struct Label {
    pub name: Option<String>,
    /// The names of the crates that the learner added. They are only ever shown.
    pub crates: Option<String>,
    /// By the clock of the learner's machine.
    #[cfg(feature = "teacher")]
    pub made: Option<String>,
    /// The same in each hand-in of one work folder. It tells two pupils of one name apart.
    #[cfg(feature = "teacher")]
    pub folder: Option<String>,
}

impl Label {
    /// Lines that a later release adds are passed over.
    pub fn parse(text: &str) -> Result<Label> {
        let version = value_of("hand-in", text).unwrap_or_default();
        match version.parse::<u32>() {
            Ok(0) | Err(_) => bail!(message!(
                "its {file} is damaged: it starts {text}. Make the ZIP again.",
                file = LABEL,
                text = quoted(text)
            )),
            Ok(1..=VERSION) => Ok(Label {
                name: value_of("name", text),
                crates: value_of("crates", text),
                #[cfg(feature = "teacher")]
                made: value_of("made", text),
                #[cfg(feature = "teacher")]
                folder: value_of("folder", text),
            }),
            Ok(version) => bail!(message!(
                "a newer course made it (format {version}). Update this one.",
                version
            )),
        }
    }
}

/// The rest of the first line that starts with this word.
fn value_of(word: &str, text: &str) -> Option<String> {
    let start = format!("{word} ");
    let rest = text.lines().find_map(|line| line.strip_prefix(&start))?;
    let value = tidy_name(rest);
    if value.is_empty() { None } else { Some(value) }
}

/// The label of a hand-in that is made at this moment.
pub fn text_for(name: &str, work: &Work) -> String {
    let now = zip::date_of(SystemTime::now());
    let mut text = format!("hand-in {VERSION}\nname {name}\nmade {now}\n");
    // In a lab every pupil's folder may have the same path, but each was created at another time.
    if let Ok(created) = work.folder.metadata().and_then(|folder| folder.created()) {
        text += &format!("folder {}\n", fingerprint((&work.folder, created)));
    }
    let crates = package::added_crates(work);
    if !crates.is_empty() {
        text += &format!("crates {}\n", crates.join(", "));
    }
    text
}

//! Where a file lies, and what that says about whose it is.

use crate::base::files;
use crate::marking::names;
use crate::marking::platforms::{self, Account};
use crate::model::hand_in::tidy_name;
use std::path::Path;

/// What anybody might call a folder or a ZIP.
const COMMON_NAMES: [&str; 6] = ["work", "src", "bin", "archive", "hand in", "homework"];
/// How the name of a copy of the course starts.
const COURSE_NAME: &str = "smiley arcade";

/// The default is the origin of what the teacher named.
#[derive(Clone, Default)]
pub struct Origin {
    /// Its path, from the folder that is being marked.
    pub source: String,
    /// From the outermost name in that path that a platform made.
    pub account: Option<Account>,
    /// The names of the folders and ZIPs around it that could be a pupil's, outermost first.
    pub folders: Vec<String>,
    /// Its own name, if that could be a pupil's.
    pub name: Option<String>,
    /// How many folders and ZIPs lie around it.
    pub(super) depth: usize,
    /// How many of those are ZIPs.
    pub(super) zip_depth: usize,
}

impl Origin {
    /// The origin of a file or folder that lies directly in this one.
    pub(super) fn child(&self, file: &str, is_folder: bool) -> Origin {
        let mut child = self.clone();
        child.depth += 1;
        child.source = format!("{}/{file}", self.source)
            .trim_start_matches('/')
            .replace(char::is_control, "?");
        if let Some(name) = child.name.take() {
            child.folders.push(name);
        }

        let mut own_name = file;
        if child.account.is_none()
            && let Some(parsed) = platforms::parse(file)
        {
            child.account = Some(parsed.account);
            own_name = parsed.own_name;
        }
        let stem = if is_folder {
            own_name.to_owned()
        } else {
            files::stem(Path::new(own_name))
        };
        if could_name_a_pupil(&stem) {
            child.name = Some(tidy_name(&stem));
        }
        child
    }

    /// The last part of `source`.
    pub(super) fn file_name(&self) -> &str {
        self.source.rsplit('/').next().unwrap_or_default()
    }

    /// The rest of `source`, unless it lies at the top.
    pub fn parent(&self) -> Option<&str> {
        let (parent, _file_name) = self.source.rsplit_once('/')?;
        Some(parent)
    }
}

fn could_name_a_pupil(stem: &str) -> bool {
    let is_id = !stem.is_empty() && stem.chars().all(|letter| letter.is_ascii_digit());
    if is_id {
        return true;
    }
    // `Archive (2)` says no more than `Archive`.
    let mut words = names::words(stem);
    words.retain(|word| word.parse::<u32>().is_err());
    let name = words.join(" ");
    !name.is_empty() && !COMMON_NAMES.contains(&name.as_str()) && !name.starts_with(COURSE_NAME)
}

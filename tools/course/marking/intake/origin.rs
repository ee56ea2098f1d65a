//! Where a file lies, and what that says about whose it is.

use crate::base::files;
use crate::marking::names;
use crate::marking::platforms::{self, Account, Platform};
use crate::model::hand_in::tidy_name;
use std::path::Path;

/// What anybody might call a folder or a ZIP.
const COMMON_NAMES: [&str; 7] = [
    "work", "src", "bin", "archive", "hand in", "homework", "version",
];
/// How the name of a copy of the course starts.
const COURSE_NAME: &str = "smiley arcade";

/// The default is the origin of what the teacher named.
#[derive(Clone, Default)]
pub struct Origin {
    /// Its path, from the folder that is being marked.
    pub source: String,
    /// The folders and ZIPs around it, outermost first, and then itself.
    pub parts: Vec<Part>,
    /// How many folders and ZIPs lie around it.
    pub(super) depth: usize,
    /// How many of those are ZIPs.
    pub(super) zip_depth: usize,
}

/// One folder, ZIP or file of a path.
#[derive(Clone)]
pub struct Part {
    /// The path, as far as this part.
    pub path: String,
    pub is_folder: bool,
    /// Only the outermost name that a platform made has one.
    pub account: Option<Account>,
    /// Its name, without the account in front or a file's ending.
    pub text: String,
    /// That text, if it could be a pupil's name.
    pub name: Option<String>,
}

impl Part {
    /// The path of the folder that it lies in.
    pub fn parent(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(parent, _)| parent)
    }

    pub fn names_somebody(&self) -> bool {
        self.account.is_some() || self.name.is_some()
    }
}

impl Origin {
    /// The name is taken as it is, whatever it looks like.
    pub fn of_seat(source: &str, name: &str) -> Origin {
        let account = Account {
            platform: Platform::Served,
            name: name.to_owned(),
            id: format!("seat {source}"),
            upload: 0,
        };
        let part = Part {
            path: source.to_owned(),
            is_folder: true,
            account: Some(account),
            text: String::new(),
            name: None,
        };
        Origin {
            source: source.to_owned(),
            parts: vec![part],
            ..Origin::default()
        }
    }

    /// The origin of a file or folder that lies directly in this one.
    pub(super) fn child(&self, file: &str, is_folder: bool) -> Origin {
        let mut child = self.clone();
        child.depth += 1;
        child.source = format!("{}/{file}", self.source)
            .trim_start_matches('/')
            .replace(char::is_control, "?");

        let mut account = None;
        let mut own_name = file;
        if self.account().is_none()
            && let Some(parsed) = platforms::parse(file)
        {
            account = Some(parsed.account);
            own_name = parsed.own_name;
        }
        let text = if is_folder {
            own_name.to_owned()
        } else {
            files::stem(Path::new(own_name))
        };
        child.parts.push(Part {
            path: child.source.clone(),
            is_folder,
            account,
            name: could_name_a_pupil(&text).then(|| tidy_name(&text)),
            text,
        });
        child
    }

    /// For a loose program, whose name also says which exercise it answers.
    pub(super) fn rename(&mut self, text: String, name: Option<String>) {
        if let Some(part) = self.parts.last_mut() {
            part.text = text;
            part.name = name;
        }
    }

    pub fn account(&self) -> Option<&Account> {
        self.parts.iter().find_map(|part| part.account.as_ref())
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
    let mut words = names::unaccented_words(stem);
    words.retain(|word| word.parse::<u32>().is_err());
    let name = words.join(" ");
    !name.is_empty() && !COMMON_NAMES.contains(&name.as_str()) && !name.starts_with(COURSE_NAME)
}

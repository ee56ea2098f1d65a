//! Keeps a pupil's editor and their disk the same. Every text that arrives ends on the disk: in its
//! file, or else as an earlier version.

use super::drafts::Draft;
use super::pupil::Pupil;
use super::pupil_files::{self, SourceFile, text_for_editor};
use super::reply::{Reply, refused};
use super::text_paths::is_text_path;
use super::versions::kept::{self, Reason};
use super::{error_log, quota, renames};
use crate::base::file_set::fingerprint;
use crate::base::files;
use crate::model::work::Work;
use crate::model::{own_game, sources};
use anyhow::{Result, bail};
use arcade::internal::message;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveRequest {
    path: String,
    /// The version that the page's text began with.
    #[serde(default)]
    base: String,
    #[serde(default)]
    keep: Keep,
    /// The draft's ID. Without one, nothing is noted about it.
    #[serde(default)]
    draft: String,
    #[serde(default, deserialize_with = "number_from_text")]
    number: u64,
}

fn number_from_text<'a, D: Deserializer<'a>>(field: D) -> Result<u64, D::Error> {
    String::deserialize(field)?.parse().map_err(Error::custom)
}

/// Which text stays in the file.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Keep {
    /// The page's, unless the file was changed in two places.
    #[default]
    #[serde(rename = "")]
    NotChosen,
    /// The page's.
    Mine,
    /// The one on the disk.
    Other,
    /// The one on the disk. The page's is what the editor had before much of it was deleted.
    Aside,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum SaveReply {
    /// The text needs nothing more. This is the file as it is on the disk.
    Saved(SourceFile),
    /// Another tab or device has saved this meanwhile, so the pupil must choose.
    Other(SourceFile),
    /// The file is not there any more.
    Gone {},
}

pub fn save(pupil: &Pupil) -> Result<Reply> {
    let request: SaveRequest = pupil.call.request()?;
    if !is_text_path(&request.path) {
        bail!(refused(404, message!("There is no such file.")));
    }
    let _lock = pupil.work.lock()?;
    let drafts = &pupil.state.drafts;
    // A page chooses the ID, and could make it very long.
    let id = fingerprint((&request.draft, &request.path));
    let path = renames::follow(&pupil.work, &request.path);
    let renamed_text = as_moved(&pupil.call.body, &request.path, &path);
    let mut saving = Saving {
        work: &pupil.work,
        path,
        text: renamed_text.as_deref().unwrap_or(&pupil.call.body),
        request: &request,
        draft: drafts.get(pupil.host.identity().id, &id),
    };
    let reply = saving.save()?;
    if !request.draft.is_empty() {
        drafts.set(pupil.host.identity().id, &id, saving.draft);
    }
    Reply::json(&reply)
}

/// Renaming a game changes its first line, which is no edit of the pupil's. This gives the text
/// that a file has at its other path, if that differs.
fn as_moved(text: &[u8], from: &str, to: &str) -> Option<Vec<u8>> {
    own_game::with_new_heading(text, sources::program_of(from)?, sources::program_of(to)?)
}

/// One text on its way to the disk.
struct Saving<'a> {
    work: &'a Work,
    /// Where the file is now.
    path: String,
    text: &'a [u8],
    request: &'a SaveRequest,
    draft: Draft,
}

impl Saving<'_> {
    fn save(&mut self) -> Result<SaveReply> {
        let keep = self.request.keep;
        if keep == Keep::Aside {
            kept::keep(self.work, &self.path, self.text, Reason::Deleting)?;
        }
        let file = self.work.folder.join(&self.path);
        if !file.is_file() {
            if keep != Keep::Aside {
                self.keep_as_version(Reason::Gone)?;
            }
            return Ok(SaveReply::Gone {});
        }

        let old_bytes = files::read(&file)?;
        let mut on_disk = SourceFile::new(&self.path, &old_bytes);
        if keep == Keep::Aside || self.draft.settled >= Some(self.request.number) {
            return Ok(SaveReply::Saved(on_disk));
        }
        let before_move = as_moved(&old_bytes, &self.path, &self.request.path);
        let was_seen = self.has_seen(&on_disk.version)
            || before_move.is_some_and(|bytes| self.has_seen(&fingerprint(&bytes)));
        if on_disk.text == text_for_editor(&self.path, self.text) {
            self.draft.written = Some(on_disk.version.clone());
        } else if keep == Keep::Other {
            self.keep_as_version(Reason::Conflict)?;
        } else if keep == Keep::Mine {
            kept::keep(self.work, &self.path, &old_bytes, Reason::Conflict)?;
            on_disk = self.write_over(&old_bytes)?;
        } else if was_seen {
            // A version that cannot be kept must not stop the saving.
            if let Err(error) = kept::keep_now_and_then(self.work, &self.path, &old_bytes) {
                error_log::add(&error);
            }
            on_disk = self.write_over(&old_bytes)?;
        } else {
            self.keep_as_version(Reason::Conflict)?;
            return Ok(SaveReply::Other(on_disk));
        }
        self.draft.settled = Some(self.request.number);
        self.draft.kept = None;
        Ok(SaveReply::Saved(on_disk))
    }

    fn has_seen(&self, version: &str) -> bool {
        version == self.request.base || self.draft.written.as_deref() == Some(version)
    }

    fn write_over(&mut self, old_bytes: &[u8]) -> Result<SourceFile> {
        let bytes = with_line_endings_of(old_bytes, &self.path, self.text);
        if bytes.len() > old_bytes.len() {
            quota::ensure_space_to_save(self.work, bytes.len() - old_bytes.len())?;
        }
        files::write(&self.work.folder.join(&self.path), &bytes)?;
        let saved = SourceFile::new(&self.path, &bytes);
        self.draft.written = Some(saved.version.clone());
        Ok(saved)
    }

    /// A pupil may type on for long, so only the draft's newest text stays.
    fn keep_as_version(&mut self, reason: Reason) -> Result<()> {
        let number = self.request.number;
        if let Some((kept_number, file)) = &self.draft.kept
            && *kept_number >= number
            && file.exists()
        {
            return Ok(());
        }
        let new_file = kept::keep(self.work, &self.path, self.text, reason)?;
        if let Some((_, old_file)) = self.draft.kept.replace((number, new_file.clone()))
            && old_file != new_file
            && old_file.exists()
        {
            files::remove(&old_file)?;
        }
        Ok(())
    }
}

/// A page ends every line in `\n`. A file from an editor on Windows keeps its `\r\n`.
fn with_line_endings_of<'a>(old_bytes: &[u8], path: &str, text: &'a [u8]) -> Cow<'a, [u8]> {
    if old_bytes.windows(2).any(|pair| pair == b"\r\n") {
        Cow::Owned(
            text_for_editor(path, text)
                .replace('\n', "\r\n")
                .into_bytes(),
        )
    } else {
        Cow::Borrowed(text)
    }
}

#[derive(Deserialize)]
struct ChangesRequest {
    name: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ChangesReply {
    /// `None` if the page has them all as they are. It is empty if the program is gone.
    files: Option<Vec<SourceFile>>,
    /// The new path of each file that has moved, by the path that the page has.
    moved: BTreeMap<String, String>,
    /// Of the program, if it has been renamed.
    new_name: Option<String>,
}

/// Every open page asks this every few moments, so it writes nothing. The body is JSON: the
/// version of each file that the page has, by its path.
pub fn changes(pupil: &Pupil) -> Result<Reply> {
    let ChangesRequest { name } = pupil.call.request()?;
    let Ok(known) = serde_json::from_slice::<BTreeMap<String, String>>(&pupil.call.body) else {
        let words = message!("The server did not understand this page. Load the page again.");
        bail!(refused(400, words));
    };
    // Without the lock, a game that is being moved could seem to be gone.
    let _lock = pupil.work.lock()?;
    let mut files = Vec::new();
    let mut new_name = None;
    if pupil_files::is_safe_name(&name) {
        new_name = renames::new_name_of(&pupil.work, &name);
        let name = new_name.as_ref().unwrap_or(&name);
        if pupil.work.source(name).is_file() {
            files = pupil_files::tabs(&pupil.work, &pupil_files::sources(&pupil.work, name)?);
        }
    }
    let mut moved = BTreeMap::new();
    for path in known.keys().filter(|path| is_text_path(path)) {
        let new_path = renames::follow(&pupil.work, path);
        if new_path != *path {
            moved.insert(path.clone(), new_path);
        }
    }
    let is_known = |file: &SourceFile| known.get(&file.path) == Some(&file.version);
    let is_same = files.len() == known.len() && files.iter().all(is_known);
    Reply::json(&ChangesReply {
        files: if is_same { None } else { Some(files) },
        moved,
        new_name,
    })
}

//! All that a game is built from.

use crate::base::file_set::{self, FileSet, fingerprint};
use crate::model::sources;
use crate::model::work::Work;
use std::path::PathBuf;
use std::time::SystemTime;

/// Two equal texts give the same program, whoever wrote them.
#[derive(Hash, PartialEq)]
pub struct GameText {
    pub name: String,
    pub sources: FileSet,
    /// `None` if the sources include no asset.
    assets: Option<Assets>,
}

#[derive(Hash, PartialEq)]
struct Assets {
    folder: PathBuf,
    dates: Vec<(String, Option<SystemTime>)>,
}

impl GameText {
    pub fn new(work: &Work, name: &str, sources: FileSet) -> GameText {
        let mut assets = None;
        if sources::reaches_out(&sources) {
            assets = Some(Assets {
                folder: work.assets(),
                dates: file_set::dates(&work.assets()),
            });
        }
        GameText {
            name: name.to_owned(),
            sources,
            assets,
        }
    }

    /// A page names the text by this.
    pub fn version(&self) -> String {
        fingerprint(self)
    }

    /// False if an asset that it may include has changed since.
    pub fn can_be_built_again(&self) -> bool {
        let is_unchanged = |assets: &Assets| file_set::dates(&assets.folder) == assets.dates;
        self.assets.as_ref().is_none_or(is_unchanged)
    }

    pub fn size(&self) -> usize {
        self.sources.values().map(Vec::len).sum()
    }
}

//! Keeps each pupil's last build, so that Run and Check of the same text share one.

use super::queue::Turn;
use crate::base::file_set::{self, FileSet, fingerprint};
use crate::base::locking::locked;
use crate::compile::{Built, Compiler, Refusal};
use crate::model::work::Work;
use anyhow::Result;
use arcade::internal::language;
use std::collections::VecDeque;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

/// Each holds a file open, and some megabytes of the disk.
const MOST_KEPT: usize = 60;

#[derive(Default)]
pub struct Builds {
    /// The oldest comes first.
    kept: Mutex<VecDeque<Kept>>,
}

struct Kept {
    work_folder: PathBuf,
    /// A fingerprint of all that it was built from.
    input: String,
    built: Arc<Built>,
}

pub struct BuildRequest<'a> {
    pub work: &'a Work,
    pub name: &'a str,
    pub files: &'a FileSet,
}

/// A build, while a request is using it.
pub struct Build(Arc<Built>);

impl Builds {
    /// `wait_for_turn` is called only if there is something to build.
    pub fn get<'a>(
        &self,
        compiler: &Compiler,
        request: &BuildRequest,
        wait_for_turn: impl FnOnce() -> Turn<'a>,
    ) -> Result<Build> {
        let BuildRequest { work, name, files } = request;
        // A source may include an asset.
        let asset_dates = file_set::dates(&work.assets());
        // Its tips are finished words.
        let spoken = &language::current().code;
        let input = fingerprint((compiler.is_for_browser(), name, files, asset_dates, spoken));
        if let Some(built) = self.find(work, &input) {
            return Ok(Build(built));
        }

        let _turn = wait_for_turn();
        let built = Arc::new(compiler.compile_files(name, files, &work.assets())?);
        // That may have come from a busy computer.
        if !matches!(*built, Err(Refusal::TooSlow)) {
            self.keep(Kept {
                work_folder: work.folder.clone(),
                input,
                built: built.clone(),
            });
        }
        Ok(Build(built))
    }

    fn find(&self, work: &Work, input: &str) -> Option<Arc<Built>> {
        let kept = locked(&self.kept);
        let is_wanted = |kept: &&Kept| kept.work_folder == work.folder && kept.input == input;
        let built = &kept.iter().find(is_wanted)?.built;
        // Somebody may have cleaned the course's `target` folder.
        if built
            .as_ref()
            .as_ref()
            .is_ok_and(|program| !program.path.exists())
        {
            return None;
        }
        Some(built.clone())
    }

    fn keep(&self, new: Kept) {
        let mut kept = locked(&self.kept);
        kept.retain(|old| old.work_folder != new.work_folder);
        if kept.len() >= MOST_KEPT {
            kept.pop_front();
        }
        kept.push_back(new);
    }
}

/// One that is not kept.
impl From<Built> for Build {
    fn from(built: Built) -> Build {
        Build(Arc::new(built))
    }
}

impl Deref for Build {
    type Target = Built;

    fn deref(&self) -> &Built {
        &self.0
    }
}

impl Drop for Build {
    fn drop(&mut self) {
        if let Ok(program) = &*self.0 {
            program.unload();
        }
    }
}

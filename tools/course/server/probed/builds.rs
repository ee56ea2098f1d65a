//! Remembers the text of each pupil's last Run, and the probed copies that have been built.

use super::spare_queue::SpareQueue;
use super::text::GameText;
use crate::base::locking::locked;
use crate::compile::Program;
use crate::model::work::Work;
use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// Each holds a file open, and some megabytes of the disk.
const MOST_KEPT: usize = 60;
/// A larger text is not held in memory. It is read from the disk, while it is still there.
const MOST_BYTES_OF_A_RUN: usize = 1_000_000;

/// `None` if no probed copy could be made.
pub type ProbedBuild = Option<Arc<Program>>;

#[derive(Clone)]
pub struct Run {
    pub text: Arc<GameText>,
    pub time: Instant,
}

#[derive(Default)]
pub struct ProbedBuilds {
    pub(super) queue: SpareQueue,
    /// By the work folder.
    last_runs: Mutex<HashMap<PathBuf, Run>>,
    /// The oldest comes first. Pupils who have the same text share one, as with a starter.
    kept: Mutex<VecDeque<(Arc<GameText>, ProbedBuild)>>,
}

impl Run {
    pub fn now(text: GameText) -> Run {
        Run {
            text: Arc::new(text),
            time: Instant::now(),
        }
    }
}

impl ProbedBuilds {
    /// Gives the version by which the page can ask for this program's probed copy.
    pub fn note_run(&self, work: &Work, name: &str, program: &Program) -> String {
        let text = GameText::new(work, name, program.sources.clone());
        let version = text.version();
        let mut last_runs = locked(&self.last_runs);
        if text.size() <= MOST_BYTES_OF_A_RUN {
            last_runs.insert(work.folder.clone(), Run::now(text));
        } else {
            last_runs.remove(&work.folder);
        }
        version
    }

    pub(super) fn last_run(&self, work: &Work) -> Option<Run> {
        locked(&self.last_runs).get(&work.folder).cloned()
    }

    pub(super) fn find(&self, text: &GameText) -> Option<ProbedBuild> {
        let kept = locked(&self.kept);
        let (_, build) = kept.iter().find(|(kept_text, _)| **kept_text == *text)?;
        // Somebody may have cleaned the course's `target` folder.
        if build.as_ref().is_some_and(|program| !program.path.exists()) {
            return None;
        }
        Some(build.clone())
    }

    pub(super) fn keep(&self, text: Arc<GameText>, build: ProbedBuild) {
        let mut kept = locked(&self.kept);
        kept.retain(|(kept_text, _)| *kept_text != text);
        if kept.len() >= MOST_KEPT {
            kept.pop_front();
        }
        kept.push_back((text, build));
    }
}

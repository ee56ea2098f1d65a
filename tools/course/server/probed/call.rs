//! Gives a page the probed copy of the game that it shows, when no Run or Check needs the machine.

use super::builds::{ProbedBuild, Run};
use super::spare_queue::Wish;
use super::text::GameText;
use crate::base::file_set::FileSet;
use crate::base::files;
use crate::probes;
use crate::server::pupil::{Pupil, playable_sources};
use crate::server::pupil_files::{self, SourceFile};
use crate::server::reply::Reply;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

/// After this the page must ask again. So nothing is built for a page that has closed, and the
/// pupil's folder is not held for long.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(10);

#[derive(Deserialize)]
struct ProbedRequest {
    name: String,
    /// From the reply to a Run.
    version: String,
    game: GameState,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum GameState {
    Playing,
    Paused,
}

#[derive(Serialize)]
#[serde(tag = "state", rename_all = "lowercase")]
enum ProbedReply {
    /// `probed.wasm` is attached.
    Built {
        sources: Vec<SourceFile>,
    },
    /// Its turn has not come.
    Waiting,
    /// The server no longer has that text.
    Outdated,
    Impossible,
}

pub fn probed(pupil: &Pupil) -> Result<Reply> {
    let request: ProbedRequest = pupil.call.request()?;
    let Some(run) = find_run(pupil, &request)? else {
        return Reply::json(&ProbedReply::Outdated);
    };
    match build_in_turn(pupil, &request, &run)? {
        None => Reply::json(&ProbedReply::Waiting),
        Some(None) => Reply::json(&ProbedReply::Impossible),
        Some(Some(program)) => {
            let sources = pupil_files::for_editor(&run.text.sources);
            let wasm = FileSet::from([("probed.wasm".into(), files::read(&program.path)?)]);
            Reply::with_files(&ProbedReply::Built { sources }, &wasm)
        }
    }
}

fn find_run(pupil: &Pupil, request: &ProbedRequest) -> Result<Option<Run>> {
    let is_wanted = |run: &Run| run.text.version() == request.version;
    if let Some(run) = pupil.state.probed.last_run(&pupil.work)
        && is_wanted(&run)
        && run.text.can_be_built_again()
    {
        return Ok(Some(run));
    }
    // Another tab may have run another game, or the server may have been started again.
    let sources = playable_sources(pupil, &request.name)?;
    let on_disk = Run::now(GameText::new(&pupil.work, &request.name, sources));
    Ok(Some(on_disk).filter(is_wanted))
}

/// `None` if its turn does not come soon, or if the pupil runs a game meanwhile.
fn build_in_turn(pupil: &Pupil, request: &ProbedRequest, run: &Run) -> Result<Option<ProbedBuild>> {
    let Pupil { state, work, .. } = pupil;
    let time_of_last_run = || state.probed.last_run(work).map(|last| last.time);
    let last_run_at_first = time_of_last_run();
    let deadline = Instant::now() + LONGEST_WAIT;
    let place = state.probed.queue.join(Wish {
        work_folder: work.folder.clone(),
        version: request.version.clone(),
        is_paused: request.game == GameState::Paused,
        time_of_run: run.time,
    });

    loop {
        let is_quiet = !state.build_queue.is_busy() && !state.play_queue.is_busy();
        let has_turn = is_quiet && place.try_to_start();
        // This comes after the turn, since a classmate's build of the same text may have just ended.
        if let Some(build) = state.probed.find(&run.text) {
            return Ok(Some(build));
        }
        if time_of_last_run() != last_run_at_first {
            return Ok(None);
        }
        if has_turn {
            break;
        }
        if Instant::now() >= deadline {
            return Ok(None);
        }
        thread::sleep(TIME_BETWEEN_LOOKS);
    }

    let GameText { name, sources, .. } = &*run.text;
    let build = probes::build(&state.compilers.wasm, name, sources, &work.assets())?.map(Arc::new);
    state.probed.keep(run.text.clone(), build.clone());
    Ok(Some(build))
}

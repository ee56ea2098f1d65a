//! A pupil's work as a hand-in ZIP, on its way home or back to school.

use super::pupil::Pupil;
use super::reply::{Reply, refused};
use super::{limits, pupil_files, quota, replacing};
use crate::base::file_set::{FileSet, size_in_words};
use crate::base::files;
use crate::base::tree::Node;
use crate::judge;
use crate::model::exercise::Exercise;
use crate::model::hand_in::{HandIn, file_stem_for};
use crate::model::progress::Progress;
use crate::model::work::{PASSED, Work};
use crate::model::{importing, sources};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub fn download(pupil: &Pupil) -> Result<Reply> {
    let name = pupil.host.identity().name;
    let _turn = pupil.wait_for_turn();
    let zip = HandIn::from_folder(&Node::Disk(pupil.work.folder.clone()))
        .and_then(|hand_in| hand_in.into_zip(name, &pupil.work))
        .context(refused(422, message!("Your work could not be packed.")))?;
    Reply::download(format!("{}.zip", file_stem_for(name)), zip)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ImportRequest {
    /// Which work stays, where the hand-in differs from it. Without this, the pupil is asked.
    keep: Option<Keep>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Keep {
    Here,
    Zip,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct ImportReply {
    /// If there are any of these paths, nothing was taken.
    would_replace: BTreeSet<String>,
    added: usize,
    replaced: usize,
    /// The titles of the exercises that passed at home, but not here.
    failed: Vec<String>,
}

pub fn import(pupil: &Pupil) -> Result<Reply> {
    let ImportRequest { keep } = pupil.call.request()?;
    let turn = pupil.wait_for_turn();
    let scratch = pupil.state.compilers.wasm.scratch()?;
    let zip = scratch.path.join("hand-in.zip");
    files::write(&zip, &pupil.call.body)?;
    let unusable = || refused(422, message!("Nothing was taken from that file."));
    let mut hand_in = HandIn::open(&zip).with_context(unusable)?;
    let at_home = importing::check(&pupil.work, &hand_in).with_context(unusable)?;
    let at_home = at_home.unwrap_or_default();
    ensure_within_limits(&pupil.work, &hand_in.files)?;

    // A pass from home is only that file's word, until it has been played here.
    let syllabus = pupil.state.syllabus();
    let at_school = Progress::load(&pupil.work)?;
    let passed_files = take_passed_files(&mut hand_in);
    let at_risk = replacing::work_at_risk(&syllabus, &pupil.work, &hand_in.files);
    match keep {
        None if !at_risk.is_empty() => {
            return Reply::json(&ImportReply {
                would_replace: at_risk,
                ..ImportReply::default()
            });
        }
        Some(Keep::Here) => replacing::leave_out(&mut hand_in.files, &at_risk),
        None | Some(Keep::Zip) => {}
    }
    hand_in.progress = Some(without_passes(&at_home, &syllabus.exercises).to_string());
    let imported = importing::import(&pupil.work, &hand_in)?;
    // Each exercise waits for a turn of its own, so that a big hand-in holds nobody up.
    drop(turn);

    let mut failed = Vec::new();
    for exercise in &syllabus.exercises {
        let id = &exercise.id;
        let is_new_pass = at_home.record(id).passed && !at_school.record(id).passed;
        if is_new_pass && !confirm_pass(pupil, exercise, &passed_files)? {
            failed.push(exercise.shown_title());
        }
    }
    Reply::json(&ImportReply {
        would_replace: BTreeSet::new(),
        added: imported.new,
        replaced: imported.replaced.len(),
        failed,
    })
}

fn ensure_within_limits(work: &Work, files: &FileSet) -> Result<()> {
    for (path, bytes) in files {
        if work.has_quota && path.ends_with(".rs") && bytes.len() > limits::SOURCE_BYTES {
            let size = size_in_words(limits::SOURCE_BYTES as u64);
            let words = message!("Nothing was taken: {path} is over {size}.", path, size);
            bail!(refused(413, words));
        }
    }
    quota::ensure_space_for(work, files)?;
    quota::ensure_space_for_assets(work, files)
}

/// Takes out the versions that are said to have passed.
fn take_passed_files(hand_in: &mut HandIn) -> FileSet {
    let all = std::mem::take(&mut hand_in.files).into_iter();
    let (passed, others) = all.partition(|(path, _)| path.starts_with(PASSED));
    hand_in.files = others;
    passed
}

fn without_passes(progress: &Progress, exercises: &[Exercise]) -> Progress {
    let mut copy = Progress::default();
    for exercise in exercises {
        let record = copy.record_mut(&exercise.id);
        *record = progress.record(&exercise.id);
        record.passed = false;
    }
    copy
}

/// Plays the version that is said to have passed, and counts it if it does.
fn confirm_pass(pupil: &Pupil, exercise: &Exercise, passed_files: &FileSet) -> Result<bool> {
    let Pupil { host, work, .. } = pupil;
    let id = &exercise.id;
    let Some(files) = version_to_play(work, id, passed_files) else {
        return Ok(false);
    };
    let Some(compiler) = host.compiler_for_check(exercise) else {
        return Ok(false);
    };
    let built = pupil.build(compiler, id, &files)?;
    let Ok(program) = &*built else {
        return Ok(false);
    };
    let _turn = pupil.wait_for_turn_to_play();
    if !judge::judge(compiler, exercise, program)?.passed() {
        return Ok(false);
    }
    let lock = work.lock()?;
    work.keep_pass(id, &program.sources)?;
    // `update` takes the same lock.
    drop(lock);
    Progress::update(work, |progress| progress.record_mut(id).passed = true)?;
    Ok(true)
}

/// The one that the hand-in kept when it passed, or else the one in the work folder.
fn version_to_play(work: &Work, id: &str, passed_files: &FileSet) -> Option<FileSet> {
    let folder = format!("{PASSED}/{id}/");
    let mut files = FileSet::new();
    for (path, bytes) in passed_files {
        if let Some(name) = path.strip_prefix(&folder) {
            files.insert(format!("src/bin/{name}"), bytes.clone());
        }
    }
    if sources::source_of(&files, id).is_some() {
        Some(files)
    } else {
        pupil_files::sources(work, id).ok()
    }
}

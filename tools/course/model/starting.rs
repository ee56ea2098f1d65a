//! Beginning an exercise or a game in a work folder, and beginning again. Nothing is ever lost.

use super::course::Course;
use super::exercise::{self, Exercise, stage};
use super::progress::Progress;
use super::work::{PASSED, Work};
use super::{own_game, package, sources};
use crate::base::bundle::{self, Bundle};
use crate::base::files;
use anyhow::{Context, Result, ensure};
use arcade::internal::decode;
use std::fs;
use std::path::PathBuf;

/// Makes this the current exercise. True if its starter was written, for want of a file.
pub fn begin(course: &Course, work: &Work, exercise: &Exercise) -> Result<bool> {
    package::prepare(course, work)?;
    Progress::update(work, |progress| {
        progress.current = Some(exercise.id.clone())
    })?;
    let _lock = work.lock()?;
    let is_new = work.source(&exercise.id).symlink_metadata().is_err();
    if is_new {
        let starter = exercise.starter(course)?;
        package::supply_included_assets(course, work, &starter)?;
        bundle::write_new(&work.folder, &exercise.files_of(&starter))?;
    }
    Ok(is_new)
}

/// Goes back to the starter. Gives the backup of the file or the folder that was there.
pub fn reset(course: &Course, work: &Work, exercise: &Exercise) -> Result<Vec<PathBuf>> {
    let starter = exercise.starter_files(course)?;
    begin(course, work, exercise)?;
    let (id, lock, mut backups) = (&exercise.id, work.lock()?, Vec::new());
    if sources::of_program(&work.folder, id)? != starter {
        // An answer may be one file where its starter is a folder, or the other way round.
        let folder = work.folder.join("src").join("bin").join(id);
        let file = folder.with_extension("rs");
        if file.exists() {
            backups.push(work.back_up(&file)?);
        }
        if folder.exists() {
            let all = work.folder.join("backups");
            let mut names = (1..).map(|number| all.join(format!("{id}.{number}")));
            let kept = names.find(|name| !name.exists()).unwrap_or_default();
            let moved = fs::create_dir_all(&all).and_then(|()| fs::rename(&folder, &kept));
            moved.with_context(|| {
                let folder = files::shown(&folder);
                format!("could not move {folder}. Close its files, and try again")
            })?;
            backups.push(kept);
        }
        bundle::write_all(&work.folder, &starter)?;
        if starter.len() > 1 && file.exists() {
            fs::remove_file(&file)
                .with_context(|| format!("could not remove {}", files::shown(&file)))?;
        }
    }
    // Or `grade` would still find the pass.
    work.set_aside(&format!("{PASSED}/{id}"))?;
    drop(lock);
    Progress::update(work, |progress| {
        let record = progress.record_mut(id);
        (record.passed, record.hints) = (false, 0);
    })?;
    Ok(backups)
}

/// A look after the pass does not count.
pub fn note_solution_seen(work: &Work, exercise: &Exercise) -> Result<()> {
    Progress::update(work, |progress| {
        let record = progress.record_mut(&exercise.id);
        record.saw_solution |= !record.passed;
    })
}

/// Near blank, or a copy of the program with that name and those files. Check the new name first.
pub fn new_game(
    course: &Course,
    work: &Work,
    name: &str,
    original: Option<(&str, Bundle)>,
) -> Result<()> {
    let (in_folder, alone) = (
        format!("src/bin/{name}/main.rs"),
        format!("src/bin/{name}.rs"),
    );
    let mut game = match original {
        Some((id, files)) => renamed(files, id, name),
        None => {
            let title = format!("\"{}\"", own_game::title_of(name));
            let source = stage::blank(course)?.replace("\"My game\"", &title);
            [(alone.clone(), source.into())].into()
        }
    };
    let main = if game.contains_key(&in_folder) {
        in_folder
    } else {
        alone
    };
    let source = decode(&game[&main]);
    let header = own_game::heading(name) + "\n";
    game.insert(main, (header + exercise::without_header(&source)).into());
    package::prepare(course, work)?;
    let (_lock, file) = (work.lock()?, work.source(name));
    ensure!(
        file.symlink_metadata().is_err(),
        "you already have {}, so it was left as it is. Choose another name.",
        files::shown(&file)
    );
    package::supply_included_assets(course, work, &source)?;
    bundle::write_new(&work.folder, &game)
}

/// A game of several files becomes a folder, so that the two share none.
fn renamed(files: Bundle, id: &str, name: &str) -> Bundle {
    let is_one_file = files.len() == 1 && files.contains_key(&format!("src/bin/{id}.rs"));
    let rename = |path: &str| match &path["src/bin/".len()..] {
        _ if is_one_file => format!("src/bin/{name}.rs"),
        main if main == format!("{id}.rs") => format!("src/bin/{name}/main.rs"),
        other => format!(
            "src/bin/{name}/{}",
            other.trim_start_matches(&format!("{id}/"))
        ),
    };
    files
        .into_iter()
        .map(|(path, bytes)| (rename(&path), bytes))
        .collect()
}

//! Beginning an exercise or a game in a work folder, and beginning again. Nothing is ever lost.

use super::course::Course;
use super::exercise::{self, Exercise, stage};
use super::progress::Progress;
use super::work::Work;
use super::{own_game, package, sources};
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use anyhow::{Result, bail};
use arcade::internal::{decode, message};
use std::path::PathBuf;

/// Makes this the current exercise. True if it had no file, so its starter was written.
pub fn begin(course: &Course, work: &Work, exercise: &Exercise) -> Result<bool> {
    package::prepare(course, work)?;
    Progress::update(work, |progress| {
        progress.current = Some(exercise.id.clone())
    })?;
    let _lock = work.lock()?;
    let is_new = !files::is_taken(&work.source(&exercise.id));
    if is_new {
        let starter = exercise.starter(course)?;
        package::supply_included_assets(course, work, &starter)?;
        file_set::write_new(&work.folder, &exercise.files_of(&starter))?;
    }
    Ok(is_new)
}

/// Goes back to the starter, and a pass stays. Gives the backup of the file or the folder that was there.
pub fn reset(course: &Course, work: &Work, exercise: &Exercise) -> Result<Vec<PathBuf>> {
    let starter = exercise.starter_files(course)?;
    begin(course, work, exercise)?;
    let id = &exercise.id;
    let lock = work.lock()?;
    let mut backups = Vec::new();
    if sources::of_program(&work.folder, id)? != starter {
        backups = replace_program(work, id, &starter)?;
    }
    // `Progress::update` takes the lock itself.
    drop(lock);
    Progress::update(work, |progress| progress.record_mut(id).hints = 0)?;
    Ok(backups)
}

/// Gives the backups. An answer may be one file where its starter is a folder, or the other way round.
fn replace_program(work: &Work, id: &str, starter: &FileSet) -> Result<Vec<PathBuf>> {
    let folder = work.folder.join("src").join("bin").join(id);
    let file = folder.with_extension("rs");
    let mut backups = Vec::new();
    if file.exists() {
        backups.push(work.back_up(&file)?);
    }
    if folder.exists() {
        backups.push(work.move_to_backups(&folder)?);
    }
    file_set::write_all(&work.folder, starter)?;
    let is_starter_a_folder = starter.len() > 1;
    if is_starter_a_folder && file.exists() {
        files::remove(&file)?;
    }
    Ok(backups)
}

/// A look after the pass does not count.
pub fn note_solution_seen(work: &Work, exercise: &Exercise) -> Result<()> {
    Progress::update(work, |progress| {
        let record = progress.record_mut(&exercise.id);
        if !record.passed {
            record.saw_solution = true;
        }
    })
}

/// Makes a game that is nearly blank, or a copy of `original`: a program's name, and its files.
/// Call `own_game::check_name` first.
pub fn new_game(
    course: &Course,
    work: &Work,
    name: &str,
    original: Option<(&str, FileSet)>,
) -> Result<()> {
    let is_stage = |name: &str| course.stages().iter().any(|stage| stage == name);
    let is_from_stage = original.as_ref().is_some_and(|(name, _)| is_stage(name));
    let mut game = match original {
        Some((old_name, files)) => renamed(files, old_name, name),
        None => blank_game(course, name)?,
    };
    let mut main = format!("src/bin/{name}/main.rs");
    if !game.contains_key(&main) {
        main = format!("src/bin/{name}.rs");
    }
    let source = decode(&game[&main]);
    let mut text = own_game::heading(name);
    if is_from_stage {
        // By the stage's opening comment, marking can tell this text from an honest answer.
        text += &format!("//!\n{source}");
    } else {
        text += &format!("\n{}", exercise::without_header(&source));
    }
    game.insert(main, text.into());

    package::prepare(course, work)?;
    let _lock = work.lock()?;
    let file = work.source(name);
    if files::is_taken(&file) {
        bail!(message!(
            "you already have {file}, so it was left as it is. Choose another name.",
            file = files::shown(&file)
        ));
    }
    package::supply_included_assets(course, work, &source)?;
    file_set::write_new(&work.folder, &game)
}

/// The course's blank game, with a title that is made from its new name.
fn blank_game(course: &Course, name: &str) -> Result<FileSet> {
    let title = own_game::title_of(name);
    let mut source = String::new();
    for line in stage::blank(course)?.lines() {
        match line.split_once("const TITLE:") {
            Some((indent, _)) => source += &format!("{indent}const TITLE: &str = \"{title}\";\n"),
            None => source += &format!("{line}\n"),
        }
    }
    let path = format!("src/bin/{name}.rs");
    Ok(FileSet::from([(path, source.into())]))
}

/// A game of several files becomes a folder, so that the copy and the original share none.
fn renamed(files: FileSet, old_name: &str, new_name: &str) -> FileSet {
    let old_main = format!("src/bin/{old_name}.rs");
    let old_folder = format!("{old_name}/");
    let is_one_file = files.len() == 1;
    let mut copy = FileSet::new();
    for (path, bytes) in files {
        let new_path = if path == old_main && is_one_file {
            format!("src/bin/{new_name}.rs")
        } else if path == old_main {
            format!("src/bin/{new_name}/main.rs")
        } else {
            let rest = path.strip_prefix("src/bin/").unwrap_or(&path);
            let rest = rest.strip_prefix(&old_folder).unwrap_or(rest);
            format!("src/bin/{new_name}/{rest}")
        };
        copy.insert(new_path, bytes);
    }
    copy
}

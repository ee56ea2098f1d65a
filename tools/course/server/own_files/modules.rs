//! Adds, renames and deletes the Rust files beside a program's `main.rs`.

use super::{deleted, following, moving};
use crate::base::file_set::FileSet;
use crate::base::files;
use crate::model::sources;
use crate::model::work::Work;
use crate::server::pupil_files::{self, is_safe_name};
use crate::server::renames::Rename;
use crate::server::reply::refused;
use crate::server::syllabus::Syllabus;
use crate::server::{limits, quota};
use anyhow::{Result, bail};
use arcade::internal::language::in_english;
use arcade::internal::{counted, message};

/// The paths of those that may be renamed and deleted: all but `main.rs` and an exercise's own files.
///
/// A module beside a game of one file is left out. Only its `mod` line makes it a part of the game,
/// so it would leave the tabs with a new name.
pub fn list(syllabus: &Syllabus, work: &Work, game: &str) -> Result<Vec<String>> {
    let mut starter = FileSet::new();
    let files = pupil_files::sources(work, game)?;
    if let Some(exercise) = syllabus.find(game) {
        starter = exercise.starter_files(&syllabus.course)?;
    }
    let folder = format!("src/bin/{game}/");
    let mut paths: Vec<String> = files.into_keys().collect();
    paths.retain(|path| {
        path.starts_with(&folder)
            && path.ends_with(".rs")
            && sources::program_of(path).is_none()
            && !starter.contains_key(path)
    });
    Ok(paths)
}

/// Gives the new file's path.
pub fn add(work: &Work, game: &str, typed_name: &str) -> Result<String> {
    let _lock = work.lock()?;
    pupil_files::sources(work, game)?;
    let module = module_name(typed_name)?;
    let path = format!("src/bin/{game}/{module}.rs");
    if is_taken(work, &path) {
        return Err(moving::name_is_taken());
    }
    let advice = message!(
        "To use this file, write `mod {module};` in main.rs.",
        module
    );
    let text = in_english(|| format!("// {advice}\n"));
    quota::ensure_space(work, text.len(), 1)?;
    make_room_in(work, game)?;
    files::write(&work.folder.join(&path), text)?;
    Ok(path)
}

/// Gives the file's new path.
pub fn rename(
    syllabus: &Syllabus,
    work: &Work,
    game: &str,
    path: &str,
    typed_name: &str,
) -> Result<String> {
    let lock = work.lock()?;
    ensure_listed(syllabus, work, game, path)?;
    let (folder, file) = moving::split_path(path);
    let new_path = format!("{folder}{}.rs", module_name(typed_name)?);
    if new_path == path {
        return Ok(new_path);
    }
    if file == "mod.rs" || work.folder.join(path).with_extension("").is_dir() {
        let words = message!("This file has a folder of modules, so it must keep its name.");
        bail!(refused(409, words));
    }
    if new_path != path.to_lowercase() && is_taken(work, &new_path) {
        return Err(moving::name_is_taken());
    }
    let rename = Rename {
        old: path.to_owned(),
        new: new_path.clone(),
    };
    following::rename(work, path, &rename)?;
    drop(lock);
    following::move_comments(work, &rename, None)?;
    Ok(new_path)
}

pub fn delete(syllabus: &Syllabus, work: &Work, game: &str, path: &str) -> Result<()> {
    let _lock = work.lock()?;
    ensure_listed(syllabus, work, game, path)?;
    deleted::add(work, path)
}

/// Gets a game ready for one more file. A game of one file becomes a folder. Hold the lock.
fn make_room_in(work: &Work, game: &str) -> Result<()> {
    let files = pupil_files::sources(work, game)?;
    if files.len() >= limits::FILES_OF_A_GAME {
        let words = counted!(
            "A game can have {count} file.",
            "A game can have {count} files.",
            count = limits::FILES_OF_A_GAME
        );
        bail!(refused(413, words));
    }
    let main = format!("src/bin/{game}/main.rs");
    if files.contains_key(&main) {
        return Ok(());
    }
    if files.len() != 1 {
        let words = message!(
            "This game's files are not in a folder. Make a new game as a copy of it, and add the \
             file there."
        );
        bail!(refused(409, words));
    }
    moving::move_to(work, &format!("src/bin/{game}.rs"), &main)
}

/// A folder is a module too, and `main.rs` is kept for the game itself.
fn is_taken(work: &Work, path: &str) -> bool {
    let file = work.folder.join(path);
    sources::program_of(path).is_some()
        || moving::found_at(&file).is_some()
        || moving::found_at(&file.with_extension("")).is_some()
}

fn ensure_listed(syllabus: &Syllabus, work: &Work, game: &str, path: &str) -> Result<()> {
    if !pupil_files::sources(work, game)?.contains_key(path) {
        bail!(pupil_files::no_such_file());
    }
    if !list(syllabus, work, game)?.iter().any(|own| own == path) {
        let words = message!("The program needs this file, so it cannot be renamed or deleted.");
        bail!(refused(403, words));
    }
    Ok(())
}

/// The word that `mod` will take.
fn module_name(typed_name: &str) -> Result<&str> {
    let name = typed_name.trim().trim_end_matches(".rs");
    let is_allowed = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    let is_well_formed = is_safe_name(name)
        && name.starts_with(|letter: char| letter.is_ascii_lowercase())
        && name.chars().all(is_allowed);
    if !is_well_formed {
        let words =
            message!("Start the name with a letter, and use a to z, 0 to 9 and _, as in enemy.");
        bail!(refused(400, words));
    }
    // `syn` takes `gen` for a name, as the older editions of Rust do.
    if name == "gen" || syn::parse_str::<syn::Ident>(name).is_err() {
        let words = message!(
            "Rust keeps the word {name} for itself. Try my_{name}.",
            name
        );
        bail!(refused(400, words));
    }
    Ok(name)
}

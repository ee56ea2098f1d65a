//! A pupil's files. Every name that a page gives is checked here before it becomes a path.

use super::limits;
use super::message::refused;
use crate::base::bundle::{self, Bundle, fingerprint, size_in_words};
use crate::base::files;
use crate::base::files::suits_windows;
use crate::model::sources;
use crate::model::work::Work;
use anyhow::{Result, ensure};
use arcade::internal::decode;
use jzon::{JsonValue, object};
use std::fs;
use std::path::PathBuf;

const ASSET_ENDINGS: &str = "png jpg jpeg gif bmp webp wav ogg mp3 flac ttf otf txt csv";

/// One part of a path, which leads nowhere else on any system.
pub fn is_plain(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "_-. ()".contains(letter);
    (1..=100).contains(&name.len())
        && name.chars().all(is_allowed)
        && !bundle::is_litter(name)
        && suits_windows(name)
}

pub fn sources(work: &Work, name: &str) -> Result<Bundle> {
    ensure!(
        is_plain(name) && work.source(name).is_file(),
        refused(404, "There is no such game or exercise here.")
    );
    sources::of_program(&work.folder, name)
}

/// The `SourceFile`s of `web/class/types.d.ts`, with the main one first.
pub fn listed(files: &Bundle) -> Vec<JsonValue> {
    let mut rust = Vec::from_iter(files.iter().filter(|(path, _)| path.ends_with(".rs")));
    rust.sort_by_key(|(path, _)| sources::program_of(path).is_none());
    rust.into_iter()
        .map(|(path, bytes)| described(path, bytes))
        .collect()
}

fn described(path: &str, bytes: &[u8]) -> JsonValue {
    object! { path: path, text: decode(bytes), version: fingerprint(bytes) }
}

/// `base` is the version that the page began with. If the file has changed since, nothing is
/// written, until `keep` says whose text stays. The other text then goes to `backups`.
pub fn save(work: &Work, path: &str, text: &[u8], base: &str, keep: &str) -> Result<JsonValue> {
    let is_source = path.starts_with("src/bin/") && path.ends_with(".rs");
    let (_lock, file) = (work.lock()?, work.folder.join(path));
    ensure!(
        is_source && path.split('/').all(is_plain) && file.is_file(),
        refused(
            404,
            "That file is not there any more. Copy your text, and load the page again."
        )
    );
    let old = files::read(&file)?;
    if old != text && fingerprint(&old[..]) != base {
        if keep.is_empty() {
            return Ok(object! { other: described(path, &old) });
        }
        ensure_room(work, text.len() + old.len(), 1)?;
        if keep == "other" {
            work.back_up_as(&file, text)?;
            return Ok(object! { saved: described(path, &old) });
        }
        work.back_up(&file)?;
    } else if text.len() > old.len() {
        ensure_room(work, text.len() - old.len(), 0)?;
    }
    files::write(&file, text)?;
    Ok(object! { saved: described(path, text) })
}

/// A game of one file becomes a folder. Gives the new file's path.
pub fn add_module(work: &Work, name: &str, module: &str) -> Result<String> {
    let (_lock, files) = (work.lock()?, sources(work, name)?);
    let module = module.trim().trim_end_matches(".rs");
    let is_allowed = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    ensure!(
        is_plain(module)
            && module.starts_with(|letter: char| letter.is_ascii_lowercase())
            && module.chars().all(is_allowed),
        refused(
            400,
            "Start the name with a letter, and use a to z, 0 to 9 and _, as in enemy."
        )
    );
    let most = limits::FILES_OF_A_GAME;
    ensure!(
        files.len() < most,
        refused(413, format!("A game can have {most} files."))
    );
    ensure_room(work, 100, 1)?;
    let path = format!("src/bin/{name}/{module}.rs");
    let (main, file) = (
        work.folder.join(format!("src/bin/{name}/main.rs")),
        work.folder.join(&path),
    );
    ensure!(
        !file.exists() && file != main,
        refused(409, "This game has a file of that name already.")
    );
    if !main.exists() {
        ensure!(
            files.len() == 1,
            refused(
                409,
                "This game's files are not in a folder. Make a new game as a copy of it, and add the file there."
            )
        );
        fs::create_dir_all(main.with_file_name(""))?;
        fs::rename(work.source(name), main)?;
    }
    files::write(
        &file,
        format!("// To use this file, write `mod {module};` in main.rs.\n"),
    )?;
    Ok(path)
}

pub fn assets(work: &Work) -> Vec<String> {
    let all = bundle::walk(&work.folder, "assets").into_iter();
    all.filter_map(|(path, _)| Some(path.strip_prefix("assets/")?.to_owned()))
        .collect()
}

/// One that has the name already goes to `backups`.
pub fn upload(work: &Work, name: &str, bytes: &[u8]) -> Result<()> {
    let ending = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    ensure!(
        ASSET_ENDINGS.split(' ').any(|known| known == ending),
        refused(
            400,
            format!("A game cannot use that kind of file. It can use these: {ASSET_ENDINGS}.")
        )
    );
    ensure!(
        is_plain(name),
        refused(
            400,
            "Give the file a short name of letters, numbers and _, and try again."
        )
    );
    let (_lock, file) = (work.lock()?, work.assets().join(name));
    ensure_room(work, bytes.len(), 1)?;
    ensure_room_for_assets(work, &[(format!("assets/{name}"), bytes.to_vec())].into())?;
    if fs::read(&file).is_ok_and(|old| old != bytes) {
        work.back_up(&file)?;
    }
    files::write(&file, bytes)
}

pub fn remove_asset(work: &Work, name: &str) -> Result<()> {
    let _lock = work.lock()?;
    ensure!(
        assets(work).iter().any(|known| known == name),
        refused(404, "There is no such file.")
    );
    Ok(fs::remove_file(work.assets().join(name))?)
}

fn size(files: &[(String, PathBuf)]) -> u64 {
    files
        .iter()
        .filter_map(|(_, file)| file.metadata().ok())
        .map(|about| about.len())
        .sum()
}

/// `new` has paths from the work folder.
pub fn ensure_room_for_assets(work: &Work, new: &Bundle) -> Result<()> {
    let mut staying = bundle::walk(&work.folder, "assets");
    staying.retain(|(path, _)| !new.contains_key(path));
    let coming = new.iter().filter(|(path, _)| path.starts_with("assets/"));
    let coming: usize = coming.map(|(_, bytes)| bytes.len()).sum();
    let most = size_in_words(limits::ASSET_BYTES);
    ensure!(
        size(&staying) + coming as u64 <= limits::ASSET_BYTES,
        refused(
            413,
            format!("Your pictures and sounds can take {most} in all. Remove some first.")
        )
    );
    Ok(())
}

pub fn ensure_room(work: &Work, more_bytes: usize, more_files: usize) -> Result<()> {
    let all = bundle::walk(&work.folder, ".");
    let (bytes, files) = (size_in_words(limits::FOLDER_BYTES), limits::FOLDER_FILES);
    ensure!(
        size(&all) + more_bytes as u64 <= limits::FOLDER_BYTES && all.len() + more_files <= files,
        refused(
            413,
            format!(
                "Your folder can hold {bytes} and {files} files. Remove some pictures or sounds, or ask your teacher to empty your backups."
            )
        )
    );
    Ok(())
}

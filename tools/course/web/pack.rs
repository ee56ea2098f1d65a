//! Gathers a game and the files that it needs, as the `Game` of `web/types.d.ts`.

use super::source::Source;
use super::{bmp, encoding};
use crate::base::file_set::{self, FileSet, size_in_words};
use crate::base::files;
use crate::compile::Program;
use crate::judge::shake::Controls;
use crate::model::course::Course;
use crate::packing::{BuildersPaths, UsedFiles};
use anyhow::{Result, bail};
use arcade::Key;
use arcade::internal::language::in_english;
use arcade::internal::{decode, message, pixels_of};
use jzon::{JsonValue, object};
use std::path::{Path, PathBuf};

/// A page holds its files several times over while it opens, and a phone has little memory.
const MOST_ASSET_BYTES: u64 = 50_000_000;
/// Safari decodes Ogg only from version 18.4, so `tools/art` writes each tune here too, as an MP3.
/// A window keeps the Ogg, which loops with no help.
const MP3_FOLDER: &str = "web/player/music";
const PROGRAM: &str = "game.wasm";
const TEXT_ENDINGS: [&str; 6] = [".txt", ".csv", ".tsv", ".tmx", ".tsx", ".tx"];
/// The buttons of a game that takes any key, and names none.
const USUAL_KEYS: [Key; 5] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space];

/// With all of its maker's files, for their teacher, or with none, for a book.
/// `program` must come from a compiler for the browser.
pub fn game(course: &Course, program: &Program, name: &str) -> Result<JsonValue> {
    let (mut game, mut files) = in_english(|| with_all_files(course, program, name))?;
    files.insert(PROGRAM.into(), program_for_others(course, program)?);
    add_files(&mut game, &files);
    Ok(game)
}

/// The same for its maker, as the `Game` without its `files`, and those as they are. Packing takes
/// longer than sending them.
#[cfg(feature = "teacher")]
pub fn unpacked_game(
    course: &Course,
    program: &Program,
    name: &str,
) -> Result<(JsonValue, FileSet)> {
    let (game, mut files) = with_all_files(course, program, name)?;
    files.insert(PROGRAM.into(), files::read(&program.path)?);
    Ok((game, files))
}

/// For a friend, with only the files that it uses.
pub fn shared_game(
    course: &Course,
    program: &Program,
    name: &str,
    used: &UsedFiles,
) -> Result<JsonValue> {
    let size = used.own.values().map(|bytes| bytes.len() as u64).sum();
    if size > MOST_ASSET_BYTES {
        bail!(message!(
            "the files that {name} uses have {size}, but a page can carry {limit}. Make its \
             pictures smaller, and save music as MP3.",
            name,
            size = size_in_words(size),
            limit = size_in_words(MOST_ASSET_BYTES)
        ));
    }
    let mut files: FileSet = file_set::inside("assets", used.own.clone()).collect();
    let source = source_with_texts(program, &files);
    let spare = used.spare_built_in.iter();
    let spare = spare.filter(|(_, path)| source.may_name(&files::stem(path)));
    for (name, path) in used.built_in.iter().chain(spare) {
        let bytes = files::read(&file_for_pages(course, path))?;
        files.insert(format!("built-in/{name}"), bytes);
    }
    files.insert(PROGRAM.into(), program_for_others(course, program)?);

    let mut game = in_english(|| without_files(program, name, &source));
    add_files(&mut game, &files);
    Ok(game)
}

/// Makes each TIFF into a picture that every browser reads. That runs a decoder in this process, so
/// it is only for the user's own files.
pub fn convert_tiffs(files: &mut FileSet) {
    for bytes in files.values_mut() {
        if infer::image::is_tiff(bytes)
            && let Some((width, pixels)) = pixels_of(bytes)
        {
            *bytes = bmp::encode(width, &pixels);
        }
    }
}

/// The program's file, without the paths of this computer.
pub fn program_for_others(course: &Course, program: &Program) -> Result<Vec<u8>> {
    let mut bytes = files::read(&program.path)?;
    BuildersPaths::of(course, program).hide_in(&mut bytes);
    Ok(bytes)
}

/// The `Game`, and all its files but the program.
fn with_all_files(course: &Course, program: &Program, name: &str) -> Result<(JsonValue, FileSet)> {
    let mut files = own_assets(&program.assets)?;
    let source = source_with_texts(program, &files);
    let game = without_files(program, name, &source);
    files.extend(built_in_assets(course, source)?);
    Ok((game, files))
}

fn source_with_texts(program: &Program, assets: &FileSet) -> Source {
    let mut source = Source::of(&program.sources);
    for (path, bytes) in assets {
        if is_text(path) {
            source.add_text(&decode(bytes));
        }
    }
    source
}

fn without_files(program: &Program, name: &str, source: &Source) -> JsonValue {
    object! {
        name: name,
        keys: touch_keys(program, source),
        readsPointer: Controls::of(&program.sources).is_some_and(|controls| controls.pointer),
        caveats: source.caveats(program.has_clock_in_browser),
        files: {},
    }
}

/// For a game that is packed already.
pub fn add_files(game: &mut JsonValue, files: &FileSet) {
    for (path, bytes) in files {
        game["files"][path] = encoding::encode(bytes).into();
    }
}

fn is_text(path: &str) -> bool {
    let path = path.to_lowercase();
    TEXT_ENDINGS.iter().any(|ending| path.ends_with(ending))
}

/// The names of the keys that get a button on a phone.
fn touch_keys(program: &Program, source: &Source) -> Vec<&'static str> {
    let Some(controls) = Controls::of(&program.sources) else {
        return Vec::new();
    };
    let mut keys = controls.keys;
    if keys.is_empty() && controls.any_key {
        keys = USUAL_KEYS.to_vec();
    }
    keys.retain(|key| source.needs_button(*key));
    keys.iter().map(|key| key.name()).collect()
}

/// Those of the course's files that the game may ask for. It errs on the side of too many.
fn built_in_assets(course: &Course, mut source: Source) -> Result<FileSet> {
    let mut waiting = Vec::new();
    for (kind, folder) in file_set::children(&course.root.join("assets")) {
        for (name, path) in file_set::children(&folder) {
            waiting.push((format!("built-in/{kind}/{name}"), name, path));
        }
    }
    let mut assets = FileSet::new();
    while let Some(place) = waiting
        .iter()
        .position(|(_, name, _)| source.may_name(name))
    {
        let (place_in_page, _, path) = waiting.swap_remove(place);
        if path.is_file() {
            let bytes = files::read(&file_for_pages(course, &path))?;
            // A map names its tile sets, and they name their pictures.
            if is_text(&place_in_page) && place_in_page.starts_with("built-in/maps/") {
                source.add_text(&decode(&bytes));
            }
            assets.insert(place_in_page, bytes);
        }
    }
    Ok(assets)
}

/// Those of the course's files that some words may name, such as a game's flags.
#[cfg(feature = "teacher")]
pub fn built_in_assets_named_in(course: &Course, words: &str) -> Result<FileSet> {
    let mut source = Source::of(&FileSet::new());
    source.add_text(words);
    built_in_assets(course, source)
}

/// The file that a page gets for a built-in one. A game knows a file's kind by its contents.
fn file_for_pages(course: &Course, built_in: &Path) -> PathBuf {
    if built_in.extension().is_some_and(|ending| ending == "ogg") {
        let name = built_in.file_name().unwrap_or_default();
        course
            .root
            .join(MP3_FOLDER)
            .join(name)
            .with_extension("mp3")
    } else {
        built_in.to_owned()
    }
}

/// Every file in the game's own `assets` folder.
fn own_assets(folder: &Path) -> Result<FileSet> {
    let mut found = Vec::new();
    for (name, _) in file_set::children(folder) {
        found.extend(file_set::walk(folder, &name));
    }
    found.retain(|(_, path)| path.is_file());

    let mut size = 0;
    for (_, path) in &found {
        size += path.metadata().map_or(0, |metadata| metadata.len());
    }
    if size > MOST_ASSET_BYTES {
        bail!(message!(
            "{folder} holds {size}, but a page can carry {limit}. Move out the files that this \
             game does not use, and save music as MP3.",
            folder = files::shown(folder),
            size = size_in_words(size),
            limit = size_in_words(MOST_ASSET_BYTES)
        ));
    }

    let mut assets = FileSet::new();
    for (name, path) in found {
        assets.insert(format!("assets/{name}"), files::read(&path)?);
    }
    Ok(assets)
}

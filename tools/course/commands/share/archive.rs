//! A game as a ZIP that runs on a machine with no Rust and no SDL.

use super::{contents, libraries, licences, programs, read_me, refusal};
use crate::base::file_set::{self, FileSet, size_in_words};
use crate::base::messages::{say, tell};
use crate::base::zip;
use crate::terminal::game::Game;
use crate::terminal::{Context, shaking};
use anyhow::Result;
use arcade::internal::{counted, message, shell_word};
use std::env::consts::{ARCH, OS};

pub fn write(context: &Context, game: &Game) -> Result<()> {
    let name = &game.name;
    let program = refusal::require_program(name, game.build(context)?.built)?;
    let used = contents::choose(context, game, &program, Some(&program))?;
    let failure = shaking::warning(context, name, &program)?;

    let libraries = libraries::needed_by(&program.path)?;
    let packing = counted!(
        "{name} is being packed with {count} library.",
        "{name} is being packed with {count} libraries.",
        count = libraries.len(),
        name
    );
    tell!("{packing}");
    let mut game_files = programs::gather(&context.course, name, &program, &libraries)?;
    game_files.extend(file_set::inside("assets", used.own.clone()));
    // The library knows a shared game by this file.
    let mark = read_me::as_file(read_me::for_mark());
    game_files.insert("shared.txt".into(), mark);

    let mut contents = with_launcher(name, game_files);
    let licences = licences::collect(&context.course, &libraries)?;
    contents.extend(file_set::inside("LICENCES", licences));
    let read_me = read_me::for_game(name, &file_to_start(name));
    contents.insert("README.txt".into(), read_me::as_file(read_me));

    let zip = zip::pack(&file_set::inside(name, contents).collect())?;
    let saved = file_set::save_zip(&format!("{name}-{OS}-{ARCH}"), &zip)?;
    contents::list(&used);
    if let Some(notice) = saved.notice {
        say!("{notice}");
    }
    let packed = message!(
        "{name} is packed ({size}). A friend with {system} on {processor} unpacks this, and starts \
         {file}:",
        name,
        size = size_in_words(zip.len() as u64),
        system = OS,
        processor = ARCH,
        file = file_to_start(name)
    );
    say!("{packed}\n{}", saved.name);
    contents::warn(&used, failure);
    Ok(())
}

/// Windows finds DLLs beside a program. Elsewhere a script must point the loader at the libraries.
fn with_launcher(name: &str, game_files: FileSet) -> FileSet {
    if cfg!(windows) {
        return game_files;
    }
    let mut all: FileSet = file_set::inside("game-files", game_files).collect();
    let script = include_str!("launcher.sh").replace("@NAME@", &shell_word(name));
    all.insert(file_to_start(name), script.into_bytes());
    all
}

fn file_to_start(name: &str) -> String {
    match OS {
        "windows" => format!("{name}.exe"),
        "macos" => format!("{name}.command"),
        _ => name.to_owned(),
    }
}

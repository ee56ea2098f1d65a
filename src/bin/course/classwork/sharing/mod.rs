//! `share`: a game as a ZIP that runs on a machine with no Rust and no SDL.

mod libraries;
mod licences;

use super::bundle::{self, Bundle, size_in_words};
use super::zip;
use crate::build::{self, Program};
use crate::command::{Context, Usage, say, tell};
use crate::words::{did_you_mean, quoted, shell_word};
use anyhow::{Result, anyhow, bail};
use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::process::ExitCode;

pub fn share(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let Context {
        course,
        work,
        spelling,
    } = context;
    let name = match arguments {
        [name] if super::is_operand(name) => name.to_string_lossy(),
        _ => bail!(Usage(format!(
            "name one game, as in `{spelling} share smiley_pong2`."
        ))),
    };
    let program = build_game(context, &name)?;
    let libraries = libraries::needed_by(&program.path)?;
    tell!("Packing {name} with {} libraries.", libraries.len());

    let mut game = Bundle::new();
    if work.source(&name).exists() {
        game = bundle::gather(&work.folder, &["assets"])?;
    }
    game.insert(
        format!("{name}{}", std::env::consts::EXE_SUFFIX),
        bundle::read(&program.path)?,
    );
    for (place, path) in &libraries {
        game.insert(place.clone(), bundle::read(path)?);
    }
    let (mut all, starter) = with_starter(&name, game);
    all.extend(bundle::inside(
        "LICENCES",
        licences::collect(course, &libraries)?,
    ));
    all.insert("README.txt".into(), read_me(&name, &starter).into());

    let zip = zip::pack(&bundle::inside(&name, all).collect())?;
    let path = bundle::save_zip(&format!("{name}-{OS}-{ARCH}"), &zip)?;
    say!(
        "Packed {name} ({}). A friend with {OS} on {ARCH} unpacks this, and starts {starter}:",
        size_in_words(zip.len() as u64)
    );
    say!("{path}");
    Ok(ExitCode::SUCCESS)
}

/// The learner's own game or exercise, or else a stage.
fn build_game(context: &Context, name: &str) -> Result<Program> {
    let Context { course, work, .. } = context;
    let (own, stages) = (work.programs(), course.stages());
    if stages.iter().any(|stage| stage == name) {
        build::build_stage(course, work, name)
    } else if own.iter().any(|game| game == name) {
        build::build_one(course, work, name)?
            .map_err(|verdict| anyhow!("{name} cannot be shared yet. {}", verdict.message))
    } else {
        let hint = did_you_mean(name, own.iter().chain(&stages).map(String::as_str));
        bail!(Usage(format!(
            "there is no game {} in your work or in the course.{hint}",
            quoted(name)
        )))
    }
}

/// Windows finds DLLs beside a program. Elsewhere a script must point the loader at them.
fn with_starter(name: &str, game: Bundle) -> (Bundle, String) {
    let starter = match OS {
        "windows" => return (game, format!("{name}.exe")),
        "macos" => format!("{name}.command"),
        _ => name.to_owned(),
    };
    let mut all: Bundle = bundle::inside("game-files", game).collect();
    let script = include_str!("launcher.sh").replace("@NAME@", &shell_word(name));
    all.insert(starter.clone(), script.into());
    (all, starter)
}

fn read_me(name: &str, starter: &str) -> String {
    let advice = match OS {
        "windows" => "If Windows warns of an unknown publisher, choose \"More info\", then \"Run anyway\".".to_owned(),
        "macos" => "macOS blocks programs that were downloaded. If you trust the sender, run\n`xattr -dr com.apple.quarantine .` in this folder first.".to_owned(),
        _ => format!("In a terminal, type ./{name}\nYour Linux must be at least as new as the one on which the game was packed."),
    };
    format!(
        "{name}: a game made with Smiley Arcade, for {OS} on {ARCH}.\n\n\
         Unpack the whole folder, then start {starter}. There is nothing to install.\n{advice}\n\n\
         In the game, H shows the controls and Esc quits.\n\n\
         The game belongs to its maker. LICENCES has the terms of all that it is built on.\n"
    )
}

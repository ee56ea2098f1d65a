//! `share`: a game as a ZIP that runs on a machine with no Rust and no SDL.

mod libraries;
mod licences;
mod page;

use crate::base::bundle::{self, Bundle, size_in_words};
use crate::base::files;
use crate::base::messages::{say, tell};
use crate::base::zip;
use crate::model::strays;
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, shaking};
use anyhow::{Result, anyhow, ensure};
use arcade::internal::label;
use arcade::internal::shell_word;
use std::env::consts::{ARCH, OS};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "share",
    usage: "NAME [--web]",
    example: "smiley_pong2",
    summary: || label!("Pack a game so that a friend can play it"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Context { course, work, .. } = context;
    let name = arguments.word().unwrap_or_default();
    let game = Game::named(context, &name)?;
    ensure!(
        game.source(context).exists(),
        "you have not started {name}, so there is nothing to share."
    );
    if arguments.has("web") {
        return page::write(context, &game).map(|()| ExitCode::SUCCESS);
    }
    let (_, built) = game.build(context)?;
    let program = built.map_err(|refusal| anyhow!("{name} cannot be shared yet. {refusal}"))?;
    shaking::warn(context, &name, &program)?;
    let libraries = libraries::needed_by(&program.path)?;
    tell!("Packing {name} with {} libraries.", libraries.len());

    let mut game = Bundle::new();
    if work.source(&name).exists() {
        game = strays::used_by(course, &program.sources)?;
        game.extend(bundle::gather(&work.folder, &["assets"])?);
    }
    game.insert(
        format!("{name}{}", std::env::consts::EXE_SUFFIX),
        files::read(&program.path)?,
    );
    for (place, path) in &libraries {
        game.insert(place.clone(), files::read(path)?);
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

/// A game may claim H and Esc for itself, so this names only what works in every game.
fn read_me(name: &str, starter: &str) -> String {
    let advice = match OS {
        "windows" => "If Windows warns of an unknown publisher, choose \"More info\", then \"Run anyway\".".to_owned(),
        "macos" => "macOS blocks programs that were downloaded. If you trust the sender, run\n`xattr -dr com.apple.quarantine .` in this folder first.".to_owned(),
        _ => format!("In a terminal, type ./{name}\nYour Linux must be at least as new as the one on which the game was packed."),
    };
    format!(
        "{name}: a game made with Smiley Arcade, for {OS} on {ARCH}.\n\n\
         Unpack the whole folder, then start {starter}. There is nothing to install.\n{advice}\n\n\
         In the game, Ctrl+H shows the controls. To quit, close the window.\n\n\
         The game belongs to its maker. LICENCES has the terms of all that it is built on.\n"
    )
}

//! `share --web`: a game as one web page.

use crate::base::bundle::size_in_words;
use crate::base::files;
use crate::base::messages::{say, tell};
use crate::model::sources;
use crate::terminal::game::Game;
use crate::terminal::{Context, browser, shaking};
use crate::web::{self, Source};
use anyhow::{Result, anyhow, ensure};
use std::path::Path;
use std::thread;

pub fn write(context: &Context, game: &Game) -> Result<()> {
    let name = &game.name;
    let source = Source::of(&sources::of_program(game.package(context), name)?);
    ensure!(
        !source.uses_sdl(),
        "{name} calls SDL itself, and a browser has no SDL. Only a game that starts with \
         arcade::run can be a page. Leave out --web to share it as a program."
    );
    let file = format!("{name}.html");
    let path = Path::new(&file);
    ensure!(
        !path.exists() || files::read_text(path)?.contains(web::page::MARK),
        "{file} is already here, and is not a shared game, so it is left alone. Rename it, and try again."
    );
    let built = game.build_with(context, &browser::compiler(&context.course)?)?;
    let mut program = built.map_err(|refusal| anyhow!("{name} cannot be shared yet. {refusal}"))?;
    if game.is_stage {
        // The learner's files are no part of it.
        program.assets = program.scratch();
    }
    for caveat in source.caveats() {
        tell!("warning: {caveat}");
    }
    let page = thread::scope(|scope| {
        let packing = scope.spawn(|| web::page::with_game(&context.course, &program, name));
        if !game.is_stage
            && let (_, Ok(native)) = game.build(context)?
        {
            shaking::warn(context, name, &native)?;
        }
        packing.join().expect("packing does not panic")
    })?;
    files::write(path, &page)?;
    say!(
        "Packed {name} ({}). A friend opens this in a browser, on any computer or phone:\n{file}",
        size_in_words(page.len() as u64)
    );
    Ok(())
}

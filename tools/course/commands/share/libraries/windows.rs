//! The DLLs of a game for Windows.

use super::names::Libraries;
use crate::base::{file_set, files};
use crate::model::course::private_sdl;
use anyhow::{Context, Result};
use arcade::internal::message;
use std::env;
use std::path::Path;

/// What a program from Visual Studio's linker needs, and a new Windows lacks.
pub const VISUAL_C: &str = "vcruntime140.dll";

pub fn needed_by(game: &Path) -> Result<Libraries> {
    let sdl_folder = private_sdl().context(message!(
        "the folder with SDL2's DLLs was not found. Set ARCADE_SDL_DIR to that folder."
    ))?;
    let windows_folder = env::var_os("SystemRoot").unwrap_or_default();
    dlls_for(
        game,
        &sdl_folder,
        &Path::new(&windows_folder).join("System32"),
    )
}

pub fn dlls_for(game: &Path, sdl_folder: &Path, system_folder: &Path) -> Result<Libraries> {
    let mut dlls = Libraries::new();
    let mut needs_visual_c = mentions_visual_c(game)?;
    for (name, path) in file_set::children(sdl_folder) {
        if name.to_lowercase().ends_with(".dll") {
            needs_visual_c |= mentions_visual_c(&path)?;
            dlls.insert(name, path);
        }
    }
    if needs_visual_c && !sdl_folder.join(VISUAL_C).exists() {
        dlls.insert(VISUAL_C.to_owned(), system_folder.join(VISUAL_C));
    }
    Ok(dlls)
}

fn mentions_visual_c(file: &Path) -> Result<bool> {
    let bytes = files::read(file)?;
    let mut texts = bytes.split(|byte| *byte == 0);
    Ok(texts.any(|text| text.eq_ignore_ascii_case(VISUAL_C.as_bytes())))
}

//! What a report needs once, in order to play all of its games.

use super::rendering::render;
use crate::base::files;
use crate::compile::Compiler;
use crate::web::{page, script};
use anyhow::Result;
use serde::Serialize;
use std::hash::{BuildHasher, RandomState};

#[derive(Serialize)]
pub struct Player {
    /// A random number that marks the scripts that may run.
    nonce: u64,
    /// The page that is shown in a game's frame, as a JSON string.
    page_json: String,
    /// It gives each game's picture a Play button.
    script: String,
    #[serde(skip)]
    pub style: String,
}

/// The values of `script_start.html`.
#[derive(Serialize)]
struct ScriptStart {
    nonce: u64,
}

impl Player {
    /// `compiler` must be for the browser.
    pub fn new(compiler: &Compiler) -> Result<Player> {
        let course = compiler.course;
        let nonce = RandomState::new().hash_one(0);
        // A frame that is made from text obeys the policy of the page around it too.
        let script_start = render("script_start.html", ScriptStart { nonce })?;
        let frame_page = page::player(compiler)?.replace("\n<script>", &script_start);
        Ok(Player {
            nonce,
            page_json: page::in_script(&frame_page.into()),
            script: script::join_modules(course, "embed/gallery.js")?,
            style: files::read_text(&course.root.join("web/embed/playable.css"))?,
        })
    }
}

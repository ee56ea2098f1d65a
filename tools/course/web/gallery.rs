//! Many games in one page of another kind, such as a marking report.

use super::page::{self, in_script};
use super::{pack, script};
use crate::base::files;
use crate::compile::{Compiler, Program};
use crate::model::course::Course;
use anyhow::Result;
use std::hash::{BuildHasher, RandomState};

/// What a page needs once, to play its games.
pub struct Player {
    /// For the page's Content-Security-Policy. It lets no script run but ours.
    pub policy: String,
    /// For the end of its body.
    pub html: String,
}

/// HTML that cannot be seen. The element that it is put in gets a Play button.
pub fn game(course: &Course, program: &Program, name: &str) -> Result<String> {
    let game = in_script(&pack::game(course, program, name)?);
    Ok(format!(
        "<script class=\"game\" type=\"application/json\">{game}</script>"
    ))
}

impl Player {
    pub fn new(compiler: &Compiler) -> Result<Player> {
        let (course, nonce) = (compiler.course, RandomState::new().hash_one(0));
        let tag = format!("<script nonce=\"{nonce}\">");
        // A frame that is made from text obeys the policy of the page around it too.
        let player = page::player(compiler)?.replace("\n<script>", &tag);
        Ok(Player {
            policy: format!("script-src 'nonce-{nonce}' 'wasm-unsafe-eval'; worker-src blob:"),
            html: format!(
                "<style>{}</style>\n<script id=\"game-player\" type=\"application/json\">{}</script>\n\
                 {tag}{}</script>\n",
                files::read_text(&course.root.join("web/embed/playable.css"))?,
                in_script(&player.into()),
                script::bundle(course, "embed/gallery.js")?,
            ),
        })
    }
}

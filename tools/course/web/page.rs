//! The player's page, with a game in it or without.

use super::{encoding, font, licences, pack, script};
use crate::base::files;
use crate::base::html::escape;
use crate::compile::{Compiler, Program};
use crate::model::course::Course;
use crate::packing::UsedFiles;
use anyhow::Result;
use arcade::internal::language::in_english;
use arcade::internal::message;
use jzon::{JsonValue, object};
use std::path::PathBuf;

/// Tells a page of ours from one that somebody wrote.
pub const MARK: &str = r#"<meta name="generator" content="Smiley Arcade">"#;
/// A page runs its own code, and can ask the network for nothing.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; \
    worker-src blob:; style-src 'unsafe-inline'; img-src blob: data:; base-uri 'none'";

/// A game on its way to a friend.
pub struct SharedGame<'a> {
    pub program: &'a Program,
    pub name: &'a str,
    pub used: &'a UsedFiles,
    /// A browser keeps its saves under the maker and the name. The course's own games have none.
    pub maker: Option<&'a str>,
    pub flags: &'a [String],
}

/// One page that plays this game, wherever it is put.
pub fn with_game(course: &Course, shared: &SharedGame) -> Result<String> {
    let mut game = pack::shared_game(course, shared.program, shared.name, shared.used)?;
    game["maker"] = shared.maker.into();
    if !shared.flags.is_empty() {
        game["flags"] = shared.flags.into();
    }
    document(course, shared.name, game, &shared.program.crates)
}

/// The page that a `GameFrame` shows. It plays whichever game it is sent.
pub fn player(compiler: &Compiler) -> Result<String> {
    document(
        compiler.course,
        "Smiley Arcade",
        JsonValue::Null,
        compiler.crates(),
    )
}

/// JSON that is safe inside a `<script>`.
pub fn in_script(json: &JsonValue) -> String {
    json.dump().replace('<', "\\u003c")
}

/// It is English, whoever makes it. A frame gets its language from the page around it.
fn document(course: &Course, title: &str, game: JsonValue, crates: &[PathBuf]) -> Result<String> {
    let folder = course.root.join("web/player");
    let no_script = message!(
        "This game needs JavaScript. Open the file in a browser, not in a preview. On an iPhone or \
         iPad, it plays only from a web site."
    );
    let worker = script::join_modules(course, "worker/main.js")?;
    let mut contents = object! {
        common: {
            "built-in/fonts/sans.ttf": font::encoded(course)?,
            "worker.js": encoding::encode(worker.as_bytes()),
        },
        licences: encoding::encode(licences::of_crates(crates)?.as_bytes()),
        game: game,
    };
    let mut entry = "player/framed.js";
    if !contents["game"].is_null() {
        entry = "player/main.js";
        // The library then leaves out its notes for the game's programmer.
        contents["common"]["shared"] = encoding::encode(b"").into();
    }
    Ok(format!(
        r#"<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
{MARK}
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<noscript>{no_script}</noscript>
{body}<dialog id="licences"><form method="dialog"><button id="close-licences"></button></form>
<pre>
{licences}</pre><pre id="other-licences"></pre></dialog>
<script id="contents" type="application/json">{contents}</script>
<script>{player}</script>
</body>
</html>
"#,
        title = escape(title),
        style = files::read_text(&folder.join("page.css"))?,
        body = files::read_text(&folder.join("page.html"))?,
        no_script = escape(&in_english(|| no_script.to_string())),
        licences = escape(&in_english(|| licences::ours(course))?),
        contents = in_script(&contents),
        player = script::join_modules(course, entry)?,
    ))
}

//! The pupils' own games, as pictures that can be played. It is no part of any mark.

use super::marks::{Answer, Pupil};
use super::parts;
use crate::base::bundle::Bundle;
use crate::base::html::escape;
use crate::compile::Compiler;
use crate::judge::together;
use crate::model::work::Work;
use crate::web::gallery::{self, Player};
use anyhow::Result;
use std::convert::Infallible;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// About 150 games. A browser is slow to open a larger page.
const MOST_BYTES: usize = 80_000_000;

pub struct Gallery<'a> {
    entries: Vec<Entry<'a>>,
    pub player: Option<Player>,
}

struct Entry<'a> {
    pupil: &'a Pupil,
    game: &'a Answer,
    picture: &'a [u8],
    /// The game as HTML, or why it is only a picture.
    packed: OnceLock<Result<String, String>>,
}

impl<'a> Gallery<'a> {
    /// With pictures alone.
    pub fn of(class: &'a [Pupil]) -> Gallery<'a> {
        let mut entries = Vec::new();
        for pupil in class {
            for game in &pupil.games {
                entries.extend(game.picture.as_deref().map(|picture| Entry {
                    pupil,
                    game,
                    picture,
                    packed: OnceLock::new(),
                }));
            }
        }
        let player = None;
        Gallery { entries, player }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// `compiler` must be for the browser.
    pub fn make_playable(&mut self, compiler: &Compiler) -> Result<()> {
        self.player = Some(Player::new(compiler)?);
        let bytes = AtomicUsize::new(0);
        let Ok(()) = together::side_by_side(&self.entries, together::cores(), |entry| {
            entry.packed.get_or_init(|| {
                if bytes.load(Ordering::Relaxed) > MOST_BYTES {
                    return Err("The report has no room for more games.".into());
                }
                let html = entry.pack(compiler).map_err(|why| format!("{why:#}"))?;
                bytes.fetch_add(html.len(), Ordering::Relaxed);
                Ok(html)
            });
            Ok::<_, Infallible>(())
        });
        Ok(())
    }

    pub(super) fn html(&self) -> String {
        let figures: String = self.entries.iter().map(Entry::figure).collect();
        match self.is_empty() {
            true => figures,
            false => format!("<div class=\"gallery\">\n{figures}</div>"),
        }
    }
}

impl Entry<'_> {
    fn pack(&self, compiler: &Compiler) -> Result<String> {
        let folder = self.pupil.work.clone().unwrap_or_default();
        let built = compiler.compile(&Work::copy_in(&folder, &Bundle::new())?, &self.game.name)?;
        let Ok(program) = built else {
            anyhow::bail!("It does not build for a browser.");
        };
        gallery::game(compiler.course, &program, &self.game.name)
    }

    fn figure(&self) -> String {
        let picture = parts::picture(self.picture, &format!("A frame of {}", self.game.name));
        let (game, note) = match self.packed.get() {
            Some(Ok(game)) => (game.as_str(), String::new()),
            Some(Err(why)) => ("", format!("<br><small>{}</small>", escape(why))),
            None => ("", String::new()),
        };
        format!(
            "<figure><div>{picture}{game}</div><figcaption><b>{}</b> by {}{note}</figcaption></figure>\n",
            escape(&self.game.name),
            parts::name(self.pupil)
        )
    }
}

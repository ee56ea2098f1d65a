//! The pupils' own games, as pictures that can be played. It is no part of any mark.

use super::player::Player;
use crate::base::file_set::FileSet;
use crate::compile::Compiler;
use crate::judge::parallel;
use crate::marking::marks::{Pupil, problem_from};
use crate::model::work::Work;
use crate::web::{pack, page};
use anyhow::{Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

/// About 150 games. A browser is slow to open a larger page.
const MOST_BYTES: usize = 80_000_000;

pub struct Gallery {
    pub(super) games: Vec<Game>,
    pub(super) player: Option<Player>,
}

/// The values of one game in `gallery.html`.
#[derive(Serialize)]
pub(super) struct Game {
    name: String,
    author: String,
    png_base64: String,
    /// The game itself, if it is playable.
    json: Option<String>,
    /// Why it could not be made playable.
    problem: Option<String>,
    #[serde(skip)]
    work: PathBuf,
}

impl Gallery {
    /// With pictures alone. A game that did not run has none, and is left out.
    pub fn of(class: &[Pupil]) -> Gallery {
        let mut games = Vec::new();
        for pupil in class {
            for game in &pupil.games {
                let Some(png) = &game.picture else {
                    continue;
                };
                games.push(Game {
                    name: game.name.clone(),
                    author: pupil.name.clone(),
                    png_base64: BASE64_STANDARD.encode(png),
                    json: None,
                    problem: None,
                    work: pupil.work.clone().unwrap_or_default(),
                });
            }
        }
        Gallery {
            games,
            player: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// `compiler` must be for the browser.
    pub fn make_playable(&mut self, compiler: &Compiler) -> Result<()> {
        self.player = Some(Player::new(compiler)?);
        let bytes_used = AtomicUsize::new(0);
        let results = parallel::map(&self.games, parallel::cores(), |game| {
            game.pack(compiler, &bytes_used)
        });
        for (game, result) in self.games.iter_mut().zip(results) {
            match result {
                Ok(json) => game.json = Some(json),
                Err(error) => game.problem = Some(problem_from(&error)),
            }
        }
        Ok(())
    }
}

impl Game {
    /// Builds it, and gives it as JSON that is safe inside a script element.
    fn pack(&self, compiler: &Compiler, bytes_used: &AtomicUsize) -> Result<String> {
        ensure!(
            bytes_used.load(Ordering::Relaxed) <= MOST_BYTES,
            "The report has no room for more games."
        );
        let work = Work::copy_in(&self.work, &FileSet::new())?;
        let Ok(program) = compiler.compile(&work, &self.name)? else {
            bail!("It does not build for a browser.");
        };
        let json = page::in_script(&pack::game(compiler.course, &program, &self.name)?);
        bytes_used.fetch_add(json.len(), Ordering::Relaxed);
        Ok(json)
    }
}

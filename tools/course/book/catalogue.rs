//! Which game belongs to each picture and each replay of the lessons.

use super::article::Article;
use super::paths::html_name;
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::book::{Book, HOME};
use crate::model::course::Course;
use crate::model::sources;
use crate::web::Source;
use anyhow::Result;
use jzon::{JsonValue, object};
use pulldown_cmark::{Event, Tag};
use std::collections::BTreeSet;

const REPLAYS: &str = "lessons/replays";
const PICTURES: &str = "lessons/pictures";

pub struct Catalogue {
    /// The `Catalogue` of `web/types.d.ts`.
    pub json: JsonValue,
    /// The name of each game in it.
    pub games: BTreeSet<String>,
}

impl Catalogue {
    pub fn new(course: &Course, book: &Book) -> Result<Catalogue> {
        let mut catalogue = Catalogue {
            json: object! { pictures: {}, replays: {}, arcade: [] },
            games: BTreeSet::new(),
        };
        for (path, file) in file_set::walk(&course.root, REPLAYS) {
            catalogue.add_replay(course, &path, &files::read_text(&file)?);
        }
        catalogue.add_arcade(book)?;
        Ok(catalogue)
    }

    /// A replay names its game in its first line, and the pictures that are made from it in comments.
    fn add_replay(&mut self, course: &Course, path: &str, replay: &str) {
        let mut game = None;
        for line in replay.lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            if let ["replay", _version, name] = words[..]
                && runs_in_browser(course, name)
            {
                game = Some(name);
            }
            if let ["#", "picture", picture, ..] = words[..]
                && let Some(game) = game
            {
                self.json["pictures"][picture] = game.into();
            }
        }
        if let Some(game) = game {
            self.games.insert(game.to_owned());
            self.json["replays"][path] = object! { game: game, replay: replay };
        }
    }

    /// The front page shows the first animation of each chapter, if that can be played.
    fn add_arcade(&mut self, book: &Book) -> Result<()> {
        let mut shown = BTreeSet::new();
        for name in book.reading_order() {
            if name == HOME || !book.is_chapter(name) {
                continue;
            }
            let article = Article::parse(name, &book.pages[name]);
            if let Some(picture) = first_animation(&article)
                && self.json["pictures"].has_key(picture)
                && shown.insert(picture.to_owned())
            {
                self.json["arcade"].push(object! {
                    picture: format!("{PICTURES}/{picture}"),
                    title: article.title(),
                    page: html_name(name),
                })?;
            }
        }
        Ok(())
    }
}

/// Its file's name.
fn first_animation<'a>(article: &'a Article) -> Option<&'a str> {
    for event in &article.events {
        if let Event::Start(Tag::Image { dest_url, .. }) = event
            && dest_url.ends_with(".gif")
        {
            return dest_url.rsplit('/').next();
        }
    }
    None
}

fn runs_in_browser(course: &Course, game: &str) -> bool {
    sources_of(course, game).is_ok_and(|files| !Source::of(&files).uses_sdl())
}

/// A stage's or an example's files, as they would lie in a work folder.
pub fn sources_of(course: &Course, game: &str) -> Result<FileSet> {
    let example = course.root.join("examples").join(format!("{game}.rs"));
    if example.exists() {
        let path = format!("src/bin/{game}.rs");
        return Ok(FileSet::from([(path, files::read(&example)?)]));
    }
    sources::of_program(&course.root, game)
}

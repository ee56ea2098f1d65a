//! The games that the lessons' pictures and commands play.

use super::article::Article;
use super::finished_games::runs_in_browser;
use super::paths::html_name;
use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::book::{Book, HOME, read_lossily};
use crate::model::course::Course;
use anyhow::Result;
use jzon::{JsonValue, object};
use pulldown_cmark::{Event, Tag};
use std::collections::{BTreeMap, BTreeSet};

const REPLAYS: &str = "lessons/replays";
const PICTURES: &str = "lessons/pictures";

pub struct Catalogue {
    /// The `Catalogue` of `web/types.d.ts`.
    pub json: JsonValue,
    /// By its name, the files that each game needs for the flags of the lessons' commands.
    pub games: BTreeMap<String, FileSet>,
}

impl Catalogue {
    pub fn new(course: &Course, book: &Book) -> Result<Catalogue> {
        let mut catalogue = Catalogue {
            json: object! { pictures: {}, arcade: [], predictions: [] },
            games: BTreeMap::new(),
        };
        for (_, file) in file_set::walk(&course.root, REPLAYS) {
            catalogue.add_pictures_of(course, &files::read_text(&file)?);
        }
        catalogue.add_commands(book)?;
        catalogue.add_arcade(course, book)?;
        catalogue.add_predictions(course, book)?;
        Ok(catalogue)
    }

    /// A replay names its game in its first line, and the pictures that are made from it in comments.
    fn add_pictures_of(&mut self, course: &Course, replay: &str) {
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
                self.games.entry(game.to_owned()).or_default();
            }
        }
    }

    fn add_commands(&mut self, book: &Book) -> Result<()> {
        for action in book.commands.finished_games() {
            let needed = self.games.entry(action.name.clone()).or_default();
            let flags = &action.flags;
            for (path, file) in flags.course_files.iter().chain(&flags.built_in_files) {
                needed.insert(path.clone(), files::read(file)?);
            }
        }
        Ok(())
    }

    /// The front page shows the first animation of each chapter, if that can be played.
    fn add_arcade(&mut self, course: &Course, book: &Book) -> Result<()> {
        let mut shown = BTreeSet::new();
        for name in book.reading_order() {
            if name == HOME || !book.is_chapter(name) || book.generated.contains(name) {
                continue;
            }
            // The file is English, so all languages share one set of games.
            let text = read_lossily(&course.root.join(name))?;
            let article = Article::parse(name, &text);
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

    /// The board offers the teacher each game that a lesson opens with its code.
    fn add_predictions(&mut self, course: &Course, book: &Book) -> Result<()> {
        for name in book.reading_order() {
            if name == HOME || !book.is_for_learners(name) || book.generated.contains(name) {
                continue;
            }
            // The file has the passages for every reader, so all books share one set of games.
            let text = read_lossily(&course.root.join(name))?;
            for action in book.commands.actions_in(&text) {
                if action.shows_code() && action.flags.own_files.is_empty() {
                    self.json["predictions"].push(object! {
                        title: Article::parse(name, &text).title(),
                        frame: action.flags.pause_at,
                        action: action.to_json(),
                    })?;
                }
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

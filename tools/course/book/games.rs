//! The games that make the lessons playable. They are a folder `games` beside the pages, and
//! `web/embed/lessons.js` finds their places, so the lessons' own text needs nothing for them.

use super::catalogue::Catalogue;
use super::finished_games;
use super::paths::{self, PRINT_PAGE};
use crate::base::file_set::{self, FileSet, fingerprint};
use crate::base::files;
use crate::book::Book;
use crate::compile::Compiler;
use crate::judge::parallel;
use crate::model::course::Course;
use crate::model::work::Work;
use crate::web;
use anyhow::{Context, Result, anyhow};
use arcade::internal::message;
use jzon::JsonValue;
use std::fs;
use std::path::PathBuf;

const FOLDER: &str = "games";
/// It holds a fingerprint of all that the games were built from.
const STAMP: &str = "games/stamp.txt";
const BUILT_FROM: [&str; 10] = [
    "Cargo.lock",
    "assets",
    "examples",
    "src",
    "tools/course/web",
    "web/common",
    "web/embed",
    "web/inside",
    "web/player",
    "web/worker",
];

/// It is called after each game, with the number of all of them.
type OnBuilt<'a> = &'a (dyn Fn(usize) + Sync);

pub struct Games {
    files: FileSet,
}

impl Games {
    /// Those that were built before, here or for a kit, unless the course has changed since.
    pub fn ready(course: &Course, book: &Book) -> Option<Games> {
        let book_of_kit = course.root.join("book");
        for folder in [cache_folder(course), book_of_kit] {
            let Ok(old_stamp) = fs::read_to_string(folder.join(STAMP)) else {
                continue;
            };
            let catalogue = Catalogue::new(course, book).ok()?;
            if old_stamp == stamp(course, &catalogue).ok()? {
                let files = file_set::gather(&folder, &[FOLDER]).ok()?;
                return Some(Games { files });
            }
        }
        None
    }

    /// `compiler` must be for the browser.
    pub fn build(compiler: &Compiler, book: &Book, on_built: OnBuilt) -> Result<Games> {
        let course = compiler.course;
        let cache = cache_folder(course);
        let _one_at_a_time = files::lock(&cache.with_extension("lock"))?;
        if let Some(games) = Games::ready(course, book) {
            return Ok(games);
        }
        let catalogue = Catalogue::new(course, book)?;
        let stamp = stamp(course, &catalogue)?;
        let built = build_files(compiler, &catalogue, on_built)?;
        let mut files: FileSet = file_set::inside(FOLDER, built).collect();
        let _ = fs::remove_dir_all(&cache);
        file_set::write_all(&cache, &files)?;
        // Last, so that an interrupted build never counts as ready.
        files::write(&cache.join(STAMP), &stamp)?;
        files.insert(STAMP.into(), stamp.into());
        Ok(Games { files })
    }

    /// Adds them to a book that has been made into HTML.
    pub fn add_to(&self, site: &mut FileSet) {
        for (name, page) in site.iter_mut() {
            if !name.ends_with(".html") || name == PRINT_PAGE {
                continue;
            }
            let up = paths::to_root(name);
            let tags = format!(
                "<link rel=\"stylesheet\" href=\"{up}{FOLDER}/playable.css\">\n\
                 <script defer src=\"{up}{FOLDER}/playable.js\"></script>\n</head>"
            );
            let html = String::from_utf8_lossy(page).replacen("</head>", &tags, 1);
            *page = html.into();
        }
        site.extend(self.files.clone());
    }
}

fn cache_folder(course: &Course) -> PathBuf {
    course.cache_path("lesson-games")
}

fn stamp(course: &Course, catalogue: &Catalogue) -> Result<String> {
    let sources = file_set::gather(&course.root, &BUILT_FROM)?;
    Ok(fingerprint((
        sources,
        catalogue.json.dump(),
        &catalogue.games,
    )))
}

/// What goes in the folder `games`.
fn build_files(compiler: &Compiler, catalogue: &Catalogue, on_built: OnBuilt) -> Result<FileSet> {
    let course = compiler.course;
    let names: Vec<&String> = catalogue.games.keys().collect();
    // Cargo builds one stage at a time, but the games before it are packed meanwhile.
    let games = parallel::side_by_side(&names, parallel::cores(), |name| {
        let mut game = build_game(compiler, name)?;
        web::pack::add_files(&mut game, &catalogue.games[*name]);
        let script = as_script(&game);
        on_built(names.len());
        anyhow::Ok((format!("{name}.js"), script))
    })?;
    let mut all = FileSet::from_iter(games);
    all.insert("catalogue.js".into(), as_script(&catalogue.json));
    all.insert("player.html".into(), web::page::player(compiler)?.into());
    let script = web::script::join_modules(course, "embed/lessons.js")?;
    all.insert("playable.js".into(), script.into());
    let style = files::read(&course.root.join("web/embed/playable.css"))?;
    all.insert("playable.css".into(), style);
    Ok(all)
}

/// A page on a disk cannot fetch data, but it can run a script.
fn as_script(data: &JsonValue) -> Vec<u8> {
    format!("document.currentScript.data = {data};\n").into()
}

fn build_game(compiler: &Compiler, name: &str) -> Result<JsonValue> {
    let course = compiler.course;
    // An empty folder, so that none of the learner's own assets get into the book.
    let no_assets = compiler.scratch()?;
    let program = if course.stages().iter().any(|stage| stage == name) {
        compiler.stage(&Work::at(&no_assets.path)?, name)?
    } else {
        let sources = finished_games::sources_of(course, name)?;
        compiler
            .compile_files(name, &sources, &no_assets.path)?
            .map_err(|refusal| anyhow!("{refusal}"))
            .context(message!("{name} did not build.", name))?
    };
    web::pack::game(course, &program, name)
}

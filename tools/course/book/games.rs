//! The games that make the lessons playable. They are a folder `games` beside the pages, and
//! `web/embed/lessons.js` finds their places, so the lessons' own text needs nothing for them.

use super::catalogue::Catalogue;
use super::finished_code;
use super::paths::{self, PRINT_PAGE};
use crate::base::file_set::{self, FileSet, fingerprint};
use crate::base::files;
use crate::book::Book;
use crate::compile::{Compiler, Program};
use crate::judge::parallel;
use crate::model::course::Course;
use crate::model::work::Work;
use crate::web;
use anyhow::{Context, Result, anyhow};
use arcade::internal::language::in_english;
use arcade::internal::message;
use jzon::JsonValue;
use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = "games";
/// It holds a fingerprint of all that the games were built from.
const STAMP: &str = "games/stamp.txt";
/// Each game's sources and probed build. A page loads them only to show the code.
const CODE_FOLDER: &str = "games/code";
/// It says whether the book has those now.
const CODE_OFFER: &str = "games/has-code.js";
/// A page on a disk cannot fetch data, but it can run a script. The data stands between these.
const SCRIPT_START: &str = "document.currentScript.data = ";
const SCRIPT_END: &str = ";\n";
/// Together they are `playable.css`.
const STYLES: [&str; 4] = [
    "web/embed/playable.css",
    "web/inside/inside.css",
    "web/inside/code-view.css",
    "web/embed/code-beside.css",
];
const BUILT_FROM: [&str; 14] = [
    "Cargo.lock",
    "assets",
    "examples",
    "src",
    "tools/course/book/finished_code.rs",
    "tools/course/book/highlight.rs",
    "tools/course/probes",
    "tools/course/syntax",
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
        let mut files = in_english(|| build_files(compiler, &catalogue, on_built))?;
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
            if !name.ends_with(".html") || name.rsplit('/').next() == Some(PRINT_PAGE) {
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

    /// The same games, with nothing that shows their code.
    #[cfg(feature = "teacher")]
    pub fn without_code(&self) -> Games {
        let mut files = self.files.clone();
        for (name, script) in &mut files {
            if name == CODE_OFFER {
                *script = as_script(&false.into());
            } else if Path::new(name).starts_with(CODE_FOLDER) {
                *script = as_script(&JsonValue::Null);
            }
        }
        Games { files }
    }
}

/// The path in the book of the script that holds a game's code.
pub fn code_file(game: &str) -> String {
    format!("{CODE_FOLDER}/{game}.js")
}

/// The JSON that one of the folder's scripts hands over.
#[cfg(feature = "teacher")]
pub fn data_in(script: &[u8]) -> Option<&[u8]> {
    script
        .strip_prefix(SCRIPT_START.as_bytes())?
        .strip_suffix(SCRIPT_END.as_bytes())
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

/// What goes in the folder `games`, by its paths in the book.
fn build_files(compiler: &Compiler, catalogue: &Catalogue, on_built: OnBuilt) -> Result<FileSet> {
    let course = compiler.course;
    // An empty folder, so that none of the learner's own assets get into the book.
    let no_assets = compiler.scratch()?;
    let names: Vec<&String> = catalogue.games.keys().collect();
    // Cargo builds one stage at a time, but the games before it are probed and packed meanwhile.
    let games = parallel::side_by_side(&names, parallel::cores(), |name| {
        let program = build_game(compiler, name, &no_assets.path)?;
        let mut game = web::pack::game(course, &program, name)?;
        web::pack::add_files(&mut game, &catalogue.games[*name]);
        let code = finished_code::pack(compiler, name, &program)?;
        on_built(names.len());
        anyhow::Ok([
            (format!("{FOLDER}/{name}.js"), as_script(&game)),
            (code_file(name), as_script(&code)),
        ])
    })?;
    let mut all: FileSet = games.into_iter().flatten().collect();
    all.insert(CODE_OFFER.into(), as_script(&true.into()));
    all.extend(file_set::inside(FOLDER, common_files(compiler, catalogue)?));
    Ok(all)
}

fn common_files(compiler: &Compiler, catalogue: &Catalogue) -> Result<FileSet> {
    let course = compiler.course;
    let script = web::script::join_modules(course, "embed/lessons.js")?;
    let mut style = Vec::new();
    for path in STYLES {
        style.extend(files::read(&course.root.join(path))?);
    }
    Ok(FileSet::from([
        ("catalogue.js".into(), as_script(&catalogue.json)),
        ("player.html".into(), web::page::player(compiler)?.into()),
        ("playable.js".into(), script.into()),
        ("playable.css".into(), style),
    ]))
}

fn as_script(data: &JsonValue) -> Vec<u8> {
    format!("{SCRIPT_START}{data}{SCRIPT_END}").into()
}

fn build_game(compiler: &Compiler, name: &str, assets: &Path) -> Result<Program> {
    let course = compiler.course;
    if course.stages().iter().any(|stage| stage == name) {
        return compiler.stage(&Work::at(assets)?, name);
    }
    let sources = course.finished_sources(name)?;
    compiler
        .compile_files(name, &sources, assets)?
        .map_err(|refusal| anyhow!("{refusal}"))
        .context(message!("{name} did not build.", name))
}

//! The games that make the lessons playable. They are a folder `games` beside the pages, and
//! `web/embed/lessons.js` finds their places, so the lessons' own text needs nothing for them.

use crate::base::bundle::{self, Bundle, fingerprint};
use crate::base::files;
use crate::book::{self, Book};
use crate::compile::Compiler;
use crate::model::course::Course;
use crate::model::work::Work;
use crate::web::{self, Source};
use anyhow::{Result, anyhow};
use jzon::{JsonValue, object};
use pulldown_cmark::{Event, Tag};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

const STAMP: &str = "games/stamp.txt";
const REPLAYS: &str = "lessons/replays";

/// The files of `games`.
pub struct Games(Bundle);

impl Games {
    /// Those that were built before, here or for a kit, unless the course has changed since.
    pub fn ready(course: &Course, book: &Book) -> Option<Games> {
        let is_current = |stamp: Vec<u8>| stamp_of(course, book).is_ok_and(|now| now == stamp);
        let mut folders = [store(course), course.root.join("book")].into_iter();
        let folder = folders.find(|folder| fs::read(folder.join(STAMP)).is_ok_and(is_current))?;
        bundle::gather(&folder, &["games"]).ok().map(Games)
    }

    /// `compiler` must be for the browser.
    pub fn build(compiler: &Compiler, book: &Book) -> Result<Games> {
        let course = compiler.course;
        let _one_at_a_time = files::lock(&store(course).with_extension("lock"))?;
        if let Some(games) = Games::ready(course, book) {
            return Ok(games);
        }
        let (stamp, (catalogue, names)) = (stamp_of(course, book)?, catalogue(course, book)?);
        let mut all = Bundle::new();
        let mut add = |name: &str, text: String| all.insert(format!("games/{name}"), text.into());
        for name in names {
            add(
                &format!("{name}.js"),
                handed_over(&packed(compiler, &name)?),
            );
        }
        add("catalogue.js", handed_over(&catalogue));
        add("player.html", web::page::player(compiler)?);
        add("live.js", web::script::bundle(course, "embed/lessons.js")?);
        add(
            "live.css",
            files::read_text(&course.root.join("web/embed/playable.css"))?,
        );
        let _ = fs::remove_dir_all(store(course));
        bundle::write_all(&store(course), &all)?;
        // Last, so that an interrupted build never counts as ready.
        files::write(&store(course).join(STAMP), &stamp)?;
        all.insert(STAMP.into(), stamp);
        Ok(Games(all))
    }

    /// Adds them to a book that has been made into HTML.
    pub fn add_to(&self, site: &mut Bundle) {
        for (name, page) in site.iter_mut().filter(|(name, _)| name.ends_with(".html")) {
            let up = book::to_root(name);
            let tags = format!(
                "<link rel=\"stylesheet\" href=\"{up}games/live.css\">\n\
                 <script defer src=\"{up}games/live.js\"></script>\n</head>"
            );
            *page = String::from_utf8_lossy(page)
                .replacen("</head>", &tags, 1)
                .into();
        }
        site.extend(self.0.clone());
    }
}

fn store(course: &Course) -> PathBuf {
    course.kept("live")
}

fn stamp_of(course: &Course, book: &Book) -> Result<Vec<u8>> {
    let parts = [
        "Cargo.lock",
        "assets",
        "examples",
        "src",
        "tools/course/web",
        "web",
    ];
    let sources = bundle::gather(&course.root, &parts)?;
    Ok(fingerprint((sources, catalogue(course, book)?.0.dump())).into())
}

fn handed_over(data: &JsonValue) -> String {
    format!("document.currentScript.data = {data};\n")
}

/// The `Catalogue` of `web/types.d.ts`, and the games in it. A replay names its game in its first
/// line, and the pictures that are made from it in comments.
fn catalogue(course: &Course, book: &Book) -> Result<(JsonValue, BTreeSet<String>)> {
    let mut catalogue = object! { pictures: {}, replays: {}, arcade: [] };
    let mut names = BTreeSet::new();
    for (path, file) in bundle::walk(&course.root, REPLAYS) {
        let replay = files::read_text(&file)?;
        let lines = replay
            .lines()
            .map(|line| Vec::from_iter(line.split_whitespace()));
        let mut game = None;
        for words in lines {
            match (&words[..], game) {
                (["replay", _, name], _) if can_play(course, name) => game = Some(*name),
                (["#", "picture", picture, ..], Some(game)) => {
                    catalogue["pictures"][*picture] = game.into();
                }
                _ => {}
            }
        }
        if let Some(game) = game {
            names.insert(game.to_owned());
            catalogue["replays"][path] = object! { game: game, replay: replay.as_str() };
        }
    }
    let mut shown = BTreeSet::new();
    for page in book.chapters.iter().filter(|page| *page != book::HOME) {
        let Some(picture) = book.pages.get(page).and_then(|text| first_animation(text)) else {
            continue;
        };
        if catalogue["pictures"].has_key(&picture) && shown.insert(picture.clone()) {
            catalogue["arcade"].push(object! {
                picture: format!("lessons/pictures/{picture}"),
                title: book.title(page),
                page: book::html_name(page),
            })?;
        }
    }
    Ok((catalogue, names))
}

/// Its file's name.
fn first_animation(markdown: &str) -> Option<String> {
    book::parser(markdown).find_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) if dest_url.ends_with(".gif") => {
            dest_url.rsplit('/').next().map(str::to_owned)
        }
        _ => None,
    })
}

/// A stage's or an example's files, as they would lie in a work folder.
fn sources_of(course: &Course, name: &str) -> Result<Bundle> {
    let example = course.root.join("examples").join(format!("{name}.rs"));
    if example.exists() {
        return Ok([(format!("src/bin/{name}.rs"), files::read(&example)?)].into());
    }
    crate::model::sources::of_program(&course.root, name)
}

fn can_play(course: &Course, name: &str) -> bool {
    sources_of(course, name).is_ok_and(|files| !Source::of(&files).uses_sdl())
}

fn packed(compiler: &Compiler, name: &str) -> Result<JsonValue> {
    let (course, no_assets) = (compiler.course, compiler.scratch()?);
    let built = if course.stages().iter().any(|stage| stage == name) {
        Ok(compiler.stage(&Work::at(&no_assets.path)?, name)?)
    } else {
        compiler.compile_files(name, &sources_of(course, name)?, &no_assets.path)?
    };
    let program = built.map_err(|refusal| anyhow!("{name} did not build. {refusal}"))?;
    web::pack::game(course, &program, name)
}

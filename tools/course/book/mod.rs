//! The lessons as web pages. `read`, `site`, `kit` and `serve` all gather a [`Book`] here, and give
//! it to [`page`].

mod anchor;
mod article;
mod catalogue;
pub mod commands;
mod contents;
mod finished_code;
mod finished_games;
pub mod games;
mod highlight;
pub mod hosting;
pub mod languages;
mod layout;
mod listing;
mod markdown;
pub mod page;
mod passages;
mod paths;
mod print;
mod search;
mod terms;
mod translation;

pub use paths::html_name;

use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::base::usage_line::UsageLines;
use crate::language::core_pages::is_core_page;
use crate::model::course::{ADDED_LESSON, Course, Lesson};
use anyhow::Result;
use arcade::internal::{language, message};
use commands::{Commands, LessonText};
use passages::Reader;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub const SUMMARY: &str = "lessons/SUMMARY.md";
const FRONT_PAGE: &str = "lessons/README.md";
/// What the front page is called in the book.
pub const HOME: &str = "index.md";
const TEACHERS_GUIDE: &str = "lessons/teacher/";
const PICTURE_ENDINGS: [&str; 6] = ["png", "gif", "svg", "jpg", "webp", "bmp"];
/// A reader downloads these, to open them in Tiled.
const MAP_ENDINGS: [&str; 2] = ["tmx", "tsx"];

/// The lessons and all that they link to, as Markdown pages and pictures. It is gathered and rendered
/// in the thread's current language.
#[derive(Default)]
pub struct Book {
    /// Markdown by its path from the course's folder. Every link leads to a page or a file here.
    pub pages: BTreeMap<String, String>,
    /// Pictures, maps, and whatever else is not text.
    pub files: FileSet,
    /// The pages that the summary lists, in its order.
    pub chapters: Vec<String>,
    /// The summary without its heading, with links from the course's folder.
    pub contents: String,
    /// What is linked to, but is not in this copy of the course.
    pub missing: Vec<String>,
    /// It is empty until [`Book::read_commands`].
    pub commands: Commands,
    /// The pages that stand for a source file, a folder or a missing file.
    generated: BTreeSet<String>,
    reader: Reader,
}

impl Book {
    /// For a reader who types commands.
    pub fn gather(root: &Path) -> Result<Book> {
        Book::gather_for(Reader::InTerminal, root)
    }

    /// For a pupil in the served page. It lacks all that only a terminal's passages link to.
    #[cfg(feature = "teacher")]
    pub fn gather_for_page(root: &Path) -> Result<Book> {
        Book::gather_for(Reader::InPage, root)
    }

    fn gather_for(reader: Reader, root: &Path) -> Result<Book> {
        let mut book = Book {
            reader,
            ..Book::default()
        };
        let mut waiting = book.read_summary(root)?;
        waiting.push(FRONT_PAGE.to_owned());
        while let Some(path) = waiting.pop() {
            let name = name_in_book(root, &path);
            if book.pages.contains_key(&name) || book.files.contains_key(&name) {
                continue;
            }
            if name.ends_with(".md") {
                waiting.extend(book.add_page(root, &path, name)?);
            } else {
                book.files.insert(name, files::read(&root.join(&path))?);
            }
        }
        book.translate_diagrams();
        Ok(book)
    }

    /// Those that a translated page shows.
    fn translate_diagrams(&mut self) {
        for (name, bytes) in &mut self.files {
            let is_on =
                |(page, text): (&String, &String)| is_translated(page) && text.contains(name);
            if paths::ending(name) == "svg" && self.pages.iter().any(is_on) {
                *bytes = translation::diagram(&String::from_utf8_lossy(bytes)).into();
            }
        }
    }

    /// Fills in the chapters and the contents. Gives the paths that the summary links to.
    fn read_summary(&mut self, root: &Path) -> Result<Vec<String>> {
        let summary = self.read_markdown(root, SUMMARY)?;
        let entries = match summary.split_once('\n') {
            Some((first_line, rest)) if first_line.starts_with("# ") => rest,
            _ => &summary,
        };
        let mut linked = Vec::new();
        self.contents = markdown::relink(entries, |link| {
            let path = paths::resolve(SUMMARY, link)?;
            let name = name_in_book(root, &path);
            self.chapters.push(name.clone());
            linked.push(path);
            Some(name)
        });
        Ok(linked)
    }

    /// Adds the page, with its links turned into names in the book. Gives the paths that it links to.
    fn add_page(&mut self, root: &Path, path: &str, name: String) -> Result<Vec<String>> {
        let text = if paths::ending(path) == "md" && root.join(path).is_file() {
            self.read_markdown(root, path)?
        } else {
            self.generated.insert(name.clone());
            self.generate_page(root, path)?
        };
        let origin = if name == HOME { FRONT_PAGE } else { &name };
        let mut linked = Vec::new();
        let text = markdown::relink(&text, |link| {
            let target = link_target(origin, link);
            let new_link = paths::to_root(&name) + &name_in_book(root, &target);
            linked.push(target);
            Some(new_link)
        });
        self.pages.insert(name, text);
        Ok(linked)
    }

    fn read_markdown(&self, root: &Path, path: &str) -> Result<String> {
        let mut text = read_lossily(&root.join(path))?;
        if is_translated(path) {
            text = translation::page(path, &text);
        }
        passages::for_reader(&text, self.reader, path)
    }

    /// The Markdown that shows a folder or a source file.
    fn generate_page(&mut self, root: &Path, path: &str) -> Result<String> {
        let place = root.join(path);
        let body = if place.is_dir() {
            folder_list(&place)
        } else if place.exists() {
            code_block(path, &read_lossily(&place)?)
        } else {
            self.missing.push(path.to_owned());
            message!("This file is not part of this copy of the course.").to_string()
        };
        Ok(format!("# `{path}`\n\n{body}\n"))
    }

    /// The teacher's guide and the manual are about a terminal, so their commands stay as text.
    pub fn read_commands(&mut self, course: &Course, usage_lines: &UsageLines) -> Result<()> {
        let mut lessons = Vec::new();
        for name in self.reading_order() {
            if self.is_for_learners(name) && !self.generated.contains(name) {
                let path = if name == HOME { FRONT_PAGE } else { name };
                lessons.push(LessonText {
                    path,
                    in_file: read_lossily(&course.root.join(path))?,
                    in_book: &self.pages[name],
                });
            }
        }
        let are_buttons = self.reader == Reader::InPage;
        self.commands = Commands::read(course, usage_lines, &lessons, are_buttons)?;
        Ok(())
    }

    /// Every page: the chapters, and then what they link to.
    pub fn reading_order(&self) -> Vec<&str> {
        let mut order = Vec::new();
        for name in self.chapters.iter().chain(self.pages.keys()) {
            if self.pages.contains_key(name) && !order.contains(&name.as_str()) {
                order.push(name.as_str());
            }
        }
        order
    }

    fn is_chapter(&self, page: &str) -> bool {
        self.chapters.iter().any(|chapter| chapter == page)
    }

    /// False for the teacher's guide and the manual.
    fn is_for_learners(&self, page: &str) -> bool {
        self.is_chapter(page) && !page.starts_with(TEACHERS_GUIDE)
    }
}

/// A teacher's own exercises have no text, so their lesson is the front page.
pub fn page_of(lesson: &Lesson) -> String {
    match lesson.number {
        ADDED_LESSON => HOME.to_owned(),
        _ => format!("lessons/{}.md", lesson.name),
    }
}

/// Is this page of the book in another language than English?
fn is_translated(page: &str) -> bool {
    (page == HOME || is_core_page(page)) && !language::current().is_english()
}

fn read_lossily(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&files::read(file)?).into_owned())
}

/// The front page stands in for the summary, the course's folder, and all that is outside it.
fn link_target(page: &str, link: &str) -> String {
    match paths::resolve(page, link) {
        Some(path) if !path.is_empty() && path != SUMMARY => path,
        _ => FRONT_PAGE.to_owned(),
    }
}

/// A folder or a source file is shown as a page of its own, so its name gets `.md`.
fn name_in_book(root: &Path, path: &str) -> String {
    let place = root.join(path);
    if path == FRONT_PAGE {
        HOME.to_owned()
    } else if place.is_dir() {
        format!("{path}/index.md")
    } else if paths::ending(path) == "md" || is_copied_as_it_is(root, path) {
        path.to_owned()
    } else {
        format!("{path}.md")
    }
}

fn is_copied_as_it_is(root: &Path, path: &str) -> bool {
    let place = root.join(path);
    let ending = paths::ending(path);
    if PICTURE_ENDINGS.contains(&ending) || MAP_ENDINGS.contains(&ending) {
        return place.exists();
    }
    files::read(&place).is_ok_and(|bytes| str::from_utf8(&bytes).is_err())
}

fn folder_list(folder: &Path) -> String {
    let mut list = String::new();
    for (name, _) in file_set::children(folder) {
        list += &format!("- [`{name}`](<{name}>)\n");
    }
    list
}

fn code_block(path: &str, code: &str) -> String {
    let language = match paths::ending(path) {
        "rs" => "rust",
        "py" => "python",
        _ => "text",
    };
    // The fence is long, since the file may have fences of its own.
    format!("``````{language}\n{}\n``````", code.trim_end())
}

//! The files that anyone may fetch. They are gathered at the start, or when their language is first
//! asked for, so no request names a path on the disk.

use super::languages::Spoken;
use super::lesson_pages::{LessonPages, Lessons};
use super::reply::{Reply, refused};
use super::state::State;
use super::templates::{Mode, PUPIL_PAGE, TEACHER_PAGE, Templates};
use crate::base::file_set::{self, FileSet, fingerprint};
use crate::base::files;
use crate::base::html::BASE_STYLE;
use crate::base::locking::locked;
use crate::book::games::{self, Games};
use crate::book::{Book, page};
use crate::class::secrets;
use crate::language::{page_words, paragraphs};
use crate::web::{self, editor};
use anyhow::{Context, Result, bail};
use arcade::internal::language::{ENGLISH, speaking};
use arcade::internal::message;
use hyper::body::Bytes;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

const REFERENCE: &str = "lessons/reference.md";
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    base-uri 'none'; object-src 'none'";
/// The player has a policy of its own. However it is opened, this keeps it from a pupil's key.
const PLAYER_POLICY: &str = "sandbox allow-scripts allow-downloads; frame-ancestors 'self'";

struct File {
    bytes: Bytes,
    /// It changes whenever the bytes do.
    version: String,
}

/// Files by the path in their address.
struct Files {
    all: HashMap<String, File>,
    /// Only those that are different while the teacher hides the solutions.
    without_answers: HashMap<String, File>,
}

pub struct Site<'a> {
    state: &'a State<'a>,
    mode: Mode,
    templates: Templates,
    english: Files,
    /// By the folder in their address: `/book/vi/` or `/words/vi/`.
    translated: HashMap<String, Mutex<Option<Arc<Files>>>>,
    games: Option<Games>,
    make_pages: fn(Book, Option<&Games>) -> LessonPages,
}

impl<'a> Site<'a> {
    pub fn gather(state: &'a State<'a>, lessons: Lessons, mode: Mode) -> Result<Site<'a>> {
        let course = state.course();
        let editor = editor::ready(course).context(message!("the editor is not installed."))?;
        let player = web::page::player(&state.compilers.wasm)?;

        let folders = ["class", "common", "embed", "inside"];
        let mut others = file_set::gather(&course.root.join("web"), &folders)?;
        let templates = Templates::take_from(&mut others, &editor)?;
        others.extend(file_set::inside("editor", editor));
        others.insert("base.css".into(), BASE_STYLE.into());
        others.insert("player.html".into(), player.into());
        others.insert(
            "reference.md".into(),
            files::read(&course.root.join(REFERENCE))?,
        );
        let mut english = Files::of_book((lessons.make_pages)(
            lessons.english,
            lessons.games.as_ref(),
        ));
        english.all.extend(by_path(others));

        let mut translated = HashMap::new();
        for code in state.languages.codes().filter(|code| *code != ENGLISH) {
            for top in ["book", "words"] {
                translated.insert(format!("/{top}/{code}/"), Mutex::default());
            }
        }
        Ok(Site {
            state,
            mode,
            templates,
            english,
            translated,
            games: lessons.games,
            make_pages: lessons.make_pages,
        })
    }

    /// In the current language.
    pub fn pupils_page(&self) -> Result<Reply> {
        self.page(PUPIL_PAGE)
    }

    /// `cached_version` is the one that the browser has.
    pub fn get(&self, path: &str, cached_version: &str, hides_solutions: bool) -> Result<Reply> {
        if path == "/teacher" && self.mode == Mode::Class {
            return self.page(TEACHER_PAGE);
        }
        if path == "/languages.json" {
            let json = serde_json::to_vec(&self.state.languages.listed())?;
            return Ok(reply_with(path, json.into(), POLICY.to_owned(), "no-cache"));
        }
        let translated = self.translated_files(path)?;
        let files = translated.as_deref().unwrap_or(&self.english);
        files.get(path, cached_version, hides_solutions)
    }

    /// The JSON of a finished game's code, even while pupils may not have it.
    pub fn finished_code(&self, game: &str) -> Option<&[u8]> {
        let script = self
            .english
            .all
            .get(&format!("/book/{}", games::code_file(game)))?;
        games::data_in(&script.bytes)
    }

    fn page(&self, template: &str) -> Result<Reply> {
        let nonce = secrets::key()?;
        let html = self.templates.render(template, &nonce, self.mode)?;
        let policy = format!("{POLICY}; script-src 'self' 'nonce-{nonce}'; frame-ancestors 'none'");
        Ok(reply_with(template, html.into(), policy, "no-cache"))
    }

    /// Those of the folder that the path leads into, if that is a language's.
    fn translated_files(&self, path: &str) -> Result<Option<Arc<Files>>> {
        let mut folders = self.translated.iter();
        let Some((folder, files)) = folders.find(|(folder, _)| path.starts_with(*folder)) else {
            return Ok(None);
        };
        // A whole class may ask at once. The others wait for the first.
        let mut files = locked(files);
        if files.is_none() {
            let (top, code) = folder.trim_matches('/').split_once('/').unwrap_or_default();
            let spoken = self.state.languages.exactly(code)?;
            let make = if top == "book" {
                Site::book
            } else {
                Site::words
            };
            *files = Some(Arc::new(speaking(&spoken.language, || make(self, spoken))?));
        }
        Ok(files.clone())
    }

    fn book(&self, spoken: &Spoken) -> Result<Files> {
        let course = self.state.course();
        let mut book = Book::gather_for_page(&course.root)?;
        book.read_commands(course, &self.state.usage_lines)?;
        let script = page_words::script(&spoken.translation);
        book.files
            .insert(page::LANGUAGE_SCRIPT.into(), script.into());
        Ok(Files::of_book((self.make_pages)(book, self.games.as_ref())))
    }

    /// What the pupil's page itself needs. It does not wait for the book.
    fn words(&self, spoken: &Spoken) -> Result<Files> {
        let english = files::read_text(&self.state.course().root.join(REFERENCE))?;
        let reference = paragraphs::replaced(&english, paragraphs::in_markdown(&english), |cell| {
            Some(spoken.language.find(&cell.english, None)?.to_owned())
        });
        let script = page_words::script(&spoken.translation);
        let words = FileSet::from([
            (page::LANGUAGE_SCRIPT.into(), script.into()),
            ("reference.md".into(), reference.into()),
        ]);
        let folder = format!("words/{}", spoken.language.code);
        Ok(Files {
            all: by_path(file_set::inside(&folder, words)),
            without_answers: HashMap::new(),
        })
    }
}

impl Files {
    fn of_book(pages: LessonPages) -> Files {
        Files {
            all: by_path(file_set::inside("book", pages.all)),
            without_answers: by_path(file_set::inside("book", pages.without_answers)),
        }
    }

    fn get(&self, path: &str, cached_version: &str, hides_solutions: bool) -> Result<Reply> {
        let may_have_answers = self.without_answers.contains_key(path);
        let files = if hides_solutions && may_have_answers {
            &self.without_answers
        } else {
            &self.all
        };
        let Some(file) = files.get(path) else {
            bail!(refused(404, message!("There is no such page.")));
        };
        let policy = if path.ends_with("/player.html") {
            PLAYER_POLICY.to_owned()
        } else {
            format!("{POLICY}; frame-ancestors 'self'")
        };
        if may_have_answers {
            // The Back button shows a stored page without asking the server.
            return Ok(reply_with(path, file.bytes.clone(), policy, "no-store"));
        }
        let mut reply = reply_with(path, file.bytes.clone(), policy, "no-cache");
        reply.headers.push(("etag", file.version.clone()));
        if cached_version == file.version {
            reply.status = 304;
            reply.body = Bytes::new();
        }
        Ok(reply)
    }
}

fn by_path(file_set: impl IntoIterator<Item = (String, Vec<u8>)>) -> HashMap<String, File> {
    let mut files = HashMap::new();
    for (name, bytes) in file_set {
        let file = File {
            version: format!("\"{}\"", fingerprint(&bytes)),
            bytes: bytes.into(),
        };
        files.insert(format!("/{name}"), file);
    }
    files
}

fn reply_with(name: &str, body: Bytes, policy: String, caching: &str) -> Reply {
    Reply {
        status: 200,
        headers: vec![
            ("content-type", content_type(name).into()),
            ("cache-control", caching.into()),
            ("content-security-policy", policy),
        ],
        body,
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "gif" => "image/gif",
        "jpg" => "image/jpeg",
        "svg" => "image/svg+xml",
        "wav" => "audio/wav",
        _ => "text/plain; charset=utf-8",
    }
}

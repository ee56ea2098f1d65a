//! The files that anyone may fetch. They are gathered at the start, so no request names a path on
//! the disk.

use super::lesson_pages::LessonPages;
use super::reply::{Reply, refused};
use super::templates::{Mode, PUPIL_PAGE, TEACHER_PAGE, Templates};
use crate::base::file_set::{self, FileSet, fingerprint};
use crate::base::files;
use crate::base::html::BASE_STYLE;
use crate::book::games;
use crate::class::secrets;
use crate::compile::Compiler;
use crate::web::{self, editor};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use hyper::body::Bytes;
use std::collections::HashMap;

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    base-uri 'none'; object-src 'none'";
/// The player has a policy of its own. However it is opened, this keeps it from a pupil's key.
const PLAYER_POLICY: &str = "sandbox allow-scripts allow-downloads; frame-ancestors 'self'";

struct File {
    bytes: Bytes,
    /// It changes whenever the bytes do.
    version: String,
}

pub struct Site {
    mode: Mode,
    templates: Templates,
    /// By the path in their address.
    files: HashMap<String, File>,
    /// Only the files that are different while the teacher hides the solutions.
    without_answers: HashMap<String, File>,
}

impl Site {
    pub fn gather(browser: &Compiler, lessons: LessonPages, mode: Mode) -> Result<Site> {
        let course = browser.course;
        let editor = editor::ready(course).context(message!("the editor is not installed."))?;
        let reference = files::read(&course.root.join("lessons/reference.md"))?;

        let folders = ["class", "common", "embed", "inside"];
        let mut all = file_set::gather(&course.root.join("web"), &folders)?;
        let templates = Templates::take_from(&mut all, &editor)?;
        all.extend(file_set::inside("book", lessons.all));
        all.extend(file_set::inside("editor", editor));
        all.insert("base.css".into(), BASE_STYLE.into());
        all.insert("player.html".into(), web::page::player(browser)?.into());
        all.insert("reference.md".into(), reference);
        Ok(Site {
            mode,
            templates,
            files: by_path(all),
            without_answers: by_path(file_set::inside("book", lessons.without_answers).collect()),
        })
    }

    /// `cached_version` is the one that the browser has.
    pub fn get(&self, path: &str, cached_version: &str, hides_solutions: bool) -> Result<Reply> {
        match path {
            "/" => self.page(PUPIL_PAGE),
            "/teacher" if self.mode == Mode::Class => self.page(TEACHER_PAGE),
            _ => self.file(path, cached_version, hides_solutions),
        }
    }

    /// The JSON of a finished game's code, even while pupils may not have it.
    pub fn finished_code(&self, game: &str) -> Option<&[u8]> {
        let script = self
            .files
            .get(&format!("/book/{}", games::code_file(game)))?;
        games::data_in(&script.bytes)
    }

    fn page(&self, template: &str) -> Result<Reply> {
        let nonce = secrets::key()?;
        let html = self.templates.render(template, &nonce, self.mode)?;
        let policy = format!("{POLICY}; script-src 'self' 'nonce-{nonce}'; frame-ancestors 'none'");
        Ok(reply_with(template, html.into(), policy, "no-cache"))
    }

    fn file(&self, path: &str, cached_version: &str, hides_solutions: bool) -> Result<Reply> {
        let may_have_answers = self.without_answers.contains_key(path);
        let files = if hides_solutions && may_have_answers {
            &self.without_answers
        } else {
            &self.files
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

fn by_path(file_set: FileSet) -> HashMap<String, File> {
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
        "png" => "image/png",
        "gif" => "image/gif",
        "jpg" => "image/jpeg",
        "svg" => "image/svg+xml",
        "wav" => "audio/wav",
        _ => "text/plain; charset=utf-8",
    }
}

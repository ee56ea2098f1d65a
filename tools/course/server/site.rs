//! The files that anyone may fetch. They are gathered at the start, so no request names a path on
//! the disk.

use super::message::Reply;
use super::secrets;
use crate::base::bundle::{self, Bundle, fingerprint};
use crate::base::files;
use crate::base::html::BASE_STYLE;
use crate::book::live::Games;
use crate::book::{Book, page};
use crate::compile::Compiler;
use crate::web::{self, editor};
use anyhow::{Context, Result};
use hyper::body::Bytes;
use std::collections::HashMap;

/// These have the answers.
const NOT_FOR_PUPILS: [&str; 2] = ["lessons/exercises", "lessons/teacher"];
/// How a lesson's fold starts, if an exercise's answer is in it.
const ANSWER_FOLD: &str = "<details class=\"answer\">";
const WITHHELD: &str = "# For the teacher\n\nThis page is not shown in class. \
    To read it, run `course read teacher` on the teacher's computer.\n";
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    base-uri 'none'; object-src 'none'";

/// Each file and its version, by its path.
type Files = HashMap<String, (Bytes, String)>;

pub struct Site {
    files: Files,
    /// The pages that are different while the teacher hides the solutions.
    without_answers: Files,
    import_map: String,
}

impl Site {
    pub fn gather(browser: &Compiler) -> Result<Site> {
        let (course, web) = (browser.course, browser.course.root.join("web"));
        let mut book = Book::gather(&course.root)?;
        let games = Games::ready(course, &book);
        let is_withheld = |name: &str| NOT_FOR_PUPILS.iter().any(|it| name.starts_with(it));
        for (_, text) in book.pages.iter_mut().filter(|(name, _)| is_withheld(name)) {
            *text = WITHHELD.into();
        }
        let render = |book: &Book| {
            let mut pages = page::render(book);
            games.iter().for_each(|games| games.add_to(&mut pages));
            pages
        };
        let pages = render(&book);
        for text in book.pages.values_mut() {
            *text = without_answers(text);
        }
        let mut shorter = render(&book);
        shorter.retain(|name, page| pages.get(name) != Some(page));

        let editor = editor::ready(course).context("the editor is not installed.")?;
        let import_map = import_map(&editor)?;
        let mut all: Bundle = bundle::inside("book", pages).collect();
        all.extend(bundle::inside("editor", editor));
        all.extend(bundle::gather(&web, &["class", "common", "embed"])?);
        all.insert("base.css".into(), BASE_STYLE.into());
        all.insert("player.html".into(), web::page::player(browser)?.into());
        all.insert(
            "reference.md".into(),
            files::read(&course.root.join("lessons/reference.md"))?,
        );
        let entry = |(name, bytes): (String, Vec<u8>)| {
            let version = format!("\"{}\"", fingerprint(&bytes));
            (format!("/{name}"), (bytes.into(), version))
        };
        Ok(Site {
            files: all.into_iter().map(entry).collect(),
            without_answers: bundle::inside("book", shorter).map(entry).collect(),
            import_map,
        })
    }

    /// `known` is the version that the browser has.
    pub fn get(&self, path: &str, known: &str, hides_solutions: bool) -> Result<Reply> {
        let page = match path {
            "/" => Some("/class/pupil.html"),
            "/teacher" => Some("/class/teacher.html"),
            _ => None,
        };
        let name = page.unwrap_or(path);
        let shorter = self.without_answers.get(name).filter(|_| hides_solutions);
        let Some((bytes, version)) = shorter.or(self.files.get(name)) else {
            return Ok(Reply::refusal(404, "There is no such page."));
        };
        let headers = vec![
            ("content-type", kind_of(name).into()),
            ("cache-control", "no-cache".into()),
        ];
        let mut reply = Reply {
            status: 200,
            headers,
            body: bytes.clone(),
        };
        let policy = if page.is_some() {
            let nonce = secrets::key()?;
            let map = format!(
                "<script type=\"importmap\" nonce=\"{nonce}\">{}</script>",
                self.import_map
            );
            reply.body = String::from_utf8_lossy(bytes)
                .replace("<!-- import map -->", &map)
                .into();
            format!("{POLICY}; script-src 'self' 'nonce-{nonce}'; frame-ancestors 'none'")
        } else {
            reply.headers.push(("etag", version.clone()));
            if known == version {
                (reply.status, reply.body) = (304, Bytes::new());
            }
            match name.ends_with("/player.html") {
                // It has a policy of its own. However it is opened, it cannot reach a pupil's key.
                true => "sandbox allow-scripts allow-downloads; frame-ancestors 'self'".into(),
                false => format!("{POLICY}; frame-ancestors 'self'"),
            }
        };
        reply.headers.push(("content-security-policy", policy));
        Ok(reply)
    }
}

fn without_answers(markdown: &str) -> String {
    let parts = markdown.split_inclusive("</details>");
    let kept = parts.map(|part| match part.rsplit_once(ANSWER_FOLD) {
        Some((before, _)) => before,
        None => part,
    });
    kept.collect()
}

/// Leads each package's name to its module, so that the editor needs no bundler.
fn import_map(editor: &Bundle) -> Result<String> {
    let mut map = jzon::object! { imports: {} };
    for package in editor.keys().filter_map(|name| name.strip_suffix(".js")) {
        map["imports"].insert(package, format!("/editor/{package}.js"))?;
    }
    Ok(web::page::in_script(&map))
}

fn kind_of(name: &str) -> &'static str {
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

//! What the lesson pages and the marking report have in common.

use arcade::internal::language;
use pulldown_cmark_escape::FmtWriter;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

/// Colours, type and tables, for light and dark screens and for paper.
pub const BASE_STYLE: &str = include_str!("base.css");

/// Makes any text safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(FmtWriter(&mut safe), text);
    safe
}

/// For the `html` element of a page in the current language.
pub fn language_attributes() -> String {
    let language = language::current();
    let code = html_code(&language.code);
    if language.is_right_to_left() {
        format!("lang=\"{code}\" dir=\"rtl\"")
    } else {
        format!("lang=\"{code}\"")
    }
}

/// HTML writes `pt-BR` where gettext writes `pt_BR`.
pub fn html_code(code: &str) -> String {
    match code {
        language::ENGLISH => "en-GB".to_owned(),
        _ => code.replace('_', "-"),
    }
}

/// A whole page. `title` is plain text, and `head` and `body` are HTML.
pub fn document(title: &str, head: &str, body: &str) -> String {
    let title = escape(title);
    let language = language_attributes();
    format!(
        r#"<!DOCTYPE html>
<html {language}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
{head}
</head>
<body>
{body}
</body>
</html>
"#
    )
}

/// Starts a browser, and does not wait for it. False if there is none.
pub fn open_in_browser(page: &Path) -> bool {
    let Some(opener) = opener() else {
        return false;
    };
    Command::new(opener)
        .arg(page)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .is_ok()
}

/// The program in `BROWSER`, or else the system's own.
fn opener() -> Option<OsString> {
    if let Some(browser) = setting("BROWSER") {
        Some(browser)
    } else if cfg!(windows) {
        Some("explorer".into())
    } else if cfg!(target_os = "macos") {
        Some("open".into())
    } else if setting("DISPLAY").is_some() || setting("WAYLAND_DISPLAY").is_some() {
        Some("xdg-open".into())
    } else {
        // With no desktop, xdg-open would start a text browser that nobody can see.
        None
    }
}

fn setting(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

//! What the lesson pages and the marking report have in common.

use pulldown_cmark_escape::FmtWriter;
use std::path::Path;
use std::process::{Command, Stdio};

/// Colours, type and tables, for light and dark screens and for paper.
pub const BASE_STYLE: &str = include_str!("base.css");

/// Makes any text safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    let _ = pulldown_cmark_escape::escape_html(FmtWriter(&mut safe), text);
    safe
}

pub fn document(title: &str, head: &str, body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en-GB\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n{head}\n</head>\n<body>\n{body}\n</body>\n</html>\n",
        escape(title)
    )
}

/// Starts `BROWSER`, or else the system's own opener, and does not wait. False if there is none.
pub fn open_in_browser(page: &Path) -> bool {
    let setting = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let opener = match setting("BROWSER") {
        Some(browser) => browser,
        None if cfg!(windows) => "explorer".into(),
        None if cfg!(target_os = "macos") => "open".into(),
        // With no desktop, xdg-open would start a text browser that nobody can see.
        None if setting("DISPLAY").or(setting("WAYLAND_DISPLAY")).is_none() => return false,
        None => "xdg-open".into(),
    };
    let mut command = Command::new(opener);
    command
        .arg(page)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command.spawn().is_ok()
}

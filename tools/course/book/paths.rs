//! The names of pages, and the links between them. They use `/` on every system.

pub const SEARCH_PAGE: &str = "search.html";
pub const PRINT_PAGE: &str = "print.html";

/// What follows the last dot.
pub fn ending(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(_, ending)| ending)
}

/// The name of a page once it is HTML. Any other file keeps its name.
pub fn html_name(name: &str) -> String {
    match name.strip_suffix(".md") {
        Some(stem) => format!("{stem}.html"),
        None => name.to_owned(),
    }
}

/// The way up from a page to the top of the book: `../../`.
pub fn to_root(page: &str) -> String {
    "../".repeat(page.matches('/').count())
}

/// Where a link on a page leads, from the course's folder. `None` if that is outside it.
pub fn resolve(page: &str, link: &str) -> Option<String> {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// A link to a place in the book: `path#section`.
pub struct LocalLink<'a> {
    /// Empty in a link within one page.
    pub path: &'a str,
    pub section: Option<&'a str>,
}

impl LocalLink<'_> {
    /// `None` for an address such as `https://…`.
    pub fn parse(link: &str) -> Option<LocalLink<'_>> {
        let (path, section) = match link.split_once('#') {
            Some((path, section)) => (path, Some(section)),
            None => (link, None),
        };
        if path.contains(':') {
            return None;
        }
        Some(LocalLink { path, section })
    }

    /// The same link between the HTML pages.
    pub fn to_html_address(&self) -> String {
        match self.section {
            Some(section) => format!("{}#{section}", html_name(self.path)),
            None => html_name(self.path),
        }
    }
}

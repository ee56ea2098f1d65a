//! The templates of the pages.

use crate::marking::templates;
use anyhow::Result;
use serde::Serialize;

/// By the names under which they include each other.
const TEMPLATES: [(&str, &str); 8] = [
    ("answer.html", include_str!("answer.html")),
    ("badge.html", include_str!("badge.html")),
    ("comment.html", include_str!("comment.html")),
    ("feedback.html", include_str!("feedback.html")),
    ("gallery.html", include_str!("gallery.html")),
    ("layout.html", include_str!("layout.html")),
    ("report.html", include_str!("report.html")),
    ("script_start.html", include_str!("script_start.html")),
];

/// The fields of `values` are the names that the template can use.
pub fn render(template: &str, values: impl Serialize) -> Result<String> {
    let mut environment = templates::environment();
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    Ok(environment.get_template(template)?.render(values)?)
}

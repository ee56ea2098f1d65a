//! The files that the book needs only on a web host.

use super::layout::{self, words};
use crate::base::file_set::FileSet;
use crate::base::html;
use arcade::internal::{label, message};

pub fn files() -> FileSet {
    FileSet::from([
        ("404.html".to_owned(), not_found_page().into()),
        // Without this, GitHub Pages would change or leave out some of the files.
        (".nojekyll".to_owned(), Vec::new()),
    ])
}

/// A host shows this page at any wrong address, so it can name no other file by a relative path.
fn not_found_page() -> String {
    let title = label!("Page not found");
    let head = format!("<style>{}</style>", layout::style());
    let body = format!(
        r#"<main class="not-found">
<h1 id="document-not-found-404">{heading}</h1>
<p>{reason}</p>
<p><a id="front-page" href="/">{link}</a></p>
</main>
<script type="module">{script}</script>"#,
        heading = words(title.clone()),
        reason = words(message!("There is no page at this address.")),
        link = words(label!("Go to the front page")),
        script = include_str!("../../../web/book/not-found.js"),
    );
    html::document(&title.to_string(), &head, &body)
}

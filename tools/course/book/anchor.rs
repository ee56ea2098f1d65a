//! Names a page's headings as GitHub does, so that one link works both there and in the book.

use std::collections::HashSet;

/// The names that have been given on one page.
#[derive(Default)]
pub struct Anchors {
    used: HashSet<String>,
}

impl Anchors {
    /// "Make it yours" gets `make-it-yours`, then `make-it-yours-1`, and so on.
    pub fn name(&mut self, heading: &str) -> String {
        let mut plain = heading.trim().to_lowercase().replace(' ', "-");
        plain.retain(|letter| letter.is_alphanumeric() || letter == '-' || letter == '_');
        let mut name = plain.clone();
        let mut repeats = 0;
        while self.used.contains(&name) {
            repeats += 1;
            name = format!("{plain}-{repeats}");
        }
        self.used.insert(name.clone());
        name
    }
}

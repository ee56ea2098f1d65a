//! Unicode's rules, as the browser knows them.

use super::calls;

/// With each accent joined to its letter, where the two have one code together.
pub fn composed(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    calls::composed(&text.into()).text().unwrap_or_default()
}

/// A page has no terminal, in whose columns a wide letter would have to fit.
pub fn columns(text: &str) -> usize {
    text.chars().count()
}

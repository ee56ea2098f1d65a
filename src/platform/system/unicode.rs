//! Unicode's rules. A browser has them already, so a page need not carry their tables.

use unicode_normalization::UnicodeNormalization;

pub use crate::values::words::columns;

/// With each accent joined to its letter, where the two have one code together.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

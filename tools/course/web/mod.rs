//! Games as web pages. `web/` has the pages' own code, and `docs/pages-code.md` says how it fits together.

mod bmp;
pub mod editor;
pub mod encoding;
mod font;
mod licences;
pub mod ogg;
pub mod pack;
pub mod page;
pub mod script;
mod source;

pub use source::Source;

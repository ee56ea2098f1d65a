//! Games as web pages. `web/` has the pages' own code, and `docs/browser.md` says how it fits together.

mod bmp;
pub mod editor;
mod encoding;
mod font;
#[cfg(feature = "teacher")]
pub mod gallery;
mod licences;
pub mod pack;
pub mod page;
pub mod script;
mod source;

pub use source::Source;

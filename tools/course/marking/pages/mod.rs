//! The class's report, and a feedback page for each pupil. Each is one file that needs no other.
//!
//! The Rust files gather what a page shows, and the templates beside them make the HTML. Those
//! escape every value. Only `layout.html` and `gallery.html` print any with `|safe`, and they say why.

mod answer;
mod comments;
pub mod feedback;
pub mod gallery;
mod layout;
mod player;
mod rendering;
pub mod report;

pub use layout::is_ours;

#[cfg(test)]
mod tests;

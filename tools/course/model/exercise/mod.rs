//! An exercise: its words, and the edits that make its programs from a stage's source.
//! `docs/writing-exercises.md` describes the files.

mod change;
pub mod check;
mod definition;
mod edit;
mod errors;
mod header;
mod lookup;
pub mod mutant;
mod parse;
mod programs;
mod role;
pub mod stage;
mod wording;

pub use change::{Change, changed, lines_to_change};
pub use definition::Exercise;
pub use header::without_header;
#[cfg(feature = "teacher")]
pub use header::{comparable_header, id_in_line};
pub use lookup::{all, find, id_of, ids, one, with_added};
pub use role::Role;

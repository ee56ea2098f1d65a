//! A class list: a gradebook's export, an earlier table of marks, or names that someone typed.

mod columns;
mod gradebook;
mod heading_row;
mod headings;
mod layout;
mod list;
mod name_columns;
mod read;
mod typed;

pub use columns::is_short;
pub use list::{ClassList, Listed, WORDS_OF_A_DOUBT};
pub use read::read;

//! A class list: a gradebook's export, an earlier table of marks, or names that someone typed.

mod gradebook;
mod headings;
mod list;
mod read;
mod typed;

pub use list::{ClassList, Listed};
pub use read::read;

//! A table of the marks in which a teacher has filled in comments or points.

mod owners;
mod read;

pub use owners::give_to;
pub use read::{FilledTable, is_table_of_marks};

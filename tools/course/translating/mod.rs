//! Keeps the files in `po` up to date with the English, for `course translate`.

pub mod english;
pub mod faults;
mod in_code;
#[cfg(test)]
mod tests;
pub mod update;

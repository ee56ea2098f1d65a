//! Watches a program that does not use the library.

/// An exercise's id, and the function that watches it.
pub type BareCheck = (&'static str, fn(&crate::build::Program) -> super::Outcome);

//! The exercises that a teacher has added to a class.
//!
//! The teacher may change the files in `exercises` at any moment, so the class never works from
//! them. It works from the version of each that the record holds, which a change replaces only
//! once it is proved.

mod changes;
mod clashes;
mod draft;
mod found;
mod listing;
mod reading;
mod record;

pub use listing::{FileState, ListedFile};
pub use reading::OwnExercises;

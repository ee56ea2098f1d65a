//! Files, archives, pages and messages. Nothing here knows about the course.

pub mod file_set;
pub mod files;
pub mod html;
pub mod locking;
pub mod messages;
pub mod tree;
pub mod zip;

//! Files, archives, pages, command lines and messages. Nothing here knows about the course.

pub mod arguments;
pub mod file_set;
pub mod files;
pub mod html;
pub mod locking;
pub mod messages;
mod right_to_left;
pub mod tree;
pub mod usage_line;
pub mod zip;

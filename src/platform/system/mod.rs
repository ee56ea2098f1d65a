//! What the operating system itself provides.

pub mod built_in;
pub mod children;
pub mod clock;
pub mod files;
pub mod fonts;
pub mod helper;
pub mod host;
pub mod interrupt;
pub mod program;
pub mod shell;
pub mod stack;
pub mod unicode;

//! Source in; a program or the compiler's errors out. Nothing here prints.
//!
//! Cargo builds the library once, for the stages. A learner's program is then one call of `rustc`,
//! every time, so it is always what the files say now.

pub mod browser;
mod cache;
mod cargo;
mod compiler;
#[cfg(feature = "teacher")]
mod confinement;
mod diagnostic;
mod excerpt;
mod guard;
mod job;
mod kit_target;
mod layout;
mod library;
pub mod program;
mod scratch;
pub mod tips;
mod waiting;
mod with_cargo;
mod with_rustc;

pub use compiler::{Built, Compiler};
#[cfg(feature = "teacher")]
pub use confinement::{Formatted, Rustfmt};
pub use diagnostic::{Diagnostic, Refusal};
pub use program::Program;
pub use scratch::Scratch;

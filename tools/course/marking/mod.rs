//! From what a class handed in to its marks. Nothing here prints.
//!
//! Two rules hold throughout. Every file becomes a mark, or a row or notice that says why not. And
//! a mark is about the pupil's code alone: a fault of the machine is never "not yet".

mod cache;
pub mod cause;
pub mod class_list;
pub mod feedback;
pub mod gallery;
pub mod intake;
pub mod marker;
pub mod marks;
pub mod names;
mod parts;
pub mod pupils;
pub mod report;
pub mod set_work;
pub mod sheet;
pub mod table;
mod tidy;

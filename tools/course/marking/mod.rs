//! From what a class handed in to its marks. Nothing here prints.
//!
//! The steps are in this order. `intake` finds the submissions, `pupils` decides whose each is, and
//! `marker` builds and plays them. Then `sheet` and `pages` show the marks. For a served class,
//! `seats` takes the place of the first two.
//!
//! Two rules hold throughout. Every file becomes a mark, or a row or notice that says why not. And
//! a mark is about the pupil's code alone: a fault of the machine is never "not yet".

mod board_count;
pub mod class_list;
pub mod export;
pub mod filled_table;
pub mod inserted_lessons;
pub mod intake;
pub mod marker;
pub mod marks;
pub mod names;
pub mod pages;
mod platforms;
pub mod pupils;
pub mod remarks;
mod seat_files;
pub mod seats;
pub mod set_work;
pub mod sheet;
pub mod table;
mod teachers_guide;
mod templates;
mod tokens;

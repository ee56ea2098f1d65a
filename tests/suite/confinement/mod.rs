//! Pupils' code can do no harm on a teacher's computer, and gets the verdict that it gets at home.
//!
//! These tests aim only at canary files that they have made themselves.

mod class;
mod compiler;
mod lesson_7;
mod playing;
mod same_as_home;
mod serving;
mod source;

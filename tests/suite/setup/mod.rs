//! Everything between a bare machine and a running game: the real scripts and the real `build.rs`,
//! on pretend machines whose package managers are mocks.
#![cfg(unix)]

mod build_script;
mod doctor;
mod installing;
mod launching;
mod machine;

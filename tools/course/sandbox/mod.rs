//! Starts a process that works on other people's input, such as the compiler.
//!
//! On every system the process has only the variables that it is given, is held to its [`Caps`]
//! together with all that it starts, and ends when this program does. Where [`bubblewrap`] works, it
//! also has no network, and sees only the system and the folders that it is shown.
//!
//! Fill in a [`Launch`], and start it. Then call [`Process::finish`] for a process that does one
//! job, or [`Process::exchange`] for each question to one that stays.

pub mod bubblewrap;
mod caps;
mod launch;
mod lifeline;
mod process;
mod starter;
mod watch;

pub use caps::{Cap, Caps};
pub use launch::Launch;
pub use lifeline::end_with_us;
pub use process::{Finished, Process};
pub use watch::bytes_in;

#[cfg(test)]
mod tests;

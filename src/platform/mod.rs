//! All that the library needs from a machine. No other layer touches one, or asks which it is.
//!
//! A back end is a folder that provides these modules. `sdl` and `system` together are the one
//! for Linux, macOS and Windows, and `web` is the one for a browser. All of the library's `unsafe`
//! is in them, and no SDL type leaves.
//!
//! | Module | Gives |
//! |---|---|
//! | [`window`] | A window that shows pixels, and reports each [`WindowEvent`] |
//! | [`mixer`] | Sound files decoded and played |
//! | [`font`] | A line of text as pixels |
//! | [`fonts`] | The font files that are installed |
//! | [`image`] | Picture files decoded, and a PNG encoded |
//! | [`clock`] | The time, and the loop that calls the library back for each turn |
//! | [`files`] | Reading, writing, and the folders of assets and of a player's data |
//! | [`program`] | Its name, flags and variables, a seed, messages, and its end |
//! | [`helper`] | Another program that is started to answer a question |
//! | [`interrupt`] | Whether the user has pressed Ctrl-C |
//! | [`shell`] | How to spell a command for the user to paste |
//! | [`stack`] | The same stack everywhere, and a message when it overflows |
//! | [`built_in`] | The course's own pictures, sounds, levels and font |
//! | [`unicode`] | Accents joined to their letters, and the columns that a text fills |
//! | [`host`] | The page around a game, and what it is told: for its controls, and to play a failed game again |

mod common;
mod event;
pub mod notes;
#[cfg(not(target_family = "wasm"))]
mod sdl;
#[cfg(not(target_family = "wasm"))]
mod system;
#[cfg(target_family = "wasm")]
mod web;

pub use common::{Page, PlayState};
pub use event::WindowEvent;
#[cfg(not(target_family = "wasm"))]
pub use sdl::{font, image, mixer, window};
#[cfg(not(target_family = "wasm"))]
pub use system::{
    built_in, clock, files, fonts, helper, host, interrupt, program, shell, stack, unicode,
};
#[cfg(target_family = "wasm")]
pub use web::*;

#[cfg(not(target_family = "wasm"))]
pub use system::children;
/// Only `course` starts processes, and it is never built for a browser.
#[cfg(target_family = "wasm")]
pub mod children {}

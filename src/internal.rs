//! What the `course` command shares with the library. It may change in any release.

pub use crate::classroom::BEFORE_ENGLISH_NOTICE;
pub use crate::engine::lockstep::answer::fields;
pub use crate::engine::panics::{PanicFacts, PanicTip, code_at, is_in_rust_itself};
pub use crate::formats::game_words::GAME_WORDS_FILE;
pub use crate::media::disk::{comparable, existing};
pub use crate::media::find::{Kind as FileKind, after_assets, is_name_of};
pub use crate::media::map::places::places_to_look;
pub use crate::media::map::settings::check_settings as check_map_settings;
pub use crate::platform::children;
pub use crate::platform::files::write_whole;
pub use crate::platform::program::fresh_seed;
pub use crate::platform::shell::{shell_program, shell_word};
pub use crate::values::limits::LAST_FRAME;
pub use crate::values::message::{Blank, Message, counted, explain, label, message};
pub use crate::values::random::Random;
pub use crate::values::text::decode;
pub use crate::values::words::{WIDTH, columns, did_you_mean, quoted, wrapped};
pub use crate::values::{direction, language};

/// What a probed copy of a game calls.
pub mod inside {
    pub use crate::inside::*;
}

/// What decodes the files of a pupil's game, on a teacher's computer.
#[cfg(feature = "teacher")]
pub mod media {
    pub use crate::paint::bitmap::Bitmap;
    pub use crate::platform::built_in::all as built_in_files;
    pub use crate::platform::font::{Font, Run, Typeface};
    pub use crate::platform::fonts::all as installed_fonts;
    pub use crate::platform::image::{Decoded, encode_png};
    pub use crate::platform::mixer::Mixer;
}

use crate::formats::arguments::Arguments;
use crate::game::flag::Flag;
use crate::values::key::Key;
use std::ffi::OsString;
use std::path::PathBuf;

pub const ALL_KEYS: &[Key] = Key::ALL;

/// Is it one of the buttons that a game must claim, such as `Key::ButtonB`?
pub fn is_of_controller(key: Key) -> bool {
    key.is_of_controller()
}

/// Reads a key's name as a replay does. The error suggests the nearest right one.
pub fn key_named(name: &str) -> Result<Key, String> {
    Key::from_name(name).map_err(|problem| problem.to_string())
}

/// A picture file's width and pixels, as a game would load them.
pub fn pixels_of(file: &[u8]) -> Option<(usize, Vec<u32>)> {
    let source = crate::media::find::Source {
        label: String::new(),
        bytes: file.to_vec().into(),
    };
    let bitmap = crate::media::picture::load(&source).ok()?.bitmap;
    Some((bitmap.width, bitmap.pixels))
}

/// What a game's flags ask for.
pub struct AskedByFlags {
    pub pause_at: Option<u64>,
    pub has_window: bool,
    /// The files to be read, as the flags name them.
    pub inputs: Vec<PathBuf>,
}

/// Reads a command line as a game with these flags of its own does.
pub fn read_flags(words: Vec<OsString>, own_flags: &[Flag]) -> Result<AskedByFlags, Message> {
    let arguments = Arguments::parse(words, own_flags)?;
    let inputs = arguments.inputs(own_flags).into_iter();
    Ok(AskedByFlags {
        pause_at: arguments.pause_at,
        has_window: arguments.has_window(),
        inputs: inputs.map(PathBuf::from).collect(),
    })
}

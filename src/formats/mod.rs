//! The text that users type, and the files that games write.

pub mod arguments;
pub mod flag_value;
pub mod game_words;
pub mod output;
pub mod recording;
pub mod replay;
pub mod save_file;
pub mod scores;
pub mod trace;
pub mod usage;

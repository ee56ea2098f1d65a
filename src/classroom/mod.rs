//! The game loop, with the tools that pause, rewind and inspect the game in its window.

mod action;
mod changes;
mod clock;
mod controller_buttons;
mod dropped;
mod fair_saves;
mod gif_saver;
mod launcher_files;
mod main_loop;
mod notice;
mod player_input;
mod presence;
mod reading;
mod records;
#[cfg(test)]
mod tests;
mod time_control;
mod tools;
mod tuning;
mod view;
mod why_key;
mod window_language;

pub use main_loop::MainLoop;
pub use notice::BEFORE_ENGLISH_NOTICE;

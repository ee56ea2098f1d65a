//! What there is: the course, its exercises, and a learner's work.

mod chosen_language;
pub mod course;
pub mod embedded;
pub mod exercise;
pub mod hand_in;
pub mod importing;
pub mod lesson_number;
pub mod map_files;
pub mod misplaced_assets;
pub mod own_game;
pub mod package;
pub mod private_folder;
pub mod progress;
pub mod sources;
pub mod starting;
pub mod work;

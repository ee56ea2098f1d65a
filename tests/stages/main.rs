//! Plays every tutorial stage, and holds it to the rules in `docs/games.md`.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the course command uses more of it")]
#[path = "../../src/bin/course/pilot.rs"]
mod pilot;

#[path = "../common/running.rs"]
mod running;

mod picture;
mod player;
mod snake_bot;

mod bare_sdl;
mod keep;
mod runner;
mod saved_replays;
mod smiley_bounce;
mod smiley_pong1;
mod smiley_pong2;
mod smiley_pop;
mod snake;
mod snake_basic;
mod sound;

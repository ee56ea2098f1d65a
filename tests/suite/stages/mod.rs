//! Plays every stage of lessons 1 to 9b, and holds it to the rules in `docs/games.md`.

mod snake_bot;

mod bare_sdl;
mod keep;
mod runner;
mod slime_rain;
mod smiley_bounce;
mod smiley_pong1;
mod smiley_pong2;
mod smiley_pop;
mod snake;
mod snake_basic;
mod sound;

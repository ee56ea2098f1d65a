//! Every test that plays the real programs. One program builds quicker than many, and keeps every
//! core busy to the end.

mod common;
mod media;

mod classwork;
mod confinement;
mod course;
mod course_builds;
mod exercises;
mod inside;
mod interface;
mod languages;
mod layers;
mod lessons;
mod maps;
mod messages;
mod mishaps;
mod panics;
mod part_two;
mod pictures;
mod plain_text;
mod recipes;
mod reference;
mod setup;
mod sounds;
mod stages;
mod tips;
mod typing;
mod window;
mod workshop;

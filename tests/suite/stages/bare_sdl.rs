//! `bare_sdl` has no flags. SDL's dummy video driver saves each frame that it presents instead.

use super::smiley_bounce::{assert_only_a_smiley_at, place_at};
use crate::common::Scratch;
use crate::common::picture::Picture;
use crate::common::running::Running;
use std::path::PathBuf;

fn saved_frame(scratch: &Scratch, frame: i32) -> Option<PathBuf> {
    let ending = format!("-{frame:08}.bmp");
    let entries = std::fs::read_dir(&scratch.0).unwrap();
    let mut paths = entries.map(|entry| entry.unwrap().path());
    paths.find(|path| path.to_string_lossy().ends_with(&ending))
}

#[test]
fn bounces_as_smiley_bounce_does() {
    let scratch = Scratch::new();
    let mut command = scratch.program("bare_sdl");
    command
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_VIDEO_DUMMY_SAVE_FRAMES", "1");
    let mut game = Running::start(&mut command);

    // The floor comes at frame 100, and the right wall at 140.
    for frame in 1..=142 {
        game.wait_until("the next frame", || {
            saved_frame(&scratch, frame + 1).is_some()
        });
        let path = saved_frame(&scratch, frame).unwrap();
        if [1, 2, 100, 101, 142].contains(&frame) {
            assert_only_a_smiley_at(&Picture::load(&path), place_at(frame));
        }
        std::fs::remove_file(path).unwrap();
    }
    // SDL turns this into the event that closing the window sends. It would do so for INT too, but
    // a background job ignores that one, and SDL leaves it so.
    #[cfg(unix)]
    game.signal("TERM").succeeded();
}

#[test]
fn refuses_flags_and_names_the_stage_that_has_them() {
    Scratch::new()
        .run("bare_sdl", &["--headless"])
        .failed(2, &["smiley_bounce"]);
}

#[test]
#[cfg(target_os = "linux")]
fn says_so_when_there_is_no_display() {
    let scratch = Scratch::new();
    let ran = Running::start(
        scratch
            .program("bare_sdl")
            .env("XDG_RUNTIME_DIR", &scratch.0),
    )
    .finish();
    ran.failed(1, &["no display"]);
}

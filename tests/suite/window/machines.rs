//! Screens, keyboards and window managers of all kinds.

use crate::common::desktop::{Desktop, wait_until};

#[test]
#[ignore = "needs Xvfb"]
fn every_stage_opens_at_its_own_size_or_fits_a_small_laptop() {
    let mut desktop = Desktop::new(1366, 768);
    let stages = [
        ("smiley_bounce", (800, 600)),
        ("smiley_pong1", (800, 600)),
        ("keep", (672, 480)),
        ("snake_basic", (600, 400)),
        ("snake", (600, 450)),
        ("runner", (1237, 696)),
    ];
    for (stage, size) in stages {
        desktop.start(stage, &[]);
        assert_eq!(desktop.size(), size, "{stage}");
        if stage == "snake_basic" {
            assert!(
                desktop
                    .act("getwindowname WINDOW")
                    .starts_with("SNAKE GAME score: ")
            );
        }
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_resized_window_keeps_the_pictures_shape_and_maps_the_pointer() {
    let mut desktop = Desktop::new(1600, 900);
    // With `--frames`, the snake does not wait for a key.
    desktop.start("snake", &["--scale", "0.5", "--frames", "100000"]);
    assert_eq!(desktop.size(), (300, 225));
    desktop.act("windowmove WINDOW 0 0 windowsize WINDOW 1600 900");
    wait_until("the picture is twice its size, between black bars", || {
        let picture = desktop.picture();
        let is_black = |x: usize| {
            picture
                .get((1600 * 300 + x) * 3..)
                .map(|rest| rest[..3] == [0, 0, 0])
        };
        [199, 200, 1399, 1400].map(is_black) == [true, false, false, true].map(Some)
    });
    desktop.act("mousemove 400 500 sleep 0.5 mousemove 1590 10 sleep 0.5");
    desktop.quit();
    assert!(
        desktop
            .events()
            .ends_with(&["mouse 100 250".into(), "mouse 599 5".into()]),
        "{:?}",
        desktop.events()
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_does_not_repeat() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.start("smiley_bounce", &[]);
    desktop.act("keydown space sleep 1.2 keyup space sleep 0.3 keydown p sleep 1");
    desktop.still_picture();
    desktop.act("keyup p");
    desktop.quit();
    assert_eq!(
        desktop
            .events()
            .iter()
            .filter(|event| *event == "press space")
            .count(),
        1
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_are_places_on_russian_and_french_keyboards() {
    for layout in ["ru", "fr"] {
        let mut desktop = Desktop::new(1024, 768);
        desktop.set_layout(layout);
        desktop.start("keep", &[]);
        // X's numbers for the keys where a US keyboard has W and A.
        desktop.act("key 25 38 sleep 0.5");
        desktop.quit();
        let presses: Vec<String> = desktop
            .events()
            .into_iter()
            .filter(|event| event.starts_with("press"))
            .collect();
        assert_eq!(presses, ["press w", "press a"], "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stall_does_not_make_the_game_leap() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.start("smiley_bounce", &["--pause-at", "1"]);
    let start = std::time::Instant::now();
    desktop.act("key p sleep 0.2");
    desktop.signal("STOP");
    std::thread::sleep(std::time::Duration::from_secs(2));
    desktop.signal("CONT");
    desktop.act("sleep 0.2");
    let seconds_played = desktop.quit().rows.len() as f64 / 60.0;
    // A busy machine only adds to the time that was not played.
    assert!(start.elapsed().as_secs_f64() - seconds_played > 1.7);
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_focus_releases_the_keys_and_full_screen_comes_and_goes() {
    let mut desktop = Desktop::new(1366, 768).with_manager();
    desktop.start("keep", &[]);
    desktop.act("windowactivate --sync WINDOW sleep 0.5 keydown Down sleep 0.3 windowminimize --sync WINDOW sleep 0.5");
    desktop.act("keyup Down windowactivate --sync WINDOW sleep 0.8 key F11");
    wait_until("it fills the screen", || desktop.size() == (1366, 768));
    desktop.act("sleep 0.5 key ctrl+f");
    wait_until("it is a window again", || desktop.size() == (672, 480));
    desktop.act("sleep 0.5");
    desktop.quit();
    let keys: Vec<String> = desktop
        .events()
        .into_iter()
        .filter(|event| !event.starts_with("mouse"))
        .collect();
    assert_eq!(keys, ["press down", "release down"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_comes_and_goes_with_no_window_manager() {
    let mut desktop = Desktop::new(1366, 768);
    desktop.start("keep", &[]);
    for size in [(1366, 768), (672, 480)] {
        desktop.act("mousemove 683 384 sleep 0.5 key F11");
        wait_until(&format!("it is {size:?}"), || desktop.size() == size);
    }
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_is_right_through_opengl_with_no_renderer_and_on_a_16_bit_display() {
    for (renderer, bits) in [("opengl", 24), ("no-such-renderer", 24), ("software", 16)] {
        let mut desktop = Desktop::with_depth(1600, 900, bits);
        desktop.variables.push(("SDL_RENDER_DRIVER", renderer));
        desktop.scratch.write("in.replay", "end 200");
        let flags = ["--replay", "in.replay", "--pause-at", "200", "--fullscreen"];
        desktop.start("snake", &flags);
        desktop.act("key Tab p");
        wait_until("the head is green, beside a black bar", || {
            let picture = desktop.picture();
            let is_near = |x: usize, color: [u8; 3]| {
                let pixel = picture.iter().skip((1600 * 450 + x) * 3);
                pixel
                    .zip(color)
                    .filter(|(ours, wanted)| ours.abs_diff(*wanted) < 10)
                    .count()
                    == 3
            };
            is_near(1370, [40, 160, 70]) && is_near(1500, [0, 0, 0])
        });
        desktop.quit();
    }
}

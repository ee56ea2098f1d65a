//! The classroom view.

use crate::common::desktop::{Desktop, wait_until};
use crate::common::test_subject;

pub const AMBER: [u8; 3] = [255, 196, 61];
const BLUE: [u8; 3] = [96, 200, 255];
const WHITE: [u8; 3] = [245, 247, 255];

/// How many pixels of this colour a picture has, right of `left`.
pub fn count(picture: &[u8], width: usize, left: usize, color: [u8; 3]) -> usize {
    let pixels = picture.as_chunks().0.iter().enumerate();
    pixels
        .filter(|(index, pixel)| index % width >= left && **pixel == color)
        .count()
}

#[test]
#[ignore = "needs Xvfb"]
fn play_with_pauses_rewinds_and_speeds_equals_a_straight_replay_of_its_recording() {
    let mut desktop = Desktop::new(1366, 768);
    desktop.start("smiley_pop", &[]);
    desktop.point_at(300, 200);
    desktop.act("mousedown 1 sleep 1 click 3 sleep 0.3 key p comma comma period p sleep 0.3");
    desktop.point_at(500, 400);
    desktop
        .act("key bracketright sleep 0.5 key space sleep 0.2 keydown comma sleep 0.5 keyup comma");
    desktop.act(
        "key bracketleft bracketleft p sleep 0.4 mouseup 1 key h h Tab sleep 0.3 click 3 sleep 0.3",
    );
    let trace = desktop.quit();

    let last = trace.rows.len();
    assert!(trace.number(last, "created") > 20.0 && trace.number(last, "popped") > 0.0);
    let events = desktop.events();
    for event in [
        "mouse 300 200",
        "mouse 500 400",
        "press mouse-left",
        "release mouse-left",
    ] {
        assert!(
            events.iter().any(|known| known == event),
            "no {event} in {events:?}"
        );
    }
    assert!(
        events
            .iter()
            .all(|event| event.contains("mouse") || event.contains("space")),
        "{events:?}"
    );
    assert!(desktop.was_heard());
}

#[test]
#[ignore = "needs Xvfb"]
fn steps_and_the_timeline_move_to_exact_frames_in_silence() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.scratch.write(
        "in.replay",
        "option sprites 500\n1 mouse 400 300\n299 press space\nend 1000",
    );
    let flags = ["--replay", "in.replay", "--pause-at", "300", "--fullscreen"];
    desktop.start("smiley_pop", &flags);
    desktop.act("key comma comma comma period period");
    let trace = desktop.quit();
    assert_eq!(trace.rows.len(), 299);
    assert!(trace.number(299, "popped") > 0.0 && !desktop.was_heard());

    desktop.start("smiley_pop", &flags);
    desktop.act("mousemove 600 730 mousedown 1 mousemove 1000 100 mouseup 1 key comma");
    assert_eq!(desktop.quit().rows.len(), 999);
    desktop.start("smiley_pop", &flags);
    desktop.act("mousemove 474 730 click 1");
    let middle = desktop.quit().rows.len();
    assert!((400..600).contains(&middle), "{middle}");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_inspector_marks_what_changed_and_plots_what_is_clicked() {
    let mut desktop = Desktop::new(1920, 1080);
    desktop
        .scratch
        .write("in.replay", "1 press right\n31 release right\nend 100");
    desktop.start(
        "keep",
        &["--replay", "in.replay", "--pause-at", "30", "--fullscreen"],
    );
    assert_eq!(desktop.size(), (1920, 1080));
    let in_panel = |color| count(&desktop.picture(), 1920, 1350, color);
    let changed = in_panel(AMBER);
    let unplotted = in_panel(BLUE);
    assert!(changed > 200, "{changed}");

    desktop.act("key period");
    wait_until("nothing is marked as changed", || in_panel(AMBER) == 0);
    desktop.act("mousemove 1600 270 click 1");
    wait_until("a plot shows", || in_panel(BLUE) > unplotted + 1000);

    desktop.act("key ctrl+b ctrl+g ctrl+t");
    wait_until("the boxes have gone", || {
        let picture = desktop.picture();
        let game = &picture[..1920 * 900 * 3];
        count(game, 1920, 0, BLUE) == count(game, 1920, 1350, BLUE)
    });
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_grows_for_the_inspector_and_shrinks_again() {
    let mut desktop = Desktop::new(1366, 768);
    desktop.start("smiley_pong2", &[]);
    desktop.act("key Tab");
    wait_until("the window has grown", || desktop.size().0 > 1100);
    // The game keeps its size, inside the rulers.
    desktop.act("sleep 0.5");
    desktop.point_at(242, 123);
    desktop.act("sleep 0.5 key Tab");
    wait_until("the window has shrunk", || desktop.size() == (800, 600));
    desktop.quit();
    assert!(
        desktop
            .events()
            .iter()
            .any(|event| event == "mouse 200 100"),
        "{:?}",
        desktop.events()
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_the_inspector_as_it_is_after_full_screen() {
    let mut desktop = Desktop::new(1920, 1080).with_manager();
    desktop.start("smiley_pong2", &["--pause-at", "1", "--fullscreen"]);
    let full = (1920, 1080);
    for (keys, size) in [("F11", (1209, 688)), ("F11", full), ("Tab F11", (800, 600))] {
        desktop.act(&format!("sleep 0.5 key {keys}"));
        wait_until(&format!("it is {size:?}"), || desktop.size() == size);
    }
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_timeline_stays_on_a_small_projector() {
    let mut desktop = Desktop::new(1024, 768).with_manager();
    desktop.start("smiley_pong2", &["--pause-at", "1"]);
    wait_until("the window has grown", || desktop.size() == (1024, 688));
    desktop.still_picture();
    // The pointer cannot leave the screen.
    desktop.point_at(500, 687);
    let reached = desktop.act("getmouselocation --shell");
    assert!(!reached.contains("Y=767"), "{reached}");
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_cross_marks_where_a_replays_pointer_is() {
    let white_with = |replay: &str| {
        let mut desktop = Desktop::new(1024, 768);
        desktop.scratch.write("in.replay", replay);
        let flags = ["--replay", "in.replay", "--pause-at", "2", "--fullscreen"];
        desktop.start("smiley_pop", &flags);
        let picture = desktop.still_picture();
        desktop.quit();
        let middle_rows = &picture[3 * 1024 * 330..3 * 1024 * 400];
        count(middle_rows, 1024, 300, WHITE) - count(middle_rows, 1024, 420, WHITE)
    };
    assert_eq!(white_with("end 2"), 0);
    assert!(white_with("1 mouse 400 300\nend 2") > 20);
}

#[test]
#[ignore = "needs Xvfb"]
fn two_values_of_one_name_have_a_plot_each() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.scratch.write("in.replay", "1 press x\nend 300");
    let flags = ["--replay", "in.replay", "--pause-at", "300", "--fullscreen"];
    desktop.start(test_subject(), &flags);
    let blue = || count(&desktop.picture(), 1024, 680, BLUE);
    let unplotted = blue();
    desktop.act("mousemove 800 262 click 1");
    wait_until("a level line shows", || blue() > unplotted + 1000);
    let level = blue();
    desktop.act("mousemove 800 292 click 1");
    wait_until("a jagged line shows", || blue() > level + 3000);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_claimed_key_reaches_the_game_and_with_ctrl_the_tools() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.start(test_subject(), &[]);
    // The inspector must also survive marks that are not numbers, in a very small window.
    desktop.act("key p o Tab sleep 1.5 windowsize WINDOW 9 5 sleep 0.3 key h sleep 0.2 key h");
    desktop.act("windowsize WINDOW 1000 700 mousemove 500 400 key ctrl+p");
    desktop.still_picture();
    desktop.quit();
    assert_eq!(
        desktop
            .events()
            .iter()
            .filter(|event| *event == "press p")
            .count(),
        1
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_high_score_is_saved_from_a_window_and_shown_in_the_next_run() {
    let mut desktop = Desktop::new(1366, 768);
    let shot = |desktop: &Desktop| {
        let mut game = desktop.scratch.program("runner_plus");
        game.env("ARCADE_DATA", desktop.scratch.path("data"));
        game.args([
            "--headless",
            "--frames",
            "1",
            "--seed",
            "1",
            "--screenshot",
            "title.png",
        ]);
        crate::common::Ran::of(&mut game).succeeded();
        std::fs::read(desktop.scratch.path("title.png")).unwrap()
    };
    let before = shot(&desktop);
    desktop.start("runner_plus", &[]);
    desktop.act("key space sleep 1.5");
    let trace = desktop.quit();
    let score = trace.cell(trace.rows.len(), "score");
    assert!(
        desktop
            .scratch
            .read("data/high-scores.txt")
            .ends_with(&format!(" {score}\n"))
    );
    assert!(shot(&desktop) != before);
}

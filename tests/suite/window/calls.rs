//! Typing, saving, tuning, pixel art, waiting, and the files of `course watch`.

use super::tools::{AMBER, count};
use crate::common::desktop::{Desktop, wait_until};
use crate::common::test_subject;
use std::collections::BTreeSet;

const OLD_TRAIL: [u8; 3] = [178, 187, 212];

fn diary(width: u32, height: u32) -> Desktop {
    let desktop = Desktop::new(width, height);
    desktop.scratch.write("be-a-diary", "");
    desktop
}

#[test]
#[ignore = "needs Xvfb"]
fn text_comes_from_the_players_layout_and_is_saved_for_the_next_run() {
    let mut desktop = diary(800, 600);
    desktop.set_layout("fr");
    desktop.start(test_subject(), &[]);
    desktop.act("key c click 4 click 4 click 5 keydown space keydown Return keyup Return");
    let save = desktop.scratch.path("data/saves/test_subject.txt");
    let has = |line| std::fs::read_to_string(&save).is_ok_and(|text| text.contains(line));
    wait_until("it wants text", || has("saved player_name"));
    // Space has been held since before then, and by now it repeats.
    desktop.act("sleep 0.9 keyup space");
    // X's numbers for the keys of H, P, A, 2 and `.` on a US keyboard.
    desktop.act("key 43 33 38 11 60 BackSpace");
    wait_until("the name is saved", || has("saved player_name hpqé\n"));
    let trace = desktop.quit();
    assert_eq!(trace.cell(1, "coins"), "1");
    assert_eq!(trace.cell(trace.rows.len(), "zoom"), "1");

    desktop.start(test_subject(), &["--pause-at", "1"]);
    let trace = desktop.quit();
    assert_eq!(
        [trace.cell(1, "name"), trace.cell(1, "coins")],
        ["hpqé", "1"]
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn pixel_art_opens_at_a_whole_multiple_with_hard_edges_and_waits() {
    for renderer in ["software", "opengl"] {
        let mut desktop = diary(700, 500);
        desktop.variables.push(("SDL_RENDER_DRIVER", renderer));
        desktop.start(test_subject(), &[]);
        assert_eq!(desktop.size(), (640, 360));
        assert!(count(&desktop.picture(), 640, 0, AMBER) > 200);
        desktop.act("key x");
        wait_until("only the game's three colours show", || {
            let picture = desktop.picture();
            let colors: BTreeSet<&[u8]> = picture.chunks(3).collect();
            colors.len() == 3
        });
        desktop.quit();
        assert!(
            desktop
                .scratch
                .read("played.replay")
                .contains("\n1 press x\n")
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_of_a_slider_plays_the_past_again_and_keeps_the_old_trail() {
    let mut desktop = diary(940, 600);
    desktop.scratch.write("in.replay", "200 press up\nend 240");
    let flags = ["--replay", "in.replay", "--pause-at", "240", "--fullscreen"];
    desktop.start(test_subject(), &flags);
    let old_trail = || {
        let picture = desktop.picture();
        count(&picture, 940, 60, OLD_TRAIL) - count(&picture, 940, 300, OLD_TRAIL)
    };
    let before = old_trail();
    desktop.act("mousemove 700 540 mousedown 1 mousemove 800 500 mousemove 935 300 mouseup 1");
    wait_until("the old trail shows", || old_trail() > before + 50);
    let trace = desktop.quit();
    assert!(
        desktop
            .scratch
            .read("played.replay")
            .contains("\n61 tune jump 4\n")
    );
    assert_eq!((trace.rows.len(), trace.cell(200, "y")), (240, "76.05"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_notice_shows_with_its_frame_and_goes_with_its_file() {
    let mut desktop = Desktop::new(800, 700);
    desktop.variables.push(("ARCADE_NOTICE", "notice.txt"));
    desktop.start("keep", &["--pause-at", "5", "--scale", "1"]);
    desktop.act("key Tab");
    let wait_for_banner = |shows: bool| {
        wait_until(&format!("banner: {shows}"), || {
            let top_row: Vec<u8> = desktop.picture().into_iter().take(3 * 672).collect();
            (count(&top_row, 672, 0, AMBER) == 672) == shows
        });
    };
    let file = desktop
        .scratch
        .write("notice.txt", "frame 5\r\nexpected 3\r\nbut 4");
    wait_for_banner(true);
    desktop.act("key comma");
    wait_for_banner(false);
    desktop
        .scratch
        .write("notice.txt", "It does not compile. ".repeat(5000));
    wait_for_banner(true);
    std::fs::remove_file(file).unwrap();
    wait_for_banner(false);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_where_it_was_unless_that_is_off_the_screen() {
    let mut desktop = Desktop::new(1366, 768).with_manager();
    desktop.variables.push(("ARCADE_WINDOW", "place.txt"));
    desktop.scratch.write("place.txt", "5000 100 300 200");
    desktop.start("keep", &[]);
    assert_eq!(desktop.size(), (672, 480));
    desktop.act("windowsize --sync WINDOW 400 300 windowmove --sync WINDOW 90 70");
    wait_until("the place is kept", || {
        let place = desktop.scratch.read("place.txt");
        place.starts_with('9') && place.ends_with(" 400 300\n")
    });
    let place = || {
        desktop
            .act("getwindowgeometry --shell WINDOW")
            .replace(&desktop.window, "")
    };
    let seen = place();
    let kept = desktop.scratch.read("place.txt");
    desktop.quit();

    desktop.start("keep", &[]);
    let again = desktop.act("getwindowgeometry --shell WINDOW");
    assert_eq!(again.replace(&desktop.window, ""), seen);
    desktop.act("key Tab");
    wait_until("the window has grown", || desktop.size().0 > 900);
    desktop.quit();
    assert_eq!(desktop.scratch.read("place.txt"), kept);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_waits_while_another_window_has_the_focus() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.start("smiley_bounce", &[]);
    let root = desktop.act("search --maxdepth 0 --name .*");
    desktop.act(&format!("windowfocus --sync WINDOW windowfocus {root}"));
    wait_until("it says so", || {
        count(&desktop.picture(), 800, 0, AMBER) > 200
    });
    let waiting = desktop.still_picture();
    desktop.act("windowfocus --sync WINDOW");
    wait_until("it plays on", || {
        let picture = desktop.picture();
        picture != waiting && picture != desktop.picture()
    });
    desktop.quit();
}

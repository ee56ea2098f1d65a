//! Holds `cave_hop` to the rules in `docs/comets-and-cave-hop.md`.

use super::shapes;
use crate::common::player::{Player, assert_identity};
use crate::common::{Scratch, Trace, checkout};

fn small_cave(replay: &str) -> Trace {
    Trace::of("cave_hop", replay, &["--level", "cave_small"])
}

fn lesson_replay(name: &str) -> String {
    std::fs::read_to_string(checkout(&format!("lessons/replays/{name}.replay"))).unwrap()
}

fn column(trace: &Trace, name: &str) -> Vec<f64> {
    let frames = 1..=trace.rows.len();
    frames.map(|frame| trace.number(frame, name)).collect()
}

fn jumps(replay: &str) -> usize {
    let speeds = column(&small_cave(replay), "speed_y");
    speeds.iter().filter(|speed| **speed == -5.25).count()
}

#[test]
fn it_has_its_title_size_and_columns() {
    let columns = "rabbit_x,rabbit_y,speed_x,speed_y,on_ground,coyote,jump_wish,camera_x,camera_y";
    assert_identity("cave_hop", "Cave Hop", (320, 180), columns);
}

#[test]
fn the_big_cave_can_be_finished_with_every_gem_and_the_rabbit_always_in_sight() {
    let trace = Trace::of("cave_hop", &lesson_replay("cave-hop"), &[]);
    let map = std::fs::read_to_string(checkout("assets/rooms/cave_big.csv")).unwrap();
    let gems = map.split([',', '\n']).filter(|tile| *tile == "2").count();
    let end = ["state", "falls", "gems"].map(|name| trace.cell(trace.rows.len(), name));
    assert_eq!(end, ["Won", "0", &gems.to_string()]);

    for (axis, screen, cave) in [("x", 320.0, 2560.0), ("y", 180.0, 352.0)] {
        let rabbit = column(&trace, &format!("rabbit_{axis}"));
        for (camera, rabbit) in column(&trace, &format!("camera_{axis}")).iter().zip(rabbit) {
            assert!((0.0..=cave - screen).contains(camera));
            assert!((16.0..screen - 16.0).contains(&(rabbit - camera)));
        }
    }
}

#[test]
fn a_press_counts_five_frames_late_or_early_and_only_once() {
    // The rabbit leaves the edge in frame 66.
    assert_eq!(jumps("1 press right\n71 press space\nend 90"), 1);
    assert_eq!(jumps("1 press right\n72 press space\nend 90"), 0);
    // It can jump again in frame 45.
    let again = |frame| format!("1 press up\n30 release up\n{frame} press w\nend 200");
    assert_eq!(jumps(&again(40)), 2);
    assert_eq!(jumps(&again(39)), 1);
    assert_eq!(jumps("1 press up\n2 release up\n3 press up\nend 60"), 1);
}

#[test]
fn a_longer_press_gives_a_higher_jump() {
    let heights = [1, 5, 10, 30].map(|frames| {
        let trace = small_cave(&format!(
            "1 press space\n{} release space\nend 50",
            frames + 1
        ));
        179.0 - column(&trace, "rabbit_y").into_iter().fold(179.0, f64::min)
    });
    assert_eq!(heights, [14.25, 32.75, 50.25, 57.75]);
}

#[test]
fn the_lesson_s_missed_jump_reaches_the_shelf_once_it_is_tuned() {
    let missed = lesson_replay("cave-hop-miss");
    let tuned = missed.replace("replay 1 cave_hop", "replay 2 cave_hop\n1 tune jump 6");
    assert_eq!(small_cave(&missed).number(100, "rabbit_y"), 179.0);
    assert_eq!(small_cave(&tuned).number(100, "rabbit_y"), 115.0);
}

#[test]
fn a_fall_goes_back_to_the_last_lamp_and_keeps_the_gems() {
    let mut game = Player::with_flags("cave_hop", &["--level", "cave_small"]);
    assert_eq!(game.hold("right", 79).cell("state"), "Hurt");
    assert_eq!(game.step(30).place("rabbit"), (83, 179));

    // Over the spikes, past a gem and the lamp, and into the bat.
    game.send("press right").step(62).hold("space", 40);
    while game.step(1).cell("state") == "Playing" {
        assert!(game.0.frame < 400, "the bat never bit");
    }
    game.send("release right").step(30);
    assert_eq!(game.place("rabbit"), (323, 179));
    assert_eq!(game.number("falls"), 2);
    assert!(game.number("gems") > 0);
    assert_eq!(game.tap("r").step(1).place("rabbit"), (83, 179));
    assert_eq!(game.number("gems"), 0);
}

#[test]
fn a_map_from_a_spreadsheet_plays_and_a_rabbit_that_lands_on_a_bat_beats_it() {
    let scratch = Scratch::new();
    let map = scratch.write("mine.csv", ";;6;;\r\n;;;;\r\n;7;;;5\r\n");
    let mut game = Player::with_flags("cave_hop", &["--level", map.to_str().unwrap()]);
    assert_eq!(shapes(&mut game, "area", "bat").len(), 1);
    assert_eq!(game.hold("down", 90).cell("state"), "Playing");
    assert!(shapes(&mut game, "area", "bat").is_empty());
    assert_eq!(game.hold("right", 30).cell("state"), "Won");
    assert_eq!(game.tap("enter").step(1).cell("state"), "Title");
}

#[test]
fn a_bad_map_is_refused_with_its_fault() {
    let scratch = Scratch::new();
    for (map, words) in [
        ("6,5\n0,44", "row 2, column 2 of the map: 44 is not a tile"),
        ("0,5", "has 0 rabbits"),
        ("6,6,5", "has 2 rabbits"),
        ("6,0", "has no door"),
    ] {
        scratch.write("bad.csv", map);
        let flags = ["--headless", "--frames", "1", "--level", "bad.csv"];
        scratch
            .run("cave_hop", &flags)
            .failed(1, &["bad.csv", words]);
    }
}

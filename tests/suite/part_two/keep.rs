use super::{begun, shapes, times_heard};
use crate::common::player::Player;
use crate::common::{Scratch, Trace, checkout};
use arcade::Rect;
use std::fs;

pub const GAME: &str = "keep_plus";
pub const ROOMS: usize = 8;

pub fn room_text(number: usize) -> String {
    fs::read_to_string(checkout(&format!("assets/rooms/room{number}.txt"))).unwrap()
}

/// The box of every tile of a map that shows this letter.
pub fn tiles(map: &str, letter: char) -> Vec<Rect> {
    let mut found = Vec::new();
    for (y, row) in map.lines().enumerate() {
        for (x, _) in row.match_indices(letter) {
            found.push(Rect::new(48 * x, 48 * y, 48, 48));
        }
    }
    found
}

pub fn bites(player: &mut Player) -> Vec<Rect> {
    let marks = shapes(player, "area", "bite");
    marks.iter().map(|shape| shape.rect).collect()
}

/// Begins a room that is all wall but for these rows, whose first tile is (1, 1).
fn in_room(rows: &[&str]) -> Player {
    let mut map = String::new();
    for y in 0..10 {
        let inside = if (1..=rows.len()).contains(&y) {
            rows[y - 1]
        } else {
            ""
        };
        map += &format!("#{inside:#<13}\n");
    }
    let scratch = Scratch::new();
    let path = scratch.write("test.txt", map);
    begun(GAME, &["--level", path.to_str().unwrap()])
}

fn wait_for(player: &mut Player, name: &str, value: &str) -> u64 {
    let start = player.0.frame;
    while player.cell(name) != value {
        assert!(
            player.step(1).0.frame < start + 2000,
            "{name} never became {value}"
        );
    }
    player.0.frame - start
}

#[test]
fn the_first_room_is_the_tutorial_s_and_the_rest_grow_harder() {
    let tutorial = fs::read_to_string(checkout("src/bin/keep.rs")).unwrap();
    let rows: Vec<_> = room_text(1)
        .lines()
        .map(|row| format!("    {row:?},\n"))
        .collect();
    assert!(tutorial.replace('\r', "").contains(&rows.concat()));

    let cuts_to_clear = |map: String| tiles(&map, 'S').len() + 2 * tiles(&map, 'H').len();
    let cuts: Vec<_> = (1..=ROOMS).map(room_text).map(cuts_to_clear).collect();
    assert!(
        cuts.is_sorted_by(|easier, harder| easier < harder),
        "{cuts:?}"
    );
}

#[test]
fn the_knight_walks_and_unlocks_as_in_the_tutorial() {
    let moves = [("right", 112), ("down", 32), ("right", 52)];
    let mut old = Player::start("keep", 0);
    let mut new = begun(GAME, &[]);
    for (key, frames) in moves {
        for _ in 0..frames {
            assert_eq!(
                old.hold(key, 1).0.values[..4],
                new.hold(key, 1).0.values[..4]
            );
        }
    }
    assert!(new.is("door_open"));
    assert_eq!(
        ["coin", "unlock"].map(|sound| times_heard(&new, sound)),
        [1, 1]
    );
    assert_eq!(shapes(&mut new, "picture", "door")[0].text, "door_open");

    assert_eq!(new.hold("right", 10).cell("state"), "Leaving");
    new.step(30).text("Room 2 of 8");
    assert_eq!(
        ["room", "has_key", "door_open"].map(|name| new.cell(name)),
        ["2", "false", "false"]
    );
}

#[test]
fn without_the_key_the_door_blocks() {
    let mut player = in_room(&["K.P.D"]);
    assert_eq!(player.hold("right", 100).number("knight_x"), 5 * 48 - 32);
    assert_eq!(player.cell("state"), "Playing");
}

#[test]
fn slimes_patrol_their_longer_line_from_wall_to_wall() {
    let mut player = in_room(&["PKD", "####.", ".S.#S.", "####.", "####."]);
    let seen: Vec<_> = (0..90).map(|_| bites(player.step(4))).collect();
    let span = |slime: usize, part: fn(Rect) -> f64| {
        let tiles: Vec<_> = seen
            .iter()
            .map(|all| (part(all[slime]) / 48.0) as i32)
            .collect();
        *tiles.iter().min().unwrap()..=*tiles.iter().max().unwrap()
    };
    assert_eq!(
        (span(0, Rect::center_x), span(0, Rect::center_y)),
        (1..=3, 3..=3)
    );
    assert_eq!(
        (span(1, Rect::center_x), span(1, Rect::center_y)),
        (5..=5, 2..=5)
    );
}

#[test]
fn a_spider_takes_the_shortest_way_round_a_wall_unless_it_is_shut_in() {
    let mut player = in_room(&["P#H....#H", ".#.###.", "...###.", ".......", "KD"]);
    // After 60 calm frames it has 6 tiles to go at 2 px a frame, less the 28 px of its bite.
    assert_eq!(
        wait_for(&mut player, "hearts", "2"),
        60 + (6 * 48 - 28) / 2 + 1
    );
    assert_eq!(bites(&mut player)[1].center_x(), 9.5 * 48.0);
}

#[test]
fn a_hit_gives_a_moment_of_safety_and_losing_restarts_the_room() {
    let mut player = in_room(&["DPK..H"]);
    let first_values = player.0.values.clone();
    let first_bites = bites(&mut player);
    assert!(player.hold("right", 10).is("has_key"));
    wait_for(&mut player, "hearts", "2");
    assert_eq!(shapes(&mut player, "picture", "heart_empty").len(), 1);
    assert_eq!(wait_for(&mut player, "hearts", "1"), 90);
    assert_eq!(wait_for(&mut player, "state", "Lost"), 90);
    assert_eq!(times_heard(&player, "hurt"), 3);
    wait_for(&mut player, "state", "Playing");
    assert_eq!(
        player.0.values.pop().unwrap(),
        ("losses".into(), "1".into())
    );
    assert!(first_values.starts_with(&player.0.values));
    assert_eq!(bites(&mut player), first_bites);
}

#[test]
fn the_sword_cuts_only_the_way_he_faces_and_has_to_recover() {
    let mut player = in_room(&["KSD", "SPS", "#S#"]);
    let ways = [
        ("left", "slash_right"),
        ("up", "slash_up"),
        ("d", "slash_right"),
        ("s", "slash_down"),
    ];
    for ((key, picture), left) in ways.into_iter().zip([3, 2, 1, 0]) {
        if left == 1 {
            // Start again, before the slimes begin to move.
            player = in_room(&["K#D", ".PS", "#S#"]);
        }
        assert_eq!(
            player.tap("space").hold(key, 1).number("slimes"),
            left,
            "{key}"
        );
        let slash = shapes(&mut player, "picture", "slash").remove(0);
        assert_eq!((&*slash.text, slash.mirrored), (picture, key == "left"));
        let swings = times_heard(&player, "swing");
        assert_eq!(
            times_heard(player.step(20).tap("space").step(1), "swing"),
            swings
        );
    }
}

#[test]
fn a_spider_is_thrown_back_by_one_cut_and_beaten_by_two() {
    let mut player = in_room(&["PH...KD"]);
    assert_eq!(player.tap("space").step(96).number("spiders"), 1);
    assert!(bites(&mut player)[0].center_x() > 2.5 * 48.0);
    assert_eq!(player.tap("space").step(10).number("spiders"), 0);
    assert_eq!(
        (player.number("hearts"), times_heard(&player, "hit")),
        (3, 2)
    );
}

#[test]
fn a_potion_waits_until_it_can_give_a_heart_back() {
    let mut player = in_room(&["DKPR...H"]);
    assert_eq!(player.hold("right", 16).number("potions"), 1);
    wait_for(&mut player, "safe", "89");
    assert_eq!(
        ["hearts", "potions"].map(|name| player.number(name)),
        [3, 0]
    );
    assert_eq!(times_heard(&player, "drink"), 1);
}

#[test]
fn a_learner_s_room_has_the_ending_too_and_enter_plays_it_again() {
    let mut player = in_room(&["PKD"]);
    player
        .hold("right", 100)
        .tap("space")
        .step(1)
        .text("The treasure is yours!");
    assert_eq!(player.tap("enter").step(1).place("knight"), (56, 56));
    assert_eq!(player.cell("state"), "Playing");
}

#[test]
fn the_stored_replay_finishes_the_whole_game() {
    let replay = fs::read_to_string(checkout("lessons/replays/keep-plus.replay")).unwrap();
    let trace = Trace::of(GAME, &replay, &[]);
    let last = trace.rows.len();
    let mut rooms: Vec<_> = (1..=last)
        .map(|frame| trace.number(frame, "room") as usize)
        .collect();
    rooms.dedup();
    assert_eq!(rooms, (1..=ROOMS).collect::<Vec<_>>());
    assert_eq!(trace.cell(last, "state"), "Won");
}

use super::{begun, shapes, times_heard};
use crate::common::player::Player;

pub const GAME: &str = "runner_plus";

pub fn decimal(player: &Player, name: &str) -> f64 {
    player.cell(name).parse().expect(name)
}

/// The height in every frame of a jump whose key is held for so many frames.
pub fn jump_arc(key: &str, held: usize) -> Vec<f64> {
    let mut player = begun(GAME, &["--seed", "0"]);
    player.send(&format!("press {key}"));
    let mut heights = Vec::new();
    while heights.last() != Some(&0.0) {
        if heights.len() == held {
            player.send(&format!("release {key}"));
        }
        heights.push(decimal(player.step(1), "player_y"));
    }
    assert_eq!(
        ["jump", "land"].map(|sound| times_heard(&player, sound)),
        [1, 1]
    );
    heights
}

/// A run whose first obstacle is of this kind and has a coin, and is 500 px from the left edge.
fn meeting(kind: &str) -> Player {
    for seed in 0..200 {
        let mut player = begun(GAME, &["--seed", &seed.to_string()]);
        player.step(player.number("next_in") as u64 + 77);
        let coins = shapes(&mut player, "area", "coin");
        let obstacles = shapes(&mut player, "picture", kind);
        let has_coin = coins.iter().any(|coin| coin.rect.x < 600.0);
        let has_obstacle = obstacles.iter().any(|obstacle| obstacle.rect.x <= 600.0);
        if has_coin && has_obstacle {
            return player;
        }
    }
    panic!("no seed starts with a {kind} that has a coin");
}

#[test]
fn a_jump_is_a_curve_that_goes_higher_the_longer_it_is_held() {
    let arcs = [0, 5, 10, 20, 30].map(|held| jump_arc("space", held));
    let peaks = arcs
        .each_ref()
        .map(|arc| arc.iter().copied().fold(0.0, f64::max));
    assert!(peaks.is_sorted_by(|low, high| low < high), "{peaks:?}");
    assert_eq!((peaks[0], peaks[4]), (123.5, 256.75));
    assert_eq!((arcs[0].len(), arcs[4].len()), (26, 45));
    for three in arcs[0][..25].windows(3) {
        assert_eq!((three[2] - three[1]) - (three[1] - three[0]), -1.5);
    }
    assert_eq!(jump_arc("up", 30), arcs[4]);
    assert_eq!(jump_arc("w", 99), arcs[4]);
}

#[test]
fn a_press_in_the_air_counts_only_just_before_landing() {
    for (pressed_in, pose) in [(10, "Running"), (21, "Running"), (22, "Jumping")] {
        let mut player = begun(GAME, &["--seed", "0"]);
        player
            .tap("space")
            .step(pressed_in - 1)
            .tap("space")
            .step_to(1 + 28);
        assert_eq!(player.cell("pose"), pose, "{pressed_in}");
    }
}

#[test]
fn down_dives_from_a_jump_into_a_duck() {
    let mut player = begun(GAME, &["--seed", "0"]);
    assert_eq!(
        player.hold("space", 20).hold("s", 14).cell("pose"),
        "Ducking"
    );
    assert_eq!(player.step(1).cell("pose"), "Running");
}

#[test]
fn ducking_passes_a_flyer_and_takes_its_coin_but_does_not_pass_a_boulder() {
    assert!(meeting("flyer").step(50).is("game_over"));
    assert!(meeting("boulder").hold("down", 50).is("game_over"));
    let mut player = meeting("flyer");
    assert!(!player.hold("down", 50).is("game_over"));
    assert_eq!(
        (player.number("coins"), times_heard(&player, "coin")),
        (1, 1)
    );
    assert_eq!(player.number("score") as u64, (player.0.frame - 1) / 6 + 25);
}

#[test]
fn a_crash_stops_all_and_only_a_later_press_plays_again() {
    let mut player = meeting("totem");
    while !player.step(1).is("game_over") {}
    let crashed = player.0.values.clone();
    assert_eq!(player.tap("space").step(30).0.values, crashed);
    assert_eq!(shapes(&mut player, "picture", "run_")[0].text, "run_hurt");
    assert_eq!(times_heard(&player, "crash"), 1);
    player.text("GAME OVER");
    player.text("Best: ");
    player.tap("space").step(1);
    assert_eq!(
        ["state", "score", "obstacles"].map(|name| player.cell(name)),
        ["Playing", "0", "0"]
    );
}

#[test]
fn the_robot_runs_through_six_pictures_and_ducks_in_two() {
    let mut player = begun(GAME, &["--seed", "0"]);
    for (name, count) in [("run_", 6), ("duck_", 2)] {
        let mut seen: Vec<_> = (0..30)
            .map(|_| shapes(player.step(1), "picture", name).remove(0).text)
            .collect();
        seen.sort();
        seen.dedup();
        assert_eq!(seen.len(), count);
        player.send("press down");
    }
}

#[test]
fn nearer_scenery_moves_faster_and_leaves_no_gap() {
    let mut player = Player::start(GAME, 0);
    let layers = ["far_sky", "clouds", "far_hills", "near_hills", "ground"];
    let moved = layers.map(|layer| -shapes(player.step_to(100), "picture", layer)[0].rect.x);
    assert_eq!(moved, [0.0, 40.0, 100.0, 350.0, 1000.0]);
    for layer in layers {
        let copies = shapes(player.step(997), "picture", layer);
        let left = copies[0].rect;
        let right = copies[1].rect;
        assert!(left.x <= 0.0 && left.right() == right.x && right.right() >= 1280.0);
    }
}

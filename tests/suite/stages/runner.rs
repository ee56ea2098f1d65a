use crate::common::Trace;
use crate::common::picture::Picture;
use crate::common::player::{Player, assert_identity};
use std::collections::BTreeSet;

const GAME: &str = "runner";
const TEN_MINUTES: u64 = 36_000;
const LOW: i32 = 200;
const TALL: i32 = 275;

/// Waits for the first obstacle, and then until it is at `x`.
fn approach(seed: u64, x: i32) -> Player {
    let mut player = Player::start(GAME, seed);
    while player.number("obstacles") == 0 {
        player.step(20);
    }
    player.step((player.number("newest_x") - x) as u64 / 10);
    player
}

fn seed_with(height: i32) -> u64 {
    (0..50)
        .find(|seed| approach(*seed, 1000).number("newest_height") == height)
        .unwrap()
}

fn crashed() -> Player {
    let mut player = approach(0, 260);
    assert!(player.is("game_over"));
    player.step(3);
    player
}

/// Jumps whenever an obstacle is at the same distance. Gives the trace of the whole run.
fn run_for_ten_minutes(seed: u64) -> Trace {
    let mut player = Player::start(GAME, seed);
    while player.0.frame < TEN_MINUTES {
        if let Ok(x @ 600..) = player.step(60).cell("newest_x").parse::<u64>() {
            player.step((x - 580) / 10).tap("space");
        }
        assert!(
            !player.is("game_over"),
            "seed {seed}, frame {}",
            player.0.frame
        );
    }
    Trace::of(
        GAME,
        &format!(
            "seed {seed}\nend {TEN_MINUTES}\n{}",
            player.0.events.join("\n")
        ),
        &[],
    )
}

#[test]
fn has_its_size_and_columns() {
    assert_identity(
        GAME,
        "Runner",
        (1280, 720),
        "player_y,score,obstacles,newest_x,newest_height,game_over",
    );
}

#[test]
fn fix_a_jump_starts_when_the_key_goes_down_and_only_on_the_ground() {
    let arc = (1..=49)
        .chain((0..=49).rev())
        .chain([0; 20])
        .map(|tens| f64::from(10 * tens));
    for key in ["space", "up", "w"] {
        let replay =
            format!("1 press {key}\n20 release {key}\n30 press {key}\n99 press up\nend 119");
        let trace = Trace::of(GAME, &replay, &[]);
        let played: Vec<f64> = (1..=119)
            .map(|frame| trace.number(frame, "player_y"))
            .collect();
        assert_eq!(played, arc.clone().collect::<Vec<_>>(), "{key}");
    }
    assert_eq!(
        Trace::of(GAME, "1 press up\n100 press space", &[]).cell(100, "player_y"),
        "10"
    );
}

#[test]
fn the_first_obstacle_comes_in_frames_60_to_179() {
    let mut firsts = BTreeSet::new();
    for seed in 0..40 {
        let trace = Trace::of(GAME, &format!("seed {seed}\nend 179"), &[]);
        let first = (1..=179)
            .find(|frame| trace.cell(*frame, "obstacles") == "1")
            .unwrap();
        assert_eq!(trace.cell(first, "newest_x"), "1270");
        assert_eq!(
            ["newest_x", "newest_height"].map(|name| trace.cell(first - 1, name)),
            ["", ""]
        );
        firsts.insert(first);
    }
    assert!(
        (60..75).contains(firsts.first().unwrap()) && firsts.last() > Some(&164),
        "{firsts:?}"
    );
}

#[test]
fn fix_shrunken_boxes_crash_when_they_touch_and_then_all_stops() {
    for height in [LOW, TALL] {
        let mut player = approach(seed_with(height), 270);
        assert!(!player.is("game_over"));
        assert!(player.step(1).is("game_over"));
        let ended = player.0.values.clone();
        assert_eq!(player.tap("up").step(300).0.values, ended);
    }
}

#[test]
fn fix_the_tall_obstacle_leaves_18_frames_to_jump_in() {
    let seed = seed_with(TALL);
    let clears = |x: &i32| !approach(seed, *x).tap("space").step(90).is("game_over");
    assert_eq!((450..=720).step_by(10).filter(clears).count(), 18);
}

#[test]
fn fix_a_bot_clears_ten_minutes_and_passed_obstacles_are_removed() {
    let mut gaps = BTreeSet::new();
    let mut heights = Vec::new();
    for seed in [1, 2, 3, 4] {
        let trace = run_for_ten_minutes(seed);
        let mut right_edges = Vec::new();
        let mut latest = None;
        for frame in 1..=TEN_MINUTES as usize {
            if trace.cell(frame, "newest_x") == "1270" {
                let height = trace.number(frame, "newest_height") as i32;
                right_edges.push(if height == TALL { 1500 } else { 1480 });
                heights.push(height);
                if let Some(earlier) = latest {
                    gaps.insert(frame - earlier);
                }
                latest = Some(frame);
            }
            for edge in &mut right_edges {
                *edge -= 10;
            }
            right_edges.retain(|edge| *edge > 0);
            assert_eq!(
                trace.number(frame, "obstacles"),
                right_edges.len() as f64,
                "frame {frame}"
            );
            assert_eq!(trace.number(frame, "score"), (frame / 6) as f64);
            assert_eq!(trace.cell(frame, "game_over"), "false");
        }
    }
    assert_eq!(gaps, (120..=179).collect());
    for height in [LOW, TALL] {
        let percent = 100 * heights.iter().filter(|seen| **seen == height).count() / heights.len();
        assert!((45..=55).contains(&percent), "{percent}% are {height} high");
    }
}

#[test]
fn space_enter_or_a_click_on_the_button_plays_again() {
    let button = crashed().text("Play again").rect;
    for key in ["space", "enter", "mouse-left"] {
        let mut player = crashed();
        assert!(
            player.tap("mouse-left").step(1).is("game_over"),
            "a click elsewhere"
        );
        player
            .point_at(button.center_x() as i32, button.center_y() as i32)
            .tap(key)
            .step(1);
        assert!(!player.is("game_over"), "{key}");
        assert_eq!(
            ["player_y", "score", "obstacles"].map(|name| player.number(name)),
            [0; 3]
        );
        assert_eq!(player.step(5).number("score"), 0);
        assert_eq!(player.step(1).number("score"), 1);
    }
}

#[test]
fn draws_the_runner_and_obstacles_up_from_the_bottom_edge() {
    for (file, width, height) in [("rock.png", 200, LOW), ("tower.png", 220, TALL)] {
        let mut player = approach(seed_with(height), 900);
        let picture = player.screenshot();
        assert!(picture.shows_centered("runner.png", (100, 520, 200, 200)));
        assert!(picture.shows_centered(file, (900, 720 - height, width, height)));
        let picture = player.tap("up").step(30).screenshot();
        assert!(picture.shows_centered("runner_jump.png", (100, 220, 200, 200)));
    }
}

#[test]
fn the_scores_baseline_ends_at_1230_50_and_game_over_stands_over_the_button() {
    let mut player = Player::start(GAME, 0);
    let score = player.step(72).text("Score: 12");
    assert_eq!(score.size, 28.0);
    let ink = score
        .color
        .map(|color| [color.red, color.green, color.blue])
        .unwrap();
    let find_ink = |picture: Picture, area| picture.bounds(area, |pixel| pixel == ink).unwrap();
    let (left, top, width, height) = find_ink(player.screenshot(), (900, 0, 380, 100));
    assert!((1225..=1230).contains(&(left + width)), "{left} + {width}");
    assert!((49..=51).contains(&(top + height)), "{top} + {height}");
    let backing = player
        .screenshot()
        .bounds((900, 0, 380, 80), |pixel| pixel == [255; 3]);
    assert_eq!(backing, Some((1020, 14, 230, 52)));

    let mut player = crashed();
    let heading = player.text("GAME OVER");
    let button = player.text("Play again");
    assert_eq!(heading.size, 40.0);
    assert!(heading.rect.contains(640, 360) && heading.rect.bottom() <= button.rect.y);
    let (left, _, width, _) = find_ink(player.screenshot(), (480, 330, 320, 50));
    assert!((2 * left + width - 1280).abs() <= 8);
}

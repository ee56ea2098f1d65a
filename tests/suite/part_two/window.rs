//! Plays each game in a real window, with real keys.

use crate::common::desktop::{Desktop, wait_until};
use crate::common::player::Player;

/// The saved score of one table.
fn best(desktop: &Desktop, table: &str) -> Option<f64> {
    let scores = std::fs::read_to_string(desktop.scratch.path("data/high-scores.txt")).ok()?;
    let score = |line: &str| line.strip_prefix(table)?.strip_prefix(' ')?.parse().ok();
    scores.lines().filter_map(score).reduce(f64::max)
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn each_mode_of_the_snake_keeps_its_own_high_score() {
    let has_food_ahead =
        |seed: &u64| matches!(Player::start("snake_plus", *seed).place("food"), (6.., 7));
    let seed = (0..).find(has_food_ahead).unwrap().to_string();
    let mut desktop = Desktop::new(1024, 768);
    desktop.start("snake_plus", &["--seed", &seed]);
    desktop.act("key space");
    wait_until("the crash saves a score", || {
        best(&desktop, "snake_plus").is_some()
    });
    desktop.quit();
    assert_eq!(best(&desktop, "snake_plus_wrap"), None);

    desktop.start("snake_plus", &["--seed", &seed, "--wrap"]);
    let bar_bytes = desktop.size().0 as usize * 40 * 3;
    let bar = desktop.picture()[..bar_bytes].to_vec();
    desktop.act("key space");
    wait_until("the score changes", || !desktop.picture().starts_with(&bar));
    let trace = desktop.quit();
    let score = trace.number(trace.rows.len(), "score");
    assert_eq!(best(&desktop, "snake_plus_wrap"), Some(score));
    assert!(desktop.was_heard());
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_runner_saves_its_score_and_shows_it_next_time() {
    let mut desktop = Desktop::new(1366, 768);
    desktop.start("runner_plus", &[]);
    desktop.act("key Return");
    wait_until("the crash saves a score", || {
        best(&desktop, "runner_plus").is_some()
    });
    let trace = desktop.quit();
    let score = trace.number(trace.rows.len(), "score");
    assert_eq!(best(&desktop, "runner_plus"), Some(score));

    let mut command = desktop.scratch.program("runner_plus");
    command.env("ARCADE_DATA", desktop.scratch.path("data"));
    let patience = std::time::Duration::from_secs(60);
    Player(crate::common::pilot::Pilot::start(&mut command, patience).unwrap())
        .text(&format!("Best: {score}"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_learner_s_room_is_won_and_its_recording_needs_no_flag() {
    let mut desktop = Desktop::new(1024, 768);
    desktop.scratch.write(
        "cave.txt",
        "PKD###########\n".to_owned() + &"##############\n".repeat(9),
    );
    desktop.start("keep_plus", &["--level", "cave.txt"]);
    let corner = |desktop: &Desktop| desktop.picture()[..300].to_vec();
    let night = corner(&desktop);
    desktop.act("key space");
    wait_until("the room shows", || corner(&desktop) != night);
    desktop.act("keydown Right");
    wait_until("the ending shows", || corner(&desktop) == night);
    let trace = desktop.quit();
    assert_eq!(trace.cell(trace.rows.len(), "state"), "Won");
}

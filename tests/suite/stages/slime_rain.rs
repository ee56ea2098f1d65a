use crate::common::player::{Player, assert_identity};
use crate::common::{Trace, checkout};
use std::fs;

const GAME: &str = "slime_rain";

#[test]
fn has_its_size_and_columns() {
    let columns = "score,best,slimes,stars,target_x,target_y,ship_x,game_over";
    assert_identity(GAME, "Slime Rain", (800, 600), columns);
}

#[test]
fn the_ship_shoots_only_at_a_slime_in_range() {
    let mut player = Player::start(GAME, 1);
    while player.cell("target_x").is_empty() {
        assert_eq!(player.tap("space").step(1).number("stars"), 0);
        assert!(!player.is("game_over"));
    }
    let across = player.cell("target_x").parse::<f64>().unwrap() - 380.0;
    let down = player.cell("target_y").parse::<f64>().unwrap() - 540.0;
    assert!((297.0..300.0).contains(&across.hypot(down)));
    assert_eq!(player.tap("space").step(1).number("stars"), 1);
}

#[test]
fn the_ship_stays_in_the_window() {
    let mut player = Player::start(GAME, 1);
    assert_eq!(player.hold("left", 70).number("ship_x"), 0);
    assert_eq!(player.hold("right", 130).number("ship_x"), 760);
}

#[test]
fn a_hit_turns_one_star_into_two_and_the_best_score_outlasts_the_game() {
    let replay = fs::read_to_string(checkout("lessons/replays/slime-rain.replay")).unwrap();
    let trace = Trace::of(GAME, &replay, &[]);
    let hit = (1..)
        .find(|frame| trace.number(*frame, "score") > 0.0)
        .unwrap();
    let change = |column| trace.number(hit, column) - trace.number(hit - 1, column);
    assert_eq!(["score", "slimes", "stars"].map(change), [1.0, -1.0, 1.0]);

    let mut player = Player::start(GAME, 1);
    while player.number("score") == 0 {
        assert!(!player.tap("space").step(10).is("game_over"));
    }
    assert!(player.step(600).is("game_over"));
    let (score, slimes) = (player.number("score"), player.number("slimes"));
    assert_eq!(player.tap("space").step(200).number("slimes"), slimes);
    player.tap("enter").step(1);
    assert!(!player.is("game_over"));
    assert_eq!((player.number("score"), player.number("best")), (0, score));
}

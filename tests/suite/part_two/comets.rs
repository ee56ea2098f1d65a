//! Holds `comets` to the rules in `docs/comets-and-cave-hop.md`.

use super::{begun, shapes};
use crate::common::player::{Player, assert_identity};
use crate::common::{Trace, checkout};
use arcade::Vec2;

/// With seed 1, a ship that spins and shoots in wave 20 has crashed three times by frame 462.
const QUICK_LOSS: &str = "replay 2\nseed 1\noption wave 20\n1 press enter\n1 release enter\n\
    2 press space\n2 press right\n460 release space\n";

fn pair(game: &Player, name: &str) -> Vec2 {
    let part = |axis: &str| game.cell(&format!("{name}_{axis}")).parse::<f64>().unwrap();
    Vec2::new(part("x"), part("y"))
}

#[test]
fn it_has_its_title_size_and_columns() {
    let columns = "ship_x,ship_y,speed_x,speed_y,angle,state,lives,score,wave,comets,shots,sparks";
    assert_identity("comets", "Comets", (800, 600), columns);
}

#[test]
fn the_ship_thrusts_where_it_points_glides_and_is_drawn_on_both_sides_of_an_edge() {
    let mut game = begun("comets", &["--seed", "1"]);
    assert_eq!(game.hold("d", 30).number("angle"), 30);
    let speed = pair(game.hold("w", 1), "speed");
    assert!((speed - Vec2::from_angle(30) * 0.196).length() < 1e-5);
    assert!((pair(game.step(1), "speed") - speed * 0.98).length() < 1e-5);

    game.send("press up");
    while pair(game.step(1), "ship").x > 100.0 {
        assert!(game.0.frame < 150, "it never came round");
    }
    let mut ships = shapes(&mut game, "picture", "comet_ship");
    ships.retain(|ship| ship.rect.width == 48.0);
    assert_eq!(ships.len(), 2);
    assert!((ships[1].rect.x - ships[0].rect.x - 800.0).abs() < 0.01);
}

#[test]
fn every_frame_of_a_whole_game_keeps_the_rules() {
    let replay = std::fs::read_to_string(checkout("lessons/replays/comets.replay")).unwrap();
    let trace = Trace::of("comets", &replay, &[]);
    let mut stars = 0;
    for frame in 2..=trace.rows.len() {
        let now = |name| trace.number(frame, name);
        let change = |name| now(name) - trace.number(frame - 1, name);
        assert!((0.0..=800.0).contains(&now("ship_x")) && (0.0..=600.0).contains(&now("ship_y")));
        assert!(now("shots") <= 12.0 && now("sparks") < 500.0);
        if change("wave") > 0.0 {
            assert_eq!(trace.number(frame - 90, "comets"), 0.0);
            assert_eq!(now("comets"), now("wave") + 2.0);
        } else if change("power") > 0.0 {
            assert!(change("score") >= 250.0 && now("power") == 480.0);
            stars += 1;
        } else if change("score") == 20.0 || change("score") == 50.0 {
            assert_eq!(change("comets"), 1.0, "frame {frame}");
        } else if change("score") == 0.0 {
            assert_eq!(change("comets"), 0.0, "frame {frame}");
        }
        if change("lives") < 0.0 {
            assert!(trace.number(frame - 1, "shield") <= 1.0 && now("shield") == 150.0);
        }
    }
    let last = |name| trace.cell(trace.rows.len(), name);
    assert_eq!([last("state"), last("wave")], ["Crashed", "6"]);
    assert!(stars > 2);
}

#[test]
fn a_best_score_asks_for_a_name_which_the_next_game_shows() {
    let typing = "500 type \"too soon\"\n560 type \"Nguyễn Thị Minh\"\n561 press backspace\n\
        570 press enter\nend 571";
    let trace = Trace::of("comets", &format!("{QUICK_LOSS}{typing}"), &[]);
    assert_eq!(trace.cell(551, "state"), "Crashed");
    assert_eq!(trace.cell(552, "state"), "Naming");
    assert_eq!(trace.cell(560, "best_name"), "Nguyễn Thị M");
    assert_eq!(trace.cell(571, "best_name").trim(), "Nguyễn Thị");
    assert_eq!(trace.cell(571, "best_score"), trace.cell(552, "score"));
    let fresh = ["state", "score", "lives"].map(|name| trace.cell(571, name));
    assert_eq!(fresh, ["Title", "0", "3"]);
}

#[test]
fn a_lower_score_leaves_the_saved_one() {
    let saved = "seed 1\nsaved best_score 90000\nsaved best_name Ada";
    let replay = QUICK_LOSS.replace("seed 1", saved) + "560 press space\nend 561";
    let trace = Trace::of("comets", &replay, &[]);
    assert_eq!(trace.cell(552, "state"), "GameOver");
    let next = ["state", "best_score", "best_name"].map(|name| trace.cell(561, name));
    assert_eq!(next, ["Title", "90000", "Ada"]);
}

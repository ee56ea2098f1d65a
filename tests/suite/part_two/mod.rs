//! Plays the three full games, and holds them to the rules in `docs/part-two.md`.

mod cave_hop;
mod comets;
mod keep;
mod keep_bot;
mod keep_levels;
mod music;
mod runner;
mod runner_proof;
mod snake;
#[cfg(target_os = "linux")]
mod window;

use crate::common::Trace;
use crate::common::pilot::Shape;
use crate::common::player::Player;

/// Starts a game from its title screen, in frame 1.
fn begun(game: &str, flags: &[&str]) -> Player {
    let mut player = Player::with_flags(game, flags);
    player.tap("space").step(1);
    player
}

/// All that is drawn or marked, of one kind, whose name starts like this.
fn shapes(player: &mut Player, kind: &str, name: &str) -> Vec<Shape> {
    let mut shapes = player.0.look().unwrap().shapes;
    shapes.retain(|shape| shape.kind == kind && shape.text.starts_with(name));
    shapes
}

fn times_heard(player: &Player, sound: &str) -> usize {
    let sounds = player.0.sounds.iter();
    sounds.filter(|(_, name)| name == sound).count()
}

#[test]
fn each_trace_begins_with_its_tutorial_stage_s_columns() {
    for stage in ["snake", "keep", "runner"] {
        let columns = |game: &str| Trace::of(game, "end 1", &[]).columns;
        assert!(columns(&format!("{stage}_plus")).starts_with(&columns(stage)));
    }
}

#[test]
fn enter_starts_and_pauses_each_game_as_a_controller_s_start_button_must() {
    for game in ["snake_plus", "keep_plus", "runner_plus"] {
        let mut player = Player::start(game, 0);
        assert_ne!(player.step(100).cell("state"), "Playing");
        assert_eq!(player.tap("enter").step(20).cell("state"), "Playing");
        let paused = player.tap("enter").step(1).0.values.clone();
        assert_eq!(player.cell("state"), "Paused");
        assert_eq!(player.hold("down", 200).0.values, paused, "{game}");
        assert_eq!(player.0.music, None);
        assert_eq!(player.tap("enter").step(1).cell("state"), "Playing");
        assert_eq!(player.0.music, Some(game.replace("plus", "music")));
    }
}

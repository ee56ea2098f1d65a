use super::{begun, shapes, times_heard};
use crate::common::Trace;
use crate::common::player::Player;

const GAME: &str = "snake_plus";

/// Plays the frames up to and including the next step.
fn step_snake(player: &mut Player) -> &mut Player {
    let time_left = player.number("step_ms") * 60 - player.number("timer");
    player.step((time_left as u64).div_ceil(1000))
}

/// One step of a loop through every cell: down the even columns, up the odd ones, home on top.
fn follow_loop(player: &mut Player) {
    let key = match player.place("head") {
        (1.., 0) => "left",
        (x, ..14) if x % 2 == 0 => "down",
        (x, y) if x % 2 == 1 && (y > 1 || x == 19) => "up",
        _ => "right",
    };
    step_snake(player.tap(key));
}

#[test]
fn with_the_same_keys_it_plays_as_snake_does_at_first() {
    let keys = |late: u32| format!("{} press up\n{} press left\n", 20 + late, 40 + late);
    let old = Trace::of("snake", &keys(0), &["--frames", "120"]);
    let new = Trace::of(
        GAME,
        &format!("1 press space\n{}", keys(1)),
        &["--frames", "121"],
    );
    assert_eq!(old.cell(120, "game_over"), "true");
    for (old, new) in old.rows.iter().zip(&new.rows[1..]) {
        assert_eq!(old[1..8], new[1..8]);
    }
}

#[test]
fn every_50_points_take_10_ms_off_the_step_down_to_60() {
    let mut player = begun(GAME, &["--seed", "1"]);
    for step_ms in [120, 110, 100, 90, 80, 70, 60, 60, 60] {
        let score = player.number("score");
        let start = player.0.frame;
        let mut steps = 0;
        while player.number("score") < score + 50 {
            assert_eq!(player.number("step_ms"), step_ms);
            let head = player.place("head");
            follow_loop(&mut player);
            assert_ne!(player.place("head"), head);
            steps += 1;
        }
        let frames = (player.0.frame - start) as f64;
        assert!((frames - f64::from(steps * step_ms) * 0.06).abs() < 1.0);
    }
    assert_eq!(times_heard(&player, "eat"), 45);
    assert_eq!(times_heard(&player, "coin"), 6);
    player.text("Score: 450");
}

#[test]
#[ignore = "slow: fills the whole board"]
fn a_full_board_is_a_win() {
    let mut player = begun(GAME, &["--seed", "2"]);
    while !player.is("game_over") {
        follow_loop(&mut player);
    }
    assert_eq!((player.number("length"), player.cell("food_x")), (300, ""));
    assert_eq!(times_heard(&player, "win"), 1);
    player.text("You win!");
}

#[test]
fn two_turns_wait_in_a_queue() {
    let cases: [(&[&str], _); 7] = [
        (&["up", "left"], [(5, 6), (4, 6), (3, 6)]),
        (&["s", "a"], [(5, 8), (4, 8), (3, 8)]),
        (&["up", "right", "down"], [(5, 6), (6, 6), (7, 6)]),
        (&["left"], [(6, 7), (7, 7), (8, 7)]),
        (&["up", "down"], [(5, 6), (5, 5), (5, 4)]),
        (&["right", "up", "left"], [(5, 6), (4, 6), (3, 6)]),
        (&["up", "w", "d"], [(5, 6), (6, 6), (7, 6)]),
    ];
    for (keys, path) in cases {
        let mut player = begun(GAME, &["--seed", "0"]);
        for key in keys {
            player.tap(key).step(1);
        }
        assert_eq!(
            path.map(|_| step_snake(&mut player).place("head")),
            path,
            "{keys:?}"
        );
    }
}

#[test]
fn each_edge_ends_the_game_or_wraps() {
    let edges: [(&[&str], _, _); 4] = [
        (&[], 15, (0, 7)),
        (&["up"], 8, (5, 14)),
        (&["down"], 8, (5, 0)),
        (&["up", "left"], 7, (19, 6)),
    ];
    for (keys, steps, beyond) in edges {
        for wrap in [false, true] {
            let mut player = begun(GAME, &["--seed", "0", &format!("--wrap={wrap}")]);
            for key in keys {
                player.tap(key);
            }
            for _ in 0..steps {
                assert!(!player.is("game_over"));
                step_snake(&mut player);
            }
            assert_eq!(player.place("head") == beyond, wrap);
            assert_eq!(player.is("game_over"), !wrap);
            assert_eq!(times_heard(&player, "crash"), usize::from(!wrap));
        }
    }
}

#[test]
fn the_menu_chooses_the_mode_and_a_new_game_keeps_it() {
    let mut player = Player::start(GAME, 1);
    assert!(player.tap("down").step(1).is("wrap"));
    assert!(!player.tap("up").step(1).is("wrap"));
    player.tap("right").step(1).tap("space").step(1);
    while player.number("length") < 5 {
        follow_loop(&mut player);
    }
    // Even with no walls, a tight circle ends on the snake's own body.
    for key in ["up", "left", "down", "right"].repeat(2) {
        step_snake(player.tap(key));
    }
    player.text("Game over");
    player.tap("space").step(1);
    assert_eq!(
        (player.cell("state"), player.place("head")),
        ("Playing", (5, 7))
    );
    assert_eq!(
        ["score", "turns", "wrap"].map(|name| player.cell(name)),
        ["0", "0", "true"]
    );
}

#[test]
fn space_pauses_and_enter_leaves_a_lost_game_for_the_menu() {
    let mut player = begun(GAME, &[]);
    assert_eq!(player.tap("space").step(300).place("head"), (5, 7));
    player.text("Paused");
    assert_eq!(player.tap("space").step(300).cell("state"), "GameOver");
    assert_eq!(player.tap("enter").step(1).cell("state"), "Menu");
}

#[test]
fn the_head_faces_its_way_and_the_best_score_is_in_a_corner() {
    let mut player = begun(GAME, &[]);
    step_snake(player.tap("up"));
    let head = shapes(&mut player, "picture", "snake_head").remove(0);
    assert_eq!(
        (&*head.text, head.rect.x, head.rect.y),
        ("snake_head_up", 150.0, 224.0)
    );
    let best = player.text("Best: ").rect;
    assert!(best.x > 400.0 && best.bottom() < 44.0);
}

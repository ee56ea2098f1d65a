use super::snake_bot::{Bot, COLUMNS, grown_and_going_up, start_with_food_ahead};
use crate::common::Trace;
use crate::common::picture::WHITE;
use crate::common::player::{Player, assert_identity};

const GAME: &str = "snake";

/// 120 ms are 7.2 frames.
fn frame_of_step(step: u64) -> u64 {
    (72 * step).div_ceil(10)
}

fn bot(seed: u64) -> Bot {
    Bot::new(Player::start(GAME, seed), (20, 15), frame_of_step)
}

#[test]
fn has_its_title_size_and_columns() {
    assert_identity(GAME, "Snake", (600, 450), COLUMNS);
}

#[test]
fn arrows_and_wasd_steer_even_in_the_frame_of_the_step() {
    for [up, left, down, right] in [["up", "left", "down", "right"], ["w", "a", "s", "d"]] {
        let mut player = Player::start(GAME, 0);
        let turns = [
            (up, (5, 6)),
            (left, (4, 6)),
            (left, (3, 6)),
            (down, (3, 7)),
            (right, (4, 7)),
        ];
        for ((key, head), step) in turns.into_iter().zip(1..) {
            player.step_to(frame_of_step(step) - 1);
            assert_eq!(player.tap(key).step(1).place("head"), head);
        }
    }
}

#[test]
fn the_last_key_that_is_no_u_turn_wins() {
    let cases = [
        ("1 press left", ["6", "7"]),
        ("1 press up\n2 press left", ["5", "6"]),
        ("1 press up\n2 press down", ["5", "8"]),
        ("1 press up\n2 press right", ["6", "7"]),
        ("8 press down\n8 press up", ["5", "6"]),
        ("8 press up\n8 press down", ["5", "8"]),
    ];
    for (replay, head) in cases {
        let trace = Trace::of(GAME, replay, &["--frames", "8"]);
        assert_eq!(
            ["head_x", "head_y"].map(|name| trace.cell(8, name)),
            head,
            "{replay}"
        );
        assert_eq!(trace.cell(8, "game_over"), "false");
    }
}

#[test]
fn each_wall_ends_the_game_before_anything_moves() {
    let walls = [
        ("right", 14, (19, 7)),
        ("up", 7, (5, 0)),
        ("down", 7, (5, 14)),
        ("left", 5, (0, 6)),
    ];
    for (key, steps, last) in walls {
        let mut bot = bot(0);
        if key == "left" {
            bot.steer(&["up"]);
        }
        assert!(!bot.steer(&vec![key; steps]).is("game_over"), "{key}");
        assert!(bot.steer(&[key]).is("game_over"), "{key}");
        assert_eq!(bot.steer(&["up", "right"]).place("head"), last);
    }
}

#[test]
fn the_tail_is_as_fatal_as_the_body() {
    for length in [4, 5] {
        let mut bot = grown_and_going_up(bot, length);
        assert!(!bot.steer(&["right", "down"]).is("game_over"));
        assert!(bot.steer(&["left"]).is("game_over"));
    }
}

#[test]
fn food_gives_ten_points_and_the_tail_stays() {
    let mut player = start_with_food_ahead(GAME);
    let (x, y) = player.place("food");
    assert_eq!(
        player.step(frame_of_step(x as u64 - 5) - 1).number("score"),
        0
    );
    assert_eq!(
        (player.step(1).number("score"), player.number("length")),
        (10, 4)
    );
    assert_ne!(player.place("food"), (x, y));
    assert_eq!(
        player.screenshot().find([90, 200, 110]),
        Some((30 * (x - 3) + 1, 211, 88, 28))
    );
    player.text("Score: 10");
}

#[test]
fn the_snake_is_dark_behind_the_score() {
    let mut player = Player::start(GAME, 0);
    player.tap("up").step(51).tap("left").step(29);
    assert_eq!(player.place("head"), (1, 0));
    let picture = player.screenshot();
    let is_green = |[red, green, _]: [u8; 3]| green > red.saturating_add(30);
    assert_eq!(
        picture.bounds((0, 0, 120, 2), is_green),
        Some((31, 1, 88, 1))
    );
    assert!((31..119).all(|x| picture.at(x, 1)[1] < 90));
}

#[test]
fn draws_cells_28_pixels_wide_in_the_tutorials_colours() {
    let mut player = Player::start(GAME, 0);
    let picture = player.screenshot();
    let (x, y) = player.place("food");
    assert_eq!(picture.find([40, 160, 70]), Some((151, 211, 28, 28)));
    assert_eq!(picture.find([90, 200, 110]), Some((91, 211, 58, 28)));
    assert_eq!(
        picture.find([220, 60, 60]),
        Some((30 * x + 1, 30 * y + 1, 28, 28))
    );
    assert_eq!(picture.find([25, 25, 35]), Some(picture.whole()));
    assert!(picture.is_filled((119, 211, 2, 28), [25, 25, 35]));
    let score = player.text("Score: 0");
    assert_eq!((score.rect.x, score.rect.y, score.size), (8.0, 4.0, 18.0));

    assert_eq!(player.step(200).text("Game over").size, 26.0);
    let ink = player
        .screenshot()
        .bounds((0, 40, 600, 410), |pixel| pixel == WHITE);
    let (left, top, width, height) = ink.unwrap();
    assert!(
        (2 * left + width - 600).abs() <= 8 && (2 * top + height - 450).abs() <= 12,
        "{ink:?}"
    );
}

#[test]
fn fix_the_timer_keeps_its_remainder_and_restarts_with_the_game() {
    assert_eq!([1, 2, 3, 4, 5].map(frame_of_step), [8, 15, 22, 29, 36]);
    // The first game ends at step 8, which leaves a remainder on the timer.
    let trace = Trace::of(
        GAME,
        "1 press up\n20 press space\n103 press space\nend 203",
        &[],
    );
    assert_eq!(
        [57, 58, 102, 103].map(|frame| trace.cell(frame, "game_over")),
        ["false", "true", "true", "false"]
    );
    for frame in 0..=100 {
        let steps = (1..20)
            .filter(|step| frame_of_step(*step) <= frame as u64)
            .count();
        assert_eq!(
            trace.number(103 + frame, "head_x"),
            (5 + steps) as f64,
            "frame {frame}"
        );
        assert_eq!(trace.cell(103 + frame, "head_y"), "7");
    }
    let food = |frame| ["food_x", "food_y"].map(|name| trace.cell(frame, name));
    assert_ne!(food(1), food(103), "the random numbers carry on");
}

#[test]
fn fix_a_bot_fills_the_board_and_wins() {
    let mut bot = bot(0);
    while !bot.player.is("game_over") {
        assert!(!bot.food_is_on_snake(bot.player.number("length")));
        bot.advance();
    }
    let player = &mut bot.player;
    assert_eq!(
        (player.number("length"), player.number("score")),
        (300, 2970)
    );
    assert_eq!((player.cell("food_x"), player.cell("food_y")), ("", ""));
    player.text("win");
    player.tap("space").step(1);
    assert_eq!(
        (
            player.number("length"),
            player.number("score"),
            player.is("game_over")
        ),
        (3, 0, false)
    );
}

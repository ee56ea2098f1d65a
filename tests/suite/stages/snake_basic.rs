use super::snake_bot::{Bot, COLUMNS, grown_and_going_up, start_with_food_ahead};
use crate::common::Trace;
use crate::common::picture::{BLACK, WHITE};
use crate::common::player::{Player, assert_identity};

const GAME: &str = "snake_basic";

fn bot(seed: u64) -> Bot {
    Bot::new(Player::start(GAME, seed), (30, 20), |step| 5 * step)
}

#[test]
fn has_its_title_size_and_columns() {
    assert_identity(GAME, "SNAKE GAME score: 0", (600, 400), COLUMNS);
}

#[test]
fn starts_in_the_middle_and_steps_right_every_fifth_frame() {
    let trace = Trace::of(GAME, "end 70", &[]);
    assert_eq!(trace.cell(1, "length"), "3");
    for frame in 1..=70 {
        assert_eq!(trace.number(frame, "head_x"), (15 + frame / 5) as f64);
        assert_eq!(trace.cell(frame, "head_y"), "10");
    }
}

#[test]
fn arrows_and_wasd_steer_even_in_the_frame_of_the_step() {
    for keys in [["up", "left", "down", "right"], ["w", "a", "s", "d"]] {
        let mut player = Player::start(GAME, 0);
        for (key, head) in keys.into_iter().zip([(15, 9), (14, 9), (14, 10), (15, 10)]) {
            assert_eq!(player.step(4).tap(key).step(1).place("head"), head);
        }
        assert!(!player.is("game_over"));
    }
}

#[test]
fn turning_straight_back_is_fatal() {
    assert!(bot(0).steer(&["right", "right", "left"]).is("game_over"));
}

#[test]
fn each_wall_ends_the_game_one_step_past_the_last_cell() {
    for (key, steps) in [("right", 14), ("left", 15), ("up", 10), ("down", 9)] {
        let mut bot = bot(0);
        assert!(!bot.steer(&vec![key; steps]).is("game_over"), "{key}");
        assert!(bot.steer(&[key]).is("game_over"), "{key}");
    }
}

#[test]
fn the_tail_gets_out_of_the_way_but_the_body_does_not() {
    for (length, is_fatal) in [(4, false), (5, true)] {
        let mut bot = grown_and_going_up(bot, length);
        assert_eq!(
            bot.steer(&["right", "down", "left"]).is("game_over"),
            is_fatal
        );
    }
}

#[test]
fn an_apple_gives_a_point_a_doubled_tail_and_a_new_apple() {
    let mut player = start_with_food_ahead(GAME);
    let (x, y) = player.place("food");
    assert_eq!(player.step(5 * (x - 15) as u64 - 1).number("score"), 0);
    assert_eq!(
        (player.step(1).number("score"), player.number("length")),
        (1, 4)
    );
    assert_ne!(player.place("food"), (x, y));
    assert_eq!(player.title(), "SNAKE GAME score: 1");
    assert_eq!(
        player.screenshot().find(WHITE),
        Some((20 * (x - 2), 200, 60, 20))
    );
    assert_eq!(
        player.step(5).screenshot().find(WHITE),
        Some((20 * (x - 2), 200, 80, 20))
    );
}

#[test]
fn draws_white_outlines_and_a_solid_red_apple_on_black() {
    let mut player = Player::start(GAME, 0);
    let picture = player.screenshot();
    let (x, y) = player.place("food");
    assert_eq!(
        picture.find(WHITE),
        Some((300, 200, 20, 20)),
        "three segments on one cell"
    );
    assert_eq!(
        picture.bounds((300, 200, 20, 20), |pixel| pixel == BLACK),
        Some((302, 202, 16, 16))
    );
    let apple = (20 * x, 20 * y, 20, 20);
    assert_eq!(picture.find([255, 0, 0]), Some(apple));
    assert!(picture.is_filled(apple, [255, 0, 0]));
}

#[test]
fn fix_the_apple_lands_in_every_row_and_column_and_never_on_the_snake() {
    let mut bot = bot(0);
    let mut columns = [false; 30];
    let mut rows = [false; 20];
    while bot.player.number("length") < 200 {
        bot.advance();
        // Just after a meal the last segment lies on the one before it.
        assert!(!bot.food_is_on_snake(bot.player.number("length") - 1));
        let (x, y) = bot.player.place("food");
        columns[x as usize] = true;
        rows[y as usize] = true;
    }
    assert_eq!(columns, [true; 30]);
    assert_eq!(rows, [true; 20]);
}

#[test]
fn fix_game_over_shows_the_score_and_space_plays_again() {
    let mut player = start_with_food_ahead(GAME);
    assert_eq!(
        player.tap("space").step(10).place("head"),
        (17, 10),
        "Space waits for the end"
    );
    assert!(player.step(65).is("game_over"));
    let ended = player.0.values.clone();
    assert_eq!(player.tap("up").step(602).0.values, ended);
    player.text("Score: 1");
    player.tap("space").step(1);
    assert_eq!(
        (
            player.number("score"),
            player.number("length"),
            player.is("game_over")
        ),
        (0, 3, false)
    );
    assert_eq!(player.step(4).place("head"), (15, 10));
    assert_eq!(player.step(1).place("head"), (16, 10));
}

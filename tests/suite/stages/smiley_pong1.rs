use crate::common::picture::{BLACK, WHITE};
use crate::common::player::{Player, assert_identity};

pub const COLUMNS: &str = "ball_x,ball_y,speed_x,speed_y,paddle_x,lives,points";

fn start() -> Player {
    Player::start("smiley_pong1", 0)
}

#[test]
fn has_its_title_size_and_columns() {
    assert_identity("smiley_pong1", "Ping Pong", (800, 600), COLUMNS);
}

#[test]
fn the_paddle_centres_on_the_pointer_and_may_hang_over_an_edge() {
    let mut player = start();
    assert_eq!(player.step(1).number("paddle_x"), -100);
    for x in [412, 799, 3] {
        assert_eq!(player.point_at(x, 20).step(1).number("paddle_x"), x - 100);
    }
}

#[test]
fn a_hit_needs_the_balls_centre_over_the_paddle_ends_included() {
    // At frame 90 the ball's bottom reaches 550, with its centre at 500.
    for (pointer, points) in [(399, 0), (400, 1), (600, 1), (601, 0)] {
        let mut player = start();
        assert_eq!(player.point_at(pointer, 0).step(89).number("points"), 0);
        assert_eq!(player.step(1).number("points"), points, "{pointer}");
        assert_eq!(player.number("speed_y"), 5 - 10 * points);
    }
}

#[test]
fn a_late_paddle_counts_until_the_ball_is_past_it_and_scores_once() {
    for (arrival, points, lives) in [(95, 1, 5), (96, 0, 4)] {
        let mut player = start();
        player.step_to(arrival - 1).point_at(520, 0).step_to(130);
        assert_eq!(
            (player.number("points"), player.number("lives")),
            (points, lives)
        );
    }
}

#[test]
fn the_floor_costs_a_life_and_the_game_never_ends() {
    let mut player = start();
    assert_eq!(player.point_at(-500, 0).step(99).number("lives"), 5);
    assert_eq!(player.step(1).number("lives"), 4);
    assert_eq!(player.place("speed"), (5, -5));
    assert_eq!(player.step_to(1310).number("lives"), -2);
    assert_eq!(player.place("ball"), super::smiley_bounce::place_at(1310));
    player.text("Lives: -2 Points: 0");
}

#[test]
fn both_pongs_draw_the_ball_the_paddle_and_the_score() {
    for game in ["smiley_pong1", "smiley_pong2"] {
        let mut player = Player::start(game, 0);
        let picture = player.point_at(412, 0).step(40).screenshot();
        assert!(picture.shows("smiley.bmp", 200, 200));
        assert_eq!(picture.at(200, 200), BLACK);
        let paddle = (312, 550, 200, 25);
        assert_eq!(
            picture.bounds((0, 300, 800, 300), |pixel| pixel != BLACK),
            Some(paddle)
        );
        assert!(picture.is_filled(paddle, WHITE));
        picture.assert_has_headline();
        let text = player.text("Lives");
        assert_eq!(
            (&*text.text, text.size, text.rect.y),
            ("Lives: 5 Points: 0", 24.0, 10.0)
        );
    }
}

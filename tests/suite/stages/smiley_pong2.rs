use super::smiley_pong1::COLUMNS;
use crate::common::Trace;
use crate::common::player::{Player, assert_identity};
use std::fmt::Write;

const GAME: &str = "smiley_pong2";
const TEN_MINUTES: usize = 36_000;

/// The rules, worked out apart from the game. A perfect player needs them to see a frame ahead.
#[derive(Clone, Copy)]
struct Ball {
    x: f64,
    y: f64,
    speed_x: f64,
    speed_y: f64,
    lives: f64,
    points: f64,
}

impl Ball {
    /// One frame of moving and bouncing, without the paddle.
    fn fly(&mut self) {
        self.x += self.speed_x;
        self.y += self.speed_y;
        if (self.x <= 0.0 && self.speed_x < 0.0) || (self.x >= 700.0 && self.speed_x > 0.0) {
            self.speed_x = (self.speed_x * -1.1).clamp(-25.0, 25.0);
        }
        if self.y <= 0.0 && self.speed_y < 0.0 {
            self.speed_y = (1.0 - self.speed_y).min(25.0);
        }
        if self.y >= 500.0 {
            *self = Ball {
                y: 499.0,
                speed_x: 5.0,
                speed_y: -5.0,
                lives: self.lives - 1.0,
                ..*self
            };
        }
    }
}

/// The replay of a player who returns the ball so many times and then walks away, and its frames.
fn rally(returns: usize, frames: usize) -> (String, Vec<Ball>) {
    let mut ball = Ball {
        x: 0.0,
        y: 0.0,
        speed_x: 5.0,
        speed_y: 5.0,
        lives: 5.0,
        points: 0.0,
    };
    let mut replay = format!("end {frames}\n1 mouse -500 0\n");
    let mut balls = Vec::new();
    for frame in 1..=frames {
        ball.fly();
        if ball.points < returns as f64 && ball.speed_y > 0.0 && (450.0..=475.0).contains(&ball.y) {
            writeln!(
                replay,
                "{frame} mouse {:.0} 0\n{} mouse -500 0",
                ball.x + 50.0,
                frame + 1
            )
            .unwrap();
            ball.points += 1.0;
            ball.speed_y = -ball.speed_y;
        }
        if ball.lives == 0.0 {
            ball.speed_x = 0.0;
            ball.speed_y = 0.0;
        }
        balls.push(ball);
    }
    (replay, balls)
}

#[track_caller]
fn assert_follows_the_rules(trace: &Trace, balls: &[Ball]) {
    for (ball, frame) in balls.iter().zip(1..) {
        for (name, expected) in [
            ("ball_x", ball.x),
            ("ball_y", ball.y),
            ("speed_x", ball.speed_x),
            ("speed_y", ball.speed_y),
            ("lives", ball.lives),
            ("points", ball.points),
        ] {
            let played = trace.number(frame, name);
            assert!(
                (played - expected).abs() < 0.001,
                "frame {frame}: {name} is {played}, not {expected}"
            );
        }
    }
}

#[test]
fn has_its_title_size_and_columns() {
    assert_identity(GAME, "Smiley Pong", (800, 600), COLUMNS);
}

#[test]
fn a_side_wall_adds_a_tenth_and_the_ceiling_adds_one() {
    let mut player = Player::start(GAME, 0);
    assert_eq!(player.point_at(500, 0).step(140).cell("speed_x"), "-5.5");
    assert_eq!(player.step(1).cell("ball_x"), "694.5");
    assert_eq!(player.step_to(179).number("speed_y"), -5);
    assert_eq!(player.step(1).number("speed_y"), 6);
}

#[test]
fn the_fifth_miss_stops_the_ball_and_shows_the_score() {
    let (replay, balls) = rally(3, 2000);
    assert_eq!(balls[1999].lives, 0.0);
    assert_follows_the_rules(&Trace::of(GAME, &replay, &[]), &balls);

    let mut player = Player::start(GAME, 0);
    player
        .point_at(500, 0)
        .step(90)
        .point_at(-500, 0)
        .step(2000);
    let message = player.text("Score: 1").text;
    assert!(
        message.contains("F1") && message.contains("Enter"),
        "{message}"
    );
    player.screenshot().assert_has_headline();
}

#[test]
fn f1_or_enter_starts_again_at_any_time_before_the_ball_moves() {
    for (key, wait) in [("f1", 200), ("enter", 200), ("f1", 2000), ("enter", 2000)] {
        let mut player = Player::start(GAME, 0);
        player
            .point_at(500, 0)
            .step(90)
            .point_at(-500, 0)
            .step(wait);
        assert!(player.number("lives") < 5 && player.number("points") == 1);
        player.send(&format!("press {key}")).step(1);
        assert_eq!(
            (player.place("ball"), player.place("speed")),
            ((5, 5), (5, 5))
        );
        assert_eq!((player.number("lives"), player.number("points")), (5, 0));
        assert_eq!(
            player.step(1).place("ball"),
            (10, 10),
            "a held key restarts once"
        );
    }
}

#[test]
fn mend_a_perfect_player_keeps_the_ball_in_the_field_for_ten_minutes() {
    let (replay, balls) = rally(usize::MAX, TEN_MINUTES);
    let trace = Trace::of(GAME, &replay, &[]);
    for frame in 1..=TEN_MINUTES {
        let value = |name| trace.number(frame, name);
        assert!((-25.0..=725.0).contains(&value("ball_x")), "frame {frame}");
        assert!((-25.0..=500.0).contains(&value("ball_y")), "frame {frame}");
        assert!(
            value("speed_x").abs() <= 25.0 && value("speed_y").abs() <= 25.0,
            "frame {frame}"
        );
    }
    assert_eq!(trace.number(TEN_MINUTES, "lives"), 5.0);
    assert!(trace.number(TEN_MINUTES, "points") > 800.0);
    assert_follows_the_rules(&trace, &balls);
}

#[test]
fn mend_a_ball_that_is_lost_inside_a_wall_comes_back() {
    // After a miss the ball is slow, so it needs more than one frame to leave the wall.
    for returns in 1..100 {
        let (replay, balls) = rally(returns, 6000);
        if let Some(first_miss) = balls.iter().find(|ball| ball.lives < 5.0)
            && !(-6.0..701.0).contains(&first_miss.x)
        {
            assert_follows_the_rules(&Trace::of(GAME, &replay, &[]), &balls);
            return;
        }
    }
    panic!("no rally ends in a corner");
}

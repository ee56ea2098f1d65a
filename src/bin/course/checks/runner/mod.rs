//! The checks of lesson 9.

mod model;

use crate::check::player::Player;
use crate::check::scene::{describe_box, describe_words, is_same_box, numbers_in};
use crate::check::{Check, Outcome};
use arcade::Rect;
use model::{Jump, Run, expect_list, height, name, obstacle};

pub const CHECKS: &[Check] = &[
    ("runner_jump", jumps),
    ("runner_obstacles", moves_obstacles),
    ("runner_spawn", spawns),
    ("runner_score", scores),
    ("runner_collide", collides),
    ("runner_again", plays_again),
    ("runner_bug_boxes", collides),
    ("runner_bug_gap", spawns),
    ("runner_bug_late", jumps),
    ("runner_bug_list", spawns),
];

fn jumps(game: &mut Player) -> Outcome {
    let keys = ["space", "up", "w", "space"];
    let (key, other) = (keys[game.seed as usize - 1], keys[game.seed as usize]);
    game.wait(3)?;
    game.expect("player_y", 0.0, "no key has been pressed")?;
    // Both jumps end before an obstacle can arrive.
    for frames in [105, 20] {
        game.press(key);
        let start = format!("{key} went down in frame {}", game.frame() + 1);
        for frame in 1..=frames {
            match frame {
                30 | 70 => game.tap(other)?,
                _ => game.step()?,
            }
            let rule = match frame {
                ..50 => "the robot rises 10 pixels in each frame",
                50 => "the robot reaches 500 now, turns, and falls 10 in the same frame",
                51..100 => "the robot is falling 10 pixels in each frame, whatever is pressed",
                _ => "that jump is over. A key that stays down does not start another",
            };
            game.expect("player_y", height(frame), format!("{start}, and {rule}"))?;
        }
        game.release(key);
        game.step()?;
    }
    Ok(())
}

fn expect_drawn(game: &mut Player, obstacles: &[Rect]) -> Outcome {
    let scene = game.look()?;
    for &it in obstacles.iter().filter(|it| it.x < 1280.0 && it.x > 0.0) {
        let place = Rect::new(it.x, 720.0 - it.height, it.width, it.height);
        let mut pictures = scene.pictures(name(it)).into_iter();
        game.require(
            pictures.any(|picture| is_same_box(picture, place)),
            format!("the picture \"{}\", {}", name(it), describe_box(place)),
            "it is not drawn there",
        )?;
    }
    Ok(())
}

fn moves_obstacles(game: &mut Player) -> Outcome {
    for frame in 1..=260 {
        game.step()?;
        let moved = 10.0 * f64::from(frame);
        let both = [
            obstacle(1280.0 - moved, 200.0),
            obstacle(2000.0 - moved, 275.0),
        ];
        expect_list(game, &both)?;
        if both[1].right() > 0.0 {
            let because = "the tower starts at 2000, and goes 10 pixels left in each frame";
            game.expect("newest_x", both[1].x, because)?;
        }
        if frame % 20 == 1 {
            expect_drawn(game, &both)?;
        }
    }
    Ok(())
}

fn spawns(game: &mut Player) -> Outcome {
    let mut run = Run::default();
    loop {
        let count = run.waits.len();
        while run.waits.len() == count {
            run.step(game, Jump::Late(-8))?;
        }
        expect_drawn(game, &run.obstacles)?;
        let same = if run
            .obstacles
            .iter()
            .all(|it| it.height == run.obstacles[0].height)
        {
            format!("every one was a {}", name(run.obstacles[0]))
        } else if run.waits[1..].iter().all(|wait| *wait == run.waits[1]) {
            format!("every wait was {} frames", run.waits[1])
        } else if count >= 7 {
            return Ok(());
        } else {
            continue;
        };
        let happened = format!("{} obstacles came, and {same}", count + 1);
        game.require(count < 24, "rocks and towers, at random times", happened)?;
    }
}

fn scores(game: &mut Player) -> Outcome {
    for frame in 1..=150 {
        game.step()?;
        let score = f64::from(frame / 6);
        game.expect("score", score, "every 6 frames give one whole point")?;
        if frame % 50 == 0 {
            game.expect_numbers_shown(&[score], &format!("the score, {score}"))?;
            let scene = game.look()?;
            let mut texts = scene.all("text").into_iter();
            if let Some(text) = texts.find(|text| numbers_in(&text.text).contains(&score)) {
                let place = text.rect;
                game.require(
                    place.x > 640.0 && place.right() <= 1280.0 && place.y < 180.0,
                    "the score at the top right, all inside the window",
                    format!("its text is {}", describe_box(place)),
                )?;
            }
        }
    }
    Ok(())
}

fn collides(game: &mut Player) -> Outcome {
    let plan: &[Jump] = match game.seed {
        1 => &[Jump::Late(0), Jump::Late(0), Jump::Never],
        2 => &[Jump::Early(0), Jump::Early(0), Jump::Early(1)],
        _ => &[Jump::Early(0), Jump::Late(0), Jump::Late(1)],
    };
    Run::default().crash(game, plan)
}

fn expect_ending(game: &mut Player) -> Outcome {
    let words = game.words()?;
    for wanted in ["GAME OVER", "Play again"] {
        let is_shown = words.to_lowercase().contains(&wanted.to_lowercase());
        game.require(is_shown, format!("\"{wanted}\""), describe_words(&words))?;
    }
    let (scene, place) = (game.look()?, Rect::new(510, 390, 260, 70));
    let mut shapes = scene.shapes.iter().filter(|it| it.kind != "area");
    let Some(button) = shapes.find(|it| is_same_box(it.rect, place)) else {
        let expected = format!("a button, {}", describe_box(place));
        return Err(game.failure(expected, "no box is drawn there"));
    };
    let mut later = shapes.filter(|it| it.kind == "text" && it.rect.overlaps(place));
    game.require(
        button.kind != "rect" || later.any(|text| text.color != button.color),
        "words that can be read on the button",
        "they are somewhere else, or under it, or in the button's own colour",
    )
}

fn plays_again(game: &mut Player) -> Outcome {
    for key in ["mouse-left", "space", "enter"] {
        let mut run = Run::default();
        for _ in 0..20 {
            run.step(game, Jump::Never)?;
        }
        let words = game.words()?;
        let is_early = words.to_lowercase().contains("game over");
        game.require(
            !is_early,
            "no message before a crash",
            describe_words(&words),
        )?;
        game.press("enter");
        run.step(game, Jump::Never)?;
        game.release("enter");
        game.expect("score", 3.0, "Enter does nothing until the game is over")?;
        run.crash(game, &[])?;

        expect_ending(game)?;
        for (x, y) in [(500.0, 425.0), (640.0, 470.0)] {
            game.point_at(x, y);
            game.tap("mouse-left")?;
            game.expect_flag("game_over", true, "that click missed the button")?;
        }
        if key == "mouse-left" {
            game.point_at(515.0, 455.0);
        }
        game.step()?;
        game.expect_flag("game_over", true, "the pointer alone presses nothing")?;
        game.tap(key)?;
        let because = format!("{key} starts a new game, which first moves in the next frame");
        game.expect_flag("game_over", false, &because)?;
        for name in ["score", "obstacles", "player_y"] {
            game.expect(name, 0.0, &because)?;
        }
    }
    Ok(())
}

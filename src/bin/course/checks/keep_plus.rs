//! The checks of the `keep_plus` exercises. They play in the first room, or in a tiny one.

use super::snake_plus::expect_variant;
use crate::check::player::Player;
use crate::check::{Check, Kind, Outcome, Verdict};
use crate::pilot::{Pilot, Scene, Silence};
use std::time::Duration;

pub const CHECKS: &[Check] = &[
    ("keep_plus_next_room", leaves),
    ("keep_plus_bug_hearts", is_safe_after_a_bite),
    ("keep_plus_chase", chases),
    ("keep_plus_errors", refuses_hopeless_rooms),
];

fn walk(game: &mut Player, key: &str, frames: u64) -> Outcome {
    game.press(key);
    game.wait(frames)?;
    game.release(key);
    Ok(())
}

fn wait_for_a_bite(game: &mut Player, frames: u64, why: &str) -> Outcome {
    let hearts = game.number("hearts")?;
    for _ in 0..frames {
        game.step()?;
        if game.number("hearts")? < hearts {
            return Ok(());
        }
    }
    Err(game.failure(format!("a bite by now, because {why}"), "no heart was lost"))
}

fn leaves(game: &mut Player) -> Outcome {
    game.tap("space")?;
    for (key, frames) in [("right", 112), ("down", 32), ("right", 55)] {
        walk(game, key, frames)?;
        expect_variant(game, "state", "Playing", "he is not in the doorway yet")?;
    }
    walk(game, "right", 1)?;
    for _ in 0..29 {
        expect_variant(
            game,
            "state",
            "Leaving",
            "that lasts 30 frames from the doorway",
        )?;
        game.step()?;
    }
    game.wait(2)?;
    game.expect("room", 2.0, "the 30 frames of leaving are over")?;
    expect_variant(game, "state", "Playing", "the next room has begun")
}

fn is_safe_after_a_bite(game: &mut Player) -> Outcome {
    game.tap("space")?;
    wait_for_a_bite(game, 500, "the knight has waited for the spider")?;
    for hearts in [2.0, 1.0] {
        for _ in 0..88 {
            game.step()?;
            game.expect("hearts", hearts, "he is safe for 90 frames after a bite")?;
        }
        wait_for_a_bite(game, 4, "his 90 safe frames are over")?;
    }
    Ok(())
}

fn spiders_in(scene: &Scene) -> Vec<arcade::Rect> {
    [scene.pictures("spider"), scene.pictures("spider_step")].concat()
}

fn chases(game: &mut Player) -> Outcome {
    game.tap("space")?;
    // He hides behind the block in the middle, before the monsters wake.
    game.press("down");
    walk(game, "right", 16)?;
    game.release("down");
    walk(game, "right", 16 * game.seed)?;

    let steps = 13 - game.seed;
    let walls = game.look()?.pictures("wall");
    while game.frame() < 60 + 24 * (steps - 1) {
        game.wait(4)?;
        let spiders = spiders_in(&game.look()?);
        let is_in_a_wall = |spider: &arcade::Rect| walls.iter().any(|wall| wall.overlaps(*spider));
        let is_clear = !spiders.iter().any(is_in_a_wall);
        game.require(is_clear, "the spider stays on the floor", "it is in a wall")?;
        game.expect("hearts", 3.0, "the spider goes one cell at a time")?;
    }
    wait_for_a_bite(game, 30, &format!("the shortest way has {steps} steps"))?;
    spiders_take_turns(game)
}

/// The first room has only one spider, and it never goes down. This one tries both.
fn spiders_take_turns(game: &Player) -> Outcome {
    let rows = ["#", "#H.H", "##.", "##.", "##PKD"];
    // They wake after 60 frames, and a step takes 24: look in the middle of the first two steps.
    let looks = start_in(game, &rows)?.and_then(|mut pilot| {
        pilot.send("press space");
        pilot.step(72)?;
        let first = spiders_in(&pilot.look()?);
        pilot.step(24)?;
        Ok((first, spiders_in(&pilot.look()?)))
    });
    let waits = "one spider waits, because the other has taken the cell between them";
    let has_left_its_row = |spider: &arcade::Rect| spider.center_y() > 76.0;
    let (expected, happened) = match looks {
        Err(_) => (waits, "the game stopped or got stuck"),
        Ok((first, _)) if first.iter().any(has_left_its_row) => (
            "a spider goes to one of its four neighbours",
            "it cuts across a corner. Does `self.goal` change twice in one call?",
        ),
        Ok((_, second)) if matches!(second[..], [one, other] if one == other) => {
            (waits, "both are on the same cell. Did you look at `taken`?")
        }
        Ok(_) => return Ok(()),
    };
    Err(wrong_in(&rows, expected, happened))
}

fn wrong_in(rows: &[&str], expected: &str, happened: &str) -> Verdict {
    let map: String = rows.iter().map(|row| format!("\n    {row:#<14}")).collect();
    let heading = format!("With --level cave.txt, which has these rows and then only walls:{map}");
    Verdict::wrong(&heading, expected, happened)
}

/// Starts the game on a room that is all wall but for these rows.
fn start_in(game: &Player, rows: &[&str]) -> Outcome<Result<Pilot, Silence>> {
    let row = |y: usize| format!("{:#<14}\n", rows.get(y).unwrap_or(&""));
    let program = game.program();
    std::fs::write(
        program.scratch().join("cave.txt"),
        (0..10).map(row).collect::<String>(),
    )
    .map_err(|error| Verdict::new(Kind::Wrong, format!("Cannot write a test map: {error}")))?;
    let mut command = program.confined();
    command.args(["--level", "cave.txt"]);
    Ok(Pilot::start(&mut command, Duration::from_secs(5)))
}

/// The error that the game gives for such a room, if any.
fn error_for(game: &Player, rows: &[&str]) -> Outcome<Option<String>> {
    Ok(match start_in(game, rows)? {
        Ok(_) => None,
        Err(Silence::Ended(message)) => Some(message),
        Err(Silence::Stuck) => Some("(nothing: it never finished reading the map)".to_owned()),
    })
}

fn refuses_hopeless_rooms(game: &mut Player) -> Outcome {
    let cases: [(&[&str], _); 8] = [
        (&["#", "#PK.D"], None),
        (&["#", "DPK"], None),
        (&["#D", "#PK"], None),
        (&["#", "#PK", "##D"], None),
        (&["#", "DP.#K"], Some(("key", "cave.txt:2:5"))),
        (&["#", "#", "#P.D.K"], Some(("key", "cave.txt:3:6"))),
        (&["#", "#PK#D"], Some(("door", "cave.txt:2:5"))),
        (&["#", "#PK", "###D"], Some(("door", "cave.txt:3:4"))),
    ];
    for (rows, wanted) in cases {
        let error = error_for(game, rows)?;
        let is_right = match (&error, wanted) {
            (Some(message), Some((word, place))) => {
                let is_panic = message.contains("panic");
                !is_panic && message.to_lowercase().contains(word) && message.contains(place)
            }
            (error, wanted) => error.is_none() && wanted.is_none(),
        };
        if !is_right {
            let expected = wanted.map_or("the game starts".to_owned(), |(word, place)| {
                format!("an error, not a panic, with {place} and the word \"{word}\"")
            });
            let happened = error.map_or("the game started".to_owned(), |message| {
                format!("it stopped with: {}", message.trim())
            });
            return Err(wrong_in(rows, &expected, &happened));
        }
    }
    Ok(())
}

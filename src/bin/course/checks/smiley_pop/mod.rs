//! The checks of lesson 4.

mod bugs;
mod moves;

use crate::check::player::Player;
use crate::check::scene::{describe_box, describe_words, is_same_box, plain_name};
use crate::check::{Check, Outcome};
use crate::files;
use arcade::Rect;
use moves::{ONE_MOVE, POP_KEYS, aim, draw_at, expect_smileys, newest};

pub const CHECKS: &[Check] = &[
    ("pop_list", flies),
    ("pop_mouse", makes),
    ("pop_pop", |game| pops(game, |_, _| Ok(()))),
    ("pop_sound", |game| pops(game, sounds)),
    ("pop_counters", counts),
    ("pop_own", is_own),
    ("pop_bug_shiver", bugs::never_shivers),
    ("pop_bug_held", bugs::pops_while_drawing),
];

#[derive(Clone, Copy, Default)]
struct Tally {
    created: usize,
    popped: usize,
    just_popped: usize,
}

fn flies(game: &mut Player) -> Outcome {
    let first = expect_smileys(game, 5, "the list starts with 5")?;
    let mut drawn = Vec::new();
    for _ in 0..3 {
        let ((x, y), speed) = (game.pair("newest")?, game.pair("newest_speed")?);
        game.step()?;
        game.expect_pair(
            "newest",
            (x + speed.0, y + speed.1),
            "each smiley flies once in each frame",
        )?;
        drawn = expect_smileys(game, 5, "the list has 5")?;
        let square = newest(game)?;
        let is_drawn = drawn.iter().any(|smiley| is_same_box(*smiley, square));
        let expected = format!(
            "the newest smiley fills its square, {}",
            describe_box(square)
        );
        game.require(
            is_drawn,
            expected,
            format!("the last one drawn is {}", describe_box(drawn[4])),
        )?;
    }
    // Chance gives a smiley no speed now and then.
    let still = drawn.iter().filter(|smiley| first.contains(smiley)).count();
    game.require(
        still <= 1,
        "every smiley in the list flies",
        format!("{still} of the 5 have not moved"),
    )
}

fn makes(game: &mut Player) -> Outcome {
    game.point_at(400.0, 300.0);
    game.tap("mouse-right")?;
    expect_smileys(game, 0, "the left button has not been pressed")?;
    game.press("mouse-left");
    for count in 1..=10 {
        let (x, y) = (100.0 + 55.0 * count as f64, 120.0 * game.seed as f64);
        game.point_at(x, y);
        game.step()?;
        expect_smileys(
            game,
            count,
            "each frame with the left button held makes one",
        )?;
        let square = newest(game)?;
        let (middle_x, middle_y) = (square.center_x(), square.center_y());
        game.require(
            (middle_x - x).abs() <= ONE_MOVE && (middle_y - y).abs() <= ONE_MOVE,
            format!("the new smiley's middle is at the pointer, ({x}, {y})"),
            format!("it is at ({middle_x}, {middle_y})"),
        )?;
    }
    game.release("mouse-left");
    game.wait(3)?;
    expect_smileys(game, 10, "the button was let go after 10")?;
    draw_at(game, (400.0, 300.0), 0)?;
    game.step()?;
    expect_smileys(game, 11, "a quick click went down and up within this frame").map(drop)
}

/// Pops several, none and one, with both keys. `also` is told of each frame that matters.
fn pops(game: &mut Player, also: fn(&mut Player, Tally) -> Outcome) -> Outcome {
    let mut tally = Tally::default();
    for (shift, (key, called)) in [0.0, 60.0].into_iter().zip(POP_KEYS) {
        for (x, y) in [(200.0, 150.0), (600.0, 250.0), (300.0, 450.0)] {
            draw_at(game, (x + shift, y), 7)?;
            tally.created += 7;
        }
        expect_smileys(
            game,
            tally.created - tally.popped,
            "each frame with the left button held makes one",
        )?;
        also(
            game,
            Tally {
                just_popped: 0,
                ..tally
            },
        )?;
        for wanted in [2..=9, 0..=0, 1..=1] {
            let (under, rest) = aim(game, wanted)?;
            game.tap(key)?;
            let because = format!(
                "{called} was pressed with {} of {} under the pointer",
                under.len(),
                under.len() + rest.len()
            );
            let left = expect_smileys(game, rest.len(), &because)?;
            let is_kept = |old: &Rect| {
                left.iter()
                    .any(|new| new.width == old.width && new.overlaps(*old))
            };
            game.require(
                rest.iter().all(is_kept),
                "only smileys under the pointer go",
                "another one went",
            )?;
            tally.popped += under.len();
            also(
                game,
                Tally {
                    just_popped: under.len(),
                    ..tally
                },
            )?;
            game.step()?;
            also(
                game,
                Tally {
                    just_popped: 0,
                    ..tally
                },
            )?;
        }
        aim(game, 0..=0)?;
        game.press(key);
        game.step()?;
        aim(game, 1..=9)?;
        game.step()?;
        expect_smileys(
            game,
            tally.created - tally.popped,
            &format!("{called} is only held, and was not pressed in this frame"),
        )?;
        game.release(key);
    }
    Ok(())
}

fn sounds(game: &mut Player, tally: Tally) -> Outcome {
    let times = game.sounds().iter().filter(|name| *name == "pop").count();
    let expected = match tally.just_popped {
        0 => "no \"pop\", because no smiley went in this frame".to_owned(),
        gone => format!("the sound \"pop\" once, because {gone} went in this frame"),
    };
    let happened = match times {
        0 => "it was not played".to_owned(),
        1 => "it was played".to_owned(),
        _ => format!("it was played {times} times"),
    };
    game.require(times == tally.just_popped.min(1), expected, happened)
}

fn counts(game: &mut Player) -> Outcome {
    game.step()?;
    game.expect_numbers_shown(&[0.0, 0.0], "0 created and 0 popped")?;
    let words = game.words()?;
    let has_percent = words.contains('%') || words.contains("NaN");
    game.require(
        !has_percent,
        "no percentage until a smiley has been created",
        describe_words(&words),
    )?;
    pops(game, |game, tally| {
        let (created, popped) = (tally.created as f64, tally.popped as f64);
        game.expect("created", created, "that many smileys have been made")?;
        game.expect("popped", popped, "that many smileys have gone")?;
        let percent = format!("{:.1}", 100.0 * popped / created);
        let what = format!("{created} created, {popped} popped and {percent}%");
        game.expect_numbers_shown(&[created, popped, percent.parse().unwrap_or(0.0)], &what)
    })
}

fn is_own(game: &mut Player) -> Outcome {
    // A learner's own smiley.png takes the place of the built-in one.
    let own_files = files::entries(&game.program().assets);
    let is_new = |name: &str, old: &str| {
        name != old
            || own_files
                .iter()
                .any(|file| files::stem(file).to_lowercase() == old)
    };
    draw_at(game, (400.0, 300.0), 1)?;
    let (square, scene) = (newest(game)?, game.look()?);
    let mut pictures = scene.all("picture");
    pictures.retain(|picture| {
        square
            .grow(1)
            .contains(picture.rect.center_x(), picture.rect.center_y())
    });
    let happened = if pictures.is_empty() {
        "no picture is drawn there"
    } else {
        "it is still the smiley"
    };
    let has_own = pictures
        .last()
        .is_some_and(|picture| is_new(&plain_name(&picture.text), "smiley"));
    game.require(
        has_own,
        "a picture of your choice where the left button was pressed",
        happened,
    )?;
    game.tap("mouse-right")?;
    let heard = game.sounds();
    let happened = if heard.is_empty() {
        "no sound was played"
    } else {
        "it is still \"pop\""
    };
    game.require(
        heard.iter().any(|name| is_new(name, "pop")),
        "a sound of your choice when it pops",
        happened,
    )
}

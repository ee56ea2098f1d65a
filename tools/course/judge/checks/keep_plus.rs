//! The checks of `keep_plus` that play in rooms of their own.

use crate::base::files;
use crate::compile::Program;
use crate::judge::player::{Bot, Player};
use crate::judge::verdict::{Kind, Outcome, Setting, Stop};
use arcade::Rect;

pub const BOTS: &[Bot] = &[("keep_plus_chase", chases)];
/// The exercise whose answer may refuse to start. So no game is started for its check.
pub const REFUSING: &str = "keep_plus_errors";

fn spiders(game: &mut Player) -> Outcome<Vec<Rect>> {
    let scene = game.look()?;
    Ok([scene.pictures("spider"), scene.pictures("spider_step")].concat())
}

/// Any shortest way will do, so the spider is not held to the solution's.
fn chases(game: &mut Player) -> Outcome {
    game.tap("space")?;
    // He hides behind the block in the middle, before the monsters wake.
    game.press("down");
    game.press("right");
    game.skip(16)?;
    game.release("down");
    game.skip(16 * game.seed)?;
    game.release("right");

    let steps = 13 - game.seed;
    let walls = game.look()?.pictures("wall");
    while game.frame < 60 + 24 * (steps - 1) {
        game.skip(12)?;
        let is_in_a_wall = |spider: &Rect| walls.iter().any(|wall| wall.overlaps(*spider));
        let is_clear = !spiders(game)?.iter().any(is_in_a_wall);
        game.require(is_clear, "the spider stays on the floor", "it is in a wall")?;
        if game.frame < 60 + 24 * (steps - 1) {
            game.expect("hearts", 3.0, "the spider goes one cell at a time")?;
        }
    }
    game.skip(30)?;
    let because = format!("the shortest way has {steps} steps, so the spider has bitten by now");
    game.expect("hearts", 2.0, because)?;
    match game.seed {
        1 => spiders_take_turns(&mut start_in(
            game.program,
            &["#", "#H.H", "##.", "##.", "##PKD"],
        )?),
        _ => Ok(()),
    }
}

/// The first room has only one spider, and it never goes down. This one tries both.
fn spiders_take_turns(game: &mut Player) -> Outcome {
    // They wake after 60 frames, and a step takes 24: look in the middle of the first two steps.
    game.press("space");
    game.skip(72)?;
    let keeps_its_row = spiders(game)?.iter().all(|it| it.center_y() <= 76.0);
    game.require(
        keeps_its_row,
        "a spider goes to one of its four neighbours",
        "it cuts across a corner. Does `self.goal` change twice in one call?",
    )?;
    game.skip(24)?;
    let are_apart = !matches!(spiders(game)?[..], [one, other] if one == other);
    game.require(
        are_apart,
        "one spider waits, because the other has taken the cell between them",
        "both are on the same cell. Did you look at `taken`?",
    )
}

/// Starts the game on a room that is all wall but for these rows. Only one seed may do so, since
/// they share the file.
fn start_in<'a>(program: &'a Program, rows: &[&str]) -> Outcome<Player<'a>> {
    let row = |y: usize| format!("{:#<14}\n", rows.get(y).unwrap_or(&""));
    let file = program.scratch().join("cave.txt");
    files::write(&file, (0..10).map(row).collect::<String>())?;
    let map: String = rows.iter().map(|row| format!("\n    {row:#<14}")).collect();
    let setting = Setting {
        flags: vec!["--level".into(), "cave.txt".into()],
        note: format!("That file has these rows, and then only walls:{map}"),
        ..Setting::default()
    };
    Player::start(program, 1, setting)
}

/// An error may be in any language. Its place says which tile it is about.
pub fn refuses_hopeless_rooms(program: &Program) -> Outcome {
    let cases: [(&[&str], _); 10] = [
        (&["#", "#PK.D"], None),
        (&["#", "DPK"], None),
        (&["#D", "#PK"], None),
        (&["#", "#PK", "##D"], None),
        (&["#", "#P#K#.D", "#.....#", "#", "#."], None),
        (&["#", "DP.#K"], Some(("key", "cave.txt:2:5"))),
        (&["#", "#", "#P.D.K."], Some(("key", "cave.txt:3:6"))),
        (&["#", "#PK#D"], Some(("door", "cave.txt:2:5"))),
        (&["#", "#PK", "###D"], Some(("door", "cave.txt:3:4"))),
        (&["#", "#PK#.D."], Some(("door", "cave.txt:2:6"))),
    ];
    for (rows, wanted) in cases {
        judge_start(start_in(program, rows), wanted)?;
    }
    judge_start(Player::start(program, 1, Setting::default()), None)
}

/// `wanted` is the tile that cannot be reached, and its place.
fn judge_start(start: Outcome<Player>, wanted: Option<(&str, &str)>) -> Outcome {
    let expected = match wanted {
        Some((tile, place)) => format!("an error, not a panic, with the {tile}'s place: {place}"),
        None => "the game starts: a room whose key and door can be reached is good".to_owned(),
    };
    let mut verdict = match start {
        Ok(mut game) if wanted.is_none() => return game.text("state").map(drop).and(game.step()),
        Ok(game) => return Err(game.failure(expected, "the game started")),
        Err(Stop::NotYet(verdict)) => verdict,
        Err(fault) => return Err(fault),
    };
    let happened = match (&verdict.kind, wanted) {
        (Kind::Error { message }, Some((_, place))) if message.contains(place) => return Ok(()),
        (Kind::Error { message }, _) => format!("it stopped with: {message}"),
        (Kind::Panicked { message, .. }, _) => format!("it panicked with: {message}"),
        _ => return Err(Stop::NotYet(verdict)),
    };
    verdict.kind = Kind::wrong(expected, happened);
    Err(Stop::NotYet(verdict))
}

//! The checks of `keep_plus` that play in rooms of their own.

use super::grid::Cell;
use crate::base::files;
use crate::compile::Program;
use crate::judge::player::Player;
use crate::judge::verdict::{Kind, Outcome, Setting, Stop};
use arcade::Rect;
use arcade::internal::{Message, label, message};

const FRAMES_ASLEEP: u64 = 60;
const FRAMES_PER_STEP: u64 = 24;
/// In pixels.
const TILE_SIZE: f64 = 48.0;
const ROOM_FILE: &str = "cave.txt";

/// Any shortest way will do, so the spider is not held to the solution's.
pub fn chases(game: &mut Player) -> Outcome {
    game.tap("space")?;
    // The knight hides behind the block in the middle, before the monsters wake.
    game.press("down");
    game.press("right");
    game.skip(16)?;
    game.release("down");
    game.skip(16 * game.seed)?;
    game.release("right");

    let steps = 13 - game.seed;
    let start_of_last_step = FRAMES_ASLEEP + FRAMES_PER_STEP * (steps - 1);
    let walls = game.look()?.pictures("wall");
    while game.frame < start_of_last_step {
        game.skip(FRAMES_PER_STEP / 2)?;
        require_spiders_on_floor(game, &walls)?;
        if game.frame < start_of_last_step {
            let reason = message!("the spider goes one cell at a time.");
            game.expect("hearts", 3.0, reason)?;
        }
    }
    game.skip(30)?;
    let reason = message!(
        "the shortest way has {steps} steps, so the spider has bitten by now.",
        steps
    );
    game.expect("hearts", 2.0, reason)?;

    // Only one seed may play in a room of its own, since they share its file.
    if game.seed == 1 {
        spiders_take_turns(game.program)?;
        spiders_choose_well(game.program)?;
    }
    Ok(())
}

fn spiders(game: &mut Player) -> Outcome<Vec<Rect>> {
    let scene = game.look()?;
    Ok([scene.pictures("spider"), scene.pictures("spider_step")].concat())
}

fn require_spiders_on_floor(game: &mut Player, walls: &[Rect]) -> Outcome {
    for spider in spiders(game)? {
        if walls.iter().any(|wall| wall.overlaps(spider)) {
            return Err(game.failure(
                message!("the spider stays on the floor."),
                message!("it is in a wall."),
            ));
        }
    }
    Ok(())
}

/// The first room has only one spider. This room has two, which want the same cell.
fn spiders_take_turns(program: &Program) -> Outcome {
    let mut game = start_in_room(program, &["#", "#H.H", "##.", "##.", "##PKD"])?;
    game.press("space");

    // It looks in the middle of each of the first two steps.
    game.skip(FRAMES_ASLEEP + FRAMES_PER_STEP / 2)?;
    let in_first_step = spiders(&mut game)?;
    let keep_their_row = in_first_step.iter().all(|spider| spider.center_y() <= 76.0);
    game.require(
        keep_their_row,
        message!("a spider goes to one of its four neighbours."),
        message!("it cuts across a corner. Does `self.goal` change twice in one call?"),
    )?;

    game.skip(FRAMES_PER_STEP)?;
    if let [one, other] = spiders(&mut game)?.as_slice()
        && one == other
    {
        return Err(game.failure_because(
            message!("one spider waits."),
            message!("both are on the same cell. Did you look at `taken`?"),
            message!("the other spider has taken the cell between them."),
        ));
    }
    Ok(())
}

/// In each of these rooms, every spider has only one right choice.
fn spiders_choose_well(program: &Program) -> Outcome {
    let cross = ["###H", "##K.D", "#H.P.H", "###.", "###H"];
    let reason = message!("a spider can go in all four directions.");
    let cells = [(3, 1), (2, 2), (4, 2), (3, 3)];
    expect_spiders(program, &cross, 1, &cells, &reason)?;

    let one_way = ["#", "#.H.H.", "###.", "###PKD"];
    let reason = message!("a spider waits if the only cell that is nearer is taken.");
    expect_spiders(program, &one_way, 1, &[(3, 1), (4, 1)], &reason)?;

    // The taken cell is beside the second spider, and then above it.
    let two_ways: [&[&str]; 2] = [&["#", "#H.H", "##..", "##PKD"], &["#", "#H..PKD", "##H."]];
    let reason = message!("if one nearer cell is taken, a spider goes to the other one.");
    for rows in two_ways {
        expect_spiders(program, rows, 1, &[(2, 1), (3, 2)], &reason)?;
    }

    let reason = message!("no cell is nearer than the knight's own, so a spider stays there.");
    expect_spiders(program, &["#", "#HP.KD"], 2, &[(2, 1)], &reason)
}

/// The knight stands still. After so many steps, each of these cells must hold a spider.
fn expect_spiders(
    program: &Program,
    rows: &[&str],
    steps: u64,
    cells: &[(i32, i32)],
    reason: &Message,
) -> Outcome {
    let mut game = start_in_room(program, rows)?;
    game.press("space");
    game.skip(FRAMES_ASLEEP + steps * FRAMES_PER_STEP)?;

    let mut found = Vec::new();
    for spider in spiders(&mut game)? {
        let column = (spider.center_x() / TILE_SIZE) as i32;
        let row = (spider.center_y() / TILE_SIZE) as i32;
        found.push(Cell::new(column, row));
    }
    for &(column, row) in cells {
        let cell = Cell::new(column, row);
        if !found.contains(&cell) {
            return Err(game.failure_because(
                message!(
                    "a spider is on the cell {cell}. The top-left cell is (0, 0).",
                    cell = cell.name()
                ),
                message!("no spider is there."),
                reason.clone(),
            ));
        }
    }
    Ok(())
}

/// Starts the game in a room that is all wall but for these rows.
fn start_in_room<'a>(program: &'a Program, rows: &[&str]) -> Outcome<Player<'a>> {
    let mut map = String::new();
    for index in 0..10 {
        let row = rows.get(index).unwrap_or(&"");
        map += &format!("{row:#<14}\n");
    }
    files::write(&program.scratch().join(ROOM_FILE), &map)?;

    let mut note = message!("That file has these rows, and then only walls:");
    for row in map.lines().take(rows.len()) {
        note = note.and_line(Message::verbatim(format!("    {row}")));
    }
    let setting = Setting {
        flags: vec!["--level".to_owned(), ROOM_FILE.to_owned()],
        changes: Vec::new(),
        note: Some(note),
    };
    Player::start(program, 1, setting)
}

pub fn refuses_hopeless_rooms(program: &Program) -> Outcome {
    let good_rooms: [&[&str]; 6] = [
        &["#", "#PK.D"],
        &["#", "DPK"],
        &["#D", "#PK"],
        &["#", "#PK", "##D"],
        &["#", "#PD", "#.K"],
        &["#", "#P#K#.D", "#.....#", "#", "#."],
    ];
    for rows in good_rooms {
        expect_start(start_in_room(program, rows))?;
    }

    let key = label!("the key");
    let door = label!("the door");
    expect_refusal(program, &["#", "DP.#K"], &key, "2:5")?;
    expect_refusal(program, &["#", "#", "#P.D.K."], &key, "3:6")?;
    expect_refusal(program, &["#", "#PK#D"], &door, "2:5")?;
    expect_refusal(program, &["#", "#PK", "###D"], &door, "3:4")?;
    expect_refusal(program, &["#", "#PK#.D."], &door, "2:6")?;

    // The game's own rooms are good too.
    expect_start(Player::start(program, 1, Setting::default()))
}

fn expect_start(start: Outcome<Player>) -> Outcome {
    match start {
        Ok(mut game) => {
            game.text("state")?;
            game.step()
        }
        Err(stop) => Err(as_wrong_answer(
            stop,
            message!("the game starts. A room is good if its key and its door can be reached."),
        )),
    }
}

/// The error may be in any language. Its place says which tile it is about.
fn expect_refusal(
    program: &Program,
    rows: &[&str],
    tile: &Message,
    line_and_column: &str,
) -> Outcome {
    let place = format!("{ROOM_FILE}:{line_and_column}");
    let expected = message!(
        "the game gives an error, and not a panic, with the place of {tile}: {place}.",
        tile,
        place
    );
    let stop = match start_in_room(program, rows) {
        Ok(game) => return Err(game.failure(expected, message!("the game started."))),
        Err(stop) => stop,
    };
    if let Stop::NotYet(verdict) = &stop
        && let Kind::Error { message } = &verdict.kind
        && message.contains(&place)
    {
        return Ok(());
    }
    Err(as_wrong_answer(stop, expected))
}

/// Shows an error or a panic beside what was expected in its place. Other stops stay as they are.
fn as_wrong_answer(stop: Stop, expected: Message) -> Stop {
    let Stop::NotYet(mut verdict) = stop else {
        return stop;
    };
    let happened = match &verdict.kind {
        Kind::Error { message } => {
            message!("it stopped with this error:").and_line(Message::verbatim(message))
        }
        Kind::Panicked { message, .. } => {
            message!("it panicked with these words:").and_line(Message::verbatim(message))
        }
        _ => return Stop::NotYet(verdict),
    };
    verdict.kind = Kind::wrong(expected, happened);
    Stop::NotYet(verdict)
}

//! Finds its own way through a room that the learner has designed.

use super::grid::{ARROWS, Board, Cell};
use crate::judge::player::{Bot, Player};
use crate::judge::verdict::Outcome;
use crate::model::exercise::tokens;

pub const BOTS: &[Bot] = &[("keep_own_room", own_room)];

const ROOM: Board = Board {
    columns: 14,
    rows: 10,
    wraps: false,
};
const TILE: f64 = 48.0;
const FRAMES_PER_TILE: u64 = 16;

/// Does the lesson's map have a wall here?
fn is_wall(tile: Cell) -> bool {
    match tile {
        (13, 4) | (2 | 10, 6) => false,
        _ => matches!(tile, (0 | 13, _) | (_, 0 | 6 | 9) | (5 | 6, 4 | 5)),
    }
}

/// A second key, or a row that is too long, cannot be seen in the game, so this reads `MAP` itself.
fn keeps_the_form(game: &Player) -> Outcome {
    let source = Vec::from_iter(game.program.sources.values().flatten().copied());
    let source = String::from_utf8_lossy(&source);
    let words = tokens::texts(&source, &tokens::places(&source));
    let start = words.windows(2).position(|it| it == ["const", "MAP"]);
    let value = words[start.unwrap_or(words.len())..]
        .iter()
        .skip_while(|it| **it != "=");
    let rows = value
        .take_while(|it| **it != ";")
        .filter(|it| it.starts_with('"'));
    let rows = Vec::from_iter(rows.map(|row| row.trim_matches('"')));
    let happened = format!("it has {}", rows.len());
    game.require(rows.len() == 10, "10 rows in `MAP`", happened)?;
    for row in &rows {
        let length = row.chars().count();
        game.require(
            length == 14,
            "14 letters in each row",
            format!("\"{row}\" has {length}"),
        )?;
    }
    for letter in ['P', 'K', 'D'] {
        let count = rows.concat().matches(letter).count();
        game.require(
            count == 1,
            format!("one {letter} in the map"),
            format!("it has {count}"),
        )?;
    }
    Ok(())
}

fn own_room(game: &mut Player) -> Outcome {
    keeps_the_form(game)?;
    let scene = game.look()?;
    let drawn = |name: &str| {
        let tile =
            |it: arcade::Rect| ((it.center_x() / TILE) as i32, (it.center_y() / TILE) as i32);
        let tiles = scene.pictures(name).into_iter().map(tile);
        Vec::from_iter(tiles.filter(|tile| ROOM.has(*tile)))
    };
    let find = |name: &str| {
        let expected = format!("a {name} in the room, which is 14 letters wide");
        let tile = drawn(name).pop();
        tile.ok_or_else(|| game.failure(expected, "none is drawn in the window"))
    };
    let (walls, knight, key, door) = (drawn("wall"), find("knight")?, find("key")?, find("door")?);
    let tiles = (0..140).map(|index| (index % 14, index / 14));
    let changes = tiles
        .filter(|it| walls.contains(it) != is_wall(*it))
        .count();
    game.require(
        changes >= 8,
        "a room of your own, with 8 or more walls added or taken away",
        format!("the number of changes is {changes}"),
    )?;
    walk(game, "key", [knight, key], &[&walls[..], &[door]].concat())?;
    game.expect_flag("has_key", true, "the knight has walked to the key")?;
    walk(game, "door", [key, door], &walls)?;
    game.expect_flag("door_open", true, "he has walked to the door with the key")
}

/// Walks the shortest way, from the middle of one tile to the middle of the next.
fn walk(game: &mut Player, name: &str, [from, goal]: [Cell; 2], blocks: &[Cell]) -> Outcome {
    let Some(way) = ROOM.way(from, goal, blocks) else {
        let (column, row) = goal;
        return Err(game.failure(
            format!("a way for the knight to the {name}, in column {column}, row {row}"),
            "every way is blocked. He cannot squeeze between two corners",
        ));
    };
    for heading in way {
        game.press(ARROWS[heading]);
        game.skip(FRAMES_PER_TILE)?;
        game.release(ARROWS[heading]);
    }
    Ok(())
}

//! Finds its own way through a room that the learner has designed.

use super::grid::{Board, Cell};
use crate::compile::Program;
use crate::judge::player::Player;
use crate::judge::scene::Scene;
use crate::judge::verdict::Outcome;
use crate::syntax::{Outline, lexer};
use arcade::internal::{Message, counted, label, message};

const ROOM: Board = Board::with_edges(14, 10);
const TILE_SIZE: f64 = 48.0;
const FRAMES_PER_TILE: u64 = 16;
const FEWEST_CHANGES: usize = 8;

pub fn has_own_room(game: &mut Player) -> Outcome {
    require_well_formed_map(game)?;
    let scene = game.look()?;
    let walls = tiles_with(&scene, "wall");
    let knight = tile_with(game, &scene, "knight")?;
    let key = tile_with(game, &scene, "key")?;
    let door = tile_with(game, &scene, "door")?;

    let changes = changes_from_lesson(&walls);
    game.require(
        changes >= FEWEST_CHANGES,
        message!("the room is your own, with 8 or more walls added or taken away."),
        counted!(
            "it has {count} change.",
            "it has {count} changes.",
            count = changes
        ),
    )?;

    let mut walls_and_door = walls.clone();
    walls_and_door.push(door);
    walk(game, knight, key, label!("the key"), &walls_and_door)?;
    let reason = message!("the knight has walked to the key.");
    game.expect_flag("has_key", true, reason)?;

    walk(game, key, door, label!("the door"), &walls)?;
    let reason = message!("the knight has walked to the door with the key.");
    game.expect_flag("door_open", true, reason)
}

/// A second key, or a row that is too long, cannot be seen in the game, so this reads `MAP` itself.
fn require_well_formed_map(game: &Player) -> Outcome {
    let rows = rows_of_map(game.program);
    game.require(
        rows.len() == ROOM.rows as usize,
        message!("`MAP` has 10 rows."),
        counted!(
            "it has {count} row.",
            "it has {count} rows.",
            count = rows.len()
        ),
    )?;
    for row in &rows {
        let length = row.chars().count();
        game.require(
            length == ROOM.columns as usize,
            message!("each row has 14 letters."),
            counted!(
                "\"{row}\" has {count} letter.",
                "\"{row}\" has {count} letters.",
                count = length,
                row
            ),
        )?;
    }
    for letter in ['P', 'K', 'D'] {
        let count = rows.concat().matches(letter).count();
        game.require(
            count == 1,
            message!("the map has one {letter}.", letter),
            message!("it has {count} of them.", count),
        )?;
    }
    Ok(())
}

/// The strings in the value of `const MAP`.
fn rows_of_map(program: &Program) -> Vec<String> {
    for bytes in program.sources.values() {
        let source = String::from_utf8_lossy(bytes);
        let outline = Outline::of(&source);
        if let Some(map) = outline.values.iter().find(|value| value.name == "MAP") {
            let mut tokens = lexer::code(&source[map.place.clone()]);
            tokens.retain(|token| token.kind == lexer::Kind::Text);
            return tokens.iter().map(lexer::Token::contents).collect();
        }
    }
    Vec::new()
}

/// The tiles of the room on which a picture is drawn.
fn tiles_with(scene: &Scene, picture: &str) -> Vec<Cell> {
    let mut tiles = Vec::new();
    for rect in scene.pictures(picture) {
        let column = (rect.center_x() / TILE_SIZE) as i32;
        let row = (rect.center_y() / TILE_SIZE) as i32;
        let tile = Cell::new(column, row);
        if ROOM.has(tile) {
            tiles.push(tile);
        }
    }
    tiles
}

fn tile_with(game: &Player, scene: &Scene, picture: &str) -> Outcome<Cell> {
    match tiles_with(scene, picture).pop() {
        Some(tile) => Ok(tile),
        None => Err(game.failure(
            message!(
                "the picture \"{picture}\" is in the room, which is 14 letters wide.",
                picture
            ),
            message!("it is not drawn in the window."),
        )),
    }
}

/// How many walls have been added or taken away.
fn changes_from_lesson(walls: &[Cell]) -> usize {
    let mut changes = 0;
    for row in 0..ROOM.rows {
        for column in 0..ROOM.columns {
            if walls.contains(&Cell::new(column, row)) != is_wall_in_lesson(column, row) {
                changes += 1;
            }
        }
    }
    changes
}

fn is_wall_in_lesson(column: i32, row: i32) -> bool {
    const WALLS: [&str; 10] = [
        "##############",
        "#            #",
        "#            #",
        "#            #",
        "#    ##       ",
        "#    ##      #",
        "## ####### ###",
        "#            #",
        "#            #",
        "##############",
    ];
    WALLS[row as usize].as_bytes()[column as usize] == b'#'
}

/// Walks the shortest way, from the middle of one tile to the middle of the next.
fn walk(
    game: &mut Player,
    start: Cell,
    goal: Cell,
    goal_name: Message,
    blocked: &[Cell],
) -> Outcome {
    let Some(way) = ROOM.shortest_way(start, goal, blocked) else {
        return Err(game.failure(
            message!(
                "the knight can walk to {goal}, in column {column}, row {row}.",
                goal = goal_name,
                column = goal.column,
                row = goal.row
            ),
            message!("every way is blocked. He cannot squeeze between two corners."),
        ));
    };
    for heading in way {
        game.press(heading.key());
        game.skip(FRAMES_PER_TILE)?;
        game.release(heading.key());
    }
    Ok(())
}

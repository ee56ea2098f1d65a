//! Reads a room's map from a text file, or says exactly what is wrong with it.

use crate::grid::{self, COLUMNS, Cell, Heading, ROWS};
use crate::sheet;
use arcade::{Result, TextFile, bail};

const TILES: &str = "#.PKDSHR";
const LEGEND: &str = "# wall, . floor, P start, K key, D door, S slime, H spider, R red potion";

/// A room as it is before anything has moved.
#[derive(Clone, Default)]
pub struct Level {
    pub walls: Vec<Cell>,
    /// Every cell but the walls and the door.
    pub floor: Vec<Cell>,
    pub start: Cell,
    pub key: Cell,
    pub door: Cell,
    pub slimes: Vec<Cell>,
    pub spiders: Vec<Cell>,
    pub potions: Vec<Cell>,
}

/// One letter of the map.
#[derive(Clone)]
struct Tile {
    letter: char,
    cell: Cell,
    /// Where an editor shows it, such as `cave.txt:3:7`.
    place: String,
}

pub fn parse(file: &TextFile) -> Result<Level> {
    let tiles = read_tiles(file)?;
    let start = only_one(&tiles, 'P', "start")?;
    let key = only_one(&tiles, 'K', "key")?;
    let door = only_one(&tiles, 'D', "door")?;
    let level = Level {
        walls: cells(&tiles, "#"),
        floor: cells(&tiles, ".PKSHR"),
        start: start.cell,
        key: key.cell,
        door: door.cell,
        slimes: cells(&tiles, "S"),
        spiders: cells(&tiles, "H"),
        potions: cells(&tiles, "R"),
    };

    let steps = grid::steps_from(level.start, &level.floor);
    if !steps.contains_key(&level.key) {
        let place = &key.place;
        bail!("{place}: the key cannot be reached. Open a way from P to K, not through the door.");
    }
    let beside_door = Heading::ALL.map(|heading| level.door.next(heading));
    if !beside_door.iter().any(|cell| steps.contains_key(cell)) {
        let place = &door.place;
        bail!("{place}: the door cannot be reached. Open a way from P to one side of D.");
    }
    Ok(level)
}

fn read_tiles(file: &TextFile) -> Result<Vec<Tile>> {
    let mut tiles = Vec::new();
    let mut rows = 0;
    let mut last_line = 0;
    for (index, line) in sheet::as_plain_map(file)?.lines().enumerate() {
        if line.trim().is_empty() {
            continue;
        }
        // Editors count from 1, and they count the blank lines too.
        last_line = index + 1;
        let place = format!("{}:{last_line}", file.name);
        if rows == ROWS {
            bail!("{place}:1: a map has {ROWS} rows, and this is one more. Remove a row.");
        }
        tiles.extend(read_row(line, rows, &place)?);
        rows += 1;
    }
    if rows < ROWS {
        let place = format!("{}:{}:1", file.name, last_line + 1);
        bail!(
            "{place}: the map ends after {rows} of its {ROWS} rows. Add rows of {COLUMNS} tiles. \
             An empty row does not count."
        );
    }
    Ok(tiles)
}

fn read_row(line: &str, y: i32, line_place: &str) -> Result<Vec<Tile>> {
    let mut row = Vec::new();
    let mut x = 0;
    let mut column = 1 + line.chars().take_while(|c| c.is_whitespace()).count();
    for written in line.trim().chars() {
        let place = format!("{line_place}:{column}");
        let letter = written.to_ascii_uppercase();
        if !TILES.contains(letter) {
            let advice = advice(letter);
            bail!("{place}: {written:?} is not a tile. {advice}\nThe tiles are: {LEGEND}.");
        }
        if x == COLUMNS {
            let length = line.trim().chars().count();
            bail!("{place}: this row is too long, with {length} tiles. Make it {COLUMNS}.");
        }
        let cell = Cell { x, y };
        row.push(Tile {
            letter,
            cell,
            place,
        });
        x += 1;
        column += 1;
    }
    if x < COLUMNS {
        bail!("{line_place}:{column}: this row is too short, with {x} tiles. Make it {COLUMNS}.");
    }
    Ok(row)
}

/// A guess at what the writer meant. Some letters of other alphabets look just like ours.
fn advice(letter: char) -> &'static str {
    match letter {
        'W' | 'X' | '|' | '=' | '1' | '3' | '█' | '＃' => "Did you mean # (wall)?",
        ' ' | ',' | '_' | '-' | '0' | 'O' | 'F' | '·' | '。' | '．' => "Did you mean . (floor)?",
        '@' | 'Р' | 'р' | 'Ρ' | 'Ｐ' => "Did you mean P (start)?",
        'К' | 'к' | 'Κ' | 'Ｋ' => "Did you mean K (key)?",
        'E' | 'Đ' | 'đ' | 'Ｄ' => "Did you mean D (door)?",
        '5' | '$' | 'M' | 'Ｓ' => "Did you mean S (slime)?",
        'Н' | 'н' | 'Η' | 'Ｈ' => "Did you mean H (spider)?",
        '+' | '!' | 'Ｒ' => "Did you mean R (red potion)?",
        '…' => "Your editor joined three dots into one sign. Type ... again.",
        '"' | '\'' | '“' => "Write the rows with no quotes or commas around them.",
        '\t' => "Write the tiles with nothing between them.",
        _ => "Put a tile in its place, and save the file as plain text.",
    }
}

fn only_one(tiles: &[Tile], letter: char, what: &str) -> Result<Tile> {
    let found: Vec<&Tile> = tiles.iter().filter(|tile| tile.letter == letter).collect();
    match found[..] {
        [tile] => Ok(tile.clone()),
        [] => {
            let place = &tiles[0].place;
            bail!("{place}: the map that begins here has no {what}. Change one tile to {letter}.")
        }
        [first, second, ..] => {
            let (place, other) = (&second.place, &first.place);
            bail!("{place}: this is a second {what}, after the one at {other}. Keep one {letter}.")
        }
    }
}

/// The cell of every tile that shows one of these letters.
fn cells(tiles: &[Tile], letters: &str) -> Vec<Cell> {
    let wanted = tiles.iter().filter(|tile| letters.contains(tile.letter));
    wanted.map(|tile| tile.cell).collect()
}

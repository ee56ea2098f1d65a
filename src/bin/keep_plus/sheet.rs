//! Turns a CSV file, from a spreadsheet or from Tiled, into a plain map.

use crate::grid::COLUMNS;
use arcade::{Result, TextFile, bail};

/// Tiled writes numbers: 0 stands for the first of these, 1 for the second, and so on.
const NUMBERED: [char; 8] = ['.', '#', 'P', 'K', 'D', 'S', 'H', 'R'];

/// The file's text, with one letter for each cell. Every row stays on its own line, so an error
/// can name its place. A file that is no CSV comes back as it is.
pub fn as_plain_map(file: &TextFile) -> Result<String> {
    let Some(separator) = separator(file) else {
        return Ok(file.text.clone());
    };
    let mut map = String::new();
    let mut has_begun = false;
    for (line, row) in file.text.lines().zip(1..) {
        let mut cells: Vec<&str> = line.split(separator).map(without_quotes).collect();
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_title = !has_begun && filled == 1 && cells[0].chars().count() > 2;
        if filled > 0 && !is_title {
            has_begun = true;
            while cells.len() > COLUMNS as usize && cells.last() == Some(&"") {
                cells.pop();
            }
            for (cell, column) in cells.iter().zip(1..) {
                map.push(tile(cell, &format!("{}:{row}:{column}", file.name))?);
            }
        }
        map.push('\n');
    }
    Ok(map)
}

/// What stands between the cells, if the file is a CSV. That depends on the spreadsheet's country.
fn separator(file: &TextFile) -> Option<char> {
    let is_called_csv = file.name.to_lowercase().ends_with(".csv");
    let fewest = if is_called_csv { 1 } else { COLUMNS - 1 };
    let most_in_a_row = |sign: char| {
        let rows = file.text.lines().filter(|row| row.trim().contains(sign));
        rows.map(|row| row.matches(sign).count()).max().unwrap_or(0)
    };
    let mut signs = [',', ';', '\t'];
    signs.sort_by_key(|sign| most_in_a_row(*sign));
    let [.., commonest] = signs;
    (most_in_a_row(commonest) >= fewest as usize).then_some(commonest)
}

fn without_quotes(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

fn tile(cell: &str, place: &str) -> Result<char> {
    let letters: Vec<char> = cell.chars().collect();
    match letters[..] {
        // Tiled writes -1 where there is no tile.
        [] | ['-', '1'] => Ok('.'),
        [digit @ '0'..='7'] => Ok(NUMBERED[digit as usize - '0' as usize]),
        [letter] if !letter.is_ascii_digit() => Ok(letter),
        _ => {
            let start: String = cell.chars().take(20).collect();
            bail!(
                "{place}: {start:?} is not a tile. This is a CSV file, so each cell needs one \
                 letter, or its number: 0 . (floor), 1 # (wall), 2 P, 3 K, 4 D, 5 S, 6 H, 7 R."
            )
        }
    }
}

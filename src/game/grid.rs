//! A map of tile numbers, as Tiled exports it or a spreadsheet saves it.

use super::text_file::TextFile;
use crate::values::words::quoted;
use anyhow::{Result, bail, ensure};

/// What Tiled writes where there is no tile.
const NO_TILE: i32 = -1;
/// Tiled keeps a tile's flips and turns in the top four bits of its number.
const FLIPPED: u64 = 1 << 28;
const MOST_CELLS: usize = 1_000_000;

impl TextFile {
    /// Reads a CSV file as rows of whole numbers: `grid[row][column]`. Export the map from Tiled
    /// as CSV, or save it from a spreadsheet. An empty cell is -1, as in Tiled. All rows have the
    /// same length, and there is at least one.
    ///
    /// ```
    /// # fn load(files: &arcade::Files) -> arcade::Result<()> {
    /// let tiles: Vec<Vec<i32>> = files.text("cave.csv")?.grid()?;
    /// # Ok(())
    /// # }
    /// ```
    ///
    /// If a cell holds something else, the error names its row and column.
    pub fn grid(&self) -> Result<Vec<Vec<i32>>> {
        let name = &self.name;
        let above = self
            .text
            .lines()
            .zip(1..)
            .take_while(|(line, _)| !has_a_number(line));
        let title = above
            .filter(|(line, _)| bare(line).starts_with(char::is_alphabetic))
            .last();
        let lines = self
            .text
            .lines()
            .zip(1..)
            .skip(title.map_or(0, |(_, number)| number));
        let separator = ['\t', ';', ','].into_iter().find(|sign| {
            lines
                .clone()
                .any(|(line, _)| line.trim_end().contains(*sign))
        });

        let writes_no_tile = lines.clone().any(|(line, _)| line.contains("-1"));

        let mut rows = Vec::new();
        for (line, number) in lines {
            let cells: Vec<&str> = match separator {
                Some(sign) if line.contains(sign) || !line.trim().is_empty() => {
                    line.split(sign).map(bare).collect()
                }
                _ => line.split_whitespace().map(bare).collect(),
            };
            if let Some(last) = cells.iter().rposition(|cell| !cell.is_empty()) {
                let tile = |(cell, column): (&&str, usize)| tile(cell, name, number, column);
                rows.push(
                    cells[..=last]
                        .iter()
                        .zip(1..)
                        .map(tile)
                        .collect::<Result<_>>()?,
                );
            } else if !cells.is_empty() {
                rows.push(Vec::new());
            }
        }
        // Where -1 is written for no tile, a row of empty cells is only a gap in the file.
        if writes_no_tile {
            rows.retain(|row: &Vec<i32>| !row.is_empty());
        }
        while rows.pop_if(|row| row.is_empty()).is_some() {}

        if let Some((words, row)) = title {
            // Excel's `sep=;` is not in a row of the sheet.
            ensure!(
                words.starts_with("sep=") || rows.first().is_none_or(|first| !first.is_empty()),
                "{name}, row {row}: the empty row below this title may or may not be part of the map. Delete the title, and any row that is not."
            );
        }

        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        ensure!(
            width > 0,
            "{name} has no tile numbers. Save the map as CSV, with a whole number in each cell."
        );
        ensure!(
            width.saturating_mul(rows.len()) <= MOST_CELLS,
            "{name} is too big: a grid may have {MOST_CELLS} cells at most. Use a smaller map."
        );
        for row in &mut rows {
            row.resize(width, NO_TILE);
        }
        Ok(rows)
    }
}

fn bare(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

/// "Level 2" is a title, and "x,2" is a row with a mistake in it.
fn has_a_number(line: &str) -> bool {
    let starts_with_one = |cell: &str| {
        let first = bare(cell).split_whitespace().next();
        first.is_some_and(|word| word.parse::<f64>().is_ok())
    };
    line.split([',', ';', '\t']).any(starts_with_one)
}

fn tile(cell: &str, name: &str, row: usize, column: usize) -> Result<i32> {
    // A spreadsheet may show 3 as 3.00 or 3,00.
    let whole = match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    };
    match whole.parse::<i64>() {
        _ if cell.is_empty() => Ok(NO_TILE),
        Ok(number) if number.unsigned_abs() < FLIPPED / 2 => Ok(number as i32),
        Ok(number) => bail!(
            "{name}, row {row}, column {column}: {number} is too big for a tile. Tiled writes such a number for a flipped or turned tile. Place the tile again, the right way round."
        ),
        Err(_) => bail!(
            "{name}, row {row}, column {column}: {} is not a tile number. Write a whole number, or leave the cell empty.",
            quoted(cell)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(text: &str) -> Result<Vec<Vec<i32>>, String> {
        let (name, text) = ("cave.csv".to_owned(), text.to_owned());
        let grid = TextFile { name, text }.grid();
        grid.map_err(|error| error.to_string())
    }

    #[test]
    fn a_map_is_the_same_however_it_was_saved() {
        for text in [
            "-1,-1,-1\n-1,4,-1\n0,1,12\n",
            "-1,-1,-1,\n-1,4,-1,\n0,1,12",
            ",,\n,4,\n0,1,12\n,,\n",
            "sep=;\n;;\n;4,0\n0;1;12\n",
            "\t\t\n\t4\t\n0\t1\t12",
            "Level 2; the cave,,\n,,\n\"-1\",\"-1\",\"-1\"\n\n,,\n -1 , 4.0 , -1 \n0,1,12",
            "-1 -1 -1\n-1  4 -1\n\n 0  1 12\n",
        ] {
            assert_eq!(
                grid(text).unwrap(),
                [[-1; 3], [-1, 4, -1], [0, 1, 12]],
                "{text}"
            );
        }
    }

    #[test]
    fn a_title_does_not_decide_what_an_empty_row_is() {
        for title in ["Cave", "World 1-1"] {
            let rows = grid(&format!("{title},\n1,2\n,\n3,4")).unwrap();
            assert_eq!(rows, [[1, 2], [-1, -1], [3, 4]], "{title}");
        }
    }

    #[test]
    fn a_bad_cell_is_named_by_its_row_and_column() {
        let ragged = format!("{}1{}", ",".repeat(2000), "\n1".repeat(2000));
        for (text, words) in [
            (
                "1,2\n\n3,x",
                "cave.csv, row 3, column 2: \"x\" is not a tile",
            ),
            ("x,2\n3,4", "row 1, column 1"),
            (",n/a\n3,4", "row 1, column 2"),
            ("Cave,\n,\n3,4", "row 1: the empty row below this title"),
            ("1;2,5", "\"2,5\" is not a tile"),
            (
                "1,-2147483643",
                "column 2: -2147483643 is too big for a tile. Tiled",
            ),
            ("1073741825", "flipped or turned"),
            ("#,#\n#,P", "\"#\" is not a tile number"),
            ("", "has no tile numbers"),
            (&ragged, "1000000 cells at most"),
        ] {
            let problem = grid(text).unwrap_err();
            assert!(problem.contains(words), "{problem}");
        }
    }
}

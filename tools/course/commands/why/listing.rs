//! A program's lines, as `why` names and prints them.

use crate::base::file_set::FileSet;
use crate::base::messages::Usage;
use crate::model::sources::program_of;
use crate::syntax::lexer;
use anyhow::{Result, bail};
use arcade::internal::{Message, counted, decode, did_you_mean, message, quoted};
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

const MOST_LETTERS_OF_CODE: usize = 120;
/// The notes of most lines start in one column, which is no farther to the right than this.
const FARTHEST_NOTES: usize = 66;

pub struct Listing {
    files: BTreeMap<String, Vec<String>>,
    main_file: String,
}

pub struct Line {
    pub file: String,
    pub number: usize,
}

/// A line of code, with what it did.
#[derive(Default)]
pub struct Row {
    pub place: String,
    pub code: String,
    pub notes: String,
}

impl Listing {
    pub fn of(sources: &FileSet, name: &str) -> Listing {
        let mut files = BTreeMap::new();
        let mut main_file = String::new();
        for (path, bytes) in sources.iter().filter(|(path, _)| path.ends_with(".rs")) {
            let text = decode(bytes).replace('\t', "    ");
            files.insert(path.clone(), text.lines().map(String::from).collect());
            if program_of(path) == Some(name) {
                main_file = path.clone();
            }
        }
        Listing { files, main_file }
    }

    /// Its path from the folder of the main file.
    pub fn short_name<'a>(&self, file: &'a str) -> &'a str {
        let folder_length = self.main_file.rfind('/').map_or(0, |slash| slash + 1);
        file.get(folder_length..).unwrap_or(file)
    }

    /// `40`, or `rabbit.rs:40` in a program of several files.
    pub fn place(&self, line: &Line) -> String {
        if self.files.len() == 1 {
            return line.number.to_string();
        }
        format!("{}:{}", self.short_name(&line.file), line.number)
    }

    fn text(&self, file: &str, number: usize) -> &str {
        let line = self.files.get(file).and_then(|lines| lines.get(number - 1));
        line.map_or("", String::as_str)
    }

    pub fn indent(&self, line: &Line) -> usize {
        let text = self.text(&line.file, line.number);
        text.len() - text.trim_start().len()
    }

    /// The code from `line` to the line `last`, as one line.
    pub fn code(&self, line: &Line, last: usize) -> String {
        let lines: Vec<&str> = (line.number..=last)
            .map(|number| self.text(&line.file, number).trim())
            .collect();
        let code = lexer::on_one_line(&lines.join("\n"));
        match code.char_indices().nth(MOST_LETTERS_OF_CODE) {
            Some((end, _)) => format!("{}…", &code[..end]),
            None => code,
        }
    }

    pub fn row(&self, line: &Line, notes: String) -> Row {
        Row {
            place: self.place(line),
            code: self.code(line, line.number),
            notes,
        }
    }

    /// Reads `40` or `rabbit.rs:40`. A number alone is a line of the main file.
    pub fn find_line(&self, typed: &str) -> Result<Line> {
        let (name, number) = typed.rsplit_once(':').unwrap_or(("", typed));
        let Ok(number) = number.trim().parse() else {
            bail!(Usage(message!(
                "--line takes a line's number, as in --line 40 or --line main.rs:40, not {value}.",
                value = quoted(typed)
            )));
        };
        let file = self.find_file(name)?;
        let count = self.files[file].len();
        if !(1..=count).contains(&number) {
            bail!(Usage(counted!(
                "{file} has {count} line, so it has no line {number}.",
                "{file} has {count} lines, so it has no line {number}.",
                count = count,
                file = self.short_name(file),
                number = number
            )));
        }
        let file = file.clone();
        Ok(Line { file, number })
    }

    fn find_file(&self, typed: &str) -> Result<&String> {
        if typed.is_empty() {
            return Ok(&self.main_file);
        }
        let path = typed.replace('\\', "/").to_lowercase();
        let path = format!("/{}.rs", path.trim_end_matches(".rs"));
        for file in self.files.keys() {
            let own = format!("/{}", self.short_name(file)).to_lowercase();
            if path == own || path.ends_with(&file.to_lowercase()) {
                return Ok(file);
            }
        }
        let names = self.files.keys().map(|file| self.short_name(file));
        let problem = message!("this game has no file {file}.", file = quoted(typed));
        bail!(Usage(problem.and(did_you_mean(typed, names))))
    }
}

impl Line {
    /// From two fields of an answer.
    pub fn read(file: &str, number: &str) -> Line {
        Line {
            file: file.to_owned(),
            number: number.parse().unwrap_or(1).max(1),
        }
    }
}

/// The rows, with their places, code and notes in columns.
pub fn table(rows: &[Row]) -> Message {
    let place_width = rows.iter().map(|row| row.place.width()).max().unwrap_or(0);
    let code_widths = rows.iter().map(|row| row.code.width());
    let fitting = code_widths.filter(|width| place_width + width <= FARTHEST_NOTES);
    let code_width = fitting.max().unwrap_or(0);
    let mut lines = Vec::new();
    for Row { place, code, notes } in rows {
        let before = " ".repeat(place_width - place.width());
        let after = " ".repeat(code_width.saturating_sub(code.width()));
        let line = format!("{before}{place}  {code}{after}   {notes}");
        lines.push(printable(line.trim_end()));
    }
    Message::verbatim(lines.join("\n"))
}

/// A game's own words must not be able to work the terminal.
pub fn printable(line: &str) -> String {
    line.replace(char::is_control, " ")
}

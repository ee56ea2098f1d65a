//! Tables as spreadsheets read and write them.

use crate::base::bundle::Bundle;
use crate::base::html::escape;
use crate::base::zip;
use anyhow::Result;
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::path::Path;

/// Without it, Excel reads UTF-8 as the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet program drops this part when it saves the workbook.
const UNTOUCHED: &str = "course-grade.xml";

pub enum Cell {
    Text(String),
    Number(usize),
}

/// Each row with the line on which it ends. Cells are trimmed, and empty lines left out.
pub fn parse(text: &str, separator: u8) -> Vec<(u64, Vec<String>)> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut field, mut used) = (text.as_bytes(), vec![0; text.len() + 1], 0);
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut field[used..]);
        let line = reader.line() - u64::from(rest[..read].ends_with(b"\n"));
        (rest, used) = (&rest[read..], used + written);
        match result {
            ReadFieldResult::End => return rows,
            ReadFieldResult::Field { record_end } => {
                row.push(
                    String::from_utf8_lossy(&field[..std::mem::take(&mut used)])
                        .trim()
                        .to_owned(),
                );
                if record_end {
                    rows.push((line, std::mem::take(&mut row)));
                }
            }
            _ => {}
        }
    }
}

pub fn csv(rows: &[Vec<Cell>], separator: char) -> String {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => as_text(text),
        Cell::Number(number) => number.to_string(),
    };
    let line = |row: &Vec<Cell>| {
        row.iter()
            .map(cell)
            .collect::<Vec<_>>()
            .join(&separator.to_string())
            + "\r\n"
    };
    BYTE_ORDER_MARK.to_owned() + &rows.iter().map(line).collect::<String>()
}

/// Text that stays text, whether the spreadsheet splits cells at commas or at semicolons.
fn as_text(text: &str) -> String {
    let defuse = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let text = text
        .replace(char::is_control, " ")
        .split(';')
        .map(defuse)
        .collect::<Vec<_>>()
        .join(";");
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// An `.xlsx` file. Unlike a CSV, it opens in columns whatever the language of the computer.
pub fn workbook(rows: &[Vec<Cell>]) -> Result<Vec<u8>> {
    const SCHEMAS: &str = "http://schemas.openxmlformats.org";
    const KIND: &str = "application/vnd.openxmlformats";
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) if text.is_empty() => "<c/>".to_owned(),
        Cell::Text(text) => {
            let text = text.replace(
                |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
                " ",
            );
            format!("<c t='inlineStr'><is><t>{}</t></is></c>", escape(&text))
        }
        Cell::Number(number) => format!("<c><v>{number}</v></c>"),
    };
    let rows: String = rows
        .iter()
        .map(|row| format!("<row>{}</row>", row.iter().map(cell).collect::<String>()))
        .collect();
    let link = |kind: &str, target: &str| {
        format!(
            "<Relationships xmlns='{SCHEMAS}/package/2006/relationships'><Relationship Id='r1' \
             Type='{SCHEMAS}/officeDocument/2006/relationships/{kind}' Target='{target}'/></Relationships>"
        )
    };
    let types = format!(
        "<Types xmlns='{SCHEMAS}/package/2006/content-types'>\
         <Default Extension='rels' ContentType='{KIND}-package.relationships+xml'/>\
         <Default Extension='xml' ContentType='application/xml'/>\
         <Override PartName='/xl/workbook.xml' ContentType='{KIND}-officedocument.spreadsheetml.sheet.main+xml'/>\
         <Override PartName='/xl/marks.xml' ContentType='{KIND}-officedocument.spreadsheetml.worksheet+xml'/></Types>"
    );
    let book = format!(
        "<workbook xmlns='{SCHEMAS}/spreadsheetml/2006/main' xmlns:r='{SCHEMAS}/officeDocument/2006/relationships'>\
         <sheets><sheet name='Marks' sheetId='1' r:id='r1'/></sheets></workbook>"
    );
    let sheet = format!(
        "<worksheet xmlns='{SCHEMAS}/spreadsheetml/2006/main'><sheetData>{rows}</sheetData></worksheet>"
    );
    let parts = [
        ("[Content_Types].xml", types),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "marks.xml")),
        ("xl/marks.xml", sheet),
        (UNTOUCHED, "<untouched/>".to_owned()),
    ];
    zip::pack(&Bundle::from(
        parts.map(|(name, xml)| (name.to_owned(), xml.into_bytes())),
    ))
}

/// Is this a `workbook` in which nobody has saved anything?
pub fn is_untouched(path: &Path) -> bool {
    zip::entries(path).is_ok_and(|parts| parts.iter().any(|part| part.path == UNTOUCHED))
}

//! Writes an `.xlsx` file, which is a ZIP of the XML files beside this one.

use super::cell::Cell;
use crate::base::file_set::FileSet;
use crate::base::zip;
use crate::marking::templates;
use anyhow::Result;
use serde::Serialize;
use std::path::Path;

/// A spreadsheet program drops this part when it saves the workbook.
const UNTOUCHED: &str = "course-grade.xml";

/// The parts that are the same in every workbook, by their paths in the ZIP.
const FIXED_PARTS: [(&str, &str); 5] = [
    ("[Content_Types].xml", include_str!("content_types.xml")),
    ("_rels/.rels", include_str!("package_links.xml")),
    ("xl/workbook.xml", include_str!("workbook.xml")),
    (
        "xl/_rels/workbook.xml.rels",
        include_str!("workbook_links.xml"),
    ),
    (UNTOUCHED, include_str!("untouched.xml")),
];

#[derive(Serialize)]
struct Sheet<'a> {
    rows: &'a [Vec<Cell>],
}

/// Unlike a CSV, it opens in columns whatever the language of the computer.
pub fn workbook(rows: &[Vec<Cell>]) -> Result<Vec<u8>> {
    let mut parts = FileSet::new();
    for (path, xml) in FIXED_PARTS {
        parts.insert(path.to_owned(), xml.into());
    }
    parts.insert("xl/marks.xml".to_owned(), sheet(rows)?.into());
    zip::pack(&parts)
}

fn sheet(rows: &[Vec<Cell>]) -> Result<String> {
    let template = include_str!("sheet.xml");
    Ok(templates::environment().render_named_str("sheet.xml", template, Sheet { rows })?)
}

/// Is this a [`workbook`] in which nobody has saved anything?
pub fn is_untouched(path: &Path) -> bool {
    zip::entries(path).is_ok_and(|parts| parts.iter().any(|part| part.path == UNTOUCHED))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_a_number_is_a_number() {
        let rows = [vec![Cell::text("=1</t>&\0"), Cell::Empty, Cell::Number(3)]];
        let xml = sheet(&rows).unwrap();
        let lines: String = xml.lines().map(str::trim).collect();
        let row = r#"<row><c t="inlineStr"><is><t>=1&lt;&#x2f;t&gt;&amp; </t></is></c><c/><c><v>3</v></c></row>"#;
        assert!(lines.contains(row), "{xml}");
    }
}

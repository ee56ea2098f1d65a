//! The marks as a table for a spreadsheet.

use super::class::{Learner, Mark};

/// Without it, Excel reads UTF-8 as the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn table(exercises: &[&str], class: &[Learner]) -> String {
    let header = [
        &["name", "passed", "total", "identical"],
        exercises,
        &["source", "made", "problem"],
    ]
    .concat();
    let mut table = format!("{BYTE_ORDER_MARK}{}\r\n", header.join(","));
    for learner in class {
        // Two columns, because a spreadsheet takes 3/5 for a date.
        let counts = [
            learner.count(Mark::is_pass),
            exercises.len(),
            learner.count(|mark| mark == Mark::Identical),
        ];
        let mark = |index: usize| {
            learner
                .answers
                .get(index)
                .map_or("", |answer| answer.mark.words())
                .to_owned()
        };
        let mut row = vec![cell(&learner.name)];
        row.extend(counts.map(|count| count.to_string()));
        row.extend((0..exercises.len()).map(mark));
        row.extend([
            cell(&learner.source),
            cell(&learner.made),
            cell(learner.problem.as_deref().unwrap_or_default()),
        ]);
        table += &(row.join(",") + "\r\n");
    }
    table
}

/// Text that stays text, also where the spreadsheet splits cells at semicolons.
fn cell(text: &str) -> String {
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

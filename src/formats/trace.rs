//! The trace: watched values as CSV, a row for each frame.

use super::output::cannot_write;
use crate::game::watch::Value;
use crate::platform::files;
use crate::platform::program::{self, tell};
use anyhow::Result;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub const DECIMAL_PLACES: usize = 6;

pub struct Trace {
    path: PathBuf,
    out: BufWriter<Box<dyn Write>>,
    /// Fixed by the first row.
    columns: Option<Vec<&'static str>>,
    told_of_new_name: bool,
    /// The reader has gone, as in `--trace - | head`. That is a normal end.
    pub closed: bool,
}

impl Trace {
    /// `-` is standard output.
    pub fn create(path: &Path) -> Result<Trace> {
        let out: Box<dyn Write> = if path == Path::new("-") {
            Box::new(program::output())
        } else {
            files::create(path).map_err(|error| cannot_write(path, error))?
        };
        Ok(Trace {
            path: path.to_owned(),
            out: BufWriter::new(out),
            columns: None,
            told_of_new_name: false,
            closed: false,
        })
    }

    /// Writes the header, unless it has been written.
    pub fn begin(&mut self, values: &[(&'static str, Value)]) -> Result<()> {
        if self.columns.is_some() {
            return Ok(());
        }
        let columns = self
            .columns
            .insert(values.iter().map(|(name, _)| *name).collect());
        let line = row(
            "frame".to_owned(),
            columns.iter().map(|name| text_cell(name)),
        );
        self.write(&line)
    }

    pub fn add(&mut self, frame: u64, values: &[(&'static str, Value)]) -> Result<()> {
        self.begin(values)?;
        let columns = self.columns.as_deref().unwrap_or_default();
        if !self.told_of_new_name
            && let Some((name, _)) = values.iter().find(|(name, _)| !columns.contains(name))
        {
            self.told_of_new_name = true;
            tell(&format!(
                "note: \"{name}\" is not in the trace, because frame 1 did not watch it. Watch it in every frame, as an Option if need be."
            ));
        }
        let cells = columns.iter().enumerate().map(|(index, column)| {
            let in_its_place = values.get(index).filter(|(name, _)| name == column);
            match in_its_place.or_else(|| values.iter().find(|(name, _)| name == column)) {
                Some((_, Value::Text(text))) => text_cell(text),
                Some((_, value)) => value.show(DECIMAL_PLACES),
                None => String::new(),
            }
        });
        let line = row(frame.to_string(), cells);
        self.write(&line)
    }

    fn write(&mut self, line: &str) -> Result<()> {
        let result = self.out.write_all(line.as_bytes());
        self.judge(result)
    }

    pub fn flush(&mut self) -> Result<()> {
        let result = self.out.flush();
        self.judge(result)
    }

    fn judge(&mut self, result: io::Result<()>) -> Result<()> {
        match result {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.closed = true,
            Err(error) => return Err(cannot_write(&self.path, error)),
            Ok(()) => {}
        }
        Ok(())
    }
}

fn row(mut line: String, cells: impl Iterator<Item = String>) -> String {
    for cell in cells {
        line.push(',');
        line.push_str(&cell);
    }
    line + "\n"
}

/// Text that a spreadsheet reads as one cell, and never as a formula.
fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    if text.contains([',', '"', '\n', '\r', ';', '\t']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::text_cell;

    #[test]
    fn text_stays_one_cell_and_is_never_a_formula() {
        assert_eq!(text_cell("Điểm 3"), "Điểm 3");
        assert_eq!(text_cell("a,\"b\"\nc"), "\"a,\"\"b\"\"\nc\"");
        assert_eq!(text_cell(" =1+1"), "' =1+1");
        assert_eq!(text_cell("@a;b"), "\"'@a;b\"");
    }
}

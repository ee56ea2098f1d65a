//! The trace: watched values as CSV, a row for each frame.

use super::output::cannot_write;
use crate::game::watch::{Value, Watched, find_value};
use crate::platform::files;
use crate::platform::notes::note;
use crate::platform::program;
use crate::values::message::message;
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
    pub fn begin(&mut self, values: &[Watched]) -> Result<()> {
        if self.columns.is_some() {
            return Ok(());
        }
        let mut line = "frame".to_owned();
        for watched in values {
            line.push(',');
            line += &text_cell(watched.name);
        }
        self.columns = Some(values.iter().map(|watched| watched.name).collect());
        self.write_line(line)
    }

    pub fn add(&mut self, frame: u64, values: &[Watched]) -> Result<()> {
        self.begin(values)?;
        let columns = self.columns.as_deref().unwrap_or_default();
        if !self.told_of_new_name
            && let Some(new) = values
                .iter()
                .find(|watched| !columns.contains(&watched.name))
        {
            self.told_of_new_name = true;
            note(message!(
                "\"{name}\" is not in the trace, because frame 1 did not watch it. Watch it in every frame, as an Option if need be.",
                name = new.name
            ));
        }
        let mut line = frame.to_string();
        for (index, column) in columns.iter().enumerate() {
            line.push(',');
            match find_value(values, column, index) {
                Some(Value::Text(text)) => line += &text_cell(text),
                Some(long @ Value::Long(_)) => line += &text_cell(&long.show(0)),
                Some(value) => line += &value.show(DECIMAL_PLACES),
                None => {}
            }
        }
        self.write_line(line)
    }

    fn write_line(&mut self, mut line: String) -> Result<()> {
        line.push('\n');
        let result = self.out.write_all(line.as_bytes());
        self.check_written(result)
    }

    pub fn flush(&mut self) -> Result<()> {
        let result = self.out.flush();
        self.check_written(result)
    }

    fn check_written(&mut self, result: io::Result<()>) -> Result<()> {
        match result {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.closed = true,
            Err(error) => return Err(cannot_write(&self.path, error)),
            Ok(()) => {}
        }
        Ok(())
    }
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

//! Collects the input of a run. Every run does, so that a crash can be saved as a replay.

use super::replay::Header;
use crate::values::input::TimedEvent;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

/// More than this is moved to a temporary file, so that long play takes no more memory.
const MOST_BYTES_IN_MEMORY: usize = 64 * 1024;

pub struct Recording {
    header: Header,
    spool: Option<Spool>,
    /// The lines that come after those in the spool.
    latest: Vec<u8>,
    spill_at: usize,
}

struct Spool {
    file: File,
    path: PathBuf,
    length: u64,
}

impl Spool {
    fn create() -> io::Result<Spool> {
        let name = format!(
            "arcade-{}-{}.events",
            std::process::id(),
            crate::values::random::fresh_seed()
        );
        let path = std::env::temp_dir().join(name);
        let file = File::options()
            .read(true)
            .append(true)
            .create_new(true)
            .open(&path)?;
        // Most systems let an open file be removed at once. Then not even a kill leaves it behind.
        let _ = fs::remove_file(&path);
        Ok(Spool {
            file,
            path,
            length: 0,
        })
    }
}

impl Drop for Spool {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Recording {
    pub fn new(header: Header) -> Recording {
        Recording {
            header,
            spool: None,
            latest: Vec::new(),
            spill_at: MOST_BYTES_IN_MEMORY,
        }
    }

    pub fn add(&mut self, event: TimedEvent) {
        self.latest
            .extend_from_slice(format!("{event}\n").as_bytes());
        if self.latest.len() > self.spill_at && self.spill().is_err() {
            // With no room on the disk, memory will have to do.
            self.spill_at = usize::MAX;
        }
    }

    fn spill(&mut self) -> io::Result<()> {
        let spool = match &mut self.spool {
            Some(spool) => spool,
            none => none.insert(Spool::create()?),
        };
        spool.file.write_all(&self.latest)?;
        spool.length += self.latest.len() as u64;
        self.latest.clear();
        Ok(())
    }

    /// Writes the whole replay, ending at frame `end`.
    pub fn write(&self, out: &mut dyn Write, end: u64) -> io::Result<()> {
        write!(out, "{}", self.header)?;
        if let Some(spool) = &self.spool {
            let mut file = &spool.file;
            file.rewind()?;
            io::copy(&mut file.take(spool.length), out)?;
        }
        out.write_all(&self.latest)?;
        writeln!(out, "end {end}")
    }
}

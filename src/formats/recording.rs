//! Collects the input of a run. Every run does, so that a crash can be saved as a replay.

use super::replay::{Header, NEWEST_VERSION};
use crate::platform::files::TemporaryFile;
use crate::values::input::TimedEvent;
use std::io;

/// More than this is moved to a temporary file, so that long play takes no more memory.
const MOST_BYTES_IN_MEMORY: usize = 64 * 1024;

pub struct Recording {
    header: Header,
    /// The oldest that can hold the events so far.
    version: u64,
    on_disk: Option<TemporaryFile>,
    /// The lines that come after those in the temporary file.
    latest: String,
    most_in_memory: usize,
}

impl Recording {
    pub fn new(header: Header) -> Recording {
        Recording {
            header,
            version: 1,
            on_disk: None,
            latest: String::new(),
            most_in_memory: MOST_BYTES_IN_MEMORY,
        }
    }

    pub fn add(&mut self, event: TimedEvent) {
        self.version = self.version.max(event.event.version());
        self.latest += &format!("{event}\n");
        if self.latest.len() > self.most_in_memory && self.move_to_disk().is_err() {
            // With no room on the disk, memory will have to do.
            self.most_in_memory = usize::MAX;
        }
    }

    fn move_to_disk(&mut self) -> io::Result<()> {
        let on_disk = match &mut self.on_disk {
            Some(on_disk) => on_disk,
            None => self.on_disk.insert(TemporaryFile::new()?),
        };
        on_disk.add(self.latest.as_bytes())?;
        self.latest.clear();
        Ok(())
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// A header that any events may follow.
    pub fn newest_header(&self) -> String {
        self.header.text(NEWEST_VERSION)
    }

    /// The whole replay, ending at frame `end`.
    pub fn file(&self, end: u64) -> io::Result<Vec<u8>> {
        self.file_with(&mut [].iter(), end)
    }

    /// The same, with some `later` events that have not been added.
    pub fn file_with(
        &self,
        later: &mut dyn Iterator<Item = &TimedEvent>,
        end: u64,
    ) -> io::Result<Vec<u8>> {
        let mut version = self.version;
        let mut lines = self.latest.clone();
        for timed in later {
            version = version.max(timed.event.version());
            lines += &format!("{timed}\n");
        }
        let mut file = self.header.text(version).into_bytes();
        if let Some(on_disk) = &self.on_disk {
            on_disk.read_into(&mut file)?;
        }
        file.extend_from_slice(format!("{lines}end {end}\n").as_bytes());
        Ok(file)
    }
}

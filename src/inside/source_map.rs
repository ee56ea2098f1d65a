//! What `course` has read from a game's source, and written into the probed copy.

/// Lines of one file.
#[derive(Clone, Copy)]
pub struct Lines {
    /// From the work folder.
    pub file: &'static str,
    /// Counted from 1.
    pub first: u32,
    /// It is one of them.
    pub last: u32,
}

/// What the numbers and names in a probed copy stand for.
pub struct SourceMap {
    /// A site is a place that has a step. A probe names it by its index here.
    pub sites: &'static [Lines],
    /// The functions and statements that have no probes, though they may run.
    pub unprobed: &'static [Lines],
    /// In the order of `fn watch`.
    pub watched: &'static [WatchedValue],
    /// Where `new` gives each field its first value. An empty name stands for all the others.
    pub first_values: &'static [(&'static str, Lines)],
}

/// One call of `watch.value` or `watch.debug`.
pub struct WatchedValue {
    /// As the inspector shows it.
    pub name: &'static str,
    /// The values of the game that it is made from.
    pub paths: &'static [&'static [&'static str]],
    /// It is the value of its one path, and is not worked out from it.
    pub is_direct: bool,
}

impl SourceMap {
    /// The sites that start at this line, or else those that reach it.
    pub(super) fn sites_at(&self, file: &str, line: u32) -> Vec<usize> {
        let mut starting = Vec::new();
        let mut reaching = Vec::new();
        for (site, lines) in self.sites.iter().enumerate() {
            if lines.file == file && lines.first == line {
                starting.push(site);
            } else if lines.contain(file, line) {
                reaching.push(site);
            }
        }
        if starting.is_empty() {
            reaching
        } else {
            starting
        }
    }

    pub(super) fn first_value_of(&self, field: &str) -> Option<Lines> {
        let mut values = self.first_values.iter();
        let (_, lines) = values.find(|(name, _)| *name == field || name.is_empty())?;
        Some(*lines)
    }
}

impl Lines {
    pub(super) fn contain(&self, file: &str, line: u32) -> bool {
        self.file == file && (self.first..=self.last).contains(&line)
    }
}

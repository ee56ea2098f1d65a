//! Where frames go once they can no longer be rewound: the trace and the recording.

use crate::formats::recording::Recording;
use crate::formats::trace::Trace;
use crate::game::watch::Watched;
use anyhow::Result;

/// What a run leaves behind.
pub struct RunLog {
    pub recording: Recording,
    pub trace: Option<Trace>,
}

impl RunLog {
    pub fn add_row(&mut self, frame: u64, values: &[Watched]) -> Result<()> {
        match &mut self.trace {
            Some(trace) => trace.add(frame, values),
            None => Ok(()),
        }
    }

    /// `values` name the columns if no row has done so.
    pub fn close(&mut self, values: &[Watched]) -> Result<()> {
        let Some(trace) = &mut self.trace else {
            return Ok(());
        };
        trace.begin(values)?;
        trace.flush()
    }

    pub fn reader_has_gone(&self) -> bool {
        self.trace.as_ref().is_some_and(|trace| trace.closed)
    }
}

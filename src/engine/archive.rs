//! Where frames go once they can no longer be rewound: the trace and the recording.

use crate::formats::recording::Recording;
use crate::formats::trace::Trace;
use crate::game::watch::Value;
use anyhow::Result;

pub struct Archive {
    pub recording: Recording,
    pub trace: Option<Trace>,
}

impl Archive {
    pub fn add_row(&mut self, frame: u64, values: &[(&'static str, Value)]) -> Result<()> {
        self.trace
            .as_mut()
            .map_or(Ok(()), |trace| trace.add(frame, values))
    }

    /// `values` name the columns if no row has done so.
    pub fn close(&mut self, values: &[(&'static str, Value)]) -> Result<()> {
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

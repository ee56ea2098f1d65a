//! A game's past, present and known future.
//!
//! A copy of every frame would not fit in memory. So there is one snapshot a second, and any other
//! frame is reached by playing the stored input again from the snapshot before it.

use super::run_log::RunLog;
use super::simulation::Simulation;
use crate::game::watch::{Value, Watched};
use crate::game::world::Effects;
use crate::platform::host;
use crate::values::input::{Event, Input, TimedEvent};
use crate::values::limits::{FRAMES_PER_SECOND, TRACED_LETTERS, WATCHED_LETTERS};
use crate::values::vec2::Vec2;
use anyhow::Result;
use std::collections::VecDeque;
use std::io;

const FRAMES_PER_SNAPSHOT: u64 = FRAMES_PER_SECOND;
const REWIND_FRAMES: u64 = 60 * FRAMES_PER_SECOND;
const MOST_TRAILS: usize = 8;

/// What was watched in one frame, kept for the trace, the plots and the trails.
pub struct Row {
    pub values: Vec<Watched>,
    pub places: Vec<Vec2>,
}

impl Row {
    /// Of a long text it keeps only the start, or as much as the run's trace will need.
    fn of(simulation: &Simulation, run_log: &RunLog) -> Row {
        let letters = match run_log.trace {
            Some(_) => TRACED_LETTERS,
            None => WATCHED_LETTERS,
        };
        let mut watch = simulation.watch();
        for watched in &mut watch.values {
            if let Value::Long(text) = &mut watched.value {
                text.keep_only(letters);
            }
        }
        let motions = watch.motions.iter().take(MOST_TRAILS);
        let places = motions.map(|motion| motion.place).collect();
        Row {
            values: watch.values,
            places,
        }
    }
}

pub struct Timeline {
    now: Simulation,
    /// The input of all frames that are not in the run's log, in order.
    script: VecDeque<TimedEvent>,
    replay_end: u64,
    /// The last frame whose input is in the script. After tuning, it may lie past `newest`.
    script_end: u64,
    /// Empty if the timeline cannot be rewound.
    snapshots: VecDeque<Simulation>,
    /// One for each frame from `oldest` to `newest`.
    rows: VecDeque<Row>,
    pub run_log: RunLog,
}

impl Timeline {
    pub fn new(
        start: Simulation,
        replay: Vec<TimedEvent>,
        replay_end: u64,
        run_log: RunLog,
        rewindable: bool,
    ) -> Timeline {
        let script = replay.into();
        host::begin(&|| run_log.recording.newest_header(), replay_end);
        host::set_input(0, &script);
        let mut snapshots = VecDeque::new();
        if rewindable {
            snapshots.push_back(start.clone());
        }
        Timeline {
            snapshots,
            rows: [Row::of(&start, &run_log)].into(),
            now: start,
            script,
            replay_end,
            script_end: replay_end,
            run_log,
        }
    }

    /// The game at the frame on show.
    pub fn now(&self) -> &Simulation {
        &self.now
    }

    pub fn frame(&self) -> u64 {
        self.now.frame()
    }

    /// The earliest frame that can still be reached.
    pub fn oldest(&self) -> u64 {
        self.snapshots.front().unwrap_or(&self.now).frame()
    }

    /// The latest frame that has been played.
    fn newest(&self) -> u64 {
        self.oldest() + self.rows.len() as u64 - 1
    }

    /// The latest frame that can be reached with no more input.
    pub fn last_known(&self) -> u64 {
        self.script_end
    }

    pub fn replay_end(&self) -> u64 {
        self.replay_end
    }

    /// The input of the frames that are not yet in the run's log.
    pub fn script(&self) -> &VecDeque<TimedEvent> {
        &self.script
    }

    pub fn row(&self, frame: u64) -> Option<&Row> {
        self.rows.get(frame.checked_sub(self.oldest())? as usize)
    }

    /// Plays one frame: with its stored input if it has any, or else with what `player` gives.
    pub fn step(&mut self, player: impl FnOnce(&Input) -> Vec<Event>) -> Result<Effects> {
        let frame = self.frame() + 1;
        let is_new = frame > self.newest();
        if frame > self.script_end {
            self.script_end = frame;
            for event in player(&self.now.world().input) {
                self.script.push_back(TimedEvent { frame, event });
            }
            host::set_input(frame, &self.script);
        }
        host::will_play(frame);
        let this_frame = self.events_through(frame - 1)..self.events_through(frame);
        let mut events = self.script.range(this_frame).map(|timed| &timed.event);
        let effects = self.now.advance(&mut events)?;
        if is_new {
            self.remember()?;
        }
        Ok(effects)
    }

    /// How many events of the script come in this frame or before it.
    fn events_through(&self, frame: u64) -> usize {
        self.script.partition_point(|timed| timed.frame <= frame)
    }

    /// Keeps what a frame has watched when it is first played, and lets go of what is too old.
    fn remember(&mut self) -> Result<()> {
        let frame = self.frame();
        if self.snapshots.is_empty() {
            self.log_input(frame);
            if self.run_log.trace.is_some() {
                self.run_log.add_row(frame, &self.now.watch().values)?;
            }
            return Ok(());
        }
        self.rows.push_back(Row::of(&self.now, &self.run_log));
        if frame.is_multiple_of(FRAMES_PER_SNAPSHOT) {
            self.snapshots.push_back(self.now.clone());
            if frame - self.oldest() >= REWIND_FRAMES + FRAMES_PER_SNAPSHOT {
                let result = self.log_through(self.oldest() + FRAMES_PER_SNAPSHOT);
                self.snapshots.pop_front();
                self.rows.drain(..FRAMES_PER_SNAPSHOT as usize);
                result?;
            }
        }
        Ok(())
    }

    fn log_input(&mut self, last: u64) {
        let count = self.events_through(last);
        let reads_wheel = self.now.world().asked_for.reads_wheel.get();
        for timed in self.script.drain(..count) {
            // A turn that no update saw would only make the recording version 2.
            if reads_wheel || !matches!(timed.event, Event::Wheel(_)) {
                self.run_log.recording.add(timed);
            }
        }
    }

    fn log_through(&mut self, last: u64) -> Result<()> {
        self.log_input(last);
        // The oldest row is frame 0, which no trace has, or is in the run's log already.
        for (frame, row) in (self.oldest()..=last).zip(&self.rows).skip(1) {
            self.run_log.add_row(frame, &row.values)?;
        }
        Ok(())
    }

    /// The game at frame `first` or a little before, and the input that plays on from there.
    pub fn excerpt(&self, first: u64) -> (Simulation, Vec<TimedEvent>) {
        let snapshot = self
            .snapshots
            .iter()
            .rfind(|snapshot| snapshot.frame() <= first);
        let start = snapshot.unwrap_or(&self.now).clone();
        let played = self.events_through(self.frame());
        (start, self.script.range(..played).cloned().collect())
    }

    /// A replay from the start to the frame on show.
    pub fn replay_so_far(&self) -> io::Result<Vec<u8>> {
        let mut later = self.script.range(..self.events_through(self.frame()));
        self.run_log.recording.file_with(&mut later, self.frame())
    }

    /// Shows another frame, or the nearest one that is known.
    pub fn seek(&mut self, frame: u64) -> Result<()> {
        let frame = frame.clamp(self.oldest(), self.script_end);
        let is_usable =
            |snapshot: &&Simulation| snapshot.frame() <= frame && !snapshot.world().has_quit;
        // The frame on show may be a nearer start than any snapshot.
        if let Some(snapshot) = self.snapshots.iter().rfind(is_usable)
            && !(snapshot.frame()..=frame).contains(&self.frame())
        {
            self.now = snapshot.clone();
        }
        while self.frame() < frame {
            self.step(|_| Vec::new())?;
            if self.now.world().has_quit {
                // Looking around must not close the window.
                return self.seek(self.frame() - 1);
            }
        }
        Ok(())
    }

    /// Plays again up to the frame on show, with a slider at `value` since frame `first`.
    pub fn retune(&mut self, first: u64, name: &str, value: f64) -> Result<()> {
        let frame = first.max(self.oldest() + 1);
        let shown = self.frame();
        self.seek(frame - 1)?;
        self.forget_rows_ahead();
        self.script.retain(|timed| {
            timed.frame < frame || !matches!(&timed.event, Event::Tune(old, _) if **old == *name)
        });
        let event = Event::Tune(name.into(), value);
        let place = self.events_through(frame - 1);
        self.script.insert(place, TimedEvent { frame, event });
        host::set_input(frame, &self.script);
        self.script_end = self.script_end.max(frame);
        self.seek(shown.max(frame))
    }

    fn forget_rows_ahead(&mut self) {
        let frame = self.frame();
        self.rows.truncate((frame - self.oldest()) as usize + 1);
        self.snapshots.retain(|snapshot| snapshot.frame() <= frame);
    }

    /// Forgets what came after the frame on show, apart from a replay that is still running.
    pub fn abandon_future(&mut self) {
        self.forget_rows_ahead();
        let kept = self.frame().max(self.replay_end);
        self.script_end = kept;
        self.script.truncate(self.events_through(kept));
    }

    /// Moves everything up to the frame on show into the run's log. Nothing may be played after it.
    pub fn close(&mut self) -> Result<()> {
        self.log_through(self.frame())?;
        self.run_log.close(&self.rows[0].values)
    }
}

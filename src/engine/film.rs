//! Plays a stretch of the past again, and makes a GIF of it, one picture at a time.

mod palette;
mod reel;

use super::session::Session;
use super::simulation::Simulation;
use crate::formats::output;
use crate::paint::bitmap::Bitmap;
use crate::platform::program::tell;
use crate::values::input::TimedEvent;
use crate::values::limits::{FRAMES_PER_SECOND, GIF_BYTES, GIF_FRAMES, GIF_SIDE};
use anyhow::{Result, ensure};
use palette::Census;
use reel::Reel;
use std::path::Path;

/// Twenty pictures a second. A GIF counts time in hundredths, so this keeps the game's true speed.
const FRAMES_PER_PICTURE: u64 = 3;
const HUNDREDTHS_PER_PICTURE: u16 = 5;
/// The colours are chosen first, from one frame in so many.
const FRAMES_PER_SAMPLE: u64 = 4 * FRAMES_PER_PICTURE;

pub struct Film {
    start: Simulation,
    script: Vec<TimedEvent>,
    first: u64,
    last: u64,
    now: Simulation,
    /// The frame of the next picture.
    next: u64,
    picture: Bitmap,
    /// Each side is divided by this.
    shrink: usize,
    census: Census,
    /// `None` while the colours are being counted.
    reel: Option<Reel>,
}

impl Film {
    /// From frame `first` to the frame on show. The game may play on while it is made.
    pub fn new(session: &Session, first: u64) -> Film {
        let last = session.timeline.frame();
        // The last frame is always among the pictures.
        let first = last - last.saturating_sub(first) / FRAMES_PER_PICTURE * FRAMES_PER_PICTURE;
        let (start, script) = session.timeline.excerpt(first);
        let Bitmap { width, height, .. } = session.picture;
        Film {
            now: start.clone(),
            start,
            script,
            first,
            last,
            next: first,
            picture: Bitmap::new(width, height),
            shrink: width.max(height).div_ceil(GIF_SIDE),
            census: Census::new(),
            reel: None,
        }
    }

    /// Does one picture's work. After the last, it gives the file.
    pub fn work(&mut self, session: &mut Session) -> Result<Option<Vec<u8>>> {
        while self.now.frame() < self.next {
            let frame = self.now.frame() + 1;
            let earlier = self.script.partition_point(|timed| timed.frame < frame);
            let events = self.script[earlier..].iter();
            let events = events.take_while(|timed| timed.frame == frame);
            self.now.advance(&mut events.map(|timed| &timed.event))?;
        }
        self.now.draw(&mut session.screen);
        (session.painter).paint(&session.screen.drawing, &mut self.picture.sheet())?;
        let small = shrunk(&self.picture, self.shrink);
        let is_last = self.next == self.last;
        let Some(mut reel) = self.reel.take() else {
            self.census.count(&small.pixels);
            self.next = self.last.min(self.next + FRAMES_PER_SAMPLE);
            if is_last {
                self.reel = Some(Reel::new(small.width, small.height, self.census.palette())?);
                self.rewind();
            }
            return Ok(None);
        };
        reel.add(&small, HUNDREDTHS_PER_PICTURE)?;
        self.next += FRAMES_PER_PICTURE;
        if reel.size() > GIF_BYTES {
            // The bytes go with the area, so the share that is done tells which size will fit.
            let share = (self.next - self.first) as f64 / (self.last + 1 - self.first) as f64;
            let fitting = (self.shrink as f64 / share.sqrt()).ceil() as usize;
            (self.shrink, self.census) = (fitting.max(self.shrink + 1), Census::new());
            self.rewind();
        } else if is_last {
            return reel.finish().map(Some);
        } else {
            self.reel = Some(reel);
        }
        Ok(None)
    }

    fn rewind(&mut self) {
        (self.now, self.next) = (self.start.clone(), self.first);
    }

    pub fn finish(&mut self, session: &mut Session) -> Result<Vec<u8>> {
        loop {
            if let Some(file) = self.work(session)? {
                return Ok(file);
            }
        }
    }
}

/// Each square of pixels becomes their mean. It is several times quicker than a free `resize`.
fn shrunk(picture: &Bitmap, by: usize) -> Bitmap {
    let (across, down) = (by.min(picture.width), by.min(picture.height));
    let mut small = Bitmap::new(picture.width / across, picture.height / down);
    let share = (1_u64 << 32).div_ceil((across * down) as u64);
    let (pixels, mut index) = (&picture.pixels[..], 0);
    // Plain `while` loops, since this build leaves the cost of each iterator in.
    while index < small.pixels.len() {
        let mut row = index / small.width * down * picture.width + index % small.width * across;
        let (end, mut sums) = (row + down * picture.width, 0_u64);
        while row < end {
            let mut at = row;
            while at < row + across {
                let pixel = pixels[at] as u64;
                // Each colour's sum has 21 bits.
                sums += (pixel & 0xff_0000) << 26 | (pixel & 0xff00) << 13 | pixel & 0xff;
                at += 1;
            }
            row += picture.width;
        }
        let mean = |shift: u32| (((sums >> shift & 0x1f_ffff) * share) >> 32) as u32;
        small.pixels[index] = mean(42) << 16 | mean(21) << 8 | mean(0);
        index += 1;
    }
    small
}

/// For `--gif`, when the run's last frame is known before it starts.
pub fn check_length(session: &Session, last: u64) -> Result<()> {
    let first = session.arguments.gif_from.unwrap_or(1);
    ensure!(
        session.arguments.gif.is_none() || last < first + GIF_FRAMES,
        "a GIF holds {GIF_FRAMES} frames ({} seconds) at most, but this one would go from frame {first} to frame {last}. Add --frames {} for its start, or --gif-from {} for its end.",
        GIF_FRAMES / FRAMES_PER_SECOND,
        first + GIF_FRAMES - 1,
        last + 1 - GIF_FRAMES,
    );
    Ok(())
}

/// For `--gif`, when the run is over.
pub fn save(session: &mut Session, path: &Path) -> Result<()> {
    let (timeline, name) = (&session.timeline, path.display());
    let (wanted, last) = (session.arguments.gif_from, timeline.frame());
    ensure!(
        wanted.unwrap_or(0) <= last,
        "the game ended at frame {last}, so {name} was not made. Give --gif-from an earlier frame."
    );
    let earliest = timeline.oldest().max((last + 1).saturating_sub(GIF_FRAMES));
    let first = wanted.unwrap_or(1);
    if first < earliest {
        tell(&format!(
            "note: a GIF holds {} seconds at most, so {name} starts at frame {earliest}.",
            GIF_FRAMES / FRAMES_PER_SECOND
        ));
    }
    let file = Film::new(session, first.max(earliest)).finish(session)?;
    output::save(path, &file)
}

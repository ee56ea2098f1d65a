//! Watches a program that does not use the library, and so cannot be played in lockstep. SDL's
//! dummy video driver saves each frame that such a program presents.

use super::{Kind, Outcome, Verdict, mishap};
use crate::build::Program;
use crate::build::program::{ask_to_close, wait_or_kill};
use crate::files;
use arcade::Rect;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

/// An exercise's id, and the function that watches it.
pub type BareCheck = (&'static str, fn(&Program) -> Outcome);

const PATIENCE: Duration = Duration::from_secs(5);
/// A frame is 2 MB, and a loop that does not wait makes hundreds in a second.
const MOST_FRAMES_WAITING: usize = 300;

/// Ends the program when its input closes. SDL turns Ctrl-C into an event, so without this an
/// interrupted check would leave behind a program that fills the disk with frames.
const WATCHDOG: &str = "exec 3<&0; { read -r _ <&3; kill -s KILL $$; } >/dev/null 2>&1 & ";

pub struct Run {
    child: Child,
    folder: PathBuf,
    messages: Option<JoinHandle<String>>,
    /// How many frames have been taken.
    pub frame: usize,
}

/// One presented frame.
pub struct Snapshot {
    bitmap: Vec<u8>,
    pub time: SystemTime,
}

impl Run {
    pub fn start(program: &Program) -> Outcome<Run> {
        let folder = program.scratch().join(files::unique_name());
        let mut command = program.confined_after(WATCHDOG);
        command
            .current_dir(&folder)
            .env("SDL_RENDER_DRIVER", "software");
        command.env("SDL_VIDEO_DUMMY_SAVE_FRAMES", "1");
        command.env("SDL_RENDER_VSYNC", "0");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let child = fs::create_dir_all(&folder).and_then(|()| command.spawn());
        let mut child = child.map_err(|error| {
            Verdict::new(
                Kind::Crashed,
                format!("Your program could not be started: {error}"),
            )
        })?;
        let messages = child.stderr.take().map(|mut errors| {
            thread::spawn(move || {
                let mut bytes = Vec::new();
                let _ = errors.by_ref().take(1 << 20).read_to_end(&mut bytes);
                let _ = io::copy(&mut errors, &mut io::sink());
                String::from_utf8_lossy(&bytes).into_owned()
            })
        });
        Ok(Run {
            child,
            folder,
            messages,
            frame: 0,
        })
    }

    /// Waits for the next frame. A frame's file is whole once the one after it has been begun.
    pub fn next_frame(&mut self) -> Outcome<Snapshot> {
        let start = Instant::now();
        loop {
            let has_ended = self.has_ended();
            let waiting = files::entries(&self.folder);
            if waiting.len() > MOST_FRAMES_WAITING {
                // Those that are saved are enough to judge it by.
                let _ = self.child.kill();
            }
            if let [oldest, _, ..] = &waiting[..] {
                self.frame += 1;
                return Ok(Snapshot::take(oldest));
            }
            let shown = self.frame + waiting.len();
            if has_ended {
                return Err(self.explain_end(shown));
            }
            if start.elapsed() > PATIENCE {
                let happened = format!(
                    "it showed {shown}, and then no more for {} seconds",
                    PATIENCE.as_secs()
                );
                return Err(failure(
                    "a new frame in every turn of the loop, from `canvas.present()`",
                    &happened,
                ));
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Sends what the window's close button sends. True if the program then ends without a fault.
    pub fn closes_when_asked(&mut self) -> bool {
        ask_to_close(&mut self.child);
        let start = Instant::now();
        while !self.has_ended() && start.elapsed() < PATIENCE / 2 {
            files::entries(&self.folder)
                .iter()
                .for_each(|frame| drop(fs::remove_file(frame)));
            thread::sleep(Duration::from_millis(5));
        }
        matches!(self.child.try_wait(), Ok(Some(status)) if status.success())
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    fn explain_end(&mut self, shown: usize) -> Verdict {
        let errors = self
            .messages
            .take()
            .and_then(|reader| reader.join().ok())
            .unwrap_or_default();
        mishap::explain(&errors, &format!("in frame {}", shown + 1)).unwrap_or_else(|| {
            let happened = match shown {
                0 => "it ended without showing a frame".to_owned(),
                _ => format!("it ended after frame {shown}"),
            };
            failure(
                "the program shows frame after frame, until its window is closed",
                &happened,
            )
        })
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        wait_or_kill(&mut self.child, Duration::ZERO);
        let _ = fs::remove_dir_all(&self.folder);
    }
}

impl Snapshot {
    fn take(file: &Path) -> Snapshot {
        let time = fs::metadata(file)
            .and_then(|file| file.modified())
            .unwrap_or(SystemTime::now());
        let bitmap = fs::read(file).unwrap_or_default();
        let _ = fs::remove_file(file);
        Snapshot { bitmap, time }
    }

    /// The box around all that differs from the background, which is the top-right pixel's colour.
    pub fn drawn_box(&self) -> Option<Rect> {
        let field = |at: usize| {
            Some(u32::from_le_bytes(self.bitmap.get(at..at + 4)?.try_into().ok()?) as usize)
        };
        let (start, width, depth) = (field(10)?, field(18)?, (field(28)? & 0xffff) / 8);
        let length =
            Some(width.checked_mul(depth)?).filter(|length| (1..1 << 20).contains(length))?;
        // A BMP's rows go from the bottom up, and are padded to four bytes.
        let rows = self
            .bitmap
            .get(start..)?
            .chunks_exact(length.next_multiple_of(4))
            .rev();
        let background = &rows.clone().next()?[length - depth..length];
        let empty_row = background.repeat(width);
        let (mut left, mut right, mut top, mut bottom) = (width, 0, None, 0);
        for (y, row) in rows
            .map(|row| &row[..length])
            .enumerate()
            .filter(|(_, row)| *row != empty_row)
        {
            let is_drawn = |pixel: &[u8]| pixel != background;
            left = left.min(row.chunks_exact(depth).position(is_drawn)?);
            right = right.max(row.chunks_exact(depth).rposition(is_drawn)? + 1);
            (top, bottom) = (top.or(Some(y)), y + 1);
        }
        Some(Rect::new(left, top?, right - left, bottom - top?))
    }
}

pub fn failure(expected: &str, happened: &str) -> Verdict {
    Verdict::wrong("While it ran:", expected, happened)
}

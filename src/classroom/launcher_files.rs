//! The two files through which the program that started a game, such as `course watch`, talks to
//! its window: `ARCADE_NOTICE` and `ARCADE_WINDOW`.

use super::notice::{self, Notice};
use crate::platform::window::Place;
use crate::platform::{clock, files, program};
use crate::values::language::Language;
use crate::values::limits::TEXT_BYTES;
use crate::values::text;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// More than a banner has room for.
const MOST_LETTERS: usize = 2000;

pub struct LauncherFiles {
    notice_file: Option<PathBuf>,
    place_file: Option<PathBuf>,
    notice: String,
    /// What the file says.
    pub place: Option<Place>,
    next_look: Duration,
}

impl LauncherFiles {
    pub fn new() -> LauncherFiles {
        let place_file = program::variable("ARCADE_WINDOW").map(PathBuf::from);
        LauncherFiles {
            notice_file: program::variable("ARCADE_NOTICE").map(PathBuf::from),
            place: parse_place(&read(place_file.as_deref())),
            place_file,
            notice: String::new(),
            next_look: Duration::ZERO,
        }
    }

    /// True a few times a second.
    pub fn is_due(&mut self) -> bool {
        let is_due = clock::now() >= self.next_look;
        if is_due {
            self.next_look = clock::now() + TIME_BETWEEN_LOOKS;
        }
        is_due
    }

    /// True if the notice has changed.
    pub fn read_notice(&mut self, window: &Language) -> bool {
        let text = read(self.notice_file.as_deref());
        let text = notice::part_for(&text, window);
        let notice: String = text.chars().take(MOST_LETTERS).collect();
        let has_changed = notice != self.notice;
        self.notice = notice;
        has_changed
    }

    pub fn notice_at(&self, frame: u64) -> Notice<'_> {
        Notice::at_frame(&self.notice, frame)
    }

    pub fn keeps_place(&self) -> bool {
        self.place_file.is_some()
    }

    /// It is kept as soon as it changes, since a game that is being watched may be killed.
    pub fn keep_place(&mut self, place: Place) {
        if let Some(file) = &self.place_file
            && self.place != Some(place)
        {
            self.place = Some(place);
            let (x, y) = place.corner;
            let (width, height) = place.size;
            // If this fails, the next window opens in the middle of the screen.
            let _ = files::write_whole(file, format!("{x} {y} {width} {height}\n").as_bytes());
        }
    }
}

/// Empty unless there is such a file, and it can be read.
fn read(path: Option<&Path>) -> String {
    if let Some(path) = path
        && files::is_file(path)
        && let Ok(bytes) = files::read(path, TEXT_BYTES)
    {
        return text::decode(&bytes);
    }
    String::new()
}

/// Reads `X Y WIDTH HEIGHT`.
fn parse_place(text: &str) -> Option<Place> {
    const SIDES: RangeInclusive<i16> = 16..=8192;
    let mut numbers: Vec<i16> = Vec::new();
    for word in text.split_whitespace().take(4) {
        numbers.push(word.parse().ok()?);
    }
    match numbers[..] {
        [x, y, width, height] if SIDES.contains(&width) && SIDES.contains(&height) => Some(Place {
            corner: (x.into(), y.into()),
            size: (width as u32, height as u32),
        }),
        _ => None,
    }
}

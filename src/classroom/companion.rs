//! The two files through which the program that started a game, such as `course watch`, talks to
//! its window: `ARCADE_NOTICE` and `ARCADE_WINDOW`.

use crate::platform::window::Place;
use crate::platform::{clock, files, program};
use crate::values::limits::TEXT_BYTES;
use crate::values::text;
use std::path::{Path, PathBuf};
use std::time::Duration;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// More than a banner has room for.
const MOST_LETTERS: usize = 2000;

pub struct Companion {
    notice_file: Option<PathBuf>,
    place_file: Option<PathBuf>,
    notice: String,
    /// What the file says.
    pub place: Option<Place>,
    next_look: Duration,
}

impl Companion {
    pub fn new() -> Companion {
        let place_file = program::variable("ARCADE_WINDOW").map(PathBuf::from);
        Companion {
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
    pub fn read_notice(&mut self) -> bool {
        let text = read(self.notice_file.as_deref());
        let old = std::mem::replace(&mut self.notice, text.chars().take(MOST_LETTERS).collect());
        old != self.notice
    }

    /// What to show with this frame. Often nothing.
    pub fn notice_at(&self, frame: u64) -> &str {
        let (first, rest) = self.notice.split_once('\n').unwrap_or((&self.notice, ""));
        let only_at = first
            .strip_prefix("frame ")
            .map(|number| number.trim().parse::<u64>());
        match only_at {
            Some(Ok(only)) if only == frame => rest.trim(),
            Some(Ok(_)) => "",
            _ => self.notice.trim(),
        }
    }

    pub fn keeps_place(&self) -> bool {
        self.place_file.is_some()
    }

    /// It is kept as soon as it changes, since a game that is being watched may be killed.
    pub fn keep_place(&mut self, place: Place) {
        if let Some(file) = &self.place_file
            && self.place.replace(place) != Some(place)
        {
            let ((x, y), (width, height)) = (place.corner, place.size);
            // If this fails, the next window opens in the middle of the screen.
            let _ = files::write_whole(file, format!("{x} {y} {width} {height}\n").as_bytes());
        }
    }
}

fn read(path: Option<&Path>) -> String {
    let path = path.filter(|path| files::is_file(path));
    let bytes = path.and_then(|path| files::read(path, TEXT_BYTES).ok());
    text::decode(&bytes.unwrap_or_default())
}

fn parse_place(text: &str) -> Option<Place> {
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i16>().ok());
    let mut next = || numbers.next().flatten().map(i32::from);
    let (corner, size) = ((next()?, next()?), (next()?, next()?));
    let is_fit = |side| (16..=8192).contains(&side);
    (is_fit(size.0) && is_fit(size.1)).then_some(Place {
        corner,
        size: (size.0 as u32, size.1 as u32),
    })
}

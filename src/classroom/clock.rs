//! Sixty updates a second, whatever the display does.

use crate::platform::clock;
use crate::values::limits::FRAMES_PER_SECOND;
use std::time::Duration;

const FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND);
/// After a stall, such as a drag of the window, the game catches up by 0.25 s at most.
const MOST_UPDATES_AT_ONCE: u32 = 15;

pub struct Clock {
    /// `None` until the first update, so that opening the window is no stall.
    next_update: Option<Duration>,
    uncapped: bool,
}

impl Clock {
    pub fn new(uncapped: bool) -> Clock {
        Clock {
            next_update: None,
            uncapped,
        }
    }

    pub fn updates_due(&mut self) -> u32 {
        if self.uncapped {
            1
        } else {
            self.updates_due_at(clock::now())
        }
    }

    fn updates_due_at(&mut self, now: Duration) -> u32 {
        let next = self.next_update.get_or_insert(now);
        let mut due = 0;
        while *next <= now {
            due += 1;
            if due == MOST_UPDATES_AT_ONCE {
                *next = now;
            }
            *next += FRAME_TIME;
        }
        due
    }

    pub fn next_update(&self) -> Duration {
        self.next_update.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_updates_at_any_refresh_rate() {
        for hertz in [24, 30, 60, 75, 144, 240] {
            let mut clock = Clock::new(false);
            let start = Duration::ZERO;
            clock.updates_due_at(start);
            let turns =
                (1..=10 * hertz).map(|turn| start + Duration::from_secs(turn) / hertz as u32);
            assert_eq!(
                turns.map(|now| clock.updates_due_at(now)).sum::<u32>(),
                600,
                "at {hertz} Hz"
            );
        }
    }

    #[test]
    fn a_stall_advances_a_quarter_of_a_second_at_most() {
        let mut clock = Clock::new(false);
        let start = Duration::ZERO;
        clock.updates_due_at(start);
        let later = start + Duration::from_secs(5);
        assert_eq!(clock.updates_due_at(later), 15);
        assert_eq!(clock.updates_due_at(later + FRAME_TIME), 1);
    }
}

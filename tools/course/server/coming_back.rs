//! "Let everyone back in": for a short time, a name alone opens its seat, once. A restart ends it.

use crate::base::locking::locked;
use crate::class::roll::Roll;
use serde::Serialize;
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

const TIME_TO_COME_BACK: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub struct ComingBack {
    seats: Mutex<OpenSeats>,
}

#[derive(Default)]
struct OpenSeats {
    /// By the wall clock, which goes on while a laptop sleeps.
    opened_at: Option<SystemTime>,
    waiting: Vec<String>,
    claimed: Vec<String>,
}

/// What the board shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    seconds_left: u64,
    /// The IDs of the seats that are still open.
    waiting: Vec<String>,
    /// The IDs of those that a name alone has opened.
    claimed: Vec<String>,
}

impl ComingBack {
    pub fn start(&self, roll: &Roll) {
        let mut seats = locked(&self.seats);
        seats.opened_at = Some(SystemTime::now());
        seats.waiting = roll.seats.iter().map(|seat| seat.id.clone()).collect();
    }

    /// Who came in stays on the board.
    pub fn stop(&self) {
        locked(&self.seats).waiting.clear();
    }

    pub fn forget_claims(&self) {
        locked(&self.seats).claimed.clear();
    }

    pub fn is_going_on(&self) -> bool {
        locked(&self.seats).seconds_left() > 0
    }

    pub fn is_open(&self, id: &str) -> bool {
        let seats = locked(&self.seats);
        seats.seconds_left() > 0 && seats.waiting.iter().any(|waiting| waiting == id)
    }

    pub fn was_claimed(&self, id: &str) -> bool {
        locked(&self.seats)
            .claimed
            .iter()
            .any(|claimed| claimed == id)
    }

    pub fn claim(&self, id: &str) {
        self.close(id);
        let mut seats = locked(&self.seats);
        seats.claimed.retain(|claimed| claimed != id);
        seats.claimed.push(id.to_owned());
    }

    /// For a pupil who has another way in.
    pub fn close(&self, id: &str) {
        locked(&self.seats).waiting.retain(|waiting| waiting != id);
    }

    pub fn overview(&self) -> Overview {
        let seats = locked(&self.seats);
        let seconds_left = seats.seconds_left();
        Overview {
            seconds_left,
            waiting: if seconds_left > 0 {
                seats.waiting.clone()
            } else {
                Vec::new()
            },
            claimed: seats.claimed.clone(),
        }
    }
}

impl OpenSeats {
    /// None are left once everyone is in.
    fn seconds_left(&self) -> u64 {
        match self.opened_at.map(|time| time.elapsed()) {
            Some(Ok(gone)) if !self.waiting.is_empty() => {
                TIME_TO_COME_BACK.saturating_sub(gone).as_secs()
            }
            _ => 0,
        }
    }
}

//! The time, and the loop. The page asks for a turn each time that the display is refreshed.

use super::{calls, printing};
use std::cell::Cell;
use std::time::Duration;

type Turn = Box<dyn FnMut() -> Option<Duration>>;

/// A turn that comes no more than this too soon counts as on time. Without that, a display of 60 Hz
/// would often get no update in one turn, and two in the next.
const GRACE: Duration = Duration::from_millis(4);

thread_local! {
    /// With the time at which it wants to be called.
    static NEXT: Cell<Option<(Turn, Duration)>> = const { Cell::new(None) };
    static LEAD: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// The time since some moment that is fixed for this run.
pub fn now() -> Duration {
    Duration::from_micros((calls::milliseconds() * 1000.0) as u64) + LEAD.get()
}

/// Returns at once. The page calls `turn` until it gives no time.
pub fn drive(turn: Turn) {
    NEXT.set(Some((turn, Duration::ZERO)));
}

/// False once the game is over, or if it never had a window.
#[unsafe(no_mangle)]
extern "C" fn arcade_turn() -> bool {
    let Some((mut turn, due)) = NEXT.take() else {
        return false;
    };
    LEAD.set(Duration::ZERO);
    let early = due.saturating_sub(now());
    if early <= GRACE {
        LEAD.set(early);
    }
    let next = turn();
    printing::pass_on();
    NEXT.set(next.map(|due| (turn, due)));
    next.is_some()
}

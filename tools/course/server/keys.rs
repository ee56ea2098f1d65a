//! Whose key a request has.

use super::join;
use super::reply::refused;
use crate::class::roll::{Roll, Seat};
use crate::class::secrets;
use anyhow::{Result, bail};
use arcade::internal::message;
use std::net::{IpAddr, Ipv4Addr};

pub fn ensure_teacher(roll: &Roll, key: &str, from: IpAddr) -> Result<()> {
    // Before the key is looked at, so that the reply tells a guesser nothing.
    if from != Ipv4Addr::LOCALHOST && roll.has_weak_teacher_key() {
        let words = message!(
            "This board opens only on the computer that serves the class. Open the link that \
             `course serve` printed there."
        );
        bail!(refused(401, words));
    }
    // The board sends its key as it stands in the link, where some signs are written with `%`.
    let decoded = form_urlencoded::parse(key.as_bytes())
        .next()
        .unwrap_or_default()
        .0;
    if !secrets::matches(&roll.teacher_key, key) && !secrets::matches(&roll.teacher_key, &decoded) {
        let words = message!("Open the teacher's link, which `course serve` printed.");
        bail!(refused(401, words));
    }
    Ok(())
}

pub fn seat_of(roll: &Roll, key: &str) -> Result<Seat> {
    let has_key = |seat: &Seat| secrets::is_exactly(&seat.key, key);
    if let Some(seat) = roll.seats.iter().find(|seat| has_key(seat)) {
        return Ok(seat.clone());
    }
    if roll.removed.iter().any(|removed| has_key(&removed.seat)) {
        bail!(join::removed_pupil(401));
    }
    let words = message!(
        "This device is signed out. Join the class again. If your own code does not work, \
         tell your teacher."
    );
    bail!(refused(401, words))
}

//! What every call of the board has at hand.

use crate::class::roll::{Roll, Seat};
use crate::server::call::Call;
use crate::server::class_state::ClassState;
use crate::server::network::Network;
use crate::server::reply::refused;
use crate::server::site::Site;
use anyhow::{Context, Result};
use arcade::internal::message;

/// The teacher who is calling.
pub struct Teacher<'a> {
    pub state: &'a ClassState<'a>,
    pub call: &'a Call<'a>,
    pub network: &'a Network,
    pub site: &'a Site<'a>,
}

impl Teacher<'_> {
    pub fn seat(&self, id: &str) -> Result<Seat> {
        let roll = self.state.class.roll();
        Ok(roll.seats[seat_index(&roll, id)?].clone())
    }
}

pub fn seat_index(roll: &Roll, id: &str) -> Result<usize> {
    let index = roll.seats.iter().position(|seat| seat.id == id);
    index.context(refused(404, message!("That pupil is not in the class.")))
}

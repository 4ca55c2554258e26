//! What a table server knows, and who may see and do what.

use serde::{Deserialize, Serialize};

use crate::engine::{Bluffing, SeatSet, ValidationError};
use crate::play::{Lobby, TableGame};
use crate::save::online::Who;
use crate::save::{GameSave, Match, Stored, encode};

/// All of a table server's lasting state, secrets included. Another device can start a server from it.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct ServerState<G: TableGame> {
    /// The series or campaign, with its current match. `None` if storage has none that can be read.
    pub save: Option<G::Save>,
    /// Who is at an online table. `None` if everyone is at this device.
    pub lobby: Option<Lobby>,
}

impl<G: TableGame> ServerState<G> {
    pub fn current(&self) -> Option<&Match<G>> {
        self.save.as_ref()?.current_match()
    }

    /// Whether there is a match that is not over.
    pub fn is_in_play(&self) -> bool {
        self.current().is_some_and(|current| !current.is_over())
    }

    /// The clients that get the table's messages: this device's own, and each guest who has been let in.
    pub fn clients(&self) -> impl Iterator<Item = Who> {
        let guests = self.lobby.iter().flat_map(|lobby| lobby.presence.connected());
        [Who::Host].into_iter().chain(guests.map(Who::Guest))
    }

    /// The seats that a client sees and plays. At a local table, the one client has every person's.
    pub fn seats_of(&self, client: Who) -> SeatSet {
        let people = self.current().map_or(SeatSet::EMPTY, |current| current.lineup.people());
        let seat = self.lobby.as_ref().map(|lobby| lobby.room.seat_of(client));
        seat.map_or(people, |seat| people.and(SeatSet::from_iter(seat)))
    }

    /// Whether no bot may give a hint or stand in.
    pub fn is_unaided(&self) -> bool {
        self.current().is_some_and(|current| current.origin.is_unaided())
    }

    /// Whether one person plays a bluffing game against bots, on a device that is not online.
    pub fn is_bluffing_alone(&self) -> bool {
        let is_alone =
            |current: &Match<G>| current.lineup.is_solo() && current.stand_ins.is_empty();
        G::Bluffing::HAS_CLAIMS && self.lobby.is_none() && self.current().is_some_and(is_alone)
    }

    pub fn allows_hints(&self) -> bool {
        self.lobby.as_ref().map_or(!self.is_unaided(), |lobby| lobby.room.allows_hints)
    }

    /// Gives the guests the save without its cards, which one of them would need in order to take over.
    pub(super) fn update_handover(&mut self) {
        if let (Some(lobby), Some(save)) = (&mut self.lobby, &self.save) {
            lobby.set_handover(encode(&save.for_handover()));
        }
    }
}

impl<G: TableGame> Stored for ServerState<G> {
    fn validate(&self) -> Result<(), ValidationError> {
        self.save.iter().try_for_each(Stored::validate)?;
        self.lobby.iter().try_for_each(|lobby| lobby.room.validate())
    }
}

//! The last online table that this device has stopped hosting, so that the same friends can meet again.

use serde::{Deserialize, Serialize};

use super::{Outbox, Room, Who};
use crate::engine::ValidationError;
use crate::save::{Saves, Stored};

/// A table that can be opened again under its old link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastTable {
    pub room: Room,
    /// The stored text of the table's series, with its wins and without any cards.
    pub series: Option<String>,
}

impl PastTable {
    pub const KEY: &str = "online:past-table";

    /// Stores this in place of any earlier one, unless no friend ever came.
    pub fn store(&self, saves: &mut dyn Saves) {
        if self.room.guests().next().is_some() {
            saves.remove(Self::KEY);
            let _ = saves.save(Self::KEY, self);
        }
    }

    /// Makes this the table that the device hosts. The friends get their seats as they come back.
    pub fn reopen(self, saves: &mut dyn Saves) {
        let Self { mut room, series } = self;
        room.members.retain(|member| !matches!(member.who, Who::Guest(_)));
        room.onlookers.retain(|member| member.who == Who::Host);
        room.leave_game();
        room.is_reopened = true;
        for key in [Self::KEY, Room::KEY, Room::SERIES] {
            saves.remove(key);
        }
        if let Some(series) = series {
            let _ = saves.commit(Room::SERIES, series);
        }
        let _ = saves.save(Room::KEY, &room);
        // If no relay has been told yet that the table is closed, none must be told now.
        if let Some(Outbox(mut packets)) = saves.load(Outbox::KEY) {
            packets.retain(|packet| !packet.is_from_host);
            let _ = saves.save(Outbox::KEY, &Outbox(packets));
        }
    }
}

impl Stored for PastTable {
    fn validate(&self) -> Result<(), ValidationError> {
        self.room.validate()
    }
}

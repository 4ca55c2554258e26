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

    /// Deletes the `room` as [`Room::delete`] does. It becomes the past table, unless no friend was there.
    pub fn put_away(room: &Room, save_without_match: &str, saves: &mut dyn Saves) {
        if room.guests().next().is_some() {
            let has_series = room.entry == Room::SERIES && !save_without_match.is_empty();
            let series = has_series.then(|| save_without_match.to_owned());
            saves.remove(Self::KEY);
            let _ = saves.save(Self::KEY, &Self { room: room.clone(), series });
        }
        room.delete(save_without_match, saves);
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

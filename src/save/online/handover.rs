//! All that a guest needs to carry a table on without its host. It holds no hidden card.

use serde::{Deserialize, Serialize};

use super::{ChatMessage, Room, RoomInfo, Secret};
use crate::engine::ValidationError;
use crate::save::import::{adopt, catch_up};
use crate::save::{Disk, GameList, SaveEntry, Saves, Store, Stored};

/// A device keeps that of the last table that it was at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandoverState {
    pub secret: Secret,
    pub charter: RoomInfo,
    /// The entry of the series or the campaign, without its deal. It is checked when it is used.
    pub entry: String,
    pub chat: Vec<ChatMessage>,
}

impl HandoverState {
    pub const KEY: &str = "online:legacy";

    pub fn item<L: GameList>(&self) -> Option<SaveEntry> {
        SaveEntry::decode::<L>(&format!("{}:1", self.charter.game), &self.entry).ok()
    }

    /// If this device has the table's campaign too, gives that what has been played at the table.
    pub fn update_own_campaign<L: GameList>(&self, store: &mut Store<impl Disk, L>) {
        if let Some(campaign) = self.item::<L>().filter(SaveEntry::is_campaign) {
            catch_up(store, campaign);
        }
    }

    /// Stores the series or the campaign as this device's own, and gives its key.
    pub fn adopt<L: GameList>(&self, store: &mut Store<impl Disk, L>) -> Option<String> {
        let item = self.item::<L>()?;
        if item.is_campaign() {
            return adopt(store, item);
        }
        store.remove(Room::SERIES);
        store.put(Room::SERIES, item.text);
        Some(Room::SERIES.to_owned())
    }
}

impl Stored for HandoverState {
    fn check(&self) -> Result<(), ValidationError> {
        ChatMessage::check_all(&self.chat)
    }
}

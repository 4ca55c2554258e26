//! What a guest needs in order to take over an online table whose host has gone.

use serde::{Deserialize, Serialize};

use super::{ChatMessage, Room, RoomInfo, Secret};
use crate::engine::ValidationError;
use crate::save::import::{adopt, catch_up};
use crate::save::{Disk, GameList, SaveEntry, Saves, Store, Stored};

/// An online table's state without its hidden cards. The host sends it to guests, and a device
/// stores the one for the last table that it joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandoverState {
    pub secret: Secret,
    /// The table's members and settings.
    #[serde(rename = "charter")]
    pub room_info: RoomInfo,
    /// The stored text of the series or the campaign, without its current match. Reading it takes
    /// the code of every game, so it stays text until [`Self::validated_entry`] validates it.
    pub entry: String,
    pub chat: Vec<ChatMessage>,
}

impl HandoverState {
    pub const KEY: &str = "online:legacy";

    /// The series or the campaign. `None` if the host has sent one that is not valid.
    pub fn validated_entry<L: GameList>(&self) -> Option<SaveEntry> {
        SaveEntry::decode::<L>(&format!("{}:1", self.room_info.game), &self.entry).ok()
    }

    /// If this device has its own copy of the table's campaign, updates that with what has been
    /// played at the table.
    pub fn update_own_campaign<L: GameList>(&self, store: &mut Store<impl Disk, L>) {
        if let Some(campaign) = self.validated_entry::<L>().filter(SaveEntry::is_campaign) {
            catch_up(store, campaign);
        }
    }

    /// Stores the series or the campaign as this device's own, and returns its key.
    pub fn adopt<L: GameList>(&self, store: &mut Store<impl Disk, L>) -> Option<String> {
        let item = self.validated_entry::<L>()?;
        if item.is_campaign() {
            return adopt(store, item);
        }
        store.remove(Room::SERIES);
        store.put(Room::SERIES, item.text);
        Some(Room::SERIES.to_owned())
    }
}

impl Stored for HandoverState {
    fn validate(&self) -> Result<(), ValidationError> {
        ChatMessage::validate_all(&self.chat)
    }
}

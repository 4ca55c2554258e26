//! What a guest needs in order to take over an online table whose host has gone.
//!
//! The *host* is the device that runs the table, and a *guest* is any other device at it. The
//! table's save is a *series* (a run of matches) or a *campaign* (a team's progress through Take
//! Time).

use serde::{Deserialize, Serialize};

use super::{ChatMessage, Key, PastTable, Room, RoomInfo, Secret};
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

/// Why this device cannot become the host of a table at which it is a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeOverError {
    /// The host is still there and has not asked this device to take over, or this guest is only
    /// watching.
    NotNow,
    /// This device already hosts a table.
    HostsAnother,
    /// The table's series or campaign cannot be read.
    Unreadable,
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
        let entry = self.validated_entry::<L>()?;
        if entry.is_campaign() {
            return adopt(store, entry);
        }
        store.remove(Room::SERIES);
        store.put(Room::SERIES, entry.text);
        Some(Room::SERIES.to_owned())
    }

    /// Writes this to storage, unless the same is there already.
    pub fn store(&self, saves: &mut dyn Saves) {
        if saves.load(Self::KEY).as_ref() != Some(self) {
            // If the disk refuses a write, the store holds it in memory and warns the player.
            let _ = saves.save(Self::KEY, self);
        }
    }

    /// Whether this device is free to host: it has no table of its own, or only one that is idle.
    pub fn is_free_to_host(date: u64, saves: &mut dyn Saves) -> bool {
        saves.load::<Room>(Room::KEY).is_none_or(|own| own.is_idle(date, saves))
    }

    /// Stores the table as the [`Room`] that this device hosts, under this pair of keys. It raises
    /// the room's `term`, so that the old host gives way.
    pub fn take_over(
        self,
        (private_key, public_key): (Key, Key),
        election: u32,
        date: u64,
        store: &mut Store<impl Disk, impl GameList>,
    ) -> Result<(), TakeOverError> {
        let next_term = self.room_info.term.saturating_add(1);
        let info = self.room_info.with_host(public_key, election, next_term);
        let info = info.ok_or(TakeOverError::NotNow)?;
        if !Self::is_free_to_host(date, store) {
            return Err(TakeOverError::HostsAnother);
        }
        if let Some(own) = store.load::<Room>(Room::KEY) {
            let series = store.raw(Room::SERIES).filter(|_| own.entry == Room::SERIES);
            PastTable::put_away(&own, &series.unwrap_or_default(), store);
        }
        let entry = self.adopt(store).ok_or(TakeOverError::Unreadable)?;
        let room = Room::from_info(info, &entry, private_key, self.secret);
        let _ = store.save(Room::KEY, &Room { chat: self.chat, ..room });
        Ok(())
    }
}

impl Stored for HandoverState {
    fn validate(&self) -> Result<(), ValidationError> {
        ChatMessage::validate_all(&self.chat)
    }
}

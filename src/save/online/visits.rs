//! The online tables that this device has joined as a guest. The *host* is the device that runs a
//! table.

use serde::{Deserialize, Serialize};

use super::{ChatMessage, DealRecord, HandoverState, Key, is_default};
use crate::engine::{ValidationError, require};
use crate::save::{Saves, Stored};

/// What a guest stores in order to return to one online table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// The end of the invitation link: the relay server, a slash and the table's code.
    pub address: String,
    /// The guest's private key, which is used for this table only.
    pub key: Key,
    /// The host's name.
    pub host: String,
    /// When the guest joined, in milliseconds since 1970. It is 0 once the guest has been turned away,
    /// or the table has been closed.
    pub joined_at: u64,
    /// The guest's chat messages that the host has not confirmed yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unsent: Vec<ChatMessage>,
    /// The name that the guest has at this table, which gets them a seat again without being asked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// The names of the other people who were there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub friends: Vec<String>,
}

impl Visit {
    /// A visit with this guest key, to a table that has not been reached yet.
    pub fn new(key: Key) -> Self {
        let (address, host, unsent, name, friends) = Default::default();
        Self { address, key, host, joined_at: 0, unsent, name, friends }
    }

    /// Stores this as the latest visit.
    pub fn store(&self, saves: &mut dyn Saves) {
        saves.update(Visits::KEY, |visits: &mut Visits| visits.record(self.clone()));
    }

    /// Deletes this guest's key and its copy of the table. Whoever comes back is then a newcomer.
    pub fn delete(&self, saves: &mut dyn Saves) {
        saves.update(Visits::KEY, |visits: &mut Visits| visits.forget(self.key));
        saves.remove(HandoverState::KEY);
        saves.remove(DealRecord::GUEST_KEY);
    }
}

/// The tables that this device has recently joined, and its preferences as a guest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visits {
    /// The name that was last used online.
    pub name: String,
    /// The latest first.
    pub tables: Vec<Visit>,
    /// Whether a page in the background notifies its player of their turn. This depends on a
    /// permission of this browser, so it is not among the settings, which backups carry elsewhere.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notifies: bool,
}

impl Visits {
    pub const KEY: &str = "online:visits";
    const MAX_TABLES: usize = 8;

    /// Removes the visit with this guest key. The address would not do, since it changes when
    /// another device becomes the host.
    pub fn forget(&mut self, key: Key) {
        self.tables.retain(|visit| visit.key != key);
    }

    /// Adds or updates a visit, as the latest.
    pub fn record(&mut self, visit: Visit) {
        self.forget(visit.key);
        self.tables.insert(0, visit);
        self.tables.truncate(Self::MAX_TABLES);
    }
}

impl Stored for Visits {
    fn validate(&self) -> Result<(), ValidationError> {
        require(self.tables.len() <= Self::MAX_TABLES, "tables")?;
        self.tables.iter().try_for_each(|visit| ChatMessage::validate_all(&visit.unsent))
    }
}

//! The tables at which this device is a guest.

use serde::{Deserialize, Serialize};

use super::{ChatMessage, Key, is_default};
use crate::engine::{ValidationError, require};
use crate::save::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// The end of its link: the relay, a slash and the code.
    pub address: String,
    /// The guest's private key, which is for this table alone.
    pub key: Key,
    pub host: String,
    /// Milliseconds since 1970. It is 0 for a table that is not to be offered again.
    pub joined_at: u64,
    /// The lines of chat that the host has yet to file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unsent: Vec<ChatMessage>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visits {
    /// The name that was last used online.
    pub name: String,
    /// Latest first.
    pub tables: Vec<Visit>,
    /// A hidden page tells its player of their turn. A browser allows that, so it is no setting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notifies: bool,
}

impl Visits {
    pub const KEY: &str = "online:visits";
    const MAX_TABLES: usize = 8;

    /// A visit is known by its key, since its address changes with the host.
    pub fn forget(&mut self, key: Key) {
        self.tables.retain(|visit| visit.key != key);
    }

    pub fn note(&mut self, visit: Visit) {
        self.forget(visit.key);
        self.tables.insert(0, visit);
        self.tables.truncate(Self::MAX_TABLES);
    }
}

impl Stored for Visits {
    fn check(&self) -> Result<(), ValidationError> {
        require(self.tables.len() <= Self::MAX_TABLES, "tables")?;
        self.tables.iter().try_for_each(|visit| ChatMessage::check_all(&visit.unsent))
    }
}

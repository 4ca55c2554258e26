//! Packets that say that this device has left or closed an online table. They are stored until a
//! relay server has accepted them, so that they are sent even if the device was offline.

use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};
use crate::save::Stored;

/// An encrypted packet that is waiting to be sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutboxPacket {
    /// The relay's MQTT topic to publish it on.
    pub topic: String,
    pub packet: Vec<u8>,
    /// When the packet was made, in milliseconds since 1970.
    pub written_at: u64,
    /// Whether it closes a table, and is not a guest's farewell.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub is_from_host: bool,
}

/// The packets that are waiting to be sent, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Outbox(pub Vec<OutboxPacket>);

impl Outbox {
    pub const KEY: &str = "online:letters";
    const MAX_PACKETS: usize = 8;

    pub fn add(&mut self, packet: OutboxPacket) {
        self.0.insert(0, packet);
        self.0.truncate(Self::MAX_PACKETS);
    }
}

impl Stored for Outbox {
    fn validate(&self) -> Result<(), ValidationError> {
        require(self.0.len() <= Self::MAX_PACKETS, "letters")
    }
}

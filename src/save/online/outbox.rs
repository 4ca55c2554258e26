//! Last words to a table that this device has left or closed, until a relay has taken them.

use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};
use crate::save::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutboxPacket {
    pub topic: String,
    pub packet: Vec<u8>,
    /// Milliseconds since 1970.
    pub written_at: u64,
}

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
    fn check(&self) -> Result<(), ValidationError> {
        require(self.0.len() <= Self::MAX_PACKETS, "letters")
    }
}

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
    const KEPT: usize = 8;

    pub fn add(&mut self, letter: OutboxPacket) {
        self.0.insert(0, letter);
        self.0.truncate(Self::KEPT);
    }
}

impl Stored for Outbox {
    fn check(&self) -> Result<(), ValidationError> {
        require(self.0.len() <= Self::KEPT, "letters")
    }
}

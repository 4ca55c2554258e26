//! Last words to a table that this device has left or closed, until a relay has taken them.

use serde::{Deserialize, Serialize};

use crate::engine::{Damage, require};
use crate::save::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub topic: String,
    pub packet: Vec<u8>,
    /// Milliseconds since 1970.
    pub written_at: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letters(pub Vec<Letter>);

impl Letters {
    pub const KEY: &str = "online:letters";
    const KEPT: usize = 8;

    pub fn add(&mut self, letter: Letter) {
        self.0.insert(0, letter);
        self.0.truncate(Self::KEPT);
    }
}

impl Stored for Letters {
    fn check(&self) -> Result<(), Damage> {
        require(self.0.len() <= Self::KEPT, "letters")
    }
}

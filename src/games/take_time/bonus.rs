use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};

/// The team's Bonus tokens, 0 to 3. Each allows one more face-up card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Bonus(u8);

impl Bonus {
    pub const NONE: Self = Self(0);
    pub const LIMIT: u8 = 3;

    pub fn tokens(self) -> u8 {
        self.0
    }

    /// One more, unless the team holds all three.
    pub fn raised(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }
}

impl TryFrom<u8> for Bonus {
    type Error = ValidationError;

    fn try_from(tokens: u8) -> Result<Self, ValidationError> {
        require(tokens <= Self::LIMIT, "bonus").map(|()| Self(tokens))
    }
}

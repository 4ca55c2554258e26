use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};

/// The team's Bonus tokens, 0 to 3. A team gains one after a failed attempt, and each lets it play
/// one more card face up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Bonus(u8);

impl Bonus {
    pub const NONE: Self = Self(0);
    pub const LIMIT: u8 = 3;

    pub fn tokens(self) -> u8 {
        self.0
    }

    /// The tokens with one more added. `None` if the team already holds all three.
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

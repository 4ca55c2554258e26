use serde::{Deserialize, Serialize};

use super::Stored;
use crate::engine::{ValidationError, name, require};

/// Escape Tom's Office's party mode: whoever loses a call gets a forfeit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyMode {
    pub is_on: bool,
    /// Adds "take a sip" to the list.
    pub with_sips: bool,
    /// The table's own list. Empty for the built-in one, which follows the language.
    pub forfeits: Vec<String>,
}

impl PartyMode {
    pub const KEY: &str = "office:party";
    pub const MOST_FORFEITS: usize = 40;
    /// The longest forfeit, in letters.
    pub const FORFEIT_LIMIT: usize = 100;
}

impl Stored for PartyMode {
    fn check(&self) -> Result<(), ValidationError> {
        let are_fit = self.forfeits.iter().all(|it| name::is_storable(it, Self::FORFEIT_LIMIT));
        require(are_fit && self.forfeits.len() <= Self::MOST_FORFEITS, "forfeits")
    }
}

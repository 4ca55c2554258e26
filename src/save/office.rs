//! What Escape Tom's Office stores besides its series (its run of matches, with a tally of wins).

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Contents, GameEntries, LoadError, SaveEntry, Stored};
use crate::engine::{ValidationError, name, require};
use crate::games::office::Office;
use crate::games::shedding::Shedding;

impl GameEntries for Shedding<Office> {
    fn read_extra(key: &str, json: &Value) -> Option<Result<SaveEntry, LoadError>> {
        let describe = |_: &PartyMode| Contents::Extra { count: 0 };
        (key == PartyMode::KEY).then(|| SaveEntry::of(key, json, describe))
    }
}

/// The settings of party mode, in which whoever loses a challenge (a demand to see played cards)
/// has to perform a forfeit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyMode {
    pub is_on: bool,
    /// Whether "take a sip" is added to the forfeits.
    pub with_sips: bool,
    /// The players' own forfeits. If this is empty, the built-in list in the current language is
    /// used.
    pub forfeits: Vec<String>,
}

impl PartyMode {
    pub const KEY: &str = "office:party";
    pub const MAX_FORFEITS: usize = 40;
    /// The longest forfeit, in letters.
    pub const FORFEIT_LIMIT: usize = 100;
}

impl Stored for PartyMode {
    fn validate(&self) -> Result<(), ValidationError> {
        let are_fit =
            self.forfeits.iter().all(|forfeit| name::is_storable(forfeit, Self::FORFEIT_LIMIT));
        require(are_fit && self.forfeits.len() <= Self::MAX_FORFEITS, "forfeits")
    }
}

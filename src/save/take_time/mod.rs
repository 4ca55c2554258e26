//! Take Time's entries.

mod cases;
mod journey;
mod overview;

use serde::{Deserialize, Serialize};

use super::{Saved, Stored};
use crate::engine::{Damage, Lineup};
use crate::games::take_time::{PLAYERS, TakeTime};
pub use cases::cases;
pub use journey::{Journey, JourneyChange};
pub use overview::{AttemptStatus, JourneyOverview, NamedCampaign};

impl Saved for TakeTime {
    type Save = Journey;
}

/// What this device remembers of Take Time, whatever the campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recollection {
    /// The last table that was set up.
    pub lineup: Option<Lineup>,
    /// The kinds of symbol that have been explained.
    pub explained: Vec<String>,
}

impl Recollection {
    pub const KEY: &str = "take-time:habits";
}

impl Stored for Recollection {
    fn check(&self) -> Result<(), Damage> {
        self.lineup.as_ref().map_or(Ok(()), |lineup| lineup.check(PLAYERS))
    }
}

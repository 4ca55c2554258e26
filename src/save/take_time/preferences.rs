//! What a device remembers of Take Time apart from any campaign.

use serde::{Deserialize, Serialize};

use crate::engine::{Lineup, ValidationError};
use crate::games::take_time::{Clock, ClockId, PLAYERS};
use crate::save::Stored;

/// What this device remembers of Take Time, whatever the campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recollection {
    /// The last table that was set up.
    pub lineup: Option<Lineup>,
    /// The kinds of symbol that have been explained.
    pub explained: Vec<String>,
    /// The disputed clocks for which the owner's box has the other reading.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_readings: Vec<ClockId>,
}

impl Recollection {
    pub const KEY: &str = "take-time:habits";

    /// The clock as this device plays it.
    pub fn reading(&self, id: ClockId) -> Clock {
        id.other_reading().filter(|_| self.other_readings.contains(&id)).unwrap_or(id.into())
    }

    pub fn choose_reading(&mut self, clock: Clock) {
        self.other_readings.retain(|&id| Some(id) != clock.id());
        self.other_readings.extend(clock.id().filter(|_| clock.is_other_reading()));
    }
}

impl Stored for Recollection {
    fn check(&self) -> Result<(), ValidationError> {
        self.lineup.as_ref().map_or(Ok(()), |lineup| lineup.check(PLAYERS))
    }
}

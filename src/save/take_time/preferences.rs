//! What a device remembers of Take Time apart from any campaign. A *clock* is one of the game's
//! puzzles, and a *campaign* is a team's progress through them.

use serde::{Deserialize, Serialize};

use crate::engine::{Lineup, ValidationError};
use crate::games::take_time::{Clock, ClockId, PLAYERS};
use crate::save::Stored;

/// The Take Time preferences of this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeTimePreferences {
    /// The players who were last chosen on a set-up screen.
    pub lineup: Option<Lineup>,
    /// The kinds of symbol (a rule printed on a clock) that have already been explained to the
    /// player.
    pub explained: Vec<String>,
    /// Sources disagree about the rules of a few clocks. These are the ones for which the player
    /// has chosen the alternative rules, to match their own copy of the board game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_readings: Vec<ClockId>,
}

impl TakeTimePreferences {
    pub const KEY: &str = "take-time:habits";

    /// The clock with the version of its rules that this device plays.
    pub fn reading(&self, id: ClockId) -> Clock {
        id.other_reading().filter(|_| self.other_readings.contains(&id)).unwrap_or(id.into())
    }

    /// Remembers that this device plays the version of the rules that `clock` has.
    pub fn choose_reading(&mut self, clock: Clock) {
        self.other_readings.retain(|&id| Some(id) != clock.id());
        self.other_readings.extend(clock.id().filter(|_| clock.is_other_reading()));
    }
}

impl Stored for TakeTimePreferences {
    fn validate(&self) -> Result<(), ValidationError> {
        self.lineup.as_ref().map_or(Ok(()), |lineup| lineup.validate(PLAYERS))
    }
}

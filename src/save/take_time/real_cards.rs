//! The results that a campaign has been told of from play with the real box. Each can be undone.

use serde::{Deserialize, Serialize};

use crate::engine::Playable;
use crate::games::take_time::{Campaign, ClockId, TakeTime};
use crate::save::statistics::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealResult {
    /// What the statistics know it by.
    pub(super) id: u32,
    pub clock: ClockId,
    pub passed: bool,
}

impl RealResult {
    /// For each campaign.
    pub(super) const KEPT: usize = 400;

    pub(super) fn outcome(self) -> Outcome {
        Outcome::with_real_cards(TakeTime::SLUG, self.id, self.clock.to_string(), self.passed)
    }
}

/// The campaign before its latest result, until anything else is played. Undoing that result then
/// brings the Bonus tokens back too.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct BeforeResult {
    pub clock: ClockId,
    pub before: Campaign,
}

use serde::{Deserialize, Serialize};

use super::{BySegment, CAP, Card, Centre, Clock, Segment};
use crate::engine::{Damage, require};

/// What the team marked on the dial in the discussion. It binds nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Where a free hand points. A fixed hand ignores it.
    pub start: Segment,
    /// The total to aim for in each segment, or the difference where the clock compares those.
    pub targets: BySegment<Option<u8>>,
}

impl Plan {
    pub fn starting_at(start: Segment) -> Self {
        Self { start, targets: BySegment::default() }
    }

    /// The largest target that can be marked on `clock`.
    pub fn top_target(clock: Clock) -> u8 {
        match clock {
            rules if rules.says(Centre::Differences) => Card::TOP_VALUE - 1,
            rules if rules.says(Centre::NoCap) => 3 * Card::TOP_VALUE,
            _ => CAP,
        }
    }

    pub fn check(&self, clock: Clock) -> Result<(), Damage> {
        let mut targets = self.targets.values().iter().flatten();
        require(targets.all(|&target| target <= Self::top_target(clock)), "plan")
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self::starting_at(Segment::FIRST)
    }
}

//! The three medals that each clock of the campaign offers.

use serde::{Deserialize, Serialize};

use super::{Bonus, View};
use crate::engine::{ValidationError, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Passed,
    /// Passed with no Bonus token and no hint.
    Unaided,
    /// Passed on a plan that the team made from nothing.
    OwnPlan,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Passed, Self::Unaided, Self::OwnPlan];
}

/// Some of one clock's medals. It is stored as a number, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct MedalSet(u8);

impl MedalSet {
    /// The medals for the attempt that ended in `end`.
    pub fn won_in(end: &View, is_hinted: bool) -> Self {
        let passed = end.verdict().is_some_and(|verdict| verdict.passed());
        Self::of(|medal| match medal {
            Medal::Passed => passed,
            Medal::Unaided => passed && end.bonus == Bonus::NONE && !is_hinted,
            Medal::OwnPlan => passed && end.plan.is_teams_own(),
        })
    }

    pub fn of(is_earned: impl Fn(Medal) -> bool) -> Self {
        Self(Medal::ALL.map(|medal| u8::from(is_earned(medal)) << medal as u8).iter().sum())
    }

    pub fn has(self, medal: Medal) -> bool {
        self.0 >> medal as u8 & 1 == 1
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl TryFrom<u8> for MedalSet {
    type Error = ValidationError;

    fn try_from(bits: u8) -> Result<Self, ValidationError> {
        require(bits < 1 << Medal::ALL.len(), "medals").map(|()| Self(bits))
    }
}

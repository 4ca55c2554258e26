//! The ways in which an attempt goes wrong, without the numbers of any one deal, so that they can be
//! counted over many simulated deals.

use serde::{Deserialize, Serialize};

use super::{HighOrLow, Segment, Suit, Violation, ViolationKind};

/// A rule that breaks, and the segment where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trouble {
    pub segment: Segment,
    pub kind: TroubleKind,
}

/// A [`ViolationKind`] without the figures that differ from deal to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TroubleKind {
    /// The segment comes to less than the one before it.
    Falls,
    /// The segment's first card is lower than that of the one before it.
    HourFalls,
    /// The segment comes to more than this.
    Over(u8),
    /// The segment comes to less than this.
    Under(u8),
    Spread,
    Count,
    Suits,
    /// Another segment is closer to this number.
    NotNearest(u8),
    OutOfPlace,
    Forbidden,
    MissesExtreme(HighOrLow, Option<Suit>),
    MissesLowPair(Segment),
    TooClose(Segment),
    Unequal(Segment),
}

impl Trouble {
    /// The second segment that the rule involves, if it has one.
    pub fn other(self) -> Option<Segment> {
        match self.kind {
            TroubleKind::Falls | TroubleKind::HourFalls => Some(self.segment.turned(-1)),
            TroubleKind::MissesLowPair(other)
            | TroubleKind::TooClose(other)
            | TroubleKind::Unequal(other) => Some(other),
            _ => None,
        }
    }

    pub fn concerns(self, segment: Segment) -> bool {
        self.segment == segment || self.other() == Some(segment)
    }
}

impl From<Violation> for Trouble {
    fn from(Violation { segment, kind }: Violation) -> Self {
        let kind = match kind {
            ViolationKind::Empty | ViolationKind::Count { .. } => TroubleKind::Count,
            ViolationKind::OverCap { .. } => TroubleKind::Over(super::MAX_TOTAL),
            ViolationKind::Falls { .. } => TroubleKind::Falls,
            ViolationKind::HourFalls { .. } => TroubleKind::HourFalls,
            ViolationKind::Spread { .. } => TroubleKind::Spread,
            ViolationKind::Suits { held: (solar, lunar), wanted: (suns, moons) }
                if solar + lunar != suns + moons =>
            {
                TroubleKind::Count
            }
            ViolationKind::Suits { .. } => TroubleKind::Suits,
            ViolationKind::Sum { total, from, .. } if total < from => TroubleKind::Under(from),
            ViolationKind::Sum { to, .. } => TroubleKind::Over(to),
            ViolationKind::NotNearest { goal, .. } => TroubleKind::NotNearest(goal),
            ViolationKind::OutOfPlace { .. } => TroubleKind::OutOfPlace,
            ViolationKind::Forbidden { .. } => TroubleKind::Forbidden,
            ViolationKind::MissesExtreme { end, suit, .. } => TroubleKind::MissesExtreme(end, suit),
            ViolationKind::MissesLowPair { other, .. } => TroubleKind::MissesLowPair(other),
            ViolationKind::GapTooSmall { other, .. } => TroubleKind::TooClose(other),
            ViolationKind::Unequal { other, .. } => TroubleKind::Unequal(other),
        };
        Self { segment, kind }
    }
}

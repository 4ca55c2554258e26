use serde::{Deserialize, Serialize};

use crate::engine::{Seat, SeatSet};

/// How far an attempt has come. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The seats that have yet to look at their cards, and so may still plan.
    Discussion(SeatSet),
    /// This seat may play the first card, or wait. House rule: the offer goes clockwise.
    Offer(Seat),
    Placing(Seat),
    /// This seat chooses the segment for a card that it has been passed.
    Directing(Seat),
    Revealed,
}

impl Phase {
    pub fn awaited(self) -> SeatSet {
        match self {
            Self::Discussion(talking) => talking,
            Self::Offer(seat) | Self::Placing(seat) | Self::Directing(seat) => SeatSet::only(seat),
            Self::Revealed => SeatSet::EMPTY,
        }
    }

    pub fn has_looked(self, seat: Seat) -> bool {
        !matches!(self, Self::Discussion(talking) if talking.contains(seat))
    }
}

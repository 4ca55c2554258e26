use serde::{Deserialize, Serialize};

use crate::engine::{Seat, SeatSet};

/// The stage that a Take Time attempt has reached. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The team is planning. Holds the seats that have not looked at their cards, and so may still
    /// talk.
    Discussion(SeatSet),
    /// This seat may play the first card or wait. House rule: the seats are asked in clockwise
    /// order.
    Offer(Seat),
    /// This seat has to play a card.
    Placing(Seat),
    /// Under the optional "Pass a card" rule, this seat chooses where to place the card that its
    /// neighbour has handed to it.
    Directing(Seat),
    /// All cards have been placed and turned face up, and the attempt is over.
    Revealed,
}

impl Phase {
    /// The seats that may act now.
    pub fn awaited(self) -> SeatSet {
        match self {
            Self::Discussion(talking) => talking,
            Self::Offer(seat) | Self::Placing(seat) | Self::Directing(seat) => SeatSet::only(seat),
            Self::Revealed => SeatSet::EMPTY,
        }
    }

    /// Whether `seat` has looked at its cards, and so has left the discussion.
    pub fn has_looked(self, seat: Seat) -> bool {
        !matches!(self, Self::Discussion(talking) if talking.contains(seat))
    }
}

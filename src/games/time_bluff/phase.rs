use serde::{Deserialize, Serialize};

use super::{Card, Hour, PileId};
use crate::engine::{Seat, SeatSet, Window};

/// The hidden card of the turn in progress. All of this is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub player: Seat,
    pub pile: PileId,
    pub hour: Hour,
    /// It lies on a Wild, or under its player's Wild or Vortex, so it may be neither itself.
    pub bans_jokers: bool,
    /// Jungle lies on it, so nobody may challenge.
    pub is_safe: bool,
}

impl Claim {
    pub fn is_banned(self, card: Card) -> bool {
        card.is_joker() && self.bans_jokers
    }

    pub fn is_true_of(self, card: Card) -> bool {
        card == Card::Clock(self.hour) || card.is_joker() && !self.bans_jokers
    }
}

/// What set off a Vortex or a flip, which says where the turn goes on afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The cover. The draw is still to come.
    Cover,
    /// A challenge. This seat has lost it, and has yet to take the pile.
    Uncovered(Seat),
    /// The gap. The turn is otherwise over.
    Gap,
}

/// Each point at which the game waits. Any of them can be saved and resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Turn(Seat),
    /// This seat says which way a Vortex passes the hands.
    Steering(Claim, Seat, Cause),
    /// This seat names the hour of a Wild that it has flipped.
    Naming(Claim, Seat, Cause),
    /// With draw by hand: the player draws, or ends the turn.
    Drawing(Claim),
    Window(Claim, Window),
    /// This seat has won a challenge, and may fill the gap.
    Filling(Claim, Seat),
    /// The round is scored, and these seats are not yet ready for the next.
    Scored(SeatSet),
    Over,
}

impl Phase {
    pub fn awaited(self) -> SeatSet {
        match self {
            Self::Turn(seat)
            | Self::Steering(_, seat, _)
            | Self::Naming(_, seat, _)
            | Self::Filling(_, seat)
            | Self::Drawing(Claim { player: seat, .. }) => SeatSet::only(seat),
            Self::Window(_, window) => window.waiting,
            Self::Scored(waiting) => waiting,
            Self::Over => SeatSet::EMPTY,
        }
    }

    pub fn claim(self) -> Option<Claim> {
        match self {
            Self::Steering(claim, ..)
            | Self::Naming(claim, ..)
            | Self::Drawing(claim)
            | Self::Window(claim, _)
            | Self::Filling(claim, _) => Some(claim),
            Self::Turn(_) | Self::Scored(_) | Self::Over => None,
        }
    }

    pub fn is_round_over(self) -> bool {
        matches!(self, Self::Scored(_) | Self::Over)
    }
}

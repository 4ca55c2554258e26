//! The points at which a match of Tom's Time Bluff waits for a player.
//!
//! On a turn, a player puts a card face down on a pile, and covers it with a face-up one. A
//! face-down Wild or Vortex card normally counts as any hour, and a face-up Vortex passes every
//! hand to a neighbour. To flip is to turn up the top card of the draw pile.

use serde::{Deserialize, Serialize};

use super::{Card, Hour, PileId};
use crate::engine::{ChallengeWindow, Seat, SeatSet};

/// What a player claims by putting a card face down on a pile: that the card is `hour`. All of this
/// is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub player: Seat,
    pub pile: PileId,
    pub hour: Hour,
    /// Whether a Wild or a Vortex counts as a lie here. It does if the face-down card lies on a
    /// Wild, or if its player covered it with a Wild or a Vortex.
    pub bans_jokers: bool,
    /// Whether the face-down card was covered with the special card Jungle, so that nobody may
    /// challenge.
    pub is_safe: bool,
}

impl Claim {
    /// Whether `card` is a Wild or a Vortex in a place where those count as a lie.
    pub fn is_banned(self, card: Card) -> bool {
        card.is_joker() && self.bans_jokers
    }

    /// Whether the claim is true if the face-down card is `card`.
    pub fn is_true_of(self, card: Card) -> bool {
        card == Card::Clock(self.hour) || card.is_joker() && !self.bans_jokers
    }
}

/// What set off a Vortex, or a flip from the draw pile. This decides how the turn continues
/// afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnStage {
    /// The player covered their face-down card, and has yet to draw.
    Cover,
    /// A challenge uncovered a Vortex. This seat lost the challenge, and has yet to take the pile.
    Uncovered(Seat),
    /// The winner of a challenge is replacing the pile that was taken. The turn ends after that.
    Gap,
}

/// What a match is waiting for. A match can be saved and resumed in any phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// This seat has to play.
    Turn(Seat),
    /// This seat chooses the direction in which a Vortex passes the hands.
    Steering(Claim, Seat, TurnStage),
    /// This seat names the hour of a Wild that it has flipped.
    Naming(Claim, Seat, TurnStage),
    /// With the "draw by hand" option, the player either draws or ends the turn.
    Drawing(Claim),
    /// The other players may challenge the claim.
    Window(Claim, ChallengeWindow),
    /// This seat has won a challenge, and chooses how to replace the pile that was taken.
    Filling(Claim, Seat),
    /// The round is scored, and these seats are not yet ready for the next.
    Scored(SeatSet),
    /// The match is over.
    Over,
}

impl Phase {
    /// The seats that may act now.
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

    /// The claim of the turn in progress, once its face-down card has been played.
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

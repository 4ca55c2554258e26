//! What a seat can do, why it may be refused, and what others learn of it.

use serde::{Deserialize, Serialize};

use super::{Card, Claim};
use crate::engine::{Answer, Call, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The cards need not fit the claim: lies are legal.
    Play {
        cards: Vec<Card>,
        claim: Claim,
    },
    Pass,
    /// Throws the pile away, and keeps the turn.
    Discard,
    Answer(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    /// The action belongs to another phase.
    NotNow,
    NoCards,
    TooMany,
    NotInHand,
    WrongClaim,
    MustPlay,
    CannotDiscard,
    FalseFinish,
}

/// A play that has been turned over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {
    pub player: Seat,
    /// `None` for a last play that had to go face up.
    pub caller: Option<Seat>,
    pub claim: Claim,
    pub cards: Vec<Card>,
    /// How many cards the pile held, these included.
    pub pile: u8,
}

impl Showdown {
    pub fn call(&self) -> Option<Call> {
        Some(Call { caller: self.caller?, player: self.player, was_true: self.is_true() })
    }

    pub fn is_true(&self) -> bool {
        self.cards.iter().all(|card| card.fits(self.claim))
    }

    /// Who takes the pile.
    pub fn loser(&self) -> Option<Seat> {
        self.caller.map(|caller| if self.is_true() { caller } else { self.player })
    }

    pub(super) fn is_sound(&self, players: u8) -> bool {
        let is_seated =
            self.player.is_among(players) && self.caller.is_none_or(|seat| seat.is_among(players));
        is_seated && self.cards.len() <= self.pile.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Played {
        count: u8,
        claim: Claim,
    },
    Passed,
    /// Nobody challenged.
    Stood,
    Shown(Showdown),
    /// A pile of so many cards left the game unseen.
    Cleared(u8),
    /// A new card says what has to be claimed.
    Turned(Claim),
    Reshuffled,
    Won(Seat),
    /// Private: the cards that this seat has just played.
    Spent(Vec<Card>),
    /// Private: the pile that this seat has just taken.
    Took(Vec<Card>),
}

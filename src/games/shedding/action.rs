//! The moves, refusals and events of a shedding game (Bluff or Escape Tom's Office).
//!
//! Players race to get rid of their cards. A play puts cards face down on the pile with a claim of
//! what they are, and the others may challenge it to have the cards turned over.

use serde::{Deserialize, Serialize};

use super::{Card, Rank};
use crate::engine::{Answer, ChallengeResult, Seat};

/// A move in a shedding game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Puts `cards` face down on the pile and claims that they are all `claim`. Lying is legal.
    Play {
        cards: Vec<Card>,
        claim: Rank,
    },
    Pass,
    /// Removes the pile from the game. The same player then moves again.
    Discard,
    /// Believes or challenges the last play.
    Answer(Answer),
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    /// The action belongs to another phase.
    NotNow,
    /// The play has no cards.
    NoCards,
    /// The play has more cards than the rules allow.
    TooMany,
    NotInHand,
    /// The play claims a rank (in Bluff) or an item (in Office) that is not allowed on this turn.
    WrongClaim,
    /// Passing is not allowed on this turn.
    MustPlay,
    CannotDiscard,
    /// The play would empty the hand and is a lie, in a game where a player's final play has to be
    /// true.
    FalseFinish,
}

/// A play whose cards have been turned face up, to check its claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {
    /// The player who made the play.
    pub player: Seat,
    /// The challenger. `None` if the play emptied the hand, and the rules required it to go face
    /// up.
    #[serde(rename = "caller")]
    pub challenger: Option<Seat>,
    pub claim: Rank,
    pub cards: Vec<Card>,
    /// The number of cards in the pile, including those of this play.
    pub pile: u8,
}

impl Showdown {
    /// The result of the challenge. `None` if the cards were shown without one.
    pub fn challenge_result(&self) -> Option<ChallengeResult> {
        Some(ChallengeResult {
            challenger: self.challenger?,
            player: self.player,
            was_true: self.is_true(),
        })
    }

    /// Whether every card matches the claim.
    pub fn is_true(&self) -> bool {
        self.cards.iter().all(|card| card.matches(self.claim))
    }

    /// The seat that lost the challenge and takes the pile. `None` if there was no challenge.
    pub fn loser(&self) -> Option<Seat> {
        self.challenger.map(|challenger| if self.is_true() { challenger } else { self.player })
    }

    pub(super) fn is_valid(&self, players: u8) -> bool {
        let is_seated = self.player.exists_for(players)
            && self.challenger.is_none_or(|seat| seat.exists_for(players));
        is_seated && self.cards.len() <= self.pile.into()
    }
}

/// Something that happened in a shedding game. Everyone sees it, unless it is marked private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The player put `count` cards face down and made this claim.
    Played {
        count: u8,
        claim: Rank,
    },
    Passed,
    /// Nobody challenged the last play.
    Stood,
    /// The last play was turned face up.
    Shown(Showdown),
    /// A pile of this many cards left the game unseen.
    Cleared(u8),
    /// In Office, a new red card was turned up, which sets what has to be claimed.
    Turned(Rank),
    /// In Office, the red cards ran out and were shuffled into a new stack.
    Reshuffled,
    Won(Seat),
    /// Private: the cards that this seat has just played.
    Spent(Vec<Card>),
    /// Private: the pile that this seat has just taken.
    Took(Vec<Card>),
}

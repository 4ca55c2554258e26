//! The rules of Bluff: players put cards face down, and claim that they are all of one rank.

use serde::{Deserialize, Serialize};

use crate::engine::{ChallengeResult, Seat};
use crate::games::shedding::{Card, Rank, Rules, Suit, TurnRules};

/// The number of ranks. Ace is 1 and King is 13.
pub const RANKS: u8 = 13;

/// The rules of Bluff that the players choose before the deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// Every play on a pile claims the same rank, and players may pass.
    #[default]
    Chinese,
    /// Each play claims the next rank, from Ace to King and round again. Nobody may pass.
    American,
}

/// The rules of the card game Bluff in one of its variants, with the state that the variant needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bluff {
    Chinese,
    /// Holds the rank that the next play has to claim.
    American(Rank),
}

impl Rules for Bluff {
    fn deck(&self, _: u8) -> Vec<Card> {
        Rank::all(RANKS)
            .flat_map(|rank| Suit::ALL.map(|suit| Card::new(&[rank], Some(suit))))
            .collect()
    }

    fn dealt_count(&self, players: u8) -> usize {
        self.deck(players).len()
    }

    fn turn_rules(&self, top: Option<Rank>) -> TurnRules {
        let (claim, is_american) = match *self {
            Self::Chinese => (top, false),
            Self::American(rank) => (Some(rank), true),
        };
        TurnRules {
            claim,
            rank_count: RANKS,
            rank_advances: is_american,
            max_cards: 4,
            may_pass: !is_american && top.is_some(),
            may_discard: false,
            honest_finish: false,
            reds_left: None,
        }
    }

    /// The pile is cleared once everyone has passed except the player who played last. That player
    /// then has the turn.
    fn passes_to_clear(&self, players: u8) -> u8 {
        players - 1
    }

    fn next_after_challenge(&self, challenge: ChallengeResult, players: u8) -> Seat {
        match self {
            Self::Chinese if challenge.was_true => challenge.player,
            Self::Chinese => challenge.challenger,
            Self::American(_) => challenge.player.left(players),
        }
    }

    fn on_play(&mut self) {
        if let Self::American(rank) = self {
            *rank = rank.after(1, RANKS);
        }
    }
}

//! Bluff, with a pack of 52, in its Chinese and American variants.

mod tutorial;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::shedding::{Call, Card, Claim, Rules, Script, SheddingGame, Suit, Terms};
use crate::engine::{Chance, CodeReader, CodeWriter, Seat, ValidationError};

/// Ace is 1 and King is 13.
pub const RANKS: u8 = 13;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// A pile keeps one rank, and players may pass.
    #[default]
    Chinese,
    /// The rank runs from Ace to King, and nobody passes.
    American,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bluff {
    Chinese,
    /// With the rank that the next play claims.
    American(Claim),
}

impl SheddingGame for Bluff {
    const SLUG: &str = "bluff";
    const PLAYERS: RangeInclusive<u8> = 3..=8;
    const WINNER_STARTS: bool = true;
    type Options = Variant;

    fn open(variant: Variant, _: u8, _: &mut Chance) -> Self {
        match variant {
            Variant::Chinese => Self::Chinese,
            Variant::American => Self::American(Claim::FIRST),
        }
    }

    fn script() -> Script<Self> {
        tutorial::script()
    }

    fn write(&self, code: &mut CodeWriter) {
        code.digit((*self != Self::Chinese).into());
    }

    fn read(code: &mut CodeReader) -> Result<Self, ValidationError> {
        code.one_of(&[Self::Chinese, Self::American(Claim::FIRST)])
    }
}

impl Rules for Bluff {
    fn deck(&self, _: u8) -> Vec<Card> {
        Claim::all(RANKS)
            .flat_map(|rank| Suit::ALL.map(|it| Card::new(&[rank], Some(it))))
            .collect()
    }

    fn dealt(&self, players: u8) -> usize {
        self.deck(players).len()
    }

    fn terms(&self, top: Option<Claim>) -> Terms {
        let (claim, is_american) = match *self {
            Self::Chinese => (top, false),
            Self::American(rank) => (Some(rank), true),
        };
        Terms {
            claim,
            claims: RANKS,
            claims_run_on: is_american,
            most: 4,
            may_pass: !is_american && top.is_some(),
            may_discard: false,
            honest_finish: false,
            stack: None,
        }
    }

    /// All but the last to have played, whose turn it then is.
    fn passes_to_clear(&self, players: u8) -> u8 {
        players - 1
    }

    fn next_after(&self, call: Call, players: u8) -> Seat {
        match self {
            Self::Chinese if call.was_true => call.player,
            Self::Chinese => call.caller,
            Self::American(_) => call.player.left(players),
        }
    }

    fn played(&mut self) {
        if let Self::American(rank) = self {
            *rank = rank.after(1, RANKS);
        }
    }
}

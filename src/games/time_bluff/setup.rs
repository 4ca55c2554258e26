//! What is decided before a match of Tom's Time Bluff begins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The numbers of players that Tom's Time Bluff supports.
pub const PLAYERS: RangeInclusive<u8> = 2..=6;

/// The options that the players choose before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Whether the deck includes the four Partner cards, which have special effects such as making
    /// others draw.
    pub partners: bool,
    /// Whether players have to remember to draw after a play. Otherwise the draw is automatic.
    pub draw_by_hand: bool,
    /// The match ends after a round in which anyone's penalty points reach this. 0 means a single
    /// round.
    pub target: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { partners: true, draw_by_hand: false, target: 50 }
    }
}

/// What is decided before a match is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub options: Options,
    pub players: u8,
}

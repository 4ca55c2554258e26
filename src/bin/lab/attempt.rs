//! A Take Time attempt as a line of JSON: what `judge` reads and `arena --records` writes.

use serde::{Deserialize, Serialize};
use tell_time::engine::Seat;
use tell_time::games::take_time::{Bonus, Card, Clock, Segment};

/// A Take Time attempt with its whole deal, so that it can be replayed through the rules.
#[derive(Serialize, Deserialize)]
pub struct Attempt {
    pub clock: Clock,
    pub players: u8,
    #[serde(default)]
    pub bonus: Bonus,
    /// All 24 cards: each seat's in turn, and then the undealt ones from the top.
    pub deck: Vec<Card>,
    pub moves: Vec<Move>,
}

/// One card placement in an [`Attempt`].
#[derive(Serialize, Deserialize)]
pub struct Move {
    pub seat: Seat,
    pub card: Card,
    pub segment: Segment,
    /// Whether the card was placed face up.
    #[serde(default)]
    pub up: bool,
}

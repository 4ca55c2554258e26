//! A Take Time attempt as a line of JSON: what `judge` reads and `arena --records` writes.

use serde::{Deserialize, Serialize};
use tell_time::engine::Seat;
use tell_time::games::take_time::{Bonus, Card, Clock, Segment};

#[derive(Serialize, Deserialize)]
pub struct Attempt {
    pub clock: Clock,
    pub players: u8,
    #[serde(default)]
    pub bonus: Bonus,
    pub deck: Vec<Card>,
    pub moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub struct Move {
    pub seat: Seat,
    pub card: Card,
    pub segment: Segment,
    #[serde(default)]
    pub up: bool,
}

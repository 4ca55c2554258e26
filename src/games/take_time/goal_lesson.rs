//! The first part of the tutorial, which teaches the goal alone. All cards lie face up on a clock
//! without symbols, and the learner has to find a move that makes the totals rise.

use super::{Card, Clock, ClockHand, ClockId, Dial, Face, Layout, Placement, Segment};
use crate::engine::{Seat, parse_cards};

/// A layout that lacks one card, and the cards that the learner may choose from.
#[derive(Clone)]
pub struct GoalPuzzle {
    pub layout: Layout,
    pub hand: Vec<Card>,
}

impl GoalPuzzle {
    /// The puzzles in the order in which they are shown. The first has one card to a segment, and
    /// the second shows that cards add up and that equal totals pass.
    pub fn all() -> [Self; 2] {
        [
            Self::new(["S2", "L4", "", "S8", "L9", "S12"], "L1 S6 L11"),
            Self::new(["S2", "L4", "S6", "S8 L3", "L9", "S12"], "L2 S3 L7"),
        ]
    }

    fn new(segments: [&str; 6], hand: &str) -> Self {
        let dial = Dial::new(Clock::from(ClockId::PLAIN).with_hand(ClockHand::Fixed));
        let placements = Segment::ALL.into_iter().zip(segments).flat_map(|(segment, cards)| {
            parse_cards(cards).into_iter().map(move |card| face_up(card, segment))
        });
        Self { layout: Layout::new(dial, placements.collect()), hand: parse_cards(hand) }
    }

    /// The layout after the learner has put `card` in `segment`.
    pub fn with(&self, card: Card, segment: Segment) -> Layout {
        let placements = [&self.layout.placements[..], &[face_up(card, segment)]].concat();
        Layout::new(self.layout.dial, placements)
    }
}

fn face_up(card: Card, segment: Segment) -> Placement {
    Placement { seat: Seat::FIRST, card, segment, face: Face::Up }
}

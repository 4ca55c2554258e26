//! The cards that have been placed round a clock, and the total in each of its six segments.

use serde::{Deserialize, Serialize};

use super::{Card, CentreRule, Dial, Face, Segment};
use crate::engine::Seat;

/// A card on the table: who placed it, where, and which way up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub seat: Seat,
    pub card: Card,
    pub segment: Segment,
    pub face: Face,
}

/// The cards that have been placed round a dial, with every value known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub dial: Dial,
    /// The cards in the order of play.
    pub placements: Vec<Placement>,
}

impl Layout {
    /// Builds a layout. Placing a card can turn the dial, so this resets `dial` and replays
    /// `placements` on it.
    pub fn new(dial: Dial, placements: Vec<Placement>) -> Self {
        let dial = dial.fresh().after(placements.iter().map(|placement| placement.segment));
        Self { dial, placements }
    }

    /// A copy in which the card at `index` in the order of play has another `value`.
    pub(super) fn with_value(&self, index: usize, value: u8) -> Self {
        let mut other = self.clone();
        let card = &mut other.placements[index].card;
        *card = Card::new(card.suit(), value);
        other
    }

    /// A segment's cards, in the order of play.
    pub fn cards(&self, segment: Segment) -> impl Iterator<Item = Card> {
        let here = self.placements.iter().filter(move |placement| placement.segment == segment);
        here.map(|placement| placement.card)
    }

    pub fn count(&self, segment: Segment) -> u8 {
        self.cards(segment).count() as u8
    }

    /// The sum of a segment's cards. The whole deck adds up to 156, so this fits in a byte.
    pub fn total(&self, segment: Segment) -> u8 {
        let count = self.cards(segment).count();
        self.cards(segment).map(|card| self.dial.counted_value(card.value(), count)).sum()
    }

    /// The number that has to rise from segment to segment: the total, or under
    /// [`CentreRule::Differences`] the difference of its two cards. `None` if the segment is empty,
    /// or if that rule applies and it does not hold exactly two cards.
    pub fn measure(&self, segment: Segment) -> Option<u8> {
        if !self.dial.clock.has_centre_rule(CentreRule::Differences) {
            return (self.count(segment) > 0).then(|| self.total(segment));
        }
        let mut values = self.cards(segment).map(Card::value);
        match (values.next(), values.next(), values.next()) {
            (Some(first), Some(second), None) => Some(first.abs_diff(second)),
            _ => None,
        }
    }
}

//! The three piles on which the cards of Tom's Time Bluff are played.

use serde::{Deserialize, Serialize};

use super::{Card, Hour, Partner};
use crate::engine::{Seat, ValidationError, Viewer, require};

/// Identifies one of the three piles, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PileId(u8);

impl PileId {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for PileId {
    type Error = ValidationError;

    fn try_from(index: u8) -> Result<Self, ValidationError> {
        require(index < 3, "pile").map(|()| Self(index))
    }
}

/// A pile of face-up and face-down cards, secrets included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pile {
    /// The cards from the bottom up. A face-down card comes with the seat that played it.
    pub layers: Vec<(Card, Option<Seat>)>,
    /// The hour that the top card shows. `None` in the middle of a turn, while no hour is showing.
    pub hour: Option<Hour>,
    /// Who has played face down here, and the hour that each claimed, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub claims: Vec<(Seat, Hour)>,
}

/// A pile as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PileView {
    /// The number of cards in the pile.
    pub size: u8,
    /// The top card, if it lies face up.
    pub top: Option<Card>,
    /// The Partner (a special card that is played under a clock card) that lies face up directly
    /// under the top card, if any.
    pub partner: Option<Partner>,
    /// The hour that the top card shows, if any.
    pub hour: Option<Hour>,
    /// The pile's cards that the viewer knows: those played face up, and their own face-down ones.
    pub known: Vec<Card>,
    /// Who has played face down here, and the hour that each claimed, oldest first.
    pub claims: Vec<(Seat, Hour)>,
}

impl PileView {
    /// The hour that the next face-down card on this pile has to claim.
    pub fn wants(&self) -> Option<Hour> {
        self.hour.map(Hour::next)
    }
}

impl Pile {
    /// Adds `card` face up, showing `hour`.
    pub fn show(&mut self, card: Card, hour: Option<Hour>) {
        self.layers.push((card, None));
        self.hour = hour;
    }

    /// Adds `seat`'s `card` face down, which is claimed to be `hour`.
    pub fn hide(&mut self, card: Card, seat: Seat, hour: Hour) {
        self.claims.push((seat, hour));
        self.layers.push((card, Some(seat)));
        self.hour = None;
    }

    /// The index in `layers` of the topmost face-down card.
    pub fn last_hidden(&self) -> Option<usize> {
        self.layers.iter().rposition(|(_, hider)| hider.is_some())
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.layers.iter().map(|&(card, _)| card)
    }

    pub fn view(&self, viewer: Viewer) -> PileView {
        let is_known = |hider: Option<Seat>| hider.is_none_or(|seat| viewer == Viewer::Seat(seat));
        PileView {
            size: self.layers.len() as u8,
            top: self.layers.last().filter(|(_, hider)| hider.is_none()).map(|&(card, _)| card),
            partner: match self.layers[..] {
                [.., (Card::Partner(partner), None), (_, None)] => Some(partner),
                _ => None,
            },
            hour: self.hour,
            claims: self.claims.clone(),
            known: self
                .layers
                .iter()
                .filter(|&&(_, hider)| is_known(hider))
                .map(|&(card, _)| card)
                .collect(),
        }
    }
}

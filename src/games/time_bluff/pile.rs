use serde::{Deserialize, Serialize};

use super::{Card, Hour, Partner};
use crate::engine::{Seat, ValidationError, Viewer, require};

/// One of the three piles, from 0.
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pile {
    /// From the bottom up: each card, and who hid it if it lies face down.
    pub layers: Vec<(Card, Option<Seat>)>,
    /// The top card's hour. `None` in the middle of a turn, while it has none.
    pub hour: Option<Hour>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PileView {
    pub size: u8,
    /// The top card, if it lies face up.
    pub top: Option<Card>,
    /// A Partner that lies face up under its clock.
    pub partner: Option<Partner>,
    pub hour: Option<Hour>,
    /// The cards in it that were face up, or that the viewer hid.
    pub known: Vec<Card>,
}

impl PileView {
    /// The hour that the next hidden card claims.
    pub fn wants(&self) -> Option<Hour> {
        self.hour.map(Hour::next)
    }
}

impl Pile {
    pub fn show(&mut self, card: Card, hour: Option<Hour>) {
        self.layers.push((card, None));
        self.hour = hour;
    }

    pub fn hide(&mut self, card: Card, seat: Seat) {
        self.layers.push((card, Some(seat)));
        self.hour = None;
    }

    /// Where the latest hidden card lies.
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
            known: self.layers.iter().filter(|it| is_known(it.1)).map(|&(card, _)| card).collect(),
        }
    }
}

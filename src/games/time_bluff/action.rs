//! What a seat can do, why it may be refused, and what others learn of it.

use serde::{Deserialize, Serialize};

use super::{Card, Claim, Hour, Partner, PileId};
use crate::engine::{Answer, Call, Seat};

/// The way that hands pass. Left is clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Who gets `seat`'s hand.
    pub fn receiver(self, seat: Seat, players: u8) -> Seat {
        match self {
            Self::Left => seat.left(players),
            Self::Right => seat.right(players),
        }
    }

    /// Whose hand `seat` gets.
    pub fn giver(self, seat: Seat, players: u8) -> Seat {
        match self {
            Self::Left => seat.right(players),
            Self::Right => seat.left(players),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    pub card: Card,
    pub to: Seat,
}

/// What goes face up, with the choice that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    Clock(Hour),
    Wild(Hour),
    Vortex(Direction),
    /// With its clock on top. Beam has a gift, unless no card is left to give.
    Partner(Partner, Option<Gift>),
}

impl Cover {
    /// The card that was chosen. A Partner also takes its clock.
    pub fn card(self) -> Card {
        match self {
            Self::Clock(hour) => Card::Clock(hour),
            Self::Wild(_) => Card::Wild,
            Self::Vortex(_) => Card::Vortex,
            Self::Partner(partner, _) => Card::Partner(partner),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// `cover` is `None` only if `hidden` is the last card.
    Play {
        pile: PileId,
        hidden: Card,
        cover: Option<Cover>,
    },
    /// In place of a turn that cannot be played, or with draw by hand after one.
    Draw,
    /// With draw by hand: ends the turn without drawing.
    EndTurn,
    Answer(Answer),
    Steer(Direction),
    Name(Hour),
    /// Fills the gap from the hand, or with a flip if `None`.
    Fill(Option<Cover>),
    /// Is ready for the next round.
    Ready,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    /// The action belongs to another phase.
    NotNow,
    NotInHand,
    NeedsCover,
    NeedsItsClock,
    NeedsGift,
    /// A gift that nothing calls for, or for a seat that cannot take it.
    WrongGift,
    NoPartnerInGap,
    MustPlay,
    NoDrawDue,
}

/// A hidden card that has been turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {
    pub claim: Claim,
    pub caller: Seat,
    pub card: Card,
}

impl Showdown {
    pub fn call(self) -> Call {
        Call { caller: self.caller, player: self.claim.player, was_true: self.is_true() }
    }

    pub fn is_true(self) -> bool {
        self.claim.is_true_of(self.card)
    }

    pub fn loser(self) -> Seat {
        if self.is_true() { self.caller } else { self.claim.player }
    }
}

/// Unless it names a seat, an event is about the seat whose action caused it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Hid(PileId, Hour),
    /// A card went face up from the hand.
    Laid(Card),
    /// A Wild got its hour.
    Named(Hour),
    Gave(Seat),
    Drew(Seat, u8),
    /// No card could lie face up.
    Stuck,
    ForgotToDraw,
    MissedTurn(Seat),
    Shown(Showdown),
    HandsPassed(Direction),
    /// A card came face up off the draw pile.
    Flipped(Card),
    /// A flipped card went to the bottom of the draw pile.
    Buried(Card),
    Took(Seat, u8),
    /// With the seat that has no cards, unless the draw pile ran out first.
    RoundOver(Option<Seat>),
    Dealt,
    /// Private: a card that this seat has just hidden or given away.
    Spent(Card),
    /// Private: cards that have just come to this seat.
    Received(Vec<Card>),
}

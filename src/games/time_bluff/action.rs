//! The moves, refusals and events of Tom's Time Bluff.
//!
//! On a turn, a player puts one card face down on a pile (the hidden card), claiming that it is the
//! pile's next hour, and then puts another card face up on top of it (the cover).
//!
//! Most cards are clocks, which show an hour. A Wild stands for any hour, and a face-up Vortex
//! passes every hand to a neighbour. A Partner is one of four cards with a special effect, such as
//! Beam, which gives a card away. To flip is to turn up the top card of the draw pile.

use serde::{Deserialize, Serialize};

use super::{Card, Claim, Hour, Partner, PileId};
use crate::engine::{Answer, ChallengeResult, Seat};

/// The direction in which a Vortex passes every hand. Left is clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PassDirection {
    Left,
    Right,
}

impl PassDirection {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The seat that receives `seat`'s hand.
    pub fn receiver(self, seat: Seat, players: u8) -> Seat {
        match self {
            Self::Left => seat.left(players),
            Self::Right => seat.right(players),
        }
    }

    /// The seat whose hand `seat` receives.
    pub fn giver(self, seat: Seat, players: u8) -> Seat {
        match self {
            Self::Left => seat.right(players),
            Self::Right => seat.left(players),
        }
    }
}

/// The card that the Partner Beam lets a player give away, and the seat that gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    pub card: Card,
    pub to: Seat,
}

/// A card that is played face up on a pile, with the choice that playing it requires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    Clock(Hour),
    /// A Wild, with the hour that the player names for it.
    Wild(Hour),
    /// A Vortex, with the direction in which the hands pass.
    Vortex(PassDirection),
    /// A Partner, which is played with one particular clock card on top. Only Beam has a gift, and
    /// only if the player has a card left to give.
    Partner(Partner, Option<Gift>),
}

impl Cover {
    /// The card that was chosen. For a Partner, this leaves out the clock card that goes with it.
    pub fn card(self) -> Card {
        match self {
            Self::Clock(hour) => Card::Clock(hour),
            Self::Wild(_) => Card::Wild,
            Self::Vortex(_) => Card::Vortex,
            Self::Partner(partner, _) => Card::Partner(partner),
        }
    }
}

/// A move in Tom's Time Bluff.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Plays `hidden` face down on `pile`, and `cover` face up on top. `cover` is `None` only if
    /// `hidden` is the player's last card.
    Play { pile: PileId, hidden: Card, cover: Option<Cover> },
    /// Draws a card, either because no play is possible or, with the "draw by hand" option, after a
    /// play.
    Draw,
    /// With the "draw by hand" option, ends the turn without drawing.
    EndTurn,
    /// Believes or challenges the hidden card.
    Answer(Answer),
    /// Chooses the direction for a Vortex that was flipped, or that a challenge uncovered.
    Steer(PassDirection),
    /// Names the hour of a Wild that was flipped off the draw pile.
    Name(Hour),
    /// Restarts the pile that a challenge has emptied, with a card from the hand or, if `None`,
    /// with the top card of the draw pile.
    Fill(Option<Cover>),
    /// Says that the player is ready for the next round.
    Ready,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    /// The action belongs to another phase.
    NotNow,
    NotInHand,
    /// The play has no cover, and the hidden card is not the player's last.
    NeedsCover,
    /// The player does not hold the clock card that has to go with the Partner.
    NeedsItsClock,
    /// Beam was played without a gift, although a card is left to give.
    NeedsGift,
    /// The gift comes with a Partner other than Beam, or is not for another player at the table.
    WrongGift,
    /// A Partner cannot restart an emptied pile.
    NoPartnerInGap,
    /// The player can play, and so may not draw instead.
    MustPlay,
    /// The player holds too many cards to draw.
    NoDrawDue,
}

/// A challenged hidden card that has been turned face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {
    pub claim: Claim,
    /// The challenger.
    #[serde(rename = "caller")]
    pub challenger: Seat,
    pub card: Card,
}

impl Showdown {
    /// The result of the challenge.
    pub fn challenge_result(self) -> ChallengeResult {
        ChallengeResult {
            challenger: self.challenger,
            player: self.claim.player,
            was_true: self.is_true(),
        }
    }

    pub fn is_true(self) -> bool {
        self.claim.is_true_of(self.card)
    }

    /// The seat that lost the challenge, and takes the pile.
    pub fn loser(self) -> Seat {
        if self.is_true() { self.challenger } else { self.claim.player }
    }
}

/// Something that happened in a match. Unless it names a seat, an event is about the seat whose
/// action caused it. Everyone sees it, unless it is marked private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A card was played face down on this pile, claiming this hour.
    Hid(PileId, Hour),
    /// A card was played face up from the hand.
    Laid(Card),
    /// This hour was named for a Wild.
    Named(Hour),
    /// A card was given to this seat.
    Gave(Seat),
    /// This seat drew this many cards.
    Drew(Seat, u8),
    /// The player held no card that can be played face up, and draws instead.
    Stuck,
    ForgotToDraw,
    MissedTurn(Seat),
    /// A challenge turned the hidden card face up.
    Shown(Showdown),
    /// A Vortex passed every hand in this direction.
    HandsPassed(PassDirection),
    /// A card was turned face up from the draw pile.
    Flipped(Card),
    /// A flipped card went to the bottom of the draw pile.
    Buried(Card),
    /// This seat took a pile of this many cards.
    Took(Seat, u8),
    /// The round ended. Holds the seat that has no cards, or `None` if the draw pile ran out first.
    RoundOver(Option<Seat>),
    /// A new round was dealt.
    Dealt,
    /// Private: a card that this seat has just hidden or given away.
    Spent(Card),
    /// Private: cards that this seat has just received.
    Received(Vec<Card>),
}

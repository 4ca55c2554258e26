//! The moves, refusals and events of Take Time.

use serde::{Deserialize, Serialize};

use super::{Card, MustPlay, ProposedPlan, Segment, Suit, TurnDirection};

/// Whether a card is played face down or face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Down,
    Up,
}

/// A move in Take Time. The team first discusses a plan, and then places its cards in silence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Sets or clears the total that the plan aims for in `segment`.
    Mark { segment: Segment, target: Option<u8> },
    /// Points the clock's hand at the segment where the rising order should start. Only a free hand
    /// can be pointed.
    Point(Segment),
    /// Proposes a complete plan, which replaces any earlier proposal.
    Propose(ProposedPlan),
    /// Chooses to play without a plan.
    Decline,
    /// Clears the targets and the proposed plan, so that the bots propose a new one.
    Restart,
    /// Looks at one's cards, and so leaves the discussion.
    Look,
    /// Declines to play the first card. The next seat is then asked.
    Wait,
    /// Places a card from the hand in a segment.
    Place { card: Card, segment: Segment, face: Face },
    /// Hands a card to the seat on the left, which chooses its segment. Replaces `Place` under the
    /// "Pass a card" handicap.
    Pass { card: Card, face: Face },
    /// Chooses the segment for a card that this seat has been passed.
    Direct(Segment),
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    /// The action belongs to another phase.
    NotNow,
    /// The clock's hand is fixed, so it cannot be pointed.
    HandIsFixed,
    /// The target is higher than any that can be set on this clock.
    TargetTooHigh,
    /// A field of the proposed plan is out of bounds.
    UnsoundPlan,
    NotInHand,
    /// This rule requires another card of the hand to be played.
    MustPlay(MustPlay),
    /// The segment shows the `blocked` symbol.
    Blocked,
    /// The clock's second hand is blocking the segment.
    UnderSecondHand,
    /// The team may play no card face up in this attempt.
    NoFaceUp,
    /// The team has used all of its face-up plays.
    AllowanceSpent,
}

/// Something that happened in an attempt. Everyone sees it, unless it is marked private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The player looked at their cards.
    Looked,
    /// The player declined to play the first card.
    Waited,
    /// A card was placed face down.
    Hid { suit: Suit, segment: Segment },
    /// A card was placed face up.
    Showed { card: Card, segment: Segment },
    /// A card of this suit was handed to the left. The card itself is given only if it is face up.
    Passed(Suit, Option<Card>),
    /// The player drew a card of this suit.
    Drew(Suit),
    /// The seat that had passed the placed card drew a card of this suit.
    PasserDrew(Suit),
    /// The dial turned by one segment.
    Turned(TurnDirection),
    /// In a game of two, each player's reserve cards joined their hand.
    ReservesJoined,
    /// The last card was placed, and all cards were turned face up.
    Revealed,
    /// Private: cards that this seat now sees in its hand for the first time.
    Received(Vec<Card>),
    /// Private: the card that this seat has just put face down.
    Spent(Card),
}

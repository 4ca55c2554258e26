//! What a seat can do, why it may be refused, and what others learn of it.

use serde::{Deserialize, Serialize};

use super::{Card, Direction, MustPlay, ProposedPlan, Segment, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Sets or clears a segment's target in the plan.
    Mark {
        segment: Segment,
        target: Option<u8>,
    },
    /// Points a free hand.
    Point(Segment),
    /// Puts a sketch forward, in place of any other.
    Propose(ProposedPlan),
    /// Says "no plan".
    Decline,
    /// Clears the marks and the sketch, for the bots to propose afresh.
    Restart,
    /// Leaves the discussion, to look at one's cards.
    Look,
    /// Lets the offer to start go on to the next seat.
    Wait,
    Place {
        card: Card,
        segment: Segment,
        face: Face,
    },
    /// In place of `Place`, where cards are passed: hands one to the seat on the left.
    Pass {
        card: Card,
        face: Face,
    },
    /// Places the card that has been passed.
    Direct(Segment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    /// The action belongs to another phase.
    NotNow,
    HandIsFixed,
    TargetTooHigh,
    UnsoundPlan,
    NotInHand,
    MustPlay(MustPlay),
    Blocked,
    UnderSecondHand,
    NoFaceUp,
    AllowanceSpent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Looked,
    Waited,
    /// A card went face down.
    Hid {
        suit: Suit,
        segment: Segment,
    },
    /// A card went face up.
    Showed {
        card: Card,
        segment: Segment,
    },
    /// A card was handed to the left. It is named if it is face up.
    Passed(Suit, Option<Card>),
    Drew(Suit),
    /// The draw went to the seat that had passed the card.
    PasserDrew(Suit),
    Turned(Direction),
    ReservesJoined,
    Revealed,
    /// Private: cards that this seat now sees in its hand for the first time.
    Received(Vec<Card>),
    /// Private: the card that this seat has just put face down.
    Spent(Card),
}

//! The moves, refusals and events of Take Time.
//!
//! The team places cards in the six segments of a clock's dial. The segments' totals must not fall,
//! going clockwise from the clock's hand (its pointer).

use serde::{Deserialize, Serialize};

use super::{Card, MustPlay, PlanEdit, ProposedPlan, Segment, Suit, TurnDirection};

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
    /// A bot's suggestion for a table that has no plan yet.
    Propose(ProposedPlan),
    /// Picks a suggested plan.
    Choose(ProposedPlan),
    /// Starts the team's own plan from blank outlines, or goes back to it.
    MakeOwn,
    /// Changes the plan that the team is looking at.
    Edit(PlanEdit),
    // No screen offers the next four. Stored move logs hold them, and must replay as they were made.
    /// Sets or clears the total that the plan aims for in `segment`.
    Mark { segment: Segment, target: Option<u8> },
    /// Points a free hand at a segment, and turns the whole plan with it.
    Point(Segment),
    /// Chooses to play without a plan.
    Decline,
    /// Clears the plan.
    Restart,
    /// Looks at one's cards, and so leaves the discussion.
    Look,
    /// Declines to play the first card. The next seat is then asked.
    Wait,
    /// Places one of the player's cards in a segment.
    Place { card: Card, segment: Segment, face: Face },
    /// Hands a card to the player on the left, who chooses where the card goes. Replaces `Place`
    /// under the optional "Pass a card" rule.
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
    /// A field of the plan is out of bounds, or would be after the change.
    UnsoundPlan,
    NotInHand,
    /// This rule requires the player to play a different card.
    MustPlay(MustPlay),
    /// The segment is marked `blocked`, so it takes no card.
    Blocked,
    /// The clock's second hand (a pointer that moves after each card) is blocking the segment.
    UnderSecondHand,
    /// The team may play no card face up in this attempt.
    NoFaceUp,
    /// The team has used all of its face-up plays.
    AllowanceSpent,
}

/// Something that happened in an attempt (one play of a clock). Everyone sees it, unless it is
/// marked private.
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
    /// Under "Pass a card", the player who had passed the card just placed drew a card of this
    /// suit.
    PasserDrew(Suit),
    /// The dial turned by one segment.
    Turned(TurnDirection),
    /// In a game of two, the cards that each player had to set aside at the deal joined their hand.
    ReservesJoined,
    /// The last card was placed, and all cards were turned face up.
    Revealed,
    /// Private: cards that this seat now sees in its hand for the first time.
    Received(Vec<Card>),
    /// Private: the card that this seat has just put face down.
    Spent(Card),
}

//! A hint: the expert's move, and what speaks for it. The page puts that into words.

use serde::{Deserialize, Serialize};

use crate::games::take_time::{End, Suit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice<A> {
    pub action: A,
    pub reason: Reason,
}

/// Odds are percentages, as the expert has estimated them from the seat's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OnlyMove,

    /// Another seat may well have a better first card.
    PoorStart,
    /// A symbol wants the card of this place in the order of play here.
    DueHere,
    /// A symbol wants the lowest, or highest, card here, of one suit if it names one, and the seat
    /// knows of none beyond this.
    Extreme(End, Option<Suit>),
    /// The card brings its segment to within 1 of this target.
    MakesUp(u8),
    /// The card is within 1 of this wish.
    NearOutline(u8),
    BestOdds(u8),
    /// No deal that was tried passed.
    NearestMiss,
    FitsBest,
    /// The plan sends a face-down card here, for this wish.
    Expected(u8),
    /// These two say less, where there is no wish to name.
    Rising,
    Likeliest,

    /// The seat knows where too many of the claimed cards are.
    Disproved,
    /// The play wins if it stands.
    LastChance,
    /// The odds that the play is a lie, and the pile that a wrong call takes.
    Calls(u8, u8),
    Believes(u8, u8),
    /// A call that the odds alone do not explain.
    LongShot(u8, u8),
    GoesOut,
    Truth,
    /// The hand has no true play, and declining is not allowed.
    ForcedLie,
    /// A lie by choice, with the pile that it risks.
    WorthALie(u8),
    /// False cards go along with true ones.
    Padded,
    /// The hand has nothing that fits, and a lie would risk this pile.
    NothingFits(u8),
    HoldsBack,
    /// The hidden card cannot be called.
    Safe,
    /// The hidden card can never be true, and costs these points if it stays.
    Unloads(u8),
    /// A Vortex brings a hand of so many cards.
    Swaps(u8),
    ShedsACard,
    /// The hand holds the hour that follows.
    SetsUp,
    /// No hour suits the hand.
    AnyWillDo,
    KeepsCards,
    DrawIsDue,
}

impl Reason {
    /// For a table without bots, which has never been shown their plan.
    pub fn without_plan(self) -> Self {
        match self {
            Self::MakesUp(_) | Self::NearOutline(_) => Self::Rising,
            Self::Expected(_) => Self::Likeliest,
            other => other,
        }
    }
}

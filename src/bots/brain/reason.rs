use serde::{Deserialize, Serialize};

/// The reason that a hint gives for a move, in any bluffing game. Probabilities are percentages
/// that the expert estimated from the seat's view, and pile sizes are in cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BluffReason {
    OnlyMove,
    /// Challenge: the seat has seen too many of the claimed cards elsewhere for the play to be
    /// true.
    Disproved,
    /// Challenge: the play wins the game if nobody challenges it.
    #[serde(rename = "LastChance")]
    LastPlay,
    /// Challenge. Holds the probability of a lie, and the size of the pile that a wrong challenger
    /// takes.
    #[serde(rename = "Calls")]
    Challenges(u8, u8),
    /// Believe. Holds the same two figures as `Challenges`.
    Believes(u8, u8),
    /// Challenge, although a lie is unlikely. Holds the same two figures as `Challenges`.
    LongShot(u8, u8),
    /// A true play that empties the hand.
    GoesOut,
    Truth,
    /// The hand has no true play, and passing is not allowed.
    ForcedLie,
    /// A lie by choice. Holds the size of the pile that it risks.
    #[serde(rename = "WorthALie")]
    VoluntaryLie(u8),
    /// A play that adds false cards to true ones.
    Padded,
    /// Pass or discard: no card fits the claim. Holds the size of the pile that a lie would risk.
    NothingFits(u8),
    /// Pass or discard, although the hand has a true play.
    HoldsBack,
}

use serde::{Deserialize, Serialize};

/// What can speak for a move in any bluffing game. Odds are percentages, as the expert has
/// estimated them from the seat's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OnlyMove,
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
}

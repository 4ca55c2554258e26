//! The rivals: named bots that a player meets one after another, on a ladder.

use serde::{Deserialize, Serialize};

/// The number of rivals on a game's ladder.
pub const RUNGS: usize = 8;

/// One of the cast of rivals. The first seven are on every ladder, in this order. Each ladder ends
/// with one of the other two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    Pip,
    Mabel,
    Bruno,
    Suki,
    Otto,
    Imani,
    Felix,
    Tom,
    Vesper,
}

impl Rival {
    pub const ALL: [Self; 9] = [
        Self::Pip,
        Self::Mabel,
        Self::Bruno,
        Self::Suki,
        Self::Otto,
        Self::Imani,
        Self::Felix,
        Self::Tom,
        Self::Vesper,
    ];

    /// The name, which is the same in every language.
    pub fn name(self) -> &'static str {
        ["Pip", "Mabel", "Bruno", "Suki", "Otto", "Imani", "Felix", "Tom", "Vesper"][self as usize]
    }

    /// The rival's place on a ladder, counted from 0.
    pub fn rung(self) -> usize {
        (self as usize).min(RUNGS - 1)
    }
}

/// A game's ladder of rivals. `O` is the type of the game's options.
#[derive(Clone, Copy)]
pub struct Ladder<O> {
    /// The rival on the last rung.
    pub champion: Rival,
    /// For each rung, the options and the number of players of its game.
    pub tables: [(O, u8); RUNGS],
}

impl<O> Ladder<O> {
    /// The ladder's rivals, the first to be met first.
    pub fn rivals(&self) -> [Rival; RUNGS] {
        std::array::from_fn(|rung| if rung + 1 < RUNGS { Rival::ALL[rung] } else { self.champion })
    }
}

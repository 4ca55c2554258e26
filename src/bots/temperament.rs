//! Bots' names, and the face and temperament that go with each name.

use serde::{Deserialize, Serialize};

use crate::engine::Chance;

/// The names that bots are given, in every language.
pub const BOT_NAMES: [&str; 12] = [
    "Vega", "Orion", "Mira", "Castor", "Lyra", "Atlas", "Nova", "Rigel", "Electra", "Sirius",
    "Talitha", "Deneb",
];

/// A bot's identity: a number, derived from its name, that selects its face and its temperament.
/// The same name gives the same persona at every table.
#[derive(Clone, Copy)]
pub struct Persona(pub usize);

impl Persona {
    pub fn of(name: &str) -> Self {
        let stock = BOT_NAMES.iter().position(|&stock_name| stock_name == name.trim());
        Self(stock.unwrap_or_else(|| name.trim().bytes().map(usize::from).sum()))
    }

    pub fn temperament(self) -> Temperament {
        let Self(number) = self;
        Temperament::ALL[number % Temperament::ALL.len()]
    }
}

/// A bot's personality, which sets its pace and tips close decisions on lying and challenging. `lab
/// arena` always plays `Steady`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temperament {
    Steady,
    Bold,
    Wary,
    Suspicious,
}

impl Temperament {
    pub const ALL: [Self; 4] = [Self::Steady, Self::Bold, Self::Wary, Self::Suspicious];

    /// This bot's pause before a move, in milliseconds, where a steady bot would pause for
    /// `millis`.
    pub fn pause_millis(self, millis: u32) -> u32 {
        millis * (5 - self.lie_bias()) as u32 / 5
    }

    /// How much more readily this bot lies than a steady one: -1, 0 or 1.
    pub fn lie_bias(self) -> i8 {
        match self {
            Self::Bold => 1,
            Self::Wary => -1,
            Self::Steady | Self::Suspicious => 0,
        }
    }

    /// Decides at random whether to lie by choice, which a steady bot does `percent` of the time.
    pub fn lies_by_choice(self, percent: u32, chance: &mut Chance) -> bool {
        chance.percent(percent * (4 + self.lie_bias()) as u32 / 4)
    }

    /// How much more readily this bot challenges than a steady one: -1, 0 or 1.
    pub fn challenge_bias(self) -> i8 {
        match self {
            Self::Suspicious => 1,
            Self::Wary => -1,
            Self::Steady | Self::Bold => 0,
        }
    }
}

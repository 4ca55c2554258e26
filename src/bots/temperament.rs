use serde::{Deserialize, Serialize};

/// The names that bots are given, in every language.
pub const NAMES: [&str; 12] = [
    "Vega", "Orion", "Mira", "Castor", "Lyra", "Atlas", "Nova", "Rigel", "Electra", "Sirius",
    "Talitha", "Deneb",
];

/// Who a bot is. Its name settles its face and its temperament, at every table.
#[derive(Clone, Copy)]
pub struct Persona(pub usize);

impl Persona {
    pub fn of(name: &str) -> Self {
        let stock = NAMES.iter().position(|&it| it == name.trim());
        Self(stock.unwrap_or_else(|| name.trim().bytes().map(usize::from).sum()))
    }

    pub fn temperament(self) -> Temperament {
        Temperament::ALL[self.0 % Temperament::ALL.len()]
    }
}

/// How a bot leans where a choice is close. `lab arena` plays `Steady`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temperament {
    Steady,
    Bold,
    Wary,
    Suspicious,
}

impl Temperament {
    pub const ALL: [Self; 4] = [Self::Steady, Self::Bold, Self::Wary, Self::Suspicious];

    /// Its pause at the table, where a steady bot's is `millis`.
    pub fn pace(self, millis: u32) -> u32 {
        millis * (5 - self.daring()) as u32 / 5
    }

    /// -1 to 1: how readily it lies.
    pub fn daring(self) -> i8 {
        match self {
            Self::Bold => 1,
            Self::Wary => -1,
            Self::Steady | Self::Suspicious => 0,
        }
    }

    /// -1 to 1: how readily it challenges.
    pub fn distrust(self) -> i8 {
        match self {
            Self::Suspicious => 1,
            Self::Wary => -1,
            Self::Steady | Self::Bold => 0,
        }
    }
}

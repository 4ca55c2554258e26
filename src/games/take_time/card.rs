use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{Chance, ValidationError};

/// Take Time's two suits. A card's back shows its suit, so suits are never secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Solar,
    Lunar,
}

/// One of Take Time's 24 cards, valued 1 to 12. Cards sort by value and then by suit. As text, `S4`
/// is Solar 4 and `L12` is Lunar 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    value: u8,
    suit: Suit,
}

impl Card {
    pub const TOP_VALUE: u8 = 12;
    pub const COUNT: usize = 24;

    /// Clamps `value` to the range 1 to 12.
    pub fn new(suit: Suit, value: u8) -> Self {
        Self { value: value.clamp(1, Self::TOP_VALUE), suit }
    }

    /// All 24 cards: Solar 1 to 12, then Lunar 1 to 12.
    pub fn deck() -> Vec<Self> {
        let run = |suit: Suit| (1..=Self::TOP_VALUE).map(move |value| Self { value, suit });
        run(Suit::Solar).chain(run(Suit::Lunar)).collect()
    }

    pub fn shuffled(chance: &mut Chance) -> Vec<Self> {
        let mut deck = Self::deck();
        chance.shuffle(&mut deck);
        deck
    }

    /// Whether `cards` has no duplicates.
    pub fn are_distinct(cards: &[Self]) -> bool {
        cards.iter().enumerate().all(|(index, card)| !cards[..index].contains(card))
    }

    pub fn value(self) -> u8 {
        self.value
    }

    pub fn suit(self) -> Suit {
        self.suit
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.suit {
            Suit::Solar => "S",
            Suit::Lunar => "L",
        };
        write!(formatter, "{letter}{}", self.value)
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = ValidationError;

    fn try_from(name: String) -> Result<Self, ValidationError> {
        let suit = match name.as_bytes().first() {
            Some(b'S') => Suit::Solar,
            Some(b'L') => Suit::Lunar,
            _ => return Err(ValidationError("card")),
        };
        let value = name[1..].parse().ok().filter(|value| (1..=Self::TOP_VALUE).contains(value));
        value.map(|value| Self { value, suit }).ok_or(ValidationError("card"))
    }
}

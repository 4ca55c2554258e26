//! The cards of Tom's Time Bluff.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};

/// The hour that a clock card shows, 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Hour(u8);

impl Hour {
    pub const ALL: [Self; 12] = {
        let (mut hours, mut index) = ([Self(0); 12], 0);
        while index < 12 {
            hours[index] = Self(index as u8 + 1);
            index += 1;
        }
        hours
    };

    pub fn number(self) -> u8 {
        self.0
    }

    /// The following hour. 1 follows 12.
    pub fn next(self) -> Self {
        Self(self.0 % 12 + 1)
    }
}

impl TryFrom<u8> for Hour {
    type Error = ValidationError;

    fn try_from(number: u8) -> Result<Self, ValidationError> {
        require((1..=12).contains(&number), "hour").map(|()| Self(number))
    }
}

/// One of four special cards that act when they are played face up together with a particular clock
/// card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Partner {
    /// The player gives a card to another player.
    Beam,
    /// Every other player draws a card.
    Broken,
    /// The next player draws a card and misses a turn.
    Snooze,
    /// Nobody may challenge the claim about this turn's face-down card.
    Jungle,
}

impl Partner {
    pub const ALL: [Self; 4] = [Self::Beam, Self::Broken, Self::Snooze, Self::Jungle];

    /// The hour of the clock card that has to be played on top of this Partner. House rule: 3, 6, 9
    /// and 12.
    pub fn hour(self) -> Hour {
        Hour(3 * (self as u8 + 1))
    }
}

/// A card of Tom's Time Bluff. As text, it is its hour or its name in lower case: `7`, `wild`,
/// `beam`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Card {
    Clock(Hour),
    /// Stands for any hour.
    Wild,
    /// Stands for any hour while face down. Face up, it passes every hand to a neighbour.
    Vortex,
    Partner(Partner),
    /// Matches no hour, and can never be played face up.
    Cuckoo,
}

impl Card {
    /// One card of each kind, sorted.
    pub fn kinds() -> Vec<Self> {
        let specials =
            [Self::Wild, Self::Vortex].into_iter().chain(Partner::ALL.map(Self::Partner));
        Hour::ALL.into_iter().map(Self::Clock).chain(specials).chain([Self::Cuckoo]).collect()
    }

    pub fn deck(with_partners: bool) -> Vec<Self> {
        let mut kinds = Self::kinds();
        kinds.retain(|kind| with_partners || !matches!(kind, Self::Partner(_)));
        kinds.into_iter().flat_map(|kind| repeat_n(kind, kind.copies())).collect()
    }

    /// How many cards of this kind the deck has.
    pub fn copies(self) -> usize {
        match self {
            Self::Clock(_) => 4,
            Self::Wild | Self::Vortex => 3,
            Self::Partner(_) | Self::Cuckoo => 1,
        }
    }

    /// The penalty points for holding this card at the end of a round.
    pub fn points(self) -> u16 {
        match self {
            Self::Clock(_) => 1,
            Self::Wild | Self::Partner(_) | Self::Cuckoo => 5,
            Self::Vortex => 10,
        }
    }

    /// Whether this is a Wild or a Vortex. Face down, these count as any hour, unless they lie on a
    /// Wild or are covered with a Wild or a Vortex.
    pub fn is_joker(self) -> bool {
        matches!(self, Self::Wild | Self::Vortex)
    }

    /// Whether this card can be played face up by itself.
    pub fn stands_alone(self) -> bool {
        matches!(self, Self::Clock(_)) || self.is_joker()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        match card {
            Card::Clock(hour) => return hour.0.to_string(),
            Card::Wild => "wild",
            Card::Vortex => "vortex",
            Card::Partner(partner) => ["beam", "broken", "snooze", "jungle"][partner as usize],
            Card::Cuckoo => "cuckoo",
        }
        .to_owned()
    }
}

impl TryFrom<String> for Card {
    type Error = ValidationError;

    fn try_from(name: String) -> Result<Self, ValidationError> {
        Self::kinds()
            .into_iter()
            .find(|&kind| String::from(kind) == name)
            .ok_or(ValidationError("card"))
    }
}

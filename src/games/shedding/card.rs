use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};

/// What a play says that its cards are, numbered from 1: a rank, or an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Claim(u8);

impl Claim {
    pub const FIRST: Self = Self(1);
    const LIMIT: u8 = 13;

    /// The first `count` claims.
    pub fn all(count: u8) -> impl Iterator<Item = Self> {
        (1..=count.min(Self::LIMIT)).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The claim `steps` on, among `count` that go round.
    pub fn after(self, steps: u8, count: u8) -> Self {
        Self((self.0 - 1 + steps % count) % count + 1)
    }
}

impl TryFrom<u8> for Claim {
    type Error = ValidationError;

    fn try_from(number: u8) -> Result<Self, ValidationError> {
        require((1..=Self::LIMIT).contains(&number), "claim").map(|()| Self(number))
    }
}

/// A suit plays no part in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    pub fn letter(self) -> char {
        ['s', 'h', 'c', 'd'][self as usize]
    }
}

/// A card is the claims that it makes true, and so has no identity that could be followed.
/// Written as their numbers and its suit: `12h` is the Queen of Hearts, `1-2-4` a special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    /// Kept so that plain cards sort before the others.
    is_special: bool,
    claims: u16,
    suit: Option<Suit>,
}

impl Card {
    pub fn new(claims: &[Claim], suit: Option<Suit>) -> Self {
        let claims = claims.iter().fold(0_u16, |set, claim| set | 1 << claim.0);
        Self { is_special: claims.count_ones() > 1, claims, suit }
    }

    pub fn fits(self, claim: Claim) -> bool {
        self.claims >> claim.0 & 1 == 1
    }

    pub fn claims(self) -> impl Iterator<Item = Claim> {
        Claim::all(Claim::LIMIT).filter(move |&claim| self.fits(claim))
    }

    /// Its rank or item, or the first of a special's.
    pub fn claim(self) -> Claim {
        self.claims().next().unwrap_or(Claim::FIRST)
    }

    pub fn is_special(self) -> bool {
        self.is_special
    }

    pub fn suit(self) -> Option<Suit> {
        self.suit
    }

    /// Whether the two play alike.
    pub fn is_like(self, other: Self) -> bool {
        self.claims == other.claims
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        let numbers: Vec<String> = card.claims().map(|claim| claim.0.to_string()).collect();
        let mut name = numbers.join("-");
        name.extend(card.suit.map(Suit::letter));
        name
    }
}

impl TryFrom<String> for Card {
    type Error = ValidationError;

    fn try_from(name: String) -> Result<Self, ValidationError> {
        let suit = Suit::ALL.into_iter().find(|suit| name.ends_with(suit.letter()));
        let mut claims = Vec::new();
        for number in name[..name.len() - usize::from(suit.is_some())].split('-') {
            claims
                .push(Claim::try_from(number.parse::<u8>().map_err(|_| ValidationError("card"))?)?);
        }
        Ok(Self::new(&claims, suit))
    }
}

//! The cards of the shedding games (Bluff and Escape Tom's Office), and the values that players
//! claim them to have.

use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};

/// A value that a player can claim their cards to have, numbered from 1: a rank in Bluff, or an
/// item in Escape Tom's Office.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Rank(u8);

impl Rank {
    pub const FIRST: Self = Self(1);
    const LIMIT: u8 = 13;

    /// The values 1 to `count`.
    pub fn all(count: u8) -> impl Iterator<Item = Self> {
        (1..=count.min(Self::LIMIT)).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The value `steps` after this one, wrapping round to 1 after `count`.
    pub fn after(self, steps: u8, count: u8) -> Self {
        Self((self.0 - 1 + steps % count) % count + 1)
    }
}

impl TryFrom<u8> for Rank {
    type Error = ValidationError;

    fn try_from(number: u8) -> Result<Self, ValidationError> {
        require((1..=Self::LIMIT).contains(&number), "claim").map(|()| Self(number))
    }
}

/// The suit of a playing card. It is only for display, and has no effect on the rules.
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

/// A card, described by the claims that it makes true. It has no id by which it could be tracked
/// while face down.
///
/// As text it is the numbers of those claims and then its suit: `12h` is the Queen of Hearts, and
/// `1-2-4` is an Office special card that matches three items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    /// Whether the card matches several claims. This field is first so that plain cards sort first.
    is_special: bool,
    /// A bit set, with bit *n* set if the card matches claim *n*.
    claims: u16,
    suit: Option<Suit>,
}

impl Card {
    pub fn new(claims: &[Rank], suit: Option<Suit>) -> Self {
        let claims = claims.iter().fold(0_u16, |set, claim| set | 1 << claim.0);
        Self { is_special: claims.count_ones() > 1, claims, suit }
    }

    /// Whether `claim` is true of this card.
    pub fn matches(self, claim: Rank) -> bool {
        self.claims >> claim.0 & 1 == 1
    }

    /// Every claim that is true of this card.
    pub fn claims(self) -> impl Iterator<Item = Rank> {
        Rank::all(Rank::LIMIT).filter(move |&claim| self.matches(claim))
    }

    /// The card's rank or item. For a special card, the lowest-numbered of its items.
    pub fn claim(self) -> Rank {
        self.claims().next().unwrap_or(Rank::FIRST)
    }

    pub fn is_special(self) -> bool {
        self.is_special
    }

    pub fn suit(self) -> Option<Suit> {
        self.suit
    }

    /// Whether the two cards match the same claims, whatever their suits.
    pub fn matches_same_ranks(self, other: Self) -> bool {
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
                .push(Rank::try_from(number.parse::<u8>().map_err(|_| ValidationError("card"))?)?);
        }
        Ok(Self::new(&claims, suit))
    }
}

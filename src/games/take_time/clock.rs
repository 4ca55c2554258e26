//! What can be printed on a clock. The verdict, the help text, the drawing and the bots all read
//! these types.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::clocks::{CLOCKS, PLAIN};
use super::{Segment, Suit};
use crate::engine::Damage;

/// No total may be over this, unless the clock says [`Centre::NoCap`].
pub const CAP: u8 = 24;

#[derive(Debug, PartialEq, Eq)]
pub struct Clock {
    pub hand: Hand,
    pub centre: &'static [Centre],
    /// Each symbol, and where it is before the dial has turned.
    pub symbols: &'static [(Segment, Symbol)],
}

impl Clock {
    pub fn says(&self, rule: Centre) -> bool {
        self.centre.contains(&rule)
    }

    pub fn has(&self, wanted: Symbol) -> bool {
        self.symbols.iter().any(|&(_, symbol)| symbol == wanted)
    }

    pub fn needs_pairs(&self) -> bool {
        self.says(Centre::Pairs) || self.says(Centre::Differences)
    }

    pub fn must_play(&self) -> Option<MustPlay> {
        self.centre.iter().find_map(|rule| match rule {
            Centre::MustPlay(which) => Some(*which),
            _ => None,
        })
    }

    pub fn can_turn(&self) -> bool {
        self.symbols.iter().any(|(_, symbol)| matches!(symbol, Symbol::Turn(_)))
    }
}

/// Where the rising order starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// At the dial's first segment, so it turns with the dial.
    Fixed,
    /// At any segment that works.
    Free,
}

/// A rule about the whole clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Centre {
    NoCap,
    NoFaceUp,
    MustPlay(MustPlay),
    Pairs,
    /// Pairs, with the order read from each pair's difference.
    Differences,
    /// The largest total minus the smallest is at most this.
    Spread(u8),
    /// Clockwise from here, the first card of each segment never falls.
    Hour(Segment),
    /// Blocks two opposite segments, and moves on with each card.
    SecondHand,
    /// A player chooses the card and its face, and the one on their left chooses its segment.
    PassACard,
    /// A 10, 11 or 12 that shares its segment adds 10 less.
    HighCardsShrink,
    /// The allowance is two smaller.
    FewerEyes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MustPlay {
    Highest,
    Lowest,
    Leftmost,
    /// A Solar card, while the hand has one.
    Solar,
}

/// A rule about one segment. Other segments are named as they are before the dial has turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Count(u8),
    /// Exactly these cards, and no others.
    Suits {
        solar: u8,
        lunar: u8,
    },
    /// A total in this range, ends included.
    Sum(u8, u8),
    /// No other total is strictly closer to this.
    Near(u8),
    /// The team's card of this place in the order of play, from 1.
    Nth(u8),
    Last,
    /// No card with a value in this range, ends included.
    Without(u8, u8),
    /// A card of the highest or lowest value played, of one suit or of both.
    Extreme(End, Option<Suit>),
    /// This segment and the one named share the two lowest cards played.
    LowWith(Segment),
    Draw,
    Turn(Direction),
    Blocked,
    /// This total and the one named differ by at least so much.
    Gap(u8, Segment),
    Equal(Segment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Clockwise,
    Anticlockwise,
}

/// One of the campaign's 40 clocks, written `3-2` for chapter and clock, or Rebirth's `plain` one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ClockId(u8);

impl ClockId {
    pub const COUNT: usize = CLOCKS.len();
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(Self::COUNT as u8 - 1);
    /// House rule: Rebirth also has a clock with a free hand and no symbols.
    pub const PLAIN: Self = Self(Self::COUNT as u8);
    const PER_CHAPTER: u8 = 4;

    /// In campaign order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::LAST.0).map(Self)
    }

    pub fn all_and_plain() -> impl Iterator<Item = Self> {
        (0..=Self::PLAIN.0).map(Self)
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::all_and_plain().find(|clock| clock.to_string() == name)
    }

    pub fn rules(self) -> &'static Clock {
        CLOCKS.get(self.index()).unwrap_or(&PLAIN)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// 1 to 10, and 11 for the plain clock.
    pub fn chapter(self) -> u8 {
        self.0 / Self::PER_CHAPTER + 1
    }

    pub fn next(self) -> Option<Self> {
        (self.0 < Self::LAST.0).then_some(Self(self.0 + 1))
    }
}

impl fmt::Display for ClockId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::PLAIN {
            return formatter.write_str("plain");
        }
        write!(formatter, "{}-{}", self.chapter(), self.0 % Self::PER_CHAPTER + 1)
    }
}

impl From<ClockId> for String {
    fn from(clock: ClockId) -> Self {
        clock.to_string()
    }
}

impl TryFrom<String> for ClockId {
    type Error = Damage;

    fn try_from(name: String) -> Result<Self, Damage> {
        Self::parse(&name).ok_or(Damage("clock"))
    }
}

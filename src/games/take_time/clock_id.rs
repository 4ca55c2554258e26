//! The names of the clocks (puzzles) that come in Take Time's box. The campaign has ten chapters of
//! four clocks each.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::ValidationError;

/// Identifies one of the campaign's 40 clocks, or the plain clock (see [`Self::PLAIN`]). As text,
/// `3-2` is the second clock of chapter 3, and `plain` is the plain clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ClockId(u8);

impl ClockId {
    pub const COUNT: usize = 40;
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(Self::COUNT as u8 - 1);
    /// House rule: Rebirth, the mode that follows the campaign, also has a plain clock. It has no
    /// printed rules, and its pointer may be set to any segment.
    pub const PLAIN: Self = Self(Self::COUNT as u8);
    /// The name under which the statistics count all custom clocks.
    pub const UNNAMED: &str = "unnamed";
    const PER_CHAPTER: u8 = 4;

    /// The 40 clocks, in campaign order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::LAST.0).map(Self)
    }

    pub fn all_and_plain() -> impl Iterator<Item = Self> {
        (0..=Self::PLAIN.0).map(Self)
    }

    pub fn parse(name: &str) -> Option<Self> {
        let Some((chapter, number)) = name.split_once('-') else {
            return (name == "plain").then_some(Self::PLAIN);
        };
        let place = (chapter.parse::<u8>().ok()?, number.parse::<u8>().ok()?);
        Self::all().find(|clock| (clock.chapter(), clock.0 % Self::PER_CHAPTER + 1) == place)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The clock's chapter: 1 to 10, or 11 for the plain clock.
    pub fn chapter(self) -> u8 {
        self.0 / Self::PER_CHAPTER + 1
    }

    pub fn opens_chapter(self) -> bool {
        self.0.is_multiple_of(Self::PER_CHAPTER)
    }

    /// The next clock of the campaign.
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
    type Error = ValidationError;

    fn try_from(name: String) -> Result<Self, ValidationError> {
        Self::parse(&name).ok_or(ValidationError("clock"))
    }
}

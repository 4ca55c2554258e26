//! An outline: the place that a plan draws on the dial for one card, with the values that it wants.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Card;
use crate::engine::ValidationError;

/// A range of card values, which is never empty. As text, `7` or `1-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Outline {
    lowest: u8,
    highest: u8,
}

impl Outline {
    /// An outline that the team has not filled in yet.
    pub const ANY: Self = Self { lowest: 1, highest: Card::TOP_VALUE };

    /// The values from `one` to `other`, in either order. Each is clamped to a card's values.
    pub fn between(one: impl Into<i32>, other: impl Into<i32>) -> Self {
        let [one, other] =
            [one.into(), other.into()].map(|value| value.clamp(1, Card::TOP_VALUE.into()) as u8);
        Self { lowest: one.min(other), highest: one.max(other) }
    }

    pub fn lowest(self) -> u8 {
        self.lowest
    }

    pub fn highest(self) -> u8 {
        self.highest
    }

    pub fn values(self) -> RangeInclusive<u8> {
        self.lowest..=self.highest
    }

    /// The middle value. Of two, this is the one further from an average card.
    pub fn middle(self) -> u8 {
        mean_of_ends(&[self])
    }

    /// How far `value` lies outside the outline, or 0 if it fits.
    #[inline]
    pub fn distance(self, value: i32) -> i32 {
        (i32::from(self.lowest) - value).max(value - i32::from(self.highest)).max(0)
    }

    /// This outline with both ends raised by `steps`.
    pub fn shifted(self, steps: i32) -> Self {
        Self::between(i32::from(self.lowest) + steps, i32::from(self.highest) + steps)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (lowest, highest) = text.split_once('-').unwrap_or((text, text));
        let (lowest, highest) = (lowest.parse().ok()?, highest.parse().ok()?);
        [1, lowest, highest, Card::TOP_VALUE].is_sorted().then_some(Self { lowest, highest })
    }
}

/// Halfway between the least and the most that cards in `outlines` can add up to. A half is rounded
/// away from what as many average cards would make.
pub(super) fn mean_of_ends(outlines: &[Outline]) -> u8 {
    let twice: u8 = outlines.iter().map(|outline| outline.lowest + outline.highest).sum();
    (twice + u8::from(twice > (1 + Card::TOP_VALUE) * outlines.len() as u8)) / 2
}

impl Default for Outline {
    fn default() -> Self {
        Self::ANY
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lowest == self.highest {
            true => write!(formatter, "{}", self.lowest),
            false => write!(formatter, "{}-{}", self.lowest, self.highest),
        }
    }
}

impl From<Outline> for String {
    fn from(outline: Outline) -> Self {
        outline.to_string()
    }
}

impl TryFrom<String> for Outline {
    type Error = ValidationError;

    fn try_from(text: String) -> Result<Self, ValidationError> {
        Self::read(&text).ok_or(ValidationError("outline"))
    }
}

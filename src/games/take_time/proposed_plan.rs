//! A plan as people say it: low, middling and high cards, rough totals, who starts, when to show.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{BySegment, Card, Segment};
use crate::engine::ValidationError;

/// The most cards that a sketch asks for in one segment: twelve, less one for each of the others.
pub const DEPTH: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Band {
    #[default]
    Low,
    Middling,
    High,
}

impl Band {
    pub const ALL: [Self; 3] = [Self::Low, Self::Middling, Self::High];
    const LETTERS: [char; 3] = ['L', 'M', 'H'];

    pub fn of(value: u8) -> Self {
        Self::ALL[usize::from(value.clamp(1, Card::TOP_VALUE) - 1) / 4]
    }

    pub fn values(self) -> RangeInclusive<u8> {
        4 * self as u8 + 1..=4 * self as u8 + 4
    }
}

/// Which cards to play first, among those that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Closest,
    High,
    Low,
    /// The highest and the lowest, which leaves middling cards for the end.
    Ends,
    /// Middling cards, which leaves the highest and the lowest for the end.
    Middle,
}

impl Lead {
    pub const ALL: [Self; 5] = [Self::Closest, Self::High, Self::Low, Self::Ends, Self::Middle];
    const WORDS: [&str; 5] = ["closest", "high", "low", "ends", "middle"];
}

/// What a sketch wants in one segment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// In the order in which they should come. Never empty.
    pub bands: ArrayVec<[Band; DEPTH]>,
    /// Their total, or their difference where the clock compares those.
    pub target: u8,
    pub face_ups: FaceUps,
}

/// Which of a segment's cards go face up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FaceUps {
    /// Those that are off the plan.
    #[default]
    Usual,
    /// Those, and the first.
    First,
    /// None, so that more are left for other segments.
    Spared,
}

impl FaceUps {
    pub const ALL: [Self; 3] = [Self::Usual, Self::First, Self::Spared];
    const MARKS: [&str; 3] = ["", "*", "-"];
}

/// As text: `L2 M6 H10 HL14* HM18 HHL22 from=1 end=0 starter=11-12 lead=high show=3 graded=false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProposedPlan {
    pub parts: BySegment<Part>,
    /// Where the order starts, on the table.
    pub start: Segment,
    /// How many steps clockwise the dial ends from where it began: 0 to 5.
    pub dial_end: u8,
    /// Whoever can play a card of these values, ends included, starts with it.
    pub starter: (u8, u8),
    pub lead: Lead,
    /// A card that leaves its segment this far off the plan goes face up.
    pub show_from: u8,
    /// Of two first cards of one band, the higher goes further round.
    pub is_graded: bool,
}

impl ProposedPlan {
    pub const ANYONE: (u8, u8) = (1, Card::TOP_VALUE);
    pub const SHOW_FROM: RangeInclusive<u8> = 1..=5;
    const TOP_TARGET: u8 = DEPTH as u8 * Card::TOP_VALUE;

    pub fn starts_with(&self, card: Card) -> bool {
        (self.starter.0..=self.starter.1).contains(&card.value())
    }

    /// How many cards it asks for.
    pub fn outlines(&self) -> usize {
        self.parts.values().iter().map(|part| part.bands.len()).sum()
    }

    /// With `other`'s choice of who starts, which cards lead, and when one is shown.
    pub fn with_habits_of(self, other: &Self) -> Self {
        Self { starter: other.starter, lead: other.lead, show_from: other.show_from, ..self }
    }

    /// Whether every field is within its bounds.
    pub fn is_sound(&self) -> bool {
        let is_sound = |part: &Part| !part.bands.is_empty() && part.target <= Self::TOP_TARGET;
        let outlines = self.outlines();
        self.parts.values().iter().all(is_sound)
            && outlines <= Card::COUNT
            && self.dial_end < 6
            && [1, self.starter.0, self.starter.1, Card::TOP_VALUE].is_sorted()
            && Self::SHOW_FROM.contains(&self.show_from)
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut parts = BySegment::<Part>::default();
        for segment in Segment::ALL {
            let (word, part) = (words.next()?, &mut parts[segment]);
            let (letters, figure) = word.split_at(word.find(|it: char| it.is_ascii_digit())?);
            for letter in letters.chars().take(DEPTH + 1) {
                let band = Band::ALL[Band::LETTERS.iter().position(|&it| it == letter)?];
                part.bands.try_push(band).is_none().then_some(())?;
            }
            let digits = figure.trim_end_matches(['*', '-']);
            part.face_ups = FaceUps::ALL
                [FaceUps::MARKS.iter().position(|&it| it == &figure[digits.len()..])?];
            part.target = digits.parse().ok()?;
        }
        let mut field = |name: &str| words.next()?.strip_prefix(name);
        let start = Segment::try_from(field("from=")?.parse::<u8>().ok()?).ok()?;
        let dial_end = field("end=")?.parse().ok()?;
        let (from, to) = field("starter=")?.split_once('-')?;
        let lead = field("lead=")?;
        Some(Self {
            parts,
            start,
            dial_end,
            starter: (from.parse().ok()?, to.parse().ok()?),
            lead: Lead::ALL[Lead::WORDS.iter().position(|&it| it == lead)?],
            show_from: field("show=")?.parse().ok()?,
            is_graded: field("graded=")?.parse().ok()?,
        })
    }
}

impl FromStr for ProposedPlan {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        Self::read(text).filter(Self::is_sound).ok_or(ValidationError("plan"))
    }
}

impl fmt::Display for ProposedPlan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { parts, start, dial_end, starter: (from, to), lead, show_from, is_graded } = self;
        for Part { bands, target, face_ups } in parts.values() {
            let letters: String = bands.iter().map(|&band| Band::LETTERS[band as usize]).collect();
            write!(formatter, "{letters}{target}{} ", FaceUps::MARKS[*face_ups as usize])?;
        }
        let (start, lead) = (start.number(), Lead::WORDS[*lead as usize]);
        write!(formatter, "from={start} end={dial_end} starter={from}-{to} lead={lead} ")?;
        write!(formatter, "show={show_from} graded={is_graded}")
    }
}

impl From<ProposedPlan> for String {
    fn from(sketch: ProposedPlan) -> Self {
        sketch.to_string()
    }
}

impl TryFrom<String> for ProposedPlan {
    type Error = ValidationError;

    fn try_from(text: String) -> Result<Self, ValidationError> {
        text.parse()
    }
}

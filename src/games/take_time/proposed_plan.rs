//! A complete plan for placing cards in a clock's six segments, in the terms that people use: which
//! segments get low, middling and high cards, their rough totals, who starts, and when to play a
//! card face up.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{BySegment, Card, Segment};
use crate::engine::ValidationError;

/// The most cards that a plan can assign to one segment: the twelve that are dealt, less one for
/// each other segment.
pub const MAX_CARDS_PER_SEGMENT: usize = 7;

/// A third of the card values: low is 1 to 4, middling is 5 to 8, and high is 9 to 12.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ValueBand {
    #[default]
    Low,
    Middling,
    High,
}

impl ValueBand {
    pub const ALL: [Self; 3] = [Self::Low, Self::Middling, Self::High];
    const LETTERS: [char; 3] = ['L', 'M', 'H'];

    /// The band that contains `value`.
    pub fn of(value: u8) -> Self {
        Self::ALL[usize::from(value.clamp(1, Card::TOP_VALUE) - 1) / 4]
    }

    pub fn values(self) -> RangeInclusive<u8> {
        4 * self as u8 + 1..=4 * self as u8 + 4
    }
}

/// Which cards a player should play first, among those that fit the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardPriority {
    /// No preference by value: whichever card fits the plan best.
    Closest,
    High,
    Low,
    /// The highest and the lowest, which leaves middling cards for the end.
    Ends,
    /// Middling cards, which leaves the highest and the lowest for the end.
    Middle,
}

impl CardPriority {
    pub const ALL: [Self; 5] = [Self::Closest, Self::High, Self::Low, Self::Ends, Self::Middle];
    const WORDS: [&str; 5] = ["closest", "high", "low", "ends", "middle"];
}

/// What a plan asks for in one segment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SegmentPlan {
    /// The band of each card, in the order in which the cards should be placed. Never empty.
    pub bands: ArrayVec<[ValueBand; MAX_CARDS_PER_SEGMENT]>,
    /// The total to aim for, or on some clocks the difference between the segment's two cards.
    pub target: u8,
    pub face_ups: FaceUpPolicy,
}

/// Which of a segment's cards should be played face up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FaceUpPolicy {
    /// Only cards that deviate from the plan.
    #[default]
    Usual,
    /// The segment's first card, and also cards that deviate from the plan.
    First,
    /// No card, which saves the team's limited face-up plays for other segments.
    Spared,
}

impl FaceUpPolicy {
    pub const ALL: [Self; 3] = [Self::Usual, Self::First, Self::Spared];
    /// The suffix for each variant in a plan's text form.
    const MARKS: [&str; 3] = ["", "*", "-"];
}

/// A complete plan that is proposed to the team, and that the bots play by.
///
/// As text, it is each segment's bands and target, and then the other fields: `L2 M6 H10 HL14* HM18
/// HHL22 from=1 end=0 starter=11-12 lead=high show=3 graded=false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProposedPlan {
    pub parts: BySegment<SegmentPlan>,
    /// The segment at which the rising order of totals starts. This is a fixed position, which does
    /// not turn with the dial.
    pub start: Segment,
    /// How many steps clockwise the dial should have turned by the end: 0 to 5.
    pub dial_end: u8,
    /// An inclusive range of values. A player who can play such a card should play the first card.
    pub starter: (u8, u8),
    pub lead: CardPriority,
    /// A card should go face up if it leaves its segment at least this many points off the plan.
    pub show_from: u8,
    /// Applies when two segments' first cards are in the same band. If true, the segment further
    /// clockwise should get the higher card.
    pub is_graded: bool,
}

impl ProposedPlan {
    /// The `starter` range that lets any card start.
    pub const ANYONE: (u8, u8) = (1, Card::TOP_VALUE);
    /// The valid values of `show_from`.
    pub const SHOW_FROM: RangeInclusive<u8> = 1..=5;
    const TOP_TARGET: u8 = MAX_CARDS_PER_SEGMENT as u8 * Card::TOP_VALUE;

    /// Whether a player who can play `card` should play the first card.
    pub fn starts_with(&self, card: Card) -> bool {
        let (lowest, highest) = self.starter;
        (lowest..=highest).contains(&card.value())
    }

    /// The number of cards that the plan assigns to segments.
    pub fn card_count(&self) -> usize {
        self.parts.values().iter().map(|part| part.bands.len()).sum()
    }

    /// This plan with `other`'s conventions: who starts, which cards go first, and when to play
    /// face up.
    pub fn with_conventions_of(self, other: &Self) -> Self {
        Self { starter: other.starter, lead: other.lead, show_from: other.show_from, ..self }
    }

    /// Whether every field is within its bounds.
    pub fn is_valid(&self) -> bool {
        let is_sound =
            |part: &SegmentPlan| !part.bands.is_empty() && part.target <= Self::TOP_TARGET;
        let (lowest_starter, highest_starter) = self.starter;
        self.parts.values().iter().all(is_sound)
            && self.card_count() <= Card::COUNT
            && self.dial_end < 6
            && [1, lowest_starter, highest_starter, Card::TOP_VALUE].is_sorted()
            && Self::SHOW_FROM.contains(&self.show_from)
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut parts = BySegment::<SegmentPlan>::default();
        for segment in Segment::ALL {
            let (word, part) = (words.next()?, &mut parts[segment]);
            let (letters, figure) =
                word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
            for letter in letters.chars().take(MAX_CARDS_PER_SEGMENT + 1) {
                let band =
                    ValueBand::ALL[ValueBand::LETTERS.iter().position(|&known| known == letter)?];
                part.bands.try_push(band).is_none().then_some(())?;
            }
            let digits = figure.trim_end_matches(['*', '-']);
            part.face_ups = FaceUpPolicy::ALL[FaceUpPolicy::MARKS
                .iter()
                .position(|&suffix| suffix == &figure[digits.len()..])?];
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
            lead: CardPriority::ALL[CardPriority::WORDS.iter().position(|&word| word == lead)?],
            show_from: field("show=")?.parse().ok()?,
            is_graded: field("graded=")?.parse().ok()?,
        })
    }
}

impl FromStr for ProposedPlan {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        Self::read(text).filter(Self::is_valid).ok_or(ValidationError("plan"))
    }
}

impl fmt::Display for ProposedPlan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { parts, start, dial_end, starter: (from, to), lead, show_from, is_graded } = self;
        for SegmentPlan { bands, target, face_ups } in parts.values() {
            let letters: String =
                bands.iter().map(|&band| ValueBand::LETTERS[band as usize]).collect();
            write!(formatter, "{letters}{target}{} ", FaceUpPolicy::MARKS[*face_ups as usize])?;
        }
        let (start, lead) = (start.number(), CardPriority::WORDS[*lead as usize]);
        write!(formatter, "from={start} end={dial_end} starter={from}-{to} lead={lead} ")?;
        write!(formatter, "show={show_from} graded={is_graded}")
    }
}

impl From<ProposedPlan> for String {
    fn from(plan: ProposedPlan) -> Self {
        plan.to_string()
    }
}

impl TryFrom<String> for ProposedPlan {
    type Error = ValidationError;

    fn try_from(text: String) -> Result<Self, ValidationError> {
        text.parse()
    }
}

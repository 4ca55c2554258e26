//! A complete plan for placing cards in a clock's six segments: an outline for each card with the
//! values that it wants, each segment's rough total, who starts, and when to play a card face up.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::outline::mean_of_ends;
use super::{BySegment, Card, CentreRule, Dial, Outline, Segment};
use crate::engine::ValidationError;

/// The most cards that a plan can assign to one segment: the twelve that are dealt, less one for
/// each other segment.
pub const MAX_CARDS_PER_SEGMENT: usize = 7;

/// One segment's outlines, in the order in which they should be filled.
pub type Outlines = ArrayVec<[Outline; MAX_CARDS_PER_SEGMENT]>;

/// Which cards a player should play first, among those that fit the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    /// Never empty.
    pub outlines: Outlines,
    /// The total to aim for, or on some clocks the difference between the segment's two cards.
    pub target: u8,
    pub face_ups: FaceUpPolicy,
}

impl SegmentPlan {
    /// Sets the target to what the middles of the outlines come to.
    pub fn aim_at_middle(&mut self, dial: Dial) {
        let count = self.outlines.len();
        self.target = match self.outlines[..] {
            [one, other] if dial.has_centre_rule(CentreRule::Differences) => {
                (one.lowest() + one.highest()).abs_diff(other.lowest() + other.highest()) / 2
            }
            _ if dial.has_centre_rule(CentreRule::HighCardsShrink) => self
                .outlines
                .iter()
                .map(|outline| dial.counted_value(outline.middle(), count))
                .sum(),
            _ => mean_of_ends(&self.outlines),
        };
    }

    /// Adds `outline` after the others. `None` if the segment is full.
    pub(super) fn add(&mut self, outline: Outline) -> Option<()> {
        self.outlines.try_push(outline).is_none().then_some(())
    }

    pub(super) fn take(&mut self, index: usize) -> Option<Outline> {
        (index < self.outlines.len()).then(|| self.outlines.remove(index))
    }

    /// Reads `9-11,1-3=12`. Version 2 of the save format and version 1 of links wrote `HL12`, with a
    /// letter for each third of the values.
    fn read(word: &str) -> Option<Self> {
        let (outlines, figure): (Vec<Outline>, &str) = match word.split_once('=') {
            Some((list, figure)) => {
                (list.split(',').map(Outline::read).collect::<Option<_>>()?, figure)
            }
            None => {
                let (letters, figure) =
                    word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
                let third = |letter: char| {
                    let below = 4 * "LMH".find(letter)? as u8;
                    Some(Outline::between(below + 1, below + 4))
                };
                (letters.chars().map(third).collect::<Option<_>>()?, figure)
            }
        };
        let digits = figure.trim_end_matches(['*', '-']);
        let mark = FaceUpPolicy::MARKS.iter().position(|&mark| mark == &figure[digits.len()..])?;
        Some(Self {
            outlines: Outlines::try_from(&outlines[..]).ok()?,
            target: digits.parse().ok()?,
            face_ups: FaceUpPolicy::ALL[mark],
        })
    }
}

/// Which of a segment's cards should be played face up. New plans always have the usual policy, and
/// stored ones may have any.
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
/// As text, it is each segment's outlines and target, and then the other fields: `1-3=2 5-7=6 10=10
/// 9-11,3-5=14 11-12,5-8=18 10-12,7-9,1-3=21 from=1 end=0 starter=11-12 lead=high show=0 graded=false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProposedPlan {
    pub parts: BySegment<SegmentPlan>,
    /// The segment at which the rising order of totals starts. This is a fixed position, which does
    /// not turn with the dial.
    pub start: Segment,
    /// How many steps clockwise the dial should have turned by the end: 0 to 5.
    pub dial_end: u8,
    /// A player who can play such a card should play the first card.
    pub starter: Outline,
    pub lead: CardPriority,
    /// [`Self::SHOW_MISFITS`] in a new plan. A stored plan may instead have a card go face up if it
    /// leaves its segment at least this many points off the plan.
    pub show_from: u8,
    /// Applies when two segments' first cards have the same outline. If true, the segment further
    /// clockwise should get the higher card.
    pub is_graded: bool,
}

impl ProposedPlan {
    /// The `show_from` by which a card goes face up if it does not fit its outline.
    pub const SHOW_MISFITS: u8 = 0;
    const TOP_SHOW_FROM: u8 = 5;
    const TOP_TARGET: u8 = MAX_CARDS_PER_SEGMENT as u8 * Card::TOP_VALUE;

    /// What a team's own plan starts from: two blank outlines in each segment.
    pub fn blank(dial: Dial) -> Self {
        let mut part = SegmentPlan::default();
        part.outlines.extend([Outline::ANY; 2]);
        part.aim_at_middle(dial);
        let has_choice = dial.can_choose_card_order();
        Self {
            parts: BySegment::new(|_| part),
            start: Segment::FIRST,
            dial_end: 0,
            starter: Outline::ANY,
            lead: if has_choice { CardPriority::Ends } else { CardPriority::Closest },
            show_from: Self::SHOW_MISFITS,
            is_graded: false,
        }
    }

    /// The segments that have only blank outlines.
    pub fn blank_segments(&self) -> impl Iterator<Item = Segment> {
        let is_blank = |outline: &Outline| *outline == Outline::ANY;
        self.start.lap().into_iter().filter(move |&at| self.parts[at].outlines.iter().all(is_blank))
    }

    /// Whether a player who can play `card` should play the first card.
    pub fn starts_with(&self, card: Card) -> bool {
        self.starter.values().contains(&card.value())
    }

    /// The number of cards that the plan assigns to segments.
    pub fn card_count(&self) -> usize {
        self.parts.values().iter().map(|part| part.outlines.len()).sum()
    }

    /// Whether every field is within its bounds.
    pub fn is_valid(&self) -> bool {
        let is_sound =
            |part: &SegmentPlan| !part.outlines.is_empty() && part.target <= Self::TOP_TARGET;

        self.parts.values().iter().all(is_sound)
            && self.card_count() <= Card::COUNT
            && self.dial_end < 6
            && self.show_from <= Self::TOP_SHOW_FROM
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut parts = BySegment::<SegmentPlan>::default();
        for segment in Segment::ALL {
            parts[segment] = SegmentPlan::read(words.next()?)?;
        }
        let mut field = |name: &str| words.next()?.strip_prefix(name);
        let start = Segment::try_from(field("from=")?.parse::<u8>().ok()?).ok()?;
        let dial_end = field("end=")?.parse().ok()?;
        let starter = Outline::read(field("starter=")?)?;
        let lead = field("lead=")?;
        Some(Self {
            parts,
            start,
            dial_end,
            starter,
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
        let Self { parts, start, dial_end, starter, lead, show_from, is_graded } = self;
        for SegmentPlan { outlines, target, face_ups } in parts.values() {
            let outlines: Vec<String> = outlines.iter().map(Outline::to_string).collect();
            let mark = FaceUpPolicy::MARKS[*face_ups as usize];
            write!(formatter, "{}={target}{mark} ", outlines.join(","))?;
        }
        let (start, lead) = (start.number(), CardPriority::WORDS[*lead as usize]);
        write!(formatter, "from={start} end={dial_end} starter={starter} lead={lead} ")?;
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

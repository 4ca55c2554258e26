//! What can be printed on a clock. The verdict, the help text, the drawing and the bots all read
//! these types.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{ClockId, NotAClock, Segment, Suit, notation};

/// No total may be over this, unless the clock says [`Centre::NoCap`].
pub const CAP: u8 = 24;
/// Ends the name of a disputed clock's other reading, as in `6-4b`.
const OTHER_READING: char = 'b';

/// A checked list of rules. As text it is its name if it has one, and else it is written out in
/// the notation of `docs/lab.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Clock {
    pub(super) id: Option<ClockId>,
    pub(super) hand: Hand,
    pub(super) centre: ArrayVec<[Centre; 8]>,
    pub(super) symbols: ArrayVec<[(Segment, Symbol); 24]>,
}

impl Clock {
    /// `None` for a clock that is in no box.
    pub fn id(&self) -> Option<ClockId> {
        self.id
    }

    /// The name that gives it its chapter and its colours.
    pub fn id_or_plain(&self) -> ClockId {
        self.id.unwrap_or(ClockId::PLAIN)
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn centre(&self) -> &[Centre] {
        &self.centre
    }

    /// Each symbol, and where it is before the dial has turned.
    pub fn symbols(&self) -> &[(Segment, Symbol)] {
        &self.symbols
    }

    pub fn written_out(&self) -> String {
        notation::write(self)
    }

    pub(super) fn count(&self, wanted: Symbol) -> usize {
        self.symbols.iter().filter(|it| it.1 == wanted).count()
    }

    /// Whether a segment is always open, even with two more under a second hand.
    pub(super) fn has_room_for_second_hand(&self) -> bool {
        self.count(Symbol::Blocked) <= 3
    }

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

impl FromStr for Clock {
    type Err = NotAClock;

    fn from_str(text: &str) -> Result<Self, NotAClock> {
        let name = text.trim().to_ascii_lowercase();
        let other_reading = || ClockId::parse(name.strip_suffix(OTHER_READING)?)?.other_reading();
        if let Some(named) = ClockId::parse(&name).map(Self::from).or_else(other_reading) {
            return Ok(named);
        }
        let clock = notation::read(text)?;
        Ok(Self::all_named().find(|named| Self { id: None, ..*named } == clock).unwrap_or(clock))
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id {
            Some(id) if self.is_other_reading() => write!(formatter, "{id}{OTHER_READING}"),
            Some(id) => id.fmt(formatter),
            None => formatter.write_str(&self.written_out()),
        }
    }
}

impl From<Clock> for String {
    fn from(clock: Clock) -> Self {
        clock.to_string()
    }
}

impl TryFrom<String> for Clock {
    type Error = NotAClock;

    fn try_from(text: String) -> Result<Self, NotAClock> {
        text.parse()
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Centre {
    #[default]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    #[default]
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

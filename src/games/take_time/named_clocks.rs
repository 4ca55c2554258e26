//! The clocks (puzzles) that have names: the 40 that come in the box, and the plain one, which has
//! no symbols (rules printed on its segments). The 40 were copied from two public transcriptions,
//! the sources. `docs/take-time.md` names the sources, and says where they disagree.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Clock, ClockId, ParseClockError, Segment, Symbol, notation};

/// The suffix that names the alternative version of a clock on which the sources disagree, as in
/// `6-4b`.
const OTHER_READING: char = 'b';

/// The campaign's clocks in order, under each chapter's number and title. `notation.rs` explains
/// the format.
const PRINTED: [&str; ClockId::COUNT] = [
    // 1 Awakening
    "fixed, no cap | 1S | | | | | 3 cards",
    "fixed, no cap | | | sum 8-12 | 3 cards | |",
    "fixed, no cap | | 2nd | 1st | | | sum 20-30",
    "fixed | near 6 | | | 1S+1L | |",
    // 2 Limitation
    "fixed | no 1/2/3 | no 1/2/3 | no 1/2/3 | | |",
    "fixed | | | no 7/8/9 | no 7/8/9 | |",
    "fixed | no 1/2/3 | | no 4/5/6 | no 7/8/9 | | no 10/11/12",
    "fixed, no face-up | | | | | |",
    // 3 As Within, So Without
    "free | high | | near 20 | | |",
    "free | low | last | | low | |",
    "free | high | | low | 1st, 2nd | |",
    "free | high L | | 2 cards | near 6 | low S |",
    // 4 Roar
    "free, play highest | 1st | | | 1 card | |",
    "free, play lowest | 1st | high | | | |",
    "free, play leftmost | no 1/2/3 | | no 1/2/3 | | no 1/2/3 |",
    "free, play leftmost | near 12 | low | high | | |",
    // 5 Tranquility
    "free, pairs | | | | | |",
    "free, pairs | low | | | | near 15 |",
    "free, pairs | low | high | | | |",
    "free, pairs | 3rd | 1S+1L | 1S+1L | 2nd | |",
    // 6 As Above, So Below
    "free, differences | high | | | | |",
    "free, differences | no 1/2/3 | 1S+1L | | | |",
    "free, differences | near 12 | | | 2nd, 3rd | |",
    "free, differences | high L | | | low S | near 24 |",
    // 7 Intrusion
    "free | draw | | no 7/8/9 | no 7/8/9 | |",
    "free | draw | | | draw | last |",
    "free | low S, high L | draw | 2S+2L | | |",
    "free | draw | | draw | | draw |",
    // 8 Revolution
    "free | turn CW | | blocked | | sum 16-20 |",
    "free | turn CW | | blocked | turn CW | blocked | blocked",
    "free | 1 card | turn CW | turn CW | turn CW | 2 cards |",
    "fixed | turn CW | turn CW | | | turn CCW | turn CCW",
    // 9 Unity
    "free | gap 6 to 2 | high | | | |",
    "free | gap 2 to 2 | gap 2 to 3 | gap 2 to 4 | gap 2 to 5 | gap 2 to 6 | gap 2 to 1",
    "free | low, equal to 2 | | | low, equal to 5 | |",
    "free, spread 4 | | | | | |",
    // 10 Cohesiveness
    "fixed, hour at 6 | | | | | |",
    "fixed, hour at 5 | | 2 cards | | | |",
    "fixed, hour at 4 | | 1st | | | last |",
    "fixed, hour at 2, second hand | | | | | |",
];
const PLAIN: &str = "free | | | | | |";

/// The four clocks on which the two sources disagree, in the version that is not the default.
const OTHER_READINGS: [(&str, &str); 4] = [
    ("6-4", "free, differences | high L | | | low S | near 14 |"),
    ("7-3", "free | low S, high L | draw | 1S+1L | | |"),
    ("9-1", "free | equal to 2 | high | | | |"),
    ("10-2", "fixed, hour at 5 | | 3 cards | | | |"),
];

/// Every named clock: the 40 and the plain clock, indexed by id, and then the alternative versions.
static NAMED_CLOCKS: LazyLock<Vec<Clock>> = LazyLock::new(|| {
    let read = |(id, text): (ClockId, &str)| Clock {
        id: Some(id),
        ..notation::read(text).expect("the printed clocks are well formed")
    };
    let others =
        OTHER_READINGS.into_iter().filter_map(|(id, text)| Some((ClockId::parse(id)?, text)));
    ClockId::all_and_plain()
        .zip(PRINTED.into_iter().chain([PLAIN]))
        .chain(others)
        .map(read)
        .collect()
});

impl ClockId {
    /// The alternative version of this clock, if the sources disagree on one of its symbols.
    pub fn other_reading(self) -> Option<Clock> {
        NAMED_CLOCKS[Self::PLAIN.index() + 1..].iter().copied().find(|clock| clock.id == Some(self))
    }
}

impl From<ClockId> for Clock {
    fn from(id: ClockId) -> Self {
        NAMED_CLOCKS[id.index()]
    }
}

impl Clock {
    /// The campaign's 40 clocks, the plain clock, and then the alternative versions.
    pub fn all_named() -> impl Iterator<Item = Self> {
        NAMED_CLOCKS.iter().copied()
    }

    /// Whether this is the alternative version of a clock on which the sources disagree.
    pub fn is_other_reading(&self) -> bool {
        self.id.is_some_and(|id| *self != id.into())
    }

    /// If the sources disagree on this clock: the segment in question, with this version's symbol
    /// and then the other version's.
    pub fn dispute(&self) -> Option<(Segment, [Symbol; 2])> {
        let (usual, other) = (Self::from(self.id?), self.id?.other_reading()?);
        let (own, other) = if *self == usual { (usual, other) } else { (other, usual) };
        let differing =
            own.symbols.into_iter().zip(other.symbols).find(|(own, other)| own != other);
        differing.map(|((at, own), (_, other))| (at, [own, other]))
    }
}

impl FromStr for Clock {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, ParseClockError> {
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
    type Error = ParseClockError;

    fn try_from(text: String) -> Result<Self, ParseClockError> {
        text.parse()
    }
}

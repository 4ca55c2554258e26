//! A Take Time clock and the rules that can be printed on it.
//!
//! A clock is one puzzle. The team places cards in its six segments so that the segments' totals
//! never fall, going clockwise from the clock's hand. Further rules are printed on the dial (the
//! clock's face): some at its centre, and others as symbols on its segments. The code that judges,
//! explains and draws a clock reads these types, as do the bots.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{ClockId, Segment, Suit};

/// The highest total that a segment may have, unless the clock has [`CentreRule::NoCap`].
pub const MAX_TOTAL: u8 = 24;

/// One Take Time puzzle: a validated set of rules. As text, a clock is its name (such as `3-2`) if
/// it has one, and is otherwise written out in the notation of `docs/lab.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Clock {
    pub(super) id: Option<ClockId>,
    pub(super) hand: ClockHand,
    pub(super) centre: ArrayVec<[CentreRule; 8]>,
    pub(super) symbols: ArrayVec<[(Segment, Symbol); 24]>,
}

impl Clock {
    /// The clock's place in the campaign. `None` for a custom clock.
    pub fn id(&self) -> Option<ClockId> {
        self.id
    }

    /// The id that decides the clock's chapter and colours. A custom clock uses the id of the plain
    /// clock, which has no printed rules.
    pub fn id_or_plain(&self) -> ClockId {
        self.id.unwrap_or(ClockId::PLAIN)
    }

    pub fn hand(&self) -> ClockHand {
        self.hand
    }

    /// The rules that apply to the whole clock.
    pub fn centre(&self) -> &[CentreRule] {
        &self.centre
    }

    /// Each symbol with its segment, before the dial has turned.
    pub fn symbols(&self) -> &[(Segment, Symbol)] {
        &self.symbols
    }

    pub(super) fn count(&self, wanted: Symbol) -> usize {
        self.symbols.iter().filter(|&&(_, symbol)| symbol == wanted).count()
    }

    /// Whether at least one segment stays open when [`CentreRule::SecondHand`] blocks two, besides
    /// those that are marked as blocked.
    pub(super) fn has_room_for_second_hand(&self) -> bool {
        self.count(Symbol::Blocked) <= 3
    }

    /// Whether the clock has `rule` at its centre.
    pub fn has_centre_rule(&self, rule: CentreRule) -> bool {
        self.centre.contains(&rule)
    }

    /// Whether any segment has the symbol `wanted`.
    pub fn has(&self, wanted: Symbol) -> bool {
        self.symbols.iter().any(|&(_, symbol)| symbol == wanted)
    }

    /// Whether every segment has to hold exactly two cards.
    pub fn needs_pairs(&self) -> bool {
        self.has_centre_rule(CentreRule::Pairs) || self.has_centre_rule(CentreRule::Differences)
    }

    /// The rule, if any, that dictates which of their cards a player has to play.
    pub fn must_play(&self) -> Option<MustPlay> {
        self.centre.iter().find_map(|rule| match rule {
            CentreRule::MustPlay(which) => Some(*which),
            _ => None,
        })
    }

    /// Whether any symbol turns the dial.
    pub fn can_turn(&self) -> bool {
        self.symbols.iter().any(|(_, symbol)| matches!(symbol, Symbol::Turn(_)))
    }
}

/// The kind of pointer on a clock, which marks the segment where the rising order of totals starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockHand {
    /// The hand points at the dial's first segment, and turns with the dial.
    Fixed,
    /// The team may point the hand at any segment, so the order may start from any segment.
    Free,
}

/// A rule that applies to the whole clock, and is printed at its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CentreRule {
    /// Totals may be over 24.
    #[default]
    NoCap,
    /// No card may be played face up.
    NoFaceUp,
    /// A player has no free choice of which card to play.
    MustPlay(MustPlay),
    /// Every segment has to hold exactly two cards.
    Pairs,
    /// Every segment has to hold two cards, and the rising order compares their difference instead
    /// of their total.
    Differences,
    /// The largest total minus the smallest is at most this.
    Spread(u8),
    /// Going clockwise from this segment, each segment's first card is at least as high as the
    /// previous segment's.
    Hour(Segment),
    /// A second hand blocks two opposite segments, and moves one step clockwise after each card.
    SecondHand,
    /// A player chooses a card and whether it goes face up. The player on their left chooses where
    /// the card goes.
    PassACard,
    /// A 10, 11 or 12 that shares its segment counts 10 less towards the total.
    HighCardsShrink,
    /// The team may play two fewer cards face up.
    FewerEyes,
}

/// Which card of their hand a player is required to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MustPlay {
    Highest,
    Lowest,
    Leftmost,
    /// A card of the Solar suit, as long as the player holds one.
    Solar,
}

/// A rule that is printed on one segment. A `Segment` in a variant is a position before the dial
/// has turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbol {
    /// The segment has to hold exactly this many cards.
    Count(u8),
    /// The segment has to hold exactly these numbers of cards of the two suits, Solar and Lunar.
    Suits { solar: u8, lunar: u8 },
    /// The segment's total has to be in this inclusive range.
    Sum(u8, u8),
    /// No other segment's total may be strictly closer to this number.
    Near(u8),
    /// The team's *n*th card, counted from 1, has to be placed here.
    Nth(u8),
    /// The team's last card has to be placed here.
    #[default]
    Last,
    /// The segment may hold no card with a value in this inclusive range.
    Without(u8, u8),
    /// The segment has to hold a card of the highest or lowest value played, within one suit if
    /// that is given.
    Extreme(HighOrLow, Option<Suit>),
    /// This segment and the given one each have to hold one of the two lowest cards played.
    LowWith(Segment),
    /// Whoever places a card here draws another.
    Draw,
    /// Placing a card here turns the dial, and every symbol with it, by one segment.
    Turn(TurnDirection),
    /// No card may be placed here.
    Blocked,
    /// This segment's total and the given segment's have to differ by at least this much.
    Gap(u8, Segment),
    /// This segment's total has to equal the given segment's.
    Equal(Segment),
}

/// Whether a symbol asks for the lowest or the highest card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HighOrLow {
    Low,
    High,
}

/// The direction in which the dial turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnDirection {
    Clockwise,
    Anticlockwise,
}

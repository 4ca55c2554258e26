//! A clock and its handicaps, in a form that is quick to read.
//!
//! From here on a segment is its index, and a set of segments has a bit for each.

use crate::games::take_time::{
    CAP, Card, Centre, Dial, Direction, End, Hand, MustPlay, Segment, Suit, Symbol,
};

pub const EVERY_SEGMENT: u8 = 0b11_1111;

#[derive(Clone)]
pub struct Rules {
    /// Before any card.
    pub dial: Dial,
    pub cap: u8,
    pub compares_differences: bool,
    pub must_play: Option<MustPlay>,
    pub spread: u8,
    pub shrinks: bool,
    pub passes: bool,
    /// The segments that it blocks for the first card.
    pub second_hand: u8,
    blocked: u8,
    pub draws: u8,
    /// Steps clockwise, out of six, that a card at each segment turns the dial.
    turns: [u8; 6],
    pub can_turn: bool,
    /// Whether the verdict depends on where the dial ends.
    pub minds_end: bool,
    /// For each way that the dial can end.
    demands: Vec<Demands>,
}

/// What the verdict asks of each place on the table, with the dial turned so far.
#[derive(Clone)]
pub struct Demands {
    /// Where the order has to start.
    pub start: Option<usize>,
    pub hour: Option<usize>,
    /// The fewest and the most cards that each segment may end with, and the most of each suit.
    pub fewest: [u8; 6],
    pub most: [u8; 6],
    pub most_of_suit: [[u8; 2]; 6],
    /// By value: the segments that do not forbid it.
    pub welcome: [u8; 13],
    /// The segments that want each of the team's first three cards, and its last.
    pub due: [u8; 3],
    pub last: u8,
    pub extremes: Vec<Extreme>,
    pub bonds: Vec<(usize, Bond)>,
}

/// A segment that wants one of the highest or lowest cards.
#[derive(Clone, Copy)]
pub struct Extreme {
    pub at: usize,
    pub end: End,
    pub suit: Option<Suit>,
    /// The segment that it shares the two lowest with.
    pub partner: Option<usize>,
}

/// A symbol about a segment's total.
#[derive(Clone, Copy)]
pub enum Bond {
    Sum(u8, u8),
    Near(u8),
    Gap(u8, usize),
    Equal(usize),
}

impl Rules {
    pub fn new(dial: Dial) -> Self {
        let (dial, clock) = (dial.fresh(), dial.clock);
        let showing =
            |symbol: Symbol| set(Segment::ALL.into_iter().filter(|&at| dial.shows(at, symbol)));
        let is_judged =
            |it: &(_, Symbol)| !matches!(it.1, Symbol::Turn(_) | Symbol::Blocked | Symbol::Draw);
        let has_hour = dial.has_hour();
        Self {
            dial,
            cap: if clock.says(Centre::NoCap) { u8::MAX } else { CAP },
            compares_differences: clock.says(Centre::Differences),
            must_play: dial.must_play(),
            spread: dial.centre().fold(u8::MAX, |tightest, rule| match rule {
                Centre::Spread(limit) => tightest.min(limit),
                _ => tightest,
            }),
            shrinks: dial.says(Centre::HighCardsShrink),
            passes: dial.says(Centre::PassACard),
            second_hand: set(dial.second_hand().into_iter().flatten()),
            blocked: showing(Symbol::Blocked),
            draws: showing(Symbol::Draw),
            turns: Segment::ALL.map(|at| match dial.turn_at(at) {
                Some(Direction::Clockwise) => 1,
                Some(Direction::Anticlockwise) => 5,
                None => 0,
            }),
            can_turn: clock.can_turn(),
            minds_end: clock.can_turn()
                && (clock.hand() == Hand::Fixed
                    || has_hour
                    || clock.symbols().iter().any(is_judged)),
            demands: (0..if clock.can_turn() { 6 } else { 1 })
                .map(|turns| Demands::new(Dial { turns, ..dial }))
                .collect(),
        }
    }

    #[inline]
    pub fn demands(&self, turns: u8) -> &Demands {
        self.demands.get(usize::from(turns)).unwrap_or(&self.demands[0])
    }

    /// The segments where the rules allow a card, with the dial so far turned and so many down.
    #[inline]
    pub fn open(&self, turns: u8, down: u8) -> u8 {
        EVERY_SEGMENT & !turned(self.blocked, turns) & !turned(self.second_hand, down % 3)
    }

    /// How far the dial has turned after a card at `at`, if it had turned so far before.
    #[inline]
    pub fn turned(&self, turns: u8, at: usize) -> u8 {
        if self.can_turn { (turns + self.turns[(at + 6 - usize::from(turns)) % 6]) % 6 } else { 0 }
    }

    #[inline]
    pub fn draws_at(&self, turns: u8, at: usize) -> bool {
        has(turned(self.draws, turns), at)
    }

    /// What a card of `value` adds to what the order compares, if it shares its segment.
    #[inline]
    pub fn pips(&self, value: u8) -> u8 {
        if self.shrinks && !self.compares_differences { value % 10 } else { value }
    }

    pub fn total(&self, values: &[u8]) -> u8 {
        let shrinks = self.shrinks && values.len() > 1;
        values.iter().map(|&value| if shrinks { value % 10 } else { value }).sum()
    }

    /// What the order compares in a segment that holds `values`.
    pub fn measure(&self, values: &[u8]) -> u8 {
        match values {
            &[one, other] if self.compares_differences => one.abs_diff(other),
            _ => self.total(values),
        }
    }
}

impl Demands {
    fn new(dial: Dial) -> Self {
        let (fewest, most) = if dial.clock.needs_pairs() { (2, 2) } else { (1, u8::MAX) };
        let mut demands = Self {
            start: dial.fixed_start().map(Segment::index),
            hour: dial.centre().find_map(|rule| match rule {
                Centre::Hour(segment) => Some(dial.locate(segment).index()),
                _ => None,
            }),
            fewest: [fewest; 6],
            most: [most; 6],
            most_of_suit: [[u8::MAX; 2]; 6],
            welcome: [EVERY_SEGMENT; 13],
            due: [0; 3],
            last: 0,
            extremes: Vec::new(),
            bonds: Vec::new(),
        };
        dial.symbols().for_each(|(segment, symbol)| demands.note(dial, segment.index(), symbol));
        demands
    }

    fn note(&mut self, dial: Dial, at: usize, symbol: Symbol) {
        let located = |printed: Segment| dial.locate(printed).index();
        match symbol {
            Symbol::Count(count) => {
                (self.fewest[at], self.most[at]) =
                    (self.fewest[at].max(count), self.most[at].min(count));
            }
            Symbol::Suits { solar, lunar } => {
                self.note(dial, at, Symbol::Count(solar + lunar));
                let [solars, lunars] = self.most_of_suit[at];
                self.most_of_suit[at] = [solars.min(solar), lunars.min(lunar)];
            }
            Symbol::Without(from, to) => {
                (from..=to).for_each(|value| self.welcome[usize::from(value)] &= !(1 << at));
            }
            Symbol::Nth(nth) => self.due[usize::from(nth) - 1] |= 1 << at,
            Symbol::Last => self.last |= 1 << at,
            Symbol::Extreme(end, suit) => {
                self.extremes.push(Extreme { at, end, suit, partner: None })
            }
            Symbol::LowWith(other) => {
                let partner = Some(located(other));
                self.extremes.push(Extreme { at, end: End::Low, suit: None, partner });
            }
            Symbol::Sum(from, to) => self.bonds.push((at, Bond::Sum(from, to))),
            Symbol::Near(goal) => self.bonds.push((at, Bond::Near(goal))),
            Symbol::Gap(least, other) => self.bonds.push((at, Bond::Gap(least, located(other)))),
            Symbol::Equal(other) => self.bonds.push((at, Bond::Equal(located(other)))),
            Symbol::Draw | Symbol::Turn(_) | Symbol::Blocked => {}
        }
    }

    #[inline]
    pub fn welcomes(&self, at: usize, value: u8) -> bool {
        has(self.welcome[usize::from(value)], at)
    }

    /// The segments that the card after so many may go to, as far as `1st` to `3rd` say.
    #[inline]
    pub fn due_after(&self, down: u8) -> u8 {
        self.due.get(usize::from(down)).copied().filter(|&due| due != 0).unwrap_or(EVERY_SEGMENT)
    }
}

impl Extreme {
    /// How many values lie between `value` and this end of the deck.
    #[inline]
    pub fn distance(self, value: u8) -> u8 {
        if self.end == End::Low { value - 1 } else { Card::TOP_VALUE - value }
    }

    /// The distance of the best claim among `cards`. 12 if they have none.
    #[inline]
    pub fn best(self, cards: u32) -> u8 {
        match self.end {
            End::Low => values(cards, self.suit).trailing_zeros().min(12) as u8,
            End::High => (values(cards, self.suit).leading_zeros() - 20) as u8,
        }
    }
}

fn set(segments: impl Iterator<Item = Segment>) -> u8 {
    segments.map(|segment| 1 << segment.index()).sum()
}

#[inline]
pub fn has(set: u8, at: usize) -> bool {
    set >> at & 1 == 1
}

#[inline]
pub fn members(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(at)
    })
}

/// A set of segments, so many steps further clockwise.
#[inline]
pub fn turned(set: u8, steps: u8) -> u8 {
    ((u16::from(set) * 0b100_0001) << steps >> 6) as u8 & EVERY_SEGMENT
}

/// A card as a member of a set: Solar values from bit 0, and Lunar ones from bit 16.
#[inline]
pub fn bit(card: Card) -> u32 {
    1 << (card.value() - 1 + 16 * card.suit() as u8)
}

/// The values in a set of cards, of one suit or of both, from bit 0.
#[inline]
pub fn values(cards: u32, suit: Option<Suit>) -> u32 {
    match suit {
        Some(suit) => cards >> (16 * suit as u32) & 0xfff,
        None => (cards | cards >> 16) & 0xfff,
    }
}

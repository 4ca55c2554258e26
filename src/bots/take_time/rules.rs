//! A Take Time clock and its handicaps, compiled into a form that is fast to query in simulations.
//!
//! In the bots' code a segment is an index from 0 to 5, a set of segments is a `u8` with a bit for
//! each, and a set of cards is a `u32` (see [`card_bit`]).
//!
//! A symbol is a rule printed on a segment, and a handicap is an optional extra rule. The dial is
//! the clock's face, which on some clocks turns during play and takes the symbols with it.

use crate::games::take_time::{
    Card, CentreRule, ClockHand, Dial, HighOrLow, MAX_TOTAL, MustPlay, Segment, Suit, Symbol,
    TurnDirection,
};

pub const EVERY_SEGMENT: u8 = 0b11_1111;

/// The rules of one clock under its handicaps, precomputed for the bots.
#[derive(Clone)]
pub struct CompiledRules {
    /// The dial as it is before any card is placed.
    pub dial: Dial,
    /// The highest total that a segment may have, or `u8::MAX` if there is no cap.
    pub cap: u8,
    /// Whether the difference between each segment's two cards has to ascend, instead of its total.
    pub compares_differences: bool,
    pub must_play: Option<MustPlay>,
    /// How far apart the highest and lowest totals may be, or `u8::MAX` if there is no limit.
    pub spread: u8,
    /// Whether 10, 11 and 12 count as 0, 1 and 2 in a segment with more than one card.
    pub shrinks: bool,
    /// Whether each card is passed to another player, who chooses its segment.
    pub passes_cards: bool,
    /// The set of segments that the clock's second hand blocks for the first card. The block moves
    /// on after each card.
    pub second_hand: u8,
    /// The set of segments that a symbol blocks, before the dial turns.
    blocked: u8,
    /// The set of segments where placing a card draws another, before the dial turns.
    pub draws: u8,
    /// For each segment, the steps clockwise (0 to 5) that a card placed there turns the dial.
    turns: [u8; 6],
    pub can_turn: bool,
    /// Whether passing depends on where the dial ends.
    pub dial_end_matters: bool,
    /// The requirements for each position that the dial can end in.
    requirements: Vec<Requirements>,
}

/// What the final layout must satisfy to pass, for one final position of the dial. Segments are
/// places on the table, which do not turn with the dial.
#[derive(Clone)]
pub struct Requirements {
    /// The segment where the ascending order has to start, if the team may not choose it.
    pub start: Option<usize>,
    /// The segment of the hour hand, from which the segments' first cards have to ascend.
    pub hour: Option<usize>,
    /// The fewest cards that each segment may end with.
    pub fewest: [u8; 6],
    /// The most cards that each segment may end with.
    pub most: [u8; 6],
    /// The most cards of each suit that each segment may end with.
    pub most_of_suit: [[u8; 2]; 6],
    /// For each card value, the set of segments that do not forbid it.
    pub allowed_segments: [u8; 13],
    /// For each of the team's first three cards, the set of segments that require it.
    pub due: [u8; 3],
    /// The set of segments that require the team's last card.
    pub last: u8,
    pub extremes: Vec<ExtremeRule>,
    /// The symbols about totals, each with its segment.
    pub total_rules: Vec<(usize, TotalRule)>,
}

/// A symbol that requires its segment to hold the highest or the lowest card played.
#[derive(Clone, Copy)]
pub struct ExtremeRule {
    pub segment: usize,
    pub end: HighOrLow,
    /// The suit that the symbol is limited to, if any.
    pub suit: Option<Suit>,
    /// The other segment, if the symbol has two segments share the two lowest cards.
    pub partner: Option<usize>,
}

/// A symbol that constrains its segment's total.
#[derive(Clone, Copy)]
pub enum TotalRule {
    /// The total must lie in this inclusive range.
    Sum(u8, u8),
    /// No other segment's total may be nearer to this number.
    Near(u8),
    /// The total must differ by at least this much from the total of the given segment.
    Gap(u8, usize),
    /// The total must equal the total of the given segment.
    Equal(usize),
}

impl CompiledRules {
    pub fn new(dial: Dial) -> Self {
        let (dial, clock) = (dial.fresh(), dial.clock);
        let showing = |symbol: Symbol| {
            segment_set(Segment::ALL.into_iter().filter(|&segment| dial.shows(segment, symbol)))
        };
        let is_judged = |(_, symbol): &(_, Symbol)| {
            !matches!(symbol, Symbol::Turn(_) | Symbol::Blocked | Symbol::Draw)
        };
        let has_hour = dial.has_hour();
        Self {
            dial,
            cap: if clock.has_centre_rule(CentreRule::NoCap) { u8::MAX } else { MAX_TOTAL },
            compares_differences: clock.has_centre_rule(CentreRule::Differences),
            must_play: dial.must_play(),
            spread: dial.centre().fold(u8::MAX, |tightest, rule| match rule {
                CentreRule::Spread(limit) => tightest.min(limit),
                _ => tightest,
            }),
            shrinks: dial.has_centre_rule(CentreRule::HighCardsShrink),
            passes_cards: dial.has_centre_rule(CentreRule::PassACard),
            second_hand: segment_set(dial.second_hand().into_iter().flatten()),
            blocked: showing(Symbol::Blocked),
            draws: showing(Symbol::Draw),
            turns: Segment::ALL.map(|segment| match dial.turn_at(segment) {
                Some(TurnDirection::Clockwise) => 1,
                Some(TurnDirection::Anticlockwise) => 5,
                None => 0,
            }),
            can_turn: clock.can_turn(),
            dial_end_matters: clock.can_turn()
                && (clock.hand() == ClockHand::Fixed
                    || has_hour
                    || clock.symbols().iter().any(is_judged)),
            requirements: (0..if clock.can_turn() { 6 } else { 1 })
                .map(|turns| Requirements::new(Dial { turns, ..dial }))
                .collect(),
        }
    }

    #[inline]
    pub fn requirements(&self, turns: u8) -> &Requirements {
        self.requirements.get(usize::from(turns)).unwrap_or(&self.requirements[0])
    }

    /// The set of segments where the rules allow a card, after `turns` steps of the dial and
    /// `cards_placed` cards.
    #[inline]
    pub fn open(&self, turns: u8, cards_placed: u8) -> u8 {
        EVERY_SEGMENT & !turned(self.blocked, turns) & !turned(self.second_hand, cards_placed % 3)
    }

    /// The dial's position after a card is placed in `segment`, if it was at `turns` steps before.
    #[inline]
    pub fn turned(&self, turns: u8, segment: usize) -> u8 {
        if self.can_turn {
            (turns + self.turns[(segment + 6 - usize::from(turns)) % 6]) % 6
        } else {
            0
        }
    }

    #[inline]
    pub fn draws_at(&self, turns: u8, segment: usize) -> bool {
        has_segment(turned(self.draws, turns), segment)
    }

    /// The pips of a card of `value`: what it adds to a segment that holds other cards too.
    #[inline]
    pub fn pips(&self, value: u8) -> u8 {
        if self.shrinks && !self.compares_differences { value % 10 } else { value }
    }

    pub fn total(&self, values: &[u8]) -> u8 {
        let shrinks = self.shrinks && values.len() > 1;
        values.iter().map(|&value| if shrinks { value % 10 } else { value }).sum()
    }

    /// The figure that has to ascend round the clock, for a segment that holds `values`: their
    /// total, or on some clocks their difference.
    pub fn measure(&self, values: &[u8]) -> u8 {
        match values {
            &[one, other] if self.compares_differences => one.abs_diff(other),
            _ => self.total(values),
        }
    }
}

impl Requirements {
    fn new(dial: Dial) -> Self {
        let (fewest, most) = if dial.clock.needs_pairs() { (2, 2) } else { (1, u8::MAX) };
        let mut requirements = Self {
            start: dial.fixed_start().map(Segment::index),
            hour: dial.centre().find_map(|rule| match rule {
                CentreRule::Hour(segment) => Some(dial.locate(segment).index()),
                _ => None,
            }),
            fewest: [fewest; 6],
            most: [most; 6],
            most_of_suit: [[u8::MAX; 2]; 6],
            allowed_segments: [EVERY_SEGMENT; 13],
            due: [0; 3],
            last: 0,
            extremes: Vec::new(),
            total_rules: Vec::new(),
        };
        for (segment, symbol) in dial.symbols() {
            requirements.add_symbol(dial, segment.index(), symbol);
        }
        requirements
    }

    fn add_symbol(&mut self, dial: Dial, segment: usize, symbol: Symbol) {
        let located = |printed: Segment| dial.locate(printed).index();
        match symbol {
            Symbol::Count(count) => {
                (self.fewest[segment], self.most[segment]) =
                    (self.fewest[segment].max(count), self.most[segment].min(count));
            }
            Symbol::Suits { solar, lunar } => {
                self.add_symbol(dial, segment, Symbol::Count(solar + lunar));
                let [solars, lunars] = self.most_of_suit[segment];
                self.most_of_suit[segment] = [solars.min(solar), lunars.min(lunar)];
            }
            Symbol::Without(from, to) => {
                for value in from..=to {
                    self.allowed_segments[usize::from(value)] &= !(1 << segment);
                }
            }
            Symbol::Nth(nth) => self.due[usize::from(nth) - 1] |= 1 << segment,
            Symbol::Last => self.last |= 1 << segment,
            Symbol::Extreme(end, suit) => {
                self.extremes.push(ExtremeRule { segment, end, suit, partner: None })
            }
            Symbol::LowWith(other) => {
                let partner = Some(located(other));
                self.extremes.push(ExtremeRule {
                    segment,
                    end: HighOrLow::Low,
                    suit: None,
                    partner,
                });
            }
            Symbol::Sum(from, to) => self.total_rules.push((segment, TotalRule::Sum(from, to))),
            Symbol::Near(goal) => self.total_rules.push((segment, TotalRule::Near(goal))),
            Symbol::Gap(least, other) => {
                self.total_rules.push((segment, TotalRule::Gap(least, located(other))))
            }
            Symbol::Equal(other) => {
                self.total_rules.push((segment, TotalRule::Equal(located(other))))
            }
            Symbol::Draw | Symbol::Turn(_) | Symbol::Blocked => {}
        }
    }

    #[inline]
    pub fn allows_value(&self, segment: usize, value: u8) -> bool {
        has_segment(self.allowed_segments[usize::from(value)], segment)
    }

    /// The set of segments that the symbols `1st` to `3rd` allow for the next card, after
    /// `cards_placed` cards.
    #[inline]
    pub fn due_after(&self, cards_placed: u8) -> u8 {
        self.due
            .get(usize::from(cards_placed))
            .copied()
            .filter(|&due| due != 0)
            .unwrap_or(EVERY_SEGMENT)
    }
}

impl ExtremeRule {
    /// How far `value` is from the extreme value, 1 or 12, that this symbol asks for.
    #[inline]
    pub fn distance(self, value: u8) -> u8 {
        if self.end == HighOrLow::Low { value - 1 } else { Card::TOP_VALUE - value }
    }

    /// The smallest [`distance`](Self::distance) among the set `cards`, or 12 if none is of the
    /// right suit.
    #[inline]
    pub fn best(self, cards: u32) -> u8 {
        match self.end {
            HighOrLow::Low => values(cards, self.suit).trailing_zeros().min(12) as u8,
            HighOrLow::High => (values(cards, self.suit).leading_zeros() - 20) as u8,
        }
    }
}

fn segment_set(segments: impl Iterator<Item = Segment>) -> u8 {
    segments.map(|segment| 1 << segment.index()).sum()
}

#[inline]
pub fn has_segment(set: u8, segment: usize) -> bool {
    set >> segment & 1 == 1
}

#[inline]
pub fn segments_in(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let segment = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(segment)
    })
}

/// Rotates a set of segments clockwise by `steps`.
#[inline]
pub fn turned(set: u8, steps: u8) -> u8 {
    ((u16::from(set) * 0b100_0001) << steps >> 6) as u8 & EVERY_SEGMENT
}

/// The bit that stands for `card` in a set of cards: Solar values start at bit 0, and Lunar at bit
/// 16.
#[inline]
pub fn card_bit(card: Card) -> u32 {
    1 << (card.value() - 1 + 16 * card.suit() as u8)
}

/// The values in a set of cards, as a bit set in which bit 0 is value 1. `None` includes both
/// suits.
#[inline]
pub fn values(cards: u32, suit: Option<Suit>) -> u32 {
    match suit {
        Some(suit) => cards >> (16 * suit as u32) & 0xfff,
        None => (cards | cards >> 16) & 0xfff,
    }
}

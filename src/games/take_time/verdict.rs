//! Judges a finished attempt: finds which of the clock's rules the placed cards break.
//!
//! Each of the clock's six segments needs a card, and their totals must not fall, going clockwise
//! from the clock's hand (its pointer). A symbol is a further rule, printed on one segment.

use super::{Card, CentreRule, HighOrLow, Layout, MAX_TOTAL, Segment, Suit, Symbol};

/// The result of judging the cards round a clock. The attempt passes if no rule is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The segment from which the rising order of totals was read.
    pub start: Segment,
    /// The broken rules, clockwise from `start`.
    pub violations: Vec<Violation>,
}

/// A broken rule, and the segment at which it is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    pub segment: Segment,
    pub kind: ViolationKind,
}

impl Violation {
    /// Whether the broken rule involves `segment`. Some rules involve two segments.
    pub fn concerns(self, segment: Segment) -> bool {
        match self.kind {
            ViolationKind::MissesLowPair { other, .. }
            | ViolationKind::GapTooSmall { other, .. }
            | ViolationKind::Unequal { other, .. } => segment == self.segment || segment == other,
            _ => segment == self.segment,
        }
    }
}

/// How a rule was broken, with the numbers that are needed to explain it to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViolationKind {
    /// The segment has no card.
    Empty,
    /// The segment's total is over 24.
    OverCap { total: u8 },
    /// The segment's total (on some clocks, the difference of its two cards) is less than the
    /// previous segment's.
    Falls { measure: u8, before: u8 },
    /// The segment's first card is lower than the previous segment's, which [`CentreRule::Hour`]
    /// forbids.
    HourFalls { value: u8, before: u8 },
    /// The segment has the largest total, and that is more than `limit` above the smallest.
    Spread { total: u8, smallest: u8, limit: u8 },
    /// The segment has the wrong number of cards.
    Count { held: u8, wanted: u8 },
    /// The segment has the wrong suits. Each pair counts Solar cards and then Lunar cards.
    Suits { held: (u8, u8), wanted: (u8, u8) },
    /// The segment's total is outside the inclusive range `from` to `to`.
    Sum { total: u8, from: u8, to: u8 },
    /// The total of the segment `rival` is closer to `goal` than this segment's.
    NotNearest { total: u8, goal: u8, rival: Segment, rival_total: u8 },
    /// The `nth` card played (the last if `None`) belongs here, but was placed at `found_at`.
    OutOfPlace { nth: Option<u8>, found_at: Segment },
    /// The segment holds a card of `value`, which is in the forbidden range `from` to `to`.
    Forbidden { value: u8, from: u8, to: u8 },
    /// The highest or lowest card, of `value`, belongs here but was placed at `found_at`.
    MissesExtreme { end: HighOrLow, suit: Option<Suit>, value: u8, found_at: Segment },
    /// This segment and `other` do not each hold one of the two lowest cards.
    MissesLowPair { other: Segment, lowest: u8, second: u8 },
    /// The totals of this segment and `other` differ by `gap`, which is less than `wanted`.
    GapTooSmall { other: Segment, gap: u8, wanted: u8 },
    /// The totals of this segment and `other` should be equal, and are not.
    Unequal { total: u8, other: Segment, other_total: u8 },
}

impl Verdict {
    /// Judges `layout`. Unless the clock's hand is fixed, the order may start at any segment: this
    /// tries each in turn, clockwise from `pointed` (the team's choice), and falls back to
    /// `pointed` if none works.
    pub fn new(layout: &Layout, pointed: Segment) -> Self {
        let falls = |start: Segment| descents(start, &|segment| layout.measure(segment));
        let start = layout.dial.fixed_start().unwrap_or_else(|| {
            pointed.lap().into_iter().find(|&start| falls(start).is_empty()).unwrap_or(pointed)
        });
        Self::from_start(layout, start)
    }

    /// Judges `layout` with the rising order read from `start`.
    pub(super) fn from_start(layout: &Layout, start: Segment) -> Self {
        let mut found = Vec::new();
        let mut note =
            |segment: Segment, kind: ViolationKind| found.push(Violation { segment, kind });
        for Descent { segment, value: measure, before } in descents(start, &|at| layout.measure(at))
        {
            note(segment, ViolationKind::Falls { measure, before });
        }
        for segment in Segment::ALL {
            for kind in basic_violations(layout, segment).into_iter().flatten() {
                note(segment, kind);
            }
        }
        for (segment, symbol) in layout.dial.symbols() {
            if let Some(kind) = symbol_violation(layout, segment, symbol) {
                note(segment, kind);
            }
        }
        for rule in layout.dial.centre() {
            found.extend(centre_violations(layout, rule));
        }

        let mut violations = Vec::new();
        for segment in start.lap() {
            violations.extend(found.iter().filter(|violation| violation.segment == segment));
        }
        Self { start, violations }
    }

    pub fn passed(&self) -> bool {
        self.violations.is_empty()
    }
}

/// A segment whose value is less than that of the segment before it.
struct Descent {
    segment: Segment,
    value: u8,
    before: u8,
}

/// Finds where the values that `read` gives fall, going clockwise from `start`. A segment without a
/// value is skipped: it breaks another rule, and one complaint is enough.
fn descents(start: Segment, read: &dyn Fn(Segment) -> Option<u8>) -> Vec<Descent> {
    let mut found = Vec::new();
    let mut before = 0;
    for segment in start.lap() {
        let Some(value) = read(segment) else { continue };
        if value < before {
            found.push(Descent { segment, value, before });
        }
        before = value;
    }
    found
}

/// Checks the two rules that apply to every segment: its number of cards, and the cap on its total.
fn basic_violations(layout: &Layout, segment: Segment) -> [Option<ViolationKind>; 2] {
    let rules = layout.dial.clock;
    let total = layout.total(segment);
    let count = match layout.count(segment) {
        0 => Some(ViolationKind::Empty),
        held if rules.needs_pairs() && held != 2 => Some(ViolationKind::Count { held, wanted: 2 }),
        _ => None,
    };
    [
        count,
        (total > MAX_TOTAL && !rules.has_centre_rule(CentreRule::NoCap))
            .then_some(ViolationKind::OverCap { total }),
    ]
}

fn centre_violations(layout: &Layout, rule: CentreRule) -> Vec<Violation> {
    match rule {
        CentreRule::Spread(limit) => {
            let totals = Segment::ALL.map(|segment| layout.total(segment));
            let smallest = totals.into_iter().fold(u8::MAX, u8::min);
            let total = totals.into_iter().fold(0, u8::max);
            let kind = ViolationKind::Spread { total, smallest, limit };
            let largest = Segment::ALL.into_iter().find(|at| totals[at.index()] == total);
            let too_wide = largest.filter(|_| total - smallest > limit);
            too_wide.map(|segment| Violation { segment, kind }).into_iter().collect()
        }
        CentreRule::Hour(printed) => {
            let first_card = |segment: Segment| layout.cards(segment).next().map(Card::value);
            descents(layout.dial.locate(printed), &first_card)
                .into_iter()
                .map(|Descent { segment, value, before }| Violation {
                    segment,
                    kind: ViolationKind::HourFalls { value, before },
                })
                .collect()
        }
        // These only change the basic rules or restrict the moves, so they have no check of their
        // own.
        CentreRule::NoCap
        | CentreRule::Pairs
        | CentreRule::Differences
        | CentreRule::NoFaceUp
        | CentreRule::MustPlay(_)
        | CentreRule::SecondHand
        | CentreRule::PassACard
        | CentreRule::HighCardsShrink
        | CentreRule::FewerEyes => Vec::new(),
    }
}

fn symbol_violation(layout: &Layout, here: Segment, symbol: Symbol) -> Option<ViolationKind> {
    let total = layout.total(here);
    match symbol {
        Symbol::Count(wanted) => {
            let held = layout.count(here);
            (held != wanted).then_some(ViolationKind::Count { held, wanted })
        }
        Symbol::Suits { solar, lunar } => {
            let suns = layout.cards(here).filter(|card| card.suit() == Suit::Solar).count() as u8;
            let (held, wanted) = ((suns, layout.count(here) - suns), (solar, lunar));
            (held != wanted).then_some(ViolationKind::Suits { held, wanted })
        }
        Symbol::Sum(from, to) => {
            (!(from..=to).contains(&total)).then_some(ViolationKind::Sum { total, from, to })
        }
        Symbol::Near(goal) => {
            let distance = |segment: &Segment| layout.total(*segment).abs_diff(goal);
            let rival = here.lap().into_iter().min_by_key(distance)?;
            let rival_total = layout.total(rival);
            (rival != here).then_some(ViolationKind::NotNearest { total, goal, rival, rival_total })
        }
        Symbol::Nth(nth) => {
            let found_at = layout.placements.get(usize::from(nth) - 1)?.segment;
            (found_at != here).then_some(ViolationKind::OutOfPlace { nth: Some(nth), found_at })
        }
        Symbol::Last => {
            let found_at = layout.placements.last()?.segment;
            (found_at != here).then_some(ViolationKind::OutOfPlace { nth: None, found_at })
        }
        Symbol::Without(from, to) => {
            let mut values = layout.cards(here).map(Card::value);
            let value = values.find(|value| (from..=to).contains(value))?;
            Some(ViolationKind::Forbidden { value, from, to })
        }
        Symbol::Extreme(end, suit) => extreme_violation(layout, here, end, suit),
        Symbol::LowWith(printed) => low_pair_violation(layout, here, layout.dial.locate(printed)),
        Symbol::Gap(wanted, printed) => {
            let other = layout.dial.locate(printed);
            let gap = total.abs_diff(layout.total(other));
            (gap < wanted).then_some(ViolationKind::GapTooSmall { other, gap, wanted })
        }
        Symbol::Equal(printed) => {
            let other = layout.dial.locate(printed);
            let other_total = layout.total(other);
            (total != other_total).then_some(ViolationKind::Unequal { total, other, other_total })
        }
        Symbol::Draw | Symbol::Turn(_) | Symbol::Blocked => None,
    }
}

fn extreme_violation(
    layout: &Layout,
    here: Segment,
    end: HighOrLow,
    suit: Option<Suit>,
) -> Option<ViolationKind> {
    let counts = |card: Card| suit.is_none_or(|suit| card.suit() == suit);
    let played = layout.placements.iter().filter(|placement| counts(placement.card));
    let extreme = played.min_by_key(|placement| match end {
        HighOrLow::Low => placement.card.value(),
        HighOrLow::High => Card::TOP_VALUE - placement.card.value(),
    })?;
    let value = extreme.card.value();
    let held = layout.cards(here).any(|card| counts(card) && card.value() == value);
    (!held).then_some(ViolationKind::MissesExtreme { end, suit, value, found_at: extreme.segment })
}

fn low_pair_violation(layout: &Layout, here: Segment, other: Segment) -> Option<ViolationKind> {
    // Both segments carry the symbol, but it is one rule.
    if here.number() > other.number() {
        return None;
    }
    let values = layout.placements.iter().map(|placement| placement.card.value());
    let (lowest, second) = values.fold((u8::MAX, u8::MAX), |(lowest, second), value| {
        (lowest.min(value), second.min(lowest.max(value)))
    });
    let holds =
        |segment: Segment, value: u8| layout.cards(segment).any(|card| card.value() == value);
    let split = |one: Segment, two: Segment| holds(one, lowest) && holds(two, second);
    (!split(here, other) && !split(other, here)).then_some(ViolationKind::MissesLowPair {
        other,
        lowest,
        second,
    })
}

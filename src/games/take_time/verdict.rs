//! The reveal: which of a clock's rules a layout breaks.

use super::{CAP, Card, Centre, End, Layout, Segment, Suit, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Where the order was read from.
    pub start: Segment,
    /// Clockwise from `start`.
    pub breaches: Vec<Breach>,
}

/// A broken rule, and the segment where it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub segment: Segment,
    pub fault: Fault,
}

impl Breach {
    /// Whether `segment` is one of those that the rule binds.
    pub fn concerns(self, segment: Segment) -> bool {
        match self.fault {
            Fault::MissesLowPair { other, .. }
            | Fault::GapTooSmall { other, .. }
            | Fault::Unequal { other, .. } => segment == self.segment || segment == other,
            _ => segment == self.segment,
        }
    }
}

/// How a rule was broken, with the facts that it takes to say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    OverCap {
        total: u8,
    },
    /// The total, or the difference, is less than the one before.
    Falls {
        measure: u8,
        before: u8,
    },
    /// The segment's first card is lower than the one before.
    HourFalls {
        value: u8,
        before: u8,
    },
    /// This is the largest total, and too far above the smallest.
    Spread {
        total: u8,
        smallest: u8,
        limit: u8,
    },
    Count {
        held: u8,
        wanted: u8,
    },
    /// Solar and Lunar cards, in that order.
    Suits {
        held: (u8, u8),
        wanted: (u8, u8),
    },
    Sum {
        total: u8,
        from: u8,
        to: u8,
    },
    NotNearest {
        total: u8,
        goal: u8,
        rival: Segment,
        rival_total: u8,
    },
    /// The card of that place in the order of play, or the last if `None`, lies elsewhere.
    OutOfPlace {
        nth: Option<u8>,
        found_at: Segment,
    },
    Forbidden {
        value: u8,
        from: u8,
        to: u8,
    },
    MissesExtreme {
        end: End,
        suit: Option<Suit>,
        value: u8,
        found_at: Segment,
    },
    /// This segment and `other` do not share the two lowest values.
    MissesLowPair {
        other: Segment,
        lowest: u8,
        second: u8,
    },
    GapTooSmall {
        other: Segment,
        gap: u8,
        wanted: u8,
    },
    Unequal {
        total: u8,
        other: Segment,
        other_total: u8,
    },
}

impl Verdict {
    /// Judges `layout`. A free hand stays where it was `pointed` unless another start works.
    pub fn new(layout: &Layout, pointed: Segment) -> Self {
        let falls = |start: Segment| descents(start, &|segment| layout.measure(segment));
        let start = layout.dial.fixed_start().unwrap_or_else(|| {
            pointed.lap().into_iter().find(|&start| falls(start).is_empty()).unwrap_or(pointed)
        });
        Self::from_start(layout, start)
    }

    pub(super) fn from_start(layout: &Layout, start: Segment) -> Self {
        let mut found = Vec::new();
        let mut note = |segment: Segment, fault: Fault| found.push(Breach { segment, fault });
        for (segment, measure, before) in descents(start, &|at| layout.measure(at)) {
            note(segment, Fault::Falls { measure, before });
        }
        for segment in Segment::ALL {
            for fault in basic_faults(layout, segment).into_iter().flatten() {
                note(segment, fault);
            }
        }
        for (segment, symbol) in layout.dial.symbols() {
            if let Some(fault) = symbol_fault(layout, segment, symbol) {
                note(segment, fault);
            }
        }
        for rule in layout.dial.centre() {
            found.extend(centre_breaches(layout, rule));
        }

        let mut breaches = Vec::new();
        for segment in start.lap() {
            breaches.extend(found.iter().filter(|breach| breach.segment == segment));
        }
        Self { start, breaches }
    }

    pub fn passed(&self) -> bool {
        self.breaches.is_empty()
    }
}

/// Each segment whose reading is less than the one before, with both readings. Segments with no
/// reading are stepped over: they break another rule, and one complaint is enough.
fn descents(start: Segment, read: &dyn Fn(Segment) -> Option<u8>) -> Vec<(Segment, u8, u8)> {
    let mut found = Vec::new();
    let mut before = 0;
    for segment in start.lap() {
        let Some(reading) = read(segment) else { continue };
        if reading < before {
            found.push((segment, reading, before));
        }
        before = reading;
    }
    found
}

fn basic_faults(layout: &Layout, segment: Segment) -> [Option<Fault>; 2] {
    let rules = layout.dial.clock;
    let total = layout.total(segment);
    let count = match layout.count(segment) {
        0 => Some(Fault::Empty),
        held if rules.needs_pairs() && held != 2 => Some(Fault::Count { held, wanted: 2 }),
        _ => None,
    };
    [count, (total > CAP && !rules.says(Centre::NoCap)).then_some(Fault::OverCap { total })]
}

fn centre_breaches(layout: &Layout, rule: Centre) -> Vec<Breach> {
    match rule {
        Centre::Spread(limit) => {
            let totals = Segment::ALL.map(|segment| layout.total(segment));
            let smallest = totals.into_iter().fold(u8::MAX, u8::min);
            let total = totals.into_iter().fold(0, u8::max);
            let fault = Fault::Spread { total, smallest, limit };
            let largest = Segment::ALL.into_iter().find(|at| totals[at.index()] == total);
            let too_wide = largest.filter(|_| total - smallest > limit);
            too_wide.map(|segment| Breach { segment, fault }).into_iter().collect()
        }
        Centre::Hour(printed) => {
            let first_card = |segment: Segment| layout.cards(segment).next().map(Card::value);
            descents(layout.dial.locate(printed), &first_card)
                .into_iter()
                .map(|(segment, value, before)| Breach {
                    segment,
                    fault: Fault::HourFalls { value, before },
                })
                .collect()
        }
        // These shape the basic rules or the moves.
        Centre::NoCap
        | Centre::Pairs
        | Centre::Differences
        | Centre::NoFaceUp
        | Centre::MustPlay(_)
        | Centre::SecondHand
        | Centre::PassACard
        | Centre::HighCardsShrink
        | Centre::FewerEyes => Vec::new(),
    }
}

fn symbol_fault(layout: &Layout, here: Segment, symbol: Symbol) -> Option<Fault> {
    let total = layout.total(here);
    match symbol {
        Symbol::Count(wanted) => {
            let held = layout.count(here);
            (held != wanted).then_some(Fault::Count { held, wanted })
        }
        Symbol::Suits { solar, lunar } => {
            let suns = layout.cards(here).filter(|card| card.suit() == Suit::Solar).count() as u8;
            let (held, wanted) = ((suns, layout.count(here) - suns), (solar, lunar));
            (held != wanted).then_some(Fault::Suits { held, wanted })
        }
        Symbol::Sum(from, to) => {
            (!(from..=to).contains(&total)).then_some(Fault::Sum { total, from, to })
        }
        Symbol::Near(goal) => {
            let distance = |segment: &Segment| layout.total(*segment).abs_diff(goal);
            let rival = here.lap().into_iter().min_by_key(distance)?;
            let rival_total = layout.total(rival);
            (rival != here).then_some(Fault::NotNearest { total, goal, rival, rival_total })
        }
        Symbol::Nth(nth) => {
            let found_at = layout.placements.get(usize::from(nth) - 1)?.segment;
            (found_at != here).then_some(Fault::OutOfPlace { nth: Some(nth), found_at })
        }
        Symbol::Last => {
            let found_at = layout.placements.last()?.segment;
            (found_at != here).then_some(Fault::OutOfPlace { nth: None, found_at })
        }
        Symbol::Without(from, to) => {
            let mut values = layout.cards(here).map(Card::value);
            let value = values.find(|value| (from..=to).contains(value))?;
            Some(Fault::Forbidden { value, from, to })
        }
        Symbol::Extreme(end, suit) => extreme_fault(layout, here, end, suit),
        Symbol::LowWith(printed) => low_pair_fault(layout, here, layout.dial.locate(printed)),
        Symbol::Gap(wanted, printed) => {
            let other = layout.dial.locate(printed);
            let gap = total.abs_diff(layout.total(other));
            (gap < wanted).then_some(Fault::GapTooSmall { other, gap, wanted })
        }
        Symbol::Equal(printed) => {
            let other = layout.dial.locate(printed);
            let other_total = layout.total(other);
            (total != other_total).then_some(Fault::Unequal { total, other, other_total })
        }
        Symbol::Draw | Symbol::Turn(_) | Symbol::Blocked => None,
    }
}

fn extreme_fault(layout: &Layout, here: Segment, end: End, suit: Option<Suit>) -> Option<Fault> {
    let counts = |card: Card| suit.is_none_or(|suit| card.suit() == suit);
    let played = layout.placements.iter().filter(|placement| counts(placement.card));
    let extreme = played.min_by_key(|placement| match end {
        End::Low => placement.card.value(),
        End::High => Card::TOP_VALUE - placement.card.value(),
    })?;
    let value = extreme.card.value();
    let held = layout.cards(here).any(|card| counts(card) && card.value() == value);
    (!held).then_some(Fault::MissesExtreme { end, suit, value, found_at: extreme.segment })
}

fn low_pair_fault(layout: &Layout, here: Segment, other: Segment) -> Option<Fault> {
    // Both segments carry the symbol, but it is one rule.
    if here.number() > other.number() {
        return None;
    }
    let values = layout.placements.iter().map(|placement| placement.card.value());
    let (lowest, second) = values.fold((u8::MAX, u8::MAX), |(lowest, second), value| {
        (lowest.min(value), second.min(lowest.max(value)))
    });
    let holds = |segment: Segment, value: u8| layout.cards(segment).any(|c| c.value() == value);
    let split = |one: Segment, two: Segment| holds(one, lowest) && holds(two, second);
    (!split(here, other) && !split(other, here)).then_some(Fault::MissesLowPair {
        other,
        lowest,
        second,
    })
}

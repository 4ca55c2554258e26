//! The values that a sketch's words come to: the middle of each band, moved to meet the total.

use tinyvec::ArrayVec;

use super::rules::{Demands, Extreme, Rules};
use super::shortfall::{MISPLACED, Readings, outside};
use crate::games::take_time::{Band, BySegment, Card, DEPTH, End, Part, ProposedPlan, Segment};

pub type Values = ArrayVec<[u8; DEPTH]>;

/// By segment, in the order in which they should come.
#[derive(Clone, Copy, PartialEq)]
pub struct Wishes(pub [Values; 6]);

/// Visits each way to take a value from each of `bands`.
pub fn each_filling(bands: &[Band], mut visit: impl FnMut(&[u8])) {
    let mut values: Values = bands.iter().map(|band| *band.values().start()).collect();
    loop {
        visit(&values);
        let Some(nth) = values.iter().position(|value| value % 4 != 0) else { return };
        values[..nth].iter_mut().for_each(|value| *value -= 3);
        values[nth] += 1;
    }
}

/// Which of a part's cards is the one for `extreme`.
pub fn place_of(extreme: Extreme, part: &Part) -> Option<usize> {
    let wanted = if extreme.end == End::Low { Band::Low } else { Band::High };
    part.bands.iter().position(|&band| band == wanted)
}

impl Wishes {
    pub fn of(rules: &Rules, sketch: &ProposedPlan) -> Self {
        let demands = rules.demands(sketch.dial_end);
        Self(Segment::ALL.map(|segment| {
            let (at, part) = (segment.index(), &sketch.parts[segment]);
            let ideals = ideals(demands, sketch, segment);
            let mut best = (f32::MAX, Values::default());
            each_filling(&part.bands, |values| {
                let mut cost = 10_000.0 * f32::from(rules.measure(values).abs_diff(part.target));
                for (&value, (ideal, weight)) in values.iter().zip(ideals) {
                    let (off, is_banned) = (f32::from(value) - ideal, !demands.welcomes(at, value));
                    cost += weight * off * off + 1000.0 * f32::from(is_banned);
                }
                if cost < best.0 {
                    best = (cost, values.iter().copied().collect());
                }
            });
            best.1
        }))
    }

    /// `sketch`, with the bands and the totals of these values.
    pub fn worded(&self, rules: &Rules, sketch: &ProposedPlan) -> ProposedPlan {
        let parts = BySegment::new(|at| Part {
            bands: self.0[at.index()].iter().map(|&value| Band::of(value)).collect(),
            target: rules.measure(&self.0[at.index()]),
            ..sketch.parts[at]
        });
        ProposedPlan { parts, ..*sketch }
    }

    pub fn readings(&self, rules: &Rules) -> Readings {
        Readings {
            measures: std::array::from_fn(|at| rules.measure(&self.0[at])),
            totals: std::array::from_fn(|at| rules.total(&self.0[at])),
            firsts: self.0.map(|values| values[0]),
        }
    }

    /// How far these values are from obeying the clock, in pips, with suits and turns left aside.
    pub fn flaws(&self, rules: &Rules, sketch: &ProposedPlan) -> u32 {
        let demands = rules.demands(sketch.dial_end);
        let mut misplaced = 0;
        for (at, values) in self.0.iter().enumerate() {
            let due = demands.due.iter().chain([&demands.last]).filter(|&due| due >> at & 1 == 1);
            let fewest = demands.fewest[at].max(due.count() as u8);
            misplaced += u32::from(outside(values.len() as u8, fewest, demands.most[at]))
                + values.iter().filter(|&&value| !demands.welcomes(at, value)).count() as u32;
        }
        let beyond_reach = |extreme: &Extreme| {
            let best = self.0[extreme.at].iter().map(|&value| extreme.distance(value)).min();
            let slack = u8::from(extreme.suit.is_some() || extreme.partner.is_some());
            u32::from(best.unwrap_or(Card::TOP_VALUE).saturating_sub(slack))
        };
        MISPLACED * misplaced
            + demands.extremes.iter().map(beyond_reach).sum::<u32>()
            + self.readings(rules).shortfall(rules, demands, Some(sketch.start.index()))
    }

    /// Moves a segment's values a step at a time, adding or dropping one if need be, until they
    /// come to `target` or can come no nearer.
    pub fn meet(&mut self, rules: &Rules, demands: &Demands, at: usize, target: u8) {
        let miss = |values: &Values| rules.measure(values).abs_diff(target);
        loop {
            let now = self.0[at];
            let mut steps: Vec<(u8, Values)> = Vec::new();
            for nth in 0..now.len() {
                for value in (1..=Card::TOP_VALUE).filter(|&it| demands.welcomes(at, it)) {
                    let mut other = now;
                    other[nth] = value;
                    // Small steps first, and middling values are the easiest to find.
                    steps.push((12 * value.abs_diff(now[nth]) + (2 * value).abs_diff(13), other));
                }
            }
            let is_countable = demands.fewest[at] < demands.most[at];
            let (mut more, mut fewer) = (now, now);
            steps.extend((is_countable && more.try_push(1).is_none()).then_some((u8::MAX, more)));
            fewer.pop();
            steps.extend((is_countable && !fewer.is_empty()).then_some((u8::MAX, fewer)));
            let nearer = steps.into_iter().filter(|it| miss(&it.1) < miss(&now));
            let Some((_, values)) = nearer.min_by_key(|it| it.0) else { return };
            self.0[at] = values;
        }
    }
}

/// For each of a segment's cards: the value that the words suggest, and how firmly.
fn ideals(demands: &Demands, sketch: &ProposedPlan, segment: Segment) -> [(f32, f32); DEPTH] {
    let part = &sketch.parts[segment];
    let mut ideals = [(0.0, 0.0); DEPTH];
    for (nth, band) in part.bands.iter().enumerate() {
        // The last card makes up the total.
        let weight = if nth + 1 == part.bands.len() { 1.0 } else { 1.1 };
        ideals[nth] = (f32::from(*band.values().start()) + 1.5, weight);
    }
    if sketch.is_graded || demands.hour.is_some() {
        let from = demands.hour.map_or(sketch.start, |hour| Segment::ALL[hour]);
        let is_alike = |at: &Segment| sketch.parts[*at].bands[0] == part.bands[0];
        let alike = || from.lap().into_iter().filter(is_alike);
        let share =
            (alike().take_while(|&at| at != segment).count() as f32 + 0.5) / alike().count() as f32;
        ideals[0] = (ideals[0].0 - 2.0 + 4.0 * share, 10.0);
    }
    for &extreme in demands.extremes.iter().filter(|it| it.at == segment.index()) {
        if let Some(nth) = place_of(extreme, part) {
            ideals[nth] = (if extreme.end == End::Low { 1.0 } else { 12.0 }, 10.0);
        }
    }
    ideals
}

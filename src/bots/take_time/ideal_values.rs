//! Turns a plan into concrete card values. A plan names only a band (low, middling or high) for
//! each card and a target total (or difference) for each segment, so each value starts at the
//! middle of its band and is moved to meet the target.

use tinyvec::ArrayVec;

use super::rules::{CompiledRules, ExtremeRule, Requirements};
use super::shortfall::{MISPLACED_CARD, SegmentFigures, outside};
use crate::games::take_time::{
    BySegment, Card, HighOrLow, MAX_CARDS_PER_SEGMENT, ProposedPlan, Segment, SegmentPlan,
    ValueBand,
};

/// The values of one segment's cards, in the order in which they should be played.
pub type SegmentValues = ArrayVec<[u8; MAX_CARDS_PER_SEGMENT]>;

/// The exact card values that a plan would ideally get in each segment.
#[derive(Clone, Copy, PartialEq)]
pub struct IdealValues {
    pub by_segment: [SegmentValues; 6],
}

/// Calls `visit` with every combination of one value from each of `bands`.
pub fn for_each_combination(bands: &[ValueBand], mut visit: impl FnMut(&[u8])) {
    let mut values: SegmentValues = bands.iter().map(|band| *band.values().start()).collect();
    loop {
        visit(&values);
        let Some(nth) = values.iter().position(|value| value % 4 != 0) else { return };
        for value in &mut values[..nth] {
            *value -= 3;
        }
        values[nth] += 1;
    }
}

/// The index, among a segment's planned cards, of the one that is meant to satisfy `extreme`, a
/// rule that asks for the highest or lowest card played.
pub fn extreme_card_index(extreme: ExtremeRule, part: &SegmentPlan) -> Option<usize> {
    let wanted = if extreme.end == HighOrLow::Low { ValueBand::Low } else { ValueBand::High };
    part.bands.iter().position(|&band| band == wanted)
}

impl IdealValues {
    pub fn of(rules: &CompiledRules, proposed_plan: &ProposedPlan) -> Self {
        let requirements = rules.requirements(proposed_plan.dial_end);
        let by_segment = Segment::ALL.map(|segment| {
            let (index, part) = (segment.index(), &proposed_plan.parts[segment]);
            let preferred_values = preferred_values(requirements, proposed_plan, segment);
            let (mut best_cost, mut best) = (f32::MAX, SegmentValues::default());
            for_each_combination(&part.bands, |values| {
                let mut cost = 10_000.0 * f32::from(rules.measure(values).abs_diff(part.target));
                for (&value, (preferred, weight)) in values.iter().zip(preferred_values) {
                    let (off, is_banned) =
                        (f32::from(value) - preferred, !requirements.allows_value(index, value));
                    cost += weight * off * off + 1000.0 * f32::from(is_banned);
                }
                if cost < best_cost {
                    (best_cost, best) = (cost, values.iter().copied().collect());
                }
            });
            best
        });
        Self { by_segment }
    }

    /// A copy of `proposed_plan` that asks for these values: in each segment a low, middling or high
    /// card for each value, and their sum as the total to aim for.
    pub fn applied_to(&self, rules: &CompiledRules, proposed_plan: &ProposedPlan) -> ProposedPlan {
        let parts = BySegment::new(|segment| SegmentPlan {
            bands: self.by_segment[segment.index()]
                .iter()
                .map(|&value| ValueBand::of(value))
                .collect(),
            target: rules.measure(&self.by_segment[segment.index()]),
            ..proposed_plan.parts[segment]
        });
        ProposedPlan { parts, ..*proposed_plan }
    }

    pub fn figures(&self, rules: &CompiledRules) -> SegmentFigures {
        SegmentFigures {
            measures: std::array::from_fn(|segment| rules.measure(&self.by_segment[segment])),
            totals: std::array::from_fn(|segment| rules.total(&self.by_segment[segment])),
            firsts: self.by_segment.map(|values| values[0]),
        }
    }

    /// How far these values are from satisfying the clock, in points of card value, ignoring suits
    /// and the order of play.
    pub fn shortfall(&self, rules: &CompiledRules, proposed_plan: &ProposedPlan) -> u32 {
        let requirements = rules.requirements(proposed_plan.dial_end);
        let mut misplaced = 0;
        for (segment, values) in self.by_segment.iter().enumerate() {
            let due = requirements
                .due
                .iter()
                .chain([&requirements.last])
                .filter(|&due| due >> segment & 1 == 1);
            let fewest = requirements.fewest[segment].max(due.count() as u8);
            misplaced += u32::from(outside(values.len() as u8, fewest, requirements.most[segment]))
                + values.iter().filter(|&&value| !requirements.allows_value(segment, value)).count()
                    as u32;
        }
        let beyond_reach = |extreme: &ExtremeRule| {
            let best =
                self.by_segment[extreme.segment].iter().map(|&value| extreme.distance(value)).min();
            let slack = u8::from(extreme.suit.is_some() || extreme.partner.is_some());
            u32::from(best.unwrap_or(Card::TOP_VALUE).saturating_sub(slack))
        };
        MISPLACED_CARD * misplaced
            + requirements.extremes.iter().map(beyond_reach).sum::<u32>()
            + self.figures(rules).shortfall(rules, requirements, Some(proposed_plan.start.index()))
    }

    /// Changes a segment's values one step at a time, adding or dropping a card if need be, until
    /// they come to `target` or can get no nearer.
    pub fn adjust_to_target(
        &mut self,
        rules: &CompiledRules,
        requirements: &Requirements,
        segment: usize,
        target: u8,
    ) {
        let miss = |values: &SegmentValues| rules.measure(values).abs_diff(target);
        loop {
            let now = self.by_segment[segment];
            let mut steps: Vec<(u8, SegmentValues)> = Vec::new();
            for nth in 0..now.len() {
                for value in
                    (1..=Card::TOP_VALUE).filter(|&value| requirements.allows_value(segment, value))
                {
                    let mut other = now;
                    other[nth] = value;
                    // Prefer small changes, and then middling values, which are the easiest to come
                    // by.
                    steps.push((12 * value.abs_diff(now[nth]) + (2 * value).abs_diff(13), other));
                }
            }
            let is_countable = requirements.fewest[segment] < requirements.most[segment];
            let (mut more, mut fewer) = (now, now);
            steps.extend((is_countable && more.try_push(1).is_none()).then_some((u8::MAX, more)));
            fewer.pop();
            steps.extend((is_countable && !fewer.is_empty()).then_some((u8::MAX, fewer)));
            let nearer = steps.into_iter().filter(|(_, values)| miss(values) < miss(&now));
            let Some((_, values)) = nearer.min_by_key(|&(cost, _)| cost) else { return };
            self.by_segment[segment] = values;
        }
    }
}

/// For each of a segment's cards, the value that the plan suggests and the weight of that
/// suggestion.
fn preferred_values(
    requirements: &Requirements,
    proposed_plan: &ProposedPlan,
    segment: Segment,
) -> [(f32, f32); MAX_CARDS_PER_SEGMENT] {
    let part = &proposed_plan.parts[segment];
    let mut preferred_values = [(0.0, 0.0); MAX_CARDS_PER_SEGMENT];
    for (nth, band) in part.bands.iter().enumerate() {
        // The last card makes up the total, so its value is the first to be adjusted.
        let weight = if nth + 1 == part.bands.len() { 1.0 } else { 1.1 };
        preferred_values[nth] = (f32::from(*band.values().start()) + 1.5, weight);
    }
    if proposed_plan.is_graded || requirements.hour.is_some() {
        let from = requirements.hour.map_or(proposed_plan.start, |hour| Segment::ALL[hour]);
        let is_alike = |other: &Segment| proposed_plan.parts[*other].bands[0] == part.bands[0];
        let alike = || from.lap().into_iter().filter(is_alike);
        let share = (alike().take_while(|&other| other != segment).count() as f32 + 0.5)
            / alike().count() as f32;
        let (band_middle, _) = preferred_values[0];
        preferred_values[0] = (band_middle - 2.0 + 4.0 * share, 10.0);
    }
    for &extreme in
        requirements.extremes.iter().filter(|extreme| extreme.segment == segment.index())
    {
        if let Some(nth) = extreme_card_index(extreme, part) {
            preferred_values[nth] = (if extreme.end == HighOrLow::Low { 1.0 } else { 12.0 }, 10.0);
        }
    }
    preferred_values
}

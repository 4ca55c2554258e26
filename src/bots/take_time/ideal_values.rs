//! Turns a plan into concrete card values. A plan names a range of values for each card and a
//! target total (or difference) for each segment, so each value starts at the middle of its range
//! and is moved to meet the target.

use tinyvec::ArrayVec;

use super::rules::{CompiledRules, ExtremeRule, Requirements};
use super::shortfall::{MISPLACED_CARD, SegmentFigures, outside};
use crate::games::take_time::{
    BySegment, Card, HighOrLow, MAX_CARDS_PER_SEGMENT, Outline, ProposedPlan, Segment, SegmentPlan,
};

/// The values of one segment's cards, in the order in which they should be played.
pub type SegmentValues = ArrayVec<[u8; MAX_CARDS_PER_SEGMENT]>;

/// The exact card values that a plan would ideally get in each segment.
#[derive(Clone, Copy, PartialEq)]
pub struct IdealValues {
    pub by_segment: [SegmentValues; 6],
}

/// The index, among a segment's planned cards, of the one that is meant to satisfy `extreme`, a
/// rule that asks for the highest or lowest card played.
pub fn extreme_card_index(extreme: ExtremeRule, part: &SegmentPlan) -> Option<usize> {
    let reach = |outline: &Outline| {
        extreme.distance(outline.lowest()).min(extreme.distance(outline.highest()))
    };
    let nearest = part.outlines.iter().map(reach).min().filter(|&distance| distance < 4)?;
    part.outlines.iter().position(|outline| reach(outline) == nearest)
}

/// The values in `part`'s outlines that come nearest to its target, and among those have the least
/// `cost`, which is given a card's index and value.
fn cheapest_values(
    rules: &CompiledRules,
    part: &SegmentPlan,
    cost: impl Fn(usize, u8) -> f32,
) -> SegmentValues {
    // Dynamic programming: for each figure that the cards so far can come to, the cheapest way.
    let mut ways = vec![(0, 0.0, SegmentValues::new())];
    for (nth, outline) in part.outlines.iter().enumerate() {
        let mut longer: Vec<(u8, f32, SegmentValues)> = Vec::new();
        for value in outline.values() {
            for &(_, cost_so_far, mut values) in &ways {
                values.push(value);
                let is_whole = nth + 1 == part.outlines.len();
                let figure = if is_whole { rules.measure(&values) } else { rules.total(&values) };
                let way = (figure, cost_so_far + cost(nth, value), values);
                match longer.iter_mut().find(|(known, ..)| *known == figure) {
                    Some(known) if way.1 < known.1 => *known = way,
                    Some(_) => {}
                    None => longer.push(way),
                }
            }
        }
        ways = longer;
    }
    let rank = |&(figure, cost, _): &(u8, f32, SegmentValues)| {
        10_000.0 * f32::from(figure.abs_diff(part.target)) + cost
    };
    let best = ways.into_iter().min_by(|one, other| rank(one).total_cmp(&rank(other)));
    best.map(|(.., values)| values).unwrap_or_default()
}

impl IdealValues {
    pub fn of(rules: &CompiledRules, proposed_plan: &ProposedPlan) -> Self {
        let requirements = rules.requirements(proposed_plan.dial_end);
        let by_segment = Segment::ALL.map(|segment| {
            let (index, part) = (segment.index(), &proposed_plan.parts[segment]);
            let preferred_values = preferred_values(requirements, proposed_plan, segment);
            cheapest_values(rules, part, |nth, value| {
                let (preferred, weight) = preferred_values[nth];
                let off = f32::from(value) - preferred;
                weight * off * off + 1000.0 * f32::from(!requirements.allows_value(index, value))
            })
        });
        Self { by_segment }
    }

    /// A copy of `proposed_plan` that asks for these values: an outline round each value, and in
    /// each segment their sum as the total to aim for.
    pub fn applied_to(&self, rules: &CompiledRules, proposed_plan: &ProposedPlan) -> ProposedPlan {
        let centred_on = |&value: &u8| {
            let reach = u8::from(value > 1 && value < Card::TOP_VALUE);
            Outline::between(value - reach, value + reach)
        };
        let parts = BySegment::new(|segment| SegmentPlan {
            outlines: self.by_segment[segment.index()].iter().map(centred_on).collect(),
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
    for (nth, outline) in part.outlines.iter().enumerate() {
        // The last card makes up the total, so its value is the first to be adjusted.
        let weight = if nth + 1 == part.outlines.len() { 1.0 } else { 1.1 };
        preferred_values[nth] = (f32::from(outline.lowest() + outline.highest()) / 2.0, weight);
    }
    if proposed_plan.is_graded || requirements.hour.is_some() {
        let from = requirements.hour.map_or(proposed_plan.start, |hour| Segment::ALL[hour]);
        let is_alike =
            |other: &Segment| proposed_plan.parts[*other].outlines[0] == part.outlines[0];
        let alike = || from.lap().into_iter().filter(is_alike);
        let share = (alike().take_while(|&other| other != segment).count() as f32 + 0.5)
            / alike().count() as f32;
        let ((middle, _), width) = (preferred_values[0], part.outlines[0].values().len() as f32);
        preferred_values[0] = (middle + width * (share - 0.5), 10.0);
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

//! Drafts a plan without playing any games. Simulated annealing shares out a typical deal, the
//! values 1 to 12, among the segments so that the clock is satisfied with as much margin as
//! possible.

use super::super::ideal_values::{IdealValues, SegmentValues};
use super::super::rules::{CompiledRules, TotalRule, has_segment, segments_in};
use super::PlanIdea;
use crate::bots::probability::FastRng;
use crate::games::take_time::{Card, MAX_CARDS_PER_SEGMENT, MustPlay, ProposedPlan, Segment};

const ANNEALING_STEPS: usize = 2500;
const STARTING_TEMPERATURE: f32 = 3.0;

/// A first plan with the given starting segment and final dial position, and an idea other than
/// `unlike`. It may break the clock's rules, if no way to satisfy them was found.
pub fn draft(
    rules: &CompiledRules,
    unlike: Option<PlanIdea>,
    start: Segment,
    dial_end: u8,
    rng: &mut FastRng,
) -> ProposedPlan {
    let proposed_plan = ProposedPlan { start, dial_end, ..ProposedPlan::blank(rules.dial) };
    let mut ideal_values = IdealValues { by_segment: [SegmentValues::new(); 6] };
    // A card placed in a segment with a draw rule brings one more card into play.
    let drawn = segments_in(rules.draws).map(|_| 1 + rng.below(12) as u8).collect::<Vec<_>>();
    for (nth, value) in (1..=Card::TOP_VALUE).chain(drawn).enumerate() {
        ideal_values.by_segment[(start.index() + if nth < 12 { nth / 2 } else { nth }) % 6]
            .push(value);
    }
    anneal(rules, unlike, &proposed_plan, ideal_values, rng)
}

/// Improves `ideal_values` by simulated annealing, and returns `proposed_plan` with its outlines and
/// targets changed to match.
fn anneal(
    rules: &CompiledRules,
    unlike: Option<PlanIdea>,
    proposed_plan: &ProposedPlan,
    mut ideal_values: IdealValues,
    rng: &mut FastRng,
) -> ProposedPlan {
    let mut current_cost = cost(rules, unlike, proposed_plan, &ideal_values);
    for step in 0..ANNEALING_STEPS {
        let other = mutate(rules, ideal_values, rng);
        let other_cost = cost(rules, unlike, proposed_plan, &other);
        if other_cost - current_cost
            < STARTING_TEMPERATURE
                * (1.0 - step as f32 / ANNEALING_STEPS as f32)
                * rng.uniform()
                * rng.uniform()
                * 2.0
        {
            (ideal_values, current_cost) = (other, other_cost);
        }
    }
    // Play the large card first, so that the small ones can make up the total.
    let keeps_first = usize::from(rules.requirements(proposed_plan.dial_end).hour.is_some());
    for values in &mut ideal_values.by_segment {
        values[keeps_first..].sort_unstable();
        if rules.must_play != Some(MustPlay::Lowest) {
            values[keeps_first..].reverse();
        }
    }
    ideal_values.applied_to(rules, proposed_plan)
}

/// What the annealing minimises: broken rules, thin margins, and distance from a typical deal.
fn cost(
    rules: &CompiledRules,
    unlike: Option<PlanIdea>,
    proposed_plan: &ProposedPlan,
    ideal_values: &IdealValues,
) -> f32 {
    let (requirements, figures) =
        (rules.requirements(proposed_plan.dial_end), ideal_values.figures(rules));
    let counts = ideal_values.by_segment.map(|values| values.len());
    let all: usize = counts.iter().sum();
    let drawing: usize = segments_in(rules.draws).map(|segment| counts[segment]).sum();
    let surplus = if rules.can_turn && rules.draws != 0 {
        12usize.saturating_sub(all)
    } else {
        all.abs_diff(12 + drawing)
    };
    let is_alike =
        unlike == Some(PlanIdea::of_values(&ideal_values.by_segment, proposed_plan.start));
    let shortfall =
        ideal_values.shortfall(rules, proposed_plan) + 4 * surplus as u32 + 2 * u32::from(is_alike);

    // A margin is worth less the more cards it has to cover.
    let risk = |margin: i32, cards: usize| {
        1.0 / (1.0 + (margin.max(0) * margin.max(0)) as f32 / cards as f32)
    };
    let lap = proposed_plan.start.lap().map(Segment::index);
    let rise = |pair: &[usize]| {
        let margin = i32::from(figures.measures[pair[1]]) - i32::from(figures.measures[pair[0]]);
        risk(margin, counts[pair[0]] + counts[pair[1]])
    };
    let mut risks: f32 = lap.windows(2).map(rise).sum();
    risks += risk(i32::from(rules.cap) - i32::from(figures.totals[lap[5]]), counts[lap[5]]);
    for &(segment, total_rule) in &requirements.total_rules {
        let total = i32::from(figures.totals[segment]);
        risks += match total_rule {
            TotalRule::Sum(from, to) => {
                risk((total - i32::from(from)).min(i32::from(to) - total), counts[segment])
            }
            TotalRule::Near(goal) => 0.3 * (total - i32::from(goal)).abs() as f32,
            // Every card in the two segments is another chance to miss equality.
            TotalRule::Equal(other) => 0.4 * (counts[segment] + counts[other]) as f32,
            TotalRule::Gap(..) => 0.0,
        };
    }
    // How far the values are from a typical deal.
    let mut held = [0; 13];
    for &value in ideal_values.by_segment.iter().flatten() {
        held[usize::from(value)] += 1;
    }
    let (mut so_far, mut skew) = (0, 0.0);
    for (value, count) in held.into_iter().enumerate() {
        so_far += count;
        skew += (so_far as f32 - (value * all) as f32 / 12.0).abs();
    }
    2.0 * shortfall as f32 + 2.0 * risks + 0.25 * skew
}

/// Makes one small random change: moves, adds, removes, swaps or adjusts a value.
fn mutate(rules: &CompiledRules, mut ideal_values: IdealValues, rng: &mut FastRng) -> IdealValues {
    let [from, to] = [rng.below(6), rng.below(6)];
    let all = &mut ideal_values.by_segment;
    let outlines: usize = all.iter().map(|values| values.len()).sum();
    let (one, other) = (rng.below(all[from].len()), rng.below(all[to].len()));
    let step =
        |value: &mut u8, by: i8| *value = value.saturating_add_signed(by).clamp(1, Card::TOP_VALUE);
    let by = [1, -1, 1, -1, 2, -2][rng.below(6)];
    let may_draw =
        |segment: usize| has_segment(rules.draws, segment) || rules.can_turn && rules.draws != 0;
    match rng.below(10) {
        0 | 1
            if all[from].len() > 1
                && all[to].len() < MAX_CARDS_PER_SEGMENT
                && !rules.dial.clock.needs_pairs() =>
        {
            let value = all[from].remove(one);
            let place = rng.below(all[to].len() + 1);
            all[to].insert(place, value);
        }
        2 if may_draw(from) && all[from].len() > 1 && rng.with_probability(0.5) => {
            all[from].remove(one);
        }
        2 if may_draw(from) && all[from].len() < 4 && outlines < Card::COUNT => {
            all[from].push(1 + rng.below(12) as u8)
        }
        0..=5 => {
            let value = all[from][one];
            all[from][one] = std::mem::replace(&mut all[to][other], value);
        }
        6 | 7 => {
            step(&mut all[from][one], by);
            step(&mut all[to][other], -by);
        }
        _ => step(&mut all[from][one], by),
    }
    ideal_values
}

//! Provides the plans that a table is offered, from the stored plans or from the planner.
//!
//! A named clock is a built-in one. A free hand is a clock's pointer that the team may turn to
//! choose the starting segment.

mod climb;
mod draft;
mod evaluator;
mod idea;
mod ideal_attempt;
mod neighbour;

pub use climb::{PlanConstraints, Planner, is_simple};
pub use idea::PlanIdea;
pub use ideal_attempt::{IdealMove, can_pass, ideal_attempt};
pub use neighbour::{neighbour, starters};

use super::context::AttemptContext;
use super::ideal_values::IdealValues;
use super::policy_net::TRAINED_NET;
use super::rules::CompiledRules;
use crate::games::take_time::{
    Bonus, BySegment, Clock, ClockHand, DailyDeal, Dial, Plan, PlanStatus, ProposedPlan, Segment,
    Setup, View,
};

/// The two stored plans for each named clock, a clock to a line and in order, which the planner found
/// with extra effort. Written by `lab train take-time --plans`.
static STORED_PLANS: &str = include_str!("plans.txt");
/// The stored plan for each clock in `daily-clocks.txt`, line for line, or `-` for a named clock.
/// Made by `lab rate`.
static DAILY_PLANS: &str = include_str!("daily-plans.txt");
/// The planner's effort in a real game: as much as fits in three seconds.
const EFFORT: f32 = 0.65;

/// How many times longer a game takes to simulate where cards are drawn, since it has more cards
/// and the hands stay full.
const COST_OF_DRAWS: f32 = 1.8;

/// The stored plans for `dial`, best first. Only a named clock with no handicaps has any.
pub fn stored_plans(dial: Dial) -> Vec<ProposedPlan> {
    let place =
        Clock::all_named().position(|clock| clock == dial.clock && dial.handicaps.is_empty());
    let line = place.and_then(|place| STORED_PLANS.lines().nth(place)).unwrap_or_default();
    line.split(" | ").skip(1).filter_map(|plan| plan.parse().ok()).collect()
}

/// The best stored plan for `dial`.
pub fn stored_plan(dial: Dial) -> Option<ProposedPlan> {
    stored_plans(dial).first().copied()
}

/// The set-up of a daily deal. It includes a stored plan, so that nobody waits for the planner.
pub fn daily_setup(deal: DailyDeal) -> Setup {
    let setup = setup(Dial::new(deal.clock()), DailyDeal::PLAYERS, Bonus::NONE);
    let proposed_plan = setup.plan.proposal.or_else(|| deal.line_of(DAILY_PLANS).parse().ok());
    Setup { plan: proposed_plan.map_or(setup.plan, |stored| Plan::default().with(stored)), ..setup }
}

/// The plan that an attempt opens with. It holds no proposal if the bots have yet to work one out.
pub fn opening_plan(dial: Dial) -> Plan {
    stored_plan(dial)
        .map_or_else(Plan::default, |proposed_plan| Plan::default().with(proposed_plan))
}

/// The set-up of an attempt, with its opening plan.
pub fn setup(dial: Dial, players: u8, bonus: Bonus) -> Setup {
    Setup { clock: dial.clock, handicaps: dial.handicaps, players, bonus, plan: opening_plan(dial) }
}

/// The plan that the bots propose, which keeps to any marks that the team has made. This can take seconds.
pub fn propose(dial: Dial, plan: &Plan) -> ProposedPlan {
    let start = pointed_start(dial, plan);
    let found = stored_plan(dial)
        .filter(|stored| start.is_none_or(|start| start == stored.start))
        .unwrap_or_else(|| search(dial, PlanConstraints { start, ..PlanConstraints::default() }));
    with_team_marks(&CompiledRules::new(dial), &Plan { start: found.start, ..*plan }, found)
}

/// A good plan with another idea than `first`, if one is found that can pass. This can take seconds.
pub fn alternative(dial: Dial, first: &ProposedPlan) -> Option<ProposedPlan> {
    let unlike = Some(PlanIdea::of(first));
    let plan = search(dial, PlanConstraints { unlike, ..PlanConstraints::default() });
    let passes = can_pass(&AttemptContext::new(&CompiledRules::new(dial), &plan));
    (passes && Some(PlanIdea::of(&plan)) != unlike).then_some(plan)
}

fn search(dial: Dial, constraints: PlanConstraints) -> ProposedPlan {
    let rules = CompiledRules::new(dial);
    let effort = if rules.draws == 0 { EFFORT } else { EFFORT / COST_OF_DRAWS };
    Planner::new(&rules, constraints).plan(&TRAINED_NET, effort)
}

/// A plan that takes only milliseconds to find, for the simple bots that run in the page.
pub(super) fn quick_plan(view: &View) -> ProposedPlan {
    plan_in_force(&CompiledRules::new(view.dial), &view.plan)
}

/// Where the team has pointed a free hand, if it has.
fn pointed_start(dial: Dial, plan: &Plan) -> Option<Segment> {
    let is_pointed = plan.proposal.is_some() || plan.start != Segment::FIRST;
    (dial.clock.hand() == ClockHand::Free && is_pointed).then_some(plan.start)
}

/// The plan that the bots play to: the proposed or stored plan with the team's marks applied, or
/// else a quick draft.
pub fn plan_in_force(rules: &CompiledRules, plan: &Plan) -> ProposedPlan {
    let is_pointed_alike = |stored: &ProposedPlan| {
        stored.start == plan.start || rules.dial.clock.hand() == ClockHand::Fixed
    };
    match plan.proposal.or(stored_plan(rules.dial).filter(is_pointed_alike)) {
        Some(proposed_plan) => with_team_marks(rules, plan, proposed_plan),
        None => {
            let start = pointed_start(rules.dial, plan);
            let planner =
                Planner::new(rules, PlanConstraints { start, ..PlanConstraints::default() });
            with_team_marks(rules, plan, planner.plan_quickly())
        }
    }
}

/// `proposed_plan`, rotated to where the team has pointed a free hand and adjusted to the targets
/// that it has marked. Only a stored game has such marks.
fn with_team_marks(
    rules: &CompiledRules,
    plan: &Plan,
    mut proposed_plan: ProposedPlan,
) -> ProposedPlan {
    // If the team chose "no plan", the bots do not plan again when the hand is turned. Rotating the
    // old plan instead would break the rules printed on the clock's segments.
    let stays = plan.stage == PlanStatus::Declined && !rules.dial.clock.symbols().is_empty();
    if rules.dial.clock.hand() == ClockHand::Free && !stays {
        let steps = i32::from(plan.start.steps_from(proposed_plan.start));
        (proposed_plan.parts, proposed_plan.start) =
            (BySegment::new(|segment| proposed_plan.parts[segment.turned(-steps)]), plan.start);
    }
    Segment::ALL.into_iter().fold(proposed_plan, |proposed_plan, segment| {
        plan.targets[segment]
            .map_or(proposed_plan, |target| with_target(rules, proposed_plan, segment, target))
    })
}

/// `proposed_plan`, with one segment's cards changed to come as near to `target` as they can.
fn with_target(
    rules: &CompiledRules,
    proposed_plan: ProposedPlan,
    segment: Segment,
    target: u8,
) -> ProposedPlan {
    if proposed_plan.parts[segment].target == target {
        return proposed_plan;
    }
    let (mut ideal_values, mut adjusted) = (IdealValues::of(rules, &proposed_plan), proposed_plan);
    ideal_values.adjust_to_target(
        rules,
        rules.requirements(proposed_plan.dial_end),
        segment.index(),
        target,
    );
    adjusted.parts[segment] = ideal_values.applied_to(rules, &proposed_plan).parts[segment];
    if adjusted.is_valid() { adjusted } else { proposed_plan }
}

/// The rules and the plan in force at a table.
pub(super) fn context_of(view: &View) -> AttemptContext {
    let rules = CompiledRules::new(view.dial);
    AttemptContext::new(&rules, &plan_in_force(&rules, &view.plan))
}

//! Checks whether the team's plan is impossible, so that the page can warn about it.

use super::{can_pass, context_of};
use crate::engine::Seat;
use crate::games::take_time::{
    Card, Dial, Face, Layout, Placement, Segment, Suit, Verdict, View, Violation, ViolationKind,
};

/// The reason that a plan cannot pass, however well it is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanProblem {
    /// The target totals that the team chose break this rule.
    Breaks(Violation),
    /// No cards were found that satisfy both the plan and the clock.
    NoWay,
}

/// Why the plan in `view` cannot pass, or `None` if no problem is found.
pub fn find_plan_problem(view: &View) -> Option<PlanProblem> {
    let (context, team_targets) = (context_of(view), view.plan.targets);
    let ideal_values = context.ideal_values.by_segment;
    let laid = |segment: Segment| {
        let values = ideal_values[segment.index()]
            .into_iter()
            .filter(move |_| team_targets[segment].is_some());
        values.map(move |value| Placement {
            seat: Seat::FIRST,
            card: Card::new(Suit::Solar, value),
            segment,
            face: Face::Up,
        })
    };
    let dial = Dial { turns: context.proposed_plan.dial_end.into(), ..view.dial };
    let layout = Layout { dial, placements: Segment::ALL.into_iter().flat_map(laid).collect() };
    let is_marked = |violation: &Violation| {
        let other = match violation.kind {
            ViolationKind::Falls { .. } => violation.segment,
            // On a clock that compares differences, the team's targets are differences and not
            // totals.
            _ if context.rules.compares_differences => return false,
            ViolationKind::OverCap { .. } | ViolationKind::Sum { .. } => violation.segment,
            ViolationKind::NotNearest { rival, .. } => rival,
            ViolationKind::GapTooSmall { other, .. } | ViolationKind::Unequal { other, .. } => {
                other
            }
            _ => return false,
        };
        team_targets[violation.segment].and(team_targets[other]).is_some()
    };
    let violation = Verdict::new(&layout, view.plan.start).violations.into_iter().find(is_marked);
    // While a new proposal is awaited, the bots may yet find a way round.
    let has_no_way = || view.plan.is_in_force() && !view.awaits_proposal() && !can_pass(&context);
    violation.map(PlanProblem::Breaks).or_else(|| has_no_way().then_some(PlanProblem::NoWay))
}

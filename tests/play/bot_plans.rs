//! The plans that bots propose during Take Time's discussion.

use tell_time::bots::take_time::planner::{find_plan_problem, propose};
use tell_time::games::take_time::{Action, Bonus, PlanStatus, Segment};
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};

use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_bot_proposes_a_plan_for_a_new_clock_and_one_more_after_a_run_of_changes() {
    let deal = |_, lineup| {
        TakeTimeChange::Practise(
            "fixed | | 1L | | near 14 | | high".parse().unwrap(),
            Bonus::NONE,
            lineup,
        )
    };
    let mut sim = Simulator::local(
        Scenario { new_save: TakeTimeSave::practice, deal, ..TAKE_TIME },
        1,
        people_and_bots(1, 2),
    );
    sim.devices[0].runs_real_planner = true;
    sim.run_for(1000);
    let view = sim.client(0).view().clone();
    assert_eq!(view.plan.proposal, Some(propose(view.dial, &Default::default())));
    assert!(!view.anyone_has_looked());

    for target in [8, 9, 10] {
        sim.tap(0, seat(0), Action::Mark { segment: Segment::at(2), target: Some(target) });
        sim.run_for(300);
    }
    sim.run_for(2000);
    let view = sim.client(0).view();
    assert_eq!(
        (view.plan.stage, view.plan.proposal.unwrap().parts[Segment::at(2)].target),
        (PlanStatus::Agreed, 10)
    );
    assert_eq!((find_plan_problem(view), sim.devices[0].jobs_done), (None, 2));
}

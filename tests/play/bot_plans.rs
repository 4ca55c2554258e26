//! The plans that bots propose during Take Time's discussion.

use tell_time::bots::take_time::planner::propose;
use tell_time::games::take_time::{Action, Bonus, PlanEdit, PlanStatus, Segment};
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};

use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_bot_proposes_a_plan_for_a_new_clock_and_then_leaves_it_to_the_player() {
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

    let edit = PlanEdit::Add(Segment::at(2));
    sim.tap(0, seat(0), Action::Edit(edit));
    sim.run_for(5000);
    let plan = sim.client(0).view().plan;
    assert_eq!(plan.proposal, edit.applied_to(view.plan.proposal.unwrap(), view.dial));
    assert_eq!((plan.stage, sim.devices[0].jobs_done), (PlanStatus::Chosen, 1));
}

#[test]
fn an_edit_is_shown_once_at_every_moment_while_the_server_confirms_it() {
    let mut sim = Simulator::local(TAKE_TIME, 1, people_and_bots(1, 2));
    sim.run_for(1000);
    sim.tap(0, seat(0), Action::MakeOwn);
    for added in 1..=3 {
        sim.tap(0, seat(0), Action::Edit(PlanEdit::Add(Segment::FIRST)));
        for _ in 0..5 {
            assert_eq!(sim.client(0).view().plan.proposal.unwrap().card_count(), 12 + added);
            sim.run_for(20);
        }
    }
}

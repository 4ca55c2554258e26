//! Playing on from a replay, and the bots' proposals.

use tell_time::bots::take_time::planner::{find_plan_problem, propose};
use tell_time::engine::{Chance, PlayerKind, SeatSet, Viewer};
use tell_time::games::take_time::{Action, Bonus, PlanStatus, Segment};
use tell_time::play::*;
use tell_time::save::decode;
use tell_time::save::replay::Replay;
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};

use crate::play::simulator::*;
use crate::support::seat;

fn goes_on_from_any_position_and_leaves_nothing<G: Registered>(plan: Plan<G>) {
    let mut rig = Rig::local(plan, 1, seating(2, 1));
    rig.finish();
    let record: Replay<G> = decode(&rig.devices[0].archive[0].1).unwrap();
    let (last, end) = (record.frames.len() - 1, rig.current_match().table.clone());
    let whole = record.table_at(last, Chance::new(0.into()));
    assert!(end.log().eq(whole.log()), "the past is as each seat saw it");

    for (frame, own) in [(0, None), (last / 2, Some(seat(2))), (last - 1, None)] {
        rig.devices[0].browser.writes.take();
        rig.devices[0].start(Box::new(Loopback::new(TableServer::unsaved(record.resume_at(
            frame,
            own,
            7.into(),
        )))));
        rig.attend(0, |_| {});
        let current_match = rig.current_match();
        assert_eq!(
            current_match.table.view(Viewer::Seat(seat(2))),
            record.frames[frame].game.view(Viewer::Seat(seat(2)))
        );
        assert_eq!(current_match.lineup.people(), own.map_or(SeatSet::all(2), SeatSet::only));
        assert!(own.is_none() || current_match.lineup[seat(0)].kind != PlayerKind::Person);
        rig.finish();
        assert_eq!(
            (rig.devices[0].browser.writes.take(), rig.devices[0].archive.len()),
            (vec![], 1)
        );
    }
}

#[test]
fn each_game_goes_on_from_any_position_of_a_replay_and_leaves_nothing() {
    goes_on_from_any_position_and_leaves_nothing(TAKE_TIME);
    goes_on_from_any_position_and_leaves_nothing(TIME_BLUFF);
    goes_on_from_any_position_and_leaves_nothing(BLUFF);
    goes_on_from_any_position_and_leaves_nothing(OFFICE);
}

#[test]
fn a_bot_proposes_a_plan_for_a_new_clock_and_one_more_after_a_run_of_changes() {
    let deal = |_, lineup| {
        TakeTimeChange::Practise(
            "fixed | | 1L | | near 14 | | high".parse().unwrap(),
            Bonus::NONE,
            lineup,
        )
    };
    let mut rig =
        Rig::local(Plan { save: TakeTimeSave::practice, deal, ..TAKE_TIME }, 1, seating(1, 2));
    rig.devices[0].plans_in_earnest = true;
    rig.run_for(1000);
    let view = rig.client(0).view().clone();
    assert_eq!(view.plan.proposal, Some(propose(view.dial, &Default::default())));
    assert!(!view.anyone_has_looked());

    for target in [8, 9, 10] {
        rig.tap(0, seat(0), Action::Mark { segment: Segment::at(2), target: Some(target) });
        rig.run_for(300);
    }
    rig.run_for(2000);
    let view = rig.client(0).view();
    assert_eq!(
        (view.plan.stage, view.plan.proposal.unwrap().parts[Segment::at(2)].target),
        (PlanStatus::Agreed, 10)
    );
    assert_eq!((find_plan_problem(view), rig.devices[0].jobs_done), (None, 2));
}

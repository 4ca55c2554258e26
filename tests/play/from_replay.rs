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

fn resumes_from_any_position_and_saves_nothing<G: Registered>(scenario: Scenario<G>) {
    let mut sim = Simulator::local(scenario, 1, people_and_bots(2, 1));
    sim.play_to_end();
    let replay: Replay<G> = decode(&sim.devices[0].archive[0].1).unwrap();
    let (last, end) = (replay.frames.len() - 1, sim.current_match().table.clone());
    let rebuilt = replay.table_at(last, Chance::new(0.into()));
    assert!(end.log().eq(rebuilt.log()), "the past is as each seat saw it");

    for (frame, own_seat) in [(0, None), (last / 2, Some(seat(2))), (last - 1, None)] {
        sim.devices[0].browser.writes.take();
        sim.devices[0].start(Box::new(Loopback::new(TableServer::unsaved(replay.resume_at(
            frame,
            own_seat,
            7.into(),
        )))));
        sim.set_attention(0, |_| {});
        let current_match = sim.current_match();
        assert_eq!(
            current_match.table.view(Viewer::Seat(seat(2))),
            replay.frames[frame].game.view(Viewer::Seat(seat(2)))
        );
        assert_eq!(current_match.lineup.people(), own_seat.map_or(SeatSet::all(2), SeatSet::only));
        assert!(own_seat.is_none() || current_match.lineup[seat(0)].kind != PlayerKind::Person);
        sim.play_to_end();
        assert_eq!(
            (sim.devices[0].browser.writes.take(), sim.devices[0].archive.len()),
            (vec![], 1)
        );
    }
}

#[test]
fn each_game_resumes_from_any_position_of_a_replay_and_saves_nothing() {
    resumes_from_any_position_and_saves_nothing(TAKE_TIME);
    resumes_from_any_position_and_saves_nothing(TIME_BLUFF);
    resumes_from_any_position_and_saves_nothing(BLUFF);
    resumes_from_any_position_and_saves_nothing(OFFICE);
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

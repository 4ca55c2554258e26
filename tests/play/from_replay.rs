//! Playing on from a position in a replay.

use tell_time::engine::{Chance, PlayerKind, SeatSet, Viewer};
use tell_time::play::*;
use tell_time::save::decode;
use tell_time::save::replay::Replay;

use crate::play::simulator::*;
use crate::support::seat;

fn resumes_from_any_position_and_saves_nothing<G: TableGame>(scenario: Scenario<G>) {
    let mut sim = Simulator::local(scenario, 1, people_and_bots(2, 1));
    sim.play_to_end();
    let replay: Replay<G> = decode(&sim.devices[0].archive[0].replay).unwrap();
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

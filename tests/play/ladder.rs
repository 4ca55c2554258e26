//! A match for a rung of the ladder, from the deal to the notes that it leaves.

use tell_time::engine::{Playable, Player, PlayerKind, Rival, SeatSet, SeriesGame};
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::play::*;
use tell_time::save::rival_notes::RivalNotes;
use tell_time::save::series::SeriesChange;

use crate::play::simulator::*;
use crate::support::seat;

type Game = Shedding<Office>;

fn against(rival: Rival, seed: u64) -> Simulator<Game> {
    let mut sim = Simulator::local(OFFICE, seed, people_and_bots(1, 1));
    sim.change(SeriesChange::Challenge(
        Player { name: "Ann".into(), kind: PlayerKind::Person },
        rival,
    ));
    sim
}

fn finish(sim: &mut Simulator<Game>) -> (bool, RivalNotes) {
    sim.play_to_end();
    let has_won = Game::winners(&sim.current_match().public_view()).contains(seat(0));
    (has_won, sim.devices[0].store.load(RivalNotes::KEY).unwrap())
}

#[test]
fn winning_beats_the_rung_s_rival_alone_and_every_rival_at_the_table_gets_notes() {
    let mut results = Vec::new();
    for seed in 0..12 {
        let mut sim = against(Rival::Otto, seed);
        let (has_won, notes) = finish(&mut sim);
        assert_eq!(notes.beaten(), Vec::from_iter(has_won.then_some(Rival::Otto)));
        for rival in [Rival::Otto, Rival::Suki] {
            let meetings = notes.page("office", rival).meetings;
            assert_eq!(Vec::from_iter(meetings.iter().map(|meeting| meeting.has_won)), [has_won]);
        }
        sim.reload(0);
        assert_eq!(sim.devices[0].store.load(RivalNotes::KEY), Some(notes));
        results.push(has_won);
    }
    assert!(results.contains(&true) && results.contains(&false));
}

#[test]
fn a_win_against_a_rival_at_an_ordinary_table_adds_notes_but_climbs_no_rung() {
    let mut wins = 0;
    for seed in 0..4 {
        let mut lineup = people_and_bots(1, 1);
        lineup[seat(1)] = Rival::Pip.into();
        let (has_won, notes) = finish(&mut Simulator::local(OFFICE, seed, lineup));
        assert_eq!(notes.rungs_won("office", Game::LADDER.unwrap().rivals()), 0);
        assert_eq!(notes.page("office", Rival::Pip).meetings.len(), 1);
        wins += u32::from(has_won);
    }
    assert!(wins > 0);
}

#[test]
fn on_the_ladder_no_bot_hints_stands_in_or_is_swapped_for_a_weaker_one() {
    let mut sim = against(Rival::Pip, 1);
    sim.run_until(|sim| sim.client(0).seats().mover().is_some());
    for gesture in
        [Gesture::Hint(true), Gesture::StandIns(SeatSet::only(seat(0))), Gesture::UseSimpleBots]
    {
        sim.gesture(0, gesture);
    }
    let current = sim.current_match();
    assert!(sim.client(0).hint().is_none() && current.stand_ins.is_empty());
    assert_eq!(current.lineup[seat(1)], Rival::Pip.into());
}

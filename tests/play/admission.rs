//! Newcomers who have to wait for the host to admit them.

use tell_time::engine::SeatSet;
use tell_time::play::*;
use tell_time::save::online::Visits;

use crate::play::simulator::*;
use crate::support::seat;

/// Has the host admit or refuse the one newcomer who is waiting.
fn answer<G: TableGame>(sim: &mut Simulator<G>, is_let_in: bool) {
    let [applicant] = &sim.lobby().applicants[..] else { panic!("not one is waiting") };
    sim.lobby_action(0, LobbyAction::Answer(applicant.key, is_let_in));
    sim.run_for(1000);
}

#[test]
fn after_a_removal_the_host_admits_each_newcomer() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.lobby_action(0, LobbyAction::Remove(sim.guest_key(1)));
    assert_eq!(sim.join("Benny").refusal, Some(Refusal::AwaitsHost));
    sim.reload(0);
    sim.run_for(20_000);
    assert!(sim.guest_lobby(3).state.is_none() && sim.devices[3].client().is_none());
    answer(&mut sim, false);
    assert_eq!(sim.guest_lobby(3).refusal, Some(Refusal::Removed));

    sim.join("Dee");
    answer(&mut sim, true);
    assert_eq!((sim.roster(), &sim.guest_lobby(4).refusal), (vec!["Ann", "Cal", "Dee"], &None));
}

#[test]
fn a_guest_in_another_browser_gets_their_seat_and_hand_back_if_the_host_says_so() {
    let mut sim = Simulator::online(OFFICE, 1);
    assert_eq!(sim.join("Cal").refusal, Some(Refusal::SeatTaken));
    answer(&mut sim, false);
    assert_eq!(
        (&sim.guest_lobby(3).refusal, &sim.guest_lobby(3).state),
        (&Some(Refusal::NameTaken), &None)
    );

    sim.join("cal");
    answer(&mut sim, true);
    assert_eq!(sim.roster(), ["Ann", "Ben", "Cal"]);
    assert_eq!(sim.client(4).seats().here, SeatSet::only(seat(2)));
    assert_eq!(sim.guest_lobby(2).refusal, Some(Refusal::Replaced));
    sim.switch_role(2, DeviceRole::Gone);
    sim.play_to_end();
}

#[test]
fn a_guests_name_is_remembered_for_the_next_table() {
    let mut sim = Simulator::online(OFFICE, 1);
    assert_eq!(sim.devices[1].store.load::<Visits>(Visits::KEY).unwrap().name, "Ben");
}

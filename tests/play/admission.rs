//! Newcomers whom the host lets in by hand.

use tell_time::engine::SeatSet;
use tell_time::play::*;

use crate::play::simulator::*;
use crate::support::seat;

fn answer<G: Registered>(rig: &mut Rig<G>, is_let_in: bool) {
    let [applicant] = &rig.lobby().applicants[..] else { panic!("not one is waiting") };
    rig.act(0, LobbyAction::Answer(applicant.key, is_let_in));
    rig.run_for(1000);
}

#[test]
fn after_a_removal_the_host_admits_each_newcomer() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.act(0, LobbyAction::Remove(rig.key_of(1)));
    assert_eq!(rig.arrive("Benny").refusal, Some(Refusal::AwaitsHost));
    rig.reload(0);
    rig.run_for(20_000);
    assert!(rig.guest(3).state.is_none() && rig.devices[3].client().is_none());
    answer(&mut rig, false);
    assert_eq!(rig.guest(3).refusal, Some(Refusal::Removed));

    rig.arrive("Dee");
    answer(&mut rig, true);
    assert_eq!((rig.roster(), &rig.guest(4).refusal), (vec!["Ann", "Cal", "Dee"], &None));
}

#[test]
fn a_guest_in_another_browser_gets_their_seat_and_hand_back_if_the_host_says_so() {
    let mut rig = Rig::online(OFFICE, 1);
    assert_eq!(rig.arrive("Cal").refusal, Some(Refusal::SeatTaken));
    answer(&mut rig, false);
    assert_eq!((&rig.guest(3).refusal, &rig.guest(3).state), (&Some(Refusal::NameTaken), &None));

    rig.arrive("cal");
    answer(&mut rig, true);
    assert_eq!(rig.roster(), ["Ann", "Ben", "Cal"]);
    assert_eq!(rig.client(4).seats().here, SeatSet::only(seat(2)));
    assert_eq!(rig.guest(2).refusal, Some(Refusal::Replaced));
    rig.recast(2, DeviceRole::Gone);
    rig.finish();
}

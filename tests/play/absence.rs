//! Online tables at which phones go to sleep and people leave.

use tell_time::engine::{Answer, Level, SeatSet};
use tell_time::games::shedding::{Action, CHALLENGE};
use tell_time::online::limits::{AWAY_AFTER, GONE_AFTER};
use tell_time::play::*;
use tell_time::save::online::{Outbox, Visits};
use tell_time::save::series::SeriesChange;
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};
use tell_time::save::{CampaignId, GameSave};

use crate::play::local::run_until_challenge_window;
use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_guest_gives_a_name_while_the_host_shares_the_link_and_is_seated_on_its_return() {
    let mut sim = Simulator::hosted(OFFICE, 1);
    sim.sleep(0);
    let ben = sim.start_joining("Ben", sim.invite());
    sim.run_for(40_000);
    assert_eq!((sim.contact(ben), &sim.guest_lobby(ben).refusal), (Contact::HostIsAway, &None));
    sim.wake(0);
    let is_seated = |sim: &Simulator<_>| {
        assert!(matches!(
            sim.relay_host().relay_status(),
            RelayStatus::Connecting | RelayStatus::Reached
        ));
        sim.host_name_seen_by(ben) == Some("Ann")
    };
    assert!(sim.time_until(is_seated) < 500);
    assert_eq!(sim.roster(), ["Ann", "Ben"]);
}

#[test]
fn a_phone_that_sleeps_can_still_challenge_until_the_window_ends() {
    let mut sim = Simulator::online(OFFICE, 1);
    run_until_challenge_window(&mut sim);
    let moves = sim.moves();
    sim.sleep(2);
    sim.run_for(1000 * u64::from(WINDOW_SECONDS - 3));
    assert_eq!((sim.client(1).seats().absent, sim.moves()), (SeatSet::only(seat(2)), moves));
    sim.wake(2);
    assert!(sim.time_until(|sim| sim.client(2).seats().mover().is_some()) < 500);
    sim.tap(2, seat(2), CHALLENGE);
    sim.run_for(500);
    assert_eq!(
        sim.current_match().move_log.as_ref().unwrap().moves().last(),
        Some(Some((seat(2), &CHALLENGE)))
    );
}

#[test]
fn whoever_has_long_gone_believes_at_once_and_a_bot_has_the_seat_until_they_are_back() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.sleep(2);
    sim.run_for(GONE_AFTER + 1000);
    run_until_challenge_window(&mut sim);
    sim.run_for(100);
    let last = sim.current_match().move_log.as_ref().unwrap().moves().last().flatten();
    assert_eq!(last, Some((seat(2), &Action::Answer(Answer::TimedOut))));

    sim.gesture(0, Gesture::StandIns(SeatSet::only(seat(2))));
    sim.set_autoplay(true);
    sim.run_until(|sim| !sim.current_match().move_log.as_ref().unwrap().stood_in.is_empty());
    sim.wake(2);
    sim.run_until(|sim| sim.current_match().stand_ins.is_empty());
    assert!(!sim.current_match().table.is_over());
    sim.play_to_end();
}

#[test]
fn whoever_is_away_at_a_deal_is_played_by_a_bot_until_they_are_back() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.play_to_end();
    sim.sleep(1);
    sim.run_for(AWAY_AFTER + 500);
    sim.deal(1);
    assert_eq!(sim.current_match().stand_ins, SeatSet::only(seat(1)));
    sim.wake(1);
    assert!(sim.time_until(|sim| sim.current_match().stand_ins.is_empty()) < 500);
}

#[test]
fn a_guest_who_leaves_is_removed_whichever_end_is_offline_and_comes_back_under_one_name() {
    for offline in [vec![], vec![0], vec![1], vec![0, 1]] {
        let mut sim = Simulator::online(OFFICE, 1);
        sim.relay.offline_devices = offline;
        sim.lobby_action(1, LobbyAction::Leave);
        sim.run_for(20_000);
        sim.relay.offline_devices.retain(|&index| index == 0);
        sim.reload(1);
        sim.run_for(1000);
        assert_eq!(sim.devices[1].store.load::<Outbox>(Outbox::KEY), None);
        sim.relay.offline_devices.clear();
        sim.run_for(15_000);
        assert_eq!(
            (sim.roster(), sim.current_match().stand_ins),
            (vec!["Ann", "Cal"], SeatSet::only(seat(1)))
        );

        sim.switch_role(1, DeviceRole::Guest(sim.invite()));
        sim.lobby_action(1, LobbyAction::Name("Benny".to_owned()));
        sim.reload(0);
        sim.run_for(2000);
        assert_eq!(sim.roster(), ["Ann", "Cal", "Benny"]);
        assert!(sim.client(1).seats().here.is_empty());
        sim.play_to_end();
    }
}

#[test]
fn a_table_that_is_closed_offline_tells_its_guests_once_it_can() {
    let mut sim = Simulator::hosted_with(OFFICE, 1, 4, 2).dealt_to(&["Ben", "Cal"], 1);
    sim.sleep(2);
    sim.relay.offline_devices = vec![0];
    sim.lobby_action(0, LobbyAction::Leave);
    sim.run_for(30_000);
    sim.reload(0);
    assert_eq!(sim.guest_lobby(1).refusal, None);
    sim.relay.offline_devices.clear();
    sim.run_for(15_000);
    sim.wake(2);
    sim.run_for(1000);
    assert!([1, 2].iter().all(|&index| sim.guest_lobby(index).refusal == Some(Refusal::Closed)));
    assert_eq!(sim.devices[0].next_deadline(), None);
}

#[test]
fn a_removed_guest_is_not_offered_the_table_again() {
    let mut sim = Simulator::online(OFFICE, 1);
    let offered_since = |sim: &mut Simulator<_>| {
        sim.devices[1].store.load::<Visits>(Visits::KEY).unwrap().tables[0].joined_at
    };
    assert_ne!(offered_since(&mut sim), 0);
    sim.lobby_action(0, LobbyAction::Remove(sim.guest_key(1)));
    for _ in 0..2 {
        sim.run_for(1000);
        assert_eq!(
            (offered_since(&mut sim), &sim.guest_lobby(1).refusal),
            (0, &Some(Refusal::Removed))
        );
        sim.reload(1);
    }
}

#[test]
fn guests_are_told_why_a_game_has_gone_until_the_next_is_dealt() {
    fn interruption(sim: &mut Simulator<impl TableGame>) -> Option<Interruption> {
        sim.run_for(500);
        sim.guest_lobby(1).state.as_ref().unwrap().interruption
    }
    let mut sim = Simulator::online(OFFICE, 1);
    sim.change(SeriesChange::Abandon);
    assert_eq!(interruption(&mut sim), Some(Interruption::GivenUp));
    sim.deal(1);
    assert_eq!(interruption(&mut sim), None);

    let mut sim = Simulator::hosted(TAKE_TIME, 0).dealt_to(&["Ben"], 0);
    sim.lobby_action(0, LobbyAction::Sit(false));
    assert_eq!(interruption(&mut sim), Some(Interruption::TooFew));
}

#[test]
fn closing_a_table_drops_its_campaign_only_if_nothing_was_ever_dealt_in_it() {
    let new_save =
        |lineup| TakeTimeSave::campaign(CampaignId::of(b"new"), "New".to_owned(), lineup);
    for is_dealt in [false, true] {
        let mut sim = Simulator::hosted(Scenario { new_save, ..TAKE_TIME }, 0);
        sim.change(TakeTimeChange::Abandon);
        if is_dealt {
            sim.lobby_action(0, LobbyAction::AddBot("Vega".to_owned(), Level::Easy));
            sim.deal(0);
        }
        assert_eq!(sim.devices[0].store.numbers("take-time"), [1]);
        sim.lobby_action(0, LobbyAction::Leave);
        assert_eq!(sim.devices[0].store.numbers("take-time").len(), usize::from(is_dealt));
    }
}

#[test]
fn closing_a_table_ends_its_attempt_at_no_cost() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.moves() > 5);
    sim.lobby_action(0, LobbyAction::Leave);
    let save: TakeTimeSave = sim.devices[0].store.load("take-time:1").unwrap();
    assert_eq!((save.in_play(), (TAKE_TIME.results)(&save.overview())), (None, Some(0)));
}

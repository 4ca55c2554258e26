//! Phones that sleep, and people who leave.

use tell_time::engine::{Answer, Level, SeatSet};
use tell_time::games::shedding::{Action, CHALLENGE};
use tell_time::online::limits::{AWAY_AFTER, GONE_AFTER};
use tell_time::play::*;
use tell_time::save::online::{Outbox, Visits};
use tell_time::save::series::SeriesChange;
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};
use tell_time::save::{CampaignId, GameSave};

use crate::play::local::await_window;
use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_guest_gives_a_name_while_the_host_shares_the_link_and_is_seated_on_its_return() {
    let mut rig = Rig::hosted(OFFICE, 1);
    rig.sleep(0);
    let ben = rig.knock("Ben", rig.invite());
    rig.run_for(40_000);
    assert_eq!((rig.contact(ben), &rig.guest(ben).refusal), (Contact::HostIsAway, &None));
    rig.wake(0);
    let is_seated = |rig: &Rig<_>| {
        assert!(matches!(
            rig.hosting().relay_status(),
            RelayStatus::Connecting | RelayStatus::Reached
        ));
        rig.host_of(ben) == Some("Ann")
    };
    assert!(rig.time(is_seated) < 500);
    assert_eq!(rig.roster(), ["Ann", "Ben"]);
}

#[test]
fn a_phone_that_sleeps_has_the_windows_own_time_to_call() {
    let mut rig = Rig::online(OFFICE, 1);
    await_window(&mut rig);
    let moves = rig.moves();
    rig.sleep(2);
    rig.run_for(1000 * u64::from(WINDOW - 3));
    assert_eq!((rig.client(1).seats().absent, rig.moves()), (SeatSet::only(seat(2)), moves));
    rig.wake(2);
    assert!(rig.time(|rig| rig.client(2).seats().mover().is_some()) < 500);
    rig.tap(2, seat(2), CHALLENGE);
    rig.run_for(500);
    assert_eq!(
        rig.current_match().move_log.as_ref().unwrap().moves().last(),
        Some(Some((seat(2), &CHALLENGE)))
    );
}

#[test]
fn whoever_has_long_gone_believes_at_once_and_a_bot_has_the_seat_until_they_are_back() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.sleep(2);
    rig.run_for(GONE_AFTER + 1000);
    await_window(&mut rig);
    rig.run_for(100);
    let last = rig.current_match().move_log.as_ref().unwrap().moves().last().flatten();
    assert_eq!(last, Some((seat(2), &Action::Answer(Answer::TimedOut))));

    rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(2))));
    rig.let_play(true);
    rig.run_until(|rig| !rig.current_match().move_log.as_ref().unwrap().stood_in.is_empty());
    rig.wake(2);
    rig.run_until(|rig| rig.current_match().stand_ins.is_empty());
    assert!(!rig.current_match().table.is_over());
    rig.finish();
}

#[test]
fn whoever_is_away_at_a_deal_is_played_by_a_bot_until_they_are_back() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.finish();
    rig.sleep(1);
    rig.run_for(AWAY_AFTER + 500);
    rig.deal(1);
    assert_eq!(rig.current_match().stand_ins, SeatSet::only(seat(1)));
    rig.wake(1);
    assert!(rig.time(|rig| rig.current_match().stand_ins.is_empty()) < 500);
}

#[test]
fn a_guest_who_leaves_is_struck_off_whichever_end_is_offline_and_comes_back_under_one_name() {
    for offline in [vec![], vec![0], vec![1], vec![0, 1]] {
        let mut rig = Rig::online(OFFICE, 1);
        rig.relay.cut_off = offline;
        rig.act(1, LobbyAction::Leave);
        rig.run_for(20_000);
        rig.relay.cut_off.retain(|&it| it == 0);
        rig.reload(1);
        rig.run_for(1000);
        assert_eq!(rig.devices[1].store.load::<Outbox>(Outbox::KEY), None);
        rig.relay.cut_off.clear();
        rig.run_for(15_000);
        assert_eq!(
            (rig.roster(), rig.current_match().stand_ins),
            (vec!["Ann", "Cal"], SeatSet::only(seat(1)))
        );

        rig.recast(1, DeviceRole::Guest(rig.invite()));
        rig.act(1, LobbyAction::Name("Benny".to_owned()));
        rig.reload(0);
        rig.run_for(2000);
        assert_eq!(rig.roster(), ["Ann", "Cal", "Benny"]);
        assert!(rig.client(1).seats().here.is_empty());
        rig.finish();
    }
}

#[test]
fn a_table_that_is_closed_offline_tells_its_guests_once_it_can() {
    let mut rig = Rig::hosted_on(OFFICE, 1, 4, 2).dealt_to(&["Ben", "Cal"], 1);
    rig.sleep(2);
    rig.relay.cut_off = vec![0];
    rig.act(0, LobbyAction::Leave);
    rig.run_for(30_000);
    rig.reload(0);
    assert_eq!(rig.guest(1).refusal, None);
    rig.relay.cut_off.clear();
    rig.run_for(15_000);
    rig.wake(2);
    rig.run_for(1000);
    assert!([1, 2].iter().all(|&it| rig.guest(it).refusal == Some(Refusal::Closed)));
    assert_eq!(rig.devices[0].next_deadline(), None);
}

#[test]
fn a_removed_guest_is_not_offered_the_table_again() {
    let mut rig = Rig::online(OFFICE, 1);
    let offered_since = |rig: &mut Rig<_>| {
        rig.devices[1].store.load::<Visits>(Visits::KEY).unwrap().tables[0].joined_at
    };
    assert_ne!(offered_since(&mut rig), 0);
    rig.act(0, LobbyAction::Remove(rig.key_of(1)));
    for _ in 0..2 {
        rig.run_for(1000);
        assert_eq!((offered_since(&mut rig), &rig.guest(1).refusal), (0, &Some(Refusal::Removed)));
        rig.reload(1);
    }
}

#[test]
fn guests_are_told_why_a_game_has_gone_until_the_next_is_dealt() {
    fn interruption(rig: &mut Rig<impl Registered>) -> Option<Interruption> {
        rig.run_for(500);
        rig.guest(1).state.as_ref().unwrap().interruption
    }
    let mut rig = Rig::online(OFFICE, 1);
    rig.change(SeriesChange::Abandon);
    assert_eq!(interruption(&mut rig), Some(Interruption::GivenUp));
    rig.deal(1);
    assert_eq!(interruption(&mut rig), None);

    let mut rig = Rig::hosted(TAKE_TIME, 0).dealt_to(&["Ben"], 0);
    rig.act(0, LobbyAction::Sit(false));
    assert_eq!(interruption(&mut rig), Some(Interruption::TooFew));
}

#[test]
fn closing_a_table_drops_its_campaign_only_if_nothing_was_ever_dealt_in_it() {
    let blank = |lineup| TakeTimeSave::campaign(CampaignId::of(b"new"), "New".to_owned(), lineup);
    for is_dealt in [false, true] {
        let mut rig = Rig::hosted(Plan { save: blank, ..TAKE_TIME }, 0);
        rig.change(TakeTimeChange::Abandon);
        if is_dealt {
            rig.act(0, LobbyAction::AddBot("Vega".to_owned(), Level::Easy));
            rig.deal(0);
        }
        assert_eq!(rig.devices[0].store.numbers("take-time"), [1]);
        rig.act(0, LobbyAction::Leave);
        assert_eq!(rig.devices[0].store.numbers("take-time").len(), usize::from(is_dealt));
    }
}

#[test]
fn closing_a_table_ends_its_attempt_at_no_cost() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    rig.let_play(true);
    rig.run_until(|rig| rig.moves() > 5);
    rig.act(0, LobbyAction::Leave);
    let journey: TakeTimeSave = rig.devices[0].store.load("take-time:1").unwrap();
    assert_eq!((journey.in_play(), (TAKE_TIME.results)(&journey.overview())), (None, Some(0)));
}

//! A table that goes from one host to another.

use tell_time::engine::{Bluffing, Level};
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::TakeTime;
use tell_time::games::time_bluff::{Options, TimeBluff};
use tell_time::online::limits::GONE_AFTER;
use tell_time::online::{Authenticator, HostAnnouncement};
use tell_time::play::*;
use tell_time::save::online::{HandoverState, Key, Room, TakeOverError, Visits};
use tell_time::save::series::{ChallengeTimeLimit, SeriesChange, Standings};
use tell_time::save::take_time::TakeTimeSave;
use tell_time::save::{GameSave, decode, encode};

use crate::play::simulator::*;

/// Runs until there is one host and all the others are its guests.
#[track_caller]
fn unite<G: Registered>(rig: &mut Rig<G>) -> Millis {
    let time = rig.time(|rig| {
        let [host] = rig.hosts()[..] else { return false };
        let room = rig.devices[host].find::<RelayHost>().unwrap().room();
        let name = room.name_of(tell_time::save::online::Who::Host);
        (0..rig.devices.len()).all(|index| index == host || rig.host_of(index) == name)
    });
    rig.host = rig.hosts()[0];
    time
}

/// One game has been played, and the next is under way.
fn evening<G: Registered>(plan: Plan<G>, seed: u64) -> Rig<G> {
    let mut rig = Rig::hosted_on(plan, seed, 4, 2);
    rig.act(0, LobbyAction::AddBot("Vega".to_owned(), Level::Easy));
    rig.act(0, LobbyAction::AllowHints(true));
    rig.act(0, LobbyAction::TimeTurns(Some(120)));
    let mut rig = rig.dealt_to(&["Ben", "Cal"], 1);
    rig.say(1, "Hello");
    rig.finish();
    rig.deal(3);
    rig.run_until(|rig| rig.moves() > 5);
    rig.let_play(false);
    rig.run_for(1000);
    rig
}

fn without_its_deal<G: Registered>(rig: &mut Rig<G>) -> String {
    let entry = rig.hosting().room().entry.clone();
    let mut save = rig.devices[rig.host].store.load::<G::Save>(&entry).unwrap();
    save.set_played_at(0);
    encode(&save.for_handover())
}

fn goes_on<G: Registered>(plan: Plan<G>, change_host: fn(&mut Rig<G>)) {
    let mut rig = evening(plan, 1);
    let legacy: HandoverState = rig.devices[2].store.load(HandoverState::KEY).unwrap();
    let mut told: G::Save = decode(&legacy.entry).unwrap();
    told.set_played_at(0);
    assert!(told.current_match().is_none() && !legacy.entry.contains("seed"));
    let results = (plan.results)(&told.overview());
    assert!(results == Some(1) && results == (plan.results)(rig.devices[0].overview().unwrap()));

    change_host(&mut rig);
    assert!(unite(&mut rig) < 10_000);
    assert_eq!((rig.host, rig.roster()), (2, vec!["Ann", "Vega", "Ben", "Cal"]));
    assert_eq!(without_its_deal(&mut rig), encode(&told));
    let room = rig.hosting().room();
    assert_eq!((room.allows_hints, room.turn_seconds), (true, Some(120)));
    assert_eq!([rig.chat_of(0), rig.chat_of(1)], [["Hello"]; 2]);
    assert_eq!(rig.guest(1).state.as_ref().unwrap().interruption, Some(Interruption::NewHost));
    assert_eq!(rig.devices[0].store.load::<Room>(Room::KEY), None);

    rig.deal(3);
    (0..3).for_each(|index| rig.reload(index));
    rig.finish();
    rig.act(2, LobbyAction::Leave);
    rig.run_for(1000);
    assert!([0, 1].iter().all(|&it| rig.guest(it).refusal == Some(Refusal::Closed)));
}

fn hand_over<G: Registered>(rig: &mut Rig<G>) {
    rig.act(0, LobbyAction::HandOver(rig.key_of(2)));
    rig.run_for(500);
}

fn lose_host<G: Registered>(rig: &mut Rig<G>) {
    rig.sleep(0);
    rig.run_for(GONE_AFTER - 3000);
    assert_eq!(rig.devices[2].take_over(), Err(TakeOverError::NotNow));
    // What it needs is stored.
    rig.reload(2);
    rig.carry_on(2);
    assert!(rig.time(|rig| rig.host_of(1) == Some("Cal")) < 2000);
    rig.wake(0);
}

#[test]
fn a_table_is_handed_over_or_carried_on_with_all_but_the_deal() {
    goes_on(OFFICE, hand_over);
    goes_on(TAKE_TIME, hand_over);
    goes_on(BLUFF, lose_host);
    goes_on(TIME_BLUFF, lose_host);
    goes_on(TAKE_TIME, lose_host);
}

#[test]
fn a_campaign_that_goes_there_and_back_stays_one_on_each_device() {
    let mut rig = evening(TAKE_TIME, 1);
    for (heir, clock) in [(1, 3), (0, 4)] {
        rig.act(rig.host, LobbyAction::HandOver(rig.key_of(heir)));
        rig.run_for(500);
        unite(&mut rig);
        rig.deal(clock);
        rig.finish();
    }
    let numbers = rig.devices.iter().map(|it| it.store.numbers("take-time").len());
    assert_eq!(numbers.collect::<Vec<_>>(), [1, 1, 0]);
    assert_eq!((TAKE_TIME.results)(rig.devices[0].overview().unwrap()), Some(3));
}

#[test]
fn a_player_keeps_a_copy_of_the_campaign_and_a_later_one_takes_its_place() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    for results in 1..=2 {
        rig.finish();
        rig.run_for(500);
        let legacy = rig.visiting(1).handover_state().unwrap();
        let store = &mut rig.devices[1].store;
        assert_eq!(
            [legacy.adopt(store), legacy.adopt(store)],
            [Some(key::<TakeTime>()), Some(key::<TakeTime>())]
        );
        let copy: TakeTimeSave = store.load(&key::<TakeTime>()).unwrap();
        assert_eq!((TAKE_TIME.results)(&copy.overview()), Some(results));
        rig.deal(3);
        rig.run_for(500);
    }
}

#[test]
fn however_many_carry_on_and_whoever_returns_one_table_is_left() {
    for seed in 0..crate::support::sweep(12, 60) {
        let mut rig = Rig::hosted_on(COINS, seed, 4, 2).dealt_to(&["Ben", "Cal", "Dee"], 1);
        rig.sleep(0);
        rig.run_for(GONE_AFTER + 5000);
        rig.relay.mishaps = seed as u32 % 3 * 10;
        // The two relays keep two halves of the table apart, for a while.
        rig.relay.blocked = (0..4).map(|it| (it, rig.chance.below(2) as usize)).collect();
        for index in 1..4 {
            if rig.hosts().contains(&index) || rig.devices[index].take_over().is_err() {
                continue;
            }
            rig.recast(index, DeviceRole::Host);
            let pause = rig.chance.pick(&[0, 0, 50, 20_000]).copied().unwrap();
            rig.run_for(pause);
        }
        rig.wake(0);
        rig.run_for(seed % 4 * 10_000);
        rig.relay.blocked.clear();
        assert!(unite(&mut rig) < 40_000, "{seed}");
        let host = rig.host;
        rig.run_for(30_000);
        assert!(rig.hosts() == [host] && host != 0, "{seed}");
        rig.deal(1);
        rig.finish();
    }
}

#[test]
fn one_guest_who_could_not_reach_a_table_in_play_does_not_cost_the_others_their_deal() {
    let mut rig = Rig::hosted_on(OFFICE, 1, 4, 2).dealt_to(&["Ben", "Cal"], 1);
    let deal = rig.current_match().id;
    rig.relay.blocked = vec![(0, 1), (1, 1), (2, 0)];
    rig.carry_on(2);
    rig.run_for(20_000);
    rig.relay.blocked.clear();
    unite(&mut rig);
    assert_eq!((rig.host, rig.current_match().id), (0, deal));
    rig.finish();
}

fn claim_as<G: Registered>(rig: &mut Rig<G>, private: Key, host: Key, readers: &[Key]) {
    for is_closed in [false, true] {
        let claim = HostAnnouncement { host, term: 9, has_majority: true, is_closed };
        rig.relay.publish(
            claim.publish(&rig.invite(), &mut Authenticator::new(private), readers),
            rig.now,
        );
        rig.run_for(5000);
    }
}

#[test]
fn nobody_who_is_not_a_player_takes_the_table_or_closes_it() {
    let mut rig = Rig::hosted(OFFICE, 1).dealt_to(&["Ben", "Cal", "Dee", "Eve", "Fay"], 1);
    let private = |rig: &mut Rig<_>, index: usize| {
        rig.devices[index].store.load::<Visits>(Visits::KEY).unwrap().tables[0].key
    };
    rig.act(0, LobbyAction::Remove(rig.key_of(3)));
    rig.run_for(500);
    let readers = [rig.invite().host, rig.key_of(1), rig.key_of(2)];
    // Dee has been removed, Fay only watches, and a stranger has the link.
    let outsiders = [private(&mut rig, 3), private(&mut rig, 5), 7.into()];
    for is_away in [false, true] {
        if is_away {
            rig.sleep(0);
            rig.run_for(GONE_AFTER + 5000);
            assert_eq!(rig.devices[5].take_over(), Err(TakeOverError::NotNow));
        }
        for key in outsiders {
            claim_as(&mut rig, key, Authenticator::new(key).public_key, &readers);
            claim_as(&mut rig, key, readers[2], &readers);
        }
        assert_eq!((rig.visiting(1).invite(), &rig.guest(1).refusal), (rig.invite(), &None));
    }
    rig.wake(0);
    rig.run_for(2000);
    assert_eq!((rig.hosts(), rig.host_of(1)), (vec![0], Some("Ann")));
}

#[test]
fn the_new_link_opens_at_once_and_the_old_one_after_the_newcomer_has_been_asked() {
    let mut rig = Rig::online(OFFICE, 1);
    hand_over(&mut rig);
    let dee = rig.knock("Dee", rig.hosting().invite());
    let eve = rig.knock("Eve", rig.invite());
    rig.run_for(10_000);
    assert_eq!((rig.host_of(dee), rig.host_of(eve)), (Some("Cal"), None));
    assert!(rig.visiting(eve).unverified_host(rig.now).is_some());
    rig.act(eve, LobbyAction::Follow);
    rig.run_for(1000);
    rig.reload(eve);
    rig.run_for(1000);
    assert_eq!(rig.host_of(eve), Some("Cal"));
}

#[test]
fn those_who_return_to_a_host_that_they_never_met_are_asked_before_they_follow() {
    let mut rig = Rig::online(OFFICE, 1);
    [0, 1].into_iter().for_each(|index| rig.sleep(index));
    rig.carry_on(2);
    let dee = rig.knock("Dee", rig.hosting().invite());
    rig.run_for(2000);
    rig.act(2, LobbyAction::HandOver(rig.key_of(dee)));
    rig.run_for(10_000);
    rig.wake(1);
    rig.run_for(5000);
    assert!(rig.visiting(1).unverified_host(rig.now).is_some());
    rig.act(1, LobbyAction::Follow);
    rig.wake(0);
    rig.run_for(5000);
    assert_eq!(rig.hosts(), [0, dee]);
    rig.act(0, LobbyAction::Follow);
    unite(&mut rig);
    assert_eq!(rig.roster(), ["Ann", "Ben", "Cal", "Dee"]);
}

#[test]
fn a_screen_that_returns_takes_no_seat_and_a_device_hosts_one_table() {
    let mut rig = Rig::hosted(OFFICE, 1);
    rig.act(0, LobbyAction::Sit(false));
    let mut rig = rig.dealt_to(&["Ben", "Cal"], 1);
    let other = rig.hosting().room().clone();
    rig.devices[1].store.save(Room::KEY, &other).unwrap();
    rig.sleep(0);
    rig.run_for(GONE_AFTER + 5000);
    assert_eq!(rig.devices[1].take_over(), Err(TakeOverError::HostsAnother));
    rig.carry_on(2);
    rig.wake(0);
    rig.run_for(1000);
    unite(&mut rig);
    assert_eq!(rig.roster(), ["Ben", "Cal"]);
}

#[test]
fn a_player_who_has_missed_some_games_cannot_undo_them() {
    for ann_returns in [false, true] {
        let mut rig = Rig::online(COINS, 1);
        rig.sleep(2);
        for _ in 0..3 {
            rig.run_for(10_000);
            rig.deal(1);
            rig.let_play(true);
            rig.run_until(|rig| {
                rig.client(1).deal == rig.current_match().id && rig.client(1).move_log.is_some()
            });
        }
        rig.run_for(1000);
        let evening = without_its_deal(&mut rig);
        rig.sleep(0);
        rig.wake(2);
        rig.carry_on(2);
        rig.run_for(10_000);
        if !ann_returns {
            rig.carry_on(1);
        }
        rig.wake(0);
        rig.run_for(5000);
        unite(&mut rig);
        assert_eq!((rig.host, without_its_deal(&mut rig)), (usize::from(!ann_returns), evening));
    }
}

#[test]
fn a_player_whom_the_new_host_never_met_is_shown_the_way() {
    for dee_carries_on in [false, true] {
        let mut rig = Rig::online(OFFICE, 1);
        rig.sleep(2);
        rig.arrive("Dee");
        rig.run_for(500);
        rig.sleep(0);
        rig.wake(2);
        rig.carry_on(2);
        rig.run_for(10_000);
        if dee_carries_on {
            rig.carry_on(3);
            rig.run_for(10_000);
        }
        rig.act(3, LobbyAction::Follow);
        rig.act(3, LobbyAction::Name("Dee".to_owned()));
        rig.wake(0);
        rig.run_for(5000);
        unite(&mut rig);
        assert_eq!(rig.roster(), ["Ann", "Ben", "Cal", "Dee"]);
    }
}

#[test]
fn a_new_host_knows_who_has_left_meanwhile_and_deals_a_bot_in_for_the_old_one() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.sleep(0);
    rig.run_for(20_000);
    rig.act(1, LobbyAction::Leave);
    rig.carry_on(2);
    rig.run_for(500);
    rig.deal(1);
    assert_eq!((rig.roster(), rig.current_match().stand_ins.len()), (vec!["Ann", "Cal"], 1));
    rig.wake(0);
    assert!(rig.time(|rig| rig.current_match().stand_ins.is_empty()) < 1000);
}

#[test]
fn a_tab_lets_go_of_a_table_that_another_has_taken_up_even_if_its_page_read_that_first() {
    use tell_time::save::Store;
    let mut rig = Rig::online(OFFICE, 1);
    let mut other =
        Store::new(crate::support::browser::SharedFakeStorage(rig.devices[0].browser.clone()));
    RelayHost::start(Loopback::<Shedding<Office>>::hosted, &mut other, 1.into()).unwrap();
    rig.devices[0].store.load::<Room>(Room::KEY).unwrap();
    rig.run_for(500);
    assert_eq!(rig.hosting().exit, Some(HostExit::OtherTab));
}

#[test]
fn a_match_keeps_its_round_and_totals_through_a_change_of_host_in_a_round_or_between_two() {
    let deal = |_, lineup| {
        let options = Options { target: 100, ..Options::default() };
        SeriesChange::Start(
            Standings::new(lineup, None, ChallengeTimeLimit::Seconds(WINDOW)),
            options,
        )
    };
    let score = |rig: &Rig<TimeBluff>| TimeBluff::match_score(rig.current_match().table.game());
    let changes: [fn(&mut Rig<TimeBluff>); 2] = [hand_over, lose_host];
    for (change_host, more_moves) in changes.into_iter().flat_map(|it| [(it, 0), (it, 8)]) {
        let mut rig = Rig::online(Plan { deal, ..TIME_BLUFF }, 1);
        rig.let_play(true);
        rig.run_until(|rig| score(rig).is_some_and(|it| it.round == 4));
        let (before, moves) = (score(&rig), rig.moves());
        rig.run_until(|rig| rig.moves() >= moves + more_moves);
        rig.let_play(false);
        rig.run_for(500);

        change_host(&mut rig);
        unite(&mut rig);
        rig.change(SeriesChange::Deal);
        assert_eq!((rig.host, score(&rig)), (2, before));
    }
}

#[test]
fn a_campaigns_owner_has_what_was_played_under_another_host_with_nothing_to_tap() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    hand_over(&mut rig);
    unite(&mut rig);
    rig.deal(3);
    rig.run_for(500);
    rig.finish();
    rig.run_for(500);
    rig.act(0, LobbyAction::Leave);
    let [owners, hosts] = [0, 2].map(|index| {
        let store = &mut rig.devices[index].store;
        assert_eq!(store.numbers("take-time"), [1]);
        store.load::<TakeTimeSave>("take-time:1").unwrap().progress().cloned().unwrap()
    });
    assert_eq!(owners.attempts(crate::support::clock("1-4")), 2);
    assert_eq!(owners, hosts);
}

#[test]
fn a_host_is_told_why_a_guest_cannot_take_the_table() {
    let mut rig = Rig::online(OFFICE, 1);
    let other = rig.hosting().room().clone();
    rig.devices[2].store.save(Room::KEY, &other).unwrap();
    hand_over(&mut rig);
    assert_eq!(rig.devices[2].take_over(), Err(TakeOverError::HostsAnother));
    rig.act(2, LobbyAction::CannotHost(CannotHost::HostsAnother));
    rig.run_for(500);
    assert_eq!(rig.lobby().declined, Some(("Cal".to_owned(), CannotHost::HostsAnother)));
    assert!(!rig.guest(2).is_appointed);
    rig.finish();
}

fn another_device_finishes_the_match_from_the_stored_state<G: Registered>(plan: Plan<G>) {
    let mut rig = evening(plan, 1);
    let (moves, stored) = (rig.moves(), encode(&rig.devices[0].server().unwrap().state));

    let ServerState::<G> { save, lobby } = decode(&stored).unwrap();
    let room = Room::from(lobby.unwrap());
    rig.devices[0] = Device::new(DeviceRole::Host, 9.into());
    rig.devices[0].store.save(&room.entry, &save.unwrap()).unwrap();
    rig.devices[0].store.save(Room::KEY, &room).unwrap();
    rig.open(0);
    assert_eq!((rig.moves(), rig.roster()), (moves, vec!["Ann", "Vega", "Ben", "Cal"]));
    rig.finish();
}

#[test]
fn all_of_a_servers_state_is_one_value_from_which_another_device_carries_on() {
    another_device_finishes_the_match_from_the_stored_state(OFFICE);
    another_device_finishes_the_match_from_the_stored_state(TAKE_TIME);
}

//! A table that is handed over, or that one guest takes over without its deal for lack of a majority.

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

/// Ann, a bot, Ben and Cal have played one match, with hints, a turn limit and some chat. The next
/// match is under way.
fn in_second_match<G: TableGame>(scenario: Scenario<G>, seed: u64) -> Simulator<G> {
    let mut sim = Simulator::hosted_with(scenario, seed, 4, 2);
    sim.lobby_action(0, LobbyAction::AddBot("Vega".to_owned(), Level::Easy));
    sim.lobby_action(0, LobbyAction::AllowHints(true));
    sim.lobby_action(0, LobbyAction::TimeTurns(Some(120)));
    let mut sim = sim.dealt_to(&["Ben", "Cal"], 1);
    sim.say(1, "Hello");
    sim.play_to_end();
    sim.deal(3);
    sim.run_until(|sim| sim.moves() > 5);
    sim.set_autoplay(false);
    sim.run_for(1000);
    sim
}

/// The host's save without the match in play. Its date is zeroed, for comparing.
fn handover_save<G: TableGame>(sim: &mut Simulator<G>) -> String {
    let entry = sim.relay_host().room().entry.clone();
    let mut save = sim.devices[sim.host].store.load::<G::Save>(&entry).unwrap();
    save.set_played_at(0);
    encode(&save.for_handover())
}

/// Asserts that the table survives `change_host`, which makes Cal the host and says whether that keeps the
/// deal.
fn table_survives<G: TableGame>(scenario: Scenario<G>, change_host: fn(&mut Simulator<G>) -> bool) {
    let mut sim = in_second_match(scenario, 1);
    let (deal, moves) = (sim.current_match().id, sim.moves());
    let handover: HandoverState = sim.devices[2].store.load(HandoverState::KEY).unwrap();
    let mut handed_over: G::Save = decode(&handover.entry).unwrap();
    handed_over.set_played_at(0);
    assert!(handed_over.current_match().is_none() && !handover.entry.contains("seed"));
    let results = (scenario.results)(&handed_over.overview());
    assert!(
        results == Some(1) && results == (scenario.results)(sim.devices[0].overview().unwrap())
    );

    let keeps_deal = change_host(&mut sim);
    assert!(sim.run_until_one_host() < 10_000);
    assert_eq!((sim.host, sim.roster()), (2, vec!["Ann", "Vega", "Ben", "Cal"]));
    match keeps_deal {
        true => assert!(sim.current_match().id == deal && sim.moves() >= moves),
        false => assert_eq!(handover_save(&mut sim), encode(&handed_over)),
    }
    let room = sim.relay_host().room();
    assert_eq!((room.allows_hints, room.turn_seconds), (true, Some(120)));
    assert_eq!([sim.chat_of(0), sim.chat_of(1)], [["Hello"]; 2]);
    assert_eq!(
        sim.guest_lobby(1).state.as_ref().unwrap().interruption,
        (!keeps_deal).then_some(Interruption::NewHost)
    );
    assert_eq!(sim.devices[0].store.load::<Room>(Room::KEY), None);

    if !keeps_deal {
        sim.deal(3);
    }
    for index in 0..3 {
        sim.reload(index);
    }
    sim.play_to_end();
    sim.lobby_action(2, LobbyAction::Leave);
    sim.run_for(1000);
    assert!([0, 1].iter().all(|&index| sim.guest_lobby(index).refusal == Some(Refusal::Closed)));
}

/// Ann hands the table to Cal.
fn hand_over<G: TableGame>(sim: &mut Simulator<G>) -> bool {
    sim.lobby_action(0, LobbyAction::HandOver(sim.guest_key(2)));
    sim.run_for(500);
    true
}

/// Ann's and Ben's phones sleep until Cal has taken over, and then wake.
fn lose_host<G: TableGame>(sim: &mut Simulator<G>) -> bool {
    sim.sleep(0);
    sim.sleep(1);
    sim.run_for(GONE_AFTER - 3000);
    assert_eq!(sim.take_over(2), Err(TakeOverError::NotNow));
    // The handover state is on Cal's disk, so a reload does not lose it.
    sim.reload(2);
    sim.replace_lost_host(2);
    sim.wake(1);
    assert!(sim.time_until(|sim| sim.host_name_seen_by(1) == Some("Cal")) < 2000);
    sim.wake(0);
    false
}

/// A table that has not been dealt, at which nobody is elected.
fn in_lobby<G: TableGame>(scenario: Scenario<G>, guests: &[&str]) -> Simulator<G> {
    let mut sim = Simulator::hosted_with(scenario, 1, 4, 2);
    for name in guests {
        sim.join(name);
    }
    sim.run_for(500);
    sim
}

#[test]
fn a_table_is_handed_over_with_its_deal_or_taken_over_with_all_but_that() {
    table_survives(OFFICE, hand_over);
    table_survives(TAKE_TIME, hand_over);
    table_survives(BLUFF, lose_host);
    table_survives(TIME_BLUFF, lose_host);
    table_survives(TAKE_TIME, lose_host);
}

#[test]
fn a_campaign_that_goes_there_and_back_stays_one_on_each_device() {
    let mut sim = in_second_match(TAKE_TIME, 1);
    for (next_host, clock) in [(1, 3), (0, 4)] {
        sim.lobby_action(sim.host, LobbyAction::HandOver(sim.guest_key(next_host)));
        sim.run_for(500);
        sim.run_until_one_host();
        sim.deal(clock);
        sim.play_to_end();
    }
    let numbers = sim.devices.iter().map(|device| device.store.numbers("take-time").len());
    assert_eq!(numbers.collect::<Vec<_>>(), [1, 1, 0]);
    assert_eq!((TAKE_TIME.results)(sim.devices[0].overview().unwrap()), Some(3));
}

#[test]
fn a_player_keeps_a_copy_of_the_campaign_and_a_later_one_takes_its_place() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    for results in 1..=2 {
        sim.play_to_end();
        sim.run_for(500);
        let handover = sim.relay_guest(1).handover_state().unwrap();
        let store = &mut sim.devices[1].store;
        assert_eq!(
            [handover.adopt(store), handover.adopt(store)],
            [Some(save_key::<TakeTime>()), Some(save_key::<TakeTime>())]
        );
        let copy: TakeTimeSave = store.load(&save_key::<TakeTime>()).unwrap();
        assert_eq!((TAKE_TIME.results)(&copy.overview()), Some(results));
        sim.deal(3);
        sim.run_for(500);
    }
}

#[test]
fn however_many_take_over_and_whoever_returns_one_table_is_left() {
    for seed in 0..crate::support::sweep(12, 60) {
        let mut sim = Simulator::hosted_with(COINS, seed, 4, 2).dealt_to(&["Ben", "Cal", "Dee"], 1);
        sim.play_to_end();
        sim.sleep(0);
        sim.run_for(GONE_AFTER + 5000);
        sim.relay.fault_percent = seed as u32 % 3 * 10;
        // The two relays keep two halves of the table apart, for a while.
        sim.relay.blocked_routes =
            (0..4).map(|index| (index, sim.chance.below(2) as usize)).collect();
        for index in 1..4 {
            if sim.hosts().contains(&index) || sim.take_over(index).is_err() {
                continue;
            }
            sim.switch_role(index, DeviceRole::Host);
            let pause = sim.chance.pick(&[0, 0, 50, 20_000]).copied().unwrap();
            sim.run_for(pause);
        }
        sim.wake(0);
        sim.run_for(seed % 4 * 10_000);
        sim.relay.blocked_routes.clear();
        assert!(sim.run_until_one_host() < 40_000, "{seed}");
        let host = sim.host;
        sim.run_for(30_000);
        assert!(sim.hosts() == [host] && host != 0, "{seed}");
        sim.deal(1);
        sim.play_to_end();
    }
}

#[test]
fn one_guest_who_could_not_reach_a_table_in_play_does_not_cost_the_others_their_deal() {
    let mut sim = Simulator::hosted_with(OFFICE, 1, 4, 2).dealt_to(&["Ben", "Cal"], 1);
    let deal = sim.current_match().id;
    sim.relay.blocked_routes = vec![(0, 1), (1, 1), (2, 0)];
    sim.replace_lost_host(2);
    sim.run_for(20_000);
    sim.relay.blocked_routes.clear();
    sim.run_until_one_host();
    assert_eq!((sim.host, sim.current_match().id), (0, deal));
    sim.play_to_end();
}

/// Publishes, with `private_key`, that `host` has the table and then that it has closed it. The
/// announcements are addressed to `readers`.
fn announce_host<G: TableGame>(
    sim: &mut Simulator<G>,
    private_key: Key,
    host: Key,
    readers: &[Key],
) {
    for is_closed in [false, true] {
        let announcement =
            HostAnnouncement { host, election: 9, term: 9, has_majority: true, is_closed };
        sim.relay.publish(
            announcement.publish(&sim.invite(), &mut Authenticator::new(private_key), readers),
            sim.now,
        );
        sim.run_for(5000);
    }
}

#[test]
fn nobody_who_is_not_a_player_takes_the_table_or_closes_it() {
    let mut sim = in_lobby(OFFICE, &["Ben", "Cal", "Dee", "Eve", "Fay"]);
    let private_key = |sim: &mut Simulator<_>, index: usize| {
        sim.devices[index].store.load::<Visits>(Visits::KEY).unwrap().tables[0].key
    };
    sim.lobby_action(0, LobbyAction::Remove(sim.guest_key(3)));
    sim.run_for(500);
    let readers = [sim.invite().host, sim.guest_key(1), sim.guest_key(2)];
    // Dee has been removed, Fay only watches, and a stranger has the link.
    let outsiders = [private_key(&mut sim, 3), private_key(&mut sim, 5), 7.into()];
    for is_away in [false, true] {
        if is_away {
            sim.sleep(0);
            sim.run_for(GONE_AFTER + 5000);
            assert_eq!(sim.take_over(5), Err(TakeOverError::NotNow));
        }
        for key in outsiders {
            announce_host(&mut sim, key, Authenticator::new(key).public_key, &readers);
            announce_host(&mut sim, key, readers[2], &readers);
        }
        assert_eq!(
            (sim.relay_guest(1).invite(), &sim.guest_lobby(1).refusal),
            (sim.invite(), &None)
        );
    }
    sim.wake(0);
    sim.run_for(2000);
    assert_eq!((sim.hosts(), sim.host_name_seen_by(1)), (vec![0], Some("Ann")));
}

#[test]
fn the_link_stays_the_same_and_leads_a_newcomer_to_the_new_host() {
    let mut sim = Simulator::online(OFFICE, 1);
    let link = sim.relay_host().address();
    hand_over(&mut sim);
    assert_eq!((sim.host, sim.relay_host().address()), (2, link));
    let eve = sim.start_joining("Eve", sim.invite());
    assert!(sim.time_until(|sim| sim.host_name_seen_by(eve) == Some("Cal")) < 6000);
    sim.reload(eve);
    sim.run_for(1000);
    assert_eq!(sim.host_name_seen_by(eve), Some("Cal"));
}

#[test]
fn those_who_return_to_a_host_that_they_never_met_are_asked_before_they_follow() {
    let mut sim = Simulator::online(OFFICE, 1);
    for index in [0, 1] {
        sim.sleep(index);
    }
    sim.replace_lost_host(2);
    let dee = sim.start_joining("Dee", sim.relay_host().invite());
    sim.run_for(2000);
    sim.lobby_action(2, LobbyAction::HandOver(sim.guest_key(dee)));
    sim.run_for(10_000);
    sim.wake(1);
    sim.run_for(5000);
    assert!(sim.relay_guest(1).unverified_host(sim.now).is_some());
    sim.lobby_action(1, LobbyAction::Follow);
    sim.wake(0);
    sim.run_for(5000);
    assert_eq!(sim.hosts(), [0, dee]);
    sim.lobby_action(0, LobbyAction::Follow);
    sim.run_until_one_host();
    assert_eq!(sim.roster(), ["Ann", "Ben", "Cal", "Dee"]);
}

#[test]
fn a_seatless_host_that_returns_takes_no_seat_and_a_device_hosts_one_table() {
    let mut sim = Simulator::hosted(OFFICE, 1);
    sim.lobby_action(0, LobbyAction::Sit(false));
    sim.join("Ben");
    sim.join("Cal");
    let other = sim.relay_host().room().clone();
    sim.devices[1].store.save(Room::KEY, &other).unwrap();
    sim.sleep(0);
    sim.run_for(GONE_AFTER + 5000);
    assert_eq!(sim.take_over(1), Err(TakeOverError::HostsAnother));
    sim.replace_lost_host(2);
    sim.wake(0);
    sim.run_for(1000);
    sim.run_until_one_host();
    assert_eq!(sim.roster(), ["Ben", "Cal"]);
}

#[test]
fn a_player_who_has_missed_some_games_cannot_undo_them() {
    for ann_returns in [false, true] {
        let mut sim = Simulator::online(COINS, 1);
        sim.sleep(2);
        for _ in 0..3 {
            sim.run_for(10_000);
            sim.deal(1);
            sim.set_autoplay(true);
            sim.run_until(|sim| {
                sim.client(1).deal == sim.current_match().id && sim.client(1).move_log.is_some()
            });
        }
        sim.run_for(1000);
        let latest_save = handover_save(&mut sim);
        sim.sleep(0);
        sim.sleep(1);
        sim.wake(2);
        sim.replace_lost_host(2);
        sim.wake(1);
        sim.run_for(10_000);
        if !ann_returns {
            sim.replace_lost_host(1);
        }
        sim.wake(0);
        sim.run_for(5000);
        sim.run_until_one_host();
        assert_eq!((sim.host, handover_save(&mut sim)), (usize::from(!ann_returns), latest_save));
    }
}

#[test]
fn a_player_whom_the_new_host_never_met_can_follow_the_table() {
    for dee_takes_over in [false, true] {
        let mut sim = in_lobby(OFFICE, &["Ben", "Cal"]);
        sim.sleep(2);
        sim.join("Dee");
        sim.run_for(500);
        sim.sleep(0);
        sim.wake(2);
        sim.replace_lost_host(2);
        sim.run_for(10_000);
        if dee_takes_over {
            sim.replace_lost_host(3);
            sim.run_for(10_000);
        }
        sim.lobby_action(3, LobbyAction::Follow);
        sim.lobby_action(3, LobbyAction::Name("Dee".to_owned()));
        sim.wake(0);
        sim.run_for(5000);
        sim.run_until_one_host();
        assert_eq!(sim.roster(), ["Ann", "Ben", "Cal", "Dee"]);
    }
}

#[test]
fn a_new_host_knows_who_has_left_meanwhile_and_deals_a_bot_in_for_the_old_one() {
    let mut sim = in_lobby(OFFICE, &["Ben", "Cal"]);
    sim.sleep(0);
    sim.run_for(20_000);
    sim.lobby_action(1, LobbyAction::Leave);
    sim.replace_lost_host(2);
    sim.run_for(500);
    sim.deal(1);
    assert_eq!((sim.roster(), sim.current_match().stand_ins.len()), (vec!["Ann", "Cal"], 1));
    sim.wake(0);
    assert!(sim.time_until(|sim| sim.current_match().stand_ins.is_empty()) < 1000);
}

#[test]
fn a_tab_lets_go_of_a_table_that_another_has_taken_up_even_if_its_page_read_that_first() {
    use tell_time::save::Store;
    let mut sim = Simulator::online(OFFICE, 1);
    let mut other =
        Store::new(crate::support::browser::SharedFakeStorage(sim.devices[0].browser.clone()));
    RelayHost::start(Hosted::<Shedding<Office>>::start, None, &mut other, 1.into()).unwrap();
    sim.devices[0].store.load::<Room>(Room::KEY).unwrap();
    sim.run_for(500);
    assert_eq!(sim.relay_host().exit, Some(HostExit::OtherTab));
}

#[test]
fn a_match_keeps_its_round_and_totals_through_a_change_of_host_in_a_round_or_between_two() {
    let deal = |_, lineup| {
        let options = Options { target: 100, ..Options::default() };
        SeriesChange::Start(
            Standings::new(lineup, None, ChallengeTimeLimit::Seconds(WINDOW_SECONDS)),
            options,
        )
    };
    let score =
        |sim: &Simulator<TimeBluff>| TimeBluff::match_score(sim.current_match().table.game());
    let changes: [fn(&mut Simulator<TimeBluff>) -> bool; 2] = [hand_over, lose_host];
    for (change_host, more_moves) in
        changes.into_iter().flat_map(|change| [(change, 0), (change, 8)])
    {
        let mut sim = Simulator::online(Scenario { deal, ..TIME_BLUFF }, 1);
        sim.set_autoplay(true);
        sim.run_until(|sim| score(sim).is_some_and(|score| score.round == 4));
        let (before, moves) = (score(&sim), sim.moves());
        sim.run_until(|sim| sim.moves() >= moves + more_moves);
        sim.set_autoplay(false);
        sim.run_for(500);

        let keeps_deal = change_host(&mut sim);
        sim.run_until_one_host();
        if !keeps_deal {
            sim.run_for(2000);
            sim.change(SeriesChange::Deal);
        }
        assert_eq!((sim.host, score(&sim)), (2, before));
        sim.set_autoplay(true);
        sim.run_until(|sim| sim.relay_guest(1).shuffle_check().is_some());
        assert_eq!(sim.relay_guest(1).shuffle_check(), Some(ShuffleCheck::Fair));
    }
}

#[test]
fn a_campaigns_owner_has_what_was_played_under_another_host_with_nothing_to_tap() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    hand_over(&mut sim);
    sim.run_until_one_host();
    sim.deal(3);
    sim.run_for(500);
    sim.play_to_end();
    sim.run_for(500);
    sim.lobby_action(0, LobbyAction::Leave);
    let [owners, hosts] = [0, 2].map(|index| {
        let store = &mut sim.devices[index].store;
        assert_eq!(store.numbers("take-time"), [1]);
        store.load::<TakeTimeSave>("take-time:1").unwrap().progress().cloned().unwrap()
    });
    assert_eq!(owners.attempts(crate::support::clock("1-4")), 2);
    assert_eq!(owners, hosts);
}

#[test]
fn a_host_is_told_why_a_guest_cannot_take_the_table() {
    let mut sim = Simulator::online(OFFICE, 1);
    let other = sim.relay_host().room().clone();
    sim.devices[2].store.save(Room::KEY, &other).unwrap();
    hand_over(&mut sim);
    assert_eq!(sim.take_over(2), Err(TakeOverError::HostsAnother));
    sim.lobby_action(2, LobbyAction::CannotHost(CannotHost::HostsAnother));
    sim.run_for(500);
    assert_eq!(sim.lobby().declined, Some(("Cal".to_owned(), CannotHost::HostsAnother)));
    assert!(!sim.relay_guest(2).is_next_host());
    sim.play_to_end();
}

fn another_device_finishes_the_match_from_the_stored_state<G: TableGame>(scenario: Scenario<G>) {
    let mut sim = in_second_match(scenario, 1);
    let (moves, stored) = (sim.moves(), encode(&sim.devices[0].server().unwrap().state));

    let ServerState::<G> { save, lobby } = decode(&stored).unwrap();
    let room = Room::from(lobby.unwrap());
    sim.devices[0] = Device::new(DeviceRole::Host, 9.into());
    sim.devices[0].store.save(&room.entry, &save.unwrap()).unwrap();
    sim.devices[0].store.save(Room::KEY, &room).unwrap();
    sim.open(0);
    assert_eq!((sim.moves(), sim.roster()), (moves, vec!["Ann", "Vega", "Ben", "Cal"]));
    sim.play_to_end();
}

#[test]
fn all_of_a_servers_state_is_one_value_from_which_another_device_carries_on() {
    another_device_finishes_the_match_from_the_stored_state(OFFICE);
    another_device_finishes_the_match_from_the_stored_state(TAKE_TIME);
}

#[test]
fn a_table_goes_on_if_the_guest_who_was_to_host_it_falls_silent() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.sleep(2);
    hand_over(&mut sim);
    sim.set_autoplay(true);
    assert!((14_000..18_000).contains(&sim.time_until(|sim| sim.moves() > 0)));
    assert_eq!(sim.lobby().declined, Some(("Cal".to_owned(), CannotHost::Failed)));
}

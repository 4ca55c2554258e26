//! A deal that outlives its host, and a table that waits when too few of its players can be reached.

use tell_time::engine::{Level, SeatSet};
use tell_time::online::limits::{ELECT_AFTER, GONE_AFTER};
use tell_time::play::*;
use tell_time::save::online::{Room, Who};
use tell_time::save::{GameSave, Speed};

use crate::play::simulator::*;
use crate::support::{for_each_seed, seat, sweep};

const GUESTS: [&str; 4] = ["Ben", "Cal", "Dee", "Eve"];

/// So many people, on two relays, who have made a few moves and then stopped.
fn in_play<G: TableGame>(scenario: Scenario<G>, people: usize) -> Simulator<G> {
    let seats = people.max(4) as u8;
    let mut sim = Simulator::hosted_with(scenario, 1, seats, 2).dealt_to(&GUESTS[..people - 1], 1);
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.moves() > 5);
    sim.set_autoplay(false);
    sim.run_for(1000);
    sim
}

/// Has the player at `index` give a bot the seats of those who are away.
fn let_bots_stand_in<G: TableGame>(sim: &mut Simulator<G>, index: usize) {
    let seats = sim.client(index).seats();
    sim.gesture(index, Gesture::StandIns(seats.stand_ins.plus(seats.absent)));
}

fn majority_carries_on<G: TableGame>(scenario: Scenario<G>) {
    let mut sim = in_play(scenario, 3);
    let (deal, moves, link) = (sim.current_match().id, sim.moves(), sim.relay_host().address());
    sim.sleep(0);
    let time = sim.run_until_one_host();
    assert!((ELECT_AFTER - 1500..ELECT_AFTER + 4000).contains(&time), "{time}");
    assert_eq!((sim.current_match().id, sim.relay_host().address()), (deal, link));
    assert!(sim.moves() >= moves && sim.current_match().stand_ins.is_empty());

    // The old host is a guest who is away, and the guest who is not the host can call in a bot.
    let guest = 3 - sim.host;
    sim.run_until(|sim| sim.client(guest).seats().absent == SeatSet::only(seat(0)));
    let_bots_stand_in(&mut sim, guest);
    sim.run_until(|sim| sim.current_match().stand_ins == SeatSet::only(seat(0)));
    sim.wake(0);
    assert!(sim.time_until(|sim| sim.current_match().stand_ins.is_empty()) < 3000);
    sim.play_to_end();
    assert_eq!((sim.hosts().len(), sim.roster()), (1, vec!["Ann", "Ben", "Cal"]));
    Referee::assert_nothing_undone(sim.current_match(), &sim.devices);
}

#[test]
fn a_majority_carries_on_with_the_same_deal_and_nobody_taps() {
    majority_carries_on(OFFICE);
    majority_carries_on(BLUFF);
    majority_carries_on(TIME_BLUFF);
    majority_carries_on(TAKE_TIME);
}

#[test]
fn a_guest_cannot_give_away_the_seat_of_someone_who_is_there() {
    let mut sim = in_play(OFFICE, 3);
    sim.gesture(1, Gesture::StandIns(SeatSet::only(seat(2))));
    sim.run_for(1000);
    assert!(sim.current_match().stand_ins.is_empty());
}

#[test]
fn a_host_who_is_cut_off_shows_no_move_that_the_others_would_lose() {
    let mut sim = in_play(OFFICE, 3);
    sim.relay.blocked_routes = vec![(0, 1), (1, 0), (2, 0)];
    sim.set_autoplay(true);
    let shown = sim.client(0).seats().prompt;
    sim.run_until(|sim| sim.hosts().len() == 2);
    sim.run_for(10_000);
    let_bots_stand_in(&mut sim, 1);
    sim.run_for(10_000);
    assert!(sim.devices[0].find::<RelayHost>().unwrap().is_waiting());
    assert!(sim.client(0).seats().prompt == shown && sim.client(1).seats().prompt != shown);
    sim.relay.blocked_routes.clear();
    sim.run_until_one_host();
    sim.play_to_end();
    assert_ne!(sim.host, 0);
    Referee::assert_nothing_undone(sim.current_match(), &sim.devices);
}

#[test]
fn without_a_majority_a_guest_waits_and_still_shows_the_game_after_a_reload() {
    let mut sim = in_play(OFFICE, 4);
    let (deal, view) = (sim.current_match().id, sim.client(1).view().clone());
    sim.sleep(0);
    sim.sleep(3);
    sim.run_for(30_000);
    sim.reload(1);
    assert!(sim.client(1).view() == &view && sim.client(1).seats().due().is_empty());
    sim.run_for(GONE_AFTER + 5000);
    assert_eq!((sim.hosts(), sim.contact(1)), (vec![0], Contact::HostIsGone));

    sim.wake(3);
    assert!(sim.run_until_one_host() < ELECT_AFTER + 6000);
    assert_eq!(sim.current_match().id, deal);
}

#[test]
fn a_reloaded_host_gets_the_key_back_from_a_guest() {
    for people in [2, 3, 5] {
        let mut sim = in_play(OFFICE, people);
        let (moves, view) = (sim.moves(), sim.client(0).view().clone());
        sim.reload(0);
        assert!(sim.relay_host().is_locked() && sim.client(0).seats().here.is_empty());
        assert!(sim.time_until(|sim| !sim.client(0).seats().here.is_empty()) < 2000);
        assert!(sim.moves() == moves && sim.client(0).view() == &view);
        sim.play_to_end();
    }
}

#[test]
fn a_reloaded_host_without_its_guests_waits_and_after_a_minute_may_deal_again() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    sim.play_to_end();
    sim.deal(3);
    sim.run_until(|sim| sim.moves() > 5);
    sim.sleep(1);
    sim.sleep(2);
    sim.reload(0);
    sim.run_for(GONE_AFTER - 10_000);
    sim.lobby_action(0, LobbyAction::CarryOn);
    assert!(sim.relay_host().is_locked() && !sim.client(0).seats().is_over);

    sim.run_until(|sim| sim.relay_host().may_carry_on());
    sim.lobby_action(0, LobbyAction::CarryOn);
    assert!(sim.devices[0].client().is_none());
    assert_eq!((TAKE_TIME.results)(sim.devices[0].overview().unwrap()), Some(1));
    sim.wake(1);
    sim.wake(2);
    sim.run_for(3000);
    let interruption = sim.guest_lobby(1).state.as_ref().unwrap().interruption;
    assert_eq!(interruption, Some(Interruption::DealLost));
    sim.deal(4);
    sim.run_for(500);
    sim.play_to_end();
}

#[test]
fn a_host_whose_guests_are_gone_may_play_on_with_bots_until_they_are_back() {
    let mut sim = in_play(OFFICE, 3);
    sim.sleep(1);
    sim.sleep(2);
    sim.run_until(|sim| sim.relay_host().may_carry_on());
    sim.lobby_action(0, LobbyAction::CarryOn);
    assert_eq!((sim.relay_host().is_waiting(), sim.current_match().stand_ins.len()), (false, 2));
    // With one person left, a reload needs nobody's help.
    sim.reload(0);
    assert_eq!(sim.client(0).seats().here, SeatSet::only(seat(0)));
    sim.wake(1);
    sim.wake(2);
    sim.run_until(|sim| sim.current_match().stand_ins.is_empty());
    sim.run_for(1000);
    sim.sleep(0);
    sim.run_until_one_host();
    sim.wake(0);
    sim.run_until_one_host();
    sim.play_to_end();
    Referee::assert_nothing_undone(sim.current_match(), &sim.devices);
}

#[test]
fn players_who_drum_on_a_button_do_not_stall_the_table() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.relay.latency = 200;
    for _ in 0..3000 {
        sim.set_autoplay(true);
        sim.run_for(2);
    }
    assert!(sim.moves() > 5);
    sim.play_to_end();
}

#[test]
fn between_games_nobody_takes_the_table_unasked() {
    let mut sim = Simulator::online(COINS, 1);
    sim.play_to_end();
    sim.sleep(0);
    sim.run_for(2 * GONE_AFTER);
    assert_eq!(sim.hosts(), [0]);
}

#[test]
fn a_shared_screen_holds_no_share_and_the_players_carry_on_without_it() {
    let mut sim = Simulator::hosted(OFFICE, 1);
    sim.lobby_action(0, LobbyAction::Sit(false));
    let mut sim = sim.dealt_to(&["Ben", "Cal"], 1);
    sim.reload(0);
    sim.run_until(|sim| !sim.relay_host().is_waiting());
    let deal = sim.current_match().id;
    sim.sleep(0);
    sim.run_until_one_host();
    sim.play_to_end();
    assert_eq!(sim.current_match().id, deal);
}

#[test]
fn a_table_that_has_stood_idle_is_put_away_for_the_one_in_play() {
    let mut sim = in_play(OFFICE, 3);
    let forgotten = Room { used_at: u64::MAX, ..sim.relay_host().room().clone() };
    for index in [1, 2] {
        sim.devices[index].store.save(Room::KEY, &forgotten).unwrap();
    }
    sim.sleep(0);
    sim.run_until_one_host();
    let past = sim.devices[sim.host].store.load(tell_time::save::online::PastTable::KEY);
    assert_eq!(past.map(|past: tell_time::save::online::PastTable| past.room), Some(forgotten));
}

#[test]
fn a_player_whose_storage_is_full_is_not_elected() {
    for full in [1, 2] {
        let mut sim = in_play(OFFICE, 3);
        sim.devices[full].browser.quota.set(Some(0));
        sim.sleep(0);
        sim.run_until_one_host();
        assert_eq!(sim.host, 3 - full);
    }
}

/// Something that happens to whoever is the host.
#[derive(Clone, Copy, Debug)]
enum Mishap {
    /// Its phone sleeps, and later wakes.
    Sleeps,
    /// Its battery dies, and later its page is opened again.
    Dies,
    Reloads,
    /// The table splits in two, each half at its own relay, with some devices at both or at neither.
    IsCutOff,
    HandsOver,
    /// A guest reloads while the host is asleep.
    SleepsAsGuestReloads,
}

fn suffer<G: TableGame>(sim: &mut Simulator<G>, mishap: Mishap) {
    let (people, hosts) = (sim.devices.len(), sim.hosts());
    let host = *sim.chance.pick(&hosts).unwrap();
    let other = (host + 1 + sim.chance.below(people as u32 - 1) as usize) % people;
    let length = u64::from(sim.chance.below(45_000));
    match mishap {
        Mishap::Sleeps | Mishap::Dies | Mishap::SleepsAsGuestReloads => {
            sim.devices[host].is_asleep = true;
            sim.relay.disconnect(|id| id.device == host);
            sim.run_for(length / 2);
            if let Mishap::SleepsAsGuestReloads = mishap {
                sim.open(other);
            }
            sim.run_for(length / 2);
            sim.devices[host].is_asleep = false;
            if let Mishap::Dies = mishap {
                sim.open(host);
            }
        }
        Mishap::Reloads => sim.reload(host),
        Mishap::IsCutOff => {
            let routes = (0..people).flat_map(|index| [(index, 0), (index, 1)]);
            sim.relay.blocked_routes = routes.filter(|_| sim.chance.percent(40)).collect();
            sim.run_for(length);
            sim.relay.blocked_routes.clear();
        }
        Mishap::HandsOver => {
            if let Some(guest) = sim.devices[other].find::<RelayGuest>() {
                sim.lobby_action(host, LobbyAction::HandOver(guest.lobby.guest_key.unwrap()));
            }
        }
    }
}

fn play_through_mishaps<G: TableGame>(scenario: Scenario<G>, seed: u64) {
    use Mishap::*;
    let people = (3 + seed as usize % 3).min(usize::from(*G::PLAYERS.end()));
    let people = if seed.is_multiple_of(11) { 2 } else { people };
    let mut sim = Simulator::hosted_with(scenario, seed, people.max(3) as u8, 2);
    (sim.relay.rate_limit, sim.relay.fault_percent) = (Some(10), [0, 5, 15][seed as usize / 3 % 3]);
    for name in &GUESTS[..people - 1] {
        sim.join(name);
    }
    sim.lobby_action(0, LobbyAction::AddBot("Vega".to_owned(), Level::Normal));
    for index in 0..people {
        sim.set_attention(index, |attention| attention.speed = Speed::Fast);
    }
    sim.deal(seed);
    sim.set_autoplay(true);
    for _ in 0..3 {
        let pause = sim.chance.below(5000);
        sim.run_for(pause.into());
        let mishaps =
            [Sleeps, Dies, Dies, Reloads, IsCutOff, IsCutOff, HandsOver, SleepsAsGuestReloads];
        let mishap = *sim.chance.pick(&mishaps).unwrap();
        suffer(&mut sim, mishap);
    }
    sim.run_until(|sim| {
        let has_ended =
            |device: &Device<G>| device.client().is_some_and(|client| client.move_log.is_some());
        sim.devices.iter().all(has_ended)
    });
    sim.run_for(20_000);
    sim.run_until_one_host();
    sim.play_to_end();
    Referee::assert_nothing_undone(sim.current_match(), &sim.devices);

    let (host, entry) = (sim.host, sim.relay_host().room().entry.clone());
    assert!(sim.relay_host().room().name_of(Who::Host).is_some());
    let saved: G::Save = sim.devices[host].store.load(&entry).unwrap();
    assert!((scenario.results)(&saved.overview()).is_none_or(|results| results == 1));
    for device in &mut sim.devices {
        assert_eq!((device.statistics().played(), device.archive.len()), (1, 1));
    }
}

/// In this game a guest is handed the table and reloads before it has announced that.
#[test]
fn a_host_that_nobody_has_heard_of_learns_that_the_table_has_gone_on() {
    play_through_mishaps(TAKE_TIME, 5362);
}

// A full sweep has 10,000 matches of the four real games, with fewer of the games that take longer.
#[test]
fn whatever_happens_to_hosts_there_is_one_host_one_result_and_no_move_undone() {
    for_each_seed(sweep(60, 8600), |seed| play_through_mishaps(TAKE_TIME, seed));
    for_each_seed(sweep(12, 700), |seed| play_through_mishaps(TIME_BLUFF, seed));
    for_each_seed(sweep(3, 300), |seed| play_through_mishaps(BLUFF, seed));
    for_each_seed(sweep(6, 400), |seed| play_through_mishaps(OFFICE, seed));
}

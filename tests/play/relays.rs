//! Relays that die, go quiet, or limit a client's rate.

use std::cell::RefCell;
use std::cmp::Reverse;

use tell_time::engine::{PromptId, SeatSet};
use tell_time::games::shedding::CHALLENGE;
use tell_time::online::limits::REDIAL_AFTER;
use tell_time::play::*;

use crate::play::local::run_until_challenge_window;
use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_guest_moves_to_another_relay_within_ten_seconds_and_loses_nothing() {
    let failures: [fn(&mut FakeRelay); 4] = [
        |relay| relay.blocked_routes = vec![(0, 0), (1, 0), (2, 0)],
        |relay| relay.blocked_routes = vec![(0, 0)],
        |relay| relay.blocked_routes = vec![(2, 0), (2, 1)],
        |relay| relay.mute_brokers = vec![0, 1],
    ];
    for fail in failures {
        let mut sim = Simulator::hosted_with(OFFICE, 1, 4, 3).dealt_to(&["Ben", "Cal"], 1);
        run_until_challenge_window(&mut sim);
        sim.run_for(500);
        assert_eq!((sim.relay.brokers_of(0), sim.relay.brokers_of(2)), (vec![0, 1, 2], vec![0]));
        let moves = sim.moves();
        fail(&mut sim.relay);
        sim.say(2, "Bluff!");
        sim.tap(2, seat(2), CHALLENGE);
        assert!(sim.time_until(|sim| sim.moves() > moves && sim.chat_of(1) == ["Bluff!"]) < 10_000);
        assert_eq!(
            sim.current_match().move_log.as_ref().unwrap().moves().last(),
            Some(Some((seat(2), &CHALLENGE)))
        );
        sim.run_for(1000);
        assert_eq!(sim.relay.brokers_of(2).len(), 1);
        sim.play_to_end();
    }
}

#[test]
fn a_link_that_names_a_dead_relay_still_opens_and_so_do_both_ends_after_a_reload() {
    let mut sim = Simulator::hosted_with(OFFICE, 1, 4, 2).dealt_to(&["Ben"], 1);
    sim.relay.blocked_routes = vec![(0, 0), (1, 0), (2, 0)];
    sim.reload(0);
    sim.reload(1);
    let cal = sim.start_joining("Cal", sim.invite());
    assert!(
        sim.time_until(|sim| sim.host_name_seen_by(1).and(sim.host_name_seen_by(cal)).is_some())
            < 10_000
    );
    assert!(sim.relay_host().address().unwrap().starts_with("127.0.0.1:1/"));
    sim.play_to_end();
}

/// A position of the host's table, and when the table reached it.
struct TimedPosition {
    /// The prompt and the seats that are awaited, which together identify the position.
    id: (PromptId, SeatSet),
    reached_at: Millis,
}

/// Plays a match, and returns how long each move took from the host to the last of the guests.
fn delays(sim: &mut Simulator<impl TableGame>) -> Vec<Millis> {
    let (positions, delays) = (RefCell::new(Vec::<TimedPosition>::new()), RefCell::new(Vec::new()));
    sim.set_autoplay(true);
    sim.run_until(|sim| {
        let (table, mut positions) = (&sim.current_match().table, positions.borrow_mut());
        let id = (table.prompt(), table.awaited());
        if positions.last().is_none_or(|last| last.id != id) {
            positions.push(TimedPosition { id, reached_at: sim.now });
        }
        let reached = |index: usize| {
            let step = sim.client(index).queue.latest();
            // The host can make several moves in one event.
            let order = |(prompt, awaited): (PromptId, SeatSet)| (prompt.0, Reverse(awaited.len()));
            positions.partition_point(|position| {
                order(position.id) <= order((step.prompt, step.awaited))
            })
        };
        let (slowest, mut delays) =
            ((1..sim.devices.len()).map(reached).min().unwrap(), delays.borrow_mut());
        let known = delays.len();
        delays
            .extend(positions[known..slowest].iter().map(|position| sim.now - position.reached_at));
        table.is_over() && slowest == positions.len()
    });
    delays.take()
}

/// A dealt match of Office for twelve people, on one relay with a latency of 100 ms.
fn table_of_twelve() -> Simulator<impl TableGame> {
    let names: Vec<String> = (1..12).map(|number| format!("Guest {number}")).collect();
    let mut sim = Simulator::hosted_with(OFFICE, 3, 12, 1);
    sim.relay.latency = 100;
    sim.dealt_to(&names.iter().map(String::as_str).collect::<Vec<_>>(), 3)
}

#[test]
fn twelve_people_keep_within_ten_packets_a_second_and_see_each_move_within_one() {
    let mut sim = table_of_twelve();
    sim.relay.rate_limit = Some(10);
    let mut delays = delays(&mut sim);
    delays.sort_unstable();
    assert!(delays.len() > 60 && delays[delays.len() * 95 / 100] < 700, "{delays:?}");

    for index in 0..12 {
        sim.reload(index);
    }
    sim.play_to_end();
    assert_eq!(sim.relay.packets_over_limit, 0);
}

#[test]
fn a_table_finishes_through_a_relay_that_takes_three_packets_a_second() {
    let mut sim = table_of_twelve();
    sim.relay.rate_limit = Some(3);
    sim.play_to_end();
    assert!(sim.relay.packets_over_limit > 0);
}

#[test]
fn a_public_message_is_sent_in_one_packet_for_all_guests() {
    let mut sim = table_of_twelve();
    sim.run_for(2000);
    sim.relay.published = Some(Vec::new());
    sim.say(0, &"ü".repeat(200));
    let [bundle] = &sim.relay.published.take().unwrap()[..] else { panic!("one packet will do") };
    assert!(bundle.packet.len() < 11 * 400, "{}", bundle.packet.len());
    sim.run_for(200);
    assert!((1..12).all(|index| sim.chat_of(index).len() == 1));
}

#[test]
fn a_guest_tells_its_own_lost_network_from_a_host_that_is_away() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.relay.offline_devices = vec![1];
    sim.run_for(REDIAL_AFTER + 300);
    for _ in 0..300 {
        assert_eq!(sim.contact(1), Contact::Connecting);
        sim.run_for(300);
    }
    assert_eq!(
        sim.relay_guest(1).relay_status(),
        RelayStatus::Unreachable(vec!["127.0.0.1:1".to_owned()])
    );
    sim.relay.offline_devices = vec![0];
    assert!(sim.time_until(|sim| sim.contact(2) == Contact::HostIsAway) < 6000);
}

#[test]
fn one_failure_is_no_error_and_tries_grow_further_apart() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.run_for(10_000);
    let mut pauses = Vec::new();
    for failure in 0..7 {
        sim.relay.offline_devices = vec![1];
        sim.send(1, Event::Net(NetEvent::Closed(0)));
        assert_eq!(sim.relay_guest(1).relay_status() == RelayStatus::Connecting, failure == 0);
        pauses.push(sim.time_until(|sim| !sim.relay.brokers_of(1).is_empty()));
    }
    assert!(
        pauses[0] < 500 && pauses[..5].is_sorted() && (4000..4300).contains(&pauses[6]),
        "{pauses:?}"
    );
}

#[test]
fn a_move_at_a_large_table_sends_each_guest_only_what_is_its_own() {
    let mut sim = table_of_twelve();
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.moves() > 20);
    sim.relay.published = Some(Vec::new());
    sim.run_until(|sim| sim.moves() > 70);
    let published = sim.relay.published.unwrap();
    let sizes: Vec<usize> = published.iter().map(|publication| publication.packet.len()).collect();
    // Mosquitto pauses within a packet of over 4 KB. Only a whole sealed copy should make one.
    assert!(sizes.iter().filter(|&&size| size > 4000).count() <= 3, "{sizes:?}");
    assert!(sizes.iter().sum::<usize>() < 50 * 8000, "{sizes:?}");
}

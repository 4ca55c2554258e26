//! Relays that die, go quiet, or limit a client's rate.

use std::cell::RefCell;

use tell_time::engine::{PromptId, SeatSet};
use tell_time::games::shedding::CHALLENGE;
use tell_time::online::limits::REDIAL_AFTER;
use tell_time::play::*;

use crate::play::local::await_window;
use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn a_guest_moves_to_another_relay_within_ten_seconds_and_loses_nothing() {
    let failures: [fn(&mut FakeRelay); 4] = [
        |relay| relay.blocked = vec![(0, 0), (1, 0), (2, 0)],
        |relay| relay.blocked = vec![(0, 0)],
        |relay| relay.blocked = vec![(2, 0), (2, 1)],
        |relay| relay.mute = vec![0, 1],
    ];
    for fail in failures {
        let mut rig = Rig::hosted_on(OFFICE, 1, 4, 3).dealt_to(&["Ben", "Cal"], 1);
        await_window(&mut rig);
        rig.run_for(500);
        assert_eq!((rig.relay.brokers_of(0), rig.relay.brokers_of(2)), (vec![0, 1, 2], vec![0]));
        let moves = rig.moves();
        fail(&mut rig.relay);
        rig.say(2, "Bluff!");
        rig.tap(2, seat(2), CHALLENGE);
        assert!(rig.time(|rig| rig.moves() > moves && rig.chat_of(1) == ["Bluff!"]) < 10_000);
        assert_eq!(
            rig.current_match().move_log.as_ref().unwrap().moves().last(),
            Some(Some((seat(2), &CHALLENGE)))
        );
        rig.run_for(1000);
        assert_eq!(rig.relay.brokers_of(2).len(), 1);
        rig.finish();
    }
}

#[test]
fn a_link_that_names_a_dead_relay_still_opens_and_so_do_both_ends_after_a_reload() {
    let mut rig = Rig::hosted_on(OFFICE, 1, 4, 2).dealt_to(&["Ben"], 1);
    rig.relay.blocked = vec![(0, 0), (1, 0), (2, 0)];
    rig.reload(0);
    rig.reload(1);
    let cal = rig.knock("Cal", rig.invite());
    assert!(rig.time(|rig| rig.host_of(1).and(rig.host_of(cal)).is_some()) < 10_000);
    assert!(rig.hosting().address().unwrap().starts_with("127.0.0.1:1/"));
    rig.finish();
}

/// How long each move of a game took from the host to the last of the guests.
fn delays(rig: &mut Rig<impl Registered>) -> Vec<Millis> {
    let (made, delays) =
        (RefCell::new(Vec::<(PromptId, SeatSet, Millis)>::new()), RefCell::new(Vec::new()));
    rig.let_play(true);
    rig.run_until(|rig| {
        let (table, mut made) = (&rig.current_match().table, made.borrow_mut());
        if made.last().is_none_or(|it| (it.0, it.1) != (table.prompt(), table.awaited())) {
            made.push((table.prompt(), table.awaited(), rig.now));
        }
        let reached = |index: usize| {
            let step = rig.client(index).queue.latest();
            1 + made.iter().rposition(|it| (it.0, it.1) == (step.prompt, step.awaited)).unwrap()
        };
        let (slowest, mut delays) =
            ((1..rig.devices.len()).map(reached).min().unwrap(), delays.borrow_mut());
        let known = delays.len();
        delays.extend(made[known..slowest].iter().map(|it| rig.now - it.2));
        table.is_over() && slowest == made.len()
    });
    delays.take()
}

fn twelve_people() -> Rig<impl Registered> {
    let names: Vec<String> = (1..12).map(|number| format!("Guest {number}")).collect();
    let mut rig = Rig::hosted_on(OFFICE, 3, 12, 1);
    rig.relay.latency = 100;
    rig.dealt_to(&names.iter().map(String::as_str).collect::<Vec<_>>(), 3)
}

#[test]
fn twelve_people_keep_within_ten_packets_a_second_and_see_each_move_within_one() {
    let mut rig = twelve_people();
    rig.relay.rate = Some(10);
    let mut delays = delays(&mut rig);
    delays.sort_unstable();
    assert!(delays.len() > 200 && delays[delays.len() * 95 / 100] < 500, "{delays:?}");

    (0..12).for_each(|index| rig.reload(index));
    rig.finish();
    assert_eq!(rig.relay.over_rate, 0);
}

#[test]
fn a_table_finishes_through_a_relay_that_takes_far_less() {
    let mut rig = twelve_people();
    rig.relay.rate = Some(3);
    rig.finish();
    assert!(rig.relay.over_rate > 0);
}

#[test]
fn what_is_public_is_sent_once_for_all() {
    let mut rig = twelve_people();
    rig.run_for(2000);
    rig.relay.wiretap = Some(Vec::new());
    rig.say(0, &"ü".repeat(200));
    let [bundle] = &rig.relay.wiretap.take().unwrap()[..] else { panic!("one packet will do") };
    assert!(bundle.packet.len() < 11 * 400, "{}", bundle.packet.len());
    rig.run_for(200);
    assert!((1..12).all(|index| rig.chat_of(index).len() == 1));
}

#[test]
fn a_guest_tells_its_own_lost_network_from_a_host_that_is_away() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.relay.cut_off = vec![1];
    rig.run_for(REDIAL_AFTER + 300);
    for _ in 0..300 {
        assert_eq!(rig.contact(1), Contact::Connecting);
        rig.run_for(300);
    }
    assert_eq!(
        rig.visiting(1).relay_status(),
        RelayStatus::Unreachable(vec!["127.0.0.1:1".to_owned()])
    );
    rig.relay.cut_off = vec![0];
    assert!(rig.time(|rig| rig.contact(2) == Contact::HostIsAway) < 6000);
}

#[test]
fn one_failure_is_no_error_and_tries_grow_further_apart() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.run_for(10_000);
    let mut pauses = Vec::new();
    for failure in 0..7 {
        rig.relay.cut_off = vec![1];
        rig.send(1, Event::Net(NetEvent::Closed(0)));
        assert_eq!(rig.visiting(1).relay_status() == RelayStatus::Connecting, failure == 0);
        pauses.push(rig.time(|rig| !rig.relay.brokers_of(1).is_empty()));
    }
    assert!(
        pauses[0] < 500 && pauses[..5].is_sorted() && (4000..4300).contains(&pauses[6]),
        "{pauses:?}"
    );
}

#[test]
fn a_move_at_a_large_table_sends_each_guest_only_what_is_its_own() {
    let mut rig = twelve_people();
    rig.let_play(true);
    rig.run_until(|rig| rig.moves() > 100);
    rig.relay.wiretap = Some(Vec::new());
    rig.run_until(|rig| rig.moves() > 200);
    let bytes: usize = rig.relay.wiretap.unwrap().iter().map(|post| post.packet.len()).sum();
    assert!(bytes < 100 * 8000, "{bytes}");
}

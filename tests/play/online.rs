//! What happens between moves at an online table.

use tell_time::engine::{Answer, SeatSet};
use tell_time::games::shedding::{Action, CALL};
use tell_time::games::take_time;
use tell_time::online::limits::SILENCE;
use tell_time::play::*;
use tell_time::save::Speed;

use crate::rig::*;
use crate::support::seat;
use crate::table::await_window;

#[test]
fn the_table_goes_on_while_its_host_looks_at_another_page() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(0))));
    rig.attend(0, |it| it.is_at_table = false);
    rig.let_play(true);
    rig.run_until(|rig| rig.client(1).trail.is_some());
    assert_eq!(rig.devices[0].statistics().played(), 1);
}

#[test]
fn the_hosts_countdown_runs_for_all_whatever_they_open_and_stops_when_nobody_watches() {
    let mut rig = Rig::online(OFFICE, 1);
    await_window(&mut rig);
    let shown = |rig: &Rig<_>| [0, 1, 2].map(|it| rig.client(it).seconds().unwrap().0);
    (0..3).for_each(|index| rig.attend(index, |it| it.is_covered = true));
    rig.run_for(3500);
    assert_eq!(shown(&rig), [WINDOW - 3; 3]);
    (0..3).for_each(|index| rig.attend(index, |it| it.is_hidden = true));
    rig.run_for(60_000);
    rig.reload(2);
    rig.run_for(300);
    assert_eq!(shown(&rig), [WINDOW - 3; 3]);

    let prompt = rig.sitting().table.prompt();
    rig.attend(1, |it| it.is_hidden = false);
    rig.run_for(1000 * u64::from(WINDOW - 3));
    assert_ne!(rig.sitting().table.prompt(), prompt);
}

#[test]
fn of_two_challenges_at_once_one_counts_and_all_see_the_same() {
    let mut rig = Rig::online(OFFICE, 1);
    await_window(&mut rig);
    rig.run_for(100);
    let moves = rig.moves();
    rig.tap(2, seat(2), CALL);
    rig.tap(0, seat(0), CALL);
    rig.run_for(500);
    assert_eq!(rig.moves(), moves + 1);
    assert!(!rig.client(0).animated().is_empty());
    assert_eq!(rig.client(2).animated(), rig.client(0).animated());
}

#[test]
fn an_absent_guest_believes_and_a_bot_has_the_seat_until_its_owner_is_back() {
    let mut rig = Rig::online(OFFICE, 1);
    await_window(&mut rig);
    rig.relay.cut_off = vec![2];
    rig.run_for(SILENCE + 500);
    assert_eq!(rig.client(1).seats().absent, SeatSet::only(seat(2)));
    let last = rig.sitting().trail.as_ref().unwrap().moves().last().flatten();
    assert_eq!(last, Some((seat(2), &Action::Answer(Answer::Silence))));

    rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(2))));
    rig.let_play(true);
    rig.run_until(|rig| !rig.sitting().trail.as_ref().unwrap().stood_in.is_empty());
    rig.relay.cut_off.clear();
    rig.run_until(|rig| rig.sitting().stand_ins.is_empty());
    assert!(!rig.sitting().table.is_over());
    rig.finish();
}

#[test]
fn guests_cannot_move_while_the_host_is_gone() {
    let mut rig = Rig::online(OFFICE, 1);
    assert_eq!(rig.client(1).seats().mover(), Some(seat(1)));
    rig.relay.cut_off = vec![0];
    rig.run_for(SILENCE + 500);
    assert_eq!(rig.client(1).seats().mover(), None);
    rig.relay.cut_off.clear();
    rig.reload(0);
    rig.finish();
}

#[test]
fn at_take_time_chat_closes_for_whoever_has_looked_until_the_reveal() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    let all_speak = |rig: &mut Rig<_>| {
        (0..3).for_each(|it| rig.send(it, Event::Lobby(LobbyAction::Say("A 12".to_owned()))));
        rig.run_for(500);
        rig.guest(1).chat.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(" ")
    };
    rig.tap(1, seat(1), take_time::Action::Look);
    rig.run_for(500);
    assert_eq!(all_speak(&mut rig), "Ann Cal");
    rig.finish();
    assert_eq!(all_speak(&mut rig), "Ann Cal Ann Ben Cal");
}

#[test]
fn whoever_comes_before_anyone_has_looked_is_dealt_in() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    rig.arrive("Dee");
    assert_eq!(rig.sitting().table.players(), 4);
    rig.finish();
}

#[test]
fn a_guest_gets_hints_only_once_the_host_allows_them_and_the_game_is_marked() {
    let mut rig = Rig::online(OFFICE, 1);
    for allows in [false, true] {
        rig.send(0, Event::Lobby(LobbyAction::AllowHints(allows)));
        rig.run_for(500);
        rig.gesture(1, Gesture::Hint(true));
        rig.run_for(1000);
        assert_eq!([rig.client(1).hint().is_some(), rig.sitting().is_hinted], [allows; 2]);
    }
}

#[test]
fn another_round_keeps_the_table_and_each_is_counted() {
    let mut rig = Rig::online(COINS, 1);
    for played in 1..=3 {
        rig.finish();
        assert!(rig.devices.iter_mut().all(|it| it.statistics().played() == played));
        rig.deal(0);
        rig.run_for(200);
    }
}

#[test]
fn a_guest_that_believes_ahead_says_so_once_however_slow_the_host_is() {
    let mut rig = Rig::online(OFFICE, 1);
    await_window(&mut rig);
    rig.run_for(100);
    (rig.relay.cut_off, rig.relay.wiretap) = (vec![0], Some(Vec::new()));
    rig.attend(2, |it| it.speed = Speed::Instant);
    rig.gesture(2, Gesture::Trust(true));
    rig.run_for(100);
    assert!((1..4).contains(&rig.relay.wiretap.unwrap().len()));
}

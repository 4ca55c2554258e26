//! What happens between moves at an online table.

use tell_time::engine::{Level, SeatSet, Viewer};
use tell_time::games::shedding::CHALLENGE;
use tell_time::games::take_time::{Action, Segment};
use tell_time::online::limits::AWAY_AFTER;
use tell_time::play::*;
use tell_time::save::Speed;

use crate::play::local::await_window;
use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn the_table_goes_on_while_its_host_looks_at_another_page() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(0))));
    rig.attend(0, |it| it.is_at_table = false);
    rig.let_play(true);
    rig.run_until(|rig| rig.client(1).move_log.is_some());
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

    let prompt = rig.current_match().table.prompt();
    rig.attend(1, |it| it.is_hidden = false);
    rig.run_for(1000 * u64::from(WINDOW - 3));
    assert_ne!(rig.current_match().table.prompt(), prompt);
}

#[test]
fn of_two_challenges_at_once_one_counts_and_all_see_the_same() {
    let mut rig = Rig::online(OFFICE, 1);
    await_window(&mut rig);
    rig.run_for(100);
    let moves = rig.moves();
    rig.tap(2, seat(2), CHALLENGE);
    rig.tap(0, seat(0), CHALLENGE);
    rig.run_for(500);
    assert_eq!(rig.moves(), moves + 1);
    assert!(!rig.client(0).queue.animated().is_empty());
    assert_eq!(rig.client(2).queue.animated(), rig.client(0).queue.animated());
}

#[test]
fn guests_cannot_move_while_the_host_is_gone() {
    let mut rig = Rig::online(OFFICE, 1);
    assert_eq!(rig.client(1).seats().mover(), Some(seat(1)));
    rig.relay.cut_off = vec![0];
    rig.run_for(AWAY_AFTER + 500);
    assert_eq!(rig.client(1).seats().mover(), None);
    rig.relay.cut_off.clear();
    rig.reload(0);
    rig.finish();
}

#[test]
fn whoever_comes_before_anyone_has_looked_is_dealt_in_whatever_the_host_has_open() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    rig.attend(0, |it| it.is_covered = true);
    rig.arrive("Dee");
    assert_eq!(rig.current_match().table.players(), 4);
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
        assert_eq!([rig.client(1).hint().is_some(), rig.current_match().is_hinted], [allows; 2]);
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
    rig.gesture(2, Gesture::AutoBelieve(true));
    rig.run_for(100);
    assert!((1..4).contains(&rig.relay.wiretap.unwrap().len()));
}

#[test]
fn a_guests_slow_reveal_takes_none_of_their_time_to_challenge() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.attend(0, |it| it.speed = Speed::Instant);
    rig.attend(1, |it| it.speed = Speed::Instant);
    rig.attend(2, |it| it.speed = Speed::Relaxed);
    let mut windows = 0;
    while windows < 3 {
        rig.let_play(true);
        let is_behind = rig.client(2).queue.is_behind();
        rig.devices[2].plays(!is_behind, rig.now);
        rig.run_for(100);
        if rig.client(2).queue.is_behind() && rig.client(0).seconds().is_some() {
            rig.let_play(false);
            windows += u32::from(rig.time(|rig| !rig.client(2).queue.is_behind()) > 2000);
            assert_eq!(rig.client(2).seconds(), Some((WINDOW, WINDOW)));
        }
    }
}

#[test]
fn quick_taps_on_a_guests_stepper_all_count_even_if_it_is_the_last_to_look() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    rig.relay.latency = 300;
    [0, 2].into_iter().for_each(|it| rig.tap(it, seat(it as u8), Action::Look));
    rig.run_for(1500);
    let segment = Segment::ALL[2];
    let target = |rig: &Rig<_>, index: usize| {
        let view: &tell_time::games::take_time::View = rig.client(index).view();
        view.plan.targets[segment]
    };
    for _ in 0..8 {
        rig.tap(
            1,
            seat(1),
            Action::Mark { segment, target: Some(target(&rig, 1).unwrap_or(0) + 1) },
        );
        rig.run_for(150);
    }
    rig.run_for(6000);
    assert_eq!([0, 1, 2].map(|it| target(&rig, it)), [Some(8); 3]);
}

#[test]
fn a_bot_makes_the_one_move_for_which_the_time_has_run_out() {
    let mut rig = Rig::online(OFFICE, 1);
    rig.act(0, LobbyAction::TimeTurns(Some(30)));
    rig.run_for(10_500);
    assert_eq!((rig.client(1).seconds(), rig.moves()), (Some((20, 30)), 0));
    assert!((19_000..23_000).contains(&rig.time(|rig| rig.moves() == 1)));
    let (stand_ins, move_log) =
        (rig.current_match().stand_ins, rig.current_match().move_log.as_ref().unwrap());
    assert_eq!((stand_ins, move_log.stood_in), (SeatSet::EMPTY, SeatSet::only(seat(1))));
    rig.run_for(500);
    assert_eq!([0, 1, 2].map(|it| rig.client(it).seats().has_timed_out), [false, true, false]);
    // Nobody has to touch anything for the game to end.
    rig.run_until(|rig| rig.current_match().table.is_over());
}

#[test]
fn the_time_for_a_turn_can_be_taken_off_and_never_ends_a_discussion() {
    let mut rig = Rig::online(TAKE_TIME, 0);
    rig.act(0, LobbyAction::TimeTurns(Some(30)));
    rig.run_for(100_000);
    assert_eq!(rig.moves(), 0);
    (0..3).for_each(|it| rig.tap(it, seat(it as u8), Action::Look));
    rig.run_until(|rig| rig.client(2).seconds().is_some());
    rig.act(0, LobbyAction::TimeTurns(None));
    rig.run_for(100_000);
    assert_eq!((rig.client(2).seconds(), rig.moves()), (None, 3));
}

#[test]
fn a_host_who_corrects_their_name_keeps_their_wins_and_a_newcomer_of_the_old_name_has_none() {
    let mut rig = Rig::online(COINS, 1);
    let wins = |rig: &Rig<crate::play::coins::Coins>| {
        rig.devices[0].overview().unwrap().standings.wins.values().to_vec()
    };
    while wins(&rig)[0] == 0 {
        rig.deal(1);
        rig.run_for(500);
        rig.finish();
    }
    let before = wins(&rig);
    rig.act(0, LobbyAction::Name("Anna".to_owned()));
    rig.reload(0);
    rig.arrive("Ann");
    rig.deal(1);
    assert_eq!(
        (rig.roster(), wins(&rig)),
        (vec!["Anna", "Ben", "Cal", "Ann"], [before, vec![0]].concat())
    );
}

#[test]
fn a_guest_whose_download_is_slow_catches_up_however_much_it_has_missed() {
    for moves in [3, 400] {
        let mut rig = Rig::hosted(OFFICE, 1);
        rig.act(0, LobbyAction::Sit(false));
        for name in ["Vega", "Rigel", "Deneb", "Mira"] {
            rig.act(0, LobbyAction::AddBot(name.to_owned(), Level::Easy));
        }
        rig.arrive("Ben");
        rig.devices[1].has_slow_download = true;
        let mut played = 0;
        while played < moves {
            rig.deal(1);
            rig.run_until(|rig| {
                played + rig.moves() >= moves || rig.current_match().table.is_over()
            });
            played += rig.moves();
        }
        rig.attend(0, |attention| attention.is_hidden = true);
        rig.run_for(1000);
        rig.devices[1].has_slow_download = false;
        rig.attend(1, |attention| attention.is_hidden = true);
        rig.run_for(1000);
        assert_eq!(
            rig.client(1).queue.latest().view,
            rig.current_match().table.view(Viewer::Public)
        );
    }
}

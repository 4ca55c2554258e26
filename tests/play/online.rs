//! What happens between moves at an online table.

use tell_time::engine::{Level, SeatSet, Viewer};
use tell_time::games::shedding::CHALLENGE;
use tell_time::games::take_time::{Action, Segment};
use tell_time::online::limits::AWAY_AFTER;
use tell_time::play::*;
use tell_time::save::{Saves, Speed};

use crate::play::local::run_until_challenge_window;
use crate::play::simulator::*;
use crate::support::seat;

#[test]
fn the_table_goes_on_while_its_host_looks_at_another_page() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.gesture(0, Gesture::StandIns(SeatSet::only(seat(0))));
    sim.set_attention(0, |attention| attention.is_at_table = false);
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.client(1).move_log.is_some());
    assert_eq!(sim.devices[0].statistics().played(), 1);
}

#[test]
fn the_hosts_countdown_runs_for_all_whatever_they_open_and_stops_when_nobody_watches() {
    let mut sim = Simulator::online(OFFICE, 1);
    run_until_challenge_window(&mut sim);
    let shown = |sim: &Simulator<_>| {
        [0, 1, 2].map(|index| {
            let (left, _) = sim.client(index).seconds().unwrap();
            left
        })
    };
    for index in 0..3 {
        sim.set_attention(index, |attention| attention.is_covered = true);
    }
    sim.run_for(3500);
    assert_eq!(shown(&sim), [WINDOW_SECONDS - 3; 3]);
    for index in 0..3 {
        sim.set_attention(index, |attention| attention.is_hidden = true);
    }
    sim.run_for(60_000);
    sim.reload(2);
    sim.run_for(300);
    assert_eq!(shown(&sim), [WINDOW_SECONDS - 3; 3]);

    let prompt = sim.current_match().table.prompt();
    sim.set_attention(1, |attention| attention.is_hidden = false);
    sim.run_for(1000 * u64::from(WINDOW_SECONDS - 3));
    assert_ne!(sim.current_match().table.prompt(), prompt);
}

#[test]
fn of_two_challenges_at_once_one_counts_and_all_see_the_same() {
    let mut sim = Simulator::online(OFFICE, 1);
    run_until_challenge_window(&mut sim);
    sim.run_for(100);
    let moves = sim.moves();
    sim.tap(2, seat(2), CHALLENGE);
    sim.tap(0, seat(0), CHALLENGE);
    sim.run_for(500);
    assert_eq!(sim.moves(), moves + 1);
    assert!(!sim.client(0).queue.animated().is_empty());
    assert_eq!(sim.client(2).queue.animated(), sim.client(0).queue.animated());
}

#[test]
fn guests_cannot_move_while_the_host_is_gone() {
    let mut sim = Simulator::online(OFFICE, 1);
    assert_eq!(sim.client(1).seats().mover(), Some(seat(1)));
    sim.relay.offline_devices = vec![0];
    sim.run_for(AWAY_AFTER + 500);
    assert_eq!(sim.client(1).seats().mover(), None);
    sim.relay.offline_devices.clear();
    sim.reload(0);
    sim.play_to_end();
}

#[test]
fn whoever_comes_before_anyone_has_looked_is_dealt_in_whatever_the_host_has_open() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    sim.set_attention(0, |attention| attention.is_covered = true);
    sim.join("Dee");
    assert!(sim.time_until(|sim| sim.current_match().table.players() == 4) < 1000);
    sim.play_to_end();
}

#[test]
fn a_guest_gets_hints_only_once_the_host_allows_them_and_the_game_is_marked() {
    let mut sim = Simulator::online(OFFICE, 1);
    for allows in [false, true] {
        sim.send(0, Event::Lobby(LobbyAction::AllowHints(allows)));
        sim.run_for(500);
        sim.gesture(1, Gesture::Hint(true));
        sim.run_for(1000);
        assert_eq!([sim.client(1).hint().is_some(), sim.current_match().is_hinted], [allows; 2]);
    }
}

#[test]
fn another_round_keeps_the_table_and_each_is_counted() {
    let mut sim = Simulator::online(COINS, 1);
    for played in 1..=3 {
        sim.play_to_end();
        assert!(sim.devices.iter_mut().all(|device| device.statistics().played() == played));
        sim.deal(0);
        sim.run_for(200);
    }
}

#[test]
fn a_guests_slow_reveal_takes_none_of_their_time_to_challenge() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.set_attention(0, |attention| attention.speed = Speed::Instant);
    sim.set_attention(1, |attention| attention.speed = Speed::Instant);
    sim.set_attention(2, |attention| attention.speed = Speed::Relaxed);
    let mut windows = 0;
    while windows < 3 {
        sim.set_autoplay(true);
        let is_behind = sim.client(2).queue.is_behind();
        sim.devices[2].set_autoplay(!is_behind, sim.now);
        sim.run_for(100);
        if sim.client(2).queue.is_behind() && sim.client(0).seconds().is_some() {
            sim.set_autoplay(false);
            windows += u32::from(sim.time_until(|sim| !sim.client(2).queue.is_behind()) > 2000);
            assert_eq!(sim.client(2).seconds(), Some((WINDOW_SECONDS, WINDOW_SECONDS)));
        }
    }
}

#[test]
fn quick_taps_on_a_guests_stepper_all_count_even_if_it_is_the_last_to_look() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    sim.relay.latency = 300;
    for index in [0, 2] {
        sim.tap(index, seat(index as u8), Action::Look);
    }
    sim.run_for(1500);
    let segment = Segment::ALL[2];
    let target = |sim: &Simulator<_>, index: usize| {
        let view: &tell_time::games::take_time::View = sim.client(index).view();
        view.plan.targets[segment]
    };
    for _ in 0..8 {
        sim.tap(
            1,
            seat(1),
            Action::Mark { segment, target: Some(target(&sim, 1).unwrap_or(0) + 1) },
        );
        sim.run_for(150);
    }
    sim.run_for(6000);
    assert_eq!([0, 1, 2].map(|index| target(&sim, index)), [Some(8); 3]);
}

#[test]
fn a_bot_makes_the_one_move_for_which_the_time_has_run_out() {
    let mut sim = Simulator::online(OFFICE, 1);
    sim.lobby_action(0, LobbyAction::TimeTurns(Some(30)));
    sim.run_for(10_500);
    assert_eq!((sim.client(1).seconds(), sim.moves()), (Some((20, 30)), 0));
    assert!((19_000..23_000).contains(&sim.time_until(|sim| sim.moves() == 1)));
    let (stand_ins, move_log) =
        (sim.current_match().stand_ins, sim.current_match().move_log.as_ref().unwrap());
    assert_eq!((stand_ins, move_log.stood_in), (SeatSet::EMPTY, SeatSet::only(seat(1))));
    sim.run_for(500);
    assert_eq!(
        [0, 1, 2].map(|index| sim.client(index).seats().has_timed_out),
        [false, true, false]
    );
    // Nobody has to touch anything for the game to end.
    sim.run_until(|sim| sim.current_match().table.is_over());
}

#[test]
fn the_turn_time_limit_can_be_removed_and_never_ends_a_discussion() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    sim.lobby_action(0, LobbyAction::TimeTurns(Some(30)));
    sim.run_for(100_000);
    assert_eq!(sim.moves(), 0);
    for index in 0..3 {
        sim.tap(index, seat(index as u8), Action::Look);
    }
    sim.run_until(|sim| sim.client(2).seconds().is_some());
    sim.lobby_action(0, LobbyAction::TimeTurns(None));
    sim.run_for(100_000);
    assert_eq!((sim.client(2).seconds(), sim.moves()), (None, 3));
}

#[test]
fn a_host_who_corrects_their_name_keeps_their_wins_and_a_newcomer_of_the_old_name_has_none() {
    let mut sim = Simulator::online(COINS, 1);
    let wins = |sim: &Simulator<crate::play::coins::Coins>| {
        sim.devices[0].overview().unwrap().standings.wins.values().to_vec()
    };
    while wins(&sim)[0] == 0 {
        sim.deal(1);
        sim.run_for(500);
        sim.play_to_end();
    }
    let before = wins(&sim);
    sim.lobby_action(0, LobbyAction::Name("Anna".to_owned()));
    sim.reload(0);
    sim.join("Ann");
    sim.deal(1);
    assert_eq!(
        (sim.roster(), wins(&sim)),
        (vec!["Anna", "Ben", "Cal", "Ann"], [before, vec![0]].concat())
    );
}

#[test]
fn a_guest_whose_download_is_slow_catches_up_however_much_it_has_missed() {
    for moves in [3, 400] {
        let mut sim = Simulator::hosted(OFFICE, 1);
        sim.lobby_action(0, LobbyAction::Sit(false));
        for name in ["Vega", "Rigel", "Deneb", "Mira"] {
            sim.lobby_action(0, LobbyAction::AddBot(name.to_owned(), Level::Easy));
        }
        sim.join("Ben");
        sim.devices[1].has_slow_download = true;
        let mut played = 0;
        while played < moves {
            sim.deal(1);
            sim.run_until(|sim| {
                played + sim.moves() >= moves || sim.current_match().table.is_over()
            });
            played += sim.moves();
        }
        sim.set_attention(0, |attention| attention.is_hidden = true);
        sim.run_for(1000);
        sim.devices[1].has_slow_download = false;
        sim.set_attention(1, |attention| attention.is_hidden = true);
        sim.run_for(1000);
        assert_eq!(
            sim.client(1).queue.latest().view,
            sim.current_match().table.view(Viewer::Public)
        );
    }
}

#[test]
fn no_bot_moves_during_the_hosts_animation_however_fast_a_guests_is() {
    let mut sim = Simulator::hosted(OFFICE, 1);
    for name in ["Vega", "Rigel"] {
        sim.lobby_action(0, LobbyAction::AddBot(name.to_owned(), Level::Normal));
    }
    let mut sim = sim.dealt_to(&["Ben"], 1);
    sim.set_attention(1, |attention| attention.speed = Speed::Instant);
    for _ in 0..8 {
        sim.set_autoplay(true);
        sim.run_until(|sim| sim.client(0).queue.is_behind());
        sim.set_autoplay(false);
        let moves = sim.moves();
        sim.run_until(|sim| !sim.client(0).queue.is_behind());
        assert_eq!(sim.moves(), moves);
    }
}

#[test]
fn the_hosts_reveal_waits_while_nobody_is_watching() {
    let mut sim = Simulator::online(TAKE_TIME, 0);
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.current_match().is_over());
    sim.set_autoplay(false);
    for index in 0..3 {
        sim.set_attention(index, |attention| attention.is_hidden = true);
    }
    sim.run_for(120_000);
    assert!(!sim.client(0).queue.has_played_finale());
}

#[test]
fn guests_go_back_to_the_lobby_if_the_host_loses_its_save() {
    let mut sim = Simulator::online(OFFICE, 1);
    assert_eq!(sim.relay_guest(1).game(), Some("office"));
    sim.devices[0].store.remove("office:1");
    sim.run_for(1000);
    assert_eq!((sim.relay_guest(1).game(), sim.contact(1)), (None, Contact::InTouch));
}

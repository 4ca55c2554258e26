//! What happens between moves at a local table, which is played on one device.

use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{
    Answer, Bluffing, ChallengeStatus, SHOWDOWN_STEPS_MS, SeatSet, TutorialStep, Viewer,
};
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, CHALLENGE, Shedding};
use tell_time::games::take_time::{self, TakeTime};
use tell_time::games::time_bluff::TimeBluff;
use tell_time::play::*;
use tell_time::save::statistics::Statistics;
use tell_time::save::take_time::{TakeTimeChange, TakeTimeSave};
use tell_time::save::{Disk, Match, Origin, Seeds, Store, json};

use crate::play::simulator::*;
use crate::support::browser::SharedFakeStorage;
use crate::support::{campaign, cards, seat, seeds, setup};

type OfficeSimulator = Simulator<Shedding<Office>>;

const BELIEVE: Action = Action::Answer(Answer::Believe);

/// Plays until device 0 is asking the first seat whether it challenges a play, and stops autoplay
/// there.
pub fn run_until_challenge_window(sim: &mut OfficeSimulator) {
    let is_asked = |sim: &OfficeSimulator| {
        sim.client(0).challenge_status().is_some() && sim.client(0).seats().due().contains(seat(0))
    };
    sim.set_autoplay(true);
    sim.run_until(is_asked);
    sim.set_autoplay(false);
    sim.run_for(0);
}

/// A local match of Office for three, of whom `people` are not bots, with a challenge window open.
fn in_challenge_window(people: u8) -> OfficeSimulator {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(people, 3 - people));
    run_until_challenge_window(&mut sim);
    sim
}

/// A window with the table's time limit, in which only the first seat has yet to be asked. A lone
/// person's table has no such limit, so a bot stands in for a second person.
fn in_timed_window() -> OfficeSimulator {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(2, 1));
    sim.gesture(0, Gesture::StandIns(SeatSet::only(seat(1))));
    run_until_challenge_window(&mut sim);
    sim
}

/// What the countdown on the screen shows.
fn seconds_left(sim: &OfficeSimulator) -> Option<u8> {
    sim.client(0).seconds().map(|(left, _)| left)
}

/// Writes `other`'s save over `sim`'s, as a second tab would.
fn save_from_another_tab<G: TableGame>(sim: &Simulator<G>, other: &Simulator<G>) {
    let text = other.devices[0].store.raw(&save_key::<G>()).unwrap();
    Store::<_, Games>::for_games(SharedFakeStorage(sim.devices[0].browser.clone()))
        .put(&save_key::<G>(), text);
}

/// The storage keys that have been written since the last call.
fn take_writes<G: TableGame>(sim: &Simulator<G>) -> Vec<String> {
    sim.devices[0].browser.writes.take()
}

#[test]
fn a_move_is_written_once_and_all_else_waits_for_the_paint() {
    let mut sim = Simulator::local(TAKE_TIME, 0, people_and_bots(1, 2));
    while !sim.current_match().table.is_over() {
        sim.run_until(|sim| {
            sim.client(0).seats().mover().is_some() || sim.client(0).seats().is_over
        });
        sim.run_for(0);
        let Some(seat) = sim.client(0).seats().mover() else { break };
        let action =
            TakeTime::NORMAL(&Knowledge::of(&sim.current_match().table, seat), &mut sim.chance);
        let before = sim.moves();
        take_writes(&sim);
        sim.devices[0].tap(sim.now, seat, action);
        let effects = sim.devices[0].handle(Event::Input, sim.now);
        if sim.current_match().table.is_over() {
            break;
        }
        assert_eq!(effects, []);
        assert_eq!(
            (take_writes(&sim), sim.moves()),
            (vec!["tell-time:take-time:1".to_owned()], before + 1)
        );
        sim.send(0, Event::Time);
        assert_eq!(take_writes(&sim)[0], "tell-time:spare:take-time:1");
    }
    assert!(sim.moves() >= 15);
}

#[test]
fn a_countdown_writes_nothing_until_it_runs_out() {
    let mut sim = in_timed_window();
    let moves = sim.moves();
    take_writes(&sim);
    for left in (1..WINDOW_SECONDS).rev() {
        sim.run_for(1000);
        assert_eq!(seconds_left(&sim), Some(left));
    }
    assert_eq!((take_writes(&sim).len(), sim.moves()), (0, moves));
    sim.run_for(1000);
    let last = sim.current_match().move_log.as_ref().unwrap().moves().nth(moves).flatten();
    assert_eq!(last, Some((seat(0), &Action::Answer(Answer::TimedOut))));
}

#[test]
fn a_window_keeps_its_time_through_a_reload() {
    let mut sim = in_timed_window();
    sim.run_for(4000);
    sim.reload(0);
    assert_eq!(seconds_left(&sim), Some(WINDOW_SECONDS - 4));
}

#[test]
fn time_stands_still_while_the_page_is_hidden_covered_or_left() {
    let pauses: [fn(&mut Attention, bool); 3] = [
        |attention, is_on| attention.is_hidden = is_on,
        |attention, is_on| attention.is_covered = is_on,
        |attention, is_on| attention.is_at_table = !is_on,
    ];
    for pause in pauses {
        let mut sim = in_timed_window();
        sim.set_attention(0, |attention| pause(attention, true));
        sim.run_for(60_000);
        sim.set_attention(0, |attention| pause(attention, false));
        sim.run_for(2000);
        assert_eq!(seconds_left(&sim), Some(WINDOW_SECONDS - 2));

        sim.tap(0, seat(0), BELIEVE);
        let moves = sim.moves();
        sim.set_attention(0, |attention| pause(attention, true));
        sim.run_for(60_000);
        assert_eq!(sim.moves(), moves, "bots wait too");
    }
}

#[test]
fn time_stands_still_during_a_peek_and_while_asking_who_challenges() {
    for gesture in [Gesture::Curtain(Some(seat(2))), Gesture::Ask(Some(WhoQuestion::WhoCalls))] {
        let mut sim = in_challenge_window(3);
        sim.gesture(0, gesture);
        sim.run_for(60_000);
        sim.gesture(0, Gesture::Curtain(None));
        sim.run_for(1000);
        assert_eq!(seconds_left(&sim), Some(WINDOW_SECONDS - 1));
    }
}

#[test]
fn a_device_that_has_slept_has_not_used_up_the_window() {
    let mut sim = in_timed_window();
    sim.now += 3_600_000;
    sim.run_for(0);
    assert_eq!(seconds_left(&sim), Some(WINDOW_SECONDS - 2));
}

#[test]
fn a_tap_that_began_under_an_earlier_prompt_does_nothing() {
    let mut sim = in_challenge_window(1);
    let (pressed_at, prompt) = (sim.now, sim.current_match().table.prompt());
    sim.tap(0, seat(0), BELIEVE);
    sim.run_until(|sim| sim.current_match().table.prompt() != prompt);
    run_until_challenge_window(&mut sim);
    let moves = sim.moves();
    for (pressed_at, made) in [(pressed_at, 0), (sim.now, 1)] {
        sim.devices[0].tap(pressed_at, seat(0), CHALLENGE);
        sim.send(0, Event::Input);
        assert_eq!(sim.moves(), moves + made);
    }
}

#[test]
fn nobody_taps_for_a_bot() {
    let mut sim = in_challenge_window(1);
    let moves = sim.moves();
    sim.tap(0, seat(2), CHALLENGE);
    assert_eq!(sim.moves(), moves);
}

#[test]
fn the_result_of_a_challenge_comes_after_its_cards_and_nobody_moves_meanwhile() {
    let mut sim = in_challenge_window(1);
    let before = sim.client(0).view().clone();
    sim.tap(0, seat(0), CHALLENGE);
    let moves = sim.moves();
    for (step, millis) in SHOWDOWN_STEPS_MS.into_iter().enumerate() {
        assert_eq!(
            (sim.client(0).queue.animation_step(), sim.client(0).view(), sim.moves()),
            (Some(step), &before, moves)
        );
        sim.run_for(millis.into());
    }
    assert_eq!(*sim.client(0).view(), sim.current_match().table.view(Viewer::Seat(seat(0))));
}

#[test]
fn the_curtain_is_down_after_a_move_a_reload_or_a_hidden_page() {
    let mut sim = Simulator::local(COINS, 1, people_and_bots(2, 0));
    let coin = |sim: &Simulator<_>| crate::play::coins::View::clone(sim.client(0).view()).heads;
    assert_eq!((sim.client(0).seats().curtained(), coin(&sim)), (Some(seat(0)), None));
    sim.gesture(0, Gesture::Curtain(Some(seat(0))));
    assert!(coin(&sim).is_some());
    sim.tap(0, seat(0), true);
    assert_eq!((sim.client(0).seats().curtained(), coin(&sim)), (Some(seat(1)), None));
    sim.gesture(0, Gesture::Curtain(Some(seat(1))));
    sim.reload(0);
    assert_eq!(coin(&sim), None);
    sim.gesture(0, Gesture::Curtain(Some(seat(1))));
    for is_hidden in [true, false] {
        sim.set_attention(0, |attention| attention.is_hidden = is_hidden);
    }
    assert_eq!(coin(&sim), None);
}

#[test]
fn a_game_that_a_bot_has_played_in_a_persons_seat_is_not_in_their_statistics() {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(2, 1));
    sim.gesture(0, Gesture::StandIns(SeatSet::only(seat(1))));
    sim.play_to_end();
    let counts = sim.devices[0].statistics().totals(&str::to_owned);
    let mut names: Vec<_> =
        counts.games[0].players.iter().map(|player| player.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["P0", "P2"]);
}

#[test]
fn a_bot_makes_the_same_move_after_a_reload() {
    let [steady, reloaded] = [false, true].map(|reloads| {
        let mut sim = Simulator::local(OFFICE, 3, people_and_bots(1, 2));
        sim.gesture(0, Gesture::StandIns(SeatSet::only(seat(0))));
        for moves in 1..30 {
            sim.run_until(|sim| sim.moves() >= moves);
            if reloads {
                sim.reload(0);
            }
        }
        sim.current_match().table.clone()
    });
    assert_eq!(steady, reloaded);
}

#[test]
fn a_move_in_a_tab_that_another_has_overtaken_is_not_made_and_the_tab_catches_up() {
    let mut sim = Simulator::local(COINS, 1, people_and_bots(1, 1));
    let other = Simulator::local(COINS, 2, people_and_bots(1, 2));
    save_from_another_tab(&sim, &other);
    sim.tap(0, seat(0), true);
    assert_eq!(
        (sim.devices[0].overtaken_count, sim.client(0).deal, sim.moves()),
        (1, other.current_match().id, 0)
    );
}

#[test]
fn two_tries_at_one_deal_are_two_games() {
    let [one, other] = [1, 2].map(|id| {
        let seeds = Seeds { id, ..seeds(1) };
        let origin = Origin::Practice;
        Match::<TakeTime>::deal(setup("1-1", 2), people_and_bots(1, 1), origin, seeds)
    });
    assert!(one.table == other.table && !one.continues(&other));
}

#[test]
fn a_reload_during_the_reveal_shows_it_again_until_it_has_been_watched() {
    let mut sim = Simulator::local(TAKE_TIME, 0, people_and_bots(1, 2));
    sim.set_autoplay(true);
    sim.run_until(|sim| sim.client(0).seats().is_over);
    sim.set_autoplay(false);
    sim.run_for(3000);
    sim.reload(0);
    assert_eq!(sim.client(0).queue.animation_step(), Some(0));
    sim.play_to_end();
    sim.reload(0);
    assert_eq!(sim.client(0).queue.animation_step(), None);
}

#[test]
fn a_hint_marks_the_game_unless_the_worker_fails_and_goes_with_its_prompt() {
    for is_dead in [false, true] {
        let mut sim = Simulator::local(TAKE_TIME, 0, people_and_bots(1, 1));
        sim.tap(0, seat(0), take_time::Action::Look);
        sim.run_until(|sim| sim.client(0).seats().mover().is_some());
        sim.devices[0].has_dead_worker = is_dead;
        sim.gesture(0, Gesture::Hint(true));
        sim.run_for(5000);
        let hint = sim.client(0).hint().unwrap().clone();
        assert_eq!(
            (matches!(hint, Hint::Failed), sim.current_match().is_hinted),
            (is_dead, !is_dead)
        );
        if let Some(&action) = hint.action() {
            sim.tap(0, seat(0), action);
            assert!(sim.client(0).hint().is_none());
        }
    }
}

fn tutorial_is_won_and_saves_nothing<G: TableGame>(scenario: Scenario<G>) {
    let mut sim = Simulator::local(scenario, 0, people_and_bots(1, 2));
    let keys = (&*sim.devices[0].browser).keys();
    sim.devices[0].start(Box::new(Loopback::new(TableServer::<G>::tutorial(|players| {
        people_and_bots(1, players - 1)
    }))));
    sim.set_attention(0, |_| {});
    let status = |sim: &Simulator<G>| sim.devices[0].status().tutorial.unwrap();
    for step in G::tutorial().steps {
        match step {
            TutorialStep::Read => {
                sim.run_until(|sim| status(sim).is_reading);
                sim.gesture(0, Gesture::Read);
            }
            TutorialStep::Move(action) => {
                sim.run_until(|sim| sim.client(0).seats().mover().is_some());
                sim.tap(0, seat(0), action);
            }
            TutorialStep::Other(..) => {}
        }
    }
    sim.play_to_end();
    assert!(G::winners(sim.client(0).view()).contains(seat(0)));
    assert_eq!(((&*sim.devices[0].browser).keys(), sim.devices[0].archive.len()), (keys, 0));
}

#[test]
fn each_tutorial_is_won_and_nothing_of_it_is_saved() {
    tutorial_is_won_and_saves_nothing(TAKE_TIME);
    tutorial_is_won_and_saves_nothing::<TimeBluff>(TIME_BLUFF);
    tutorial_is_won_and_saves_nothing(BLUFF);
    tutorial_is_won_and_saves_nothing(OFFICE);
}

/// A browser test expects the same cards from the wasm build.
#[test]
fn a_loops_seed_always_gives_the_same_deal() {
    let mut store = Store::new(SharedFakeStorage(Default::default()));
    let state = ServerState::<TakeTime> { save: Some(campaign("Test", 3)), lobby: None };
    let server = TableServer::new(state, "take-time:1", &store);
    let mut game_loop = GameLoop::new(Box::new(Loopback::new(server)), 2026.into());
    let deal = TakeTimeChange::Attempt(take_time::ClockId::FIRST.into(), false);
    game_loop.find_mut::<Client<TakeTime>>().unwrap().command(HostCommand::Change(deal));
    game_loop.handle(Event::Input, 0, 0, &mut store);
    let saved: serde_json::Value = store.raw("take-time:1").unwrap().parse().unwrap();
    let rows = &saved["data"]["sitting"]["table"]["game"]["rows"];
    assert_eq!(
        [&rows[0], &rows[2]].map(json),
        ["S9 S7 S12 L10", "L11 L3 S4 S2"].map(|hand| json(&cards(hand)))
    );
}

#[test]
fn no_bot_hints_or_stands_in_at_a_daily_deal() {
    let deal = |_, _| {
        let deal = take_time::DailyDeal::of(take_time::Day::FIRST)[0];
        TakeTimeChange::daily(deal, deal.day, "P0".to_owned())
    };
    let mut sim = Simulator::local(
        Scenario { new_save: TakeTimeSave::practice, deal, ..TAKE_TIME },
        1,
        people_and_bots(1, 2),
    );
    sim.tap(0, seat(0), take_time::Action::Look);
    sim.run_until(|sim| sim.client(0).seats().mover().is_some());
    sim.gesture(0, Gesture::Hint(true));
    sim.gesture(0, Gesture::StandIns(SeatSet::only(seat(0))));
    sim.run_for(10_000);
    assert!(sim.client(0).hint().is_none() && !sim.devices[0].status().allows_hints);
    assert_eq!(sim.client(0).seats().mover(), Some(seat(0)));
}

#[test]
fn a_game_is_counted_with_its_last_move_even_if_the_page_dies_at_once() {
    let mut sim = Simulator::local(COINS, 1, people_and_bots(2, 0));
    let mut effects = Vec::new();
    while let Some(seat) = sim.current_match().table.awaited().first() {
        sim.run_for(5000);
        sim.gesture(0, Gesture::Curtain(Some(seat)));
        let action = crate::play::coins::Coins::NORMAL(
            &Knowledge::of(&sim.current_match().table, seat),
            &mut sim.chance,
        );
        sim.devices[0].tap(sim.now, seat, action);
        effects = sim.devices[0].handle(Event::Input, sim.now);
    }
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Archive { .. })));
    let mut store = Store::<_, Games>::for_games(SharedFakeStorage(sim.devices[0].browser.clone()));
    let statistics: Statistics = store.load(Statistics::KEY).unwrap();
    assert_eq!(statistics.played(), 1);
}

#[test]
fn a_tab_in_which_nobody_has_tapped_follows_another_quietly() {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(1, 2));
    let other = Simulator::local(OFFICE, 2, people_and_bots(1, 2));
    save_from_another_tab(&sim, &other);
    sim.run_until(|sim| sim.client(0).deal == other.current_match().id);
    assert_eq!(sim.devices[0].overtaken_count, 0);
}

#[test]
fn the_public_view_never_says_that_a_hand_disproves_a_claim() {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(2, 0));
    sim.gesture(0, Gesture::Curtain(Some(seat(1))));
    let view = sim.client(0).view().clone();
    let claim = view.turn_rules.claim.unwrap();
    sim.tap(0, seat(1), Action::Play { cards: view.hand[..10].to_vec(), claim });
    let public = sim.current_match().table.view(Viewer::Public);
    assert_eq!(Shedding::<Office>::challenge_status(&public), Some(ChallengeStatus::Routine));
}

#[test]
fn a_move_that_the_rules_refuse_leaves_the_controls_on() {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(2, 0));
    sim.gesture(0, Gesture::Curtain(Some(seat(1))));
    sim.tap(0, seat(1), CHALLENGE);
    assert_eq!((sim.moves(), sim.client(0).seats().mover()), (0, Some(seat(1))));
}

#[test]
fn a_change_made_away_from_the_table_gets_its_spare_copy_before_the_page_goes() {
    let mut sim = Simulator::local(TAKE_TIME, 0, people_and_bots(1, 2));
    sim.set_attention(0, |attention| attention.is_at_table = false);
    sim.run_for(100);
    sim.change(TakeTimeChange::Abandon);
    sim.send(0, Event::Attention(Attention::AWAY));
    let stored = |key: &str| (&*sim.devices[0].browser).read(key).unwrap();
    assert_eq!(stored("tell-time:spare:take-time:1"), stored("tell-time:take-time:1"));
}

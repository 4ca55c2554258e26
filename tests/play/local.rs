//! What happens between moves at one device.

use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{
    Answer, Bluffing, ChallengeStatus, SHOWDOWN_STEPS_MS, SeatSet, TutorialStep, Viewer,
};
use tell_time::games::bluff::Bluff;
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

type Table = Rig<Shedding<Office>>;

const BELIEVE: Action = Action::Answer(Answer::Believe);

/// The second seat has played, and the first is being asked whether it believes that.
pub fn await_window(rig: &mut Table) {
    let is_asked = |rig: &Table| {
        rig.client(0).challenge_status().is_some() && rig.client(0).seats().due().contains(seat(0))
    };
    rig.let_play(true);
    rig.run_until(is_asked);
    rig.let_play(false);
    rig.run_for(0);
}

fn in_window(people: u8) -> Table {
    let mut rig = Rig::local(OFFICE, 1, seating(people, 3 - people));
    await_window(&mut rig);
    rig
}

fn seconds(rig: &Table) -> Option<u8> {
    rig.client(0).seconds().map(|it| it.0)
}

/// Writes `other`'s game over `rig`'s, as a second tab would.
fn save_from_another_tab<G: Registered>(rig: &Rig<G>, other: &Rig<G>) {
    let text = other.devices[0].store.raw(&key::<G>()).unwrap();
    Store::<_, Games>::for_games(SharedFakeStorage(rig.devices[0].browser.clone()))
        .put(&key::<G>(), text);
}

fn writes<G: Registered>(rig: &Rig<G>) -> Vec<String> {
    rig.devices[0].browser.writes.take()
}

#[test]
fn a_move_is_written_once_and_all_else_waits_for_the_paint() {
    let mut rig = Rig::local(TAKE_TIME, 0, seating(1, 2));
    while !rig.current_match().table.is_over() {
        rig.run_until(|rig| {
            rig.client(0).seats().mover().is_some() || rig.client(0).seats().is_over
        });
        rig.run_for(0);
        let Some(seat) = rig.client(0).seats().mover() else { break };
        let action =
            TakeTime::NORMAL(&Knowledge::of(&rig.current_match().table, seat), &mut rig.chance);
        let before = rig.moves();
        writes(&rig);
        rig.devices[0].tap(rig.now, seat, action);
        let effects = rig.devices[0].handle(Event::Input, rig.now);
        if rig.current_match().table.is_over() {
            break;
        }
        assert_eq!(effects, []);
        assert_eq!(
            (writes(&rig), rig.moves()),
            (vec!["tell-time:take-time:1".to_owned()], before + 1)
        );
        rig.send(0, Event::Time);
        assert_eq!(writes(&rig)[0], "tell-time:spare:take-time:1");
    }
    assert!(rig.moves() >= 15);
}

#[test]
fn a_countdown_writes_nothing_until_it_runs_out() {
    let mut rig = in_window(1);
    let moves = rig.moves();
    writes(&rig);
    for left in (1..WINDOW).rev() {
        rig.run_for(1000);
        assert_eq!(seconds(&rig), Some(left));
    }
    assert_eq!((writes(&rig).len(), rig.moves()), (0, moves));
    rig.run_for(1000);
    let last = rig.current_match().move_log.as_ref().unwrap().moves().nth(moves).flatten();
    assert_eq!(last, Some((seat(0), &Action::Answer(Answer::TimedOut))));
}

#[test]
fn a_window_keeps_its_time_through_a_reload() {
    let mut rig = in_window(1);
    rig.run_for(4000);
    rig.reload(0);
    assert_eq!(seconds(&rig), Some(WINDOW - 4));
}

#[test]
fn time_stands_still_while_the_page_is_hidden_covered_or_left() {
    let pauses: [fn(&mut Attention, bool); 3] = [
        |it, is_on| it.is_hidden = is_on,
        |it, is_on| it.is_covered = is_on,
        |it, is_on| it.is_at_table = !is_on,
    ];
    for pause in pauses {
        let mut rig = in_window(1);
        rig.attend(0, |it| pause(it, true));
        rig.run_for(60_000);
        rig.attend(0, |it| pause(it, false));
        rig.run_for(2000);
        assert_eq!(seconds(&rig), Some(WINDOW - 2));

        rig.tap(0, seat(0), BELIEVE);
        let moves = rig.moves();
        rig.attend(0, |it| pause(it, true));
        rig.run_for(60_000);
        assert_eq!(rig.moves(), moves, "bots wait too");
    }
}

#[test]
fn time_stands_still_during_a_peek_and_while_the_table_is_asked_who() {
    for gesture in [Gesture::Curtain(Some(seat(2))), Gesture::Ask(Some(WhoQuestion::WhoCalls))] {
        let mut rig = in_window(3);
        rig.gesture(0, gesture);
        rig.run_for(60_000);
        rig.gesture(0, Gesture::Curtain(None));
        rig.run_for(1000);
        assert_eq!(seconds(&rig), Some(WINDOW - 1));
    }
}

#[test]
fn a_device_that_has_slept_has_not_used_up_the_window() {
    let mut rig = in_window(1);
    rig.now += 3_600_000;
    rig.run_for(0);
    assert_eq!(seconds(&rig), Some(WINDOW - 2));
}

#[test]
fn a_tap_that_began_under_an_earlier_prompt_does_nothing() {
    let mut rig = in_window(1);
    let (pressed_at, prompt) = (rig.now, rig.current_match().table.prompt());
    rig.run_until(|rig| rig.current_match().table.prompt() != prompt);
    await_window(&mut rig);
    let moves = rig.moves();
    for (pressed_at, made) in [(pressed_at, 0), (rig.now, 1)] {
        rig.devices[0].tap(pressed_at, seat(0), CHALLENGE);
        rig.send(0, Event::Input);
        assert_eq!(rig.moves(), moves + made);
    }
}

#[test]
fn nobody_taps_for_a_bot() {
    let mut rig = in_window(1);
    let moves = rig.moves();
    rig.tap(0, seat(2), CHALLENGE);
    assert_eq!(rig.moves(), moves);
}

#[test]
fn the_result_of_a_call_comes_after_its_cards_and_nobody_moves_meanwhile() {
    let mut rig = in_window(1);
    let before = rig.client(0).view().clone();
    rig.tap(0, seat(0), CHALLENGE);
    let moves = rig.moves();
    for (beat, millis) in SHOWDOWN_STEPS_MS.into_iter().enumerate() {
        assert_eq!(
            (rig.client(0).queue.animation_step(), rig.client(0).view(), rig.moves()),
            (Some(beat), &before, moves)
        );
        rig.run_for(millis.into());
    }
    assert_eq!(*rig.client(0).view(), rig.current_match().table.view(Viewer::Seat(seat(0))));
}

#[test]
fn the_curtain_is_down_after_a_move_a_reload_or_a_hidden_page() {
    let mut rig = Rig::local(COINS, 1, seating(2, 0));
    let coin = |rig: &Rig<_>| crate::play::coins::View::clone(rig.client(0).view()).heads;
    assert_eq!((rig.client(0).seats().curtained(), coin(&rig)), (Some(seat(0)), None));
    rig.gesture(0, Gesture::Curtain(Some(seat(0))));
    assert!(coin(&rig).is_some());
    rig.tap(0, seat(0), true);
    assert_eq!((rig.client(0).seats().curtained(), coin(&rig)), (Some(seat(1)), None));
    rig.gesture(0, Gesture::Curtain(Some(seat(1))));
    rig.reload(0);
    assert_eq!(coin(&rig), None);
    rig.gesture(0, Gesture::Curtain(Some(seat(1))));
    [true, false].into_iter().for_each(|is_hidden| rig.attend(0, |it| it.is_hidden = is_hidden));
    assert_eq!(coin(&rig), None);
}

#[test]
fn believing_ahead_answers_routine_plays_and_no_others() {
    let (mut believed, mut asked) = (0, 0);
    for seed in 0..40 {
        let mut rig = Rig::local(BLUFF, seed, seating(1, 3));
        while !rig.client(0).seats().is_over && rig.moves() < 150 {
            rig.run_until(|rig| {
                rig.client(0).seats().mover().is_some() || rig.client(0).seats().is_over
            });
            let (doubt, moves) = (rig.client(0).challenge_status(), rig.moves());
            rig.gesture(0, Gesture::AutoBelieve(true));
            rig.run_for(AUTO_BELIEVE_DELAY.into());
            assert_eq!(rig.moves() > moves, doubt == Some(ChallengeStatus::Routine));
            believed += usize::from(rig.moves() > moves);
            asked += usize::from(doubt == Some(ChallengeStatus::Disproved));
            if rig.moves() == moves && rig.client(0).seats().mover().is_some() {
                assert_eq!(
                    rig.client(0).is_auto_believe_on(),
                    doubt.is_some(),
                    "it ends at my turn"
                );
                let knows = Knowledge::of(&rig.current_match().table, seat(0));
                let action = Shedding::<Bluff>::NORMAL(&knows, &mut rig.chance);
                rig.tap(0, seat(0), action);
            }
        }
    }
    assert!(believed > 100 && asked > 2, "{believed}, {asked}");
}

#[test]
fn one_persons_believing_ahead_ends_when_a_second_takes_their_seat_back() {
    let mut rig = in_window(2);
    rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(1))));
    rig.gesture(0, Gesture::AutoBelieve(true));
    assert!(rig.client(0).is_auto_believe_on());
    rig.gesture(0, Gesture::StandIns(SeatSet::EMPTY));
    assert!(!rig.client(0).is_auto_believe_on());
}

#[test]
fn a_game_that_a_bot_has_played_in_a_persons_seat_is_not_in_their_statistics() {
    let mut rig = Rig::local(OFFICE, 1, seating(2, 1));
    rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(1))));
    rig.finish();
    let counts = rig.devices[0].statistics().totals(&str::to_owned);
    let mut names: Vec<_> = counts.games[0].players.iter().map(|it| it.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["P0", "P2"]);
}

#[test]
fn a_bot_makes_the_same_move_after_a_reload() {
    let [steady, reloaded] = [false, true].map(|reloads| {
        let mut rig = Rig::local(OFFICE, 3, seating(1, 2));
        rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(0))));
        for moves in 1..30 {
            rig.run_until(|rig| rig.moves() >= moves);
            if reloads {
                rig.reload(0);
            }
        }
        rig.current_match().table.clone()
    });
    assert_eq!(steady, reloaded);
}

#[test]
fn a_move_in_a_tab_that_another_has_overtaken_is_not_made_and_the_tab_catches_up() {
    let mut rig = Rig::local(COINS, 1, seating(1, 1));
    let other = Rig::local(COINS, 2, seating(1, 2));
    save_from_another_tab(&rig, &other);
    rig.tap(0, seat(0), true);
    assert_eq!(
        (rig.devices[0].overtaken, rig.client(0).deal, rig.moves()),
        (1, other.current_match().id, 0)
    );
}

#[test]
fn two_tries_at_one_deal_are_two_games() {
    let [one, other] = [1, 2].map(|id| {
        let seeds = Seeds { id, ..seeds(1) };
        let origin = Origin::Practice;
        Match::<TakeTime>::deal(setup("1-1", 2), seating(1, 1), origin, seeds)
    });
    assert!(one.table == other.table && !one.continues(&other));
}

#[test]
fn a_reload_during_the_reveal_shows_it_again_until_it_has_been_watched() {
    let mut rig = Rig::local(TAKE_TIME, 0, seating(1, 2));
    rig.let_play(true);
    rig.run_until(|rig| rig.client(0).seats().is_over);
    rig.let_play(false);
    rig.run_for(3000);
    rig.reload(0);
    assert_eq!(rig.client(0).queue.animation_step(), Some(0));
    rig.finish();
    rig.reload(0);
    assert_eq!(rig.client(0).queue.animation_step(), None);
}

#[test]
fn a_hint_marks_the_game_unless_the_worker_fails_and_goes_with_its_prompt() {
    for is_dead in [false, true] {
        let mut rig = Rig::local(TAKE_TIME, 0, seating(1, 1));
        rig.tap(0, seat(0), take_time::Action::Look);
        rig.run_until(|rig| rig.client(0).seats().mover().is_some());
        rig.devices[0].has_dead_worker = is_dead;
        rig.gesture(0, Gesture::Hint(true));
        rig.run_for(5000);
        let hint = rig.client(0).hint().unwrap().clone();
        assert_eq!(
            (matches!(hint, Hint::Failed), rig.current_match().is_hinted),
            (is_dead, !is_dead)
        );
        if let Some(&action) = hint.action() {
            rig.tap(0, seat(0), action);
            assert!(rig.client(0).hint().is_none());
        }
    }
}

fn lesson_is_won_and_leaves_nothing<G: Registered>(plan: Plan<G>) {
    let mut rig = Rig::local(plan, 0, seating(1, 2));
    let keys = (&*rig.devices[0].browser).keys();
    rig.devices[0].start(Box::new(Loopback::new(TableServer::<G>::tutorial(|players| {
        seating(1, players - 1)
    }))));
    rig.attend(0, |_| {});
    let status = |rig: &Rig<G>| rig.devices[0].status().tutorial.unwrap();
    for cue in G::tutorial().steps {
        match cue {
            TutorialStep::Read => {
                rig.run_until(|rig| status(rig).is_reading);
                rig.gesture(0, Gesture::Read);
            }
            TutorialStep::Move(action) => {
                rig.run_until(|rig| rig.client(0).seats().mover().is_some());
                rig.tap(0, seat(0), action);
            }
            TutorialStep::Other(..) => {}
        }
    }
    rig.finish();
    assert!(G::winners(rig.client(0).view()).contains(seat(0)));
    assert_eq!(((&*rig.devices[0].browser).keys(), rig.devices[0].archive.len()), (keys, 0));
}

#[test]
fn each_tutorial_is_won_and_nothing_of_it_is_saved() {
    lesson_is_won_and_leaves_nothing(TAKE_TIME);
    lesson_is_won_and_leaves_nothing::<TimeBluff>(TIME_BLUFF);
    lesson_is_won_and_leaves_nothing(BLUFF);
    lesson_is_won_and_leaves_nothing(OFFICE);
}

/// A browser test expects the same cards of wasm.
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
        ["S9 S7 S12 L10", "L11 L3 S4 S2"].map(|it| json(&cards(it)))
    );
}

#[test]
fn no_bot_hints_or_stands_in_at_a_daily_deal() {
    let deal = |_, _| {
        let deal = take_time::DailyDeal::of(take_time::Day::FIRST)[0];
        TakeTimeChange::daily(deal, deal.day, "P0".to_owned())
    };
    let mut rig =
        Rig::local(Plan { save: TakeTimeSave::practice, deal, ..TAKE_TIME }, 1, seating(1, 2));
    rig.tap(0, seat(0), take_time::Action::Look);
    rig.run_until(|rig| rig.client(0).seats().mover().is_some());
    rig.gesture(0, Gesture::Hint(true));
    rig.gesture(0, Gesture::StandIns(SeatSet::only(seat(0))));
    rig.run_for(10_000);
    assert!(rig.client(0).hint().is_none() && !rig.devices[0].status().allows_hints);
    assert_eq!(rig.client(0).seats().mover(), Some(seat(0)));
}

#[test]
fn a_game_is_counted_with_its_last_move_even_if_the_page_dies_at_once() {
    let mut rig = Rig::local(COINS, 1, seating(2, 0));
    let mut effects = Vec::new();
    while let Some(seat) = rig.current_match().table.awaited().first() {
        rig.run_for(5000);
        rig.gesture(0, Gesture::Curtain(Some(seat)));
        let action = crate::play::coins::Coins::NORMAL(
            &Knowledge::of(&rig.current_match().table, seat),
            &mut rig.chance,
        );
        rig.devices[0].tap(rig.now, seat, action);
        effects = rig.devices[0].handle(Event::Input, rig.now);
    }
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Archive { .. })));
    let mut store = Store::<_, Games>::for_games(SharedFakeStorage(rig.devices[0].browser.clone()));
    let statistics: Statistics = store.load(Statistics::KEY).unwrap();
    assert_eq!(statistics.played(), 1);
}

#[test]
fn a_window_in_which_nobody_has_tapped_follows_another_quietly() {
    let mut rig = Rig::local(OFFICE, 1, seating(1, 2));
    let other = Rig::local(OFFICE, 2, seating(1, 2));
    save_from_another_tab(&rig, &other);
    rig.run_until(|rig| rig.client(0).deal == other.current_match().id);
    assert_eq!(rig.devices[0].overtaken, 0);
}

#[test]
fn with_no_hand_up_no_hand_is_said_to_disprove_a_claim() {
    let mut rig = Rig::local(OFFICE, 1, seating(2, 0));
    rig.gesture(0, Gesture::Curtain(Some(seat(1))));
    let view = rig.client(0).view().clone();
    let claim = view.turn_rules.claim.unwrap();
    rig.tap(0, seat(1), Action::Play { cards: view.hand[..10].to_vec(), claim });
    let public = rig.current_match().table.view(Viewer::Public);
    assert_eq!(Shedding::<Office>::challenge_status(&public), Some(ChallengeStatus::Routine));
}

#[test]
fn a_move_that_the_rules_refuse_leaves_the_controls_on() {
    let mut rig = Rig::local(OFFICE, 1, seating(2, 0));
    rig.gesture(0, Gesture::Curtain(Some(seat(1))));
    rig.tap(0, seat(1), CHALLENGE);
    assert_eq!((rig.moves(), rig.client(0).seats().mover()), (0, Some(seat(1))));
}

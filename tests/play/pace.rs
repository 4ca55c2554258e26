//! The pace of a bluffing game for one person among bots.

use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Answer, Bluffing, ChallengeStatus};
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, CHALLENGE, Shedding};
use tell_time::play::*;
use tell_time::save::{Speed, json};

use crate::play::local::run_until_challenge_window;
use crate::play::simulator::*;
use crate::support::{seat, sweep};

const LAP_LIMIT: Millis = 8000;
/// For this long after a countdown, a tap is taken to have been meant for its claim.
const LATE_TAP: Millis = 600;

type OfficeSimulator = Simulator<Shedding<Office>>;

/// One stretch of a game, from the person's play or pass to their next turn.
#[derive(Default)]
struct Lap {
    began: Millis,
    millis: Millis,
    countdowns: u8,
    /// The person had to tap or missed a turn, or a challenge or a special card was animated.
    was_interrupted: bool,
}

/// Plays a match in which the person taps only when the table waits for them. `on_window` is called as
/// each claim is put to them.
fn laps<G: TableGame>(
    scenario: Scenario<G>,
    seed: u64,
    mut on_window: impl FnMut(&mut Simulator<G>),
) -> Vec<Lap> {
    let mut sim = Simulator::local(scenario, seed, people_and_bots(1, 3));
    // About what an expert's decision takes in a browser that is slowed four times.
    sim.devices[0].worker_jitter = 25;
    let (mut laps, mut lap) = (Vec::new(), None::<Lap>);
    let is_animating = |sim: &Simulator<G>| sim.client(0).queue.is_behind();
    let is_asked = |sim: &Simulator<G>| sim.client(0).seats().mover().is_some();
    while !sim.client(0).seats().is_over && sim.moves() < 400 {
        sim.run_until(|sim| is_asked(sim) || sim.client(0).seats().is_over || is_animating(sim));
        if sim.client(0).challenge_status().is_some() && is_asked(&sim) {
            on_window(&mut sim);
        }
        let mut is_interruption = true;
        if is_animating(&sim) {
            sim.run_until(|sim| !is_animating(sim));
        } else if let Some(countdown) = sim.client(0).quick_countdown() {
            sim.run_until(|sim| sim.client(0).quick_countdown() != Some(countdown));
            is_interruption = lap.as_mut().is_some_and(|lap| {
                lap.countdowns += 1;
                lap.countdowns > 3
            });
        } else if is_asked(&sim) {
            let knowledge = Knowledge::of(&sim.current_match().table, seat(0));
            let action = G::NORMAL(&knowledge, &mut sim.chance);
            let ends_turn = G::Bluffing::is_lie(&knowledge.view, &action).is_some()
                || json(&action) == "\"Pass\"";
            if ends_turn || json(&action) == "\"Discard\"" {
                laps.extend(lap.take().map(|lap| Lap { millis: sim.now - lap.began, ..lap }));
            }
            sim.run_for(LATE_TAP);
            sim.tap(0, seat(0), action);
            if ends_turn {
                (lap, is_interruption) = (Some(Lap { began: sim.now, ..Lap::default() }), false);
            }
        }
        if let Some(lap) = &mut lap {
            lap.was_interrupted |= is_interruption;
        }
    }
    laps
}

/// Run with `--nocapture` to see the figures.
fn check_laps<G: TableGame>(name: &str, scenario: Scenario<G>, seeds: impl Iterator<Item = u64>) {
    let laps: Vec<Lap> = seeds.flat_map(|seed| laps(scenario, seed, |_| {})).collect();
    let plain = || laps.iter().filter(|lap| !lap.was_interrupted).map(|lap| lap.millis);
    let (longest, mean) = (
        plain().max().unwrap(),
        laps.iter().map(|lap| lap.millis).sum::<Millis>() / laps.len() as Millis,
    );
    println!(
        "{name}: {} laps, {mean} ms on average; {} uninterrupted, {longest} ms at most",
        laps.len(),
        plain().count()
    );
    assert!(longest <= LAP_LIMIT && longest > 2 * Millis::from(QUICK_CALL_MS), "{name}: {longest}");
}

/// The clock is the simulator's, so the figures are the same on any machine.
#[test]
fn a_lap_of_three_bots_takes_at_most_eight_seconds_and_no_tap() {
    let games = sweep(6, 50);
    check_laps("bluff-chinese", BLUFF, (0..games).map(|game| 2 * game));
    check_laps("bluff-american", BLUFF, (0..games).map(|game| 2 * game + 1));
    check_laps("office", OFFICE, 0..games);
    check_laps("time-bluff", TIME_BLUFF, 0..games);
}

#[test]
fn the_table_waits_on_last_cards_and_disproved_claims_and_else_counts_down_whatever_the_truth() {
    let mut seen = Vec::new();
    for seed in 0..20 {
        laps(BLUFF, seed, |sim| {
            let (status, moves) = (sim.client(0).challenge_status().unwrap(), sim.moves());
            let millis = sim.client(0).quick_countdown().map(|countdown| countdown.millis);
            assert_eq!(millis, (status == ChallengeStatus::Routine).then_some(QUICK_CALL_MS));
            sim.run_for(millis.map_or(60_000, |millis| Millis::from(millis) - 1));
            assert_eq!(sim.moves(), moves);
            seen.push(status);
        });
    }
    let statuses =
        [ChallengeStatus::Routine, ChallengeStatus::LastCards, ChallengeStatus::Disproved];
    assert!(statuses.iter().all(|status| seen.contains(status)));
}

fn counting_down() -> OfficeSimulator {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(1, 2));
    run_until_challenge_window(&mut sim);
    assert!(sim.client(0).quick_countdown().is_some());
    sim
}

#[test]
fn doing_nothing_believes_and_a_tap_that_comes_too_late_makes_no_other_move() {
    let mut sim = counting_down();
    let moves = sim.moves();
    sim.run_for(QUICK_CALL_MS.into());
    let made = sim.current_match().move_log.as_ref().unwrap().moves().nth(moves).flatten();
    assert_eq!(made, Some((seat(0), &Action::Answer(Answer::Believe))));

    // Goes on until the next question comes before a slow finger has landed.
    loop {
        let ran_out_at = sim.now;
        sim.run_until(|sim| sim.client(0).seats().mover().is_some());
        if sim.now - ran_out_at < LATE_TAP {
            break;
        }
        run_until_challenge_window(&mut sim);
        sim.run_for(QUICK_CALL_MS.into());
    }
    let (moves, knowledge) = (sim.moves(), Knowledge::of(&sim.current_match().table, seat(0)));
    let action = Shedding::<Office>::EASY(&knowledge, &mut sim.chance);
    for made in [0, 1] {
        sim.tap(0, seat(0), action.clone());
        assert_eq!(sim.moves(), moves + made);
        sim.run_for(LATE_TAP);
    }
}

#[test]
fn the_countdown_stops_for_the_setting_a_hint_a_dialog_and_a_hidden_page() {
    let stops: [fn(&mut OfficeSimulator); 4] = [
        |sim| sim.set_attention(0, |attention| attention.always_waits = true),
        |sim| sim.gesture(0, Gesture::Hint(true)),
        |sim| sim.set_attention(0, |attention| attention.is_covered = true),
        |sim| sim.set_attention(0, |attention| attention.is_hidden = true),
    ];
    for stop in stops {
        let mut sim = counting_down();
        let moves = sim.moves();
        stop(&mut sim);
        sim.run_for(120_000);
        assert_eq!(sim.moves(), moves);
    }
}

#[test]
fn the_fastest_speed_still_leaves_time_to_call() {
    let mut sim = Simulator::local(OFFICE, 1, people_and_bots(1, 2));
    sim.set_attention(0, |attention| attention.speed = Speed::Instant);
    run_until_challenge_window(&mut sim);
    sim.run_for(1000);
    sim.tap(0, seat(0), CHALLENGE);
    let challenge = sim.current_match().table.log().find_map(|(.., event)| {
        Shedding::<Office>::challenge_result(event).filter(|result| result.challenger == seat(0))
    });
    assert!(challenge.is_some());
}

#[test]
fn shared_and_online_tables_have_no_quick_countdown() {
    let shared = Simulator::local(OFFICE, 1, people_and_bots(2, 1));
    for mut sim in [shared, Simulator::online(OFFICE, 1)] {
        run_until_challenge_window(&mut sim);
        assert!(!sim.client(0).has_quick_calls() && sim.client(0).seconds().is_some());
    }
}

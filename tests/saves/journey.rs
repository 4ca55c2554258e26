use tell_time::bots::take_time::planner::opening;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Input, Level, Viewer};
use tell_time::games::take_time::*;
use tell_time::save::statistics::Statistics;
use tell_time::save::take_time::TakeTimeChange::*;
use tell_time::save::take_time::TakeTimeSave;
use tell_time::save::{GameSave, Loss, SIZE_LIMIT, decode, encode};

use crate::support::*;

pub fn act(journey: &mut TakeTimeSave, choose: impl Fn(&Knowledge<TakeTime>) -> Action) {
    let table = &journey.current_match().unwrap().table;
    let seat = table.awaited().first().unwrap();
    let (prompt, action) = (table.prompt(), choose(&Knowledge::of(table, seat)));
    journey.submit(Input { prompt, seat, action }, false).unwrap();
    *journey = decode(&encode(journey)).unwrap();
}

pub fn play_out(journey: &mut TakeTimeSave) {
    while journey.in_play().is_some() {
        let chance = journey.current_match().unwrap().bot_chance(seat(0));
        act(journey, |knows| TakeTime::strategy(Level::Normal)(knows, &mut chance.clone()));
    }
}

/// Puts every card in the first open segment.
pub fn fail(journey: &mut TakeTimeSave) {
    while journey.in_play().is_some() {
        act(journey, |knows| match knows.view.playable_cards().next() {
            None => Action::Look,
            Some(card) => Action::Place {
                card,
                segment: knows.view.open_segments().next().unwrap(),
                face: Face::Down,
            },
        });
    }
}

fn begun() -> TakeTimeSave {
    let mut journey = campaign("Test", 3);
    journey.change(Attempt(ClockId::FIRST.into(), false), None, seeds(1));
    journey
}

fn attempts(journey: &TakeTimeSave) -> u16 {
    journey.progress().unwrap().attempts(ClockId::FIRST)
}

#[test]
fn the_last_move_commits_the_result_once() {
    let mut journey = begun();
    fail(&mut journey);
    assert_eq!(attempts(&journey), 1);
    let prompt = journey.current_match().unwrap().table.prompt();
    assert_eq!(journey.submit(Input { prompt, seat: seat(0), action: Action::Look }, false), None);
    assert_eq!(attempts(&journey), 1);
}

#[test]
fn targets_and_the_failed_layout_are_kept_across_retries_and_the_sleeve() {
    let mut journey = begun();
    act(&mut journey, |_| Action::Mark { segment: Segment::at(4), target: Some(14) });
    fail(&mut journey);
    let layout = journey.current_match().unwrap().table.view(Viewer::Public).layout();
    journey.change(SetAside(ClockId::FIRST), None, seeds(0));
    journey.change(Attempt(clock("1-2").into(), false), None, seeds(2));
    assert_eq!(journey.in_play().unwrap().plan, opening(dial("1-2")));

    journey.change(Attempt(ClockId::FIRST.into(), false), None, seeds(3));
    act(&mut journey, |_| Action::Look);
    assert_eq!(journey.in_play().unwrap().plan.targets[Segment::at(4)], Some(14));
    assert_eq!(journey.overview().last_failure(Dial::new(ClockId::FIRST)), layout);
}

#[test]
fn giving_up_is_a_failure_only_after_anyone_has_looked() {
    let mut journey = begun();
    assert_eq!(TakeTimeSave::loss(&journey.overview(), &Abandon), None);
    assert_eq!((journey.change(Abandon, None, seeds(0)), attempts(&journey)), (None, 0));

    let mut journey = begun();
    act(&mut journey, |_| Action::Look);
    assert_eq!(TakeTimeSave::loss(&journey.overview(), &Abandon), Some(Loss::CountedAttempt));
    let mut statistics = Statistics::default();
    statistics.recount(journey.change(Abandon, None, seeds(0)).unwrap());
    let row = &statistics.totals(&str::to_owned).puzzles[0];
    assert_eq!((attempts(&journey), row.name.as_str(), row.attempts, row.passes), (1, "1-1", 1, 0));
}

#[test]
fn once_anyone_has_looked_nothing_gives_a_new_deal() {
    let mut journey = begun();
    fail(&mut journey);
    journey.change(Attempt(ClockId::FIRST.into(), true), None, seeds(2));
    act(&mut journey, |_| Action::Look);
    let table = journey.current_match().unwrap().table.clone();

    journey.change(Attempt(ClockId::FIRST.into(), true), None, seeds(3));
    journey.change(Practise(ClockId::FIRST.into(), Bonus::NONE, lineup(3)), None, seeds(3));
    journey.change(Reseat(lineup(4)), None, seeds(3));
    journey.change(SetAside(ClockId::FIRST), None, seeds(0));
    assert_eq!(journey.current_match().unwrap().table, table);
}

#[test]
fn new_seats_take_over_before_anyone_has_looked_and_keep_the_bonus() {
    let mut journey = begun();
    fail(&mut journey);
    journey.change(Attempt(ClockId::FIRST.into(), true), None, seeds(2));
    let table = journey.current_match().unwrap().table.clone();
    journey.change(Reseat(lineup(3)), None, seeds(3));
    assert_eq!(journey.current_match().unwrap().table, table, "as many seats keep the deal");
    journey.change(Reseat(lineup(2)), None, seeds(3));
    let view = journey.in_play().unwrap();
    assert_eq!((view.players(), view.bonus), (2, bonus(1)));
}

#[test]
fn a_campaign_with_every_clock_in_the_sleeve_is_far_below_the_size_limit() {
    let mut journey = campaign("Test", 4);
    for clock in ClockId::all() {
        journey.change(Attempt(clock.into(), false), None, seeds(1));
        fail(&mut journey);
        journey.change(SetAside(clock), None, seeds(0));
    }
    assert_eq!(journey.progress().unwrap().sleeve().count(), 40);
    assert!(encode(&journey).len() < SIZE_LIMIT / 4);
}

/// A campaign that has failed each clock once, and is retrying the last.
fn all_attempted() -> TakeTimeSave {
    let mut journey = campaign("Test", 3);
    let progress = &mut journey.campaign_mut().unwrap().progress;
    for clock in ClockId::all() {
        progress.record(clock, false);
        if clock != ClockId::LAST {
            progress.set_aside(clock);
        }
    }
    journey
}

#[test]
fn rebirth_opens_only_when_all_40_have_been_attempted() {
    for (mut journey, is_open) in [(begun(), false), (all_attempted(), true)] {
        journey.change(BeReborn(dial("plain"), Bonus::NONE), None, seeds(1));
        assert_eq!(journey.in_play().unwrap().clock() == ClockId::PLAIN.into(), is_open);
    }
}

#[test]
fn rebirth_changes_nothing_in_the_campaign_and_keeps_its_own_notes() {
    let mut journey = all_attempted();
    journey.change(Attempt(clock("2-4").into(), false), None, seeds(1));
    fail(&mut journey);
    let before = (journey.progress().cloned(), journey.overview().last_failure(dial("2-4")));

    for (mix, play) in [(0, fail as fn(&mut TakeTimeSave)), (63, play_out), (0, play_out)] {
        let dial = Dial::under(clock("2-4"), handicaps(mix, clock("2-4")));
        journey.change(BeReborn(dial, bonus(1)), None, seeds(2));
        assert_eq!(
            (journey.in_play().unwrap().dial, journey.overview().last_failure(dial)),
            (dial, None)
        );
        play(&mut journey);
        assert_eq!(journey.progress().cloned(), before.0);
    }
    journey.change(Attempt(clock("2-4").into(), false), None, seeds(3));
    assert_eq!(journey.overview().last_failure(dial("2-4")), before.1);
}

#[test]
fn a_pass_is_marked_only_if_its_own_attempt_had_a_hint() {
    let mut marks = Vec::new();
    for (seed, is_hinted) in (1..=12).zip([true, false].into_iter().cycle()) {
        let mut journey = begun();
        let hint = |journey: &mut TakeTimeSave, is_hinted| {
            journey.current_match_mut().unwrap().is_hinted = is_hinted;
        };
        hint(&mut journey, true);
        fail(&mut journey);
        assert!(!journey.progress().unwrap().was_hinted(ClockId::FIRST));
        journey.change(Attempt(ClockId::FIRST.into(), true), None, seeds(seed));
        hint(&mut journey, is_hinted);
        play_out(&mut journey);
        let progress = journey.progress().unwrap();
        assert_eq!(progress.was_hinted(ClockId::FIRST), is_hinted && progress.passed() == 1);
        marks.push(progress.was_hinted(ClockId::FIRST));
    }
    assert!(marks.contains(&true));
}

#[test]
fn a_clock_that_is_in_no_box_is_saved_and_played_to_its_end() {
    let clock: Clock =
        "fixed, spread 9 | draw | no 2/5 | | turn CCW | low L | 2S+1L".parse().unwrap();
    let mut journey = TakeTimeSave::practice(lineup(3));
    journey.change(Practise(clock, Bonus::NONE, lineup(3)), None, seeds(1));
    play_out(&mut journey);
    assert_eq!(journey.current_match().unwrap().table.view(Viewer::Public).clock(), clock);
}

#[test]
fn last_time_is_judged_as_the_verdict_was_wherever_the_hand_points_now() {
    for name in ["8-1", "8-3", "3-3"] {
        let mut journey = all_attempted();
        journey.change(Attempt(clock(name).into(), false), None, seeds(1));
        act(&mut journey, |knows| {
            if knows.view.allows(Action::Point(Segment::at(3))).is_ok() {
                Action::Point(Segment::at(3))
            } else {
                Action::Look
            }
        });
        fail(&mut journey);
        let verdict =
            journey.current_match().unwrap().table.view(Viewer::Public).verdict().unwrap();

        journey.change(Attempt(clock(name).into(), false), None, seeds(2));
        let (overview, view) = (journey.overview(), journey.in_play().unwrap());
        let start = overview.last_failure_start(&Plan { start: Segment::at(5), ..view.plan });
        assert_eq!(Verdict::new(&overview.last_failure(view.dial).unwrap(), start), verdict);
    }
}

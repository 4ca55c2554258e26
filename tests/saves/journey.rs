use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Input, Level, Viewer};
use tell_time::games::take_time::*;
use tell_time::save::take_time::Journey;
use tell_time::save::{SIZE_LIMIT, decode, encode};

use crate::support::*;

pub fn act(journey: &mut Journey, choose: impl Fn(&Knowledge<TakeTime>) -> Action) {
    let mut sitting = journey.sitting().unwrap().clone();
    let seat = sitting.table.awaited().first().unwrap();
    let action = choose(&Knowledge::of(&sitting.table, seat));
    sitting.submit(Input { prompt: sitting.table.prompt(), seat, action }).unwrap();
    journey.update(sitting);
    *journey = decode(&encode(journey)).unwrap();
}

pub fn play_out(journey: &mut Journey) {
    while journey.in_play().is_some() {
        let chance = journey.sitting().unwrap().bot_chance(seat(0));
        act(journey, |knows| TakeTime::strategy(Level::Normal)(knows, &mut chance.clone()));
    }
}

/// Puts every card in the first open segment.
pub fn fail(journey: &mut Journey) {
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

fn begun() -> Journey {
    let mut journey = campaign("Test", 3);
    journey.attempt(ClockId::FIRST, false, Plan::default(), seeds(1));
    journey
}

fn attempts(journey: &Journey) -> u16 {
    journey.progress().unwrap().attempts(ClockId::FIRST)
}

#[test]
fn the_last_move_commits_the_result_once() {
    let mut journey = begun();
    fail(&mut journey);
    assert_eq!(attempts(&journey), 1);
    journey.update(journey.sitting().unwrap().clone());
    assert_eq!(attempts(&journey), 1);
}

#[test]
fn targets_and_the_failed_layout_are_kept_across_retries_and_the_sleeve() {
    let mut journey = begun();
    act(&mut journey, |_| Action::Mark { segment: Segment::at(4), target: Some(14) });
    fail(&mut journey);
    let layout = journey.sitting().unwrap().table.view(Viewer::Public).layout();
    journey.set_aside(ClockId::FIRST);
    journey.attempt(clock("1-2"), false, Plan::default(), seeds(2));
    assert_eq!(journey.in_play().unwrap().plan, Plan::default());

    journey.attempt(ClockId::FIRST, false, Plan::default(), seeds(3));
    act(&mut journey, |_| Action::Look);
    assert_eq!(journey.in_play().unwrap().plan.targets[Segment::at(4)], Some(14));
    assert_eq!(journey.last_failure(Dial::new(ClockId::FIRST)), layout);
}

#[test]
fn giving_up_is_a_failure_only_after_anyone_has_looked() {
    let mut journey = begun();
    journey.abandon();
    assert_eq!(attempts(&journey), 0);

    let mut journey = begun();
    act(&mut journey, |_| Action::Look);
    journey.abandon();
    assert_eq!(attempts(&journey), 1);
}

#[test]
fn once_anyone_has_looked_nothing_gives_a_new_deal() {
    let mut journey = begun();
    fail(&mut journey);
    journey.attempt(ClockId::FIRST, true, Plan::default(), seeds(2));
    act(&mut journey, |_| Action::Look);
    let table = journey.sitting().unwrap().table.clone();

    journey.attempt(ClockId::FIRST, true, Plan::default(), seeds(3));
    journey.practise(ClockId::FIRST, Bonus::NONE, Plan::default(), seeds(3));
    journey.reseat(lineup(4), seeds(3));
    journey.set_aside(ClockId::FIRST);
    assert_eq!(journey.sitting().unwrap().table, table);
}

#[test]
fn new_seats_take_over_before_anyone_has_looked_and_keep_the_bonus() {
    let mut journey = begun();
    fail(&mut journey);
    journey.attempt(ClockId::FIRST, true, Plan::default(), seeds(2));
    let table = journey.sitting().unwrap().table.clone();
    journey.reseat(lineup(3), seeds(3));
    assert_eq!(journey.sitting().unwrap().table, table, "as many seats keep the deal");
    journey.reseat(lineup(2), seeds(3));
    let view = journey.in_play().unwrap();
    assert_eq!((view.players(), view.bonus), (2, bonus(1)));
}

#[test]
fn a_campaign_with_every_clock_in_the_sleeve_is_far_below_the_size_limit() {
    let mut journey = campaign("Test", 4);
    for clock in ClockId::all() {
        journey.attempt(clock, false, Plan::default(), seeds(1));
        fail(&mut journey);
        journey.set_aside(clock);
    }
    assert_eq!(journey.progress().unwrap().sleeve().count(), 40);
    assert!(encode(&journey).len() < SIZE_LIMIT / 4);
}

/// A campaign that has failed each clock once, and is retrying the last.
fn all_attempted() -> Journey {
    let mut journey = campaign("Test", 3);
    let progress = &mut journey.campaign.as_mut().unwrap().progress;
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
        journey.be_reborn(dial("plain"), Bonus::NONE, Plan::default(), seeds(1));
        assert_eq!(journey.in_play().unwrap().clock() == ClockId::PLAIN, is_open);
    }
}

#[test]
fn rebirth_changes_nothing_in_the_campaign_and_keeps_its_own_notes() {
    let mut journey = all_attempted();
    journey.attempt(clock("2-4"), false, Plan::default(), seeds(1));
    fail(&mut journey);
    let before = (journey.progress().cloned(), journey.last_failure(dial("2-4")));

    for (mix, play) in [(0, fail as fn(&mut Journey)), (63, play_out), (0, play_out)] {
        let dial = Dial::under(clock("2-4"), handicaps(mix, clock("2-4")));
        journey.be_reborn(dial, bonus(1), Plan::default(), seeds(2));
        assert_eq!((journey.in_play().unwrap().dial, journey.last_failure(dial)), (dial, None));
        play(&mut journey);
        assert_eq!(journey.progress().cloned(), before.0);
    }
    journey.attempt(clock("2-4"), false, Plan::default(), seeds(3));
    assert_eq!(journey.last_failure(dial("2-4")), before.1);
}

#[test]
fn a_pass_is_marked_only_if_its_own_attempt_had_a_hint() {
    let mut marks = Vec::new();
    for (seed, is_hinted) in (1..=12).zip([true, false].into_iter().cycle()) {
        let mut journey = begun();
        let hint = |journey: &mut Journey, is_hinted| {
            let mut sitting = journey.sitting().unwrap().clone();
            sitting.is_hinted = is_hinted;
            journey.update(sitting);
        };
        hint(&mut journey, true);
        fail(&mut journey);
        assert!(!journey.progress().unwrap().was_hinted(ClockId::FIRST));
        journey.attempt(ClockId::FIRST, true, Plan::default(), seeds(seed));
        hint(&mut journey, is_hinted);
        play_out(&mut journey);
        let progress = journey.progress().unwrap();
        assert_eq!(progress.was_hinted(ClockId::FIRST), is_hinted && progress.passed() == 1);
        marks.push(progress.was_hinted(ClockId::FIRST));
    }
    assert!(marks.contains(&true));
}

//! How a Take Time save responds to moves and changes.

use tell_time::bots::take_time::planner::opening_plan;
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Input, PlayerKind, Viewer};
use tell_time::games::take_time::*;
use tell_time::save::statistics::Statistics;
use tell_time::save::take_time::TakeTimeChange::*;
use tell_time::save::take_time::{ResumePoint, TakeTimeSave};
use tell_time::save::{GameSave, Loss, SIZE_LIMIT, decode, encode};

use crate::support::*;

/// Makes the move that `choose` picks for the first awaited seat, and then saves and reloads.
pub fn act(save: &mut TakeTimeSave, choose: impl Fn(&Knowledge<TakeTime>) -> Action) {
    let table = &save.current_match().unwrap().table;
    let seat = table.awaited().first().unwrap();
    let (prompt, action) = (table.prompt(), choose(&Knowledge::of(table, seat)));
    save.submit(Input { prompt, seat, action }, false).unwrap();
    *save = decode(&encode(save)).unwrap();
}

/// Lets bots finish the attempt.
pub fn play_out(save: &mut TakeTimeSave) {
    while save.in_play().is_some() {
        let chance = save.current_match().unwrap().bot_chance(seat(0));
        act(save, |knowledge| TakeTime::NORMAL(knowledge, &mut chance.clone()));
    }
}

/// Fails the attempt, by putting every card in the first open segment.
pub fn fail(save: &mut TakeTimeSave) {
    while save.in_play().is_some() {
        act(save, |knowledge| match knowledge.view.playable_cards().next() {
            None => Action::Look,
            Some(card) => Action::Place {
                card,
                segment: knowledge.view.open_segments().next().unwrap(),
                face: Face::Down,
            },
        });
    }
}

fn begun() -> TakeTimeSave {
    let mut save = campaign("Test", 3);
    save.change(Attempt(ClockId::FIRST.into(), false), None, seeds(1));
    save
}

fn attempts(save: &TakeTimeSave) -> u16 {
    save.progress().unwrap().attempts(ClockId::FIRST)
}

#[test]
fn the_last_move_commits_the_result_once() {
    let mut save = begun();
    fail(&mut save);
    assert_eq!(attempts(&save), 1);
    let prompt = save.current_match().unwrap().table.prompt();
    assert_eq!(save.submit(Input { prompt, seat: seat(0), action: Action::Look }, false), None);
    assert_eq!(attempts(&save), 1);
}

#[test]
fn targets_and_the_failed_layout_are_kept_across_retries_and_the_sleeve() {
    let mut save = begun();
    act(&mut save, |_| Action::Mark { segment: Segment::at(4), target: Some(14) });
    fail(&mut save);
    let layout = save.current_match().unwrap().table.view(Viewer::Public).layout();
    save.change(SetAside(ClockId::FIRST), None, seeds(0));
    save.change(Attempt(clock("1-2").into(), false), None, seeds(2));
    assert_eq!(save.in_play().unwrap().plan, opening_plan(dial("1-2")));

    save.change(Attempt(ClockId::FIRST.into(), false), None, seeds(3));
    act(&mut save, |_| Action::Look);
    assert_eq!(save.in_play().unwrap().plan.targets[Segment::at(4)], Some(14));
    assert_eq!(save.overview().last_failure(Dial::new(ClockId::FIRST)), layout);
}

#[test]
fn giving_up_is_a_failure_only_after_anyone_has_looked() {
    let mut save = begun();
    assert_eq!(TakeTimeSave::loss(&save.overview(), &Abandon), None);
    assert_eq!((save.change(Abandon, None, seeds(0)), attempts(&save)), (None, 0));

    let mut save = begun();
    act(&mut save, |_| Action::Look);
    assert_eq!(TakeTimeSave::loss(&save.overview(), &Abandon), Some(Loss::CountedAttempt));
    let mut statistics = Statistics::default();
    statistics.apply(save.change(Abandon, None, seeds(0)).unwrap());
    let row = &statistics.totals(&str::to_owned).puzzles[0];
    assert_eq!((attempts(&save), row.name.as_str(), row.attempts, row.passes), (1, "1-1", 1, 0));
}

#[test]
fn once_anyone_has_looked_nothing_gives_a_new_deal() {
    let mut save = begun();
    fail(&mut save);
    save.change(Attempt(ClockId::FIRST.into(), true), None, seeds(2));
    act(&mut save, |_| Action::Look);
    let table = save.current_match().unwrap().table.clone();

    save.change(Attempt(ClockId::FIRST.into(), true), None, seeds(3));
    save.change(Practise(ClockId::FIRST.into(), Bonus::NONE, lineup(3)), None, seeds(3));
    save.change(Reseat(lineup(4)), None, seeds(3));
    save.change(SetAside(ClockId::FIRST), None, seeds(0));
    assert_eq!(save.current_match().unwrap().table, table);
}

#[test]
fn new_seats_take_over_before_anyone_has_looked_and_keep_the_bonus() {
    let mut save = begun();
    fail(&mut save);
    save.change(Attempt(ClockId::FIRST.into(), true), None, seeds(2));
    let table = save.current_match().unwrap().table.clone();
    save.change(Reseat(lineup(3)), None, seeds(3));
    assert_eq!(save.current_match().unwrap().table, table, "as many seats keep the deal");
    save.change(Reseat(lineup(2)), None, seeds(3));
    let view = save.in_play().unwrap();
    assert_eq!((view.players(), view.bonus), (2, bonus(1)));
}

#[test]
fn a_campaign_with_every_clock_in_the_sleeve_is_far_below_the_size_limit() {
    let mut save = campaign("Test", 4);
    for clock in ClockId::all() {
        save.change(Attempt(clock.into(), false), None, seeds(1));
        fail(&mut save);
        save.change(SetAside(clock), None, seeds(0));
    }
    assert_eq!(save.progress().unwrap().sleeve().count(), 40);
    assert!(encode(&save).len() < SIZE_LIMIT / 4);
}

/// A campaign that has failed each clock once, and is retrying the last.
fn all_attempted() -> TakeTimeSave {
    let mut save = campaign("Test", 3);
    let progress = &mut save.campaign_mut().unwrap().progress;
    for clock in ClockId::all() {
        progress.record(clock, false);
        if clock != ClockId::LAST {
            progress.set_aside(clock);
        }
    }
    save
}

#[test]
fn rebirth_opens_only_when_all_40_have_been_attempted() {
    for (mut save, is_open) in [(begun(), false), (all_attempted(), true)] {
        save.change(Rebirth(dial("plain"), Bonus::NONE), None, seeds(1));
        assert_eq!(save.in_play().unwrap().clock() == ClockId::PLAIN.into(), is_open);
    }
}

#[test]
fn rebirth_changes_nothing_in_the_campaign_and_keeps_its_own_notes() {
    let mut save = all_attempted();
    save.change(Attempt(clock("2-4").into(), false), None, seeds(1));
    fail(&mut save);
    let (progress, last_failure) =
        (save.progress().cloned(), save.overview().last_failure(dial("2-4")));

    for (mix, play) in [(0, fail as fn(&mut TakeTimeSave)), (63, play_out), (0, play_out)] {
        let dial = Dial::with_handicaps(clock("2-4"), handicaps(mix, clock("2-4")));
        save.change(Rebirth(dial, bonus(1)), None, seeds(2));
        assert_eq!(
            (save.in_play().unwrap().dial, save.overview().last_failure(dial)),
            (dial, None)
        );
        play(&mut save);
        assert_eq!(save.progress().cloned(), progress);
    }
    save.change(Attempt(clock("2-4").into(), false), None, seeds(3));
    assert_eq!(save.overview().last_failure(dial("2-4")), last_failure);
}

#[test]
fn a_pass_is_marked_only_if_its_own_attempt_had_a_hint() {
    let mut marks = Vec::new();
    for (seed, is_hinted) in (1..=12).zip([true, false].into_iter().cycle()) {
        let mut save = begun();
        let hint = |save: &mut TakeTimeSave, is_hinted| {
            save.current_match_mut().unwrap().is_hinted = is_hinted;
        };
        hint(&mut save, true);
        fail(&mut save);
        assert!(!save.progress().unwrap().was_hinted(ClockId::FIRST));
        save.change(Attempt(ClockId::FIRST.into(), true), None, seeds(seed));
        hint(&mut save, is_hinted);
        play_out(&mut save);
        let progress = save.progress().unwrap();
        assert_eq!(progress.was_hinted(ClockId::FIRST), is_hinted && progress.passed() == 1);
        marks.push(progress.was_hinted(ClockId::FIRST));
    }
    assert!(marks.contains(&true));
}

#[test]
fn a_clock_that_is_in_no_box_is_saved_and_played_to_its_end() {
    let clock: Clock =
        "fixed, spread 9 | draw | no 2/5 | | turn CCW | low L | 2S+1L".parse().unwrap();
    let mut save = TakeTimeSave::practice(lineup(3));
    save.change(Practise(clock, Bonus::NONE, lineup(3)), None, seeds(1));
    play_out(&mut save);
    assert_eq!(save.current_match().unwrap().table.view(Viewer::Public).clock(), clock);
}

#[test]
fn the_last_failure_keeps_its_verdict_after_the_clock_hand_has_moved() {
    for name in ["8-1", "8-3", "3-3"] {
        let mut save = all_attempted();
        save.change(Attempt(clock(name).into(), false), None, seeds(1));
        act(&mut save, |knowledge| {
            if knowledge.view.allows(Action::Point(Segment::at(3))).is_ok() {
                Action::Point(Segment::at(3))
            } else {
                Action::Look
            }
        });
        fail(&mut save);
        let verdict = save.current_match().unwrap().table.view(Viewer::Public).verdict().unwrap();

        save.change(Attempt(clock(name).into(), false), None, seeds(2));
        let (overview, view) = (save.overview(), save.in_play().unwrap());
        let start = overview.last_failure_start(&Plan { start: Segment::at(5), ..view.plan });
        assert_eq!(Verdict::new(&overview.last_failure(view.dial).unwrap(), start), verdict);
    }
}

#[test]
fn a_team_that_comes_back_is_dealt_in_unless_it_has_a_choice_or_real_cards() {
    let point = |save: &TakeTimeSave| save.overview().resume_point();
    let mut save = begun();
    assert_eq!(point(&save), ResumePoint::AtTable);
    fail(&mut save);
    assert_eq!(point(&save), ResumePoint::AtTable);
    save.awaits_reveal = false;
    assert_eq!(point(&save), ResumePoint::AtTable, "the result offers a retry or the Sleeve");
    save.change(SetAside(ClockId::FIRST), None, seeds(2));
    assert_eq!(point(&save), ResumePoint::Deal(clock("1-2")));

    save.change(ReportRealAttempt(clock("1-2"), Bonus::NONE, true), None, seeds(3));
    assert_eq!(point(&save), ResumePoint::Map);
    save.change(Attempt(clock("1-3").into(), false), None, seeds(4));
    assert_eq!(point(&save), ResumePoint::AtTable);

    let mut shared = begun();
    fail(&mut shared);
    shared.lineup[seat(1)].kind = PlayerKind::Person;
    shared.change(Abandon, None, seeds(5));
    assert!(!shared.overview().uses_real_cards());

    for start in ["1-1", "3-2"] {
        let mut with_box = campaign("Box", 3);
        with_box.lineup[seat(1)].kind = PlayerKind::Person;
        with_box.campaign_mut().unwrap().progress =
            Campaign::starting_at(clock(start), Bonus::NONE);
        assert!(with_box.overview().uses_real_cards());
        assert_eq!(point(&with_box), ResumePoint::Map);
    }
}

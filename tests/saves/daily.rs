//! The daily challenge's entry: one attempt at each deal, the streak, and backups.

use tell_time::bots::take_time::review::Review;
use tell_time::engine::{Seat, Viewer};
use tell_time::games::AllGames;
use tell_time::games::take_time::*;
use tell_time::save::import::{Offer, Relation};
use tell_time::save::take_time::{
    DailyResults, Mark, TakeTimeChange, TakeTimeSave, daily_cases, daily_lineup,
};
use tell_time::save::*;

use crate::import::bring;
use crate::journey::{act, fail, play_out};
use crate::support::browser::Browser;
use crate::support::*;

fn fresh() -> TakeTimeSave {
    TakeTimeSave::practice(daily_lineup("Ann".to_owned()))
}

fn results(save: &TakeTimeSave) -> DailyResults {
    save.kind.daily_results().cloned().unwrap_or_default()
}

fn deal(date: &str, nth: usize) -> DailyDeal {
    DailyDeal::of(day(date))[nth]
}

fn start(journey: &mut TakeTimeSave, deal: DailyDeal, today: &str) {
    journey.change(
        TakeTimeChange::daily(deal, day(today), "Ann".to_owned()),
        None,
        seeds(results(journey).played().into()),
    );
}

/// Each date's first deal has been failed on the date beside it.
fn diary(days: &[(&str, &str)]) -> TakeTimeSave {
    let mut journey = fresh();
    for (date, today) in days {
        start(&mut journey, deal(date, 0), today);
        fail(&mut journey);
    }
    journey
}

fn item(journey: &TakeTimeSave) -> SaveEntry {
    SaveEntry::decode::<AllGames>(DailyResults::KEY, &encode(journey)).unwrap()
}

#[test]
fn two_devices_that_make_the_same_moves_have_the_same_game() {
    let ends = [1, 2].map(|seed| {
        let mut journey = fresh();
        journey.change(
            TakeTimeChange::daily(deal("2027-03-01", 1), day("2027-03-01"), "Ann".into()),
            None,
            seeds(seed),
        );
        let chance = journey.current_match().unwrap().bot_chance(seat(1));
        play_out(&mut journey);
        (chance, journey.current_match().unwrap().table.view(Viewer::Public))
    });
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn a_deal_has_one_attempt_whatever_is_asked_for_meanwhile() {
    let (mut journey, first) = (fresh(), deal("2027-03-01", 0));
    start(&mut journey, first, "2027-03-01");
    act(&mut journey, |_| Action::Look);
    let begun = encode(&journey);
    start(&mut journey, first, "2027-03-01");
    start(&mut journey, deal("2027-03-02", 0), "2027-03-02");
    assert_eq!(encode(&journey), begun, "midnight changes nothing either");

    let mut given_up = journey.clone();
    given_up.change(TakeTimeChange::Abandon, None, seeds(0));
    fail(&mut journey);
    for mut journey in [journey, given_up] {
        assert_eq!(results(&journey).mark(first), Some(Mark { passed: false, accuracy: None }));
        start(&mut journey, first, "2027-03-01");
        assert_eq!(
            (journey.in_play(), results(&journey).next(first.day)),
            (None, Some(deal("2027-03-01", 1)))
        );
        assert_eq!(results(&journey).streak(day("2027-03-02")), 1);
    }
}

#[test]
fn the_accuracy_is_the_reviews_and_can_be_worked_out_after_the_next_deal() {
    let (mut journey, first) = (fresh(), deal("2027-03-01", 0));
    start(&mut journey, first, "2027-03-01");
    play_out(&mut journey);
    let current_match = journey.current_match().unwrap();
    let record =
        replay::Replay::of(current_match.move_log.as_ref().unwrap(), current_match.lineup.clone())
            .unwrap();
    start(&mut journey, deal("2027-03-01", 1), "2027-03-01");

    let awaiting = results(&journey);
    let [(awaited, code)] = awaiting.unreviewed() else { panic!() };
    let own = take_time::cases(&record).into_iter().filter(|it| it.knows.seat == Seat::FIRST);
    let review = Review(daily_cases(code).unwrap().iter().map(|it| it.judge().unwrap()).collect());
    assert_eq!((*awaited, &review), (first, &Review(own.map(|it| it.judge().unwrap()).collect())));
    assert!(results(&journey).is_under_review(first.day));
    for accuracy in [Some(91), Some(100)] {
        journey.change(TakeTimeChange::Reviewed(first, accuracy), None, seeds(0));
    }
    let diary = results(&decode(&encode(&journey)).unwrap());
    assert_eq!(
        (diary.on(first.day).accuracy(), diary.is_under_review(first.day)),
        (Some(91), false)
    );
}

#[test]
fn a_streak_survives_a_skipped_date_and_a_wrong_clock_but_is_not_made_from_the_calendar() {
    let days = [
        ("2026-12-30", "2026-12-30"),
        ("1970-01-01", "1970-01-01"),
        ("2026-12-31", "2026-12-31"),
        ("2099-05-05", "2099-05-05"),
        // Across the date line, New Year's Day never came.
        ("2027-01-02", "2027-01-02"),
        ("2027-01-01", "2027-01-02"),
        ("2026-12-29", "2027-01-02"),
    ];
    let diary = results(&diary(&days));
    let streaks =
        ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"].map(|it| diary.streak(day(it)));
    assert_eq!((streaks, diary.best_streak(), diary.played()), ([4, 4, 4, 0], 4, 7));
}

#[test]
fn a_backup_adds_its_days_and_gives_no_second_try() {
    let mut theirs = diary(&[("2027-03-01", "2027-03-01")]);
    start(&mut theirs, deal("2027-03-02", 0), "2027-03-02");
    act(&mut theirs, |_| Action::Look);
    let read = |journey: &TakeTimeSave| {
        Backup::read::<AllGames>(&Backup::write(&[item(journey)], &[])).unwrap().items
    };
    let after = |ours: &TakeTimeSave| {
        let browser = Browser::default();
        let mut store = Store::new(&browser);
        store.put(DailyResults::KEY, encode(ours));
        bring(&mut store, &read(&theirs), None);
        assert_eq!(Offer::all(&store, &read(&theirs))[0].relation, Relation::Same);
        store.load::<TakeTimeSave>(DailyResults::KEY).unwrap()
    };

    let has_played_it = after(&diary(&[("2027-03-02", "2027-03-02")]));
    assert_eq!(
        (results(&has_played_it).streak(day("2027-03-02")), has_played_it.in_play()),
        (2, None)
    );
    let mut has_not = after(&diary(&[("2027-02-28", "2027-02-28")]));
    assert_eq!(has_not.in_play(), theirs.in_play());
    fail(&mut has_not);
    assert_eq!(results(&has_not).streak(day("2027-03-02")), 3);
}

#[test]
fn a_full_diary_fits_its_entry_and_no_change_to_one_panics() {
    let text = encode(&diary(&[("2027-03-01", "2027-03-01"), ("2027-01-01", "2027-03-01")]));
    let opened = mutants(&text, 1500).filter_map(|it| decode::<TakeTimeSave>(&it).ok());
    let counts = opened.map(|it| {
        results(&it).streak(Day::FIRST)
            + results(&it)
                .unreviewed()
                .iter()
                .map(|it| daily_cases(&it.1).map_or(0, |cases| cases.len()))
                .sum::<usize>()
    });
    assert!((1..1500).contains(&counts.count()));

    let mut full: serde_json::Value = text.parse().unwrap();
    let days = (0..DailyResults::MOST_DAYS as i32)
        .map(|it| format!("{} P100 P100 P100 late", Day::FIRST.after(it)));
    full["data"]["diary"]["days"] = days.collect();
    assert_eq!(
        results(&decode(&full.to_string()).unwrap()).played(),
        3 * DailyResults::MOST_DAYS as u32
    );
}

#[test]
fn each_day_has_the_streak_that_it_ended_on() {
    let days = ["2027-03-01", "2027-03-02", "2027-03-03"];
    let diary = results(&diary(&days.map(|it| (it, it))));
    assert_eq!(days.map(|it| diary.streak_on(day(it))), [1, 2, 3]);
    assert_eq!(diary.streak_on(day("2027-02-28")), 0);
}

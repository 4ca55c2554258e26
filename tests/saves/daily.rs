//! The daily challenge's entry: one attempt at each deal, the streak, and backups.

use tell_time::bots::take_time::review::AttemptReview;
use tell_time::engine::{Seat, Viewer};
use tell_time::games::AllGames;
use tell_time::games::take_time::*;
use tell_time::save::import::{ImportCandidate, Relation};
use tell_time::save::take_time::{
    DailyResults, DayResults, DealResult, DealReview, TakeTimeChange, TakeTimeSave, daily_cases,
    daily_lineup,
};
use tell_time::save::*;

use crate::saves::campaign::{act, fail, play_out};
use crate::saves::import::import_entries;
use crate::support::browser::FakeStorage;
use crate::support::*;

fn empty_save() -> TakeTimeSave {
    TakeTimeSave::practice(daily_lineup("Ann".to_owned()))
}

fn results(save: &TakeTimeSave) -> DailyResults {
    save.kind.daily_results().cloned().unwrap_or_default()
}

fn deal(date: &str, nth: usize) -> DailyDeal {
    DailyDeal::of(day(date))[nth]
}

fn start(save: &mut TakeTimeSave, deal: DailyDeal, today: &str) {
    save.change(
        TakeTimeChange::daily(deal, day(today), "Ann".to_owned()),
        None,
        seeds(results(save).played().into()),
    );
}

/// A save in which the first deal of each date has been failed. Each pair is the deal's date and
/// the date on which it was played.
fn played_days(days: &[(&str, &str)]) -> TakeTimeSave {
    let mut save = empty_save();
    for (date, today) in days {
        start(&mut save, deal(date, 0), today);
        fail(&mut save);
    }
    save
}

fn entry(save: &TakeTimeSave) -> SaveEntry {
    SaveEntry::decode::<AllGames>(DailyResults::KEY, &encode(save)).unwrap()
}

#[test]
fn two_devices_that_make_the_same_moves_have_the_same_game() {
    let ends = [1, 2].map(|seed| {
        let mut save = empty_save();
        save.change(
            TakeTimeChange::daily(deal("2027-03-01", 1), day("2027-03-01"), "Ann".into()),
            None,
            seeds(seed),
        );
        let chance = save.current_match().unwrap().bot_chance(seat(1));
        play_out(&mut save);
        (chance, save.current_match().unwrap().table.view(Viewer::Public))
    });
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn a_deal_has_one_attempt_whatever_is_asked_for_meanwhile() {
    let (mut save, first) = (empty_save(), deal("2027-03-01", 0));
    start(&mut save, first, "2027-03-01");
    act(&mut save, |_| Action::Look);
    let begun = encode(&save);
    start(&mut save, first, "2027-03-01");
    start(&mut save, deal("2027-03-02", 0), "2027-03-02");
    assert_eq!(encode(&save), begun, "midnight changes nothing either");

    let mut given_up = save.clone();
    given_up.change(TakeTimeChange::Abandon, None, seeds(0));
    fail(&mut save);
    for mut save in [save, given_up] {
        assert_eq!(
            results(&save).result(first),
            Some(DealResult { passed: false, review: DealReview::default() })
        );
        start(&mut save, first, "2027-03-01");
        assert_eq!(
            (save.in_play(), results(&save).next(first.day)),
            (None, Some(deal("2027-03-01", 1)))
        );
        assert_eq!(results(&save).streak(day("2027-03-02")), 1);
    }
}

#[test]
fn the_accuracy_is_the_reviews_and_can_be_worked_out_after_the_next_deal() {
    let (mut save, first) = (empty_save(), deal("2027-03-01", 0));
    start(&mut save, first, "2027-03-01");
    play_out(&mut save);
    let current_match = save.current_match().unwrap();
    let replay =
        replay::Replay::of(current_match.move_log.as_ref().unwrap(), current_match.lineup.clone())
            .unwrap();
    start(&mut save, deal("2027-03-01", 1), "2027-03-01");

    let awaiting = results(&save);
    let [(awaited, code)] = awaiting.unreviewed() else { panic!() };
    let own =
        take_time::cases(&replay).into_iter().filter(|case| case.knowledge.seat == Seat::FIRST);
    let review = AttemptReview(
        daily_cases(code).unwrap().iter().map(|case| case.judge().unwrap()).collect(),
    );
    assert_eq!(
        (*awaited, &review),
        (first, &AttemptReview(own.map(|case| case.judge().unwrap()).collect()))
    );
    assert!(results(&save).is_under_review(first.day));
    for accuracy in [Some(91), Some(100)] {
        save.change(
            TakeTimeChange::Reviewed(first, DealReview { accuracy, ..DealReview::of(&review) }),
            None,
            seeds(0),
        );
    }
    let all = results(&decode(&encode(&save)).unwrap());
    assert_eq!((all.on(first.day).accuracy(), all.is_under_review(first.day)), (Some(91), false));
    assert_eq!(all.result(first).unwrap().review.marks.len(), 4);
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
    let all = results(&played_days(&days));
    let streaks = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"]
        .map(|today| all.streak(day(today)));
    assert_eq!((streaks, all.best_streak(), all.played()), ([4, 4, 4, 0], 4, 7));
}

#[test]
fn a_backup_adds_its_days_and_gives_no_second_try() {
    let mut theirs = played_days(&[("2027-03-01", "2027-03-01")]);
    start(&mut theirs, deal("2027-03-02", 0), "2027-03-02");
    act(&mut theirs, |_| Action::Look);
    let read = |save: &TakeTimeSave| {
        Backup::read::<AllGames>(&Backup::write(&[entry(save)], &[])).unwrap().entries
    };
    let after = |ours: &TakeTimeSave| {
        let browser = FakeStorage::default();
        let mut store = Store::new(&browser);
        store.put(DailyResults::KEY, encode(ours));
        import_entries(&mut store, &read(&theirs), None);
        assert_eq!(ImportCandidate::all(&store, &read(&theirs))[0].relation, Relation::Same);
        store.load::<TakeTimeSave>(DailyResults::KEY).unwrap()
    };

    let has_played_it = after(&played_days(&[("2027-03-02", "2027-03-02")]));
    assert_eq!(
        (results(&has_played_it).streak(day("2027-03-02")), has_played_it.in_play()),
        (2, None)
    );
    let mut has_not = after(&played_days(&[("2027-02-28", "2027-02-28")]));
    assert_eq!(has_not.in_play(), theirs.in_play());
    fail(&mut has_not);
    assert_eq!(results(&has_not).streak(day("2027-03-02")), 3);
}

#[test]
fn full_daily_results_fit_their_entry_and_no_mutation_of_them_panics() {
    let text = encode(&played_days(&[("2027-03-01", "2027-03-01"), ("2027-01-01", "2027-03-01")]));
    let opened = mutants(&text, 1500).filter_map(|text| decode::<TakeTimeSave>(&text).ok());
    let counts = opened.map(|save| {
        results(&save).streak(Day::FIRST)
            + results(&save)
                .unreviewed()
                .iter()
                .map(|(_, code)| daily_cases(code).map_or(0, |cases| cases.len()))
                .sum::<usize>()
    });
    assert!((1..1500).contains(&counts.count()));

    let mut full: serde_json::Value = text.parse().unwrap();
    let days = (0..DailyResults::MAX_DAYS as i32)
        .map(|offset| format!("{} P100 P100 P100 late", Day::FIRST.after(offset)));
    full["data"]["diary"]["days"] = days.collect();
    assert_eq!(
        results(&decode(&full.to_string()).unwrap()).played(),
        3 * DailyResults::MAX_DAYS as u32
    );
}

#[test]
fn each_day_has_the_streak_that_it_ended_on() {
    let days = ["2027-03-01", "2027-03-02", "2027-03-03"];
    let all = results(&played_days(&days.map(|date| (date, date))));
    assert_eq!(days.map(|date| all.streak_on(day(date))), [1, 2, 3]);
    assert_eq!(all.streak_on(day("2027-02-28")), 0);
}

#[test]
fn a_friends_link_gives_their_results_whatever_follows_it_and_a_broken_one_gives_none() {
    let read =
        |text: &str| DayResults::from_code(day("2027-01-01"), text).map(|theirs| theirs.code());
    for text in ["P94bbfb-Fbmbb-X", "P94bbfb-Fbmbb-X.", "P94bbfb-Fbmbb-X)", "P94bbfb-Fbmbb-X?utm=1"]
    {
        assert_eq!(read(text).as_deref(), Some("P94bbfb-Fbmbb-X"), "{text}");
    }
    for text in ["", "P94bbfb-F6", "P101-X-X", "P9z-X-X", "Pbbbbbbbbb-X-X", "é-X-X", "Q-X-X", "--"]
    {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_friends_results_are_kept_once_and_count_for_nothing() {
    let (mut save, date) = (empty_save(), day("2027-01-01"));
    let theirs = DayResults::from_code(date, "P94bbfb-X-X").unwrap();
    for _ in 0..2 {
        save.change(TakeTimeChange::AddFriend(theirs), None, seeds(0));
    }
    start(&mut save, deal("2027-01-01", 0), "2027-01-01");
    let all = results(&decode(&encode(&save)).unwrap());
    assert_eq!((all.friends_on(date), all.friends_on(date.after(1))), (vec![theirs], vec![]));
    assert_eq!((all.played(), all.streak(date)), (0, 0));
}

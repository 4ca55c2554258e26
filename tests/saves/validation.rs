//! Text that describes something impossible is refused as it is read.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tell_time::engine::{Seed, ValidationError};
use tell_time::games::AllGames;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::{Bonus, ClockId, TakeTime};
use tell_time::save::online::{Room, RoomInfo};
use tell_time::save::replay::ReplaySummary;
use tell_time::save::series::{ChallengeTimeLimit, Series, Standings};
use tell_time::save::take_time::{
    NamedClock, SaveKind, TakeTimeChange, TakeTimeOverview, TakeTimeSave,
};
use tell_time::save::*;

use crate::support::*;

/// An entry from one of the fixtures of the current format.
fn stored(file: &str, key: &str) -> Value {
    let entries: Value = fixture(&format!("saves/v{VERSION}{file}.json")).parse().unwrap();
    entries[key].as_str().unwrap().parse().unwrap()
}

fn daily() -> Value {
    stored("", "tell-time:daily")
}

fn envelope(save: &TakeTimeSave) -> Value {
    encode(save).parse().unwrap()
}

fn workshop_clock() -> NamedClock {
    NamedClock { name: "Owl".to_owned(), clock: ClockId::FIRST.into() }
}

/// Expects `valid` to be read as a `T`, and to be refused once `field` is set to `value`.
#[track_caller]
fn assert_refused<T: DeserializeOwned>(mut valid: Value, field: &str, value: Value) {
    assert!(read::<T>(&valid.to_string()).is_ok());
    valid[field] = value;
    assert!(read::<T>(&valid.to_string()).is_err(), "{field}");
}

#[test]
fn each_kind_of_take_time_save_is_read_back_as_that_kind() {
    let kind = |entry: Value| decode::<TakeTimeSave>(&entry.to_string()).unwrap().kind;
    assert!(matches!(kind(envelope(&campaign("Ours", 3))), SaveKind::Campaign(_)));
    assert!(matches!(kind(envelope(&TakeTimeSave::practice(lineup(3)))), SaveKind::Practice));
    let workshop = TakeTimeSave::workshop(workshop_clock(), lineup(3));
    assert_eq!(kind(envelope(&workshop)).workshop_clock(), Some(&workshop_clock()));
    assert!(matches!(kind(daily()), SaveKind::Daily(_)));
}

#[test]
fn a_take_time_save_that_mixes_two_kinds_is_refused() {
    let mut reported = campaign("Ours", 3);
    reported.change(
        TakeTimeChange::ReportRealAttempt(ClockId::FIRST, Bonus::NONE, true),
        None,
        seeds(1),
    );
    let (campaign, practice) = (envelope(&reported), envelope(&TakeTimeSave::practice(lineup(3))));
    for (entry, field, value) in [
        (&campaign, "own_clock", json!(workshop_clock())),
        (&campaign, "diary", daily()["data"]["diary"].take()),
        (&daily(), "own_clock", json!(workshop_clock())),
        (&practice, "is_rebirth", json!(true)),
        (&practice, "deals", json!([1])),
        (&practice, "reported", campaign["data"]["reported"].clone()),
        (&practice, "real_results", campaign["data"]["real_results"].clone()),
    ] {
        let mut mixed = entry.clone();
        mixed["data"][field] = value;
        let error = decode::<TakeTimeSave>(&mixed.to_string()).err();
        assert_eq!(error, Some(LoadError::WrongShape("data".into())), "{field}");
    }
}

#[test]
fn practice_at_the_daily_table_keeps_the_daily_results() {
    let mut save: TakeTimeSave = decode(&daily().to_string()).unwrap();
    let before = save.kind.daily_results().cloned();
    save.change(
        TakeTimeChange::PlayWorkshopClock(workshop_clock(), Bonus::NONE, lineup(3)),
        None,
        seeds(1),
    );
    let save: TakeTimeSave = decode(&encode(&save)).unwrap();
    assert!(before.is_some() && save.kind.daily_results() == before.as_ref());
}

#[test]
fn an_invalid_overview_cannot_be_read() {
    let overview = || json!(campaign("Ours", 3).overview());
    assert_refused::<TakeTimeOverview>(overview(), "own_clock", json!(workshop_clock()));
    assert_refused::<TakeTimeOverview>(overview(), "lineup", json!(lineup(5)));
    let practice = json!(TakeTimeSave::practice(lineup(3)).overview());
    assert_refused::<TakeTimeOverview>(practice, "is_rebirth", json!(true));

    let standings = |players| Standings::new(lineup(players), None, ChallengeTimeLimit::Usual);
    let series = json!(Series::<Shedding<Office>>::new(standings(3)).overview());
    assert_refused::<Overview<Shedding<Office>>>(series, "standings", json!(standings(1)));
}

#[test]
fn an_invalid_move_log_cannot_be_read() {
    let dealt = Match::<TakeTime>::deal(setup("1-1", 3), lineup(3), Origin::Practice, seeds(1));
    let log = json!(MoveLog::from(&dealt.table));
    assert_refused::<MoveLog<TakeTime>>(log.clone(), "moves", json!(vec![0; 10_000]));
    let mut missing_cards = log["opening"].clone();
    missing_cards["game"]["undealt"] = json!([]);
    assert_refused::<MoveLog<TakeTime>>(log.clone(), "opening", missing_cards.clone());
    assert_refused::<MoveLog<TakeTime>>(log, "dealt", missing_cards);
}

#[test]
fn invalid_room_info_cannot_be_read() {
    let key = Seed([1; 32]);
    let info = json!(Room::new("bluff", Room::SERIES, 3..=8, "Ann".to_owned(), key).info(key));
    assert_refused::<RoomInfo>(info.clone(), "members", json!([]));
    assert_refused::<RoomInfo>(info, "turn_seconds", json!(0));
}

#[test]
fn a_replay_summary_whose_winner_is_not_at_its_table_is_refused() {
    let mut summary = stored("-history", "summary:take-time");
    summary["data"]["winners"] = json!(1 << 11);
    let error = decode::<ReplaySummary>(&summary.to_string()).err();
    assert_eq!(error, Some(LoadError::Damaged(ValidationError("seats"))));
}

#[test]
fn a_backup_leaves_out_a_replay_whose_summary_could_not_be_read_back() {
    let mut summary = stored("-history", "summary:take-time");
    summary["data"]["puzzle"] = json!("x".repeat(SIZE_LIMIT));
    let replay = json!({"summary": summary, "record": stored("-history", "record:take-time")});
    let file =
        json!({"app": "tell-time", "version": VERSION, "entries": {}, "replays": {"a": replay}});
    let backup = Backup::read::<AllGames>(&file.to_string()).unwrap();
    assert_eq!(backup.unreadable, [("a".to_owned(), LoadError::TooLarge { limit: SIZE_LIMIT })]);
}

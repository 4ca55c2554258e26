//! The store with damaged entries, a full disk and several tabs.

use tell_time::games::AllGames;
use tell_time::save::take_time::TakeTimeSave;
use tell_time::save::*;

use crate::saves::format::version_1;
use crate::support::browser::FakeStorage;
use crate::support::campaign;

fn at(speed: Speed) -> Settings {
    Settings { speed, ..Settings::default() }
}

#[test]
fn an_unreadable_entry_is_reported_and_never_overwritten() {
    let mut browser = &FakeStorage::default();
    browser.write("tell-time:game:1", "{oops");
    let mut store = Store::new(browser);
    assert_eq!(store.save("game:1", &at(Speed::Fast)), Err(SaveError::Stale));
    assert_eq!(store.load::<Settings>("game:1"), None);
    assert_eq!(store.save("game:1", &at(Speed::Fast)), Err(SaveError::Protected));

    assert_eq!(store.load("game:1"), Some(at(Speed::Fast)), "play goes on from memory");
    assert_eq!(store.unreadable(), [("game:1".into(), LoadError::NotJson { line: 1 })]);
    assert_eq!(store.raw("game:1").unwrap(), "{oops");
    assert_eq!(store.allocate_number("game"), 2);
}

#[test]
fn a_stale_tab_cannot_overwrite_newer_progress() {
    let browser = FakeStorage::default();
    let (mut one, mut other) = (Store::new(&browser), Store::new(&browser));
    one.save("game", &at(Speed::Relaxed)).unwrap();
    other.load::<Settings>("game");
    one.save("game", &at(Speed::Fast)).unwrap();

    SaveEntry::all(&other);
    assert!(other.is_stale("game") && !one.is_stale("game"));
    assert_eq!(other.save("game", &at(Speed::Normal)), Err(SaveError::Stale));
    assert_eq!(other.load("game"), Some(at(Speed::Fast)));
    assert_eq!(other.save("game", &at(Speed::Normal)), Ok(()));
}

#[test]
fn what_a_full_disk_refuses_is_held_until_there_is_room() {
    let browser = FakeStorage::default();
    let mut store = Store::new(&browser);
    browser.quota.set(Some(0));
    assert_eq!(store.save("game:1", &at(Speed::Fast)), Err(SaveError::Refused));
    assert_eq!(store.load("game:1"), Some(at(Speed::Fast)));
    assert_eq!((store.has_refused_writes(), store.numbers("game")), (true, vec![1]));

    assert_eq!(store.save("game:2", &at(Speed::Fast)), Err(SaveError::Refused));

    browser.quota.set(None);
    assert_eq!(store.save("game:1", &at(Speed::Relaxed)), Ok(()));
    assert!(!store.has_refused_writes());
    assert_eq!(Store::new(&browser).load("game:2"), Some(at(Speed::Fast)));
}

#[test]
fn what_is_held_is_written_once_there_is_room_with_no_further_move() {
    let triggers: [fn(&mut Store<&FakeStorage>); 3] = [
        |store| store.write_held(),
        |store| store.save("other", &at(Speed::Fast)).unwrap(),
        |store| store.remove("other"),
    ];
    for trigger in triggers {
        let browser = FakeStorage::default();
        let mut store = Store::new(&browser);
        store.save("game", &at(Speed::Fast)).unwrap();
        browser.quota.set(Some(0));
        assert_eq!(store.save("game", &at(Speed::Relaxed)), Err(SaveError::Refused));
        store.write_held();
        assert!(store.has_unsaved_values());

        browser.quota.set(None);
        trigger(&mut store);
        assert!(!store.has_unsaved_values());
        assert_eq!(Store::new(&browser).load("game"), Some(at(Speed::Relaxed)));
    }
}

#[test]
fn what_a_damaged_entry_held_back_is_written_when_that_is_deleted() {
    let mut browser = &FakeStorage::default();
    browser.write("tell-time:game", "{oops");
    let mut store = Store::new(browser);
    store.load::<Settings>("game");
    assert_eq!(store.save("game", &at(Speed::Fast)), Err(SaveError::Protected));
    assert!(store.has_unsaved_values());
    store.remove_from_disk("game");
    assert_eq!(Store::new(browser).load("game"), Some(at(Speed::Fast)));
}

#[test]
fn other_sites_keys_are_left_out() {
    let mut browser = &FakeStorage::default();
    for key in ["game:1", "tell-time:game:habits", "tell-time:games:2", "tell-time:game:7"] {
        browser.write(key, "");
    }
    assert_eq!(Store::new(browser).numbers("game"), [7]);
}

const CAMPAIGN: &str = "take-time:1";

fn migrated() -> String {
    SaveEntry::decode::<AllGames>(CAMPAIGN, &version_1(CAMPAIGN)).unwrap().text
}

/// Storage with the version 1 fixtures, each with a last good copy, in which the campaign's entry
/// has then been replaced by `text`.
fn with_campaign(text: &str) -> FakeStorage {
    let browser = FakeStorage::of_version_1();
    Store::new(&browser).validate_all();
    (&browser).write("tell-time:take-time:1", text);
    browser
}

#[test]
fn a_damaged_entry_does_not_affect_the_others_and_its_last_good_copy_can_be_restored() {
    let browser = with_campaign("{\"version\":1,");
    let mut store = Store::new(&browser);
    store.validate_all();
    assert_eq!(store.unreadable(), [(CAMPAIGN.into(), LoadError::CutShort)]);
    assert_eq!(SaveEntry::all(&store).len(), 7);

    store.put(CAMPAIGN, SaveEntry::last_good(&store, CAMPAIGN).unwrap().text);
    assert_eq!(store.raw(CAMPAIGN).unwrap(), migrated());
    assert_eq!(store.raw("aside:take-time:1").unwrap(), "{\"version\":1,");
    assert_eq!(store.unreadable(), []);

    store.remove(CAMPAIGN);
    assert!(!(&browser).keys().iter().any(|key| key.ends_with(CAMPAIGN)));
}

#[test]
fn a_value_that_fails_its_check_does_not_become_the_last_good_copy() {
    let browser = FakeStorage::default();
    let mut store = Store::new(&browser);
    let good = campaign("Good", 3);
    store.save(CAMPAIGN, &good).unwrap();
    store.save(CAMPAIGN, &campaign("Alone", 1)).unwrap();
    assert_eq!(SaveEntry::last_good(&store, CAMPAIGN).unwrap().text, encode(&good));
}

#[test]
fn an_entry_from_a_newer_release_is_never_replaced() {
    let browser = with_campaign(r#"{"version":99}"#);
    let mut store = Store::new(&browser);
    store.put(CAMPAIGN, version_1(CAMPAIGN));
    assert_eq!(store.raw(CAMPAIGN).unwrap(), r#"{"version":99}"#);
}

#[test]
fn room_is_made_from_spare_copies_and_never_from_an_only_copy() {
    let browser = with_campaign("damaged");
    browser.quota.set(Some(browser.used()));
    let mut store = Store::new(&browser);
    let (before, save) = (SaveEntry::all(&store), campaign("New", 3));
    let saved = (3..).take_while(|&n| store.save(&TakeTimeSave::key(n), &save).is_ok()).count();

    assert!(saved > 10 && store.has_refused_writes(), "{saved}");
    let after = SaveEntry::all(&Store::new(&browser));
    assert!(before.iter().all(|entry| after.contains(entry)));
    assert_eq!(SaveEntry::last_good(&store, CAMPAIGN).unwrap().text, migrated());
}

#[test]
fn the_latest_are_found_by_their_time_and_not_by_a_name_that_looks_like_one() {
    let browser = FakeStorage::default();
    let mut store = Store::new(&browser);
    for (number, played_at) in [(1, 30), (2, 10), (3, 40), (4, 20)] {
        let mut save = campaign(&format!("\"played_at\":{number},"), 3);
        save.played_at = played_at;
        store.save(&TakeTimeSave::key(number), &save).unwrap();
    }
    assert_eq!(store.latest(TakeTimeSave::FAMILY, 3), [3, 1, 4]);
}

#[test]
fn the_latest_are_found_in_any_layout_of_json_and_a_damaged_entry_comes_first() {
    let mut browser = &FakeStorage::default();
    browser.write("tell-time:game:1", r#"{"data": {"played_at": 20}}"#);
    browser
        .write("tell-time:game:2", r#"{"data":{"other":{"played_at":99,"a":0},"played_at":10}}"#);
    browser.write("tell-time:game:3", r#"{"data":{"played_at":5,"#);
    assert_eq!(Store::new(browser).latest("game", 3), [3, 1, 2]);
}

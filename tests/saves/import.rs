//! How an import treats the entries that the device already has.

use tell_time::games::AllGames;
use tell_time::games::take_time::{Action, ClockId, Segment};
use tell_time::save::import::{
    ImportCandidate, ImportReport, PreviewOutdated, RecoveryReport, Relation, Resolution, import,
    recover_displaced,
};
use tell_time::save::statistics::Statistics;
use tell_time::save::take_time::TakeTimeChange::*;
use tell_time::save::take_time::TakeTimeSave;
use tell_time::save::*;

use crate::saves::campaign::{act, fail, play_out};
use crate::saves::format::version_1;
use crate::saves::statistics::game;
use crate::support::browser::FakeStorage;
use crate::support::*;

const KEY: &str = "take-time:1";

pub fn entry(save: &TakeTimeSave) -> SaveEntry {
    SaveEntry::decode::<AllGames>(KEY, &encode(save)).unwrap()
}

/// Imports `entries`, choosing `wanted` wherever it is offered and otherwise the default.
fn report(
    store: &mut Store<&FakeStorage>,
    entries: &[SaveEntry],
    wanted: Option<Resolution>,
) -> ImportReport {
    let candidates = ImportCandidate::all(store, entries);
    let pick = |candidate: &ImportCandidate| {
        candidate
            .resolutions()
            .iter()
            .position(|&resolution| Some(resolution) == wanted)
            .unwrap_or(0)
    };
    import(store, &candidates, &candidates.iter().map(pick).collect::<Vec<_>>()).unwrap()
}

/// Imports as [`report`] does, and returns how many entries were stored.
pub fn import_entries(
    store: &mut Store<&FakeStorage>,
    entries: &[SaveEntry],
    wanted: Option<Resolution>,
) -> usize {
    report(store, entries, wanted).stored
}

fn texts(store: &Store<&FakeStorage>) -> Vec<String> {
    SaveEntry::all(store).into_iter().map(|entry| entry.text).collect()
}

fn names(store: &Store<&FakeStorage>) -> Vec<String> {
    let name = |entry: SaveEntry| {
        Some(decode::<TakeTimeSave>(&entry.text).ok()?.kind.campaign()?.named.name.clone())
    };
    SaveEntry::all(store).into_iter().filter_map(name).collect()
}

fn browser_with(save: &TakeTimeSave) -> FakeStorage {
    let browser = FakeStorage::default();
    Store::new(&browser).put(KEY, encode(save));
    browser
}

/// A copy of `save` after `change`, played a moment later.
fn changed(save: &TakeTimeSave, change: impl FnOnce(&mut TakeTimeSave)) -> TakeTimeSave {
    let mut later = save.clone();
    change(&mut later);
    later.played_at += 1;
    later
}

fn dealt(save: &TakeTimeSave, seed: u64) -> TakeTimeSave {
    let next = save.progress().unwrap().next().unwrap();
    changed(save, |save| _ = save.change(Attempt(next.into(), true), None, seeds(seed)))
}

fn marked(save: &TakeTimeSave, target: u8) -> TakeTimeSave {
    let mark = Action::Mark { segment: Segment::FIRST, target: Some(target) };
    changed(save, |save| act(save, |_| mark))
}

fn relation(theirs: &TakeTimeSave, ours: &TakeTimeSave) -> Relation {
    ImportCandidate::all(&Store::new(&browser_with(ours)), &[entry(theirs)])[0].relation
}

#[test]
fn each_state_of_a_campaign_is_known_as_later_than_those_before() {
    let mut states = vec![campaign("Ours", 3)];
    let steps: [fn(&TakeTimeSave) -> TakeTimeSave; 8] = [
        |save| dealt(save, 1),
        |save| marked(save, 4),
        |save| changed(save, fail),
        |save| changed(save, |save| _ = save.change(SetAside(ClockId::FIRST), None, seeds(0))),
        |save| dealt(save, 2),
        |save| changed(save, play_out),
        |save| dealt(save, 3),
        |save| changed(save, |save| _ = save.change(Abandon, None, seeds(0))),
    ];
    for step in steps {
        states.push(step(states.last().unwrap()));
    }
    for (index, later) in states.iter_mut().enumerate().rev() {
        // A device's clock may be wrong.
        later.played_at = 100 - index as u64;
    }
    for (index, later) in states.iter().enumerate() {
        for earlier in &states[..index] {
            let relations = [relation(later, earlier), relation(earlier, later)];
            assert_eq!(relations, [Relation::Later, Relation::Earlier], "{index}");
        }
    }
}

#[test]
fn copies_that_have_each_been_played_differ() {
    let begun = dealt(&campaign("Ours", 3), 1);
    let failed = changed(&begun, fail);
    for (one, other) in [
        (marked(&begun, 4), marked(&marked(&begun, 5), 6)),
        (dealt(&failed, 2), changed(&dealt(&failed, 3), fail)),
        (failed.clone(), marked(&begun, 4)),
    ] {
        assert_eq!([relation(&one, &other), relation(&other, &one)], [Relation::Diverged; 2]);
    }
}

#[test]
fn a_later_state_takes_the_place_of_an_earlier_and_never_the_other_way() {
    let earlier: TakeTimeSave = decode(&version_1(KEY)).unwrap();
    let later = changed(&dealt(&changed(&earlier, play_out), 1), |save| {
        save.campaign_mut().unwrap().name = "Renamed".into();
    });
    let browser = browser_with(&earlier);
    let mut store = Store::new(&browser);
    assert_eq!(import_entries(&mut store, &[entry(&later)], None), 1);
    assert_eq!(
        import_entries(
            &mut store,
            &[SaveEntry::decode::<AllGames>(KEY, &version_1(KEY)).unwrap()],
            None
        ),
        0
    );
    assert_eq!(texts(&store), [encode(&later)]);
}

#[test]
fn a_recent_rename_survives_the_import_of_a_later_state() {
    let begun = dealt(&campaign("Ours", 3), 1);
    let browser = browser_with(&changed(&begun, |save| {
        save.campaign_mut().unwrap().name = "Fridays".into();
        save.played_at += 10;
    }));
    let mut store = Store::new(&browser);
    assert_eq!(import_entries(&mut store, &[entry(&changed(&begun, fail))], None), 1);
    assert_eq!(names(&store), ["Fridays"]);
}

#[test]
fn an_unrelated_campaign_of_the_same_name_is_new_and_comes_in_once() {
    let ours = dealt(&campaign("Campaign 1", 3), 1);
    let theirs = TakeTimeSave::campaign(CampaignId::of(b"other"), "Campaign 1".into(), lineup(3));
    assert_eq!(relation(&theirs, &ours), Relation::New);
    let browser = browser_with(&ours);
    let mut store = Store::new(&browser);
    let files = [&theirs, &theirs, &dealt(&theirs, 2)];
    assert_eq!(files.map(|file| import_entries(&mut store, &[entry(file)], None)), [1, 0, 1]);
    assert_eq!(names(&store), ["Campaign 1", "Campaign 1 (2)"]);
}

#[test]
fn an_import_replaces_only_what_the_player_chooses_to() {
    let name = "A name that is as long as can be";
    let begun = dealt(&campaign(name, 3), 1);
    let (ours, theirs) = (marked(&begun, 1), changed(&marked(&begun, 2), |_| ()));
    let after = |wanted| {
        let browser = browser_with(&ours);
        let mut store = Store::new(&browser);
        import_entries(&mut store, &[entry(&theirs)], wanted);
        (texts(&store)[0].clone(), names(&store))
    };
    let both = vec![name.into(), "A name that is as long as ca (2)".into()];
    assert_eq!(after(None), (encode(&ours), both));
    assert_eq!(after(Some(Resolution::KeepOurs)), (encode(&ours), vec![name.into()]));
    assert_eq!(after(Some(Resolution::Replace)), (encode(&theirs), vec![name.into()]));
}

#[test]
fn a_copy_that_was_kept_is_known_again_also_after_it_has_been_played() {
    let begun = dealt(&campaign("Ours", 3), 1);
    let (browser, file) = (browser_with(&marked(&begun, 1)), [entry(&marked(&begun, 2))]);
    let mut store = Store::new(&browser);
    assert_eq!([0; 2].map(|_| import_entries(&mut store, &file, None)), [1, 0]);
    let copy = marked(&store.load("take-time:2").unwrap(), 3);
    store.save("take-time:2", &copy).unwrap();
    assert_eq!(import_entries(&mut store, &file, None), 0);
    assert_eq!(names(&store), ["Ours", "Ours (2)"]);
}

#[test]
fn two_copies_in_a_file_do_not_replace_the_same_one() {
    let begun = dealt(&campaign("Twin", 3), 1);
    let theirs = [2, 1, 3].map(|target| entry(&marked(&begun, target)));
    let browser = browser_with(&marked(&begun, 1));
    let mut store = Store::new(&browser);
    assert_eq!(import_entries(&mut store, &theirs, Some(Resolution::Replace)), 2);
    assert_eq!(names(&store), ["Twin", "Twin (2)", "Twin (3)"]);
}

#[test]
fn a_preview_that_another_tab_has_outdated_imports_nothing() {
    let [first, second, third] = [1, 2, 3].map(|seed| dealt(&campaign("Ours", 3), seed));
    let browser = browser_with(&first);
    let mut store = Store::new(&browser);
    let candidates = ImportCandidate::all(&store, &[entry(&second)]);
    Store::new(&browser).put(KEY, encode(&third));
    assert_eq!(import(&mut store, &candidates, &[2]), Err(PreviewOutdated));
    assert_eq!(texts(&store), [encode(&third)]);
}

fn campaigns(count: u64) -> Vec<SaveEntry> {
    let one = |time| {
        let mut save = campaign(&format!("C{time}"), 2);
        save.played_at = time;
        save
    };
    (0..count).map(|time| entry(&one(time))).collect()
}

#[test]
fn an_import_reports_what_was_stored_and_prefers_the_latest() {
    let (mut browser, mut entries) = (&FakeStorage::default(), campaigns(100));
    entries
        .push(SaveEntry::decode::<AllGames>(Settings::KEY, &encode(&Settings::default())).unwrap());
    browser.write("tell-time:settings", r#"{"version":99}"#);
    browser.quota.set(Some(entries[99].text.len() * 61 / 2));
    let mut store = Store::new(browser);
    assert_eq!(
        report(&mut store, &entries, None),
        ImportReport { stored: 30, refused: 70, protected: 1 }
    );
    let times =
        SaveEntry::all(&Store::new(browser)).into_iter().map(|entry| entry.played_at.unwrap());
    assert_eq!((times.min(), store.has_unsaved_values()), (Some(70), false));

    browser.quota.set(None);
    assert_eq!(
        report(&mut store, &entries, None),
        ImportReport { stored: 70, refused: 0, protected: 1 }
    );
}

#[test]
fn an_import_makes_only_a_few_disk_accesses_for_each_entry() {
    for quota in [None, Some(20_000)] {
        let browser = FakeStorage::default();
        browser.quota.set(quota);
        let mut store = Store::new(&browser);
        import_entries(&mut store, &campaigns(200), None);
        import_entries(&mut store, &campaigns(400), None);
        assert!(browser.touches.get() < 600 * 15, "{}", browser.touches.get());
    }
}

/// One tab holds `ours` in memory because the disk is full, and then another tab saves `theirs`.
/// Returns the entries that the first tab's recovery reports as diverged.
fn conflict<T: Stored>(browser: &FakeStorage, key: &str, ours: &T, theirs: &T) -> Vec<SaveEntry> {
    let (mut one, mut other) = (Store::new(browser), Store::new(browser));
    one.load::<T>(key);
    browser.quota.set(Some(0));
    assert_eq!(one.save(key, ours), Err(SaveError::Refused));
    browser.quota.set(None);
    other.load::<T>(key);
    other.save(key, theirs).unwrap();
    one.write_held();
    assert!(one.is_stale(key) && one.has_unsaved_values());
    let RecoveryReport { diverged, .. } = recover_displaced(&mut one);
    assert!(!one.has_unsaved_values());
    diverged
}

#[test]
fn a_result_that_one_tab_holds_is_not_lost_when_another_plays_on_from_before_it() {
    let begun = dealt(&campaign("Ours", 3), 1);
    let (ours, theirs, browser) = (changed(&begun, fail), marked(&begun, 4), browser_with(&begun));
    assert_eq!(conflict(&browser, KEY, &ours, &theirs), [entry(&ours)]);
    let mut store = Store::new(&browser);
    assert_eq!(store.raw(KEY).unwrap(), encode(&theirs));
    assert_eq!(store.load::<TakeTimeSave>("take-time:2").unwrap().progress(), ours.progress());

    let browser = browser_with(&begun);
    assert_eq!(conflict(&browser, KEY, &ours, &changed(&begun, |_| ())), []);
    assert_eq!(texts(&Store::new(&browser)), [encode(&ours)]);
}

#[test]
fn a_held_entry_that_another_tab_writes_over_in_the_same_instant_comes_back_under_a_new_key() {
    for has_settled in [false, true] {
        let mut browser = &FakeStorage::default();
        let mut store = Store::new(browser);
        browser.quota.set(Some(0));
        assert_eq!(store.save(KEY, &campaign("Mine", 3)), Err(SaveError::Refused));
        browser.quota.set(None);
        if has_settled {
            store.settle()
        } else {
            store.write_held()
        }
        browser.write("tell-time:take-time:1", &encode(&campaign("Theirs", 3)));
        store.write_held();
        let moved = (!has_settled).then(|| (KEY.to_owned(), "take-time:2".to_owned()));
        assert_eq!(recover_displaced(&mut store).moved, Vec::from_iter(moved));
        assert_eq!(names(&store), ["Theirs", "Mine"][..if has_settled { 1 } else { 2 }]);
    }
}

#[test]
fn the_games_that_two_tabs_have_counted_add_up() {
    let counted = |id| {
        let mut statistics = Statistics::default();
        for id in [1, id] {
            statistics.count(game(id));
        }
        statistics
    };
    let browser = FakeStorage::default();
    assert_eq!(conflict(&browser, Statistics::KEY, &counted(2), &counted(3)), []);
    assert_eq!(Store::new(&browser).load::<Statistics>(Statistics::KEY).unwrap().played(), 3);
}

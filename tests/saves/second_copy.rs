//! A browser that is killed loses its latest writes, and gets them back from the second copy.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use tell_time::engine::Chance;
use tell_time::save::second_copy::{CopiedDisk, CopiedWrite, SecondCopy};
use tell_time::save::{Disk, Saves, SeenTutorials, Store};

use crate::support::browser::FakeStorage;

#[derive(Default)]
struct Database {
    writes: RefCell<BTreeMap<String, CopiedWrite>>,
    now: Cell<u64>,
}

impl SecondCopy for &Database {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn put(&mut self, write: CopiedWrite) {
        self.writes.borrow_mut().insert(write.key.clone(), write);
    }

    fn clear(&mut self) {
        self.writes.take();
    }
}

type Tab<'a> = Store<CopiedDisk<&'a FakeStorage, &'a Database>>;

fn start<'a>(disk: &'a FakeStorage, copy: &'a Database, has_written: bool) -> Tab<'a> {
    let (mut disk, copies) = (CopiedDisk { disk, copy }, copy.writes.borrow().clone());
    disk.recover(copies.into_values().collect(), has_written);
    Store::new(disk)
}

/// A copy of the storage as it is now, which is what a browser that last flushed now would have
/// after being killed.
fn on_disk(browser: &FakeStorage) -> FakeStorage {
    let flushed = FakeStorage::default();
    for key in browser.keys() {
        (&flushed).write(&key, &browser.read(&key).unwrap());
    }
    flushed
}

fn write(tab: &mut Tab, key: &str, word: &str) {
    tab.load::<SeenTutorials>(key);
    tab.save(key, &SeenTutorials { games: vec![word.to_owned()] }).unwrap();
}

fn entries(tab: &Tab) -> Vec<(String, Option<String>)> {
    tab.keys().into_iter().map(|key| (key.clone(), tab.raw(&key))).collect()
}

#[test]
fn every_write_and_removal_survives_a_kill_at_any_time_whatever_the_clock_does() {
    for seed in 0..200 {
        let (mut chance, browser, database) =
            (Chance::new(seed.into()), FakeStorage::default(), Database::default());
        let mut tab = start(&browser, &database, false);
        let (flushed_after, mut flushed) = (chance.below(20), None);
        for step in 0..20 {
            if step == flushed_after {
                flushed = Some(on_disk(&browser));
            }
            database.now.set(chance.below(1_000_000).into());
            let key = format!("entry:{}", chance.below(4));
            match chance.percent(30) {
                true => tab.remove(&key),
                false => write(&mut tab, &key, &step.to_string()),
            }
        }
        let flushed = flushed.unwrap();
        assert_eq!(entries(&start(&flushed, &database, false)), entries(&tab), "{seed}");
    }
}

#[test]
fn a_removal_that_was_lost_takes_the_spare_copy_with_it() {
    let (browser, database) = Default::default();
    let mut tab = start(&browser, &database, false);
    write(&mut tab, "entry:1", "secret");
    let flushed = on_disk(&browser);
    tab.remove("entry:1");
    start(&flushed, &database, false);
    assert_eq!((&flushed).keys(), ["tell-time-stamp"]);
}

#[test]
fn what_an_older_release_has_written_or_removed_since_stays_so() {
    let (browser, database) = Default::default();
    let mut tab = start(&browser, &database, false);
    write(&mut tab, "entry:1", "first");
    write(&mut tab, "entry:2", "first");
    (&browser).write("tell-time:entry:1", "second");
    (&browser).remove("tell-time:entry:2");
    let expected = [("entry:1".to_owned(), Some("second".to_owned()))];
    assert_eq!(entries(&start(&browser, &database, false)), expected);
}

#[test]
fn empty_storage_was_cleared_unless_it_never_had_time_to_reach_the_disk() {
    for (played_for, is_reload, expected) in
        [(50_000, false, 1), (50_000, true, 0), (600_000, false, 0)]
    {
        let (browser, empty, database): (FakeStorage, FakeStorage, Database) = Default::default();
        let mut tab = start(&browser, &database, false);
        database.now.set(played_for);
        write(&mut tab, "entry:1", "result");
        assert_eq!(start(&empty, &database, is_reload).keys().len(), expected);
        assert_eq!(database.writes.borrow().contains_key("tell-time:entry:1"), expected == 1);
    }
}

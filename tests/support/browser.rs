//! An in-memory stand-in for a browser's local storage.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use tell_time::save::Disk;

use super::fixture;

/// A fake of a browser's local storage, which several simulated tabs can share.
#[derive(Default)]
pub struct FakeStorage {
    entries: RefCell<BTreeMap<String, String>>,
    /// The most bytes that the stored values may take in all. `None` is unlimited.
    pub quota: Cell<Option<usize>>,
    /// How many keys have been listed or read.
    pub touches: Cell<usize>,
    /// The key of each write, in order.
    pub writes: RefCell<Vec<String>>,
}

impl FakeStorage {
    /// Storage that holds the fixture of saves in format version 1.
    pub fn of_version_1() -> Self {
        let entries = serde_json::from_str(&fixture("saves/v1.json")).unwrap();
        Self { entries, ..Self::default() }
    }

    /// The total size of the stored values, in bytes.
    pub fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }
}

impl Disk for &FakeStorage {
    fn keys(&self) -> Vec<String> {
        self.touches.update(|count| count + self.entries.borrow().len());
        self.entries.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.touches.update(|count| count + 1);
        self.entries.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        let after = || self.used() + text.len() - self.read(key).map_or(0, |old| old.len());
        let fits = self.quota.get().is_none_or(|quota| after() <= quota);
        self.writes.borrow_mut().push(key.into());
        if fits {
            self.entries.borrow_mut().insert(key.into(), text.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}

/// A reference-counted handle to the fake storage, for a simulated tab that cannot borrow it.
pub struct SharedFakeStorage(pub Rc<FakeStorage>);

impl Disk for SharedFakeStorage {
    fn keys(&self) -> Vec<String> {
        (&*self.0).keys()
    }

    fn read(&self, key: &str) -> Option<String> {
        (&*self.0).read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        (&*self.0).write(key, text)
    }

    fn remove(&mut self, key: &str) {
        (&*self.0).remove(key)
    }
}

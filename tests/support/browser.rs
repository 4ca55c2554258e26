use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use tell_time::save::Disk;

use super::fixture;

/// A browser's storage, which several tabs can share.
#[derive(Default)]
pub struct Browser {
    entries: RefCell<BTreeMap<String, String>>,
    /// In bytes of text.
    pub quota: Cell<Option<usize>>,
    /// How many keys have been listed or read.
    pub touches: Cell<usize>,
    /// The key of each write, in order.
    pub writes: RefCell<Vec<String>>,
}

impl Browser {
    pub fn of_version_1() -> Self {
        let entries = serde_json::from_str(&fixture("saves/v1.json")).unwrap();
        Self { entries, ..Self::default() }
    }

    pub fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }
}

impl Disk for &Browser {
    fn keys(&self) -> Vec<String> {
        self.touches.update(|it| it + self.entries.borrow().len());
        self.entries.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.touches.update(|it| it + 1);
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

/// For a tab that lives beside its browser.
pub struct SharedBrowser(pub Rc<Browser>);

impl Disk for SharedBrowser {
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

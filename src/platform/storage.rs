//! The saves' storage in the browser, and flags that belong to one tab.

use std::sync::LazyLock;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::{ReadUntracked, RwSignal, Write};

use super::second_copy::IndexedDbCopy;
use crate::save::second_copy::CopiedDisk;
use crate::save::{Disk, LoadError, SaveError, Saves, Store};

/// Whether the browser allows storage. This is checked first, because gloo-storage throws if not.
static IS_ALLOWED: LazyLock<bool> = LazyLock::new(|| {
    let allows = |window: web_sys::Window| {
        window.local_storage().ok().flatten().and(window.session_storage().ok()?)
    };
    web_sys::window().and_then(allows).is_some()
});

/// The saves' [`Disk`] in `localStorage`. If the browser denies storage, the disk is empty and
/// refuses every write. Values are read and written as raw text, so that a save is encoded only
/// once for each move, and a damaged value that is not valid JSON can still be read.
pub struct LocalDisk;

impl Disk for LocalDisk {
    fn keys(&self) -> Vec<String> {
        let count = if *IS_ALLOWED { LocalStorage::length() } else { 0 };
        (0..count).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        IS_ALLOWED.then(|| LocalStorage::raw().get_item(key).ok()?)?
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        *IS_ALLOWED && LocalStorage::raw().set_item(key, text).is_ok()
    }

    fn remove(&mut self, key: &str) {
        if *IS_ALLOWED {
            LocalStorage::delete(key);
        }
    }
}

/// `localStorage`, with a second copy in IndexedDB that guards against a crash.
pub type BrowserDisk = CopiedDisk<LocalDisk, IndexedDbCopy>;

pub fn browser_disk() -> BrowserDisk {
    CopiedDisk { disk: LocalDisk, copy: IndexedDbCopy }
}

/// The app's store of saves, as a reactive signal. It notifies its subscribers on each load and
/// save, since either may find a problem to report.
pub type SharedStore = RwSignal<Store<BrowserDisk>>;

impl Saves for SharedStore {
    fn open(&mut self, key: &str, read: &mut dyn FnMut(&str) -> Result<(), LoadError>) {
        self.write().open(key, read);
    }

    fn commit(&mut self, key: &str, text: String) -> Result<(), SaveError> {
        self.write().commit(key, text)
    }

    fn keep_spare(&mut self, key: &str, size_limit: usize) {
        self.write().keep_spare(key, size_limit);
    }

    fn remove(&mut self, key: &str) {
        self.write().remove(key);
    }

    fn revision(&self, key: &str) -> u32 {
        self.read_untracked().revision(key)
    }

    fn is_stale(&self, key: &str) -> bool {
        self.read_untracked().is_stale(key)
    }

    fn is_unsaved(&self, key: &str) -> bool {
        self.read_untracked().is_unsaved(key)
    }
}

/// A flag in `sessionStorage`, under the given key. It survives a reload, and other tabs do not see
/// it.
pub struct TabFlag(pub &'static str);

impl TabFlag {
    pub fn is_set(&self) -> bool {
        *IS_ALLOWED && SessionStorage::get(self.0).unwrap_or(false)
    }

    pub fn set(&self, is_set: bool) {
        if *IS_ALLOWED {
            // If storage is full, the only harm is that a reload forgets the flag.
            let _ = SessionStorage::set(self.0, is_set);
        }
    }
}

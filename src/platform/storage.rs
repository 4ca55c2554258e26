use std::sync::LazyLock;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::{ReadUntracked, RwSignal, Write};

use super::second_copy::IndexedDbCopy;
use crate::save::second_copy::CopiedDisk;
use crate::save::{Disk, LoadError, SaveError, Saves, Store};

/// gloo-storage throws where the browser denies storage, so that is asked first.
static IS_ALLOWED: LazyLock<bool> = LazyLock::new(|| {
    let allows = |window: web_sys::Window| {
        window.local_storage().ok().flatten().and(window.session_storage().ok()?)
    };
    web_sys::window().and_then(allows).is_some()
});

/// `localStorage`. Where the browser denies it, it is empty and refuses every write.
///
/// Entries go in and out as raw text: a move is encoded once, and a damaged entry is no JSON.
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

/// `localStorage`, with its second copy.
pub type BrowserDisk = CopiedDisk<LocalDisk, IndexedDbCopy>;

pub fn browser_disk() -> BrowserDisk {
    CopiedDisk { disk: LocalDisk, copy: IndexedDbCopy }
}

/// It notifies on each load and save, since either may find trouble to report.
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

/// A flag that lasts through a reload, in this tab alone.
pub struct TabFlag(pub &'static str);

impl TabFlag {
    pub fn is_set(&self) -> bool {
        *IS_ALLOWED && SessionStorage::get(self.0).unwrap_or(false)
    }

    pub fn set(&self, is_set: bool) {
        // With no room for it, a reload merely forgets it.
        let _ = IS_ALLOWED.then(|| SessionStorage::set(self.0, is_set));
    }
}

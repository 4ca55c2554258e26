//! A second copy of every write, for a browser that is killed before `localStorage` reaches the
//! disk. Each write also raises a timestamp, the *stamp*, in `localStorage`, and the write's copy
//! carries that stamp. A browser loses its latest writes together, so the lost ones are those whose
//! copies have a later stamp than `localStorage` has. Removals are copied too, so a removed entry
//! does not come back. An *entry* is one of the app's saved values.

use super::online::DealRecord;
use super::store::{Disk, is_entry, side_keys};

/// The key of the stamp. It lacks the prefix of the saves, since it is not an entry.
pub const STAMP_KEY: &str = "tell-time-stamp";
/// The longest that a browser takes to write `localStorage` to disk, in milliseconds.
const LONGEST_DELAY: u64 = 120_000;

/// The copy of the latest write to one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CopiedWrite {
    pub key: String,
    pub stamp: u64,
    /// `None` if the key was removed.
    pub text: Option<String>,
}

/// Storage for the copies, which is IndexedDB in a browser. It reaches the disk at once, but can be
/// read only asynchronously.
pub trait SecondCopy {
    /// The current time, in milliseconds since 1970.
    fn now(&self) -> u64;

    /// Stores `write` in place of any earlier one to the same key.
    fn put(&mut self, write: CopiedWrite);

    fn clear(&mut self);
}

/// A [`Disk`] that also sends each write and removal of an entry to a [`SecondCopy`].
pub struct CopiedDisk<D, C> {
    pub disk: D,
    pub copy: C,
}

impl<D: Disk, C: SecondCopy> CopiedDisk<D, C> {
    /// Repeats the writes that the disk has lost, and returns whether there were any. `copies` must
    /// include all those with a later stamp than the disk had at start-up. A disk with no stamp is
    /// taken to have been cleared on purpose, and stays empty. The exception is when the copies
    /// span so short a time that the browser may have been killed before it flushed the first
    /// stamp. `has_written` rules that out: it means that this tab wrote before a reload, and so
    /// was not killed.
    pub fn recover(&mut self, mut copies: Vec<CopiedWrite>, has_written: bool) -> bool {
        let latest = copies.iter().map(|copy| copy.stamp).max().unwrap_or_default();
        let begun_at = copies.iter().find(|copy| copy.key == STAMP_KEY).map(|copy| copy.stamp);
        let is_new = begun_at.is_some_and(|begun_at| latest - begun_at < LONGEST_DELAY);
        let Some(stamp) = self.stamp().or((is_new && !has_written).then_some(0)) else {
            self.begin();
            return false;
        };
        copies.retain(|copy| copy.stamp > stamp && is_entry(&copy.key));
        // Removals come first, since the writes may need the space.
        for CopiedWrite { key, text, .. } in &copies {
            let [spare, aside] = side_keys(key);
            self.disk.remove(&spare);
            if text.is_none() {
                self.disk.remove(key);
                self.disk.remove(&aside);
            }
        }
        for CopiedWrite { key, text, .. } in &copies {
            if let Some(text) = text {
                self.disk.write(key, text);
            }
        }
        if latest > stamp {
            self.disk.write(STAMP_KEY, &latest.to_string());
        }
        !copies.is_empty()
    }

    fn stamp(&self) -> Option<u64> {
        self.disk.read(STAMP_KEY)?.parse().ok()
    }

    /// Clears the copies and writes a first stamp, which it returns. `None` if the disk has no
    /// space for the stamp.
    fn begin(&mut self) -> Option<u64> {
        let stamp = self.copy.now();
        self.copy.clear();
        self.disk.write(STAMP_KEY, &stamp.to_string()).then(|| {
            self.copy.put(CopiedWrite { key: STAMP_KEY.to_owned(), stamp, text: None });
            stamp
        })
    }

    /// Raises the stamp and copies one write, or one removal if `text` is `None`.
    fn note(&mut self, key: &str, text: Option<&str>) {
        let Some(last) = self.stamp().or_else(|| self.begin()) else { return };
        let stamp = self.copy.now().max(last.saturating_add(1));
        if self.disk.write(STAMP_KEY, &stamp.to_string()) {
            self.copy.put(CopiedWrite {
                key: key.to_owned(),
                stamp,
                text: text.map(str::to_owned),
            });
        }
    }
}

impl<D: Disk, C: SecondCopy> Disk for CopiedDisk<D, C> {
    fn keys(&self) -> Vec<String> {
        self.disk.keys()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.disk.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        let is_written = self.disk.write(key, text);
        // A guest's sealed copy changes with every move, and the other players have it too.
        if is_written && is_entry(key) && !key.ends_with(DealRecord::GUEST_KEY) {
            self.note(key, Some(text));
        }
        is_written
    }

    fn remove(&mut self, key: &str) {
        self.disk.remove(key);
        if is_entry(key) {
            self.note(key, None);
        }
    }
}

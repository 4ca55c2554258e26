//! A second copy of every write, for a browser that is killed before its storage reaches the disk.
//!
//! Each write also raises a stamp in the storage, and its copy carries that stamp. A browser loses
//! its latest writes together, so the copies that it has lost are those with a later stamp than the
//! storage has. A removal is copied as a write is, and so is never undone.

use super::store::{Disk, is_entry, side_keys};

/// Outside the prefix of the saves, since it is no entry.
pub const STAMP_KEY: &str = "tell-time-stamp";
/// A browser that has run for this long has written its storage to disk, in milliseconds.
const LONGEST_DELAY: u64 = 120_000;

/// The latest write to one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CopiedWrite {
    pub key: String,
    pub stamp: u64,
    /// `None` if the key was removed.
    pub text: Option<String>,
}

/// Somewhere that reaches the disk at once, but cannot be read without waiting.
pub trait SecondCopy {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// Takes the place of any earlier write to that key.
    fn put(&mut self, write: CopiedWrite);

    fn clear(&mut self);
}

/// A disk whose entries are copied as they are written.
pub struct CopiedDisk<D, C> {
    pub disk: D,
    pub copy: C,
}

impl<D: Disk, C: SecondCopy> CopiedDisk<D, C> {
    /// Writes again what the storage has lost, and returns whether there was any. `copies` has at
    /// least those with a later stamp than the storage had at the start.
    ///
    /// Storage with no stamp has been cleared on purpose, unless the copy is so new that the first
    /// stamp may never have reached the disk. A tab that `has_written` before was not killed.
    pub fn recover(&mut self, mut copies: Vec<CopiedWrite>, has_written: bool) -> bool {
        let latest = copies.iter().map(|copy| copy.stamp).max().unwrap_or_default();
        let begun_at = copies.iter().find(|copy| copy.key == STAMP_KEY).map(|copy| copy.stamp);
        let is_new = begun_at.is_some_and(|begun_at| latest - begun_at < LONGEST_DELAY);
        let Some(stamp) = self.stamp().or((is_new && !has_written).then_some(0)) else {
            self.begin();
            return false;
        };
        copies.retain(|copy| copy.stamp > stamp && is_entry(&copy.key));
        // Removals come first, since the writes may need their room.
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

    /// Starts an empty copy, which notes when that was. `None` if there is no room for a stamp.
    fn begin(&mut self) -> Option<u64> {
        let stamp = self.copy.now();
        self.copy.clear();
        self.disk.write(STAMP_KEY, &stamp.to_string()).then(|| {
            self.copy.put(CopiedWrite { key: STAMP_KEY.to_owned(), stamp, text: None });
            stamp
        })
    }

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
        if is_written && is_entry(key) {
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

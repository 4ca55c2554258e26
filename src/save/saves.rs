//! The game loop's interface to storage, which does not depend on the type of disk. An *entry* is
//! one JSON value under one key. Its *last good copy* is a spare from which it can be restored.

use super::{LoadError, Stored, decode, encode};

/// Why a value was not written to disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Another tab has written the entry since this tab loaded it. The caller should load it again.
    Stale,
    /// The entry on disk is unreadable, and is not overwritten. The new value is held in memory.
    Protected,
    /// The disk is full or access to it is denied. The new value is held in memory.
    Refused,
}

/// Reads and writes stored entries as text. The typed methods are on `dyn Saves`.
pub trait Saves {
    /// Passes the entry's text to `read`, if the entry exists. An error from `read` marks the entry
    /// as unreadable, which protects it from being overwritten.
    fn open(&mut self, key: &str, read: &mut dyn FnMut(&str) -> Result<(), LoadError>);

    /// Writes the entry, but not its last good copy. [`Self::keep_spare`] does that, and can wait
    /// until the screen has been drawn.
    fn commit(&mut self, key: &str, text: String) -> Result<(), SaveError>;

    /// Stores what this tab last wrote as the entry's last good copy, if it is at most `size_limit`
    /// bytes long.
    fn keep_spare(&mut self, key: &str, size_limit: usize);

    fn remove(&mut self, key: &str);

    /// A counter that changes whenever this tab writes the entry or sees another tab's write.
    fn revision(&self, key: &str) -> u32;

    /// Whether another tab has changed the entry since it was loaded here.
    fn is_stale(&self, key: &str) -> bool;

    /// Whether the entry's latest value is only in memory.
    fn is_unsaved(&self, key: &str) -> bool;
}

impl dyn Saves + '_ {
    /// The entry's value. `None` if there is none, or if it cannot be read.
    pub fn load<T: Stored>(&mut self, key: &str) -> Option<T> {
        let mut value = None;
        self.open(key, &mut |text| decode(text).map(|decoded| value = Some(decoded)));
        value
    }

    /// Writes the entry and its last good copy.
    pub fn save<T: Stored>(&mut self, key: &str, value: &T) -> Result<(), SaveError> {
        self.commit(key, encode(value))?;
        self.back_up(key, value);
        Ok(())
    }

    /// Updates the entry's last good copy if `value`, which must be what was last written, is
    /// valid.
    pub fn back_up<T: Stored>(&mut self, key: &str, value: &T) {
        if value.validate().is_ok() {
            self.keep_spare(key, T::SIZE_LIMIT);
        }
    }

    /// Loads an entry, applies `change` and saves it. An entry that is missing or unreadable starts
    /// from the default value.
    pub fn update<T: Stored + Default, R>(
        &mut self,
        key: &str,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut value = self.load(key).unwrap_or_default();
        let outcome = change(&mut value);
        // If the write fails, the store holds the value in memory and reports that itself.
        let _ = self.save(key, &value);
        outcome
    }
}

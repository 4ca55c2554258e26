//! The store as a table uses it, whatever the disk.

use super::{LoadError, Stored, decode, encode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Another tab wrote the entry since it was loaded here. Load it again.
    Stale,
    /// The entry on disk is unreadable and stays. The new value is held in memory.
    Protected,
    /// The disk is full or denied. The new value is held in memory.
    Refused,
}

pub trait Saves {
    /// Gives the entry's text to `read`, and notes what that makes of it.
    fn open(&mut self, key: &str, read: &mut dyn FnMut(&str) -> Result<(), LoadError>);

    /// Writes the entry alone. Its spare copy is for [`Self::keep_spare`], which can wait.
    fn commit(&mut self, key: &str, text: String) -> Result<(), SaveError>;

    /// Makes what was last written the last good copy, if it is within `size_limit`.
    fn keep_spare(&mut self, key: &str, size_limit: usize);

    fn remove(&mut self, key: &str);

    /// Changes whenever this tab writes the entry, or takes in another tab's write.
    fn revision(&self, key: &str) -> u32;

    /// Whether another tab has changed the entry since it was loaded here.
    fn is_stale(&self, key: &str) -> bool;

    /// Whether the entry's latest value is in memory alone.
    fn holds(&self, key: &str) -> bool;
}

impl dyn Saves + '_ {
    /// The entry's value. `None` if there is none, or if it cannot be read.
    pub fn load<T: Stored>(&mut self, key: &str) -> Option<T> {
        let mut value = None;
        self.open(key, &mut |text| decode(text).map(|decoded| value = Some(decoded)));
        value
    }

    pub fn save<T: Stored>(&mut self, key: &str, value: &T) -> Result<(), SaveError> {
        self.commit(key, encode(value))?;
        self.back_up(key, value);
        Ok(())
    }

    /// [`Saves::keep_spare`], if `value`, which was last written, passes its checks.
    pub fn back_up<T: Stored>(&mut self, key: &str, value: &T) {
        if value.check().is_ok() {
            self.keep_spare(key, T::SIZE_LIMIT);
        }
    }

    /// Changes an entry as it now stands.
    pub fn amend<T: Stored + Default, R>(
        &mut self,
        key: &str,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut value = self.load(key).unwrap_or_default();
        let outcome = change(&mut value);
        // What the disk refuses is held, and the store says so.
        let _ = self.save(key, &value);
        outcome
    }
}

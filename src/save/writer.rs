//! Writes the save of the game being played after each change, and notices when something else has
//! written it.

use super::{SaveError, Saves, Stored, encode};

/// Writes one save to storage after each change, and tracks whether anything else has changed it.
pub struct SaveWriter {
    pub key: String,
    /// The store's count of changes to `key`, when the server last read or wrote it.
    revision: u32,
    /// Whether the save has been written, but not yet the spare copy from which it can be restored.
    /// That copy waits until the screen has been drawn.
    pub needs_spare_copy: bool,
}

impl SaveWriter {
    pub fn new(key: &str, saves: &dyn Saves) -> Self {
        Self { key: key.to_owned(), revision: saves.revision(key), needs_spare_copy: false }
    }

    /// Whether something else on this page has changed the stored save, as an import does.
    pub fn is_outdated(&self, saves: &dyn Saves) -> bool {
        saves.revision(&self.key) != self.revision
    }

    /// Returns false if another tab had written the save first. A full disk is no failure, because
    /// the store then holds the save in memory.
    pub fn write(&mut self, save: &impl Stored, saves: &mut dyn Saves) -> bool {
        let outcome = saves.commit(&self.key, encode(save));
        (self.revision, self.needs_spare_copy) = (saves.revision(&self.key), outcome.is_ok());
        outcome != Err(SaveError::Stale)
    }

    pub fn write_spare_copy(&mut self, save: &impl Stored, saves: &mut dyn Saves) {
        if std::mem::take(&mut self.needs_spare_copy) {
            saves.back_up(&self.key, save);
        }
    }
}

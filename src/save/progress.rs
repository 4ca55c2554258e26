//! Whether a device has any progress that would be worth moving to another.

use super::online::{DealRecord, HandoverState, Outbox, PastTable, Visits};
use super::{Disk, GameList, SaveEntry, SeenTutorials, Settings, Store};

impl SaveEntry {
    /// Whether `store` has anything that was played or made, and not only preferences and traces
    /// of visits to online tables. It looks at the keys alone.
    pub fn has_progress_in<L: GameList>(store: &Store<impl Disk, L>) -> bool {
        let not_progress = [
            Settings::KEY,
            SeenTutorials::KEY,
            Visits::KEY,
            HandoverState::KEY,
            Outbox::KEY,
            DealRecord::GUEST_KEY,
            PastTable::KEY,
        ];
        store
            .keys()
            .iter()
            .any(|key| !not_progress.contains(&key.as_str()) && !L::is_preference(key))
    }
}

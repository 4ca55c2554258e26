//! The app's key-value store. It never overwrites an entry that it could not read or that another
//! tab has changed. A value that cannot be written is *held* in memory until it can be.
//!
//! An *entry* is one JSON value under one key. Its *side copies*, under *side keys*, are its last
//! valid text (the *spare*) and any damaged text that has been replaced.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::marker::PhantomData;

use serde::Deserialize;

use super::{GameList, LoadError, SaveEntry, SaveError, Saves, Stored, read};
use crate::games::AllGames;

/// The start of every key on disk, since all sites under one origin share their storage.
pub const KEY_PREFIX: &str = "tell-time:";
/// Goes before an entry's key to name its *spare*, which is its last copy that was known to be
/// valid.
const SPARE_PREFIX: &str = "spare:";
/// Goes before an entry's key to name the damaged text that a restore or an import has replaced.
const DAMAGED_PREFIX: &str = "aside:";

/// Text storage by key: `localStorage` in a browser, or a map in tests.
pub trait Disk {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// Returns whether the text was stored.
    fn write(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
}

/// One tab's access to the entries on the disk `D`. `L` lists the games whose entries it knows.
pub struct Store<D, L = AllGames> {
    disk: D,
    games: PhantomData<L>,
    states: BTreeMap<String, KeyState>,
    /// The keys and texts of held values that could not be written because another tab had written
    /// to the same key.
    displaced: Vec<(String, String)>,
}

/// What this tab knows about one key.
#[derive(Default)]
struct KeyState {
    /// The hash of the text on disk when this tab last read or wrote it. `None` if there was none.
    seen: Option<Fingerprint>,
    /// Why the text on disk could not be read.
    error: Option<LoadError>,
    /// A newer value that could not be written, and so is only in memory.
    held: Option<String>,
    /// A held value that has just been written. It is kept a while longer because storage has no
    /// lock, and another tab that was also waiting for free space may be overwriting it.
    unsettled: Option<String>,
    /// The counter behind [`Saves::revision`].
    revision: u32,
}

/// The hash of an entry's text. Keeping the texts would make memory grow with every save that is
/// listed.
type Fingerprint = u64;

fn fingerprint(text: Option<&str>) -> Option<Fingerprint> {
    let mut hasher = DefaultHasher::new();
    hasher.write(text?.as_bytes());
    Some(hasher.finish())
}

impl KeyState {
    fn has_seen(&self, on_disk: Option<&str>) -> bool {
        self.seen == fingerprint(on_disk)
    }

    fn bump_revision(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    fn mark_written(&mut self, text: String) {
        self.seen = fingerprint(Some(&text));
        self.unsettled = self.held.take().map(|_| text);
    }
}

impl<D: Disk> Store<D> {
    /// A store for all of the app's games.
    pub fn new(disk: D) -> Self {
        Self::for_games(disk)
    }
}

impl<D: Disk, L: GameList> Store<D, L> {
    pub fn for_games(disk: D) -> Self {
        Self { disk, games: PhantomData, states: BTreeMap::new(), displaced: Vec::new() }
    }

    /// The entry's value. `None` if there is none, or if it cannot be read. In that case it is
    /// listed by [`Self::unreadable`].
    pub fn load<T: Stored>(&mut self, key: &str) -> Option<T> {
        <dyn Saves>::load(self, key)
    }

    /// Reads every entry of a known type, so that [`Self::unreadable`] is complete.
    pub fn validate_all(&mut self) {
        for key in self.keys() {
            if SaveEntry::decode::<L>(&key, "{}") != Err(LoadError::Unrecognised) {
                self.open(&key, &mut |text| SaveEntry::decode::<L>(&key, text).map(drop));
            }
        }
    }

    pub fn save<T: Stored>(&mut self, key: &str, value: &T) -> Result<(), SaveError> {
        <dyn Saves>::save(self, key, value)
    }

    /// Stores text that is known to be valid at `key`, in place of what is there. A damaged entry
    /// is first copied to a side key. An entry from a newer release is not replaced.
    pub fn put(&mut self, key: &str, text: String) {
        self.make_way(key);
        // If the disk refuses the text, it is held, and `has_refused_writes` reports that.
        if self.commit(key, text).is_ok() {
            self.keep_spare(key, usize::MAX);
        }
    }

    /// Like [`Self::put`], for the many entries of an import. The backup still has them, so one
    /// that does not fit is not held. None gets a spare, which would take the space of another
    /// entry.
    pub fn put_all(&mut self, texts: Vec<(String, String)>) -> Vec<Result<(), SaveError>> {
        let mut has_made_room = false;
        let put = |(key, text): (String, String)| {
            if self.make_way(&key).error.is_some() {
                return Err(SaveError::Protected);
            }
            if !self.write_without_spare(&key, text, &mut has_made_room) {
                return Err(SaveError::Refused);
            }
            self.state(&key).bump_revision();
            Ok(())
        };
        texts.into_iter().map(put).collect()
    }

    /// Removes the entry on disk with its side copies. If that entry was damaged and a newer value
    /// was held because of it, that value is now written.
    pub fn remove_from_disk(&mut self, key: &str) {
        for copy in ["", SPARE_PREFIX, DAMAGED_PREFIX] {
            self.disk.remove(&disk_key(&format!("{copy}{key}")));
        }
        let state = self.state(key);
        (state.seen, state.error, state.unsettled) = (None, None, None);
        if state.held.is_none() {
            state.bump_revision();
        }
        self.write_held();
    }

    /// Tries again to write the held values, since the disk may have space by now.
    pub fn write_held(&mut self) {
        let mut has_made_room = false;
        let due = self
            .states
            .iter()
            .filter(|(_, state)| state.held.is_some() || state.unsettled.is_some());
        for key in due.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            if self.is_stale(&key) {
                self.displace(&key);
            } else if let KeyState { held: Some(text), error: None, .. } = self.state(&key) {
                let text = text.clone();
                self.write_without_spare(&key, text, &mut has_made_room);
            }
        }
    }

    /// Whether a held value has been written since the last call of [`Self::settle`].
    pub fn is_unsettled(&self) -> bool {
        self.states.values().any(|state| state.unsettled.is_some())
    }

    /// Stops guarding the held values that were recently written. Call this once any simultaneous
    /// write by another tab has had time to show.
    pub fn settle(&mut self) {
        self.write_held();
        for state in self.states.values_mut() {
            state.unsettled = None;
        }
    }

    pub fn has_displaced(&self) -> bool {
        !self.displaced.is_empty()
    }

    /// Hands over the keys and texts of held values whose keys another tab wrote to first. The
    /// store forgets them, so the caller has to store or drop them.
    pub fn take_displaced(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.displaced)
    }

    /// The key of every entry, on disk or in memory, readable or not, in sorted order.
    pub fn keys(&self) -> Vec<String> {
        let on_disk = self.disk.keys();
        let on_disk =
            on_disk.iter().filter(|key| is_entry(key)).map(|key| &key[KEY_PREFIX.len()..]);
        let held = self
            .states
            .iter()
            .filter(|(_, state)| state.held.is_some())
            .map(|(key, _)| key.as_str());
        let mut keys: Vec<String> = on_disk.chain(held).map(str::to_owned).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Every number *n* for which there is an entry at `<family>:<n>`, readable or not.
    pub fn numbers(&self, family: &str) -> Vec<u32> {
        let number = |key: String| key.strip_prefix(family)?.strip_prefix(':')?.parse().ok();
        self.keys().into_iter().filter_map(number).collect()
    }

    /// Up to `count` of [`Self::numbers`]: those whose entries have the latest `played_at`, latest
    /// first. This runs at start-up, so it reads that field alone and validates nothing. An entry
    /// without a readable time comes first, so that the caller loads it and its damage is reported.
    pub fn latest(&self, family: &str, count: usize) -> Vec<u32> {
        #[derive(Deserialize)]
        struct Envelope {
            data: Timestamp,
        }
        #[derive(Deserialize)]
        struct Timestamp {
            played_at: u64,
        }

        let mut latest: Vec<(u64, u32)> = Vec::new();
        for number in self.numbers(family) {
            let text = self.peek(&format!("{family}:{number}"));
            let envelope = text.and_then(|text| read::<Envelope>(&text).ok());
            let time = envelope.map_or(u64::MAX, |envelope| envelope.data.played_at);
            latest.insert(latest.partition_point(|&(other, _)| other >= time), (time, number));
            latest.truncate(count);
        }
        latest.into_iter().map(|(_, number)| number).collect()
    }

    /// The numbers that no entry of `family` has, the lowest first.
    pub fn free_numbers(&self, family: &str) -> impl Iterator<Item = u32> + use<D, L> {
        let (taken, family) = (self.keys(), family.to_owned());
        (1..).filter(move |number| taken.binary_search(&format!("{family}:{number}")).is_err())
    }

    /// Picks the lowest free number of `family`, and re-reads its key, so that a save to it is not
    /// refused as [`SaveError::Stale`].
    pub fn allocate_number(&mut self, family: &str) -> u32 {
        let number = self.free_numbers(family).next().expect("the free numbers never run out");
        self.refresh(&format!("{family}:{number}"));
        number
    }

    /// The keys that failed to load, and why.
    pub fn unreadable(&self) -> Vec<(String, LoadError)> {
        self.states
            .iter()
            .filter_map(|(key, state)| Some((key.clone(), state.error.clone()?)))
            .collect()
    }

    /// Whether a value is held because the disk was full or access to it was denied.
    pub fn has_refused_writes(&self) -> bool {
        self.states.values().any(|state| state.held.is_some() && state.error.is_none())
    }

    /// Whether any value is only in memory, so that closing the page would lose it.
    pub fn has_unsaved_values(&self) -> bool {
        self.has_displaced() || self.states.values().any(|state| state.held.is_some())
    }

    /// The entry's text on disk, valid or not.
    pub fn raw(&self, key: &str) -> Option<String> {
        self.disk.read(&disk_key(key))
    }

    /// The text that a load would read. Unlike a load, this does not mark another tab's write as
    /// seen.
    fn peek(&self, key: &str) -> Option<String> {
        let on_disk = self.raw(key);
        let state = self.states.get(key).filter(|state| state.has_seen(on_disk.as_deref()));
        state.and_then(|state| state.held.clone()).or(on_disk)
    }

    fn spare(&self, key: &str) -> Option<String> {
        self.disk.read(&spare_key(key))
    }

    /// Prepares `key` to be overwritten, by copying damaged text to a side key. An entry from a
    /// newer release keeps its error, which protects it.
    fn make_way(&mut self, key: &str) -> &mut KeyState {
        let on_disk = self.refresh(key);
        let error = on_disk.as_ref().and_then(|text| SaveEntry::decode::<L>(key, text).err());
        if let Some(damaged) = error.as_ref().and(on_disk)
            && !matches!(error, Some(LoadError::Newer(_)))
        {
            // If there is no space for the copy, the damaged text is lost. The player has agreed to
            // replace it.
            self.disk.write(&disk_key(&format!("{DAMAGED_PREFIX}{key}")), &damaged);
        }
        let state = self.state(key);
        state.error = error.filter(|error| matches!(error, LoadError::Newer(_)));
        state
    }

    fn write_without_spare(&mut self, key: &str, text: String, has_made_room: &mut bool) -> bool {
        let is_written = self.write_making_room(key, &text, has_made_room);
        if is_written {
            self.disk.remove(&spare_key(key));
            self.state(key).mark_written(text);
        }
        is_written
    }

    /// Writes `text`. If the disk is full, it removes the spares that equal their entries and tries
    /// again, unless `has_made_room` says that this has been done already.
    fn write_making_room(&mut self, key: &str, text: &str, has_made_room: &mut bool) -> bool {
        let is_written = self.disk.write(&disk_key(key), text);
        if is_written || std::mem::replace(has_made_room, true) {
            return is_written;
        }
        for copy in self.disk.keys() {
            if let Some(other) = copy.strip_prefix(&spare_key(""))
                && self.spare(other) == self.raw(other)
            {
                self.disk.remove(&copy);
            }
        }
        self.disk.write(&disk_key(key), text)
    }

    /// Returns the text on disk. If that has changed since this tab last saw it, the key's state is
    /// reset and any held value moves to `displaced`.
    fn refresh(&mut self, key: &str) -> Option<String> {
        let on_disk = self.raw(key);
        let seen = fingerprint(on_disk.as_deref());
        if self.state(key).seen != seen {
            self.displace(key);
            let state = self.state(key);
            state.bump_revision();
            *state = KeyState { seen, revision: state.revision, ..KeyState::default() };
        }
        on_disk
    }

    fn displace(&mut self, key: &str) {
        let state = self.state(key);
        let unsettled = state.unsettled.take();
        if let Some(text) = state.held.take().or(unsettled) {
            self.displaced.push((key.to_owned(), text));
        }
    }

    fn state(&mut self, key: &str) -> &mut KeyState {
        self.states.entry(key.to_owned()).or_default()
    }
}

impl SaveEntry {
    /// Every readable entry of `store` that a backup holds, including those only in memory.
    pub fn all<L: GameList>(store: &Store<impl Disk, L>) -> Vec<Self> {
        let read = |key: String| Self::decode::<L>(&key, &store.peek(&key)?).ok();
        store.keys().into_iter().filter_map(read).collect()
    }

    /// The last good copy of a damaged entry, unless a new game has taken its place since.
    pub fn last_good<L: GameList>(store: &Store<impl Disk, L>, key: &str) -> Option<Self> {
        let copy = Self::decode::<L>(key, &store.spare(key)?).ok()?;
        let is_successor = |other: &Self| other.key != key && other.identity() == copy.identity();
        (copy.is_campaign() || !Self::all(store).iter().any(is_successor)).then_some(copy)
    }
}

impl<D: Disk, L: GameList> Saves for Store<D, L> {
    fn open(&mut self, key: &str, read: &mut dyn FnMut(&str) -> Result<(), LoadError>) {
        let on_disk = self.refresh(key);
        let state = self.state(key);
        if let Some(held) = &state.held {
            let _ = read(held);
        } else if let Some(text) = on_disk {
            state.error = read(&text).err();
            if state.error.is_none() && self.spare(key).is_none() {
                self.disk.write(&spare_key(key), &text);
            }
        }
    }

    fn commit(&mut self, key: &str, text: String) -> Result<(), SaveError> {
        let on_disk = self.raw(key);
        let state = self.state(key);
        state.bump_revision();
        if !state.has_seen(on_disk.as_deref()) {
            // A held value is the only copy of its moves, so it is updated with this newer one.
            state.held = state.held.take().map(|_| text);
            return Err(SaveError::Stale);
        }
        let is_protected = state.error.is_some();
        if is_protected || !self.write_making_room(key, &text, &mut false) {
            self.state(key).held = Some(text);
            return Err(if is_protected { SaveError::Protected } else { SaveError::Refused });
        }
        self.state(key).mark_written(text);
        Ok(())
    }

    fn keep_spare(&mut self, key: &str, size_limit: usize) {
        let state =
            self.states.get(key).filter(|state| state.held.is_none() && state.error.is_none());
        let is_own = |text: &String| state.is_some_and(|state| state.has_seen(Some(text)));
        let Some(text) = &self.raw(key).filter(is_own) else { return };
        if text.len() <= size_limit && !self.disk.write(&spare_key(key), text) {
            self.disk.remove(&spare_key(key));
        }
        self.write_held();
    }

    fn remove(&mut self, key: &str) {
        self.state(key).held = None;
        self.remove_from_disk(key);
    }

    fn revision(&self, key: &str) -> u32 {
        self.states.get(key).map_or(0, |state| state.revision)
    }

    fn is_unsaved(&self, key: &str) -> bool {
        self.states.get(key).is_some_and(|state| state.held.is_some())
    }

    fn is_stale(&self, key: &str) -> bool {
        self.states.get(key).is_some_and(|state| !state.has_seen(self.raw(key).as_deref()))
    }
}

fn disk_key(key: &str) -> String {
    format!("{KEY_PREFIX}{key}")
}

fn spare_key(key: &str) -> String {
    format!("{KEY_PREFIX}{SPARE_PREFIX}{key}")
}

/// Whether a key on disk belongs to an entry, and not to a side copy or to another site.
pub(super) fn is_entry(full_key: &str) -> bool {
    full_key
        .strip_prefix(KEY_PREFIX)
        .is_some_and(|key| !key.starts_with(SPARE_PREFIX) && !key.starts_with(DAMAGED_PREFIX))
}

/// The keys on disk of an entry's spare and of its damaged text.
pub(super) fn side_keys(full_key: &str) -> [String; 2] {
    [SPARE_PREFIX, DAMAGED_PREFIX].map(|side| full_key.replacen(KEY_PREFIX, &disk_key(side), 1))
}

//! Reads and writes entries, and never writes over one that it has not understood.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::marker::PhantomData;

use serde::Deserialize;

use super::{GameList, LoadError, SaveEntry, SaveError, Saves, Stored, read};
use crate::games::AllGames;

/// Sites under one origin share their storage, so every key starts with this.
pub const KEY_PREFIX: &str = "tell-time:";
/// Before an entry's key, for its last good copy.
const SPARE_PREFIX: &str = "spare:";
/// Before an entry's key, for the damaged text that a good one has replaced.
const DAMAGED_PREFIX: &str = "aside:";

/// Somewhere to keep text: `localStorage`, or a map in tests.
pub trait Disk {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// Returns whether the text was stored.
    fn write(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
}

pub struct Store<D, L = AllGames> {
    disk: D,
    games: PhantomData<L>,
    states: BTreeMap<String, KeyState>,
    /// Keys and texts that were held when another tab wrote to the same key.
    displaced: Vec<(String, String)>,
}

/// What is known of one key.
#[derive(Default)]
struct KeyState {
    /// What was on disk when it was last read or written.
    seen: Option<Fingerprint>,
    error: Option<LoadError>,
    /// A later value that could not be written.
    held: Option<String>,
    /// What was held and has just been written. Storage has no lock, and a tab that was waiting
    /// for the same room may be writing over it.
    unsettled: Option<String>,
    revision: u32,
}

/// Stands for a text. Keeping the texts would make memory grow with every save that is listed.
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
    pub fn new(disk: D) -> Self {
        Self::for_games(disk)
    }
}

impl<D: Disk, L: GameList> Store<D, L> {
    pub fn for_games(disk: D) -> Self {
        Self { disk, games: PhantomData, states: BTreeMap::new(), displaced: Vec::new() }
    }

    /// The entry's value. `None` if there is none, or if it is now among the [`Self::unreadable`].
    pub fn load<T: Stored>(&mut self, key: &str) -> Option<T> {
        <dyn Saves>::load(self, key)
    }

    /// Checks every entry of a known kind, so that [`Self::unreadable`] is complete.
    pub fn validate_all(&mut self) {
        for key in self.keys() {
            if SaveEntry::decode::<L>(&key, "{}") != Err(LoadError::Foreign) {
                self.open(&key, &mut |text| SaveEntry::decode::<L>(&key, text).map(drop));
            }
        }
    }

    pub fn save<T: Stored>(&mut self, key: &str, value: &T) -> Result<(), SaveError> {
        <dyn Saves>::save(self, key, value)
    }

    /// Stores checked text at `key`, whatever is there. A damaged entry is set aside first, and
    /// one from a newer release stays as it is.
    pub fn put(&mut self, key: &str, text: String) {
        self.make_way(key);
        // What the disk refuses is held, and shows in `is_behind`.
        if self.commit(key, text).is_ok() {
            self.keep_spare(key, usize::MAX);
        }
    }

    /// [`Self::put`] for many entries that have a copy elsewhere. None is held, and none gets a
    /// spare copy, which would take the room of another.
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

    /// Removes what the disk has at `key`. A value that was held back by that takes its place.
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

    /// Tries again what the disk has refused, since there may now be room.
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

    pub fn is_unsettled(&self) -> bool {
        self.states.values().any(|state| state.unsettled.is_some())
    }

    /// Call when other tabs' writes have had time to show. Any later one has come after ours.
    pub fn settle(&mut self) {
        self.write_held();
        for state in self.states.values_mut() {
            state.unsettled = None;
        }
    }

    pub fn has_displaced(&self) -> bool {
        !self.displaced.is_empty()
    }

    /// What was held under a key that another tab has since written to. It is then the caller's.
    pub fn take_displaced(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.displaced)
    }

    /// The key of every entry, on disk or in memory, readable or not, in order.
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

    /// Each *n* with an entry at `<family>:<n>`, readable or not.
    pub fn numbers(&self, family: &str) -> Vec<u32> {
        let number = |key: String| key.strip_prefix(family)?.strip_prefix(':')?.parse().ok();
        self.keys().into_iter().filter_map(number).collect()
    }

    /// The `count` of [`Self::numbers`] whose data has the latest `played_at`, latest first. This
    /// runs at start-up, so it reads that field alone and validates nothing. An entry without a
    /// readable time comes first, so that the caller loads it and its damage is reported.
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

    /// A number that no entry of `family` has, ready to be saved to.
    pub fn claim(&mut self, family: &str) -> u32 {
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

    /// Whether the disk has refused something that is now only in memory.
    pub fn is_behind(&self) -> bool {
        self.states.values().any(|state| state.held.is_some() && state.error.is_none())
    }

    /// Whether closing the page would lose anything, for that reason or any other.
    pub fn holds_anything(&self) -> bool {
        self.has_displaced() || self.states.values().any(|state| state.held.is_some())
    }

    /// The text on disk.
    pub fn raw(&self, key: &str) -> Option<String> {
        self.disk.read(&disk_key(key))
    }

    /// The text that a load would read. Unlike a load, it leaves a stale entry stale.
    fn peek(&self, key: &str) -> Option<String> {
        let on_disk = self.raw(key);
        let state = self.states.get(key).filter(|state| state.has_seen(on_disk.as_deref()));
        state.and_then(|state| state.held.clone()).or(on_disk)
    }

    fn spare(&self, key: &str) -> Option<String> {
        self.disk.read(&spare_key(key))
    }

    /// Makes way at `key` for a good entry, unless one from a newer release is there.
    fn make_way(&mut self, key: &str) -> &mut KeyState {
        let on_disk = self.refresh(key);
        let error = on_disk.as_ref().and_then(|text| SaveEntry::decode::<L>(key, text).err());
        if let Some(damaged) = error.as_ref().and(on_disk)
            && !matches!(error, Some(LoadError::Newer(_)))
        {
            // With no room for it the damaged text is lost, which the player has agreed to.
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

    /// Room comes only from spare copies that are the same as their entries, and only once.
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

    /// Gives the text on disk, and starts the entry afresh if that has changed under it.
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
            // What was held is the only copy of its moves, and this has one more.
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

    fn holds(&self, key: &str) -> bool {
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

/// Whether a key of the disk is an entry's own, and not that of a copy or of another site.
pub(super) fn is_entry(full_key: &str) -> bool {
    full_key
        .strip_prefix(KEY_PREFIX)
        .is_some_and(|key| !key.starts_with(SPARE_PREFIX) && !key.starts_with(DAMAGED_PREFIX))
}

/// Where the disk has an entry's last good copy, and its damaged text.
pub(super) fn side_keys(full_key: &str) -> [String; 2] {
    [SPARE_PREFIX, DAMAGED_PREFIX].map(|side| full_key.replacen(KEY_PREFIX, &disk_key(side), 1))
}

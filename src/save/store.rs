//! Reads and writes entries, and never writes over one that it has not understood.

use super::{Item, SIZE_LIMIT, Stored, Unreadable, decode, encode};

/// Sites under one origin share their storage, so every key starts with this.
pub const KEY_PREFIX: &str = "tell-time:";
/// Before an entry's key, for its last good copy.
const SPARE: &str = "spare:";
/// Before an entry's key, for the damaged text that a good one has replaced.
const ASIDE: &str = "aside:";

/// Somewhere to keep text: `localStorage`, or a map in tests.
pub trait Disk {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// Returns whether the text was stored.
    fn write(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    /// Another tab wrote the entry since it was loaded here. Load it again.
    Stale,
    /// The entry on disk is unreadable and stays. The new value is held in memory.
    Protected,
    /// The disk is full or denied. The new value is held in memory.
    Refused,
}

pub struct Store<D> {
    disk: D,
    entries: Vec<Entry>,
}

/// What is known of one key.
#[derive(Default)]
struct Entry {
    key: String,
    /// The text on disk when it was last read or written.
    seen: Option<String>,
    fault: Option<Unreadable>,
    /// A later value that could not be written.
    held: Option<String>,
}

impl<D: Disk> Store<D> {
    pub fn new(disk: D) -> Self {
        Self { disk, entries: Vec::new() }
    }

    /// The entry's value. `None` if there is none, or if it is now among the [`Self::unreadable`].
    pub fn load<T: Stored>(&mut self, key: &str) -> Option<T> {
        let mut value = None;
        self.open(key, &mut |text| decode(text).map(|decoded| value = Some(decoded)));
        value
    }

    /// Checks every entry of a known kind, so that [`Self::unreadable`] is complete.
    pub fn survey(&mut self) {
        for key in self.keys() {
            if Item::decode(&key, "{}") != Err(Unreadable::Foreign) {
                self.open(&key, &mut |text| Item::decode(&key, text).map(drop));
            }
        }
    }

    pub fn save<T: Stored>(&mut self, key: &str, value: &T) -> Result<(), NotSaved> {
        let is_good = value.check().is_ok();
        self.write(key, encode(value), is_good)
    }

    /// Stores checked text at `key`, whatever is there. A damaged entry is set aside first, and
    /// one from a newer release stays as it is.
    pub fn put(&mut self, key: &str, text: String) {
        self.open(key, &mut |text| Item::decode(key, text).map(drop));
        let index = self.position(key);
        let entry = &mut self.entries[index];
        if let (Some(fault), Some(damaged)) = (&entry.fault, &entry.seen)
            && !matches!(fault, Unreadable::Newer(_))
        {
            // With no room for it the damaged text is lost, which the player has agreed to.
            self.disk.write(&full(&format!("{ASIDE}{key}")), damaged);
            entry.fault = None;
        }
        // What the disk refuses is held, and shows in `is_behind`.
        let _ = self.write(key, text, true);
    }

    pub fn remove(&mut self, key: &str) {
        for copy in ["", SPARE, ASIDE] {
            self.disk.remove(&full(&format!("{copy}{key}")));
        }
        self.entries.retain(|entry| entry.key != key);
        self.write_held();
    }

    /// The key of every entry, on disk or in memory, readable or not, in order.
    pub fn keys(&self) -> Vec<String> {
        let on_disk = self.disk.keys();
        let on_disk = on_disk.iter().filter_map(|key| key.strip_prefix(KEY_PREFIX));
        let held = self.entries.iter().filter(|it| it.held.is_some()).map(|it| it.key.as_str());
        let mut keys: Vec<String> = Vec::new();
        for key in on_disk.chain(held).filter(|it| !it.starts_with(SPARE) && !it.starts_with(ASIDE))
        {
            if let Err(place) = keys.binary_search_by(|other| other.as_str().cmp(key)) {
                keys.insert(place, key.to_owned());
            }
        }
        keys
    }

    /// Each *n* with an entry at `<family>:<n>`, readable or not.
    pub fn numbers(&self, family: &str) -> Vec<u32> {
        let number = |key: String| key.strip_prefix(family)?.strip_prefix(':')?.parse().ok();
        self.keys().into_iter().filter_map(number).collect()
    }

    /// The `count` of [`Self::numbers`] that were played last. It parses nothing, so that a long
    /// history does not slow the start. An entry without a time comes first, to be found damaged.
    pub fn latest(&self, family: &str, count: usize) -> Vec<u32> {
        let mut latest: Vec<(u64, u32)> = Vec::new();
        for number in self.numbers(family) {
            let text = self.peek(&format!("{family}:{number}")).unwrap_or_default();
            let time = text.split_once("\"played_at\":").and_then(|(_, it)| it.split_once(','));
            let time = time.and_then(|(digits, _)| digits.parse().ok()).unwrap_or(u64::MAX);
            latest.insert(latest.partition_point(|&(other, _)| other >= time), (time, number));
        }
        latest.into_iter().take(count).map(|(_, number)| number).collect()
    }

    /// A number that no entry of `family` has, ready to be saved to.
    pub fn claim(&mut self, family: &str) -> u32 {
        let taken = self.numbers(family);
        let number = (1..).find(|number| !taken.contains(number)).unwrap_or_default();
        self.refresh(&format!("{family}:{number}"));
        number
    }

    /// The keys that failed to load, and why.
    pub fn unreadable(&self) -> Vec<(String, Unreadable)> {
        self.entries
            .iter()
            .filter_map(|entry| Some((entry.key.clone(), entry.fault.clone()?)))
            .collect()
    }

    /// Whether the disk has refused something that is now only in memory.
    pub fn is_behind(&self) -> bool {
        self.entries.iter().any(|entry| entry.held.is_some() && entry.fault.is_none())
    }

    /// Whether another tab has changed the entry since it was loaded here.
    pub fn is_stale(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| entry.key == key && entry.seen != self.raw(key))
    }

    /// The text on disk.
    pub fn raw(&self, key: &str) -> Option<String> {
        self.disk.read(&full(key))
    }

    /// The text that a load would read. Unlike a load, it leaves a stale entry stale.
    pub(super) fn peek(&self, key: &str) -> Option<String> {
        let on_disk = self.raw(key);
        let entry = self.entries.iter().find(|it| it.key == key && it.seen == on_disk);
        entry.and_then(|entry| entry.held.clone()).or(on_disk)
    }

    pub(super) fn spare(&self, key: &str) -> Option<String> {
        self.disk.read(&spare_key(key))
    }

    /// Gives the entry's text to `read`, and notes what that makes of it.
    fn open(&mut self, key: &str, read: &mut dyn FnMut(&str) -> Result<(), Unreadable>) {
        let entry = self.refresh(key);
        if let Some(held) = &entry.held {
            let _ = read(held);
        } else if let Some(text) = entry.seen.clone() {
            entry.fault = read(&text).err();
            if entry.fault.is_none() && self.spare(key).is_none() {
                self.disk.write(&spare_key(key), &text);
            }
        }
    }

    /// Only text that `is_good` becomes the last good copy.
    fn write(&mut self, key: &str, text: String, is_good: bool) -> Result<(), NotSaved> {
        let index = self.position(key);
        if self.entries[index].seen != self.raw(key) {
            return Err(NotSaved::Stale);
        }
        let is_protected = self.entries[index].fault.is_some();
        if is_protected || !self.write_making_room(key, &text) {
            self.entries[index].held = Some(text);
            return Err(if is_protected { NotSaved::Protected } else { NotSaved::Refused });
        }
        if is_good && text.len() <= SIZE_LIMIT && !self.disk.write(&spare_key(key), &text) {
            self.disk.remove(&spare_key(key));
        }
        let entry = &mut self.entries[index];
        entry.seen = Some(text);
        if entry.held.take().is_some() {
            self.write_held();
        }
        Ok(())
    }

    /// Room comes only from spare copies that are the same as their entries.
    fn write_making_room(&mut self, key: &str, text: &str) -> bool {
        if self.disk.write(&full(key), text) {
            return true;
        }
        for other in self.keys() {
            if self.spare(&other).is_some_and(|spare| Some(spare) == self.raw(&other)) {
                self.disk.remove(&spare_key(&other));
            }
        }
        self.disk.write(&full(key), text)
    }

    /// Tries again what the disk has refused, now that there may be room.
    fn write_held(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| entry.fault.is_none()) {
            let key = full(&entry.key);
            let is_current = entry.held.is_some() && entry.seen == self.disk.read(&key);
            if let Some(text) = entry.held.take_if(|it| is_current && self.disk.write(&key, it)) {
                self.disk.remove(&spare_key(&entry.key));
                entry.seen = Some(text);
            }
        }
    }

    /// The entry, started afresh if the disk has changed under it.
    fn refresh(&mut self, key: &str) -> &mut Entry {
        let on_disk = self.raw(key);
        let index = self.position(key);
        let entry = &mut self.entries[index];
        if entry.seen != on_disk {
            (entry.seen, entry.fault, entry.held) = (on_disk, None, None);
        }
        entry
    }

    fn position(&mut self, key: &str) -> usize {
        self.entries.iter().position(|entry| entry.key == key).unwrap_or_else(|| {
            self.entries.push(Entry { key: key.to_owned(), ..Entry::default() });
            self.entries.len() - 1
        })
    }
}

fn full(key: &str) -> String {
    format!("{KEY_PREFIX}{key}")
}

fn spare_key(key: &str) -> String {
    format!("{KEY_PREFIX}{SPARE}{key}")
}

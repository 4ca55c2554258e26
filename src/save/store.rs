//! Reads and writes entries, and never writes over one that it has not understood.

use super::{Stored, Unreadable, decode, encode};

/// Sites under one origin share their storage, so every key starts with this.
pub const KEY_PREFIX: &str = "tell-time:";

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
        let entry = self.refresh(key);
        if let Some(held) = &entry.held {
            return decode(held).ok();
        }
        let decoded = decode(entry.seen.as_ref()?);
        entry.fault = decoded.as_ref().err().cloned();
        decoded.ok()
    }

    pub fn save<T: Stored>(&mut self, key: &str, value: &T) -> Result<(), NotSaved> {
        self.write(key, encode(value))
    }

    pub fn remove(&mut self, key: &str) {
        self.disk.remove(&full(key));
        self.entries.retain(|entry| entry.key != key);
    }

    /// Each *n* with an entry at `<family>:<n>`, readable or not.
    pub fn numbers(&self, family: &str) -> Vec<u32> {
        let held = self.entries.iter().filter(|entry| entry.held.is_some());
        let keys = self.disk.keys().into_iter().chain(held.map(|entry| full(&entry.key)));
        let prefix = format!("{KEY_PREFIX}{family}:");
        let mut numbers = Vec::new();
        for number in keys.filter_map(|key| key.strip_prefix(&prefix)?.parse().ok()) {
            if !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        numbers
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

    pub fn raw(&self, key: &str) -> Option<String> {
        self.disk.read(&full(key))
    }

    fn write(&mut self, key: &str, text: String) -> Result<(), NotSaved> {
        let on_disk = self.raw(key);
        let index = self.position(key);
        let entry = &mut self.entries[index];
        if entry.seen != on_disk {
            return Err(NotSaved::Stale);
        }
        if entry.fault.is_none() && self.disk.write(&full(key), &text) {
            (entry.seen, entry.held) = (Some(text), None);
            return Ok(());
        }
        entry.held = Some(text);
        Err(if entry.fault.is_some() { NotSaved::Protected } else { NotSaved::Refused })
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

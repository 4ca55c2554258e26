//! Which guests have lost touch with the host, and for how long.

use super::limits::{GONE, SILENCE};
use crate::save::online::Key;

pub struct Presence {
    now: u64,
    /// The host has been able to hear since then. What came before is not held against anyone.
    awake_since: u64,
    /// Those with no channel, and since when.
    missing: Vec<(Key, u64)>,
}

impl Presence {
    pub fn new(now: u64) -> Self {
        Self { now, awake_since: now, missing: Vec::new() }
    }

    /// The host has been asleep, or without a relay.
    pub fn wake(&mut self, now: u64) {
        self.awake_since = now;
        self.missing.iter_mut().for_each(|it| it.1 = now);
    }

    pub fn update(&mut self, missing: impl Iterator<Item = Key>, now: u64) {
        let since = |key: Key| self.missing.iter().find(|it| it.0 == key).map_or(now, |it| it.1);
        (self.missing, self.now) = (missing.map(|key| (key, since(key))).collect(), now);
    }

    /// Whether the host has been awake for long enough to know who is here.
    pub fn is_settled(&self) -> bool {
        self.now > self.awake_since + SILENCE
    }

    pub fn is_missing(&self, key: Key) -> bool {
        self.missing.iter().any(|it| it.0 == key)
    }

    pub fn away(&self) -> impl Iterator<Item = Key> {
        self.missing.iter().filter(|_| self.is_settled()).map(|it| it.0)
    }

    /// A channel is dropped only after a silence, which counts too.
    pub fn is_gone(&self, key: Key) -> bool {
        self.missing.iter().any(|it| it.0 == key && self.now + SILENCE > it.1 + GONE)
    }
}

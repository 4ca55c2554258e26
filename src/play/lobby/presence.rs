//! Which guests are connected to the host, and for how long the others have been missing.

use super::chat::CHAT_RATE;
use crate::online::limits::{AWAY_AFTER, GONE_AFTER, RateLimiter};
use crate::save::online::Key;

/// Tracks the guests of a room. A guest is *missing* while not connected, and *gone* after a minute of that.
#[derive(Clone, Default)]
pub struct Presence {
    /// Each connected guest, with the rate limiter for its chat.
    connected: Vec<(Key, RateLimiter)>,
    /// Each missing guest, and since when.
    missing: Vec<(Key, u64)>,
    /// When the host itself last came online. Silence before then is not held against anyone.
    online_since: u64,
    updated_at: u64,
}

impl Presence {
    /// The guests who are connected and have been let in.
    pub fn connected(&self) -> impl Iterator<Item = Key> {
        self.connected.iter().map(|&(guest, _)| guest)
    }

    pub fn is_connected(&self, guest: Key) -> bool {
        self.connected().any(|other| other == guest)
    }

    pub(super) fn connect(&mut self, guest: Key) {
        self.connected.push((guest, RateLimiter::default()));
    }

    pub(super) fn disconnect(&mut self, is_chosen: impl Fn(Key) -> bool) {
        self.connected.retain(|&(guest, _)| !is_chosen(guest));
    }

    /// Counts a line of chat, unless the guest is over the rate.
    pub(super) fn allow_chat(&mut self, guest: Key, now: u64) -> bool {
        self.connected.iter_mut().any(|(other, rate)| *other == guest && rate.allow(CHAT_RATE, now))
    }

    /// Call while the host is without a relay, and after it has slept.
    pub fn restart_timers(&mut self, now: u64) {
        self.online_since = now;
        for (_, since) in &mut self.missing {
            *since = now;
        }
    }

    /// Notes which of the room's `guests` are missing.
    pub fn update(&mut self, guests: impl Iterator<Item = Key>, now: u64) {
        let missing = guests.filter(|&guest| !self.is_connected(guest));
        self.missing =
            missing.map(|guest| (guest, self.missing_since(guest).unwrap_or(now))).collect();
        self.updated_at = now;
    }

    /// Whether the host has been online for long enough that every guest could have reconnected.
    pub fn is_reliable(&self) -> bool {
        self.updated_at > self.online_since + AWAY_AFTER
    }

    pub fn missing_since(&self, guest: Key) -> Option<u64> {
        self.missing.iter().find(|(other, _)| *other == guest).map(|&(_, since)| since)
    }

    /// Whether to show the guest as away.
    pub fn is_away(&self, guest: Key) -> bool {
        self.is_reliable() && self.missing_since(guest).is_some()
    }

    /// A channel closes only after [`AWAY_AFTER`] of silence, so that time counts towards being gone.
    pub fn is_gone(&self, guest: Key) -> bool {
        self.missing_since(guest)
            .is_some_and(|since| self.updated_at + AWAY_AFTER > since + GONE_AFTER)
    }
}

//! Works out, for a guest who cannot hear its host, whether the fault is at this end or the other.

use super::pool::RelayPool;
use crate::online::limits::{ELECT_AFTER, GONE_AFTER, REDIAL_AFTER};
use crate::play::{Millis, Timer};

/// How long a host may take to answer at one relay, before the others are tried and the player is told.
const HOST_ANSWER_TIME: Millis = 1500;

/// The state of a guest's connection to its host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contact {
    /// The host is not heard, but it may be this device that is offline.
    #[default]
    Connecting,
    InTouch,
    /// A relay answers, but the host does not.
    HostIsAway,
    /// The host has been away for long enough that the others may carry on without it.
    HostIsGone,
}

/// Keeps a guest's [`Contact`] up to date, and chooses which relays it stays connected to.
#[derive(Default)]
pub struct HostMonitor {
    pub contact: Contact,
    /// While a relay is reached but the host is not heard: since when, and the time until it counts as gone.
    silence: Option<(Millis, Timer)>,
    has_heard_host: bool,
}

impl HostMonitor {
    /// Whether the host has been silent for long enough that the players may elect another.
    pub fn has_lost_host(&self, now: Millis) -> bool {
        // A host that was heard had been silent for a while before anyone noticed.
        let unnoticed = if self.has_heard_host { REDIAL_AFTER } else { 0 };
        matches!(self.contact, Contact::HostIsAway | Contact::HostIsGone)
            && self.silence.is_some_and(|(since, _)| now + unnoticed >= since + ELECT_AFTER)
    }

    /// Call on going over to another host, who gets its own time to answer.
    pub fn restart(&mut self) {
        self.silence = None;
    }
    /// `host_relay` is the relay at which the host has been heard lately, if any.
    pub fn update(&mut self, host_relay: Option<usize>, relays: &mut RelayPool, now: Millis) {
        self.has_heard_host |= host_relay.is_some();
        if host_relay.is_some() || !relays.is_reached() {
            self.silence = None;
        } else {
            let (_, timer) = self.silence.get_or_insert_with(|| {
                relays.ping(now);
                (now, Timer::new((GONE_AFTER - REDIAL_AFTER) as u32))
            });
            timer.run(true, now);
        }
        let overdue = self.silence.filter(|&(since, _)| now > since + HOST_ANSWER_TIME);
        // At first only the relay that the link names is tried, and the pool has that one first.
        let is_first_try = !self.has_heard_host && overdue.is_none();
        relays.only = host_relay.or(is_first_try.then_some(0));

        let has_relay_answered =
            |since: Millis| relays.connections.iter().any(|relay| relay.has_heard_since(since));
        self.contact = match overdue.filter(|&(since, _)| has_relay_answered(since)) {
            Some((_, timer)) if timer.is_due() => Contact::HostIsGone,
            Some(_) => Contact::HostIsAway,
            None if host_relay.is_some() && relays.is_reached() => Contact::InTouch,
            None => Contact::Connecting,
        };
    }
}

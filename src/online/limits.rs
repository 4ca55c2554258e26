//! Limits on sizes, rates and times. `docs/online.md` states them.

/// The largest packet that a host reads, in bytes.
pub const PACKET_TO_HOST: usize = 4 * 1024;
/// The largest packet that a guest reads, in bytes.
pub const PACKET_TO_GUEST: usize = 64 * 1024;
/// The most channels that a host keeps open, counting those of guests who have not been let in.
pub const CHANNELS: usize = 40;
/// A channel is given up once this many of its messages are waiting for an ACK.
pub const BACKLOG: usize = 512;
/// How far another device may raise the number of the election, so that it cannot make that overflow.
pub const ELECTION_JUMP: u32 = 10_000;
/// How many of the listed relays are used.
pub const RELAYS: usize = 4;

/// Packets from one device to one relay. With an MQTT ping, that makes at most 10 in any second.
pub const PACKET_RATE: Rate = Rate { burst: 2, millis_each: 130 };
/// Handshakes that a host answers.
pub const HANDSHAKE_RATE: Rate = Rate { burst: 24, millis_each: 100 };
/// Replies to guests who speak another protocol version. Each of those needs a packet of its own.
pub const VERSION_REPLY_RATE: Rate = Rate { burst: 4, millis_each: 500 };
/// Replies to people who have typed the table's code.
pub const CODE_REPLY_RATE: Rate = Rate { burst: 12, millis_each: 250 };
/// Messages that a host accepts from one guest.
pub const MESSAGE_RATE: Rate = Rate { burst: 60, millis_each: 40 };

/// Milliseconds between heartbeats on a channel that has nothing else to send.
pub const HEARTBEAT_INTERVAL: u64 = 1500;
/// Milliseconds of silence after which a guest starts a new handshake.
pub const REDIAL_AFTER: u64 = 2 * HEARTBEAT_INTERVAL + 500;
/// Milliseconds of silence after which a channel is closed, and its guest counts as away.
pub const AWAY_AFTER: u64 = 6000;
/// Milliseconds of silence from the host after which most of the players may elect another.
pub const ELECT_AFTER: u64 = 15_000;
/// Milliseconds of silence after which the others stop waiting for a guest or a host.
pub const GONE_AFTER: u64 = 60_000;

/// A token bucket's settings: `burst` events at once, and then one every `millis_each`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u64,
    pub millis_each: u64,
}

/// A token bucket, which holds events to a [`Rate`].
#[derive(Clone, Copy, Default)]
pub struct RateLimiter {
    /// The time at which the bucket will be full again.
    full_at: u64,
}

impl RateLimiter {
    /// The earliest time at which another event is allowed.
    pub fn next_allowed_at(self, rate: Rate) -> u64 {
        self.full_at.saturating_sub((rate.burst - 1) * rate.millis_each)
    }

    /// Counts an event and returns true, unless it would be over the rate.
    pub fn allow(&mut self, rate: Rate, now: u64) -> bool {
        let is_allowed = now >= self.next_allowed_at(rate);
        if is_allowed {
            self.full_at = self.full_at.max(now) + rate.millis_each;
        }
        is_allowed
    }
}

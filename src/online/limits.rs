//! How much, how often and how long. `docs/online.md` states these.

/// The largest packets that are read, in bytes.
pub const PACKET_TO_HOST: usize = 4 * 1024;
pub const PACKET_TO_GUEST: usize = 64 * 1024;
/// What a packet needs besides its longest message.
pub const WRAPPING: usize = 1024;
/// The most of the log that a guest is sent on arriving, in bytes.
pub const LOG_BYTES: usize = 32 * 1024;
/// The most channels that a host keeps, seated or not.
pub const CHANNELS: usize = 40;
/// The most messages that may wait for an answer, before the channel is given up.
pub const BACKLOG: usize = 512;
/// How many of the listed relays are used.
pub const RELAYS: usize = 4;
/// The most lines of chat that wait at a guest.
pub const UNSENT: usize = 10;

/// What one device publishes to one relay. With a ping, that is at most 10 in any second.
pub const POSTS: Rate = Rate { burst: 3, millis_each: 170 };
/// Answers to guests of another release, which each take a packet.
pub const NOTICES: Rate = Rate { burst: 4, millis_each: 500 };
pub const MESSAGES: Rate = Rate { burst: 60, millis_each: 40 };
pub const REMARKS: Rate = Rate { burst: 5, millis_each: 1000 };
pub const HANDSHAKES: Rate = Rate { burst: 24, millis_each: 100 };

/// Milliseconds between signs of life.
pub const HEARTBEAT: u64 = 1500;
/// Milliseconds without one: before a guest looks for its host afresh, before a guest counts as
/// away, and before either counts as gone.
pub const DOUBT: u64 = 2 * HEARTBEAT + 500;
pub const SILENCE: u64 = 6000;
pub const GONE: u64 = 60_000;

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u64,
    pub millis_each: u64,
}

/// Lets through a burst, and then one at a steady rate.
#[derive(Clone, Copy, Default)]
pub struct Meter {
    /// When all that it has let through will have been paid for.
    clear_at: u64,
}

impl Meter {
    /// When it will next let one through.
    pub fn opens_at(self, rate: Rate) -> u64 {
        self.clear_at.saturating_sub((rate.burst - 1) * rate.millis_each)
    }

    pub fn admits(&mut self, rate: Rate, now: u64) -> bool {
        let admits = now >= self.opens_at(rate);
        if admits {
            self.clear_at = self.clear_at.max(now) + rate.millis_each;
        }
        admits
    }
}

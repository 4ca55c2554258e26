//! How much, how often and how long. `docs/online.md` states these.

/// The largest packets that are read, in bytes.
pub const PACKET_TO_HOST: usize = 4 * 1024;
pub const PACKET_TO_GUEST: usize = 64 * 1024;
/// The most of the log that a guest is sent on arriving, in bytes.
pub const LOG_BYTES: usize = 32 * 1024;
/// The most channels that a host keeps, seated or not.
pub const CHANNELS: usize = 32;
/// The most messages that may wait for an answer, before the channel is given up.
pub const BACKLOG: usize = 256;

pub const MESSAGES: Rate = Rate { burst: 60, millis_each: 40 };
pub const REMARKS: Rate = Rate { burst: 5, millis_each: 1000 };
pub const HANDSHAKES: Rate = Rate { burst: 24, millis_each: 100 };

/// Milliseconds: between signs of life, and without one before the other side counts as away.
pub const HEARTBEAT: u64 = 1500;
pub const SILENCE: u64 = 6000;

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
    pub fn admits(&mut self, rate: Rate, now: u64) -> bool {
        let clear_at = self.clear_at.max(now) + rate.millis_each;
        let admits = clear_at <= now + rate.burst * rate.millis_each;
        if admits {
            self.clear_at = clear_at;
        }
        admits
    }
}

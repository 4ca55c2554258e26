//! A countdown that can be paused.

use super::event::Millis;

/// A running timer is updated at least this often. A gap of more than twice this means that the device
/// has slept, and that time is not counted.
const STEP: Millis = 1000;

/// A length of time that passes only while it runs.
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    left: Millis,
    running_since: Option<Millis>,
}

impl Timer {
    pub fn new(millis: u32) -> Self {
        Self { left: millis.into(), running_since: None }
    }

    /// Counts the time that has passed up to `now`, and then keeps running or pauses.
    pub fn run(&mut self, is_running: bool, now: Millis) {
        let passed = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.left = self.left.saturating_sub(passed.min(2 * STEP));
        self.running_since = is_running.then_some(now);
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn is_due(self) -> bool {
        self.is_running() && self.left == 0
    }

    pub fn millis_left(self) -> u32 {
        self.left as u32
    }

    /// The seconds that are left, rounded up.
    pub fn seconds_left(self) -> u8 {
        u8::try_from(self.left.div_ceil(1000)).unwrap_or(u8::MAX)
    }

    /// When to update the timer next: when it runs out, or before that when the seconds on show change.
    pub fn deadline(self) -> Option<Millis> {
        Some(self.running_since? + self.left.checked_sub(1).map_or(0, |left| left % STEP + 1))
    }
}

pub fn earliest<const N: usize>(deadlines: [Option<Millis>; N]) -> Option<Millis> {
    deadlines.into_iter().flatten().min()
}

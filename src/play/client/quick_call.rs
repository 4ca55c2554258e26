//! The short countdown in which a lone person may challenge a bot's claim. When it runs out, they
//! believe the claim.

use crate::engine::PromptId;
use crate::play::{Millis, Timer};
use crate::save::Speed;

/// The length of the countdown at normal speed, in milliseconds.
pub const QUICK_CALL_MS: u32 = 1600;
/// No speed leaves less time than this to read a claim and reach the button.
const SHORTEST_MS: u32 = 1200;
/// For this long after the countdown, at normal speed, a tap was meant for the claim that has gone.
const LATE_TAP_MS: u32 = 600;

/// The countdown as the screen draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuickCountdown {
    pub prompt: PromptId,
    /// Its full length.
    pub millis: u32,
    pub is_running: bool,
}

/// Keeps the countdown for the claim that is on screen.
#[derive(Default)]
pub struct QuickCall {
    current: Option<(QuickCountdown, Timer)>,
    /// A tap that begins before this time is ignored.
    pub ignores_taps_until: Millis,
}

impl QuickCall {
    /// Counts down for the claim of `prompt`, or stops if that is `None`.
    pub fn run(&mut self, prompt: Option<PromptId>, is_running: bool, speed: Speed, now: Millis) {
        self.current.take_if(|(countdown, _)| Some(countdown.prompt) != prompt);
        let Some(prompt) = prompt else { return };
        let millis = speed.scale(QUICK_CALL_MS).max(SHORTEST_MS);
        let new = (QuickCountdown { prompt, millis, is_running }, Timer::new(millis));
        let (countdown, timer) = self.current.get_or_insert(new);
        countdown.is_running = is_running;
        timer.run(is_running, now);
        if timer.is_due() {
            self.ignores_taps_until = now + Millis::from(speed.scale(LATE_TAP_MS));
        }
    }

    pub fn countdown(&self) -> Option<QuickCountdown> {
        self.current.map(|(countdown, _)| countdown)
    }

    /// Whether the countdown has run out. If so, it is cleared.
    pub fn take_due(&mut self) -> bool {
        self.current.take_if(|(_, timer)| timer.is_due()).is_some()
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.current.and_then(|(_, timer)| timer.deadline())
    }
}

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::engine::Damage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub speed: Speed,
    pub sound: bool,
    /// Turns motion off even where the device does not ask for that.
    pub reduce_motion: bool,
}

/// How long bots pause and cards take to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Relaxed,
    Normal,
    Fast,
    Instant,
}

impl Settings {
    pub const KEY: &str = "settings";
}

impl Default for Settings {
    fn default() -> Self {
        Self { speed: Speed::Normal, sound: true, reduce_motion: false }
    }
}

impl Stored for Settings {
    fn check(&self) -> Result<(), Damage> {
        Ok(())
    }
}

impl Speed {
    /// How many milliseconds something takes that takes `millis` at normal speed.
    pub fn scale(self, millis: u32) -> u32 {
        match self {
            Self::Relaxed => millis * 3 / 2,
            Self::Normal => millis,
            Self::Fast => millis / 2,
            Self::Instant => 0,
        }
    }
}

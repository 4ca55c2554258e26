//! The player's preferences on this device.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::engine::ValidationError;

/// The choices on the settings page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub speed: Speed,
    pub sound: bool,
    /// Whether animations are off even if the device does not ask for reduced motion.
    pub reduce_motion: bool,
    /// Whether bots show their mood and say a few words.
    #[serde(default = "is_on")]
    pub banter: bool,
    /// Whether the device vibrates.
    #[serde(default = "is_on")]
    pub haptics: bool,
    /// Whether dropping a dragged card plays it at once. Otherwise that only selects it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub plays_on_drop: bool,
    /// Whether a lone person is asked about every claim of the bots, with no countdown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub always_waits: bool,
    /// `None` means the browser's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

/// The default for the settings that version 1 of the save format did not have.
fn is_on() -> bool {
    true
}

/// A language that the app has been translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    De,
    Fr,
    Zh,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::En, Self::De, Self::Fr, Self::Zh];

    /// The two-letter code, which also names the language's file of messages.
    pub fn code(self) -> &'static str {
        ["en", "de", "fr", "zh"][self as usize]
    }

    /// The language's name in that language, so that its speakers can find it in the list.
    pub fn name(self) -> &'static str {
        ["English", "Deutsch", "Français", "简体中文"][self as usize]
    }

    /// The first of the browser's language `tags` that the app supports, or else English.
    pub fn preferred(tags: &[String]) -> Self {
        let of = |tag: &String| {
            let code = tag.split('-').next()?;
            Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
        };
        tags.iter().find_map(of).unwrap_or(Self::En)
    }
}

/// The games whose tutorial is no longer offered, because it has been opened or declined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenTutorials {
    /// The names of those games, as in addresses.
    #[serde(rename = "settled")]
    pub games: Vec<String>,
}

impl SeenTutorials {
    pub const KEY: &str = "lessons";
}

impl Stored for SeenTutorials {
    fn validate(&self) -> Result<(), ValidationError> {
        Ok(())
    }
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
        Self {
            speed: Speed::Normal,
            sound: true,
            reduce_motion: false,
            banter: true,
            haptics: true,
            plays_on_drop: false,
            always_waits: false,
            language: None,
        }
    }
}

impl Stored for Settings {
    fn validate(&self) -> Result<(), ValidationError> {
        Ok(())
    }
}

impl Speed {
    /// Converts a duration at normal speed to this speed. Both are in milliseconds.
    pub fn scale(self, millis: u32) -> u32 {
        match self {
            Self::Relaxed => millis * 3 / 2,
            Self::Normal => millis,
            Self::Fast => millis / 2,
            Self::Instant => 0,
        }
    }
}

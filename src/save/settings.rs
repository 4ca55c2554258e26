use serde::{Deserialize, Serialize};

use super::Stored;
use crate::engine::ValidationError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub speed: Speed,
    pub sound: bool,
    /// Turns motion off even where the device does not ask for that.
    pub reduce_motion: bool,
    /// Bots show what they feel, and say a few words.
    #[serde(default = "is_on")]
    pub banter: bool,
    #[serde(default = "is_on")]
    pub haptics: bool,
    /// A card that is dropped is played at once, where it would otherwise only be chosen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub plays_on_drop: bool,
    /// `None` follows the browser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

/// For what format 1 did not have.
fn is_on() -> bool {
    true
}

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

    /// The first part of its tag, and the name of its catalogue.
    pub fn code(self) -> &'static str {
        ["en", "de", "fr", "zh"][self as usize]
    }

    /// In itself, so that its reader can find it from any other.
    pub fn name(self) -> &'static str {
        ["English", "Deutsch", "Français", "简体中文"][self as usize]
    }

    /// The first of a browser's language `tags` that there is a catalogue for, or else English.
    pub fn preferred(tags: &[String]) -> Self {
        let of = |tag: &String| {
            let code = tag.split('-').next()?;
            Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
        };
        tags.iter().find_map(of).unwrap_or(Self::En)
    }
}

/// The games whose tutorial has been opened or turned down, by their slugs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenTutorials {
    pub settled: Vec<String>,
}

impl SeenTutorials {
    pub const KEY: &str = "lessons";
}

impl Stored for SeenTutorials {
    fn check(&self) -> Result<(), ValidationError> {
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
            language: None,
        }
    }
}

impl Stored for Settings {
    fn check(&self) -> Result<(), ValidationError> {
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

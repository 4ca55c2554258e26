//! All that the shell knows of a game.

use std::sync::OnceLock;

use super::part::Part;
use crate::play::StartTable;

/// Filled at the start, so that what games are made of can look one up without importing it.
pub static LISTED: OnceLock<&[&GameEntry]> = OnceLock::new();

pub struct GameEntry {
    /// The first step of the game's addresses, and its theme in the style sheets.
    pub slug: &'static str,
    pub blurb: fn() -> Blurb,
    pub pages: Part,
    /// Starts the game's server, for an online table that this device hosts.
    pub hosted: Part<StartTable>,
    /// The path of the page that an online table deals from. Its table is under that, at `play`.
    pub deals_from: &'static [&'static str],
}

impl GameEntry {
    pub fn named(slug: &str) -> Option<&'static Self> {
        LISTED.get()?.iter().copied().find(|game| game.slug == slug)
    }

    /// Empty for a slug that no game has.
    pub fn name_of(slug: &str) -> String {
        Self::named(slug).map(|game| (game.blurb)().name).unwrap_or_default()
    }
}

pub struct Blurb {
    pub name: String,
    pub facts: String,
    pub credit: String,
}

/// Something saved that can be taken up again.
#[derive(serde::Serialize)]
pub struct Resume {
    pub title: String,
    pub detail: String,
    pub href: String,
    #[serde(skip)]
    pub played_at: u64,
}

impl Resume {
    /// Puts `self` into `list`, which has the latest first.
    pub fn file_in(self, list: &mut Vec<Self>) {
        list.insert(list.partition_point(|other| other.played_at >= self.played_at), self);
    }
}

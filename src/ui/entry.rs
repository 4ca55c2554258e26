//! All that the shell knows of a game.

use super::part::Part;
use crate::play::StartTable;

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

/// How a stored entry is described to the player, for example in an import's preview.
pub struct EntryWords {
    pub title: String,
    /// Short facts, such as how many games it holds.
    pub details: Vec<String>,
    /// For a collection of something other than games: says that an import adds so many items, or
    /// for `None` that they would not fit.
    pub merge: Option<fn(Option<u32>) -> String>,
}

/// The headings and rows of the statistics' table of attempts at a game's puzzles.
pub struct PuzzleTable {
    pub caption: String,
    /// The headings of the columns: the puzzle, attempts, passes, and the share that passed.
    pub columns: Vec<String>,
    pub rows: Vec<PuzzleRow>,
}

/// One row of a [`PuzzleTable`].
pub struct PuzzleRow {
    pub label: String,
    /// The names in the statistics whose counts this row adds up.
    pub counted_as: Vec<String>,
}

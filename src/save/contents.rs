//! A short description of what an entry holds.

use super::{CampaignId, Settings};

/// The kind of a stored entry, with enough facts for a player to tell it from another. A `game` is
/// given by its slug.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A campaign that has `passed` so many puzzles, in so many `attempts` altogether.
    Campaign {
        id: CampaignId,
        name: String,
        passed: usize,
        attempts: u32,
    },
    /// The one table for attempts outside any campaign.
    Practice,
    /// A table that plays match after match. `wins` is the sum over its players.
    Series {
        game: &'static str,
        is_in_play: bool,
        wins: u32,
    },
    /// The results of `count` deals that both this device and a friend have played.
    Comparisons {
        count: usize,
    },
    Settings(Settings),
    /// The table of a deal that came as a link.
    SentGame {
        game: &'static str,
    },
    SeenTutorials,
    /// The statistics of `played` matches.
    Statistics {
        played: u32,
    },
    /// An entry that only one game has, and that is known by its key. `count` is the number of
    /// things that it collects, or 0 if it is not a collection.
    Extra {
        count: usize,
    },
}

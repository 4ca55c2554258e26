//! A short description of what an entry (one JSON value in the browser's storage) holds.

use super::{CampaignId, Settings};

/// The kind of a stored entry, with enough facts for a player to tell it from another. A `game` is
/// given by its slug (its name in addresses and saves).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A team's progress through Take Time: the number of puzzles `passed`, and of `attempts` made.
    Campaign {
        id: CampaignId,
        name: String,
        passed: usize,
        attempts: u32,
    },
    /// The one save for Take Time matches outside any campaign.
    Practice,
    /// A run of matches with a tally of wins. `wins` is the sum over its players.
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
    /// The saved match with cards that a friend sent as a link.
    ReceivedDealProgress {
        game: &'static str,
    },
    SeenTutorials,
    /// The notes on the rivals, of whom this many have been beaten, counting each game apart.
    RivalNotes {
        beaten: usize,
    },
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

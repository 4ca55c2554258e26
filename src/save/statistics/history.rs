//! Results in the order in which they came, for drawing as a chart.

use crate::engine::name;

/// The latest results of one person in a competitive game, or of the team in a co-operative one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultHistory {
    /// `None` for a team.
    pub player: Option<String>,
    /// Whether each match was won, the earliest first.
    pub wins: Vec<bool>,
}

impl ResultHistory {
    /// How many of the latest matches each point of [`Self::trend`] covers.
    pub const TREND_WINDOW: usize = 10;

    /// After each match, the percentage won of the [`Self::TREND_WINDOW`] matches up to it.
    pub fn trend(&self) -> Vec<usize> {
        let percent_at = |end: usize| {
            let window = &self.wins[end.saturating_sub(Self::TREND_WINDOW)..end];
            100 * window.iter().filter(|&&is_won| is_won).count() / window.len()
        };
        (1..=self.wins.len()).map(percent_at).collect()
    }

    /// Adds a result to the history of `player`, which then comes first in `all`.
    pub(super) fn record(all: &mut Vec<Self>, player: Option<String>, is_won: bool) {
        let key = |player: &Option<String>| player.as_deref().map(name::key);
        let index = all.iter().position(|history| key(&history.player) == key(&player));
        let mut history =
            index.map_or(Self { player, wins: Vec::new() }, |index| all.remove(index));
        history.wins.push(is_won);
        all.insert(0, history);
    }
}

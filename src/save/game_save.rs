//! The interface of a game's save. A save is what a match belongs to: a series of matches with a
//! tally of wins, or a Take Time campaign. A *claim* is what a player says that their face-down
//! cards are, and a *challenge* is another player's demand to see them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::statistics::StatisticsUpdate;
use super::{Contents, Loss, Match, Seeds, Stored};
use crate::engine::{BySeat, Events, Input, Lineup, Playable, PromptId};

/// A game that can be saved. Every [`SeriesGame`](crate::engine::SeriesGame) implements this.
pub trait SaveableGame: Playable {
    type Save: GameSave<Self>;
}

/// What the screens know of the save of game `G`.
pub type Overview<G> = <<G as SaveableGame>::Save as GameSave<G>>::Overview;
/// What can be asked of the save of game `G` between moves.
pub type Change<G> = <<G as SaveableGame>::Save as GameSave<G>>::Change;

/// The players of the next match at an online table.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub lineup: Lineup,
    /// For each seat, the name that its player had at the last deal, if it has changed since.
    pub former_names: BySeat<Option<String>>,
}

/// The current match together with the progress that it counts for. Both are in one stored value,
/// so that a single write commits a match's last move and its result.
pub trait GameSave<G: Playable>: Clone + Stored + Send + Sync + 'static {
    /// What the screens know of the save, on this device and on guests' devices. It holds no hidden
    /// card, and deserialising it also validates it.
    type Overview: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// A request that is made between moves, such as for a new deal.
    type Change: Send + 'static;

    /// A save that holds nothing but `current_match`, as for a tutorial.
    fn from_match(current_match: Match<G>) -> Self;

    /// The match in play, or the last one until the players move on.
    fn current_match(&self) -> Option<&Match<G>>;

    fn current_match_mut(&mut self) -> Option<&mut Match<G>>;

    /// Updates the save after a move in the current match, and records the result if the match is
    /// over.
    fn after_move(&mut self);

    /// Makes a move with [`Match::submit`], and then calls [`Self::after_move`].
    fn submit(&mut self, input: Input<G::Action>, is_overdue: bool) -> Option<Events<G::Event>> {
        let events = self.current_match_mut()?.submit(input, is_overdue)?;
        self.after_move();
        Some(events)
    }

    /// Applies `change`. At an online table, a new deal is for the players of `roster`. Returns an
    /// update for the statistics if the change records or undoes a result, as when a Take Time
    /// match is given up.
    fn change(
        &mut self,
        change: Self::Change,
        roster: Option<&Roster>,
        seeds: Seeds,
    ) -> Option<StatisticsUpdate>;

    /// Whether `change` may deal cards. At an online table, everyone first helps to shuffle them.
    fn deals(change: &Self::Change) -> bool;

    /// What `change` would destroy that a player has made or earned, if anything.
    fn loss(overview: &Self::Overview, change: &Self::Change) -> Option<Loss>;

    /// The change to make at once when the players at an online table are no longer those who were
    /// dealt in. `None` if they can wait for the next deal.
    fn change_for_roster(&self, _roster: &Lineup) -> Option<Self::Change> {
        None
    }

    /// Sets when the save was last played, in milliseconds since 1970.
    fn set_played_at(&mut self, date: u64);

    /// A description of the save, its players, and when they last played.
    fn describe(&self) -> (Contents, &Lineup, u64);

    fn overview(&self) -> Self::Overview;

    /// A copy without the current match, from which a guest can carry on an online table as its
    /// next host (the device that runs it). It holds no hidden card.
    fn for_handover(&self) -> Self;

    /// Whether nothing has been played in this save, so that deleting it loses nothing.
    fn is_blank(&self) -> bool;

    /// Whether the match is over, but the players have not watched its closing animation to the
    /// end.
    fn awaits_finale(_overview: &Self::Overview) -> bool {
        false
    }

    /// Records that the players have watched the closing animation.
    fn mark_finale_seen(&mut self) {}

    /// How long players have to challenge a claim, or `None` for no limit. `_is_spread_out` is
    /// whether the people are at several devices.
    fn window_seconds(&self, _is_spread_out: bool) -> Option<u8> {
        None
    }

    /// The field that stores the time left to challenge a claim. `None` in a game without claims.
    fn countdown(&mut self) -> Option<&mut Option<Countdown>> {
        None
    }
}

/// The time left to challenge the claim that `prompt` asks about. It is a duration and not a
/// deadline, so that it stands still while the app is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub prompt: PromptId,
    pub seconds: u8,
}

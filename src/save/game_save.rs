//! What a table belongs to, and what its result is committed with: a series, or a campaign.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::statistics::Recount;
use super::{Contents, Loss, Match, Seeds, Stored};
use crate::engine::{BySeat, Events, Input, Lineup, Playable, PromptId};

/// A game that has a save. Any [`SeriesGame`](crate::engine::SeriesGame) one has.
pub trait Saved: Playable {
    type Save: GameSave<Self>;
}

pub type Overview<G> = <<G as Saved>::Save as GameSave<G>>::Overview;
pub type Change<G> = <<G as Saved>::Save as GameSave<G>>::Change;

/// Who plays the next game at an online table.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub lineup: Lineup,
    /// For each seat, the name that its owner had at the last deal, if they have changed it since.
    pub former_names: BySeat<Option<String>>,
}

/// It is one entry, so that one write commits a game's last move and its result together.
pub trait GameSave<G: Playable>: Stored + Send + Sync + 'static {
    /// All that screens know of it, here and at guests' devices. It holds no hidden card.
    type Overview: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// What can be asked of it between moves, such as a new deal.
    type Change: Send + 'static;

    /// A save that is no more than a place for `current_match`, as a tutorial needs.
    fn around(current_match: Match<G>) -> Self;

    /// The game in play, or the last one until the table moves on.
    fn current_match(&self) -> Option<&Match<G>>;

    fn current_match_mut(&mut self) -> Option<&mut Match<G>>;

    /// Takes in the move that has just been made, and the result if it was the last.
    fn note_move(&mut self);

    /// Makes a move, as [`Match::submit`] does.
    fn submit(&mut self, input: Input<G::Action>, is_overdue: bool) -> Option<Events<G::Event>> {
        let events = self.current_match_mut()?.submit(input, is_overdue)?;
        self.note_move();
        Some(events)
    }

    /// At an online table, a new deal is for its `roster`. Gives what the change does to the
    /// statistics, if it is a result that no last move has brought.
    fn change(
        &mut self,
        change: Self::Change,
        roster: Option<&Roster>,
        seeds: Seeds,
    ) -> Option<Recount>;

    /// What `change` would destroy that a player has made or earned.
    fn loss(overview: &Self::Overview, change: &Self::Change) -> Option<Loss>;

    /// What follows at once when an online table's `roster` is no longer who is seated.
    fn follow(&self, _roster: &Lineup) -> Option<Self::Change> {
        None
    }

    /// `date` is in milliseconds since 1970.
    fn touch(&mut self, date: u64);

    /// What it is, who plays it, and when they last did.
    fn describe(&self) -> (Contents, &Lineup, u64);

    fn overview(&self) -> Self::Overview;

    /// All of it but the deal, for whoever carries an online table on. It holds no hidden card.
    fn bequest(&self) -> Self;

    /// Whether nothing has been played in it, so that nothing is lost with it.
    fn is_blank(&self) -> bool;

    /// Checks an overview that came from a host. No screen panics on one that passes.
    fn is_sound(overview: &Self::Overview) -> bool;

    /// Whether the game is over, and the table has not watched its finale to the end.
    fn awaits_finale(_overview: &Self::Overview) -> bool {
        false
    }

    fn note_finale(&mut self) {}

    /// How long a challenge window stays open, which may depend on whether the people are at
    /// several devices.
    fn window_seconds(&self, _is_spread_out: bool) -> Option<u8> {
        None
    }

    /// Where the time left in a window is kept.
    fn countdown(&mut self) -> Option<&mut Option<Countdown>> {
        None
    }
}

/// The time left in one window. Not a deadline, so that it stands still while nobody plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub prompt: PromptId,
    pub seconds: u8,
}

//! The trait that every game's rules implement.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Chance, Events, Seat, SeatSet, ValidationError, Viewer};

/// The rules of a game, implemented on its whole state, secrets included.
///
/// Only a [`Table`](super::Table) (which runs the game) and the saved copy of that table touch the
/// state. All other code gets views and events.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What is decided before the deal, such as the number of players and the options.
    type Setup;
    /// A move that a player can make.
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What one viewer may know. This is a separate type, built up from visible facts, so that a
    /// secret cannot leak by being left in.
    type View: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Something that happened as a result of a move, for the log and for animations.
    type Event: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Why a move is not allowed.
    type Refusal: Clone + Debug + PartialEq;

    /// Shuffles and deals a new game.
    fn deal(setup: Self::Setup, chance: &mut Chance) -> Self;

    /// The number of seats.
    fn players(&self) -> u8;

    /// The seats that may act now. Empty once the game is over, and only then.
    fn awaited(&self) -> SeatSet;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// Checks whether the view's seat may take `action`. This reads only the view, so the page, the
    /// bots and the table share one check, and a refusal cannot leak a secret.
    fn allows(view: &Self::View, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Carries out an action that [`allows`](Self::allows) has accepted from an awaited seat.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
        chance: &mut Chance,
        events: &mut Events<Self::Event>,
    ) -> PromptStatus;

    /// Validates a state that was loaded or received. No other method may panic on a state that
    /// passes.
    fn validate(&self) -> Result<(), ValidationError>;

    /// Validates an event that was loaded or received. A game whose events name seats has to check
    /// that those seats exist.
    fn is_valid_event(_event: &Self::Event, _players: u8) -> bool {
        true
    }

    /// Validates a view that was received for `viewer`. No code may panic on a view that passes.
    fn is_valid_view(view: &Self::View, viewer: Viewer, players: u8) -> bool;
}

/// Whether an action has completed the current prompt, which is the decision that the game is
/// waiting for from one or more seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptStatus {
    /// The prompt keeps its id, so other answers to it are still accepted.
    Open,
    /// The prompt is complete, and any later answer to it is stale.
    Settled,
}

/// Returns `Err(refusal)` unless `allowed`.
pub fn refuse_unless<R>(allowed: bool, refusal: R) -> Result<(), R> {
    if allowed { Ok(()) } else { Err(refusal) }
}

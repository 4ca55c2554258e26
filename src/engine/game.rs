use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Chance, Events, Seat, SeatSet, ValidationError, Viewer};

/// The rules of a game, implemented on its whole state, secrets included.
///
/// Only a [`Table`](super::Table) and the save that holds it touch that state. Everyone else gets
/// views and events.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What is settled before the deal: the number of players, the options.
    type Setup;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What one viewer knows. A struct of its own, built up from what may be known.
    type View: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Event: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Why a move is not allowed.
    type Refusal: Clone + Debug + PartialEq;

    fn deal(setup: Self::Setup, chance: &mut Chance) -> Self;

    fn players(&self) -> u8;

    /// The seats that may act now. Empty once the game is over, and only then.
    fn awaited(&self) -> SeatSet;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// Whether the view's seat may take `action`. Reads the view alone, so that the page, the bots
    /// and the table share one check, and a refusal leaks nothing.
    fn allows(view: &Self::View, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Carries out an action that [`allows`](Self::allows) has accepted from an awaited seat.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
        chance: &mut Chance,
        events: &mut Events<Self::Event>,
    ) -> PromptStatus;

    /// Checks a state that came from outside. No other method panics on one that passes.
    fn check(&self) -> Result<(), ValidationError>;

    /// Checks an event that came from outside, for games whose events name seats.
    fn could_happen(_event: &Self::Event, _players: u8) -> bool {
        true
    }

    /// Checks `viewer`'s view, which came from outside. Nothing panics on one that passes.
    fn could_see(view: &Self::View, viewer: Viewer, players: u8) -> bool;
}

/// What an action did to the question that the table was asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptStatus {
    /// It still stands, and answers that are on their way still count.
    Open,
    Settled,
}

pub fn refuse_unless<R>(allowed: bool, refusal: R) -> Result<(), R> {
    if allowed { Ok(()) } else { Err(refusal) }
}

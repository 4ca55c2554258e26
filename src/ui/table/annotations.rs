//! The notes and marks that a game adds to the replay viewer, such as the players' mistakes.

use leptos::prelude::*;

use super::signals::TableSignals;
use crate::engine::Viewer;

/// Which step of a replay is on screen, and from which player's point of view.
#[derive(Clone, Copy)]
pub struct ReplayCursor {
    pub signals: TableSignals,
    pub step: RwSignal<usize>,
    /// The index of the replay's last step.
    pub last_step: usize,
    /// Whose view is shown. Here `Public` means that all cards are shown face up.
    pub viewer: RwSignal<Viewer>,
}

/// A game's annotations of one replay.
#[derive(Clone, Copy)]
pub struct ReplayAnnotations {
    /// Draws the notes on the step that is on screen. Reactive.
    pub notes: Callback<(), AnyView>,
    /// The steps that have a note. They are marked on the timeline.
    pub marked_steps: Signal<Vec<usize>>,
    /// The steps that come just after a mistake. "Try again" from one of them starts play one step
    /// earlier, before the mistake.
    pub mistake_steps: Signal<Vec<usize>>,
    /// Draws a graph behind the timeline. A replay that has one opens at its last step, and the game
    /// may then move it to the step that matters most.
    pub graph: Option<Callback<(), AnyView>>,
}

//! What a game has to say of its own replay.

use leptos::prelude::*;

use super::signals::Seating;
use crate::engine::Viewer;

/// Where a replay stands.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub seating: Seating,
    pub step: RwSignal<usize>,
    pub last: usize,
    /// `Public` has all cards open.
    pub viewer: RwSignal<Viewer>,
}

#[derive(Clone, Copy)]
pub struct Commentary {
    /// On the step that is showing. Reactive.
    pub notes: Callback<(), AnyView>,
    /// The steps that have something to see.
    pub marks: Signal<Vec<usize>>,
    /// The steps that show a mistake just made. Trying again from one starts before that move.
    pub mistakes: Signal<Vec<usize>>,
    /// Drawn behind the timeline. A replay that has one is a review, and opens on its summary.
    pub graph: Option<Callback<(), AnyView>>,
}

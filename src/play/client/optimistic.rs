//! Shows a person's own edits to the plan at once, without waiting for the server to confirm them.

use crate::engine::{Playable, Teamwork};
use crate::play::Timer;

/// Milliseconds after which a move that the server has not answered is taken to be lost.
pub const ANSWER_TIMEOUT: u32 = 4000;

/// The server's latest view, with the edits that it has not confirmed yet applied on top.
pub struct OptimisticView<G: Playable> {
    pub view: G::View,
    pub timeout: Timer,
    unconfirmed: Vec<G::Action>,
}

impl<G: Playable> OptimisticView<G> {
    /// Adds `action`, which leads to `view`, to the `earlier` unconfirmed edits.
    pub fn new(earlier: Option<Self>, action: &G::Action, view: G::View) -> Self {
        let mut unconfirmed = earlier.map(|earlier| earlier.unconfirmed).unwrap_or_default();
        unconfirmed.push(action.clone());
        Self { view, timeout: Timer::new(ANSWER_TIMEOUT), unconfirmed }
    }

    /// Applies the edits to a newer view from the server, which follows `earlier`. `None` if that has them
    /// all, or rules them out.
    pub fn rebased(mut self, earlier: &G::View, confirmed: &G::View) -> Option<Self> {
        // The server takes edits in order. One that it has taken must not be made twice.
        if G::Teamwork::predict(earlier, self.unconfirmed.first()?).as_ref() == Some(confirmed) {
            self.unconfirmed.remove(0);
        }
        let apply = |view: G::View, action: &G::Action| G::Teamwork::predict(&view, action);
        let view = self.unconfirmed.iter().try_fold(confirmed.clone(), apply)?;
        (!self.unconfirmed.is_empty()).then_some(Self { view, ..self })
    }
}

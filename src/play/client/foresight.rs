//! What a screen shows of its own changes before a far authority has answered.

use crate::engine::{Playable, Teamwork};
use crate::play::timer::Timer;

pub struct OptimisticView<G: Playable> {
    /// The authority's view, with all that has been `said`.
    pub view: G::View,
    /// After this, the authority is taken not to have heard.
    pub patience: Timer,
    said: Vec<G::Action>,
}

impl<G: Playable> OptimisticView<G> {
    /// Builds on the `earlier` one, in which `action` has led to `view`.
    pub fn new(earlier: Option<Self>, action: &G::Action, view: G::View, patience: Timer) -> Self {
        let mut said = earlier.map(|it| it.said).unwrap_or_default();
        said.push(action.clone());
        Self { view, patience, said }
    }

    /// The same on top of a newer view. `None` once that has caught up, or moved on.
    pub fn rebased(self, shown: &G::View) -> Option<Self> {
        let view =
            self.said.iter().try_fold(shown.clone(), |view, it| G::Teamwork::predict(&view, it))?;
        (view != *shown).then_some(Self { view, ..self })
    }
}

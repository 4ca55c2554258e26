//! Hints. The bots' worker computes one from nothing but what the asking seat knows.

use crate::bots::{Advice, Bots};
use crate::play::JobId;

/// The hint that is on screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint<G: Bots> {
    Thinking(JobId),
    Failed,
    Advice(G::Action, G::Reason),
    /// In a tutorial, the move that the script expects.
    Scripted(G::Action),
    /// The same as `Scripted`, but shown because the learner has tried a different move.
    Correction(G::Action),
}

impl<G: Bots> Hint<G> {
    pub(super) fn from_worker(answer: Option<&str>) -> Self {
        match answer.and_then(|json| crate::save::read::<Advice<G>>(json).ok()) {
            Some(Advice { action, reason }) => Self::Advice(action, reason),
            None => Self::Failed,
        }
    }

    /// The move that the hint suggests.
    pub fn action(&self) -> Option<&G::Action> {
        match self {
            Self::Thinking(_) | Self::Failed => None,
            Self::Advice(action, _) | Self::Scripted(action) | Self::Correction(action) => {
                Some(action)
            }
        }
    }
}

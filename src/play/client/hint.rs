//! Hints, which the worker thinks out from the asking seat's view alone.

use crate::bots::{Advice, Bots};
use crate::play::event::JobId;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint<G: Bots> {
    Thinking(JobId),
    Failed,
    Advice(G::Action, G::Reason),
    /// The tutorial's move, which was asked for.
    Scripted(G::Action),
    /// The tutorial's move, in answer to another.
    Correction(G::Action),
}

impl<G: Bots> Hint<G> {
    pub(super) fn from_worker(answer: Option<&str>) -> Self {
        match answer.and_then(|json| crate::save::read::<Advice<G>>(json).ok()) {
            Some(Advice { action, reason }) => Self::Advice(action, reason),
            None => Self::Failed,
        }
    }

    /// The move that it puts forward.
    pub fn action(&self) -> Option<&G::Action> {
        match self {
            Self::Thinking(_) | Self::Failed => None,
            Self::Advice(action, _) | Self::Scripted(action) | Self::Correction(action) => {
                Some(action)
            }
        }
    }
}

//! What the page asks of the worker, and its answer. Both are JSON, within one release.

use serde::{Deserialize, Serialize};

use super::{Bots, Knowledge};
use crate::engine::{Chance, Level, Seed};
use crate::games::bluff::Bluff;
use crate::games::shedding::Shedding;
use crate::games::take_time::TakeTime;
use crate::games::time_bluff::TimeBluff;

/// Games that have their views, actions and bots in common.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Family {
    TakeTime,
    TimeBluff,
    Shedding,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Job<G: Bots> {
    family: Family,
    level: Level,
    seed: Seed,
    knows: Knowledge<G>,
}

impl<G: Bots> Job<G> {
    pub fn new(level: Level, knows: Knowledge<G>, seed: Seed) -> Self {
        Self { family: G::FAMILY, level, seed, knows }
    }

    /// What `answered` holds if that is a legal move, and else a quick move.
    pub fn settle(&self, answered: Option<G::Action>) -> G::Action {
        let legal = answered.filter(|action| G::allows(&self.knows.view, action).is_ok());
        legal.unwrap_or_else(|| G::EASY(&self.knows, &mut Chance::new(self.seed)))
    }
}

/// The action for a [`Job`] of any game.
pub fn work(job: &str) -> serde_json::Result<String> {
    #[derive(Deserialize)]
    struct Heading {
        family: Family,
    }

    fn work_at<G: Bots>(job: &str) -> serde_json::Result<String> {
        let Job { level, seed, knows, .. } = serde_json::from_str::<Job<G>>(job)?;
        serde_json::to_string(&G::strategy(level)(&knows, &mut Chance::new(seed)))
    }

    match serde_json::from_str::<Heading>(job)?.family {
        Family::TakeTime => work_at::<TakeTime>(job),
        Family::TimeBluff => work_at::<TimeBluff>(job),
        Family::Shedding => work_at::<Shedding<Bluff>>(job),
    }
}

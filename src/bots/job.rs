//! What the page asks of the worker, and its answer. Both are JSON, within one release.

use serde::{Deserialize, Serialize};

use super::take_time::solver::Inquest;
use super::{Bots, Knowledge};
use crate::engine::{Chance, Level, Seed};
use crate::games::bluff::Bluff;
use crate::games::shedding::Shedding;
use crate::games::take_time::TakeTime;
use crate::games::time_bluff::TimeBluff;

/// How long the solver may take.
const SOLVING_MS: f64 = 2200.0;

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
    /// `None` asks for a hint, and is answered with an [`Advice`](super::Advice).
    level: Option<Level>,
    seed: Seed,
    knows: Knowledge<G>,
}

impl<G: Bots> Job<G> {
    pub fn new(level: Level, knows: Knowledge<G>, seed: Seed) -> Self {
        Self { level: Some(level), ..Self::hint(knows, seed) }
    }

    pub fn hint(knows: Knowledge<G>, seed: Seed) -> Self {
        Self { family: G::FAMILY, level: None, seed, knows }
    }

    /// What `answered` holds if that is a legal move, and else a quick move.
    pub fn settle(&self, answered: Option<G::Action>) -> G::Action {
        let legal = answered.filter(|action| G::allows(&self.knows.view, action).is_ok());
        legal.unwrap_or_else(|| G::EASY(&self.knows, &mut Chance::new(self.seed)))
    }
}

/// The answer to a [`Job`] of any game, or to an [`Inquest`]. `now` tells the time in milliseconds.
pub fn work(job: &str, now: &dyn Fn() -> f64) -> serde_json::Result<String> {
    #[derive(Deserialize)]
    struct Heading {
        family: Option<Family>,
    }

    fn work_at<G: Bots>(job: &str) -> serde_json::Result<String> {
        let Job { level, seed, knows, .. } = serde_json::from_str::<Job<G>>(job)?;
        let chance = &mut Chance::new(seed);
        match level {
            Some(level) => serde_json::to_string(&G::strategy(level)(&knows, chance)),
            None => serde_json::to_string(&G::ADVISER(&knows, chance)),
        }
    }

    match serde_json::from_str::<Heading>(job)?.family {
        Some(Family::TakeTime) => work_at::<TakeTime>(job),
        Some(Family::TimeBluff) => work_at::<TimeBluff>(job),
        Some(Family::Shedding) => work_at::<Shedding<Bluff>>(job),
        None => {
            let (inquest, deadline) = (serde_json::from_str::<Inquest>(job)?, now() + SOLVING_MS);
            serde_json::to_string(&inquest.solve(&|| now() > deadline))
        }
    }
}

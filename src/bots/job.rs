//! What the page asks of the worker, and its answer. Both are JSON, within one release.

use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Bots, Knowledge};
use crate::engine::{Chance, Level, Seed};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Job<G: Bots> {
    game: String,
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
        Self { game: G::SLUG.to_owned(), level: None, seed, knows }
    }

    pub fn allows(&self, action: &G::Action) -> bool {
        G::allows(&self.knows.view, action).is_ok()
    }

    /// What the simple bot would do, whatever level was asked for.
    pub fn simple_move(&self) -> G::Action {
        G::SIMPLE(&self.knows, &mut Chance::new(self.seed))
    }
}

/// The job that puts `question`, which is JSON, to [`Bots::study`].
pub fn study<G: Bots>(question: &str) -> String {
    format!(r#"{{"game":"{}","question":{question}}}"#, G::SLUG)
}

#[derive(Deserialize)]
pub struct Heading<'a> {
    game: &'a str,
    question: Option<&'a RawValue>,
}

/// A list of games that all have bots, as [`AllGames`](crate::games::AllGames) is.
pub trait Worker {
    fn work_at(heading: Heading, job: &str) -> serde_json::Result<String>;

    /// The answer to a job of any of these games.
    fn work(job: &str) -> serde_json::Result<String> {
        Self::work_at(serde_json::from_str(job)?, job)
    }
}

impl Worker for () {
    fn work_at(heading: Heading, _: &str) -> serde_json::Result<String> {
        Err(Error::unknown_variant(heading.game, &[]))
    }
}

impl<G: Bots, Rest: Worker> Worker for (G, Rest) {
    fn work_at(heading: Heading, job: &str) -> serde_json::Result<String> {
        if heading.game != G::SLUG {
            return Rest::work_at(heading, job);
        }
        if let Some(question) = heading.question {
            return G::study(question.get());
        }
        let Job { level, seed, knows, .. } = serde_json::from_str::<Job<G>>(job)?;
        let chance = &mut Chance::new(seed);
        match level {
            Some(level) => {
                let action =
                    G::proposal(&knows).unwrap_or_else(|| G::strategy(level)(&knows, chance));
                serde_json::to_string(&action)
            }
            None => serde_json::to_string(&G::ADVISER(&knows, chance)),
        }
    }
}

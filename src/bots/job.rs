//! The jobs that the page sends to the web worker in which bots think, and how it runs
//! them. Jobs and answers are JSON, whose format need only match within one release.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Bots, Knowledge};
use crate::engine::{Chance, Level, Seed};

/// A request to the worker to choose a move for one seat, either as a bot or as a hint.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Job<G: Bots> {
    /// The game's slug (its short name). It comes first, and the page picks the worker by it.
    game: String,
    /// The bot's level. `None` asks for a hint, which is answered with an
    /// [`Advice`](super::Advice).
    level: Option<Level>,
    seed: Seed,
    #[serde(rename = "knows")]
    knowledge: Knowledge<G>,
}

impl<G: Bots> Job<G> {
    pub fn new(level: Level, knowledge: Knowledge<G>, seed: Seed) -> Self {
        Self { level: Some(level), ..Self::hint(knowledge, seed) }
    }

    pub fn hint(knowledge: Knowledge<G>, seed: Seed) -> Self {
        Self { game: G::SLUG.to_owned(), level: None, seed, knowledge }
    }

    /// Whether `action` is legal in the position that this job asks about.
    pub fn allows(&self, action: &G::Action) -> bool {
        G::allows(&self.knowledge.view, action).is_ok()
    }

    /// The move of the simple fallback bot, which runs without the worker. Ignores the job's level.
    pub fn simple_move(&self) -> G::Action {
        G::SIMPLE(&self.knowledge, &mut Chance::new(self.seed))
    }
}

/// Builds the job that passes a game-specific `question` (JSON) to [`Bots::answer_query`].
pub fn query_job<G: Bots>(question: &str) -> String {
    format!(r#"{{"game":"{}","question":{question}}}"#, G::SLUG)
}

/// What is read from a job's JSON first, to find out what kind of job it is.
#[derive(Deserialize)]
struct JobHeader<'a> {
    /// A game-specific query. Absent if the job is a [`Job`], which asks for a move or a hint.
    #[serde(borrow)]
    question: Option<&'a RawValue>,
}

/// Runs a job (JSON), and returns the answer as JSON.
pub fn run<G: Bots>(job: &str) -> serde_json::Result<String> {
    if let JobHeader { question: Some(question) } = serde_json::from_str(job)? {
        return G::answer_query(question.get());
    }
    let Job { level, seed, knowledge, .. } = serde_json::from_str::<Job<G>>(job)?;
    let chance = &mut Chance::new(seed);
    match level {
        Some(level) => {
            let action =
                G::proposal(&knowledge).unwrap_or_else(|| G::choose(level, &knowledge, chance));
            serde_json::to_string(&action)
        }
        None => serde_json::to_string(&G::HINT(&knowledge, chance)),
    }
}

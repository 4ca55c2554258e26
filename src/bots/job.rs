//! The jobs that the page sends to the web worker in which bots think, and the worker's dispatch of
//! them. Jobs and answers are JSON, whose format need only match within one release.

use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Bots, Knowledge};
use crate::engine::{Chance, Level, Seed};

/// A request to the worker to choose a move for one seat, either as a bot or as a hint.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Job<G: Bots> {
    /// The game's slug (its short name), which selects the game that handles the job.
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

/// The fields that are read from a job's JSON first, to find out which game should handle it.
#[derive(Deserialize)]
pub struct JobHeader<'a> {
    game: &'a str,
    /// A game-specific query. Absent if the job is a [`Job`], which asks for a move or a hint.
    question: Option<&'a RawValue>,
}

/// Runs jobs for a type-level list of games that all have bots, such as
/// [`AllGames`](crate::games::AllGames).
pub trait JobDispatch {
    /// Runs `job` with the game in this list that `header` names.
    fn dispatch(header: JobHeader, job: &str) -> serde_json::Result<String>;

    /// Runs a job (JSON) for any game in this list, and returns the answer as JSON.
    fn run_job(job: &str) -> serde_json::Result<String> {
        Self::dispatch(serde_json::from_str(job)?, job)
    }
}

impl JobDispatch for () {
    fn dispatch(header: JobHeader, _: &str) -> serde_json::Result<String> {
        Err(Error::unknown_variant(header.game, &[]))
    }
}

impl<G: Bots, Rest: JobDispatch> JobDispatch for (G, Rest) {
    fn dispatch(header: JobHeader, job: &str) -> serde_json::Result<String> {
        if header.game != G::SLUG {
            return Rest::dispatch(header, job);
        }
        if let Some(question) = header.question {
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
}

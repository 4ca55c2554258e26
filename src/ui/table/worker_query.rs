//! Sends a game's own queries, such as a request to analyse a move, to the Web Worker in which the
//! bots think.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bots::{Bots, job};
use crate::platform::bot_worker;
use crate::save::{json, read};

/// Sends `question` to the worker. `reply` gets the answer, or `None` if the worker fails.
pub fn ask_worker<G: Bots, A: DeserializeOwned>(
    question: &impl Serialize,
    reply: impl FnOnce(Option<A>) + 'static,
) {
    let reply = move |answer: Option<String>| reply(answer.and_then(|json| read(&json).ok()));
    bot_worker::submit(&job::query_job::<G>(&json(question)), Box::new(reply));
}

/// Sends a `question` that may take the worker seconds. Any later job cancels it, and `reply` then
/// gets `None`, as it does if the worker fails.
pub fn ask_worker_interruptibly<G: Bots, A: DeserializeOwned>(
    question: &impl Serialize,
    reply: impl FnOnce(Option<A>) + 'static,
) {
    let reply = move |answer: Option<String>| reply(answer.and_then(|json| read(&json).ok()));
    bot_worker::submit_interruptible(&job::query_job::<G>(&json(question)), Box::new(reply));
}

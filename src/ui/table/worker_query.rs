use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bots::{Bots, job};
use crate::platform::bot_worker;
use crate::save::{json, read};

/// Puts a question of the game's own to the worker. `reply` gets `None` if that has failed.
pub fn study<G: Bots, A: DeserializeOwned>(
    question: &impl Serialize,
    reply: impl FnOnce(Option<A>) + 'static,
) {
    let reply = move |answer: Option<String>| reply(answer.and_then(|json| read(&json).ok()));
    bot_worker::submit(&job::query_job::<G>(&json(question)), Box::new(reply));
}

/// The same for a question that may take seconds, and gives way to any later one.
pub fn muse<G: Bots, A: DeserializeOwned>(
    question: &impl Serialize,
    reply: impl FnOnce(Option<A>) + 'static,
) {
    let reply = move |answer: Option<String>| reply(answer.and_then(|json| read(&json).ok()));
    bot_worker::submit_interruptible(&job::query_job::<G>(&json(question)), Box::new(reply));
}

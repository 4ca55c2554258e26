//! What is left of a game once it is over: its counts, and its record.

use super::client::Client;
use super::event::Effect;
use super::machine::Context;
use crate::bots::Bots;
use crate::engine::BySeat;
use crate::save::conduct::Conduct;
use crate::save::record::{Record, Summary};
use crate::save::statistics::{Outcome, Statistics};
use crate::save::{Origin, encode};

/// Counts the game that `client` has played to its end, and keeps its record, unless that has been done.
pub fn keep<G: Bots>(client: &Client<G>, origin: Origin, context: &mut Context) {
    let has_played = !client.seats().here.is_empty();
    let Some((_, end)) = client.views().last().filter(|_| has_played) else { return };
    let record = client.trail.as_ref().and_then(|trail| Record::of(trail, client.lineup.clone()));
    let (name, puzzle) = G::puzzle(end).map(|it| (it.name, it.details)).unzip();
    let summary = Summary {
        game: G::SLUG.to_owned(),
        id: client.deal,
        origin: Some(origin),
        played_at: context.date,
        lineup: client.lineup.clone(),
        winners: G::winners(end),
        puzzle,
    };
    let conduct = record.as_ref().map(|it| Conduct::of(&it.claims(), it.lineup.players()));
    let stood_in = client.trail.as_ref().map(|trail| trail.stood_in).unwrap_or_default();
    let outcome =
        Outcome::of(&summary, name, conduct.as_ref().map_or(&[], BySeat::values), stood_in);
    let is_new = context.saves.amend(Statistics::KEY, |all: &mut Statistics| all.count(outcome));
    if let Some(record) = record.filter(|_| is_new) {
        let key = Summary::key(G::SLUG, summary.id);
        let (summary, record) = (encode(&summary), encode(&record));
        context.effects.push(Effect::Archive { key, summary, record });
    }
}

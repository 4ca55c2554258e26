//! What is left of a game once it is over: its counts, its record, and any comparison.

use super::client::Client;
use super::event::Effect;
use super::machine::Context;
use crate::bots::Bots;
use crate::engine::{BySeat, Teamwork};
use crate::save::bluff_stats::BluffStats;
use crate::save::link::{Comparisons, SentDeal};
use crate::save::replay::{Replay, ReplaySummary};
use crate::save::statistics::{Outcome, Statistics};
use crate::save::{Origin, encode};

/// Counts the game that `client` has played to its end, and keeps its record, unless that has been
/// done. `link` is the code that it came as, if it was sent.
pub fn keep<G: Bots>(
    client: &Client<G>,
    origin: Origin,
    link: Option<&str>,
    context: &mut Context,
) {
    let Some(seat) = client.seats().here.first() else { return };
    let Some((_, end)) = client.views().last() else { return };
    let record =
        client.move_log.as_ref().and_then(|move_log| Replay::of(move_log, client.lineup.clone()));
    let summary =
        ReplaySummary::of::<G>(client.deal, origin, client.lineup.clone(), end, context.date);
    let conduct = record.as_ref().map(|it| BluffStats::of(&it.claims(), it.lineup.players()));
    let stood_in = client.move_log.as_ref().map(|move_log| move_log.stood_in).unwrap_or_default();
    let puzzle = G::Teamwork::puzzle(end).map(|puzzle| puzzle.name);
    let outcome =
        Outcome::of(&summary, puzzle, conduct.as_ref().map_or(&[], BySeat::values), stood_in);

    let is_new = context.saves.amend(Statistics::KEY, |all: &mut Statistics| all.count(outcome));
    let Some(record) = record.filter(|_| is_new) else { return };
    if origin.is_compared()
        && let Some(own) = SentDeal::of(&record, seat)
    {
        let (theirs, date) = (link.and_then(|code| SentDeal::open::<G>(code).ok()), context.date);
        context.saves.amend(Comparisons::KEY, |all: &mut Comparisons| {
            all.note::<G>(&own, theirs.as_ref(), date)
        });
    }
    let key = ReplaySummary::key(G::SLUG, summary.id);
    context.effects.push(Effect::Archive {
        key,
        summary: encode(&summary),
        record: encode(&record),
    });
}

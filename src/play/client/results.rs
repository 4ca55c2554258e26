//! What a device keeps of a finished match: its statistics, its replay, and any comparison with a friend.

use super::client_match::ClientMatch;
use crate::engine::{BySeat, Teamwork};
use crate::play::event::Effect;
use crate::play::game_loop::{Context, Registered};
use crate::play::message::Ending;
use crate::save::bluff_stats::BluffStats;
use crate::save::encode;
use crate::save::link::{Comparisons, SentDeal};
use crate::save::replay::{Replay, ReplaySummary};
use crate::save::statistics::{CountedMatch, Statistics};

/// Gives a finished match its move log, and counts it if this device has played in it. That is done at
/// once and not after the next paint, which a page that is being closed may never have.
pub fn receive_ending<G: Registered>(
    played: &mut ClientMatch<G>,
    ending: Ending<G>,
    context: &mut Context,
) {
    let (Ending { deal, origin, move_log, link, is_counted }, seats) = (ending, played.seats());
    if deal != played.deal || !seats.is_over || played.move_log.is_some() {
        return;
    }
    let (move_log, end) = (played.move_log.insert(move_log), &played.queue.latest().view);
    let Some(seat) = seats.here.first().filter(|_| origin.is_counted() && !is_counted) else {
        return;
    };
    let replay = Replay::of(move_log, played.lineup.clone());
    let summary = ReplaySummary::of::<G>(deal, origin, played.lineup.clone(), end, context.date);
    let bluffs =
        replay.as_ref().map(|replay| BluffStats::of(&replay.claims(), replay.lineup.players()));
    let puzzle = G::Teamwork::puzzle(end).map(|puzzle| puzzle.name);
    let outcome = CountedMatch::of(
        &summary,
        puzzle,
        bluffs.as_ref().map_or(&[], BySeat::values),
        move_log.stood_in,
    );

    let is_new = context.saves.update(Statistics::KEY, |all: &mut Statistics| all.count(outcome));
    let Some(replay) = replay.filter(|_| is_new) else { return };
    if origin.is_compared()
        && let Some(own) = SentDeal::of(&replay, seat)
    {
        let (theirs, date) = (link.and_then(|code| SentDeal::open::<G>(&code).ok()), context.date);
        context.saves.update(Comparisons::KEY, |all: &mut Comparisons| {
            all.record::<G>(&own, theirs.as_ref(), date)
        });
    }
    let key = ReplaySummary::key(G::SLUG, summary.id);
    context.effects.push(Effect::Archive {
        key,
        summary: encode(&summary),
        replay: encode(&replay),
    });
}

//! What a device keeps of a finished match: its statistics, its replay, and any comparison with a
//! friend's result for the same cards.

use super::bluff_stats::BluffStats;
use super::link::{Comparisons, SentDeal};
use super::replay::{EncodedReplay, Replay, ReplaySummary};
use super::statistics::{CountedMatch, Statistics};
use super::{MoveLog, Origin, Saves, encode};
use crate::engine::{BySeat, Lineup, Playable, Seat, Teamwork};

/// A match that is over, as one of its players' devices knows it.
pub struct FinishedMatch<'a, G: Playable> {
    pub id: u32,
    pub origin: Origin,
    pub lineup: &'a Lineup,
    pub move_log: &'a MoveLog<G>,
    /// What can be seen of the final position.
    pub end: &'a G::View,
    /// If the deal came as a link, the part of that link which encodes it.
    pub link: Option<&'a str>,
}

impl<G: Playable> FinishedMatch<'_, G> {
    /// Counts the match for the player in `seat`, and returns its replay for the caller to archive.
    /// A match that has been counted before changes nothing, and gives `None`.
    pub fn record(self, seat: Seat, saves: &mut dyn Saves, date: u64) -> Option<EncodedReplay> {
        let Self { id, origin, lineup, move_log, end, link } = self;
        let replay = Replay::of(move_log, lineup.clone());
        let summary = ReplaySummary::of::<G>(id, origin, lineup.clone(), end, date);
        let bluffs =
            replay.as_ref().map(|replay| BluffStats::of(&replay.claims(), lineup.players()));
        let bluffs = bluffs.as_ref().map_or(&[][..], BySeat::values);
        let puzzle = G::Teamwork::puzzle(end).map(|puzzle| puzzle.name);
        let counted = CountedMatch::of(&summary, puzzle, bluffs, move_log.stood_in);

        let is_new = saves.update(Statistics::KEY, |all: &mut Statistics| all.count(counted));
        let replay = replay.filter(|_| is_new)?;
        if origin.is_compared()
            && let Some(own) = SentDeal::of(&replay, seat)
        {
            let theirs = link.and_then(|code| SentDeal::open::<G>(code).ok());
            saves.update(Comparisons::KEY, |all: &mut Comparisons| {
                all.record::<G>(&own, theirs.as_ref(), date)
            });
        }
        let key = ReplaySummary::key(G::SLUG, summary.id);
        Some(EncodedReplay { key, summary: encode(&summary), replay: encode(&replay) })
    }
}

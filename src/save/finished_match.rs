//! What a device keeps of a finished match: its statistics, its replay, its notes on any rivals, and
//! any comparison with a friend's result for the same cards.

use super::bluff_stats::{BluffStats, ClaimOutcome};
use super::habits::Sightings;
use super::link::{Comparisons, SentDeal};
use super::replay::{EncodedReplay, Replay, ReplaySummary};
use super::rival_notes::{Meeting, RivalNotes};
use super::statistics::{CountedMatch, Statistics};
use super::{MoveLog, Origin, Saves, encode};
use crate::bots::Bots;
use crate::engine::{Lineup, Playable, SeatSet, Teamwork};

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

impl<G: Bots> FinishedMatch<'_, G> {
    /// Counts the match for the people in the seats `here`, and returns its replay for the caller to archive.
    /// A match that has been counted before changes nothing, and gives `None`.
    pub fn record(self, here: SeatSet, saves: &mut dyn Saves, date: u64) -> Option<EncodedReplay> {
        let Self { id, origin, lineup, move_log, end, link } = self;
        let (seat, replay) = (here.first()?, Replay::of(move_log, lineup.clone()));
        let claims = replay.as_ref().map(Replay::claims).unwrap_or_default();
        self.note_rivals(&claims, here, saves, date);
        let summary = ReplaySummary::of::<G>(id, origin, lineup.clone(), end, date);
        let bluffs = BluffStats::of(&claims, lineup.players());
        let bluffs = if replay.is_some() { bluffs.values() } else { &[] };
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

    /// Adds what was seen of each rival to its notes. Winning a match of the ladder beats the highest
    /// rival in it.
    fn note_rivals(
        &self,
        claims: &[ClaimOutcome],
        here: SeatSet,
        saves: &mut dyn Saves,
        played_at: u64,
    ) {
        let rivals =
            || self.lineup.iter().filter_map(|(seat, player)| Some((seat, player.kind.rival()?)));
        let Some((habits, highest)) = G::HABITS.zip(rivals().map(|(_, rival)| rival.rung()).max())
        else {
            return;
        };
        let has_won = !G::winners(self.end).and(here).is_empty();
        saves.update(RivalNotes::KEY, |notes: &mut RivalNotes| {
            for (seat, rival) in rivals() {
                let page = notes.page_mut(G::SLUG, rival);
                page.is_beaten |=
                    has_won && self.origin == Origin::Ladder && rival.rung() == highest;
                let seen = Sightings::of(claims, seat, habits[rival.rung()]);
                page.add(Meeting { id: self.id, played_at, has_won, seen });
            }
        });
    }
}

//! Version 3 of the save format added the comparisons of a player's results with their friends'.
//! This adds the comparison for a friend's deal that was played under version 2.
//!
//! This cannot be a step of [`Stored::migrate`](crate::save::Stored::migrate), which sees one entry
//! (stored value) at a time: the result is in a game's `sent` entry, and the comparison belongs in
//! another. Nor does the version of the `sent` entry show whether the comparison is missing, since
//! an import raises that version.

use super::{Comparisons, ReceivedDealProgress, SentDeal};
use crate::save::{SaveableGame, Saves};

/// Loads the comparisons. If `G`'s `sent` entry holds a finished match that has no comparison yet,
/// this adds one. `now` is its date, in milliseconds since 1970.
pub fn load_comparisons<G: SaveableGame>(saves: &mut dyn Saves, now: u64) -> Comparisons {
    let mut comparisons: Comparisons = saves.load(Comparisons::KEY).unwrap_or_default();
    if let Some(save) = saves.load::<G::Save>(&ReceivedDealProgress::<G>::key())
        && let Some(ReceivedDealProgress { code, replay: Some(replay), .. }) =
            ReceivedDealProgress::<G>::of(&save)
        && let Some(seat) = replay.lineup.people().first()
        && let Some(own) = SentDeal::of(&replay, seat)
    {
        let before = comparisons.clone();
        comparisons.record::<G>(&own, SentDeal::open::<G>(&code).ok().as_ref(), now);
        if comparisons != before {
            // If the disk refuses this, the store holds it in memory and shows a warning.
            let _ = saves.save(Comparisons::KEY, &comparisons);
        }
    }
    comparisons
}

//! Statistics of the matches that have been played. Their size is bounded however many there are,
//! and two devices' statistics can be merged without counting a match twice.

mod counts;
mod history;
mod ledger;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::replay::ReplaySummary;
use super::{Stored, encode, migration};
use crate::engine::{ValidationError, name, require};
pub use counts::{Counts, GameCount, PlayerCount, PuzzleCount};
pub use history::ResultHistory;
pub use ledger::CountedMatch;
use ledger::Ledger;

/// All counted matches, as one ledger (record of matches) for this device and one for each device
/// whose statistics have been imported.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// The only ledger that this device adds to.
    own: Ledger,
    imported: Vec<Ledger>,
    /// The ids of the last matches before the statistics were cleared. A guest who returns to an
    /// online table is sent the last match's result again, and must not count it again.
    cleared: Vec<u32>,
    /// The results that were counted and then undone. They are subtracted from the totals, because
    /// a ledger must only grow for two versions of it to be comparable.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<CountedMatch>,
}

/// A change to the statistics that does not come from a match's last move, such as a Take Time
/// match that was given up or played with real cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatisticsUpdate {
    Add(CountedMatch),
    Undo(CountedMatch),
}

impl Statistics {
    pub const KEY: &str = "statistics";
    /// The size in bytes up to which imports may fill the entry. The rest is reserved for this
    /// device's own matches.
    pub const IMPORT_LIMIT: usize = Self::SIZE_LIMIT / 2;
    const MAX_LEDGERS: usize = 500;
    const MAX_UNDONE: usize = 500;

    /// Counts a match unless it has been counted before, and returns whether it was new.
    pub fn count(&mut self, outcome: CountedMatch) -> bool {
        let is_imported = |id: u32| self.imported.iter().any(|ledger| ledger.ids.contains(&id));
        let id = outcome.id;
        let is_new = !self.own.ids.contains(&id) && !self.cleared.contains(&id) && !is_imported(id);
        if is_new {
            self.own.add(outcome, &is_imported);
        }
        is_new
    }

    pub fn apply(&mut self, update: StatisticsUpdate) {
        match update {
            StatisticsUpdate::Add(outcome) => _ = self.count(outcome),
            StatisticsUpdate::Undo(outcome) => self.undo(outcome),
        }
    }

    /// Does nothing for a result that has not been counted here.
    fn undo(&mut self, outcome: CountedMatch) {
        let is_counted = self.ledgers().any(|ledger| ledger.ids.contains(&outcome.id));
        if is_counted && !self.undone.contains(&outcome) {
            self.undone.insert(0, outcome);
            self.undone.truncate(Self::MAX_UNDONE);
        }
    }

    pub fn clear(&mut self) {
        let cleared = self.own.ids.iter().chain(&self.cleared).take(ReplaySummary::MAX_RECENT);
        *self = Self { cleared: cleared.copied().collect(), ..Self::default() };
    }

    /// Merges in the matches of `other`. `None` if the result would be over [`Self::IMPORT_LIMIT`].
    pub fn merged_with(mut self, other: Self) -> Option<Self> {
        let mut has_grown = false;
        for mut theirs in other.imported.into_iter().chain([other.own]) {
            for ours in self.ledgers() {
                if !theirs.continues(ours) {
                    theirs.remove_common_history(ours);
                }
            }
            if self.ledgers().any(|ours| ours.continues(&theirs)) {
                continue;
            }
            if theirs.continues(&self.own) {
                self.own = Ledger::default();
            }
            self.imported.retain(|ours| !theirs.continues(ours));
            self.imported.push(theirs);
            has_grown = true;
        }
        for outcome in other.undone {
            self.undo(outcome);
        }
        let fits = || {
            self.imported.len() <= Self::MAX_LEDGERS && encode(&self).len() <= Self::IMPORT_LIMIT
        };
        (!has_grown || fits()).then_some(self)
    }

    /// The number of matches counted.
    pub fn played(&self) -> u32 {
        let counted = self
            .disjoint_counts()
            .iter()
            .fold(0_u32, |sum, part| sum.saturating_add(part.played()));
        counted.saturating_sub(self.undone.len() as u32)
    }

    /// The totals over all ledgers. Each player's name is first `translated`, and names that then
    /// differ only in case or Unicode form count as one player.
    pub fn totals(&self, translated: &dyn Fn(&str) -> String) -> Counts {
        let (mut totals, mut spellings) = (Counts::default(), Vec::<(String, String)>::new());
        for mut part in self.disjoint_counts() {
            for player in part.games.iter_mut().flat_map(|game| &mut game.players) {
                let name = translated(&player.name);
                let key = name::key(&name);
                let index = spellings.binary_search_by(|(known, _)| known.cmp(&key));
                let index = index.unwrap_or_else(|index| {
                    spellings.insert(index, (key, name));
                    index
                });
                let (_, spelling) = &spellings[index];
                player.name.clone_from(spelling);
            }
            totals.add(part);
        }
        for outcome in &self.undone {
            totals.subtract(&outcome.counts());
        }
        totals
    }

    /// The results in `game` that are still kept one by one, with whoever played last first. Names
    /// are matched as in [`Self::totals`]. Matches have no dates, so imported ones count as earlier
    /// than this device's own.
    pub fn histories(&self, game: &str, translated: &dyn Fn(&str) -> String) -> Vec<ResultHistory> {
        let mut histories = Vec::new();
        for outcome in self.itemised().into_iter().filter(|outcome| !self.undone.contains(outcome))
        {
            for (player, is_won) in outcome.results_in(game) {
                ResultHistory::record(&mut histories, player.map(translated), is_won);
            }
        }
        histories
    }

    /// The counts of all ledgers, split so that no match is in two parts, the earliest first.
    fn disjoint_counts(&self) -> Vec<Counts> {
        let totals = self.ledgers().map(|ledger| ledger.older_totals.clone());
        totals.chain(self.itemised().into_iter().map(CountedMatch::counts)).collect()
    }

    /// Each match that is in no ledger's totals, once, the earliest first.
    fn itemised(&self) -> Vec<&CountedMatch> {
        let mut counted: Vec<u32> = self.ledgers().flat_map(Ledger::summed_ids).collect();
        let mut itemised = Vec::new();
        for outcome in self.ledgers().flat_map(|ledger| ledger.itemised.iter().rev()) {
            if !counted.contains(&outcome.id) {
                counted.push(outcome.id);
                itemised.push(outcome);
            }
        }
        itemised
    }

    fn ledgers(&self) -> impl Iterator<Item = &Ledger> {
        self.imported.iter().chain([&self.own])
    }
}

impl Stored for Statistics {
    const SIZE_LIMIT: usize = 1024 * 1024;

    fn validate(&self) -> Result<(), ValidationError> {
        require(
            self.imported.len() <= Self::MAX_LEDGERS && self.undone.len() <= Self::MAX_UNDONE,
            "games",
        )?;
        self.ledgers().try_for_each(Ledger::validate)
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            migration::convert_to_ledger(data);
        }
    }
}

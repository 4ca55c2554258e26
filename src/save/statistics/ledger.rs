//! The matches that one device has counted, in a form that shows which of them another device has
//! counted too.

use serde::{Deserialize, Serialize};

use super::counts::{Counts, GameCount, PlayerCount, PuzzleCount};
use crate::engine::{PlayerKind, Seat, SeatSet, ValidationError, require};
use crate::save::bluff_stats::BluffStats;
use crate::save::replay::ReplaySummary;

/// What the statistics keep of one finished match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountedMatch {
    pub(super) id: u32,
    game: String,
    /// The puzzle's name, and whether it was solved.
    puzzle: Option<(String, bool)>,
    /// For each player: the name, whether it is a bot, whether it won, and the five counts of its
    /// [`BluffStats`]. Field names would triple the stored size.
    players: Vec<(String, bool, bool, [u32; 5])>,
}

impl CountedMatch {
    /// `bluff_stats` is by seat, and is empty if the moves are not known. A seat in which a bot has
    /// `stood_in` is left out, since its result is neither the person's nor a named bot's.
    pub fn of(
        summary: &ReplaySummary,
        puzzle: Option<String>,
        bluff_stats: &[BluffStats],
        stood_in: SeatSet,
    ) -> Self {
        let ReplaySummary { game, id, origin, lineup, winners, .. } = summary;
        let player = |seat: Seat| {
            let BluffStats { plays, lies, caught, challenges, right_challenges } =
                bluff_stats.get(seat.index()).copied().unwrap_or_default();
            let (name, is_bot) =
                (lineup[seat].name.clone(), lineup[seat].kind != PlayerKind::Person);
            (
                name,
                is_bot,
                winners.contains(seat),
                [plays, lies, caught, challenges, right_challenges],
            )
        };
        // A match in play can be copied to another device. The winners are mixed into the id, so
        // that it counts as a second match if the copy ends differently.
        let ending: u32 = winners.iter().map(|seat| 1 << seat.index()).sum();
        Self {
            id: id ^ ending.wrapping_mul(0x9e37_79b9),
            game: game.clone(),
            puzzle: puzzle.map(|name| (PuzzleCount::name_for(&name, *origin), !winners.is_empty())),
            players: SeatSet::all(lineup.players()).minus(stood_in).iter().map(player).collect(),
        }
    }

    /// An attempt at a campaign's `puzzle` that was played with real cards outside the app, by
    /// unknown players.
    pub fn with_real_cards(game: &str, id: u32, puzzle: String, passed: bool) -> Self {
        Self { id, game: game.to_owned(), puzzle: Some((puzzle, passed)), players: Vec::new() }
    }

    /// If this was a match of `game`, whether each person won it. A co-operative match gives one
    /// result, with no name.
    pub(super) fn results_in(&self, game: &str) -> Vec<(Option<&str>, bool)> {
        match &self.puzzle {
            _ if self.game != game => Vec::new(),
            Some((_, passed)) => vec![(None, *passed)],
            None => {
                let people = self.players.iter().filter(|(_, is_bot, ..)| !is_bot);
                people.map(|(name, _, has_won, _)| (Some(name.as_str()), *has_won)).collect()
            }
        }
    }

    pub(super) fn counts(&self) -> Counts {
        let players = self.players.iter().cloned().map(|(name, is_bot, has_won, bluff_stats)| {
            let [plays, lies, caught, challenges, right_challenges] = bluff_stats;
            let bluff_stats = BluffStats { plays, lies, caught, challenges, right_challenges };
            PlayerCount { name, is_bot, played: 1, won: has_won.into(), bluff_stats }
        });
        let game = GameCount { game: self.game.clone(), played: 1, players: players.collect() };
        let puzzle = |(name, passed): (String, bool)| PuzzleCount {
            name,
            attempts: 1,
            passes: passed.into(),
        };
        Counts { games: vec![game], puzzles: self.puzzle.clone().map(puzzle).into_iter().collect() }
    }
}

/// One device's counted matches: the recent ones individually, and the older ones as totals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// The id of the earliest match whose id is known. It identifies the ledger.
    #[serde(rename = "first")]
    first_id: Option<u32>,
    /// The ids of the latest matches, the latest first.
    pub ids: Vec<u32>,
    /// The matches that are still kept individually, the latest first.
    #[serde(rename = "apart")]
    pub itemised: Vec<CountedMatch>,
    /// The totals of all other matches.
    #[serde(rename = "earlier")]
    pub older_totals: Counts,
}

impl Ledger {
    const MAX_IDS: usize = 1000;
    /// How many matches are normally kept individually.
    const ITEMISED_TARGET: usize = 100;
    const MAX_ITEMISED: usize = 300;

    pub fn played(&self) -> usize {
        (self.older_totals.played() as usize).saturating_add(self.itemised.len())
    }

    /// Adds a match, and folds an old one into the totals. A match that `is_shared` with another
    /// ledger stays itemised while there is space, since it would count twice if both ledgers had
    /// it in their totals.
    pub fn add(&mut self, outcome: CountedMatch, is_shared: &dyn Fn(u32) -> bool) {
        self.first_id.get_or_insert(outcome.id);
        self.ids.insert(0, outcome.id);
        self.ids.truncate(Self::MAX_IDS);
        self.itemised.insert(0, outcome);
        let unshared = self.itemised.iter().rposition(|outcome| !is_shared(outcome.id));
        let oldest = Some(self.itemised.len() - 1).filter(|&last| last >= Self::MAX_ITEMISED);
        if let Some(index) = unshared.filter(|&index| index >= Self::ITEMISED_TARGET).or(oldest) {
            self.older_totals.add(self.itemised.remove(index).counts());
        }
    }

    /// The ids of the matches that are known to be in the totals, the latest first.
    pub fn summed_ids(&self) -> impl Iterator<Item = u32> {
        self.ids.iter().copied().filter(|&id| self.itemised.iter().all(|outcome| outcome.id != id))
    }

    /// Whether this is the same ledger as `other`, possibly with more matches.
    pub fn continues(&self, other: &Self) -> bool {
        let Some(since) = self.played().checked_sub(other.played()) else { return false };
        match self.ids.get(since..).filter(|then| !then.is_empty()) {
            Some(then) => then.iter().zip(&other.ids).all(|(one, other)| one == other),
            None => other.played() == 0 || self.first_id == other.first_id,
        }
    }

    /// Removes the matches that `other` has too, if the two were once the same ledger.
    pub fn remove_common_history(&mut self, other: &Self) {
        let summed_ids: Vec<u32> = self.summed_ids().take(Self::MAX_IDS / 2).collect();
        let has_its_sum =
            !summed_ids.is_empty() && summed_ids.iter().all(|id| other.ids.contains(id));
        if has_its_sum && self.first_id == other.first_id {
            self.itemised.retain(|outcome| !other.ids.contains(&outcome.id));
            self.ids = self.itemised.iter().map(|outcome| outcome.id).collect();
            (self.first_id, self.older_totals) = (self.ids.last().copied(), Counts::default());
        }
    }

    pub fn validate(&self) -> Result<(), ValidationError> {
        let is_short = self.ids.len() <= Self::MAX_IDS && self.itemised.len() <= Self::MAX_ITEMISED;
        require(is_short, "games")?;
        self.itemised.iter().try_for_each(|outcome| outcome.counts().validate())?;
        self.older_totals.validate()
    }
}

//! The games that one device has counted, in a form that shows which of them another has too.

use serde::{Deserialize, Serialize};

use super::counts::{Counts, GameCount, PlayerCount, PuzzleCount};
use crate::engine::{PlayerKind, Seat, SeatSet, ValidationError, require};
use crate::save::bluff_stats::BluffStats;
use crate::save::replay::ReplaySummary;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub(super) id: u32,
    game: String,
    /// The puzzle's name, and whether it was solved.
    puzzle: Option<(String, bool)>,
    /// A name, whether it is a bot's, whether it won, and its conduct. Field names would take
    /// three times the room.
    players: Vec<(String, bool, bool, [u32; 5])>,
}

impl Outcome {
    /// `conduct` is by seat, where the game's moves are known. A seat where a bot has `stood_in`
    /// is left out: the game was neither the person's nor any named bot's.
    pub fn of(
        summary: &ReplaySummary,
        puzzle: Option<String>,
        conduct: &[BluffStats],
        stood_in: SeatSet,
    ) -> Self {
        let ReplaySummary { game, id, origin, lineup, winners, .. } = summary;
        let player = |seat: Seat| {
            let BluffStats { plays, lies, caught, calls, right_calls } =
                conduct.get(seat.index()).copied().unwrap_or_default();
            let (name, is_bot) =
                (lineup[seat].name.clone(), lineup[seat].kind != PlayerKind::Person);
            (name, is_bot, winners.contains(seat), [plays, lies, caught, calls, right_calls])
        };
        // A deal can be copied to another device, and is a second game if it ends otherwise there.
        let ending: u32 = winners.iter().map(|seat| 1 << seat.index()).sum();
        Self {
            id: id ^ ending.wrapping_mul(0x9e37_79b9),
            game: game.clone(),
            puzzle: puzzle.map(|name| (PuzzleCount::name_for(&name, *origin), !winners.is_empty())),
            players: SeatSet::all(lineup.players()).minus(stood_in).iter().map(player).collect(),
        }
    }

    /// An attempt at a campaign's `puzzle` that was played away from the app, by nobody it knows.
    pub fn with_real_cards(game: &str, id: u32, puzzle: String, passed: bool) -> Self {
        Self { id, game: game.to_owned(), puzzle: Some((puzzle, passed)), players: Vec::new() }
    }

    pub(super) fn counts(&self) -> Counts {
        let players = self.players.iter().cloned().map(|(name, is_bot, has_won, conduct)| {
            let [plays, lies, caught, calls, right_calls] = conduct;
            let conduct = BluffStats { plays, lies, caught, calls, right_calls };
            PlayerCount { name, is_bot, played: 1, won: has_won.into(), conduct }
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// The id of the first game that it knew by one.
    first: Option<u32>,
    /// Those of its latest games, the latest first.
    pub ids: Vec<u32>,
    /// The games that are still kept one by one, the latest first.
    pub apart: Vec<Outcome>,
    /// The sum of the rest.
    pub earlier: Counts,
}

impl Ledger {
    const IDS_KEPT: usize = 1000;
    const APART: usize = 100;
    const MOST_APART: usize = 300;

    pub fn played(&self) -> usize {
        (self.earlier.played() as usize).saturating_add(self.apart.len())
    }

    /// Takes in a game, and adds an old one to the sum. A game that `is_shared` with another
    /// ledger stays apart while there is room, since two sums could not leave it out.
    pub fn enter(&mut self, outcome: Outcome, is_shared: &dyn Fn(u32) -> bool) {
        self.first.get_or_insert(outcome.id);
        self.ids.insert(0, outcome.id);
        self.ids.truncate(Self::IDS_KEPT);
        self.apart.insert(0, outcome);
        let unshared = self.apart.iter().rposition(|it| !is_shared(it.id));
        let oldest = Some(self.apart.len() - 1).filter(|&last| last >= Self::MOST_APART);
        if let Some(place) = unshared.filter(|&place| place >= Self::APART).or(oldest) {
            self.earlier.add(self.apart.remove(place).counts());
        }
    }

    /// The games that are known to be in the sum, the latest first.
    pub fn summed(&self) -> impl Iterator<Item = u32> {
        self.ids.iter().copied().filter(|&id| self.apart.iter().all(|it| it.id != id))
    }

    /// Whether this is `other`, or `other` after more games.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        let Some(since) = self.played().checked_sub(other.played()) else { return false };
        match self.ids.get(since..).filter(|then| !then.is_empty()) {
            Some(then) => then.iter().zip(&other.ids).all(|(one, other)| one == other),
            None => other.played() == 0 || self.first == other.first,
        }
    }

    /// Leaves out what it has in common with `other`, if the two were once one ledger.
    pub fn part_from(&mut self, other: &Self) {
        let summed: Vec<u32> = self.summed().take(Self::IDS_KEPT / 2).collect();
        let has_its_sum = !summed.is_empty() && summed.iter().all(|id| other.ids.contains(id));
        if has_its_sum && self.first == other.first {
            self.apart.retain(|it| !other.ids.contains(&it.id));
            self.ids = self.apart.iter().map(|it| it.id).collect();
            (self.first, self.earlier) = (self.ids.last().copied(), Counts::default());
        }
    }

    pub fn check(&self) -> Result<(), ValidationError> {
        let is_short = self.ids.len() <= Self::IDS_KEPT && self.apart.len() <= Self::MOST_APART;
        require(is_short, "games")?;
        self.apart.iter().try_for_each(|outcome| outcome.counts().check())?;
        self.earlier.check()
    }
}

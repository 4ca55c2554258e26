//! Totals by game, by player and by puzzle.

use serde::{Deserialize, Serialize};

use crate::engine::{Player, ValidationError, name, require};
use crate::save::Origin;
use crate::save::bluff_stats::BluffStats;

/// The totals of a set of matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub games: Vec<GameCount>,
    #[serde(rename = "clocks")]
    pub puzzles: Vec<PuzzleCount>,
}

/// The totals for one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameCount {
    /// The game's name in addresses and saves.
    pub game: String,
    pub played: u32,
    /// The players, with whoever played most recently first.
    pub players: Vec<PlayerCount>,
}

/// One player's totals in one game. A person and a bot with the same name are separate players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerCount {
    pub name: String,
    pub is_bot: bool,
    pub played: u32,
    pub won: u32,
    #[serde(rename = "conduct")]
    pub bluff_stats: BluffStats,
}

/// The attempts at one puzzle of a co-operative game, such as a clock in Take Time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleCount {
    #[serde(rename = "clock")]
    pub name: String,
    pub attempts: u32,
    pub passes: u32,
}

impl PuzzleCount {
    /// The name under which an attempt at `puzzle` is counted. Only attempts in a campaign (a
    /// team's way through all the puzzles) use the plain name, so that the totals under that name
    /// agree with what the campaigns show.
    pub fn name_for(puzzle: &str, origin: Option<Origin>) -> String {
        match origin {
            None | Some(Origin::Campaign) => puzzle.to_owned(),
            Some(Origin::Rebirth) => format!("{puzzle} rebirth"),
            Some(_) => format!("{puzzle} practice"),
        }
    }
}

impl Counts {
    /// The most players that are kept for each game. Whoever played longest ago is dropped first.
    pub const MAX_PLAYERS: usize = 60;
    const MAX_GAMES: usize = 16;
    const MAX_PUZZLES: usize = 128;

    pub fn played(&self) -> u32 {
        self.games.iter().fold(0, |sum, game| sum.saturating_add(game.played))
    }

    /// Adds the counts of `later` matches, whose games, players and puzzles move to the front.
    pub(super) fn add(&mut self, later: Self) {
        for GameCount { game, played, players } in later.games.into_iter().rev() {
            let empty = GameCount { game, ..GameCount::default() };
            let count = to_front(&mut self.games, empty, |one, other| one.game == other.game);
            count.played = count.played.saturating_add(played);
            for player in players.into_iter().rev() {
                count.add(player);
            }
        }
        self.games.truncate(Self::MAX_GAMES);
        for PuzzleCount { name, attempts, passes } in later.puzzles.into_iter().rev() {
            let empty = PuzzleCount { name, attempts: 0, passes: 0 };
            let count = to_front(&mut self.puzzles, empty, |one, other| one.name == other.name);
            count.attempts = count.attempts.saturating_add(attempts);
            count.passes = count.passes.saturating_add(passes);
        }
        self.puzzles.truncate(Self::MAX_PUZZLES);
    }

    /// Subtracts the counts of games and puzzles. Players' counts are left alone, since a result
    /// that can be undone has no players.
    pub(super) fn subtract(&mut self, other: &Self) {
        for undone in &other.games {
            for count in self.games.iter_mut().filter(|count| count.game == undone.game) {
                count.played = count.played.saturating_sub(undone.played);
            }
        }
        for undone in &other.puzzles {
            for count in self.puzzles.iter_mut().filter(|count| count.name == undone.name) {
                count.attempts = count.attempts.saturating_sub(undone.attempts);
                count.passes = count.passes.saturating_sub(undone.passes).min(count.attempts);
            }
        }
        self.games.retain(|count| count.played > 0);
        self.puzzles.retain(|count| count.attempts > 0);
    }

    pub(super) fn validate(&self) -> Result<(), ValidationError> {
        let is_valid = |player: &PlayerCount| {
            name::is_storable(&player.name, Player::NAME_LIMIT) && player.won <= player.played
        };
        let has_players = |game: &GameCount| {
            game.players.len() <= Self::MAX_PLAYERS && game.players.iter().all(is_valid)
        };
        let are_few = self.games.len() <= Self::MAX_GAMES;
        require(are_few && self.games.iter().all(has_players), "players")?;
        let are_valid = self
            .puzzles
            .iter()
            .all(|puzzle| puzzle.passes <= puzzle.attempts && puzzle.name.len() <= 32);
        require(self.puzzles.len() <= Self::MAX_PUZZLES && are_valid, "clocks")
    }
}

impl GameCount {
    fn add(&mut self, PlayerCount { name, is_bot, played, won, bluff_stats }: PlayerCount) {
        let empty = PlayerCount { name, is_bot, ..PlayerCount::default() };
        let count = to_front(&mut self.players, empty, |one, other| {
            (&one.name, one.is_bot) == (&other.name, other.is_bot)
        });
        count.played = count.played.saturating_add(played);
        count.won = count.won.saturating_add(won);
        count.bluff_stats.add(bluff_stats);
        self.players.truncate(Counts::MAX_PLAYERS);
    }
}

/// Moves the item that is like `empty` to the front, or else inserts `empty` there, and returns it.
fn to_front<T>(list: &mut Vec<T>, empty: T, are_alike: fn(&T, &T) -> bool) -> &mut T {
    let index = list.iter().position(|item| are_alike(item, &empty));
    let item = index.map_or(empty, |index| list.remove(index));
    list.insert(0, item);
    &mut list[0]
}

//! Totals by game, by player and by puzzle.

use serde::{Deserialize, Serialize};

use crate::engine::{Player, ValidationError, name, require};
use crate::save::Origin;
use crate::save::bluff_stats::BluffStats;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub games: Vec<GameCount>,
    #[serde(rename = "clocks")]
    pub puzzles: Vec<PuzzleCount>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameCount {
    /// The game's slug.
    pub game: String,
    pub played: u32,
    /// Whoever played last comes first.
    pub players: Vec<PlayerCount>,
}

/// A player is known by name, and by being a person or a bot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerCount {
    pub name: String,
    pub is_bot: bool,
    pub played: u32,
    pub won: u32,
    pub conduct: BluffStats,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleCount {
    #[serde(rename = "clock")]
    pub name: String,
    pub attempts: u32,
    pub passes: u32,
}

impl PuzzleCount {
    /// What an attempt at `puzzle` is counted under. Only a campaign's own have the plain name, so
    /// that its row agrees with the maps.
    pub fn name_for(puzzle: &str, origin: Option<Origin>) -> String {
        match origin {
            None | Some(Origin::Campaign) => puzzle.to_owned(),
            Some(Origin::Rebirth) => format!("{puzzle} rebirth"),
            Some(_) => format!("{puzzle} practice"),
        }
    }
}

impl Counts {
    /// For each game. Whoever has stayed away longest makes room.
    pub const MOST_PLAYERS: usize = 60;
    const MOST_GAMES: usize = 16;
    const MOST_PUZZLES: usize = 128;

    pub fn played(&self) -> u32 {
        self.games.iter().fold(0, |sum, it| sum.saturating_add(it.played))
    }

    /// Adds counts that are `later`. Players are one if they have the same name.
    pub(super) fn add(&mut self, later: Self) {
        for GameCount { game, played, players } in later.games.into_iter().rev() {
            let fresh = GameCount { game, ..GameCount::default() };
            let count = to_front(&mut self.games, fresh, |one, other| one.game == other.game);
            count.played = count.played.saturating_add(played);
            players.into_iter().rev().for_each(|player| count.add(player));
        }
        self.games.truncate(Self::MOST_GAMES);
        for PuzzleCount { name, attempts, passes } in later.puzzles.into_iter().rev() {
            let fresh = PuzzleCount { name, attempts: 0, passes: 0 };
            let count = to_front(&mut self.puzzles, fresh, |one, other| one.name == other.name);
            count.attempts = count.attempts.saturating_add(attempts);
            count.passes = count.passes.saturating_add(passes);
        }
        self.puzzles.truncate(Self::MOST_PUZZLES);
    }

    /// Takes back counts that name no player.
    pub(super) fn take_away(&mut self, other: &Self) {
        for wrong in &other.games {
            for count in self.games.iter_mut().filter(|count| count.game == wrong.game) {
                count.played = count.played.saturating_sub(wrong.played);
            }
        }
        for wrong in &other.puzzles {
            for count in self.puzzles.iter_mut().filter(|count| count.name == wrong.name) {
                count.attempts = count.attempts.saturating_sub(wrong.attempts);
                count.passes = count.passes.saturating_sub(wrong.passes).min(count.attempts);
            }
        }
        self.games.retain(|count| count.played > 0);
        self.puzzles.retain(|count| count.attempts > 0);
    }

    pub(super) fn check(&self) -> Result<(), ValidationError> {
        let is_sound = |it: &PlayerCount| {
            name::is_storable(&it.name, Player::NAME_LIMIT) && it.won <= it.played
        };
        let has_players = |it: &GameCount| {
            it.players.len() <= Self::MOST_PLAYERS && it.players.iter().all(is_sound)
        };
        let are_few = self.games.len() <= Self::MOST_GAMES;
        require(are_few && self.games.iter().all(has_players), "players")?;
        let are_sound =
            self.puzzles.iter().all(|it| it.passes <= it.attempts && it.name.len() <= 32);
        require(self.puzzles.len() <= Self::MOST_PUZZLES && are_sound, "clocks")
    }
}

impl GameCount {
    fn add(&mut self, PlayerCount { name, is_bot, played, won, conduct }: PlayerCount) {
        let fresh = PlayerCount { name, is_bot, ..PlayerCount::default() };
        let count = to_front(&mut self.players, fresh, |one, other| {
            (&one.name, one.is_bot) == (&other.name, other.is_bot)
        });
        count.played = count.played.saturating_add(played);
        count.won = count.won.saturating_add(won);
        count.conduct.add(conduct);
        self.players.truncate(Counts::MOST_PLAYERS);
    }
}

/// Moves the item that is like `fresh` to the front, or else puts `fresh` there.
fn to_front<T>(list: &mut Vec<T>, fresh: T, are_alike: fn(&T, &T) -> bool) -> &mut T {
    let place = list.iter().position(|item| are_alike(item, &fresh));
    let item = place.map_or(fresh, |place| list.remove(place));
    list.insert(0, item);
    &mut list[0]
}

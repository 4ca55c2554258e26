//! Counts of what has been played at this device. They take a bounded room, however much that is.

use serde::{Deserialize, Serialize};

use super::Stored;
use super::conduct::Conduct;
use super::record::Summary;
use crate::engine::{BySeat, Damage, Kind, Player, is_fit_name, require};
use crate::games::take_time::{ClockId, Dial};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub games: Vec<GameCount>,
    /// Attempts under handicaps are counted with the plain clock.
    pub clocks: Vec<ClockCount>,
    /// The ids of the games that were counted last. A guest is told of one again on each return.
    latest: Vec<u32>,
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
    pub conduct: Conduct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockCount {
    pub clock: ClockId,
    pub attempts: u32,
    pub passes: u32,
}

impl Statistics {
    pub const KEY: &str = "statistics";
    /// For each game. Whoever has stayed away longest makes room.
    pub const MOST_PLAYERS: usize = 60;
    const MOST_GAMES: usize = 16;

    /// `conduct` is by seat, where the game's moves are known.
    pub fn count(&mut self, summary: &Summary, conduct: Option<&BySeat<Conduct>>) {
        let Summary { game, id, lineup, winners, dial, .. } = summary;
        if self.latest.contains(id) {
            return;
        }
        self.latest.insert(0, *id);
        self.latest.truncate(Summary::KEPT);
        let fresh = || GameCount { game: game.clone(), ..GameCount::default() };
        let count = to_front(&mut self.games, |it| it.game == *game, fresh);
        count.played = count.played.saturating_add(1);
        for (seat, Player { name, kind }) in lineup.iter().collect::<Vec<_>>().into_iter().rev() {
            let is_bot = *kind != Kind::Person;
            let fresh = || PlayerCount { name: name.clone(), is_bot, ..PlayerCount::default() };
            let player =
                to_front(&mut count.players, |it| (&it.name, it.is_bot) == (name, is_bot), fresh);
            player.played = player.played.saturating_add(1);
            player.won = player.won.saturating_add(winners.contains(seat).into());
            player.conduct.add(conduct.map(|all| all[seat]).unwrap_or_default());
        }
        count.players.truncate(Self::MOST_PLAYERS);
        self.games.truncate(Self::MOST_GAMES);
        if let &Some(Dial { clock, handicaps, .. }) = dial {
            let clock = if handicaps.is_empty() { clock } else { ClockId::PLAIN };
            let fresh = || ClockCount { clock, attempts: 0, passes: 0 };
            let count = to_front(&mut self.clocks, |it| it.clock == clock, fresh);
            count.attempts = count.attempts.saturating_add(1);
            count.passes = count.passes.saturating_add((!winners.is_empty()).into());
        }
    }

    pub fn clear(&mut self) {
        self.games.clear();
        self.clocks.clear();
    }
}

fn to_front<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, fresh: impl Fn() -> T) -> &mut T {
    let item = list.iter().position(is_it).map_or_else(fresh, |place| list.remove(place));
    list.insert(0, item);
    &mut list[0]
}

impl Stored for Statistics {
    fn check(&self) -> Result<(), Damage> {
        let is_sound =
            |it: &PlayerCount| is_fit_name(&it.name, Player::NAME_LIMIT) && it.won <= it.played;
        let has_players = |it: &GameCount| {
            it.players.len() <= Self::MOST_PLAYERS && it.players.iter().all(is_sound)
        };
        require(
            self.games.len() <= Self::MOST_GAMES && self.games.iter().all(has_players),
            "players",
        )?;
        let are_sound = self.clocks.iter().all(|it| it.passes <= it.attempts);
        require(self.clocks.len() <= ClockId::all_and_plain().count() && are_sound, "clocks")
    }
}

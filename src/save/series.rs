//! A table that plays game after game, with a tally.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::record::Recorded;
use super::{Seeds, Sitting, Stored};
use crate::engine::{BySeat, Damage, Lineup, PromptId, Seat, Viewer, require};
use crate::games::shedding::{Kind, Setup, Shedding};
use crate::games::time_bluff::{self, TimeBluff};

/// A game that is played in a series.
pub trait Serial: Recorded {
    const PLAYERS: RangeInclusive<u8>;
    const WINNER_STARTS: bool;
    type Options: Copy + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    fn setup(options: Self::Options, players: u8, starter: Option<Seat>) -> Self::Setup;
}

impl<K: Kind> Serial for Shedding<K> {
    const PLAYERS: RangeInclusive<u8> = K::PLAYERS;
    const WINNER_STARTS: bool = K::WINNER_STARTS;
    type Options = K::Options;

    fn setup(options: K::Options, players: u8, starter: Option<Seat>) -> Self::Setup {
        Setup { options, players, starter }
    }
}

impl Serial for TimeBluff {
    const PLAYERS: RangeInclusive<u8> = time_bluff::PLAYERS;
    const WINNER_STARTS: bool = false;
    type Options = time_bluff::Options;

    fn setup(options: Self::Options, players: u8, _: Option<Seat>) -> Self::Setup {
        time_bluff::Setup { options, players }
    }
}

/// How long a challenge window stays open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Patience {
    /// The table has not chosen: a minute, or no limit round one device.
    #[default]
    Usual,
    Seconds(u8),
    Unlimited,
}

impl Patience {
    pub fn seconds(self, people: u32) -> Option<u8> {
        match self {
            Self::Usual => (people <= 1).then_some(60),
            Self::Seconds(seconds) => Some(seconds),
            Self::Unlimited => None,
        }
    }
}

/// The time left in one window. Not a deadline, so that it stands still while nobody plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub prompt: PromptId,
    pub seconds: u8,
}

/// The part of a series that is the same for every game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    /// Who plays the next game.
    pub lineup: Lineup,
    pub wins: BySeat<u16>,
    /// Who starts the next game. `None` leaves it to chance.
    pub starter: Option<Seat>,
    pub patience: Patience,
    pub countdown: Option<Countdown>,
    /// Milliseconds since 1970, to list the latest first.
    pub played_at: u64,
}

impl Club {
    pub fn new(lineup: Lineup, starter: Option<Seat>, patience: Patience) -> Self {
        Self { wins: lineup.map(|_| 0), lineup, starter, patience, countdown: None, played_at: 0 }
    }

    /// Changes who plays the next game. Wins and the start stay with a name.
    pub fn reseat(&mut self, lineup: Lineup) {
        self.wins = lineup.map(|new| self.lineup.namesake(&new.name).map_or(0, |it| self.wins[it]));
        self.starter = self.starter.and_then(|seat| lineup.namesake(&self.lineup[seat].name));
        self.lineup = lineup;
    }

    fn credit(&mut self, name: &str, starts_next: bool) {
        let seat = self.lineup.seat_of(name);
        if let Some(seat) = seat {
            self.wins[seat] = self.wins[seat].saturating_add(1);
        }
        if starts_next {
            self.starter = seat;
        }
    }

    pub fn check(&self, sizes: RangeInclusive<u8>) -> Result<(), Damage> {
        let players = self.lineup.players();
        self.lineup.check(sizes)?;
        require(self.wins.players() == players, "tally")?;
        require(self.starter.is_none_or(|seat| seat.is_among(players)), "starter")?;
        require(self.patience != Patience::Seconds(0), "window")
    }
}

/// One entry, so that one write commits a game's result and the tally together.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Series<G: Serial> {
    pub club: Club,
    pub options: G::Options,
    /// The game in play, or the last one until the next is dealt.
    pub sitting: Option<Sitting<G>>,
}

impl<G: Serial> Series<G> {
    pub fn is_in_play(&self) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| !sitting.table.is_over())
    }

    /// The series with the seats and terms that are `chosen` at its set-up, and no game yet. The
    /// tally goes on from `before`, and so does a winner's right to start.
    pub fn set_up(mut before: Club, chosen: Club, options: G::Options) -> Self {
        before.reseat(chosen.lineup.clone());
        let starter = if G::WINNER_STARTS { before.starter } else { chosen.starter };
        Self { club: Club { wins: before.wins, starter, ..chosen }, options, sitting: None }
    }

    pub fn deal(&mut self, seeds: Seeds) {
        let setup = G::setup(self.options, self.club.lineup.players(), self.club.starter);
        self.sitting = Some(Sitting::deal(setup, self.club.lineup.clone(), seeds));
        self.club.countdown = None;
    }

    /// Takes in the game as it stands after a move, and counts the win if that ended it.
    pub fn update(&mut self, sitting: Sitting<G>) {
        if self.is_in_play() {
            for winner in G::winners(&sitting.table.view(Viewer::Public)).iter() {
                self.club.credit(&sitting.lineup[winner].name, G::WINNER_STARTS);
            }
        }
        self.sitting = Some(sitting);
    }
}

impl<G: Serial> Stored for Series<G> {
    fn check(&self) -> Result<(), Damage> {
        self.club.check(G::PLAYERS)?;
        self.sitting.as_ref().map_or(Ok(()), Sitting::check)
    }
}

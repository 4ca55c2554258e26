//! A table that plays game after game, with a tally.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Contents, Countdown, GameSave, Origin, Saved, Seeds, Sitting, Stored, migration};
use crate::engine::{BySeat, Damage, Lineup, Seat, Serial, Viewer, require};

/// How long a challenge window stays open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Patience {
    /// The table has not chosen: a minute where people at other devices would be kept waiting, and
    /// otherwise no limit.
    #[default]
    Usual,
    Seconds(u8),
    Unlimited,
}

impl Patience {
    pub fn seconds(self, is_spread_out: bool) -> Option<u8> {
        match self {
            Self::Usual => is_spread_out.then_some(60),
            Self::Seconds(seconds) => Some(seconds),
            Self::Unlimited => None,
        }
    }
}

/// The part of a series that is the same for every game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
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

impl Standings {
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

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Series<G: Serial> {
    #[serde(rename = "club")]
    pub standings: Standings,
    pub options: G::Options,
    pub sitting: Option<Sitting<G>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SeriesOverview<O> {
    /// Without its times.
    pub standings: Standings,
    pub options: O,
    pub is_in_play: bool,
}

pub enum SeriesChange<O> {
    /// Deals with the seats and terms that were chosen at the set-up.
    Start(Standings, O),
    Deal,
    Abandon,
    Reseat(Lineup),
}

impl<G: Serial> Series<G> {
    pub fn new(standings: Standings) -> Self {
        Self { standings, options: G::Options::default(), sitting: None }
    }

    pub fn is_in_play(&self) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| !sitting.table.is_over())
    }

    /// The tally goes on, and so does a winner's right to start.
    fn set_up(&mut self, chosen: Standings, options: G::Options) {
        let before = &mut self.standings;
        before.reseat(chosen.lineup.clone());
        let starter = if G::WINNER_STARTS { before.starter } else { chosen.starter };
        (self.standings, self.options) =
            (Standings { wins: before.wins.clone(), starter, ..chosen }, options);
    }

    fn deal(&mut self, roster: Option<&Lineup>, seeds: Seeds) {
        if let Some(roster) = roster {
            self.standings.reseat(roster.clone());
        }
        let Standings { lineup, starter, countdown, .. } = &mut self.standings;
        let setup = G::setup(self.options, lineup.players(), *starter);
        self.sitting = Some(Sitting::deal(setup, lineup.clone(), Origin::Series, seeds));
        *countdown = None;
    }
}

impl<G: Serial> Saved for G {
    type Save = Series<G>;
}

impl<G: Serial> GameSave<G> for Series<G> {
    type Overview = SeriesOverview<G::Options>;
    type Change = SeriesChange<G::Options>;

    fn around(sitting: Sitting<G>) -> Self {
        let standings = Standings::new(sitting.lineup.clone(), None, Patience::Unlimited);
        Self { sitting: Some(sitting), ..Self::new(standings) }
    }

    fn sitting(&self) -> Option<&Sitting<G>> {
        self.sitting.as_ref()
    }

    fn sitting_mut(&mut self) -> Option<&mut Sitting<G>> {
        self.sitting.as_mut()
    }

    fn note_move(&mut self) {
        let Some(sitting) = self.sitting.as_ref().filter(|it| it.table.is_over()) else { return };
        for winner in G::winners(&sitting.table.view(Viewer::Public)).iter() {
            self.standings.credit(&sitting.lineup[winner].name, G::WINNER_STARTS);
        }
    }

    fn change(&mut self, change: Self::Change, roster: Option<&Lineup>, seeds: Seeds) {
        match change {
            SeriesChange::Start(chosen, options) => {
                self.set_up(chosen, options);
                self.deal(roster, seeds);
            }
            SeriesChange::Deal => self.deal(roster, seeds),
            SeriesChange::Abandon => self.sitting = None,
            SeriesChange::Reseat(lineup) => self.standings.reseat(lineup),
        }
    }

    fn touch(&mut self, date: u64) {
        self.standings.played_at = date;
    }

    fn describe(&self) -> (Contents, &Lineup, u64) {
        (Contents::Series { game: G::SLUG }, &self.standings.lineup, self.standings.played_at)
    }

    fn overview(&self) -> Self::Overview {
        let standings = Standings { countdown: None, played_at: 0, ..self.standings.clone() };
        SeriesOverview { standings, options: self.options, is_in_play: self.is_in_play() }
    }

    fn bequest(&self) -> Self {
        let standings = Standings { countdown: None, ..self.standings.clone() };
        Self { standings, options: self.options, sitting: None }
    }

    fn is_blank(&self) -> bool {
        self.sitting.is_none() && self.standings.wins.values().iter().all(|&wins| wins == 0)
    }

    fn is_sound(overview: &Self::Overview) -> bool {
        overview.standings.check(G::PLAYERS).is_ok()
    }

    fn window_seconds(&self, is_spread_out: bool) -> Option<u8> {
        self.standings.patience.seconds(is_spread_out)
    }

    fn countdown(&mut self) -> Option<&mut Option<Countdown>> {
        Some(&mut self.standings.countdown)
    }
}

impl<G: Serial> Stored for Series<G> {
    fn check(&self) -> Result<(), Damage> {
        self.standings.check(G::PLAYERS)?;
        self.sitting.as_ref().map_or(Ok(()), Sitting::check)
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            migration::name_deal(data, Origin::Series);
        }
    }
}

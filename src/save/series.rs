//! The save of a *series*, in which a group plays match after match and keeps a tally of wins. A
//! *claim* is what a player says that their face-down cards are, and a *challenge* is another
//! player's demand to see them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::statistics::StatisticsUpdate;
use super::{
    Contents, Countdown, GameSave, Loss, Match, Origin, Roster, SaveableGame, Seeds, Stored,
    migration,
};
use crate::bots::BOT_NAMES;
use crate::engine::{
    Bluffing, BySeat, Chance, Ladder, Level, Lineup, MatchScore, Player, PlayerKind, Rival, Seat,
    SeriesGame, Table, ValidationError, Viewer, name, require,
};

/// The players' choice of how long they have to challenge a claim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeTimeLimit {
    /// The default: a minute if the people are at several devices, and otherwise no limit.
    #[default]
    Usual,
    Seconds(u8),
    Unlimited,
}

impl ChallengeTimeLimit {
    /// The time limit, if any. `is_spread_out` is whether the people are at several devices.
    pub fn seconds(self, is_spread_out: bool) -> Option<u8> {
        match self {
            Self::Usual => is_spread_out.then_some(60),
            Self::Seconds(seconds) => Some(seconds),
            Self::Unlimited => None,
        }
    }
}

/// What a series is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeriesGoal {
    /// Nothing: the wins go on adding up.
    #[default]
    Endless,
    /// The first player with this many wins takes the series, and the next deal starts a new one.
    Wins(u8),
    /// A rung of the ladder, which the one person climbs by winning a match against this rival.
    Beat(Rival),
}

impl SeriesGoal {
    fn is_endless(&self) -> bool {
        *self == Self::Endless
    }
}

/// The part of a series that does not depend on the game: players, wins, goal and time limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    /// Who plays the next match.
    pub lineup: Lineup,
    pub wins: BySeat<u16>,
    #[serde(default, skip_serializing_if = "SeriesGoal::is_endless")]
    pub goal: SeriesGoal,
    /// Who starts the next match. `None` leaves it to chance.
    pub starter: Option<Seat>,
    #[serde(rename = "patience")]
    pub time_limit: ChallengeTimeLimit,
    /// The time left to challenge the current claim, if a timer is running.
    pub countdown: Option<Countdown>,
    /// The score of an online match whose cards were lost when its host (the device running it)
    /// left. The next deal continues from this score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub interrupted: Option<MatchScore>,
    /// When the series was last played, in milliseconds since 1970.
    pub played_at: u64,
}

impl Standings {
    pub fn new(lineup: Lineup, starter: Option<Seat>, time_limit: ChallengeTimeLimit) -> Self {
        Self {
            wins: lineup.map(|_| 0),
            goal: SeriesGoal::Endless,
            lineup,
            starter,
            time_limit,
            countdown: None,
            interrupted: None,
            played_at: 0,
        }
    }

    /// The player who has won the series, if anyone has.
    pub fn champion(&self) -> Option<Seat> {
        let SeriesGoal::Wins(needed) = self.goal else { return None };
        let (seat, &wins) = self.wins.iter().max_by_key(|&(_, wins)| wins)?;
        (wins >= needed.into()).then_some(seat)
    }

    /// The rival that this series is played against, if it is a rung of the ladder.
    pub fn rival(&self) -> Option<Rival> {
        if let SeriesGoal::Beat(rival) = self.goal { Some(rival) } else { None }
    }

    fn start_again_if_won(&mut self) {
        if self.champion().is_some() {
            self.wins = self.wins.map(|_| 0);
        }
    }

    /// Changes who plays the next match on a shared device. Players keep their wins if they keep
    /// their name, or if their name is all that has changed about their seat.
    pub fn reseat(&mut self, lineup: Lineup) {
        let old_seat = |(seat, player): (Seat, &Player)| {
            let is_renamed = self.lineup.seat_after_edit(seat, &lineup) == Some(seat)
                && self.lineup[seat].kind == player.kind;
            self.lineup.seat_with_similar_name(&player.name).or(is_renamed.then_some(seat))
        };
        let old_seats = lineup.iter().map(old_seat).collect();
        self.move_seats(lineup, &old_seats);
    }

    /// Changes who plays the next match at an online table. Players keep their wins through a
    /// change of name, and whoever takes over a name that was given up does not get its wins.
    fn seat_roster(&mut self, Roster { lineup, former_names }: &Roster) {
        let is_given_up = |name: &str| {
            former_names
                .values()
                .iter()
                .flatten()
                .any(|former| name::key(former) == name::key(name))
        };
        let old_seat = |(seat, player): (Seat, &Player)| match &former_names[seat] {
            Some(former) => self.lineup.seat_with_similar_name(former),
            None => self
                .lineup
                .seat_with_similar_name(&player.name)
                .filter(|_| !is_given_up(&player.name)),
        };
        let old_seats = lineup.iter().map(old_seat).collect();
        self.move_seats(lineup.clone(), &old_seats);
    }

    /// Moves wins, points and the right to start to each player's new seat. `old_seats` gives the
    /// former seat for each new one. By a house rule, a newcomer to an interrupted match starts
    /// with the highest of the other players' totals.
    fn move_seats(&mut self, lineup: Lineup, old_seats: &BySeat<Option<Seat>>) {
        let new_seat = |old: Seat| {
            old_seats.iter().find(|&(_, &from)| from == Some(old)).map(|(seat, _)| seat)
        };
        self.wins = old_seats.map(|old| old.map_or(0, |old| self.wins[old]));
        self.starter = self.starter.and_then(new_seat);
        if let Some(MatchScore { dealer, totals, .. }) = &mut self.interrupted {
            let highest = totals.values().iter().copied().max().unwrap_or_default();
            *totals = old_seats.map(|old| old.map_or(highest, |old| totals[old]));
            *dealer = new_seat(*dealer).unwrap_or(Seat::FIRST);
        }
        self.lineup = lineup;
    }

    /// Counts a win for the player called `name`.
    fn credit(&mut self, name: &str, starts_next: bool) {
        let seat = self.lineup.seat_of(name);
        if let Some(seat) = seat {
            self.wins[seat] = self.wins[seat].saturating_add(1);
        }
        if starts_next {
            self.starter = seat;
        }
    }

    /// Validates the standings of a game for `sizes` players.
    pub fn validate(&self, sizes: RangeInclusive<u8>) -> Result<(), ValidationError> {
        let players = self.lineup.players();
        self.lineup.validate(sizes)?;
        require(self.wins.players() == players, "tally")?;
        let is_seated = |rival| self.lineup.values().contains(&Player::from(rival));
        let has_rival = self.rival().is_none_or(|rival| is_seated(rival) && self.lineup.is_solo());
        require(has_rival && self.goal != SeriesGoal::Wins(0), "goal")?;
        let fits = |score: &MatchScore| {
            score.totals.players() == players && score.dealer.exists_for(players) && score.round > 1
        };
        require(self.interrupted.as_ref().is_none_or(fits), "score")?;
        require(self.starter.is_none_or(|seat| seat.exists_for(players)), "starter")?;
        require(self.time_limit != ChallengeTimeLimit::Seconds(0), "window")
    }
}

/// The save of a game that is played as a series: the standings, the options and the current match.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Series<G: SeriesGame> {
    #[serde(rename = "club")]
    pub standings: Standings,
    pub options: G::Options,
    #[serde(rename = "sitting")]
    pub current_match: Option<Match<G>>,
}

/// What the screens know of a [`Series`]. Deserialising one also validates it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", try_from = "UncheckedOverview<G::Options>")]
pub struct SeriesOverview<G: SeriesGame> {
    /// The standings, with `countdown` and `played_at` cleared, since those change all the time.
    pub standings: Standings,
    pub options: G::Options,
    pub is_in_play: bool,
}

// Deriving this would require `G: PartialEq`.
impl<G: SeriesGame> PartialEq for SeriesOverview<G> {
    fn eq(&self, other: &Self) -> bool {
        let Self { standings, options, is_in_play } = self;
        (standings, options, is_in_play) == (&other.standings, &other.options, &other.is_in_play)
    }
}

/// The fields of a [`SeriesOverview`] as they were read, before validation.
#[derive(Deserialize)]
struct UncheckedOverview<Options> {
    standings: Standings,
    options: Options,
    is_in_play: bool,
}

impl<G: SeriesGame> TryFrom<UncheckedOverview<G::Options>> for SeriesOverview<G> {
    type Error = ValidationError;

    fn try_from(unchecked: UncheckedOverview<G::Options>) -> Result<Self, ValidationError> {
        let UncheckedOverview { standings, options, is_in_play } = unchecked;
        standings.validate(G::PLAYERS)?;
        Ok(Self { standings, options, is_in_play })
    }
}

/// A request to change a series whose game has the options `O`.
pub enum SeriesChange<O> {
    /// Deals with the players and the options that were chosen on the set-up screen.
    Start(Standings, O),
    /// Remembers the set-up screen's choices for the next deal. A match in play goes on.
    Choose(Standings, O),
    /// Seats this person at the table of this rival's rung, and deals.
    Challenge(Player, Rival),
    /// Deals the next match, or the next round of a match that has been interrupted.
    Deal,
    /// Drops the match in play, and the score of an interrupted one.
    Abandon,
    /// Changes who plays the next match.
    Reseat(Lineup),
}

impl<G: SeriesGame> Series<G> {
    pub fn new(standings: Standings) -> Self {
        Self { standings, options: G::Options::default(), current_match: None }
    }

    /// A series with the game's usual goal, in which nothing has been played.
    pub fn usual(lineup: Lineup, options: G::Options) -> Self {
        let goal = G::WINS_NEEDED.map_or(SeriesGoal::Endless, SeriesGoal::Wins);
        let standings =
            Standings { goal, ..Standings::new(lineup, None, ChallengeTimeLimit::Usual) };
        Self { standings, options, current_match: None }
    }

    /// The players of the match in play, or else of the next one.
    pub fn players(&self) -> &Lineup {
        let in_play = self.current_match.as_ref().filter(|_| self.is_in_play());
        in_play.map_or(&self.standings.lineup, |current_match| &current_match.lineup)
    }

    /// Whether a match has been dealt and not abandoned. It may be over.
    pub fn has_match(&self) -> bool {
        self.current_match.is_some()
    }

    pub fn is_in_play(&self) -> bool {
        self.current_match.as_ref().is_some_and(|current_match| !current_match.table.is_over())
    }

    /// Applies the set-up screen's choices. The wins are kept, and so is a winner's right to start.
    fn set_up(&mut self, chosen: Standings, options: G::Options, roster: Option<&Roster>) {
        let before = &mut self.standings;
        match roster {
            Some(roster) => before.seat_roster(roster),
            None => before.reseat(chosen.lineup.clone()),
        }
        if !G::WINNER_STARTS {
            before.starter = chosen
                .starter
                .and_then(|seat| before.lineup.seat_with_similar_name(&chosen.lineup[seat].name));
        }
        (before.time_limit, before.interrupted, self.options) = (chosen.time_limit, None, options);
        before.goal = chosen.goal;
    }

    /// Seats `person` with `rival`. A third seat goes to the rival of the rung below, or on the first
    /// rung to an easy bot.
    fn set_up_rung(&mut self, ladder: Ladder<G::Options>, person: Player, rival: Rival) {
        let (options, players) = ladder.tables[rival.rung()];
        let easy_bot =
            || Player { name: BOT_NAMES[0].to_owned(), kind: PlayerKind::Bot(Level::Easy) };
        let below = rival.rung().checked_sub(1).map(|rung| ladder.rivals()[rung]);
        let seated = [person, rival.into(), below.map_or_else(easy_bot, Player::from)];
        let lineup = seated.into_iter().take(players.into()).collect();
        *self = Self::usual(lineup, options);
        self.standings.goal = SeriesGoal::Beat(rival);
    }

    fn deal(&mut self, seeds: Seeds) {
        self.standings.start_again_if_won();
        let origin = self.standings.rival().map_or(Origin::Series, |_| Origin::Ladder);
        // Nobody has the right to start a rematch with a rival.
        self.standings.starter.take_if(|_| origin == Origin::Ladder);
        let Standings { lineup, starter, countdown, interrupted, .. } = &mut self.standings;
        let mut chance = Chance::new(seeds.deal);
        let mut game = G::deal(G::setup(self.options, lineup.players(), *starter), &mut chance);
        if let Some(score) = interrupted.take() {
            game.resume_match(score);
        }
        self.current_match =
            Some(Match::from_table(Table::with_game(game, chance), lineup.clone(), origin, seeds));
        *countdown = None;
    }
}

impl<G: SeriesGame> SaveableGame for G {
    type Save = Series<G>;
}

impl<G: SeriesGame> GameSave<G> for Series<G> {
    type Overview = SeriesOverview<G>;
    type Change = SeriesChange<G::Options>;

    fn from_match(current_match: Match<G>) -> Self {
        let standings =
            Standings::new(current_match.lineup.clone(), None, ChallengeTimeLimit::Unlimited);
        Self { current_match: Some(current_match), ..Self::new(standings) }
    }

    fn current_match(&self) -> Option<&Match<G>> {
        self.current_match.as_ref()
    }

    fn current_match_mut(&mut self) -> Option<&mut Match<G>> {
        self.current_match.as_mut()
    }

    fn after_move(&mut self) {
        let Some(current_match) =
            self.current_match.as_ref().filter(|current_match| current_match.table.is_over())
        else {
            return;
        };
        for winner in G::winners(&current_match.table.view(Viewer::Public)).iter() {
            self.standings.credit(&current_match.lineup[winner].name, G::WINNER_STARTS);
        }
    }

    fn change(
        &mut self,
        change: Self::Change,
        roster: Option<&Roster>,
        seeds: Seeds,
    ) -> Option<StatisticsUpdate> {
        // This comes before any change of seats, or the series would go on if its winner left.
        if !matches!(change, SeriesChange::Choose(..)) {
            self.standings.start_again_if_won();
        }
        match change {
            SeriesChange::Start(chosen, options) => {
                self.set_up(chosen, options, roster);
                self.deal(seeds);
            }
            SeriesChange::Choose(chosen, options) => self.set_up(chosen, options, roster),
            SeriesChange::Challenge(person, rival) => {
                self.set_up_rung(G::LADDER?, person, rival);
                self.deal(seeds);
            }
            SeriesChange::Deal => {
                if let Some(roster) = roster {
                    self.standings.seat_roster(roster);
                }
                self.deal(seeds);
            }
            SeriesChange::Abandon => {
                (self.current_match, self.standings.interrupted) = (None, None)
            }
            SeriesChange::Reseat(lineup) => self.standings.reseat(lineup),
        }
        None
    }

    fn deals(change: &Self::Change) -> bool {
        matches!(change, SeriesChange::Start(..) | SeriesChange::Challenge(..) | SeriesChange::Deal)
    }

    fn loss(overview: &Self::Overview, change: &Self::Change) -> Option<Loss> {
        let is_lost = match change {
            SeriesChange::Start(..) | SeriesChange::Abandon => {
                overview.is_in_play || overview.standings.interrupted.is_some()
            }
            SeriesChange::Deal | SeriesChange::Challenge(..) => overview.is_in_play,
            SeriesChange::Choose(..) => overview.standings.interrupted.is_some(),
            SeriesChange::Reseat(_) => false,
        };
        is_lost.then_some(Loss::Game)
    }

    fn set_played_at(&mut self, date: u64) {
        self.standings.played_at = date;
    }

    fn describe(&self) -> (Contents, &Lineup, u64) {
        let wins = self.standings.wins.values().iter().map(|&wins| u32::from(wins)).sum();
        (
            Contents::Series { game: G::SLUG, is_in_play: self.is_in_play(), wins },
            &self.standings.lineup,
            self.standings.played_at,
        )
    }

    fn overview(&self) -> Self::Overview {
        let standings = Standings { countdown: None, played_at: 0, ..self.standings.clone() };
        SeriesOverview { standings, options: self.options, is_in_play: self.is_in_play() }
    }

    fn for_handover(&self) -> Self {
        let mut standings = Standings { countdown: None, ..self.standings.clone() };
        if let Some(current_match) = self
            .current_match
            .as_ref()
            .filter(|current_match| current_match.lineup.players() == standings.lineup.players())
        {
            standings.interrupted = G::Bluffing::match_score(current_match.table.game());
        }
        Self { standings, options: self.options, current_match: None }
    }

    fn is_blank(&self) -> bool {
        self.current_match.is_none()
            && self.standings.interrupted.is_none()
            && self.standings.wins.values().iter().all(|&wins| wins == 0)
    }

    fn window_seconds(&self, is_spread_out: bool) -> Option<u8> {
        self.standings.time_limit.seconds(is_spread_out)
    }

    fn countdown(&mut self) -> Option<&mut Option<Countdown>> {
        Some(&mut self.standings.countdown)
    }
}

impl<G: SeriesGame> Stored for Series<G> {
    fn validate(&self) -> Result<(), ValidationError> {
        self.standings.validate(G::PLAYERS)?;
        self.current_match.as_ref().map_or(Ok(()), Match::validate)
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            migration::add_match_id(data, Origin::Series);
        }
    }
}

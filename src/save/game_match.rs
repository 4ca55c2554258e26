//! One playing of a game, from the deal to the result. The *table* holds the game's state and runs
//! its rules. A *prompt* is the question that the table is waiting to have answered.

use serde::{Deserialize, Serialize};

use super::MoveLog;
use crate::engine::{
    Chance, Events, Game, Input, Level, Lineup, PlayerKind, Seat, SeatSet, Seed, Table,
    ValidationError, Viewer, require,
};

/// The random values for one match. They are drawn separately, so none reveals another.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    /// The id of the match.
    pub id: u32,
    /// Seeds the shuffle, and any later chance in the rules.
    pub deal: Seed,
    /// Seeds the bots' decisions.
    pub bots: Seed,
}

impl Seeds {
    pub fn draw(chance: &mut Chance) -> Self {
        Self { id: chance.below(u32::MAX), deal: chance.seed(), bots: chance.seed() }
    }
}

/// What a match was dealt for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// A run of matches with a tally of wins.
    Series,
    /// A game against a rival, for a rung of the ladder.
    Ladder,
    /// A team's progress through Take Time's puzzles.
    Campaign,
    /// Take Time's mode after the campaign, in which puzzles are played again with handicaps.
    Rebirth,
    Practice,
    #[serde(rename = "lesson")]
    Tutorial,
    /// The match was started from a position in a replay.
    Replay,
    Daily,
    /// The deal was sent as a link.
    Link,
}

impl Origin {
    /// Whether such a match goes into the statistics and the list of recent games.
    pub fn is_counted(self) -> bool {
        !matches!(self, Self::Tutorial | Self::Replay)
    }

    /// Whether the result is compared with other people's.
    pub fn is_compared(self) -> bool {
        matches!(self, Self::Daily | Self::Link)
    }

    /// Whether the result has to be the player's own. No bot may then give a hint or play for a
    /// person, and no weaker bot may take another's place.
    pub fn is_unaided(self) -> bool {
        self.is_compared() || self == Self::Ladder
    }
}

/// One playing of a game: its state with all hidden cards, its players and its moves.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Match<G: Game> {
    /// Identifies this match, even among others that were dealt from the same seed.
    pub id: u32,
    pub origin: Origin,
    pub lineup: Lineup,
    /// The people's seats that a bot is playing for the time being.
    pub stand_ins: SeatSet,
    bot_seed: Seed,
    pub table: Table<G>,
    /// Whether anyone has asked for a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hinted: bool,
    /// Whether the players have switched to quick, weak bots, so as not to wait for slow ones.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_simple_bots: bool,
    /// The moves so far, or the latest of them in a very long match. `None` before the first.
    #[serde(rename = "trail", default, skip_serializing_if = "Option::is_none")]
    pub move_log: Option<MoveLog<G>>,
    /// If the deal came as a link, the part of that link which encodes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// At an online table, each device's random contribution to the seed of the deal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shuffle: Vec<Seed>,
}

impl<G: Game> Match<G> {
    pub fn deal(setup: G::Setup, lineup: Lineup, origin: Origin, seeds: Seeds) -> Self {
        Self::from_table(Table::deal(setup, seeds.deal), lineup, origin, seeds)
    }

    /// A match that starts from the position at `table`.
    pub fn from_table(table: Table<G>, lineup: Lineup, origin: Origin, seeds: Seeds) -> Self {
        let (Seeds { id, bots: bot_seed, .. }, stand_ins) = (seeds, SeatSet::EMPTY);
        Self {
            id,
            origin,
            lineup,
            stand_ins,
            bot_seed,
            table,
            is_hinted: false,
            has_simple_bots: false,
            move_log: None,
            link: None,
            shuffle: Vec::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.table.is_over()
    }

    pub fn public_view(&self) -> G::View {
        self.table.view(Viewer::Public)
    }

    /// The people who are playing their own seats, with no bot standing in.
    pub fn active_people(&self) -> SeatSet {
        self.lineup.people().minus(self.stand_ins)
    }

    /// Makes a move and adds it to the move log. Returns `None` if the table rejects the move.
    /// `is_overdue` means that a bot makes it for a person whose time has run out.
    pub fn submit(
        &mut self,
        input: Input<G::Action>,
        is_overdue: bool,
    ) -> Option<Events<G::Event>> {
        let (seat, action) = (input.seat, input.action.clone());
        let move_log = self.move_log.get_or_insert_with(|| MoveLog::from(&self.table));
        let events = self.table.submit(input).ok()?;
        move_log.push_move(seat, action, is_overdue || self.stand_ins.contains(seat));
        Some(events)
    }

    /// Puts a match in play back to where its move log starts, which takes far less room than its events.
    /// It is of no use until [`Self::unpack`] has been called.
    pub fn pack(&mut self) {
        if let Some(move_log) = self.move_log.as_ref().filter(|_| !self.is_over()) {
            self.table = move_log.opening.clone();
        }
    }

    /// Undoes [`Self::pack`]. `None` if the moves do not make a match in play for these players.
    pub fn unpack(&mut self) -> Option<()> {
        if let Some(move_log) = self.move_log.as_ref().filter(|_| !self.is_over()) {
            self.table = move_log.played_out().filter(|table| !table.is_over())?;
        }
        self.validate().ok()
    }

    /// Switches to the quick bots. They are weaker than any level, so `lineup` lists them as the
    /// lowest, easy.
    pub fn use_simple_bots(&mut self) {
        self.has_simple_bots = true;
        for seat in SeatSet::all(self.lineup.players()).minus(self.lineup.people()).iter() {
            self.lineup[seat].kind = PlayerKind::Bot(Level::Easy);
        }
    }

    /// The random numbers for the bot in `seat` at the current prompt. They are the same after a
    /// reload, and so the bot's move is too.
    pub fn bot_chance(&self, seat: Seat) -> Chance {
        self.stream(seat.index() as u64)
    }

    /// Whether this is the same match as `earlier`, with the same moves and possibly more.
    pub fn continues(&self, earlier: &Self) -> bool {
        let mut later = self.move_log.iter().flat_map(MoveLog::moves);
        self.id == earlier.id
            && earlier
                .move_log
                .iter()
                .flat_map(MoveLog::moves)
                .all(|entry| Some(entry) == later.next())
    }

    /// Picks at random which of `bots` answers the current prompt first.
    pub fn first_bot(&self, bots: SeatSet) -> Option<Seat> {
        self.stream(u64::from(Seat::LIMIT) + u64::from(bots.len())).seat_among(bots)
    }

    fn stream(&self, number: u64) -> Chance {
        Chance::branch(self.bot_seed, u64::from(self.table.prompt().0) << 8 | number)
    }

    pub fn validate(&self) -> Result<(), ValidationError> {
        self.table.validate()?;
        let players = self.table.players();
        self.lineup.validate(players..=players)?;
        require(self.shuffle.len() <= usize::from(Seat::LIMIT) + 1, "shuffle")?;
        require(self.stand_ins.is_subset_of(self.lineup.people()), "seats")
    }
}

use serde::{Deserialize, Serialize};

use super::MoveLog;
use crate::engine::{
    Chance, Events, Game, Input, Level, Lineup, PlayerKind, Seat, SeatSet, Seed, Table,
    ValidationError, require,
};

/// The randomness for one game. None of its parts says anything of another.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub id: u32,
    pub deal: Seed,
    pub bots: Seed,
}

impl Seeds {
    pub fn draw(chance: &mut Chance) -> Self {
        Self { id: chance.below(u32::MAX), deal: chance.seed(), bots: chance.seed() }
    }
}

/// What a game was dealt for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Series,
    Campaign,
    Rebirth,
    Practice,
    #[serde(rename = "lesson")]
    Tutorial,
    /// It was taken up from a position of a replay.
    Replay,
    Daily,
    /// It came as a link.
    Link,
}

impl Origin {
    /// Whether its result goes into the statistics and the list of recent games.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Tutorial | Self::Replay)
    }

    /// Whether its result is set beside other people's, so that no bot may hint or stand in.
    pub fn is_compared(self) -> bool {
        matches!(self, Self::Daily | Self::Link)
    }
}

/// A game at this device: the table, and who is at it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Match<G: Game> {
    /// Tells this game from any other, even one that was dealt from the same seed.
    pub id: u32,
    pub origin: Origin,
    pub lineup: Lineup,
    /// People's seats that a bot is playing for now.
    pub stand_ins: SeatSet,
    bot_seed: Seed,
    pub table: Table<G>,
    /// Someone has asked for a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hinted: bool,
    /// The players have chosen not to wait for the worker.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_simple_bots: bool,
    /// The moves so far, or the latest of them in a very long game.
    #[serde(rename = "trail", default, skip_serializing_if = "Option::is_none")]
    pub move_log: Option<MoveLog<G>>,
    /// The code of the link that it came as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

impl<G: Game> Match<G> {
    pub fn deal(setup: G::Setup, lineup: Lineup, origin: Origin, seeds: Seeds) -> Self {
        Self::at(Table::deal(setup, seeds.deal), lineup, origin, seeds)
    }

    pub fn at(table: Table<G>, lineup: Lineup, origin: Origin, seeds: Seeds) -> Self {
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
        }
    }

    /// Makes a move, and adds it to the trail. `None` if the table turns it away.
    /// It `is_overdue` if a bot makes it for a person whose time has run out.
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

    /// They are weaker than any level, so the game's record calls them easy.
    pub fn use_simple_bots(&mut self) {
        self.has_simple_bots = true;
        for seat in SeatSet::all(self.lineup.players()).minus(self.lineup.people()).iter() {
            self.lineup[seat].kind = PlayerKind::Bot(Level::Easy);
        }
    }

    /// A bot's stream for the current prompt. It is the same after a reload, and so is the move.
    pub fn bot_chance(&self, seat: Seat) -> Chance {
        self.stream(seat.index() as u64)
    }

    /// Whether this is `earlier`, or that game after more moves.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let mut later = self.move_log.iter().flat_map(MoveLog::moves);
        self.id == earlier.id
            && earlier
                .move_log
                .iter()
                .flat_map(MoveLog::moves)
                .all(|entry| Some(entry) == later.next())
    }

    /// Which of `bots` speaks first, by lot.
    pub fn first_bot(&self, bots: SeatSet) -> Option<Seat> {
        self.stream(u64::from(Seat::LIMIT) + u64::from(bots.len())).seat_among(bots)
    }

    fn stream(&self, number: u64) -> Chance {
        Chance::branch(self.bot_seed, u64::from(self.table.prompt().0) << 8 | number)
    }

    pub fn check(&self) -> Result<(), ValidationError> {
        self.table.check()?;
        let players = self.table.players();
        self.lineup.check(players..=players)?;
        require(self.stand_ins.is_within(self.lineup.people()), "seats")
    }
}

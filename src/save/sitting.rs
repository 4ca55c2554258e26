use serde::{Deserialize, Serialize};

use crate::engine::{Chance, Damage, Game, Lineup, Seat, SeatSet, Seed, Table, require};

/// The randomness for one game. Bots have a seed of their own, which says nothing of the deal.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub deal: Seed,
    pub bots: Seed,
}

/// A game at this device: the table, and who is at it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Sitting<G: Game> {
    pub lineup: Lineup,
    /// People's seats that a bot is playing for now.
    pub stand_ins: SeatSet,
    bot_seed: Seed,
    pub table: Table<G>,
}

impl<G: Game> Sitting<G> {
    pub fn deal(setup: G::Setup, lineup: Lineup, seeds: Seeds) -> Self {
        let table = Table::deal(setup, seeds.deal);
        Self { lineup, stand_ins: SeatSet::EMPTY, bot_seed: seeds.bots, table }
    }

    /// A bot's stream for the current prompt. It is the same after a reload, and so is the move.
    pub fn bot_chance(&self, seat: Seat) -> Chance {
        self.stream(seat.index() as u64)
    }

    /// Tells this game from the next at the same table, and says nothing of either.
    pub fn id(&self) -> u32 {
        Chance::branch(self.bot_seed, u64::MAX).below(u32::MAX)
    }

    /// Which of `bots` speaks first, by lot.
    pub fn first_bot(&self, bots: SeatSet) -> Option<Seat> {
        self.stream(u64::from(Seat::LIMIT) + u64::from(bots.len())).seat_among(bots)
    }

    fn stream(&self, number: u64) -> Chance {
        Chance::branch(self.bot_seed, u64::from(self.table.prompt().0) << 8 | number)
    }

    pub fn check(&self) -> Result<(), Damage> {
        self.table.check()?;
        let players = self.table.players();
        require(self.lineup.fault(players..=players).is_none(), "seats")?;
        require(self.stand_ins.is_within(self.lineup.people()), "seats")
    }
}

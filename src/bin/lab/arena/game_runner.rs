//! Plays one game between bots, for `lab arena`.

use std::time::Instant;

use serde::Serialize;

use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Answer, Bluffing, Chance, Seat, Seed, Table, Viewer};

use super::{NamedBot, Options};

/// A game that is still going after this many turns is stopped and counted as unfinished.
const TURN_LIMIT: u32 = 5000;

/// What the arena needs in order to set up and score one kind of game.
pub trait ArenaGame: Bots {
    /// The set-up for the `index`th game.
    fn setup(options: &Options, index: u32) -> Self::Setup;

    /// Whether `action` counts as a turn.
    fn is_turn(action: &Self::Action) -> bool;

    /// `seat`'s share of the win, from 0 to 1, given the final view.
    fn win_share(end: &Self::View, seat: Seat) -> f64;

    /// The line that `--records` writes for a game that was dealt from `seed`.
    fn record(_end: &Self::View, _seed: Seed) -> Option<String> {
        None
    }
}

/// The result of one game in the arena.
pub struct Outcome {
    pub finished: bool,
    /// Each bot's share of the win, in the order of `--seats`. The bots rotate, so this is not seat
    /// order.
    pub shares: Vec<f64>,
    pub turns: u32,
    /// How each bot bluffed, in the order of `--seats`.
    pub bluffing: Vec<BluffCounts>,
    /// The time that each decision took, in milliseconds.
    pub decision_ms: Vec<f32>,
    /// The game's line for `--records`, if that was asked for.
    pub record: Option<String>,
}

/// How often one bot lied and challenged.
#[derive(Clone, Copy, Default, Serialize)]
pub struct BluffCounts {
    /// Its plays that made a claim, and the false ones among them.
    claims: u64,
    lies: u64,
    /// The claims that it was asked about, and those of them that it challenged.
    asked: u64,
    calls: u64,
}

impl BluffCounts {
    fn count<G: Bots>(&mut self, view: &G::View, action: &G::Action) {
        let is_lie = G::Bluffing::is_lie(view, action);
        self.claims += u64::from(is_lie.is_some());
        self.lies += u64::from(is_lie == Some(true));
        self.asked += u64::from(G::Bluffing::challenge_status(view).is_some());
        self.calls +=
            u64::from(G::Bluffing::answer_action(Answer::Challenge).as_ref() == Some(action));
    }

    pub fn plus(self, more: Self) -> Self {
        Self {
            claims: self.claims + more.claims,
            lies: self.lies + more.lies,
            asked: self.asked + more.asked,
            calls: self.calls + more.calls,
        }
    }
}

/// Plays the `index`th game. Its course depends only on the options and on `index`.
pub fn play<G: ArenaGame>(options: &Options, entries: &[NamedBot<G>], index: u32) -> Outcome {
    let mut chance = Chance::branch(options.seed.into(), index.into());
    let seed = chance.seed();
    let mut table = Table::<G>::deal(G::setup(options, index), seed);
    let mut streams: Vec<Chance> = entries.iter().map(|_| Chance::new(chance.seed())).collect();
    let entry_at = |seat: Seat| (seat.index() + index as usize) % entries.len();

    let (mut turns, mut decision_ms) = (0, Vec::new());
    let mut bluffing = vec![BluffCounts::default(); entries.len()];
    while turns < TURN_LIMIT {
        let Some(seat) = chance.seat_among(table.awaited()) else { break };
        let knowledge = Knowledge::of(&table, seat);
        let started = Instant::now();
        let action = entries[entry_at(seat)](&knowledge, &mut streams[seat.index()]);
        decision_ms.push(started.elapsed().as_secs_f32() * 1000.0);
        turns += u32::from(G::is_turn(&action));
        bluffing[entry_at(seat)].count::<G>(&knowledge.view, &action);
        table.answer(seat, action).expect("bots make legal moves");
    }

    let (finished, end) = (table.is_over(), table.view(Viewer::Public));
    let mut shares = vec![0.0; entries.len()];
    for seat in Seat::all(table.players()).filter(|_| finished) {
        shares[entry_at(seat)] = G::win_share(&end, seat);
    }
    let record = options.records.as_ref().and_then(|_| G::record(&end, seed));
    Outcome { finished, shares, turns, bluffing, decision_ms, record }
}

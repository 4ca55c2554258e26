//! Plays one game between bots, for `lab arena`.

use std::time::Instant;

use tell_time::bots::{Bots, Knowledge, Strategy};
use tell_time::engine::{Chance, Seat, Seed, Table, Viewer};

use super::Options;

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
    /// The time that each decision took, in milliseconds.
    pub decision_ms: Vec<f32>,
    /// The game's line for `--records`, if that was asked for.
    pub record: Option<String>,
}

/// Plays the `index`th game. Its course depends only on the options and on `index`.
pub fn play<G: ArenaGame>(options: &Options, entries: &[Strategy<G>], index: u32) -> Outcome {
    let mut chance = Chance::branch(options.seed.into(), index.into());
    let seed = chance.seed();
    let mut table = Table::<G>::deal(G::setup(options, index), seed);
    let mut streams: Vec<Chance> = entries.iter().map(|_| Chance::new(chance.seed())).collect();
    let entry_at = |seat: Seat| (seat.index() + index as usize) % entries.len();

    let (mut turns, mut decision_ms) = (0, Vec::new());
    while turns < TURN_LIMIT {
        let Some(seat) = chance.seat_among(table.awaited()) else { break };
        let knowledge = Knowledge::of(&table, seat);
        let started = Instant::now();
        let action = entries[entry_at(seat)](&knowledge, &mut streams[seat.index()]);
        decision_ms.push(started.elapsed().as_secs_f32() * 1000.0);
        turns += u32::from(G::is_turn(&action));
        table.answer(seat, action).expect("bots make legal moves");
    }

    let (finished, end) = (table.is_over(), table.view(Viewer::Public));
    let mut shares = vec![0.0; entries.len()];
    for seat in Seat::all(table.players()).filter(|_| finished) {
        shares[entry_at(seat)] = G::win_share(&end, seat);
    }
    let record = options.records.as_ref().and_then(|_| G::record(&end, seed));
    Outcome { finished, shares, turns, decision_ms, record }
}

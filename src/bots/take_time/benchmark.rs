//! A fixed workload for timing the Take Time expert's search.

use super::levels::{act, run_search};
use super::planner::setup;
use crate::bots::Knowledge;
use crate::engine::{Chance, Table};
use crate::games::take_time::{Bonus, ClockId, Dial, TakeTime};

/// Has three experts attempt each of the boxed game's clocks once, and returns the number of deals
/// that their searches sampled. The benchmark times this, natively and in the browser.
pub fn run_benchmark() -> usize {
    let (mut chance, mut deals) = (Chance::new(1.into()), 0);
    for clock in ClockId::all() {
        let mut table =
            Table::<TakeTime>::deal(setup(Dial::new(clock), 3, Bonus::NONE), chance.seed());
        while let Some(seat) = table.awaited().first() {
            let knowledge = Knowledge::of(&table, seat);
            let action = act(&knowledge, |decision| {
                let candidates = run_search(&knowledge, decision, &mut chance);
                deals += candidates[0].passed.len();
                candidates[0].card_move
            });
            table.answer(seat, action).expect("bots make legal moves");
        }
    }
    deals
}

use super::levels::{act, searched};
use super::planner::setup;
use crate::bots::Knowledge;
use crate::engine::{Chance, Table};
use crate::games::take_time::{Bonus, ClockId, Dial, TakeTime};

/// Has three experts attempt each clock once, and counts the deals that they try. The benchmark
/// times this, natively and in the browser.
pub fn rehearse() -> usize {
    let (mut chance, mut deals) = (Chance::new(1.into()), 0);
    for clock in ClockId::all() {
        let mut table =
            Table::<TakeTime>::deal(setup(Dial::new(clock), 3, Bonus::NONE), chance.seed());
        while let Some(seat) = table.awaited().first() {
            let knows = Knowledge::of(&table, seat);
            let action = act(&knows, |decision| {
                let trials = searched(&knows, decision, &mut chance);
                deals += trials[0].passed.len();
                trials[0].made
            });
            table.answer(seat, action).expect("bots make legal moves");
        }
    }
    deals
}

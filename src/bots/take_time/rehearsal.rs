use super::Sketch;
use super::levels::searched;
use super::search::ROUNDS;
use crate::bots::Knowledge;
use crate::engine::{Chance, Table};
use crate::games::take_time::{Bonus, ClockId, Dial, TakeTime};

/// Has three experts attempt each clock once, and counts their play-outs. The benchmark times this,
/// natively and in the browser.
pub fn rehearse() -> usize {
    let (mut chance, mut play_outs) = (Chance::new(1.into()), 0);
    for clock in ClockId::all() {
        let setup = Sketch::setup(Dial::new(clock), 3, Bonus::NONE);
        let mut table = Table::<TakeTime>::deal(setup, chance.seed());
        while let Some(seat) = table.awaited().first() {
            let (advice, tried) = searched(&Knowledge::of(&table, seat), &ROUNDS, &mut chance);
            table.answer(seat, advice.action).expect("bots make legal moves");
            play_outs += tried;
        }
    }
    play_outs
}

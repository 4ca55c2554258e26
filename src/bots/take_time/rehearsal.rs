use super::Sketch;
use super::levels::searched;
use crate::bots::Knowledge;
use crate::engine::{Chance, Table};
use crate::games::take_time::{Bonus, ClockId, Setup, TakeTime};

/// Has three experts attempt each clock once, and counts their play-outs. The benchmark times this,
/// natively and in the browser.
pub fn rehearse() -> usize {
    let (mut chance, mut play_outs) = (Chance::new(1.into()), 0);
    for clock in ClockId::all() {
        let setup = Setup { clock, players: 3, bonus: Bonus::NONE, plan: Sketch::of(clock).plan() };
        let mut table = Table::<TakeTime>::deal(setup, chance.seed());
        while let Some(seat) = table.awaited().first() {
            let (action, tried) = searched(&Knowledge::of(&table, seat), &mut chance);
            table.answer(seat, action).expect("bots make legal moves");
            play_outs += tried;
        }
    }
    play_outs
}

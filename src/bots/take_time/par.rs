//! A daily deal's par: how often a team of bots passes with exactly those cards.

use super::planner::daily_setup;
use super::policy::MAX_MOVES;
use super::policy_net::TRAINED_NET;
use super::{AttemptContext, CompiledRules, Policy, Simulation};
use crate::bots::probability::{FastRng, softmax};
use crate::engine::Chance;
use crate::games::take_time::{Bonus, DailyDeal, Dial};
use tinyvec::ArrayVec;

const GAMES: usize = 200;

/// The percentage of games that three policy networks pass on `deal`. Each move is drawn from the
/// network's probabilities, since its favourite moves alone would give the same game every time.
pub fn par(deal: DailyDeal) -> Option<u8> {
    let setup = daily_setup(deal);
    let context =
        AttemptContext::new(&CompiledRules::new(Dial::new(setup.clock)), &setup.plan.proposal?);
    let dealt = Simulation::deal(&context, setup.players, Bonus::NONE, &deal.deck());
    let rng = &mut FastRng::new(&mut Chance::new(deal.number().into()));
    let passes = |_: &usize| {
        let mut simulation = dealt;
        while !simulation.is_over() {
            let scored = Policy::Network(&*TRAINED_NET).scores(&simulation.observation(&context));
            let mut chances: ArrayVec<[f32; MAX_MOVES]> =
                scored.iter().map(|&(_, score)| score).collect();
            softmax(&mut chances);
            let (card_move, _) = scored[rng.sample_index(&chances)];
            simulation.play(&context, card_move);
        }
        simulation.shortfall(&context) == 0
    };
    Some((100 * (0..GAMES).filter(passes).count() / GAMES) as u8)
}

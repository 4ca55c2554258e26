//! Generates the clocks and plans that the policy network trains on besides the boxed game's
//! clocks: random clocks, clocks with handicaps (extra rules), and plans such as players make.

use tell_time::bots::probability::FastRng;
use tell_time::bots::take_time::inventor::random_clock;
use tell_time::bots::take_time::planner::{PlanConstraints, Planner, can_pass};
use tell_time::bots::take_time::policy_net::PolicyNet;
use tell_time::bots::take_time::{AttemptContext, CompiledRules};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial, Handicap, Handicaps};

use crate::meter::odd_plan;

/// The planner's effort. It is low because many rough plans teach more than a few good ones.
const PLANNER_EFFORT: f32 = 0.08;

/// The `number`th training clock with a plan for it, or `None` if no plan was found that can pass.
pub fn training_context(number: u64, policy_net: &PolicyNet) -> Option<AttemptContext> {
    let rng = &mut FastRng::new(&mut Chance::branch(2.into(), number));
    let printed = Clock::from(ClockId::all_and_plain().nth(rng.below(ClockId::COUNT + 1))?);
    let dial = match number % 8 {
        0..=3 => Dial::new(random_clock(rng)),
        4 | 5 => {
            let picked = (0..=rng.below(5) / 2).map(|_| Handicap::ALL[rng.below(6)]);
            Dial::with_handicaps(printed, picked.collect::<Handicaps>().allowed_on(printed))
        }
        _ => {
            let dial = Dial::new(printed);
            return Some(AttemptContext::new(&CompiledRules::new(dial), &odd_plan(dial, rng)));
        }
    };
    let rules = CompiledRules::new(dial);
    Some(AttemptContext::new(
        &rules,
        &Planner::new(&rules, PlanConstraints::default()).plan(policy_net, PLANNER_EFFORT),
    ))
    .filter(can_pass)
}

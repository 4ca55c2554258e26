//! Generates the clocks and plans that the policy network trains on besides the boxed game's
//! clocks: random clocks, clocks with handicaps (extra rules), and plans that a team has changed.

use tell_time::bots::probability::FastRng;
use tell_time::bots::take_time::inventor::random_clock;
use tell_time::bots::take_time::planner::{PlanConstraints, Planner, can_pass};
use tell_time::bots::take_time::policy_net::PolicyNet;
use tell_time::bots::take_time::{AttemptContext, CompiledRules};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial, Handicap, Handicaps, Segment};

/// The planner's effort. It is low because many rough plans teach more than a few good ones.
const PLANNER_EFFORT: f32 = 0.08;

/// The `number`th training clock with a plan for it, or `None` if no plan was found that can pass.
pub fn training_context(number: u64, policy_net: &PolicyNet) -> Option<AttemptContext> {
    let rng = &mut FastRng::new(&mut Chance::branch(2.into(), number));
    let printed = Clock::from(ClockId::all_and_plain().nth(rng.below(ClockId::COUNT + 1))?);
    let (dial, constraints) = match number % 8 {
        0..=4 => (Dial::new(random_clock(rng)), PlanConstraints::default()),
        5 | 6 => {
            let picked = (0..=rng.below(5) / 2).map(|_| Handicap::ALL[rng.below(6)]);
            (
                Dial::with_handicaps(printed, picked.collect::<Handicaps>().allowed_on(printed)),
                PlanConstraints::default(),
            )
        }
        _ => {
            let mut constraints = PlanConstraints {
                start: Some(Segment::ALL[rng.below(6)]),
                ..PlanConstraints::default()
            };
            let (rank, start) =
                (rng.below(6), Dial::new(printed).fixed_start().or(constraints.start)?);
            let target = if CompiledRules::new(Dial::new(printed)).compares_differences {
                2 * rank
            } else {
                3 * rank + 2 + rng.below(8)
            };
            constraints.team_targets[start.turned(rank as i32)] = Some(target as u8);
            (Dial::new(printed), constraints)
        }
    };
    let rules = CompiledRules::new(dial);
    Some(AttemptContext::new(
        &rules,
        &Planner::new(&rules, constraints).plan(policy_net, PLANNER_EFFORT),
    ))
    .filter(can_pass)
}

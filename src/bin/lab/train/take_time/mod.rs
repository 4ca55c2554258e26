//! `lab train take-time`: trains the policy network, or works out the stored plans of the named
//! (built-in) clocks.

mod self_play;
mod training_set;

use std::path::Path;

use rayon::prelude::*;
use tell_time::bots::probability::FastRng;
use tell_time::bots::take_time::planner::{PlanConstraints, Planner, stored_plan};
use tell_time::bots::take_time::policy_net::TRAINED_NET;
use tell_time::bots::take_time::{AttemptContext, CompiledRules};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial};

use self_play::{Schedule, random_network, train_by_self_play};

/// The planner's effort for a stored plan: about seven times what it gets in a real game.
const PLANNER_EFFORT: f32 = 5.0;
/// The number of generated clocks and plans to train on, counting those that are then dropped
/// because they cannot pass.
const GENERATED_CONTEXTS: u64 = 640;
const SCHEDULE: Schedule =
    Schedule { games: 20_000_000, learning_rate: (0.008, 0.0005), entropy_weight: (0.015, 0.006) };

/// Trains the policy network and replaces `policy-net.bin` in `folder`. Training continues from the
/// built-in weights unless `afresh` is set.
pub fn train_policy_net(folder: &Path, afresh: bool) -> std::io::Result<()> {
    let mut chance = Chance::new(1.into());
    let mut policy_net =
        if afresh { random_network(&mut FastRng::new(&mut chance)) } else { TRAINED_NET.clone() };
    let named =
        |dial: Dial| Some(AttemptContext::new(&CompiledRules::new(dial), &stored_plan(dial)?));
    let named: Vec<AttemptContext> =
        ClockId::all_and_plain().map(Dial::new).filter_map(named).collect();
    let others: Vec<AttemptContext> = (0..GENERATED_CONTEXTS)
        .into_par_iter()
        .filter_map(|number| training_set::training_context(number, &TRAINED_NET))
        .collect();
    // Half of the deals are at the named clocks.
    let contexts: Vec<&AttemptContext> =
        named.iter().cycle().take(others.len()).chain(&others).collect();
    train_by_self_play(&mut policy_net, &contexts, SCHEDULE, &mut chance);
    std::fs::write(folder.join("policy-net.bin"), policy_net.bytes())
}

/// Works out new plans for `clocks`, and rewrites `planner/plans.txt` under `folder`. Other clocks
/// keep their plans.
pub fn plans(clocks: &[ClockId], folder: &Path) -> std::io::Result<()> {
    let line = |clock: Clock| {
        let (dial, rules) = (Dial::new(clock), CompiledRules::new(Dial::new(clock)));
        let kept = stored_plan(dial).filter(|_| !clocks.contains(&clock.id_or_plain()));
        let proposed_plan = kept.unwrap_or_else(|| {
            Planner::new(
                &rules,
                PlanConstraints { to_beat: stored_plan(dial), ..PlanConstraints::default() },
            )
            .plan(&TRAINED_NET, PLANNER_EFFORT)
        });
        format!("{clock} {proposed_plan}\n")
    };
    let all: Vec<Clock> = Clock::all_named().collect();
    let text: String = all.into_par_iter().with_max_len(1).map(line).collect();
    std::fs::write(folder.join("planner/plans.txt"), text)
}

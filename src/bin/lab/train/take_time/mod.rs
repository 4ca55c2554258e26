//! `lab train take-time`: trains the policy network, or works out the stored plans of the named
//! (built-in) clocks.

mod self_play;
mod training_set;

use std::path::Path;

use rayon::prelude::*;
use tell_time::bots::probability::FastRng;
use tell_time::bots::take_time::planner::{
    PlanConstraints, PlanIdea, Planner, can_pass, stored_plans,
};
use tell_time::bots::take_time::policy_net::TRAINED_NET;
use tell_time::bots::take_time::{AttemptContext, CompiledRules};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial, ProposedPlan};

use self_play::{Schedule, random_network, train_by_self_play};

/// The budgets for refining a clock's two plans, in the planner's games.
const REFINING_GAMES: [usize; 2] = [1_600_000, 200_000];
/// The planner's effort for a new stored plan: about six times what it gets in a real game.
const PLANNER_EFFORT: f32 = 4.0;
/// The effort for a clock's second plan.
const ALTERNATIVE_EFFORT: f32 = 1.0;
/// The clocks of the chapters up to this one get simple plans.
const LAST_SIMPLE_CHAPTER: u8 = 2;
/// The number of generated clocks and plans to train on, counting those that are then dropped
/// because they cannot pass.
const GENERATED_CONTEXTS: u64 = 640;
const FIRST_SCHEDULE: Schedule =
    Schedule { games: 20_000_000, learning_rate: (0.008, 0.0005), entropy_weight: (0.015, 0.006) };
/// Weights that are already good need smaller steps.
const LATER_SCHEDULE: Schedule =
    Schedule { games: 14_000_000, learning_rate: (0.003, 0.0001), entropy_weight: (0.008, 0.003) };

/// Trains the policy network and replaces `policy-net.bin` in `folder`. Training continues from the
/// built-in weights unless `afresh` is set.
pub fn train_policy_net(folder: &Path, afresh: bool) -> std::io::Result<()> {
    let mut chance = Chance::new(1.into());
    let mut policy_net =
        if afresh { random_network(&mut FastRng::new(&mut chance)) } else { TRAINED_NET.clone() };
    // A clock's first plan is played most, so it is listed three times.
    let named = |dial: Dial| {
        let (rules, plans) = (CompiledRules::new(dial), stored_plans(dial));
        let played = [0, 0, 0, 1].into_iter().filter_map(move |index| plans.get(index).copied());
        played.map(move |plan| AttemptContext::new(&rules, &plan))
    };
    let named: Vec<AttemptContext> =
        ClockId::all_and_plain().map(Dial::new).flat_map(named).collect();
    let others: Vec<AttemptContext> = (0..GENERATED_CONTEXTS)
        .into_par_iter()
        .filter_map(|number| training_set::training_context(number, &TRAINED_NET))
        .collect();
    // Half of the deals are at the named clocks.
    let contexts: Vec<&AttemptContext> =
        named.iter().cycle().take(others.len()).chain(&others).collect();
    train_by_self_play(
        &mut policy_net,
        &contexts,
        if afresh { FIRST_SCHEDULE } else { LATER_SCHEDULE },
        &mut chance,
    );
    std::fs::write(folder.join("policy-net.bin"), policy_net.bytes())
}

/// Refines the plans for `clocks`, and rewrites `planner/plans.txt` under `folder`. With `afresh`, the
/// planner first searches from new drafts. Other clocks keep their plans.
pub fn plans(clocks: &[ClockId], folder: &Path, afresh: bool) -> std::io::Result<()> {
    let line = |clock: Clock| {
        let mut plans = stored_plans(Dial::new(clock));
        if clocks.contains(&clock.id_or_plain()) {
            if afresh || plans.is_empty() {
                plans = new_plans(clock, &plans);
            }
            plans = refined_plans(clock, &plans);
        }
        let plans: String = plans.iter().map(|plan| format!(" | {plan}")).collect();
        format!("{clock}{plans}\n")
    };
    let all: Vec<Clock> = Clock::all_named().collect();
    let text: String = all.into_par_iter().with_max_len(1).map(line).collect();
    std::fs::write(folder.join("planner/plans.txt"), text)
}

/// The best plan for `clock`, and the best with another idea if there is one that can pass. Each has
/// to beat its counterpart among the `earlier` plans.
fn new_plans(clock: Clock, earlier: &[ProposedPlan]) -> Vec<ProposedPlan> {
    let rules = CompiledRules::new(Dial::new(clock));
    let search = |unlike: Option<PlanIdea>, effort: f32| {
        let to_beat = earlier.iter().copied().find(|plan| Some(PlanIdea::of(plan)) != unlike);
        let constraints = PlanConstraints { to_beat, ..constraints(clock, unlike) };
        Planner::new(&rules, constraints).plan(&TRAINED_NET, effort)
    };
    let first = search(None, PLANNER_EFFORT);
    let second = search(Some(PlanIdea::of(&first)), ALTERNATIVE_EFFORT);
    let differs = PlanIdea::of(&second) != PlanIdea::of(&first);
    let is_usable = differs && can_pass(&AttemptContext::new(&rules, &second));
    [first].into_iter().chain(is_usable.then_some(second)).collect()
}

/// `plans` with small improvements. Each keeps an idea that differs from the other's.
fn refined_plans(clock: Clock, plans: &[ProposedPlan]) -> Vec<ProposedPlan> {
    let (rules, mut plans) = (CompiledRules::new(Dial::new(clock)), plans.to_vec());
    for (index, games) in REFINING_GAMES.into_iter().enumerate().take(plans.len()) {
        let planner =
            Planner::new(&rules, constraints(clock, plans.get(1 - index).map(PlanIdea::of)));
        plans[index] = planner.refined(plans[index], &TRAINED_NET, games);
    }
    plans
}

fn constraints(clock: Clock, unlike: Option<PlanIdea>) -> PlanConstraints {
    let is_simple = clock.id_or_plain().chapter() <= LAST_SIMPLE_CHAPTER;
    PlanConstraints { unlike, is_simple, ..PlanConstraints::default() }
}

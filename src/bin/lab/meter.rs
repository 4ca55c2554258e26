//! `lab meter`, which gives the data for checking Take Time's meter: what it says of a plan, beside
//! how often real bots then pass with that plan.

use clap::Args;
use rayon::prelude::*;
use serde_json::json;
use tell_time::bots::job::query_job;
use tell_time::bots::probability::FastRng;
use tell_time::bots::take_time::planner::{
    PlanConstraints, Planner, neighbour, setup, stored_plans,
};
use tell_time::bots::take_time::{CompiledRules, PlanTrial, TakeTimeQuery};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Level, Playable, PlayerKind, Table, Viewer};
use tell_time::games::take_time::{Bonus, ClockId, Dial, Plan, ProposedPlan, Setup, TakeTime};

/// The teams that take turns. `easy` stands for a person.
const TEAMS: [[Level; 3]; 3] = [
    [Level::Easy, Level::Expert, Level::Expert],
    [Level::Easy, Level::Easy, Level::Easy],
    [Level::Easy, Level::Normal, Level::Normal],
];

/// The command-line options of `lab meter`.
#[derive(Args)]
pub struct Options {
    /// Two in three are odd ones.
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    plans: u32,
    /// The games with each plan, for the team with experts. The other teams play ten times as many.
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long)]
    seed: u64,
    /// Prints the worker's job for each plan, in place of playing.
    #[arg(long)]
    jobs: bool,
}

/// A plan such as a player might make: a stored plan or a rough draft, with up to 12 random edits
/// that nobody has checked.
pub fn odd_plan(dial: Dial, rng: &mut FastRng) -> ProposedPlan {
    let (rules, mut plans) = (CompiledRules::new(dial), stored_plans(dial));
    plans.push(Planner::new(&rules, PlanConstraints::default()).plan_quickly());
    let first = plans[rng.below(plans.len())];
    (0..=rng.below(12)).fold(first, |plan, _| neighbour(&rules, plan, rng).unwrap_or(plan))
}

/// Prints a line of JSON for each plan: the team, whether the plan is odd, the meter's percentage,
/// and the games played and passed.
pub fn run(options: &Options) -> Result<(), String> {
    let line = |index: u32| {
        let mut chance = Chance::branch(options.seed.into(), index.into());
        let (team, is_odd) = (TEAMS[index as usize % 3], !(index / 3).is_multiple_of(3));
        let dial = Dial::new(
            ClockId::all().nth(index as usize % ClockId::COUNT).unwrap_or(ClockId::FIRST),
        );
        let stored = chance.pick(&stored_plans(dial)).copied().filter(|_| !is_odd);
        let plan = stored.unwrap_or_else(|| odd_plan(dial, &mut FastRng::new(&mut chance)));
        let kinds = team.into_iter().map(PlayerKind::Bot).collect();
        let trial = PlanTrial { dial, bonus: Bonus::NONE, plan, team: kinds };
        if options.jobs {
            return query_job::<TakeTime>(
                &json!(TakeTimeQuery::Meter(Box::new(trial))).to_string(),
            );
        }
        let games = options.games * if team.contains(&Level::Expert) { 1 } else { 10 };
        let setup = Setup { plan: Plan::default().with(plan), ..setup(dial, 3, Bonus::NONE) };
        let passes = |_: &_| is_passed(Table::deal(setup, chance.seed()), team, &mut chance);
        let passed = (0..games).filter(passes).count();
        let percent = trial.reading().percent;
        json!({ "team": team, "is_odd": is_odd, "percent": percent, "games": games, "passed": passed }).to_string()
    };
    crate::output::result(
        (0..options.plans).into_par_iter().with_max_len(1).map(line).collect::<Vec<_>>().join("\n"),
    )
}

/// Has `team` play the attempt to its end.
pub fn is_passed(mut table: Table<TakeTime>, team: [Level; 3], chance: &mut Chance) -> bool {
    while let Some(seat) = table.awaited().first() {
        let action = TakeTime::choose(team[seat.index()], &Knowledge::of(&table, seat), chance);
        table.answer(seat, action).expect("bots make legal moves");
    }
    !TakeTime::winners(&table.view(Viewer::Public)).is_empty()
}

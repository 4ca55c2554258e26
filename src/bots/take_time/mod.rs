//! Take Time's bots, with the planner (which works out a team's plan), the clocks' difficulty
//! ratings and the review of a finished attempt. `docs/plans.md` explains how the parts fit
//! together.

mod baselines;
mod belief;
mod benchmark;
mod board;
mod coach;
mod context;
mod decision;
mod features;
mod fill_order;
mod follower;
mod forecast;
mod guide;
mod history;
mod ideal_values;
pub mod inventor;
mod levels;
mod meter;
mod observation;
mod par;
pub mod planner;
mod policy;
pub mod policy_net;
pub mod rating;
mod reasons;
pub mod review;
mod rules;
mod search;
mod shortfall;
mod simulation;

use serde::{Deserialize, Serialize};

pub use benchmark::run_benchmark;
pub use coach::MistakeReason;
pub use context::AttemptContext;
pub use decision::Decision;
pub use guide::PlanGuide;
pub use meter::{MeterReading, PlanTrial};
pub use observation::{Move, Observation};
pub use par::par;
pub use policy::{Policy, SLIP_RATE};
pub use rating::Rating;
pub use reasons::{FaceUpReason, MainReason, MoveExplanation};
pub use rules::CompiledRules;
pub use simulation::{Simulation, reward};

use super::{Bots, HintStrategy, Knowledge, Strategy};
use crate::engine::Seed;
use crate::games::take_time::{
    Action, Clock, DailyDeal, Dial, Difficulty, Plan, ProposedPlan, TakeTime,
};

/// A query that the page can send to the worker about a clock or a finished attempt.
#[derive(Serialize, Deserialize)]
pub enum TakeTimeQuery {
    /// Reviews one move. Answered with an optional [`review::MoveJudgement`].
    Judge(Box<review::MoveToReview>),
    /// Suggests a plan, with another idea than the given one. Answered with an optional plan.
    Suggest(Box<(Dial, Option<ProposedPlan>)>),
    /// Tries a plan. Answered with a [`MeterReading`].
    Meter(Box<PlanTrial>),
    /// Tries a plan and the suggested one. Answered with their two readings.
    Compare(Box<PlanTrial>),
    /// Answered with the deal's optional [`par`].
    Par(DailyDeal),
    /// Rates a clock, or refines the given rating by one round. Answered with a [`Rating`].
    Rate(Box<(Clock, Option<Rating>)>),
    /// Generates a clock. Answered with the clock and its rating, or with `null` if another seed
    /// has to be tried.
    Invent(Difficulty, Seed),
}

impl Bots for TakeTime {
    type Reason = MoveExplanation;

    const BASELINES: &[(&str, Strategy<Self>)] =
        &[("random", baselines::random), ("home", baselines::home), ("slip", baselines::slip)];
    const EASY: Strategy<Self> = levels::easy;
    const NORMAL: Strategy<Self> = levels::normal;
    const EXPERT: Strategy<Self> = levels::expert;
    const HINT: HintStrategy<Self> = levels::advise;

    fn proposal(Knowledge { view, .. }: &Knowledge<Self>) -> Option<Action> {
        view.awaits_proposal().then(|| Action::Propose(planner::propose(view.dial, &view.plan)))
    }

    fn answer_query(question: &str) -> serde_json::Result<String> {
        match serde_json::from_str(question)? {
            TakeTimeQuery::Judge(case) => serde_json::to_string(&case.judge()),
            TakeTimeQuery::Suggest(asked) => serde_json::to_string(&match *asked {
                (dial, Some(first)) => planner::alternative(dial, &first),
                (dial, None) => Some(planner::propose(dial, &Plan::default())),
            }),
            TakeTimeQuery::Meter(trial) => serde_json::to_string(&trial.reading()),
            TakeTimeQuery::Compare(trial) => {
                serde_json::to_string(&[trial.reading(), trial.suggested_reading()])
            }
            TakeTimeQuery::Par(deal) => serde_json::to_string(&par(deal)),
            TakeTimeQuery::Rate(asked) => serde_json::to_string(&match *asked {
                (clock, Some(earlier)) => earlier.refined(clock),
                (clock, None) => Rating::first(clock),
            }),
            TakeTimeQuery::Invent(difficulty, seed) => {
                serde_json::to_string(&inventor::invent(difficulty, seed))
            }
        }
    }
}

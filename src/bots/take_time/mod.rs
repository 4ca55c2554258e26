//! Take Time's bots. `docs/bots.md` says how the parts fit together.

mod baselines;
mod belief;
mod board;
mod decision;
mod features;
mod follower;
mod guide;
pub mod inventor;
mod levels;
mod outlook;
pub mod planner;
pub mod policy_net;
pub mod rating;
mod reasons;
mod rehearsal;
pub mod review;
mod route;
mod rules;
mod search;
mod setting;
mod shortfall;
mod sight;
mod story;
mod style;
mod wishes;
mod world;

use serde::{Deserialize, Serialize};

pub use decision::Decision;
pub use guide::Guide;
pub use rating::Rating;
pub use reasons::{Reason, Showing, Why};
pub use rehearsal::rehearse;
pub use rules::Rules;
pub use setting::Setting;
pub use sight::{Move, Sight};
pub use style::{SLIP, Style};
pub use world::{World, reward};

use super::{Adviser, Bots, Knowledge, Strategy};
use crate::engine::Seed;
use crate::games::take_time::{Action, Clock, Difficulty, TakeTime};

/// What the page can ask the worker about a clock, or an attempt that is over.
#[derive(Serialize, Deserialize)]
pub enum Question {
    /// Answered with a [`review::Judgement`], or with nothing.
    Judge(Box<review::Case>),
    /// Answered with a [`planner::Amendment`].
    Amend(Box<planner::Failure>),
    /// Answered with the [`Rating`] that comes after this one.
    Rate(Box<(Clock, Option<Rating>)>),
    /// Answered with a clock and its rating, or with nothing if another seed has to be tried.
    Invent(Difficulty, Seed),
}

impl Bots for TakeTime {
    type Reason = Reason;

    const BASELINES: &[(&str, Strategy<Self>)] =
        &[("random", baselines::random), ("home", baselines::home), ("slip", baselines::slip)];
    const EASY: Strategy<Self> = levels::easy;
    const NORMAL: Strategy<Self> = levels::normal;
    const EXPERT: Strategy<Self> = levels::expert;
    const ADVISER: Adviser<Self> = levels::advise;

    fn proposal(Knowledge { view, .. }: &Knowledge<Self>) -> Option<Action> {
        view.awaits_sketch().then(|| Action::Propose(planner::propose(view.dial, &view.plan)))
    }

    fn study(question: &str) -> serde_json::Result<String> {
        match serde_json::from_str(question)? {
            Question::Judge(case) => serde_json::to_string(&case.judge()),
            Question::Amend(failure) => serde_json::to_string(&failure.amendment()),
            Question::Rate(asked) => serde_json::to_string(&match *asked {
                (clock, Some(earlier)) => earlier.sharpened(clock),
                (clock, None) => Rating::first(clock),
            }),
            Question::Invent(difficulty, seed) => {
                serde_json::to_string(&inventor::invent(difficulty, seed))
            }
        }
    }
}

//! Take Time's bots. `docs/bots.md` says how the parts fit together.

mod baselines;
mod belief;
mod follower;
pub mod habits;
mod levels;
mod reasons;
mod rehearsal;
mod search;
mod setting;
mod shortfall;
mod sight;
mod sketch;
mod sketches;
pub mod solver;
mod story;
mod style;
mod world;

pub use levels::destination;
pub use reasons::Reason;
pub use rehearsal::rehearse;
pub use setting::Setting;
pub use shortfall::of_readings;
pub use sketch::{ADAPTED_SIZE, ADAPTED_TO, DEPTH, Lead, MIXES, Sketch};
pub use style::{Move, Style};
pub use world::World;

use super::{Adviser, Bots, Strategy};
use crate::games::take_time::TakeTime;

impl Bots for TakeTime {
    type Reason = Reason;

    const BASELINES: &[(&str, Strategy<Self>)] =
        &[("random", baselines::random), ("home", baselines::home)];
    const EASY: Strategy<Self> = levels::easy;
    const NORMAL: Strategy<Self> = levels::normal;
    const EXPERT: Strategy<Self> = |knows, chance| levels::expert(knows, chance).action;
    const ADVISER: Adviser<Self> = levels::expert;

    fn study(question: &str, is_late: &dyn Fn() -> bool) -> serde_json::Result<String> {
        serde_json::to_string(&serde_json::from_str::<solver::Review>(question)?.solve(is_late))
    }
}

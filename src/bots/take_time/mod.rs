//! Take Time's bots. `docs/bots.md` says how the parts fit together.

mod baselines;
mod belief;
mod follower;
pub mod habits;
mod levels;
mod rehearsal;
mod search;
mod setting;
mod shortfall;
mod sight;
mod sketch;
mod sketches;
mod story;
mod style;
mod world;

pub use rehearsal::rehearse;
pub use setting::Setting;
pub use shortfall::of_totals;
pub use sketch::{DEPTH, Lead, Sketch};
pub use style::{Move, Style};
pub use world::World;

use super::job::Family;
use super::{Bots, Strategy};
use crate::games::take_time::TakeTime;

impl Bots for TakeTime {
    const FAMILY: Family = Family::TakeTime;
    const BASELINES: &[(&str, Strategy<Self>)] =
        &[("random", baselines::random), ("home", baselines::home)];
    const EASY: Strategy<Self> = levels::easy;
    const NORMAL: Strategy<Self> = levels::normal;
    const EXPERT: Strategy<Self> = levels::expert;
}

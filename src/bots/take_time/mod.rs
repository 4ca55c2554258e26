//! Take Time's bots.

mod baselines;
mod normal;
mod sketch;
mod sketches;

pub use normal::follow;
pub use sketch::Sketch;

use super::{Bots, Strategy};
use crate::engine::Level;
use crate::games::take_time::TakeTime;

impl Bots for TakeTime {
    const BASELINES: &[(&str, Strategy<Self>)] =
        &[("random", baselines::random), ("home", baselines::home)];

    fn strategy(level: Level) -> Strategy<Self> {
        match level {
            Level::Normal => normal::choose,
        }
    }
}

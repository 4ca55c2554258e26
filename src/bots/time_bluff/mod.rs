//! Tom's Time Bluff's bots.

mod baselines;
mod normal;
mod plays;

use super::{Bots, Strategy};
use crate::engine::Level;
use crate::games::time_bluff::TimeBluff;

impl Bots for TimeBluff {
    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", baselines::random),
        ("honest", baselines::honest),
        ("casual", baselines::casual),
        ("liar", baselines::liar),
        ("doubter", baselines::doubter),
    ];

    fn strategy(level: Level) -> Strategy<Self> {
        match level {
            Level::Normal => normal::choose,
        }
    }
}

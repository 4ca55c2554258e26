//! The bots of Bluff and Escape Tom's Office. They tell the games apart by the terms in the view.

mod baselines;
mod memory;
mod moves;
mod normal;

use super::{Bots, Strategy};
use crate::engine::Level;
use crate::games::shedding::{Kind, Shedding};

impl<K: Kind> Bots for Shedding<K> {
    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", |knows, chance| baselines::random(&knows.view, chance)),
        ("honest", |knows, chance| baselines::honest(&knows.view, chance)),
        ("casual", |knows, chance| baselines::casual(&knows.view, chance)),
        ("liar", |knows, chance| baselines::liar(&knows.view, chance)),
        ("doubter", |knows, chance| baselines::doubter(&knows.view, chance)),
    ];

    fn strategy(level: Level) -> Strategy<Self> {
        match level {
            Level::Normal => |knows, chance| normal::choose(&knows.view, &knows.history, chance),
        }
    }
}

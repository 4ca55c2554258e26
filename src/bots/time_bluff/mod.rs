//! Tom's Time Bluff's bots.

mod baselines;
mod easy;
mod expert;
mod memory;
mod normal;
mod plays;

use super::brain::{self, Question, Studied};
use super::job::Family;
use super::{Bots, Knowledge, Strategy};
use crate::games::time_bluff::{Action, TimeBluff, View};

impl Bots for TimeBluff {
    const FAMILY: Family = Family::TimeBluff;
    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", baselines::random),
        ("honest", baselines::honest),
        ("casual", baselines::casual),
        ("liar", baselines::liar),
        ("doubter", baselines::doubter),
    ];
    const EASY: Strategy<Self> = easy::choose;
    const NORMAL: Strategy<Self> = normal::choose;
    const EXPERT: Strategy<Self> = brain::expert;
}

impl Studied for TimeBluff {
    fn weights(_: &View) -> &'static [u8] {
        include_bytes!("../brain/time-bluff.bin")
    }

    fn question(knows: &Knowledge<Self>) -> Question<Action> {
        expert::question(knows)
    }
}

//! The rivals' habits and skills in Time Bluff, by rung.

use crate::bots::rivals::Deed::{Call, Lie};
use crate::bots::rivals::{Cue, Habit, Skill};
use crate::engine::RUNGS;

pub const HABITS: [Habit; RUNGS] = [
    Habit::except_when(Lie, Cue::PileAtLeast(2)),
    Habit::exactly_when(Lie, Cue::HourAtLeast(7)),
    Habit::exactly_when(Lie, Cue::EvenHour),
    Habit::exactly_when(Lie, Cue::JustPickedUp),
    Habit::exactly_when(Lie, Cue::PileAtLeast(5)),
    Habit::exactly_when(Call, Cue::PileAtLeast(5)),
    Habit::exactly_when(Lie, Cue::LeftAtMost(3)),
    Habit::exactly_when(Lie, Cue::LeftAlone(3)),
];

/// Habits cost different amounts, so a higher rung may need less skill to be the harder one.
pub fn skill(rung: usize) -> Skill {
    Skill([15, 45, 65, 74, 135, 300, 215, 300][rung])
}

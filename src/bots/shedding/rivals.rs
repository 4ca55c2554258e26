//! The rivals' habits and skills in Bluff and Office, by rung.

use crate::bots::rivals::Deed::{Call, Lie};
use crate::bots::rivals::{Cue, Habit, Skill};
use crate::engine::RUNGS;
use crate::games::shedding::View;

pub const HABITS: [Habit; RUNGS] = [
    Habit::exactly_when(Call, Cue::LeftAtMost(6)),
    Habit::except_when(Lie, Cue::CardsAtLeast(2)),
    Habit::exactly_when(Call, Cue::LeftAlone(2)),
    Habit { deed: Lie, cue: Cue::JustPickedUp, on_cue: Some(true), otherwise: None },
    Habit { deed: Call, cue: Cue::LeftAlone(2), on_cue: None, otherwise: Some(false) },
    Habit::exactly_when(Call, Cue::PileAtLeast(5)),
    Habit::exactly_when(Lie, Cue::LeftAlone(3)),
    Habit { deed: Call, cue: Cue::TrustedWithAtLeast(3), on_cue: Some(false), otherwise: None },
];

// What a habit costs differs from game to game, so each game has its own skills. For the same reason, a
// higher rung may need less skill to be the harder one.
const CHINESE_SKILLS: [u16; RUNGS] = [120, 132, 180, 124, 250, 225, 300, 300];
const AMERICAN_SKILLS: [u16; RUNGS] = [50, 40, 72, 97, 64, 300, 300, 300];
const OFFICE_SKILLS: [u16; RUNGS] = [40, 100, 120, 105, 125, 185, 300, 300];

pub fn skill(view: &View, rung: usize) -> Skill {
    let skills = match view.turn_rules {
        rules if rules.honest_finish => OFFICE_SKILLS,
        rules if rules.rank_advances => AMERICAN_SKILLS,
        _ => CHINESE_SKILLS,
    };
    Skill(skills[rung])
}

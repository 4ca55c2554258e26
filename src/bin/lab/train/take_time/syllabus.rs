//! The tables that the instinct learns at, besides the printed clocks: clocks that are in no box,
//! handicaps, and plans that a team has changed.

use tell_time::bots::odds::Dice;
use tell_time::bots::take_time::inventor::random_clock;
use tell_time::bots::take_time::planner::{Brief, Planner, can_pass};
use tell_time::bots::take_time::policy_net::PolicyNet;
use tell_time::bots::take_time::{Rules, Setting};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial, Handicap, Handicaps, Segment};

/// Many rough plans teach more than a few good ones.
const PATIENCE: f32 = 0.08;

/// `None` if no plan was found for it.
pub fn table(number: u64, instinct: &PolicyNet) -> Option<Setting> {
    let dice = &mut Dice::new(&mut Chance::branch(2.into(), number));
    let printed = Clock::from(ClockId::all_and_plain().nth(dice.below(ClockId::COUNT + 1))?);
    let (dial, brief) = match number % 8 {
        0..=4 => (Dial::new(random_clock(dice)), Brief::default()),
        5 | 6 => {
            let picked = (0..=dice.below(5) / 2).map(|_| Handicap::ALL[dice.below(6)]);
            (Dial::under(printed, picked.collect::<Handicaps>().on(printed)), Brief::default())
        }
        _ => {
            let mut brief = Brief { start: Some(Segment::ALL[dice.below(6)]), ..Brief::default() };
            let (rank, start) = (dice.below(6), Dial::new(printed).fixed_start().or(brief.start)?);
            let target = if Rules::new(Dial::new(printed)).compares_differences {
                2 * rank
            } else {
                3 * rank + 2 + dice.below(8)
            };
            brief.marks[start.turned(rank as i32)] = Some(target as u8);
            (Dial::new(printed), brief)
        }
    };
    let rules = Rules::new(dial);
    Some(Setting::new(&rules, &Planner::new(&rules, brief).plan(instinct, PATIENCE)))
        .filter(can_pass)
}

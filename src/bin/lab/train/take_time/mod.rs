//! Teaches the instinct, and works out the named clocks' plans at leisure.

mod learner;
mod syllabus;

use std::path::Path;

use rayon::prelude::*;
use tell_time::bots::odds::Dice;
use tell_time::bots::take_time::planner::{Brief, Planner, known};
use tell_time::bots::take_time::policy_net::TRAINED;
use tell_time::bots::take_time::{Rules, Setting};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial};

use learner::{Course, teach, untaught};

/// About seven times what a table gives the planner.
const PATIENCE: f32 = 5.0;
const UNNAMED_TABLES: u64 = 640;
const COURSE: Course =
    Course { games: 20_000_000, rate: (0.008, 0.0005), curiosity: (0.015, 0.006) };

/// Replaces `instinct.bin` in `folder`. It goes on from the built-in weights unless it starts `afresh`.
pub fn instinct(folder: &Path, afresh: bool) -> std::io::Result<()> {
    let mut chance = Chance::new(1.into());
    let mut instinct = if afresh { untaught(&mut Dice::new(&mut chance)) } else { TRAINED.clone() };
    let named = |dial: Dial| Some(Setting::new(&Rules::new(dial), &known(dial)?));
    let named: Vec<Setting> = ClockId::all_and_plain().map(Dial::new).filter_map(named).collect();
    let others: Vec<Setting> = (0..UNNAMED_TABLES)
        .into_par_iter()
        .filter_map(|it| syllabus::table(it, &TRAINED))
        .collect();
    // Half of the deals are at the named clocks.
    let tables: Vec<&Setting> = named.iter().cycle().take(others.len()).chain(&others).collect();
    teach(&mut instinct, &tables, COURSE, &mut chance);
    std::fs::write(folder.join("instinct.bin"), instinct.bytes())
}

/// Replaces the lines of `plans.txt` under `folder` that are for `clocks`.
pub fn plans(clocks: &[ClockId], folder: &Path) -> std::io::Result<()> {
    let line = |clock: Clock| {
        let (dial, rules) = (Dial::new(clock), Rules::new(Dial::new(clock)));
        let kept = known(dial).filter(|_| !clocks.contains(&clock.id_or_plain()));
        let sketch = kept.unwrap_or_else(|| {
            Planner::new(&rules, Brief { to_beat: known(dial), ..Brief::default() })
                .plan(&TRAINED, PATIENCE)
        });
        format!("{clock} {sketch}\n")
    };
    let all: Vec<Clock> = Clock::all_named().collect();
    let text: String = all.into_par_iter().with_max_len(1).map(line).collect();
    std::fs::write(folder.join("planner/plans.txt"), text)
}

//! Makes each clock's habits and sketch.

mod adapting;
mod learner;
mod wording;

use std::path::Path;

use rayon::prelude::*;
use tell_time::bots::odds::Dice;
use tell_time::bots::take_time::Sketch;
use tell_time::bots::take_time::habits::{SIZE, STEP};
use tell_time::engine::Chance;
use tell_time::games::take_time::{Clock, ClockId, Dial, Hand, Segment};

pub use adapting::adapt;
use learner::{Course, Learner};

const DRAFT: Course = Course {
    games: 0,
    rate: (0.06, 0.06),
    curiosity: (0.05, 0.05),
    with_follower: 0.0,
    consolation: 1.0,
    is_drafting: true,
};
/// Self-play settles on one way to pass a clock, and not always a good one, so several learners
/// compete. For each heat: how many are left, and how many games each plays.
const HEATS: [(usize, usize); 3] = [(12, 50_000), (3, 150_000), (1, 250_000)];
const WITH_PEOPLE: Course = Course {
    games: 400_000,
    rate: (0.04, 0.04),
    curiosity: (0.05, 0.04),
    with_follower: 0.3,
    consolation: 1.0,
    is_drafting: false,
};
const FINISH: Course =
    Course { games: 1_200_000, rate: (0.04, 0.004), curiosity: (0.04, 0.02), ..WITH_PEOPLE };
/// Below this share of passes, the heats may have missed a better way.
const STUCK: f32 = 0.2;
/// For a clock that is still passed less often than this: coming close is no longer good enough.
const HARD: f32 = 0.3;
const CRAM: Course = Course {
    games: 9_000_000,
    rate: (0.03, 0.002),
    curiosity: (0.1, 0.03),
    with_follower: 0.15,
    consolation: 0.3,
    is_drafting: false,
};

/// Trains `clocks`, and replaces their parts of the files in `folder`.
pub fn run(clocks: &[ClockId], folder: &Path) -> std::io::Result<()> {
    let (tables, sketches) = (folder.join("habits.bin"), folder.join("sketches.rs"));
    let (mut bytes, mut source) = (std::fs::read(&tables)?, std::fs::read_to_string(&sketches)?);
    bytes.resize(ClockId::all_and_plain().count() * SIZE, 0);
    let learners: Vec<Learner> = clocks.par_iter().with_max_len(1).map(|&it| train(it)).collect();
    for Learner { clock, habits, sketch, .. } in learners {
        let table = habits.0.iter().map(|weight| (weight / STEP).round() as i8 as u8);
        bytes.splice(clock.index() * SIZE..(clock.index() + 1) * SIZE, table);
        let label = format!("    /* {clock} */ ");
        let line = |old: &str| match old.starts_with(&label) {
            true => format!("{label}{},\n", spelt(&sketch)),
            false => format!("{old}\n"),
        };
        source = source.lines().map(line).collect();
    }
    std::fs::write(tables, bytes)?;
    std::fs::write(sketches, source)
}

/// The best of several learners, with heats that are `patience` times as long as usual.
fn select(clock: ClockId, patience: usize, chance: &mut Chance) -> Learner {
    let is_free = Clock::from(clock).hand() == Hand::Free;
    let starts = Segment::ALL.map(|start| if is_free { start } else { Segment::FIRST });
    let entrants = starts.into_iter().cycle().take(HEATS[0].0);
    let mut learners: Vec<Learner> =
        entrants.map(|start| Learner::new(clock, start, Dice::new(chance))).collect();
    for (kept, games) in HEATS {
        learners.truncate(kept);
        learners
            .iter_mut()
            .for_each(|learner| learner.study(Course { games: patience * games, ..DRAFT }));
        learners.sort_by(|one, other| other.form.total_cmp(&one.form));
    }
    let mut learner = learners.swap_remove(0);
    for course in [WITH_PEOPLE, FINISH] {
        learner.sketch = wording::polish(clock, learner.sketch, &learner.habits, &learner.dice);
        learner.study(course);
    }
    learner
}

fn train(clock: ClockId) -> Learner {
    let mut chance = Chance::branch(1.into(), clock.index() as u64);
    let mut learner = select(clock, 1, &mut chance);
    if passes(&learner, 0) < STUCK {
        learner = select(clock, 8, &mut chance);
    }
    if passes(&learner, 0) < HARD {
        learner.study(CRAM);
    }
    let passes = [0, 1, 3].map(|followers| passes(&learner, followers));
    crate::output::note(format!(
        "{clock}: passes with none, one and three followers: {passes:.2?}"
    ));
    learner
}

fn passes(Learner { clock, sketch, habits, dice, .. }: &Learner, followers: usize) -> f32 {
    wording::trial(Dial::new(*clock), sketch, habits, followers, 6000, dice.clone()).1
}

fn spelt(Sketch { start, lead, show_from, wishes }: &Sketch) -> String {
    let start = start.number();
    format!("sketch({start}, Lead::{lead:?}, {show_from}, {wishes:?})")
}

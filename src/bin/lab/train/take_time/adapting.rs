//! Finds a sketch for each clock under the handicaps that its habits were not learned for.

use std::path::Path;

use rayon::prelude::*;
use tell_time::bots::odds::Dice;
use tell_time::bots::take_time::habits::Habits;
use tell_time::bots::take_time::{ADAPTED_SIZE, ADAPTED_TO, DEPTH, MIXES, Sketch};
use tell_time::engine::Chance;
use tell_time::games::take_time::{ClockId, Dial, Hand, Segment};

use super::wording::{changes, flaws, trial};

/// For each stage of the climb: how many changes are tried, and on how many deals.
const STAGES: [(usize, usize); 3] = [(900, 100), (500, 300), (150, 900)];
const FINAL_DEALS: usize = 3000;

/// Replaces the parts of `adapted.bin` in `folder` that are for `clocks`.
pub fn adapt(clocks: &[ClockId], folder: &Path) -> std::io::Result<()> {
    let file = folder.join("adapted.bin");
    let mut bytes = std::fs::read(&file)?;
    let mixes = |&clock: &ClockId| {
        (1..=MIXES).map(move |mix| {
            let picked = ADAPTED_TO.into_iter().enumerate().filter(|(bit, _)| mix >> bit & 1 == 1);
            Dial::under(clock, picked.map(|(_, handicap)| handicap).collect())
        })
    };
    let dials: Vec<Dial> = clocks.iter().flat_map(mixes).collect();
    let found: Vec<_> = dials.par_iter().with_max_len(1).map(|&dial| better_sketch(dial)).collect();
    for (index, sketch) in dials.into_iter().filter_map(Sketch::adapted_index).zip(found) {
        let spelt = |it: Sketch| {
            [&[it.start.number(), it.lead as u8, it.show_from], it.wishes.as_flattened()].concat()
        };
        let place = &mut bytes[index * ADAPTED_SIZE..][..ADAPTED_SIZE];
        place.copy_from_slice(&sketch.map_or_else(|| vec![0; ADAPTED_SIZE], spelt));
    }
    std::fs::write(file, bytes)
}

/// The sketch that followers do best with, if they then beat the clock's own habits.
fn better_sketch(dial: Dial) -> Option<Sketch> {
    let mut chance = Chance::branch(2.into(), Sketch::adapted_index(dial)? as u64);
    let (habits, own, mut dice) = (
        Habits::of(dial.clock.id_or_plain()),
        Sketch::of(dial.clock.id_or_plain()),
        Dice::new(&mut chance),
    );
    let mut sketch = *own;
    for (tries, deals) in STAGES {
        let deal = Dice::new(&mut chance);
        let merit = |it: &Sketch| {
            trial(dial, it, &habits, 3, deals, deal.clone()).0 - 0.02 * flaws(dial, it) as f32
        };
        let mut top = merit(&sketch);
        for _ in 0..tries {
            // Two changes at once get past most of the ridges that one cannot.
            let other = (0..=dice.below(2)).fold(sketch, |it, _| changed(dial, it, &mut dice));
            let merit = merit(&other);
            if merit > top {
                (sketch, top) = (other, merit);
            }
        }
    }
    let passes =
        |it: &Sketch, followers| trial(dial, it, &habits, followers, FINAL_DEALS, dice.clone()).1;
    let (before, after) = (passes(own, 0), passes(&sketch, 3));
    crate::output::note(format!(
        "{} {:?}: {before:.2} by habit, {after:.2} adapted",
        dial.clock,
        dial.handicaps.iter().collect::<Vec<_>>()
    ));
    (after > before).then_some(sketch)
}

fn changed(dial: Dial, mut sketch: Sketch, dice: &mut Dice) -> Sketch {
    let rules = dial.clock;
    let [from, to] = [0, 1].map(|_| Segment::ALL[dice.below(6)]);
    let (taken, held) = (sketch.wishes_at(from).len(), sketch.wishes_at(to).len());
    let (one, other) = (dice.below(taken), dice.below(held));
    let wishes = &mut sketch.wishes;
    match dice.below(8) {
        0 if from != to && taken > 1 && held < DEPTH && !rules.needs_pairs() => {
            wishes[to.index()][held] = std::mem::take(&mut wishes[from.index()][one]);
            wishes[from.index()][one..].rotate_left(1);
        }
        1 | 2 => {
            let wish = wishes[from.index()][one];
            wishes[from.index()][one] = std::mem::replace(&mut wishes[to.index()][other], wish);
        }
        3 if rules.hand() == Hand::Free => {
            wishes.rotate_right(to.steps_from(sketch.start).into());
            sketch.start = to;
        }
        _ => {
            let changes = changes(dial.clock.id_or_plain(), &sketch);
            return changes[dice.below(changes.len())].unwrap_or(sketch);
        }
    }
    sketch
}

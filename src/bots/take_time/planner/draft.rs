//! A first sketch, by arithmetic alone: it shares out a typical deal, 1 to 12, so that the clock is
//! met with room to spare.

use super::super::rules::{Bond, Rules, has, members};
use super::super::wishes::{Values, Wishes};
use crate::bots::odds::Dice;
use crate::games::take_time::{
    BySegment, Card, DEPTH, FaceUps, Lead, MustPlay, Part, ProposedPlan, Segment,
};

pub type Marks = BySegment<Option<u8>>;

const STEPS: usize = 2500;

/// It may break the clock, if no way to meet it was found.
pub fn draft(
    rules: &Rules,
    marks: &Marks,
    start: Segment,
    dial_end: u8,
    dice: &mut Dice,
) -> ProposedPlan {
    let lead = match rules.must_play {
        Some(MustPlay::Highest | MustPlay::Lowest | MustPlay::Leftmost) => Lead::Closest,
        _ => Lead::Ends,
    };
    // Where two totals have to be equal, the face-ups are best kept for those.
    let bonds = &rules.demands(dial_end).bonds;
    let exact: u8 = bonds.iter().fold(0, |all, &(at, it)| {
        if let Bond::Equal(other) = it { all | 1 << at | 1 << other } else { all }
    });
    let is_spared = |at: Segment| exact != 0 && !has(exact, at.index()) && !rules.passes;
    let parts = BySegment::new(|at| Part {
        face_ups: if is_spared(at) { FaceUps::Spared } else { FaceUps::Usual },
        ..Part::default()
    });
    let (starter, show_from) = (ProposedPlan::ANYONE, if exact == 0 { 2 } else { 1 });
    let sketch =
        ProposedPlan { parts, start, dial_end, starter, lead, show_from, is_graded: false };
    let mut wishes = Wishes([Values::new(); 6]);
    // A card at a segment that draws brings one more.
    let drawn = members(rules.draws).map(|_| 1 + dice.below(12) as u8).collect::<Vec<_>>();
    for (nth, value) in (1..=Card::TOP_VALUE).chain(drawn).enumerate() {
        wishes.0[(start.index() + if nth < 12 { nth / 2 } else { nth }) % 6].push(value);
    }
    mended(rules, marks, &sketch, wishes, 3.0, dice)
}

/// Anneals `wishes` from so much `heat`, and words them as `sketch` has the rest.
pub fn mended(
    rules: &Rules,
    marks: &Marks,
    sketch: &ProposedPlan,
    mut wishes: Wishes,
    heat: f32,
    dice: &mut Dice,
) -> ProposedPlan {
    let mut now = cost(rules, marks, sketch, &wishes);
    for step in 0..STEPS {
        let other = changed(rules, wishes, dice);
        let then = cost(rules, marks, sketch, &other);
        if then - now < heat * (1.0 - step as f32 / STEPS as f32) * dice.unit() * dice.unit() * 2.0
        {
            (wishes, now) = (other, then);
        }
    }
    // The large card comes first, and the small ones make up the total.
    let keeps_first = usize::from(rules.demands(sketch.dial_end).hour.is_some());
    for values in &mut wishes.0 {
        values[keeps_first..].sort_unstable();
        if rules.must_play != Some(MustPlay::Lowest) {
            values[keeps_first..].reverse();
        }
    }
    wishes.worded(rules, sketch)
}

fn cost(rules: &Rules, marks: &Marks, sketch: &ProposedPlan, wishes: &Wishes) -> f32 {
    let (demands, readings) = (rules.demands(sketch.dial_end), wishes.readings(rules));
    let counts = wishes.0.map(|values| values.len());
    let all: usize = counts.iter().sum();
    let drawing: usize = members(rules.draws).map(|at| counts[at]).sum();
    let surplus = if rules.can_turn && rules.draws != 0 {
        12usize.saturating_sub(all)
    } else {
        all.abs_diff(12 + drawing)
    };
    let unmet = |at: Segment| Some(u32::from(marks[at]?.abs_diff(readings.measures[at.index()])));
    let flaws = wishes.flaws(rules, sketch)
        + 4 * surplus as u32
        + 2 * Segment::ALL.into_iter().filter_map(unmet).sum::<u32>();

    // A margin is worth less the more cards it has to cover.
    let risk = |margin: i32, cards: usize| {
        1.0 / (1.0 + (margin.max(0) * margin.max(0)) as f32 / cards as f32)
    };
    let lap = sketch.start.lap().map(Segment::index);
    let rise = |pair: &[usize]| {
        let margin = i32::from(readings.measures[pair[1]]) - i32::from(readings.measures[pair[0]]);
        risk(margin, counts[pair[0]] + counts[pair[1]])
    };
    let mut risks: f32 = lap.windows(2).map(rise).sum();
    risks += risk(i32::from(rules.cap) - i32::from(readings.totals[lap[5]]), counts[lap[5]]);
    for &(at, bond) in &demands.bonds {
        let total = i32::from(readings.totals[at]);
        risks += match bond {
            Bond::Sum(from, to) => {
                risk((total - i32::from(from)).min(i32::from(to) - total), counts[at])
            }
            Bond::Near(goal) => 0.3 * (total - i32::from(goal)).abs() as f32,
            // Each card is one more that can be off.
            Bond::Equal(other) => 0.4 * (counts[at] + counts[other]) as f32,
            Bond::Gap(..) => 0.0,
        };
    }
    // How far the values are from a typical deal.
    let mut held = [0; 13];
    wishes.0.iter().flatten().for_each(|&value| held[usize::from(value)] += 1);
    let (mut so_far, mut skew) = (0, 0.0);
    for (value, count) in held.into_iter().enumerate() {
        so_far += count;
        skew += (so_far as f32 - (value * all) as f32 / 12.0).abs();
    }
    2.0 * flaws as f32 + 2.0 * risks + 0.25 * skew
}

/// A small random change.
pub fn changed(rules: &Rules, mut wishes: Wishes, dice: &mut Dice) -> Wishes {
    let [from, to] = [dice.below(6), dice.below(6)];
    let all = &mut wishes.0;
    let outlines: usize = all.iter().map(|values| values.len()).sum();
    let (one, other) = (dice.below(all[from].len()), dice.below(all[to].len()));
    let step =
        |value: &mut u8, by: i8| *value = value.saturating_add_signed(by).clamp(1, Card::TOP_VALUE);
    let by = [1, -1, 1, -1, 2, -2][dice.below(6)];
    let may_draw = |at: usize| has(rules.draws, at) || rules.can_turn && rules.draws != 0;
    match dice.below(10) {
        0 | 1
            if all[from].len() > 1 && all[to].len() < DEPTH && !rules.dial.clock.needs_pairs() =>
        {
            let value = all[from].remove(one);
            let place = dice.below(all[to].len() + 1);
            all[to].insert(place, value);
        }
        2 if may_draw(from) && all[from].len() > 1 && dice.happens(0.5) => {
            all[from].remove(one);
        }
        2 if may_draw(from) && all[from].len() < 4 && outlines < Card::COUNT => {
            all[from].push(1 + dice.below(12) as u8)
        }
        0..=5 => {
            let value = all[from][one];
            all[from][one] = std::mem::replace(&mut all[to][other], value);
        }
        6 | 7 => {
            step(&mut all[from][one], by);
            step(&mut all[to][other], -by);
        }
        _ => step(&mut all[from][one], by),
    }
    wishes
}

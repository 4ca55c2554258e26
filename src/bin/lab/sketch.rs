//! `lab sketch`: finds each clock's sketch by hill climbing, and prints them as Rust source.

use rayon::prelude::*;
use tell_time::bots::Knowledge;
use tell_time::bots::take_time::{Sketch, follow};
use tell_time::engine::{Chance, Seed, Table, Viewer};
use tell_time::games::take_time::{Bonus, Card, Centre, ClockId, Hand, Segment, Setup, TakeTime};

/// Each stage is so many changes tried on so many deals. It keeps the better half of the climbers.
const STAGES: [(u32, usize); 4] = [(250, 100), (300, 200), (400, 400), (500, 1000)];
const CLIMBERS: usize = 6;
/// A change is dropped once it is this far behind, which saves most of the games.
const HOPELESS: i32 = 4 * PASS;
const PASS: i32 = 32;

pub fn run() {
    let clocks: Vec<ClockId> = ClockId::all().collect();
    let sketches: Vec<Sketch> = clocks.par_iter().with_max_len(1).map(|&it| best(it)).collect();
    println!("//! Made by `lab sketch`. Do not edit.\n");
    println!("use super::Sketch;\nuse crate::games::take_time::Segment;\n");
    println!("#[rustfmt::skip]\npub(super) static SKETCHES: [Sketch; 40] = [");
    for (clock, Sketch { start, lead, wishes }) in clocks.iter().zip(sketches) {
        let start = start.number();
        println!(
            "    /* {clock} */ Sketch {{ start: Segment::at({start}), lead: {lead}, wishes: {wishes:?} }},"
        );
    }
    println!("];");
}

fn best(clock: ClockId) -> Sketch {
    let mut chance = Chance::branch(0.into(), clock.index() as u64);
    let is_free = clock.rules().hand == Hand::Free;
    let starts = if is_free { Segment::ALL } else { [Segment::FIRST; CLIMBERS] };
    let mut climbers: Vec<(Sketch, i32)> =
        starts.map(|start| (first_guess(clock, start), 0)).into();
    for (changes, deals) in STAGES {
        let deals: Vec<Seed> = (0..deals).map(|_| chance.seed()).collect();
        for climber in &mut climbers {
            *climber = climb(clock, climber.0, changes, &deals, &mut chance);
        }
        climbers.sort_by_key(|&(_, score)| -score);
        climbers.truncate(climbers.len().div_ceil(2));
    }
    eprintln!("{clock} done");
    climbers[0].0
}

/// Where a climb starts: one card of each value, in pairs that rise unless the clock wants more.
fn first_guess(clock: ClockId, start: Segment) -> Sketch {
    let centre = clock.rules().centre;
    let rank = |segment: Segment| segment.steps_from(start);
    if let Some(&Centre::Hour(hour)) = centre.first() {
        // The low half of the cards goes first, and the high half makes the totals rise.
        let mut wishes = Segment::ALL.map(|segment| [1 + segment.steps_from(hour), 0, 0, 0]);
        for value in (7..=Card::TOP_VALUE).rev() {
            let excess = |at: &Segment| wishes[at.index()].iter().sum::<u8>() + 4 * (5 - rank(*at));
            let row = Segment::ALL.into_iter().min_by_key(excess).unwrap_or(start).index();
            if let Some(free) = wishes[row].iter_mut().find(|wish| **wish == 0) {
                *free = value;
            }
        }
        return Sketch { start, lead: -4, wishes };
    }
    let pair = |segment: Segment| match centre {
        [Centre::Spread(_) | Centre::Differences] => [7 + rank(segment), 6 - rank(segment), 0, 0],
        _ => [2 * rank(segment) + 2, 2 * rank(segment) + 1, 0, 0],
    };
    Sketch { start, lead: 0, wishes: Segment::ALL.map(pair) }
}

fn climb(
    clock: ClockId,
    mut sketch: Sketch,
    changes: u32,
    deals: &[Seed],
    chance: &mut Chance,
) -> (Sketch, i32) {
    let mut scores: Vec<i32> =
        (0..deals.len()).map(|it| score(clock, &sketch, deals, it)).collect();
    for _ in 0..changes {
        let rival = (0..=chance.below(2)).fold(sketch, |sketch, _| changed(sketch, chance));
        let (mut rival_scores, mut lead) = (Vec::new(), 0);
        while rival != sketch && rival_scores.len() < deals.len() && lead > -HOPELESS {
            let deal = rival_scores.len();
            rival_scores.push(score(clock, &rival, deals, deal));
            lead += rival_scores[deal] - scores[deal];
        }
        if lead > 0 {
            (sketch, scores) = (rival, rival_scores);
        }
    }
    (sketch, scores.iter().sum())
}

fn changed(mut sketch: Sketch, chance: &mut Chance) -> Sketch {
    let mut place = || (chance.below(6) as usize, chance.below(4) as usize);
    let ((row, column), (other_row, other_column)) = (place(), place());
    let wishes = &mut sketch.wishes;
    let first = column % wishes[row].iter().filter(|&&wish| wish > 0).count().max(1);
    let step = [-2, -1, 1, 2][chance.below(4) as usize];
    match chance.below(10) {
        0 => sketch.lead = (sketch.lead + step).clamp(-9, 9),
        1 => wishes[row][column] = chance.below(u32::from(Card::TOP_VALUE) + 1) as u8,
        2 => wishes[row].rotate_left(1),
        3..=5 => {
            let moved = wishes[row][first];
            wishes[row][first] = wishes[other_row][other_column];
            wishes[other_row][other_column] = moved;
        }
        _ => {
            wishes[row][first] =
                wishes[row][first].saturating_add_signed(step).clamp(1, Card::TOP_VALUE);
        }
    }
    wishes.iter_mut().for_each(|row| row.sort_by_key(|&wish| wish == 0));
    sketch
}

/// [`PASS`] for a pass, and a little for coming close. Deals go round two, three and four players.
fn score(clock: ClockId, sketch: &Sketch, deals: &[Seed], deal: usize) -> i32 {
    let players = 2 + (deal % 3) as u8;
    let setup = Setup { clock, players, bonus: Bonus::NONE, plan: sketch.plan() };
    let mut table = Table::<TakeTime>::deal(setup, deals[deal]);
    while let Some(seat) = table.awaited().first() {
        let action = follow(sketch, &Knowledge::of(&table, seat));
        table.answer(seat, action).expect("bots make legal moves");
    }
    match table.view(Viewer::Public).verdict().map_or(usize::MAX, |it| it.breaches.len()) {
        0 => PASS,
        breaches => 3 - breaches.min(3) as i32,
    }
}

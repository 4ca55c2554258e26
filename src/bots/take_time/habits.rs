//! A clock's learned table: a move's score is the sum of the weights of its features.

use super::setting::{Extreme, values};
use super::shortfall::of_totals;
use super::sight::{Sight, measure};
use super::sketch::DEPTH;
use crate::games::take_time::{ClockId, End, Suit};

/// Made by `lab train take-time`: for each clock, [`SIZE`] weights of one signed byte.
static TABLES: &[u8] = include_bytes!("habits.bin");
/// What 1 in that file stands for.
pub const STEP: f32 = 0.25;

const PLACE_WEIGHTS: usize = 3126;
const SHOW_WEIGHTS: usize = 270;
const SEGMENT_WEIGHTS: usize = PLACE_WEIGHTS + SHOW_WEIGHTS;
/// The weights for waiting follow those of the segments: one for each count of seats still to ask.
pub const SIZE: usize = 6 * SEGMENT_WEIGHTS + 4;

pub type Features<const COUNT: usize> = [u16; COUNT];
pub const PLACE_FEATURES: usize = 13;

#[derive(Clone)]
pub struct Habits(pub Vec<f32>);

impl Habits {
    pub fn of(clock: ClockId) -> Self {
        let bytes = &TABLES[clock.index() * SIZE..][..SIZE];
        Self(bytes.iter().map(|&byte| f32::from(byte as i8) * STEP).collect())
    }

    #[inline]
    pub fn score(&self, features: &[u16]) -> f32 {
        features.iter().map(|&feature| self.0[usize::from(feature)]).sum()
    }
}

/// Hands out a block of weights to each feature in turn.
struct Blocks(usize);

impl Blocks {
    fn at(sight: &Sight, segment: usize, offset: usize) -> Self {
        Self((segment + 6 - sight.setting.rotation) % 6 * SEGMENT_WEIGHTS + offset)
    }

    /// The weight for these readings, each with the number of steps that it is cut off at.
    #[inline(always)]
    fn next<const AXES: usize>(&mut self, readings: [(i32, i32); AXES]) -> u16 {
        let (mut index, mut size) = (0, 1);
        for (reading, steps) in readings {
            (index, size) = (index * steps + reading.clamp(0, steps - 1), size * steps);
        }
        self.0 += size as usize;
        (self.0 - size as usize + index as usize) as u16
    }
}

/// A card's value from 0, less what the team has added to the wish that it would meet.
#[inline]
fn pitch(sight: &Sight, slot: usize, at: usize) -> i32 {
    let nth = usize::from(sight.board.counts[at]).min(DEPTH - 1);
    i32::from(sight.hand[slot].value()) - 1 - i32::from(sight.setting.shifts[at][nth])
}

/// The features of placing the card at `slot` in the segment `at`.
#[inline]
pub fn of_placing(sight: &Sight, slot: usize, at: usize) -> Features<PLACE_FEATURES> {
    let Sight { setting, board, hand, .. } = *sight;
    let (card, pitch, count) = (hand[slot], pitch(sight, slot, at), i32::from(board.counts[at]));
    let total = sight.totals[at] + setting.pips(card.value());
    let first = if count == 0 { card.value() } else { sight.firsts[at] };
    let reading = i32::from(measure(setting, total, first));
    let shift: i8 = setting.shifts[at].iter().take(count as usize + 1).sum();
    let shift = if setting.compares_differences { 0 } else { shift.into() };
    let beside = |other: usize| {
        let is_sure = sight.unsure[at] + sight.unsure[other] == 0;
        let lead = reading - i32::from(sight.measure(other));
        [(count, 3), (board.counts[other].into(), 4), (is_sure.into(), 2), (lead + 10, 21)]
    };
    let is_lowest = hand.iter().all(|other| other.value() >= card.value());
    let is_highest = hand.iter().all(|other| other.value() <= card.value());
    let standing = i32::from(is_lowest) + 2 * i32::from(is_highest);
    let (suit, solars) = (card.suit() as i32, i32::from(board.solars[at]));
    let rivals = |extreme: Option<Extreme>| match extreme {
        Some(it) => {
            [(beaten(sight, slot, it), 3), (board.counts[it.segment].into(), 3), (pitch, 12)]
        }
        None => [(0, 3), (0, 3), (0, 12)],
    };
    let [one, other] = peculiar(sight, at, pitch, total);
    let left = i32::from(board.left) - 1;

    let mut blocks = Blocks::at(sight, at, 0);
    let features = [
        blocks.next([(left, 12), (count, 3), (pitch, 12)]),
        blocks.next([(count, 4), (sight.unsure[at].into(), 3), (reading - shift, 28)]),
        blocks.next(beside((at + 5) % 6)),
        blocks.next(beside((at + 1) % 6)),
        blocks.next([(suit, 2), (count, 4), (pitch, 12)]),
        blocks.next([(suit, 2), (solars, 3), (count - solars, 3)]),
        blocks.next([
            (sight.slack.into(), 6),
            (count, 4),
            (sight.own[at].into(), 2),
            (pitch / 3, 4),
        ]),
        blocks.next([(hand.len() as i32 - 1, 4), (standing, 4), (count, 3), (pitch / 2, 6)]),
        blocks.next(rivals(setting.extremes[0])),
        blocks.next(rivals(setting.extremes[1])),
        blocks.next([(one, 216)]),
        blocks.next([(other, 216)]),
        blocks.next([(left, 3), (outlook(sight, at, total, first), 36)]),
    ];
    debug_assert_eq!(blocks.0 % SEGMENT_WEIGHTS, PLACE_WEIGHTS);
    features
}

/// The features of showing that card.
#[inline]
pub fn of_showing(sight: &Sight, slot: usize, at: usize) -> Features<4> {
    let board = sight.board;
    let (count, allowance) = (i32::from(board.counts[at]), i32::from(board.allowance) - 1);
    let guess = sight.setting.guess(at, board.counts[at]);
    let error = i32::from(sight.hand[slot].value()) - i32::from(guess);
    let mut blocks = Blocks::at(sight, at, PLACE_WEIGHTS);
    let features = [
        blocks.next([(allowance, 5), (i32::from(board.left) - 1, 12)]),
        blocks.next([(count, 3), (pitch(sight, slot, at), 12)]),
        blocks.next([(allowance, 4), (i32::from(board.left) / 4, 3), (error + 6, 13)]),
        blocks.next([(count, 3), (sight.unsure[at].into(), 3), (sight.own[at].into(), 2)]),
    ];
    debug_assert_eq!(blocks.0 % SEGMENT_WEIGHTS, 0);
    features
}

/// The feature of letting the offer to start go on, with so many seats still to be asked.
pub fn of_waiting(seats_left: usize) -> u16 {
    (6 * SEGMENT_WEIGHTS + seats_left.min(3)) as u16
}

/// How many known cards have a better claim than this one to be the extreme.
#[inline]
fn beaten(sight: &Sight, slot: usize, Extreme { end, suit, .. }: Extreme) -> i32 {
    let card = sight.hand[slot];
    let beyond = match end {
        End::Low => (1 << (card.value() - 1)) - 1,
        End::High => u32::MAX << card.value(),
    };
    let among = |suit: Suit| (values(sight.known, Some(suit)) & beyond).count_ones() as i32;
    match suit {
        None => among(Suit::Solar) + among(Suit::Lunar),
        Some(suit) if suit == card.suit() => among(suit).min(1),
        Some(_) => 2,
    }
}

/// Two readings below 216, of whatever sets this clock apart.
#[inline]
fn peculiar(sight: &Sight, at: usize, pitch: i32, total: u8) -> [i32; 2] {
    let Sight { setting, board, .. } = *sight;
    let (pitch, count) = (pitch.clamp(0, 11), i32::from(board.counts[at].min(2)));
    if setting.can_turn {
        let state = i32::from(board.turns) * 3 + count;
        return [state * 12 + pitch, state * 12 + i32::from(board.left.min(12)) - 1];
    }
    if let Some(hour) = setting.hour.filter(|_| count == 0) {
        // How the card lies to the nearest first cards before and after it in the hour's order.
        let place = (at + 6 - hour) % 6;
        return [(place, 5), (5 - place, 1)].map(|(room, way)| {
            let mut firsts = (1..=room).map(|steps| (steps, sight.firsts[(at + way * steps) % 6]));
            let nearest = firsts.find(|&(_, first)| first > 0);
            nearest.map_or(0, |(steps, first)| 24 * steps as i32 + 12 + pitch - i32::from(first))
        });
    }
    if setting.compares_differences {
        let first = i32::from(sight.firsts[at]);
        let empty = board.counts.iter().filter(|&&count| count == 0).count() as i32;
        return [first * 12 + pitch, (empty * 2 + count.min(1)) * 12 + pitch];
    }
    // How the total lies to those two steps away.
    [(at + 4) % 6, (at + 2) % 6].map(|other| {
        let lead = (i32::from(total) - i32::from(sight.totals[other]) + 12).clamp(0, 23);
        (count * 3 + i32::from(board.counts[other].min(2))) * 24 + lead
    })
}

/// For the last three cards: how near to a pass the totals would seem to be.
#[inline]
fn outlook(sight: &Sight, at: usize, total: u8, first: u8) -> i32 {
    let Sight { setting, board, .. } = *sight;
    if board.left > 3 {
        return 0;
    }
    let (mut totals, mut firsts) = (sight.totals, sight.firsts);
    (totals[at], firsts[at]) = (total, first);
    // Segments that still have to get a card are taken to get their wish.
    for other in (0..6).filter(|&it| it != at && board.counts[it] < setting.fewest[it]) {
        totals[other] += setting.guess(other, board.counts[other]);
        if board.counts[other] == 0 {
            firsts[other] = totals[other];
        }
    }
    let turns = setting.turned(board.turns, at);
    let pips = of_totals(setting, &totals, &firsts, turns).min(16) as i32;
    1 + pips + 17 * i32::from(sight.unsure[at] == 0)
}
